package doctor

import (
	"context"
	"strings"
	"time"

	"dari/db"
	"dari/internal/app/config"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/vault"
	"dari/internal/view"
)

const (
	oldestPostgres = 15
	// otherConns are a process's beside its pool: River's four, the listener's and the monitor's.
	otherConns = 6
	maxSkew    = 2 * time.Second
)

func (f *findings) database(ctx context.Context, cfg config.Config) {
	pool, err := pg.Open(ctx, cfg.DatabaseURL, 1)
	if err != nil {
		f.add("database", Fail, "%v. Correct it.", err)
		return
	}
	defer pool.Close()
	if err := pool.Conns().Ping(ctx); err != nil {
		f.add("database", Fail, "%v. Check DATABASE_URL, the server and its pg_hba.conf.", err)
		return
	}
	asked := time.Now()
	server, err := pool.DoctorServer(ctx)
	if err != nil {
		f.add("database", Fail, "%v. Dari needs PostgreSQL %d or later.", err, oldestPostgres)
		return
	}
	ahead := max(time.Until(server.Clock), asked.Sub(server.Clock))
	f.server(server, cfg)
	f.durability(server)
	f.rights(server)
	if ahead > maxSkew {
		f.add("clock", Fail, "this machine and the database are %s apart. Run NTP on both.", ahead.Round(time.Second))
	} else {
		f.add("clock", OK, "this machine and the database agree")
	}

	switch current, known, err := pool.SchemaVersions(ctx); {
	case err != nil:
		f.add("schema", Fail, "%v. Give this role the tables.", err)
	case current > known:
		f.add("schema", Fail, "the database has version %d, and this program only %d. Upgrade the program.", current, known)
	case current < known:
		f.add("schema", Fail, "the database has version %d of %d. Back it up, run `dari migrate`, and then run this again.", current, known)
	default:
		f.add("schema", OK, "version %d", current)
		f.keys(ctx, pool, cfg)
		f.installation(ctx, pool, cfg, server.Clock)
	}
}

func (f *findings) server(s db.DoctorServerRow, cfg config.Config) {
	switch needed := cfg.DBMaxConns + otherConns; {
	case s.MajorVersion < oldestPostgres:
		f.add("database", Fail, "it is PostgreSQL %d. Upgrade to %d or later.", s.MajorVersion, oldestPostgres)
	case s.ReadOnly:
		f.add("database", Fail, "it is a standby, or read-only. List the primary in DATABASE_URL.")
	case s.MaxConnections < needed:
		f.add("database", Fail, "one process needs %d connections. Raise max_connections, or lower DARI_DB_MAX_CONNS.", needed)
	default:
		f.add("database", OK, "PostgreSQL %d, with connections for %d processes", s.MajorVersion, s.MaxConnections/needed)
	}
}

func (f *findings) durability(s db.DoctorServerRow) {
	switch {
	case len(s.NotDurable) > 0:
		f.add("durability", Fail, "a crash could lose trades. Turn on %s.", strings.Join(s.NotDurable, " and "))
	case !s.HasCopy:
		f.add("durability", Warn, "losing this server loses all since the last backup. Add a synchronous standby, or archive the write-ahead log.")
	default:
		f.add("durability", OK, "commits are flushed, and copied or archived")
	}
	if !s.Autovacuum {
		f.add("vacuum", Fail, "autovacuum is off. Turn it on in postgresql.conf.")
	}
}

func (f *findings) rights(s db.DoctorServerRow) {
	switch {
	case !s.MayCreate:
		f.add("rights", Fail, "this role cannot create tables, and so cannot migrate. Make it the owner of the database.")
	case len(s.NotOwned) > 0:
		f.add("rights", Fail, "this role cannot migrate or vacuum tables such as %s. Give them to it with REASSIGN OWNED.", strings.Join(s.NotOwned, ", "))
	case !s.SeesSessions:
		f.add("rights", Warn, "other roles' old transactions raise no alert. GRANT pg_read_all_stats to this role.")
	default:
		f.add("rights", OK, "this role owns the tables, and sees other sessions")
	}
}

func (f *findings) keys(ctx context.Context, pool *pg.Pool, cfg config.Config) {
	keys, err := secret.NewKeyring(cfg.SecretKey, cfg.OldSecretKeys...)
	if err == nil {
		err = (&vault.Vault{Keyring: keys}).CheckKeys(ctx, pool)
	}
	if err != nil {
		f.add("secret key", Fail, "%v.", err)
		return
	}
	f.add("secret key", OK, "it opens all that is stored")
}

func (f *findings) installation(ctx context.Context, pool *pg.Pool, cfg config.Config, now time.Time) {
	found, err := pool.DoctorInstallation(ctx, db.DoctorInstallationParams{
		AlertEvent: string(view.AlertRaised), ChatFailing: string(view.AlertOperatorChatFailing),
	})
	if err != nil {
		f.add("admins", Fail, "%v. Give this role the tables.", err)
		return
	}
	if ahead := found.LastEventAt.Sub(now); ahead > time.Minute {
		f.add("clock", Fail, "the latest event is %s in the future. Set the database's clock right before it trades.", ahead.Round(time.Second))
	}
	if found.Admins < 2 {
		f.add("admins", Fail, "there are %d, so nothing waits for a second person. Add one with `dari operator create --login`.", found.Admins)
	} else {
		f.add("admins", OK, "there are %d", found.Admins)
	}
	if found.AlertWebhook || (found.OperatorChatID != "" && cfg.Telegram.Enabled() && !found.ChatFailing) {
		f.add("alerts", OK, "they are pushed to the operator")
	} else {
		f.add("alerts", Fail, "they reach nobody. Set DARI_TELEGRAM_TOKEN and operatorChatId, or add a working operator's webhook that takes alert.raised.")
	}
}
