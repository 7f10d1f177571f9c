package view

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"

	"dari/db"
)

// An event is too short to compress by itself, so DEFLATE is given a dictionary of typical ones.
// Stored events need it byte for byte: a better one must be added under a new number.
//
//go:embed event_dictionary_1.txt
var dictionary []byte

const (
	dictionaryNumber = 1
	packLevel        = 5
)

// Each of these is too large to make for one event.
var (
	packers = sync.Pool{New: func() any {
		w, _ := flate.NewWriterDict(nil, packLevel, dictionary) // only a wrong level fails
		return w
	}}
	unpackers = sync.Pool{New: func() any { return flate.NewReader(nil) }}
)

// PackEvent compresses an event's data for the column packed.
func PackEvent(data []byte) []byte {
	w, _ := packers.Get().(*flate.Writer)
	defer packers.Put(w)
	packed := bytes.NewBuffer(append(make([]byte, 0, len(data)/2), dictionaryNumber))
	w.Reset(packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// EventData is a stored event's data, as it was emitted.
func EventData(e db.Event) json.RawMessage {
	if len(e.Packed) == 0 {
		return e.Data
	}
	r, _ := unpackers.Get().(interface {
		io.Reader
		flate.Resetter
	})
	defer unpackers.Put(r)
	_ = r.Reset(bytes.NewReader(e.Packed[1:]), dictionary) // it reads nothing yet
	data, err := io.ReadAll(r)
	if err != nil || e.Packed[0] != dictionaryNumber {
		panic(fmt.Sprintf("event %d is damaged: dictionary %d, %v", e.ID, e.Packed[0], err))
	}
	return data
}
