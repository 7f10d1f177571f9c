package trade

import (
	"bytes"
	"context"
	"io"
	"slices"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/http/upload"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

const (
	// maxFiles is how many files one side may put on one case.
	maxFiles = 10
	// chunkBytes is the most of a file that is in memory at once.
	chunkBytes = 256 << 10
)

var errTooManyFiles = fault.EvidenceLimit.Because("a side may add %d files to one case", maxFiles)

// filesOf lists what the author of a new file has added so far.
func (w *work) filesOf(k caseFile, chosen db.CaseSide) (db.CaseSide, []db.Evidence, error) {
	side, err := k.author(chosen)
	if err != nil {
		return "", nil, err
	}
	files, err := w.tx.EvidenceListBySide(w.ctx, db.EvidenceListBySideParams{CaseID: k.ID, Side: side})
	return side, files, err
}

// AddEvidence puts a file on a case's timeline. A file that the side has added already changes nothing.
func (s *Service) AddEvidence(ctx context.Context, who actor.Actor, code string, chosen db.CaseSide, file *upload.File) (view.CaseDetail, error) {
	return s.onCaseDetail(ctx, who, code, func(w *work, k *caseFile) error {
		side, files, err := w.filesOf(*k, chosen)
		switch {
		case err != nil, slices.ContainsFunc(files, func(e db.Evidence) bool { return bytes.Equal(e.Sha256, file.SHA256) }):
			return err
		case len(files) == maxFiles:
			return errTooManyFiles
		}
		if err := w.touchCase(k.order, k.card, &k.Case); err != nil {
			return err
		}
		who.Record(w.tx, "case.evidence", code, "")
		return w.store(file, db.EvidenceAddParams{
			Code: secret.NewCode("evd"), CaseID: k.ID, Side: side, Slot: int32(len(files)) + 1,
			Name: file.Name, ContentType: file.ContentType, SizeBytes: file.Size, Sha256: file.SHA256,
		})
	})
}

func (w *work) store(file *upload.File, p db.EvidenceAddParams) error {
	id, err := w.tx.EvidenceAdd(w.ctx, p)
	chunk := make([]byte, chunkBytes)
	for position, offset := int32(0), int64(0); err == nil && offset < file.Size; position, offset = position+1, offset+chunkBytes {
		content := chunk[:min(chunkBytes, file.Size-offset)]
		if _, err = file.ReadAt(content, offset); err == nil {
			err = w.tx.EvidenceChunkAdd(w.ctx, db.EvidenceChunkAddParams{EvidenceID: id, Position: position, Content: content})
		}
	}
	return err
}

// Download is a file that its reader has been found to be allowed.
type Download struct {
	view.Evidence
	pool *pg.Pool
	id   int64
}

// Evidence finds one of a case's files. Another side's is not found.
func (s *Service) Evidence(ctx context.Context, who actor.Actor, code, id string) (found Download, err error) {
	err = s.readCase(ctx, who, code, func(w *work, k caseFile) error {
		e, err := w.tx.EvidenceGet(w.ctx, id)
		if err != nil {
			return err
		}
		if e.CaseID != k.ID || !k.speaksFor(e.Side) {
			return fault.NotFound
		}
		found = Download{view.Evidence{ID: e.Code, Name: e.Name, ContentType: e.ContentType, SizeBytes: e.SizeBytes}, s.pool, e.ID}
		return nil
	})
	return found, err
}

// Copy writes the content. It holds no connection while the reader is slow.
func (d Download) Copy(ctx context.Context, to io.Writer) error {
	for position := int32(0); int64(position)*chunkBytes < d.SizeBytes; position++ {
		content, err := d.pool.EvidenceChunkGet(ctx, db.EvidenceChunkGetParams{EvidenceID: d.id, Position: position})
		if pg.NoRows(err) {
			return fault.NotFound.Because("this file is no longer kept")
		} else if err != nil {
			return err
		}
		if _, err := to.Write(content); err != nil {
			return err
		}
	}
	return nil
}
