package httpjson_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/httpjson"
)

func TestAWriteOnAReusedConnectionIsNotReplayed(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	api := httpjson.NewAPI(sandboxtest.Serve(t, func(http.ResponseWriter, *http.Request) {
		if calls.Add(1) == 2 {
			panic(http.ErrAbortHandler)
		}
	}), "")

	require.NoError(t, api.Call(t.Context(), http.MethodPost, "/", struct{}{}, nil))
	err := api.Call(t.Context(), http.MethodPost, "/", struct{}{}, nil)

	require.Error(t, err)
	require.NotErrorIs(t, err, httpjson.ErrRefused)
	assert.EqualValues(t, 2, calls.Load())
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/first", r.URL.Path)
		http.Redirect(w, r, "/second", http.StatusTemporaryRedirect)
	})
	reply, err := httpjson.NewAPI(url, "key").Send(t.Context(), http.MethodPost, "/first", struct{}{})
	require.NoError(t, err)
	assert.Equal(t, http.StatusTemporaryRedirect, reply.Status)
}

func TestAnOversizedReplyIsMalformed(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Answering(t, http.StatusOK, strings.Repeat(" ", httpjson.MaxReplyBytes+1))
	_, err := httpjson.Do(t.Context(), httpjson.Request{Method: http.MethodGet, URL: url})
	require.ErrorIs(t, err, httpjson.ErrMalformed)
}

func TestErrorsKeepTheCauseAndDropTheURL(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Answering(t, http.StatusOK, "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := httpjson.Do(ctx, httpjson.Request{Method: http.MethodGet, URL: url + "/hunter2"})
	require.ErrorIs(t, err, context.Canceled)
	assert.NotContains(t, err.Error(), "hunter2")

	_, err = httpjson.Do(t.Context(), httpjson.Request{Method: http.MethodGet, URL: url + "/hunter2\n"})
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestOnlyADefiniteNoIsARefusal(t *testing.T) {
	t.Parallel()
	for status, refused := range map[int]bool{
		400: true, 401: true, 403: true, 404: true, 422: true,
		302: false, 408: false, 409: false, 425: false, 429: false, 500: false, 503: false,
	} {
		err := httpjson.Reply{Status: status, Body: []byte(`{"code":"WHY","message":"a\u0000b"}`)}.Decode(nil)
		require.ErrorContains(t, err, "WHY a b")
		assert.Equal(t, refused, errors.Is(err, httpjson.ErrRefused), status)
	}
}

func TestTidyTextCanBeStored(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		text := httpjson.Tidy(string(rapid.SliceOfN(rapid.Byte(), 0, 600).Draw(t, "text")))
		require.True(t, utf8.ValidString(text))
		require.False(t, strings.ContainsAny(text, "\x00\r\n"))
		require.Equal(t, text != "", httpjson.Plain(text))
	})
}

func TestSignatures(t *testing.T) {
	t.Parallel()
	const current, previous, other = "whsec_Y3VycmVudA==", "whsec_cHJldmlvdXM=", "whsec_b3RoZXI="
	body := []byte(`{"type":"test"}`)
	header, err := httpjson.Sign("msg_1", time.Now(), body, current, previous)
	require.NoError(t, err)
	old, err := httpjson.Sign("msg_1", time.Now().Add(-time.Hour), body, current)
	require.NoError(t, err)

	require.NoError(t, httpjson.Verify(current, header, body))
	require.NoError(t, httpjson.Verify(previous, header, body))
	for name, err := range map[string]error{
		"another secret": httpjson.Verify(other, header, body),
		"no secret":      httpjson.Verify("", header, body),
		"another body":   httpjson.Verify(current, header, []byte(`{}`)),
		"no headers":     httpjson.Verify(current, http.Header{}, body),
		"an hour old":    httpjson.Verify(current, old, body),
	} {
		assert.ErrorIs(t, err, httpjson.ErrSignature, name)
	}
}
