// Example settles one trade between two users of a funded partner. Run it against `dari demo`:
//
//	go run ./example URL API_KEY
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"os"

	dari "dariclient"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: example URL API_KEY")
	}
	ctx := context.Background()
	shop := must(dari.New(os.Args[1], os.Args[2]))

	must(dari.Read[dari.Member](shop.PutMember(ctx, "go-seller",
		dari.MemberDetails{Name: "홍길동", BankCode: "0088", AccountNumber: "110-123-456789"})))
	must(dari.Read[dari.WithdrawOrder](shop.CreateWithdrawOrder(ctx, &dari.CreateWithdrawOrderParams{IdempotencyKey: rand.Text()},
		dari.NewWithdrawOrder{PartnerUserID: "go-seller", AmountKRW: 140_000})))

	buy := func() (dari.DepositOrder, error) {
		return dari.Read[dari.DepositOrder](shop.CreateDepositOrder(ctx, &dari.CreateDepositOrderParams{IdempotencyKey: rand.Text()},
			dari.NewDepositOrder{PartnerUserID: "go-buyer", PayerName: "김민수", AmountKRW: 140_000}))
	}
	order := must(buy())
	_, err := buy()
	if problem, ok := errors.AsType[*dari.Problem](err); ok {
		fmt.Println(problem.Code, problem.ActiveOrder.AmountKRW)
	}

	for _, leg := range order.Legs {
		must(dari.Read[dari.Leg](shop.ReportTransfer(ctx, leg.Code, nil)))
		must(dari.Read[dari.Leg](shop.ConfirmTransfer(ctx, leg.Code, nil)))
	}
	order = must(dari.Read[dari.DepositOrder](shop.GetDepositOrder(ctx, order.Code)))
	fmt.Println(order.Status, order.CreditedUSDT)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
