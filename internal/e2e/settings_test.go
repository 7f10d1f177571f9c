package e2e

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/event"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

const patchSettings = "PATCH /api/admin/settings"

func TestEachSettingChangesAlone(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	want := world.Decode[map[string]any](w.Read(w.Operator.GetSettings(w.Ctx)))
	require.Len(t, want, len(view.AllSettings()))
	for _, setting := range view.AllSettings() {
		name := setting.Key
		highest, notWhole := strconv.ParseFloat(setting.Tag.Get("maximum"), 64)
		switch old := want[name].(type) {
		case bool:
			want[name] = !old
		case float64:
			if want[name] = old + 1; old == highest && notWhole == nil {
				want[name] = old - 1
			}
		default:
			if want[name] = "12.345678"; notWhole == nil {
				want[name] = highest
			} else if strings.HasSuffix(name, "ChatId") {
				want[name] = "-1001234567890"
			}
		}
		assert.Equal(t, want, world.Decode[map[string]any](w.Operator.Do(patchSettings, map[string]any{name: want[name]})), name)
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/settings.md")
	require.NoError(t, err)
	for _, setting := range view.AllSettings() {
		assert.Contains(t, string(page), "\n| `"+setting.Key+"` |", "docs/settings.md has no row for %s", setting.Key)
	}
}

func TestSettingsReachEveryProcess(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	second := w.NewProcess()
	got := world.Decode[client.Settings](w.Operator.Do(patchSettings, `{"fixedRate":"1,387.37","minOrderKrw":"2만 원"}`))
	assert.Equal(t, "1387.37", *got.FixedRate)
	assert.EqualValues(t, 20_000, w.App.Settings.Get().MinOrderKRW)
	w.Eventually("the other process has it", func() bool { return second.App.Settings.Get().MinOrderKRW == 20_000 })
	assert.Nil(t, world.Decode[client.Settings](w.Operator.Do(patchSettings, `{"fixedRate":null}`)).FixedRate)
}

func TestBadSettingsChangeNothing(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	before := w.Read(w.Operator.GetSettings(w.Ctx)).Body
	for member, field := range map[string]string{
		`"maxLegs":0`: "maxLegs", `"maxLegs":1.5`: "maxLegs", `"maxLegs":"3"`: "maxLegs", `"maxlegs":3`: "maxlegs",
		`"minLegKrw":0`: "minLegKrw", `"minLegKrw":-1`: "minLegKrw", `"minLegKrw":"1.500"`: "minLegKrw", `"minLegKrw":1e30`: "minLegKrw",
		`"minOrderKrw":20000000`: "minOrderKrw", `"fixedRate":"0.5"`: "fixedRate", `"fixedRate":1400`: "fixedRate",
		`"withdrawalFee":"-1"`: "withdrawalFee", `"withdrawalFee":"0.0000001"`: "withdrawalFee",
		`"operatorChatId":"` + strings.Repeat("1", 65) + `"`: "operatorChatId",
	} {
		w.Operator.Do(patchSettings, `{"repriceBps":7,`+member+`}`).Invalid(field)
	}
	assert.Equal(t, before, w.Read(w.Operator.GetSettings(w.Ctx)).Body)
}

// The console calls the command with no schema before it, so the table's checks must agree with the document.
func TestDocumentedRangesAreTheTables(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	onlyAdmin, err := w.App.Operators.Authenticate(w.Ctx, w.Operator.Token) // so no change waits for approval
	require.NoError(t, err)
	for _, field := range view.AllSettings() {
		name := field.Key
		for tag, beyond := range map[string]int{"minimum": -1, "maximum": 1} {
			limit, err := strconv.Atoi(field.Tag.Get(tag))
			if err != nil {
				continue
			}
			set := func(value int) *fault.Error {
				var patch view.SettingsPatch
				if err := patch.Set(name, value); err != nil {
					return fault.From(fault.Field(name, "%v", err))
				}
				_, err := w.App.Operators.UpdateSettings(w.Ctx, onlyAdmin, patch)
				return fault.From(err)
			}
			if refusal := set(limit); refusal != nil {
				assert.Contains(t, refusal.Detail, "must not exceed maxDepositKrw", name)
			}
			refusal := set(limit + beyond)
			require.NotNil(t, refusal, name)
			assert.Equal(t, fault.ValidationFailed, refusal.Code, name)
		}
	}
}

func TestAResolvedAlertCanBeRaisedAgain(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	raise := func() []client.Alert {
		require.NoError(t, w.DB.Tx(w.Ctx, func(tx *pg.Tx) error {
			event.Raise(tx, event.Alert{Kind: view.AlertCaseOverdue, Subject: "dsp_1", Message: "overdue"})
			return nil
		}))
		return world.OK[client.AlertList](w.Operator.ListAlerts(w.Ctx, nil)).Items
	}
	first := raise()
	require.Len(t, first, 1)
	assert.Equal(t, first, raise())

	w.Read(w.Operator.ResolveAlert(w.Ctx, first[0].Code, nil)).Want(http.StatusOK)
	resolved := world.OK[client.AlertList](w.Operator.ListAlerts(w.Ctx, &client.ListAlertsParams{Resolved: new(true)})).Items
	require.Len(t, resolved, 1)
	assert.NotNil(t, resolved[0].ResolvedAt)
	assert.NotEqual(t, first[0].Code, raise()[0].Code)
	w.Read(w.Operator.ResolveAlert(w.Ctx, "alr_none", nil)).Refused(fault.NotFound)
}
