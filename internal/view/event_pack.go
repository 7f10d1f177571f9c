package view

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/klauspost/compress/s2"

	"dari/db"
)

// An event is too short to compress by itself, so S2 is given a dictionary of typical ones.
// Stored events need it byte for byte: a better one must be added under a new number.
//
//go:embed event_dictionary_1.txt
var typicalEvents []byte

const dictionaryNumber = 1

var dictionary = s2.MakeDict(typicalEvents, nil)

// PackEvent compresses an event's data for the column packed.
func PackEvent(data []byte) []byte {
	return append([]byte{dictionaryNumber}, dictionary.Encode(nil, data)...)
}

// EventData is a stored event's data, as it was emitted.
func EventData(e db.Event) json.RawMessage {
	if len(e.Packed) == 0 {
		return e.Data
	}
	data, err := dictionary.Decode(nil, e.Packed[1:])
	if err != nil || e.Packed[0] != dictionaryNumber {
		panic(fmt.Sprintf("event %d is damaged: dictionary %d, %v", e.ID, e.Packed[0], err))
	}
	return data
}
