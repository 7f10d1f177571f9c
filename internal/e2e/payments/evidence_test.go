package payments

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/http/upload"
	"dari/internal/view"
)

const pngHead = "\x89PNG\r\n\x1a\n"

func png(size int) []byte {
	content := make([]byte, size)
	for i := range content {
		content[i] = byte(i % 251)
	}
	copy(content, pngHead)
	return content
}

func (p party) upload(name string, content []byte, headers ...string) *world.Reply {
	return p.Do("POST "+p.path+"/evidence?name="+url.QueryEscape(name), content, headers...)
}

func (p party) uploadForm(t *testing.T, files ...[]byte) *world.Reply {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(t, form.WriteField("note", "x"))
	for _, content := range files {
		part, err := form.CreateFormFile("file", "이체 확인증.jpeg")
		require.NoError(t, err)
		_, _ = part.Write(content) // to memory
	}
	require.NoError(t, form.Close())
	return p.upload("", body.Bytes(), "Content-Type", form.FormDataContentType())
}

func lastFile(r *world.Reply) view.Evidence {
	timeline := world.Decode[view.CaseDetail](r).Timeline
	return *timeline[len(timeline)-1].Evidence
}

func TestAFilesTypeIsJudgedByItsContent(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, _, _, _, _ := m.parties(dispute)
	for content, want := range map[string][2]string{
		pngHead:                            {"a.png", "image/png"},
		"\xff\xd8\xff\xe0\x00\x10JFIF":     {"a.jpg", "image/jpeg"},
		"RIFF\x24\x00\x00\x00WEBPVP8 \x00": {"a.webp", "image/webp"},
		"%PDF-1.7\n":                       {"a.pdf", "application/pdf"},
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic": {"a.heic", "image/heic"},
	} {
		file := lastFile(buyer.upload("a.exe", []byte(content), "Content-Type", "text/html"))
		assert.Equal(t, want, [2]string{file.Name, file.ContentType})
	}
	for _, content := range []string{"<html><script>", `<svg xmlns="http://www.w3.org/2000/svg"/>`, "GIF89a", "MZ\x90\x00"} {
		buyer.upload("a.png", []byte(content), "Content-Type", "image/png").Refused(fault.UnsupportedMediaType)
	}
	buyer.upload("a.png", nil).Invalid("file")
	buyer.uploadForm(t).Invalid("file")
	buyer.uploadForm(t, png(10), png(11)).Invalid("file")
	buyer.upload("", []byte("--x\r\nbroken"), "Content-Type", "multipart/form-data; boundary=x").Refused(fault.BadRequest)
	buyer.upload("", png(10), "Content-Type", "multipart/form-data").Refused(fault.BadRequest)
	assert.Equal(t, "이체 확인증.png", lastFile(buyer.uploadForm(t, png(100))).Name)
}

func TestAFileComesBackWholeToItsSideAndTheOperator(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, seller, buying, selling, operator := m.parties(dispute)
	content := png(upload.MaxBytes)
	file := lastFile(buyer.upload("..\\../영수증\";\r\nX: <b>.html", content))
	assert.Equal(t, file, lastFile(buying.uploadForm(t, content)), "the same file again adds nothing")

	for _, p := range []party{buyer, buying, operator} {
		got := p.Do("GET "+p.path+"/evidence/"+file.ID, nil).Want(http.StatusOK)
		assert.Zero(t, bytes.Compare(content, got.Body))
		disposition, params, err := mime.ParseMediaType(got.Header.Get("Content-Disposition"))
		require.NoError(t, err)
		assert.Equal(t, []string{"attachment", "영수증____X_ _b.png", "nosniff", "image/png"},
			[]string{disposition, params["filename"], got.Header.Get("X-Content-Type-Options"), got.Header.Get("Content-Type")})
	}
	for _, p := range []party{seller, selling} {
		p.Do("GET "+p.path+"/evidence/"+file.ID, nil).Refused(fault.NotFound)
		assert.NotContains(t, string(p.read().Body), file.ID)
	}
	other := m.dispute(m.buy("b2", 50_000))
	m.buyers.Do("GET /api/partner/disputes/"+other.Code+"/evidence/"+file.ID, nil).Refused(fault.NotFound)
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, _, _, _, _ := m.parties(dispute)
	buyer.uploadForm(t, png(upload.MaxBytes+1)).Refused(fault.BodyTooLarge)

	// The answer comes though not a byte of the body has been sent.
	conn, err := net.Dial("tcp", strings.TrimPrefix(m.URL, "http://"))
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, conn.SetDeadline(time.Now().Add(30*time.Second)))
	_, err = fmt.Fprintf(conn, "POST %s/evidence HTTP/1.1\r\nHost: dari\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n",
		buyer.path, buyer.Token, upload.MaxBytes+1)
	require.NoError(t, err)
	m.Read(http.ReadResponse(bufio.NewReader(conn), nil)).Refused(fault.BodyTooLarge)

	_, err = upload.Receive(io.MultiReader(strings.NewReader(pngHead), bytes.NewReader(make([]byte, upload.MaxBytes))), "")
	require.ErrorIs(t, err, fault.BodyTooLarge)
	assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM evidence`))
}

func TestASideHasTenFilesHoweverTheyArrive(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, seller, buying, _, _ := m.parties(dispute)
	key := world.Key()
	buying.upload("", png(20), "Idempotency-Key", key).Want(http.StatusCreated)
	buying.upload("", png(20), "Idempotency-Key", key).Want(http.StatusCreated)
	buying.upload("", png(21), "Idempotency-Key", key).Refused(fault.IdempotencyKeyReused)

	// Both have counted the side's files before either is stored, unless the order's lock keeps them apart.
	letGo, replies := m.Hold(`SELECT FROM cases FOR NO KEY UPDATE`), make(chan *world.Reply, 2)
	for i, p := range []party{buyer, {buyer.Via(m.NewProcess()), buyer.path}} {
		go func() { replies <- p.upload("", png(30+i)) }()
	}
	m.AwaitBlocked(2)
	letGo()
	(<-replies).Want(http.StatusCreated)
	(<-replies).Want(http.StatusCreated)

	added := 0
	for _, reply := range world.AtOnce(16, func(i int) *world.Reply { return buyer.upload("", png(300_000+i)) }) {
		if reply.Status == http.StatusCreated {
			added++
		} else {
			reply.Refused(fault.EvidenceLimit)
		}
	}
	assert.Equal(t, 7, added)
	assert.Equal(t, "evidence.png", lastFile(seller.upload("", png(20))).Name)
}

func TestAFileIsNotFiledUnderASideOrANameThatWasNotMeant(t *testing.T) {
	m, _, dispute := disputed(t)
	buyer, _, buying, _, _ := m.parties(dispute)
	form := "--b\r\nContent-Disposition: form-data; name=file; filename=a.png\r\n\r\n" + pngHead +
		"\r\n--b\r\nContent-Disposition: form-data; name=side\r\n\r\nSELLER\r\n--b--\r\n"
	buying.upload("", []byte(form), "Content-Type", "multipart/form-data; boundary=b").Invalid("side")

	name := "reçu " + strings.Repeat("확인", 20) + ".png"
	assert.Equal(t, name, lastFile(buyer.upload(norm.NFD.String(name), png(100))).Name)
}
