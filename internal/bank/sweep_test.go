package bank

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/db"
)

func TestABankThatHangsLeavesWorkersForTheOthers(t *testing.T) {
	t.Parallel()
	var due []db.BankPollListDueRow
	for id := range int64(2000) {
		due = append(due, db.BankPollListDueRow{ID: id, BankCode: "0004", Reported: id%2 == 0})
	}
	due = append(due, db.BankPollListDueRow{ID: -1, BankCode: "0088", Reported: true}, db.BankPollListDueRow{ID: -2, BankCode: "0088"})

	admitted := admit(due, []db.BankPollCountBusyRow{{Queue: ReportedQueue, BankCode: "0004", Busy: 250}, {Queue: Queue, BankCode: "0020", Busy: 300}})
	assert.Len(t, admitted[ReportedQueue], workersPerBank-250+1)
	assert.Contains(t, admitted[ReportedQueue], int64(-1))
	assert.Len(t, admitted[Queue], Workers[Queue]-300, "no job is queued that must wait for a worker")
}
