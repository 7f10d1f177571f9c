package telegram_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/dev/sandbox/sandboxtest"
	"dari/internal/remote/telegram"
)

func start(t *testing.T) (*sandboxtest.World, *telegram.Client) {
	t.Helper()
	world := sandboxtest.Start(t)
	return world, telegram.New(world.Env["DARI_TELEGRAM_URL"], world.Env["DARI_TELEGRAM_TOKEN"])
}

func TestSendAndEdit(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	ctx := t.Context()
	const name = `<b>김*수</b> & "친구" &lt;`
	_, err := client.Send(ctx, "-100", name)
	require.ErrorIs(t, err, telegram.ErrRefused)

	id, err := client.Send(ctx, "-100", "<i>판매 중</i>")
	require.NoError(t, err)
	for range 2 {
		require.NoError(t, client.Edit(ctx, "-100", id, telegram.Escape(name)))
	}
	require.ErrorIs(t, client.Edit(ctx, "-200", id, "x"), telegram.ErrRefused)

	messages, err := world.Messages(ctx, "-100")
	require.NoError(t, err)
	require.Len(t, messages, 1)
	assert.Equal(t, name, messages[0].PlainText)
	assert.True(t, messages[0].Edited)
}

func TestRefusalsAreTyped(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	refusal := func(fault sandbox.Fault) *telegram.Error {
		fault.Service = sandbox.Telegram
		world.Break(t, fault)
		_, err := client.Send(t.Context(), "-100", "hello")
		require.ErrorIs(t, err, telegram.ErrRefused)
		assert.Equal(t, fault.Forbidden, errors.Is(err, telegram.ErrForbidden))
		got, _ := errors.AsType[*telegram.Error](err)
		return got
	}
	assert.Equal(t, 7*time.Second, refusal(sandbox.Fault{RetryAfter: 7}).RetryAfter)
	assert.Zero(t, refusal(sandbox.Fault{Forbidden: true}).RetryAfter)

	moved := refusal(sandbox.Fault{MigrateTo: -1009007199254740993}).MigrateTo
	assert.Equal(t, "-1009007199254740993", moved)
	_, err := client.Send(t.Context(), moved, "hello")
	require.NoError(t, err)
}

func TestUnknownOutcomesAreNotRefusals(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	for _, mode := range []sandbox.Mode{sandbox.ModeDown, sandbox.ModeDead, sandbox.ModeLoseReply, sandbox.ModeUnreadable} {
		world.Break(t, sandbox.Fault{Service: sandbox.Telegram, Mode: mode})
		_, err := client.Send(t.Context(), "-100", "hello")
		require.Error(t, err, mode)
		require.NotErrorIs(t, err, telegram.ErrRefused, mode)
	}
	messages, err := world.Messages(t.Context(), "")
	require.NoError(t, err)
	assert.Len(t, messages, 2, "the last two were posted")
}

func TestTheTokenIsInNoError(t *testing.T) {
	t.Parallel()
	const secret = "AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw"
	for name, handler := range map[string]http.HandlerFunc{
		"dropped": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"echoed where the text is cut": func(w http.ResponseWriter, r *http.Request) {
			_, _ = fmt.Fprintf(w, `{"ok":false,"error_code":404,"description":%q}`, strings.Repeat("x", 170)+url.QueryEscape(r.URL.Path))
		},
		"not HTTP": func(w http.ResponseWriter, r *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); assert.NoError(t, err) {
				_, _ = fmt.Fprintf(conn, "POST %s\r\n\r\n", r.URL.Path)
				_ = conn.Close()
			}
		},
	} {
		_, err := telegram.New(sandboxtest.Serve(t, handler), "123:"+secret).Send(t.Context(), "1", "hello")
		require.Error(t, err, name)
		for ; err != nil; err = errors.Unwrap(err) {
			assert.NotContains(t, err.Error(), secret[:8], name)
		}
	}
}

func TestAnEditFollowsAMigratedChat(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	post, err := client.Deliver(t.Context(), "-100", "for sale")
	require.NoError(t, err)
	world.Break(t, sandbox.Fault{Service: sandbox.Telegram, MigrateTo: -200})
	chatID, err := client.Revise(t.Context(), post, "sold")
	require.NoError(t, err)
	assert.Equal(t, "-200", chatID)
	messages, err := world.Messages(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, "sold", messages[0].Text)
}

func TestAPersonMustWriteFirst(t *testing.T) {
	t.Parallel()
	world, client := start(t)
	ctx := t.Context()
	require.NoError(t, world.SetTelegram(ctx, sandbox.TelegramSettings{Strict: true}))
	for _, chatID := range []string{"42", "@hong_gildong"} {
		_, err := client.Send(ctx, chatID, "hello")
		assert.True(t, telegram.Unreachable(err), chatID)
	}

	link, err := client.StartURL(ctx, "abc")
	require.NoError(t, err)
	assert.Equal(t, "https://t.me/dari_sandbox_bot?start=abc", link)
	for _, text := range []string{"안녕하세요", "/start", "/start abc"} {
		require.NoError(t, world.UpdateChat(ctx, sandbox.ChatUpdate{ChatID: "42", Text: text}))
	}
	starts, next, err := client.Starts(ctx, 0)
	require.NoError(t, err)
	assert.Equal(t, []telegram.Start{{ChatID: "42", Payload: "abc"}}, starts)
	for range 2 {
		starts, next, err = client.Starts(ctx, next)
		require.NoError(t, err)
		assert.Empty(t, starts)
	}
	_, err = client.Send(ctx, "42", "hello")
	require.NoError(t, err)

	require.NoError(t, world.UpdateChat(ctx, sandbox.ChatUpdate{ChatID: "42", Block: true}))
	_, err = client.Send(ctx, "42", "hello")
	assert.True(t, telegram.Unreachable(err))
}
