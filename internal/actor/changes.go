package actor

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"dari/db"
	"dari/internal/pg"
)

// Change is one field's old and new value.
type Change struct {
	Field string          `json:"field"`
	From  json.RawMessage `json:"from"`
	To    json.RawMessage `json:"to"`
}

// RecordChange is [Actor.Record] with the fields in which two structs or maps differ, as JSON
// has them. They must hold no secret.
func (a Actor) RecordChange(tx *pg.Tx, action, subject, detail string, before, after any) {
	text, _ := json.Marshal(Changes(before, after)) // the values have just been read as JSON
	a.record(tx, db.ActionRecordParams{Action: action, Subject: subject, Detail: detail, Changes: text})
}

// Changes lists the fields in which two structs or maps differ, by name.
func Changes(before, after any) []Change {
	was, is := fields(before), fields(after)
	all := maps.Clone(was)
	maps.Copy(all, is)
	changes := []Change{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if !bytes.Equal(was[name], is[name]) {
			changes = append(changes, Change{name, was[name], is[name]})
		}
	}
	return changes
}

// fields has nothing for a value that is no JSON object.
func fields(value any) map[string]json.RawMessage {
	var byName map[string]json.RawMessage
	if text, err := json.Marshal(value); err != nil || json.Unmarshal(text, &byName) != nil || byName == nil {
		return map[string]json.RawMessage{}
	}
	return byName
}
