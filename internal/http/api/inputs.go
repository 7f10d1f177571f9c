package api

import (
	"context"

	"dari/internal/actor"
	"dari/internal/view"
)

// Inputs that many routes share.
type (
	none   struct{}
	byCode struct {
		Code string `path:"code"`
	}
	byUser struct {
		UserID string `path:"partnerUserId" example:"user-1001"`
	}
	codeAndPage struct {
		Code string `path:"code"`
		view.Page
	}
	withBody[T any]    struct{ Body T }
	codeAndBody[T any] struct {
		Code string `path:"code"`
		Body T
	}
	userAndBody[T any] struct {
		UserID string `path:"partnerUserId" example:"user-1001"`
		Body   T
	}
)

// onCaller makes a handler of a command that takes nothing.
func onCaller[O any](command func(context.Context, actor.Actor) (O, error)) handler[none, O] {
	return func(ctx context.Context, who actor.Actor, _ *none) (O, error) { return command(ctx, who) }
}

// onCode makes a handler of a command that takes only an object's code.
func onCode[O any](command func(context.Context, actor.Actor, string) (O, error)) handler[byCode, O] {
	return func(ctx context.Context, who actor.Actor, in *byCode) (O, error) { return command(ctx, who, in.Code) }
}

// onUser makes a handler of a command that takes only a partner's id for a user.
func onUser[O any](command func(context.Context, actor.Actor, string) (O, error)) handler[byUser, O] {
	return func(ctx context.Context, who actor.Actor, in *byUser) (O, error) { return command(ctx, who, in.UserID) }
}

// onBody makes a handler of a command that takes only the body.
func onBody[B, O any](command func(context.Context, actor.Actor, B) (O, error)) handler[withBody[B], O] {
	return func(ctx context.Context, who actor.Actor, in *withBody[B]) (O, error) {
		return command(ctx, who, in.Body)
	}
}

// onCodeAndBody makes a handler of a command that takes an object's code and the body.
func onCodeAndBody[B, O any](command func(context.Context, actor.Actor, string, B) (O, error)) handler[codeAndBody[B], O] {
	return func(ctx context.Context, who actor.Actor, in *codeAndBody[B]) (O, error) {
		return command(ctx, who, in.Code, in.Body)
	}
}

// onPage makes a handler of a list that takes only a page.
func onPage[O any](list func(context.Context, actor.Actor, view.Page) (O, error)) handler[view.Page, O] {
	return func(ctx context.Context, who actor.Actor, in *view.Page) (O, error) { return list(ctx, who, *in) }
}
