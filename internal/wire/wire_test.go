package wire_test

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

	"dari/internal/property"
	"dari/internal/sandbox/sandboxtest"
	"dari/internal/wire"
)

func TestAWriteOnAReusedConnectionIsNotReplayed(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	api := wire.NewAPI(sandboxtest.Serve(t, func(http.ResponseWriter, *http.Request) {
		if calls.Add(1) == 2 {
			panic(http.ErrAbortHandler)
		}
	}), "")

	require.NoError(t, api.Call(t.Context(), http.MethodPost, "/", struct{}{}, nil))
	err := api.Call(t.Context(), http.MethodPost, "/", struct{}{}, nil)

	require.Error(t, err)
	require.NotErrorIs(t, err, wire.ErrRefused)
	assert.EqualValues(t, 2, calls.Load())
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/first", r.URL.Path)
		http.Redirect(w, r, "/second", http.StatusTemporaryRedirect)
	})
	reply, err := wire.NewAPI(url, "key").Send(t.Context(), http.MethodPost, "/first", struct{}{})
	require.NoError(t, err)
	assert.Equal(t, http.StatusTemporaryRedirect, reply.Status)
}

func TestAnOversizedReplyIsMalformed(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Answering(t, http.StatusOK, strings.Repeat(" ", wire.MaxReplyBytes+1))
	_, err := wire.Do(t.Context(), wire.Request{Method: http.MethodGet, URL: url})
	require.ErrorIs(t, err, wire.ErrMalformed)
}

func TestErrorsKeepTheCauseAndDropTheURL(t *testing.T) {
	t.Parallel()
	url := sandboxtest.Answering(t, http.StatusOK, "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := wire.Do(ctx, wire.Request{Method: http.MethodGet, URL: url + "/hunter2"})
	require.ErrorIs(t, err, context.Canceled)
	assert.NotContains(t, err.Error(), "hunter2")

	_, err = wire.Do(t.Context(), wire.Request{Method: http.MethodGet, URL: url + "/hunter2\n"})
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestOnlyADefiniteNoIsARefusal(t *testing.T) {
	t.Parallel()
	for status, refused := range map[int]bool{
		400: true, 401: true, 403: true, 404: true, 422: true,
		302: false, 408: false, 409: false, 425: false, 429: false, 500: false, 503: false,
	} {
		err := wire.Reply{Status: status, Body: []byte(`{"code":"WHY","message":"a\u0000b"}`)}.Decode(nil)
		require.ErrorContains(t, err, "WHY a b")
		assert.Equal(t, refused, errors.Is(err, wire.ErrRefused), status)
	}
}

func TestTidyTextCanBeStored(t *testing.T) {
	t.Parallel()
	property.Check(t, func(t *rapid.T) {
		text := wire.Tidy(string(rapid.SliceOfN(rapid.Byte(), 0, 600).Draw(t, "text")))
		require.True(t, utf8.ValidString(text))
		require.False(t, strings.ContainsAny(text, "\x00\r\n"))
		require.Equal(t, text != "", wire.Plain(text))
	})
}

func TestSignatures(t *testing.T) {
	t.Parallel()
	const current, previous, other = "whsec_Y3VycmVudA==", "whsec_cHJldmlvdXM=", "whsec_b3RoZXI="
	body := []byte(`{"type":"test"}`)
	header, err := wire.Sign("msg_1", time.Now(), body, current, previous)
	require.NoError(t, err)
	old, err := wire.Sign("msg_1", time.Now().Add(-time.Hour), body, current)
	require.NoError(t, err)

	require.NoError(t, wire.Verify(current, header, body))
	require.NoError(t, wire.Verify(previous, header, body))
	for name, err := range map[string]error{
		"another secret": wire.Verify(other, header, body),
		"no secret":      wire.Verify("", header, body),
		"another body":   wire.Verify(current, header, []byte(`{}`)),
		"no headers":     wire.Verify(current, http.Header{}, body),
		"an hour old":    wire.Verify(current, old, body),
	} {
		assert.ErrorIs(t, err, wire.ErrSignature, name)
	}
}
