# One setting for everything, so that no package is compiled twice. -race needs CGO_ENABLED=1.
export CGO_ENABLED ?= 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
# Go stamps no commit under -buildvcs=false, or in some worktrees.
STAMP := -X main.linkedCommit=$(shell git rev-parse HEAD 2>/dev/null)
CLIENTS ?= dist/clients
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64
NODE_BIN := .tools/node/node_modules/.bin
NEEDS := need-go need-postgresql need-chromium need-node need-curl need-jq

# Each tool has a module of its own, which keeps its dependencies out of Dari's.
tool = go tool -modfile=.tools/$(1)/go.mod $(1)

.PHONY: help build demo test lint compatible generate clients client-go client-typescript bench chaos dist $(NEEDS)

help: ## List these targets; pass flags in ARGS, as in make demo ARGS=--empty
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

build: need-go ## Build bin/dari and bin/darilab
	go build -ldflags '$(STAMP)' -o bin/ ./cmd/...

# Only the README's walk-through needs curl and jq, so the demo starts without them.
demo: need-go need-postgresql ## Start Dari with a private PostgreSQL, the sandbox and sample data
	@.ci/install curl jq || true
	go build -ldflags '$(STAMP)' -o bin/ ./cmd/dari
	bin/dari demo $(ARGS)

test: $(NEEDS) $(NODE_BIN) ## Run every test against one private PostgreSQL
	go run ./internal/dev/localpg/withpg go test -timeout 15m $(ARGS) ./...

lint: need-go $(NODE_BIN) ## Check the Go code and the page scripts
	go vet ./...
	$(call tool,golangci-lint) run
	$(NODE_BIN)/tsc -p .tools/node

released = gzip -dc internal/e2e/upgrade/testdata/openapi.yaml.gz
breaking = $(call tool,oasdiff) breaking - openapi.yaml --fail-on ERR

# oasdiff takes a webhook's body for a request, to which no required field may be added, so webhooks have their own levels.
compatible: need-go ## Check that openapi.yaml drops nothing from the last release
	$(released) | sed '/^webhooks:/,$$d' | $(breaking) --severity-levels .tools/oasdiff/levels.txt
	$(released) | $(breaking) --match-path '^webhook:' --severity-levels .tools/oasdiff/webhook-levels.txt

generate: need-go ## Regenerate db/, openapi.yaml and the Go client
	$(call tool,sqlc) generate
	go run ./cmd/dari openapi > openapi.yaml.new
	mv openapi.yaml.new openapi.yaml
	$(call tool,oapi-codegen) -config .tools/oapi-codegen/config.yaml openapi.yaml

clients: client-go client-typescript ## Write Go and TypeScript clients for openapi.yaml to dist/clients

# The Go client is the one that the tests use, under another package name.
client-go:
	mkdir -p $(CLIENTS) && cp -R .tools/clients/go $(CLIENTS)
	sed -e 's/^package client$$/package dari/' -e '1s/Package client/Package dari/' internal/dev/client/client.gen.go > $(CLIENTS)/go/dari.gen.go

client-typescript: $(NODE_BIN)
	mkdir -p $(CLIENTS) && cp -R .tools/clients/typescript $(CLIENTS)
	$(NODE_BIN)/openapi-typescript openapi.yaml --default-non-nullable=false -o $(CLIENTS)/typescript/dari.d.ts

bench: build need-postgresql ## Measure speed against pgbench
	bin/darilab bench $(ARGS)

chaos: build need-postgresql ## Trade through random faults, then check that nothing was lost
	bin/darilab chaos $(ARGS)

# -buildvcs overrides any GOFLAGS that would leave the version out of the program.
dist: need-go ## Build static archives for Linux and macOS, with checksums, in dist/
	rm -rf dist/dari-*
	set -e; for platform in $(PLATFORMS); do \
		name=dari-$(VERSION)-$$platform; \
		CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
			go build -trimpath -buildvcs=auto -ldflags '-s -w $(STAMP)' -o dist/$$name/ ./cmd/dari; \
		cp -R README.md CHANGELOG.md openapi.yaml docs dist/$$name; \
		tar -C dist -czf dist/$$name.tar.gz $$name; \
		rm -r dist/$$name; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) dari-*.tar.gz > SHA256SUMS

$(NEEDS):
	@.ci/install $(@:need-%=%)

$(NODE_BIN): .tools/node/package-lock.json | need-node
	npm ci --prefix .tools/node --no-audit --no-fund --ignore-scripts
	touch $@
