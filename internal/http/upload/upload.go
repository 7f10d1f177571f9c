// Package upload receives pictures and PDFs from people, and hands them back as downloads.
// A file waits on disk while it arrives, so slow senders cost neither memory nor connections.
package upload

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"io"
	"mime"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/unicode/norm"

	"dari/internal/fault"
	"dari/internal/input"
)

const (
	// MaxBytes is the size of the largest file.
	MaxBytes = 10 << 20
	// formBytes is what a multipart form may add to that.
	formBytes    = 64 << 10
	sniffBytes   = 3072
	maxStemRunes = 50
)

// The types that are taken, each with the ending of its files' names.
var endings = map[string]string{
	"image/png": ".png", "image/jpeg": ".jpg", "image/webp": ".webp", "application/pdf": ".pdf",
	"image/heic": ".heic", "image/heic-sequence": ".heic", "image/heif": ".heif", "image/heif-sequence": ".heif",
}

var errTooLarge = fault.BodyTooLarge.Because("a file may have at most 10 MB (%d bytes)", MaxBytes)

// File is an upload that has arrived whole. It must be closed.
type File struct {
	io.ReaderAt
	// Name is safe to show and to save under, and ends as its content says.
	Name        string
	ContentType string
	Size        int64
	SHA256      []byte

	spool *os.File
}

// Close discards the copy on disk.
func (f *File) Close() { _ = f.spool.Close() }

// checkLength refuses a request that says it is too large, before any of it is read.
func checkLength(r *http.Request) error {
	if r.ContentLength > MaxBytes+formBytes || (r.ContentLength > MaxBytes && !isForm(r)) {
		return errTooLarge
	}
	return nil
}

func isForm(r *http.Request) bool {
	return strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/")
}

// FromRequest receives a multipart form's one file, or else the body itself under the given name.
func FromRequest(r *http.Request, name string) (*File, error) {
	if err := checkLength(r); err != nil {
		return nil, err
	}
	if !isForm(r) {
		return Receive(r.Body, name)
	}
	form, err := r.MultipartReader()
	if err != nil {
		return nil, fault.BadRequest.Because("the multipart form has no boundary")
	}
	var file *File
	for {
		part, err := form.NextPart()
		switch {
		case err == io.EOF && file != nil: //nolint:errorlint // a wrapped EOF is a form that was cut short
			return file, nil
		case err == io.EOF: //nolint:errorlint // as above
			err = fault.Field("file", "must be in the form")
		case err != nil:
			err = unreadable(err)
		case part.FormName() == "side": // passed over, it would show one side's file to the other
			err = fault.Field("side", "must be in the query, not in the form")
		case part.FileName() == "" && part.FormName() != "file":
		case file != nil:
			err = fault.Field("file", "must be sent one to a request")
		default:
			file, err = Receive(part, cmp.Or(name, part.FileName()))
		}
		if err != nil {
			if file != nil {
				file.Close()
			}
			return nil, err
		}
	}
}

// Receive reads one file. One of the wrong type is refused after its first bytes.
func Receive(content io.Reader, name string) (*File, error) {
	body := bufio.NewReaderSize(sender{io.LimitReader(content, MaxBytes+1)}, sniffBytes)
	head, err := body.Peek(sniffBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case len(head) == 0:
		return nil, fault.Field("file", "must not be empty")
	}
	kind := mimetype.Detect(head)
	for kind != nil && endings[kind.String()] == "" { // an animated PNG is a PNG
		kind = kind.Parent()
	}
	if kind == nil {
		return nil, fault.UnsupportedMediaType.Because("a file must be a PNG, JPEG, HEIC or WebP picture, or a PDF")
	}

	f := &File{Name: cleanName(name, endings[kind.String()]), ContentType: kind.String()}
	if err := f.fill(body); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *File) fill(body io.Reader) (err error) {
	if f.spool, err = os.CreateTemp("", "dari-upload-"); err != nil {
		return err
	}
	// With no name, it goes when it is closed, even if the process is killed.
	if err = os.Remove(f.spool.Name()); err != nil {
		return err
	}
	hash := sha256.New()
	f.Size, err = io.Copy(io.MultiWriter(f.spool, hash), body)
	if f.Size > MaxBytes {
		return errTooLarge
	}
	f.ReaderAt, f.SHA256 = f.spool, hash.Sum(nil)
	return err
}

// sender turns the faults of whoever is sending into refusals, which the disk's are not.
type sender struct{ io.Reader }

func (s sender) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = unreadable(err)
	}
	return n, err
}

func unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	}
	return fault.BadRequest.Because("the upload was cut short, or its form cannot be read")
}

// cleanName never refuses: a file is not lost for the sake of its name.
func cleanName(name, ending string) string {
	name = path.Base(strings.ReplaceAll("/"+norm.NFC.String(name), `\`, "/")) // macOS sends letters in pieces
	stem := []rune(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number) || strings.ContainsRune(" -_()", r) {
			return r
		}
		return '_'
	}, strings.TrimSuffix(name, path.Ext(name))))
	stem = stem[:min(len(stem), maxStemRunes)]
	clean, _ := input.Name(strings.Trim(string(stem), "_- "))
	return cmp.Or(clean, "evidence") + ending
}

// SetDownload makes a reply a file to save, which no browser will run or show in our origin.
func SetDownload(h http.Header, name, contentType string, size int64) {
	h.Set("Content-Type", contentType)
	h.Set("Content-Length", strconv.FormatInt(size, 10))
	h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	h.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
}
