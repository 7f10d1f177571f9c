version: "2"

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - exhaustive
    - fatcontext
    - forbidigo
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - mirror
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - nosprintfhostport
    - reassign
    - revive
    - sloglint
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      check-type-assertions: true
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - pattern: ^print(ln)?$
        - pattern: ^(strconv\.ParseFloat|big\.NewFloat)$
          msg: amounts are exact; use package money
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # ST1005 takes proper nouns for capitalised messages; revive checks comments.
      checks: [all, -ST1005, -ST1020, -ST1021, -ST1022]
    testifylint:
      disable: [require-error] # a failed assertion need not end a table test
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - path: _test\.go
        linters: [forbidigo, noctx, unparam]
      # These hand each response straight to a helper that reads and closes it, which the linter cannot follow.
      - path: _test\.go|internal/e2e/world/|internal/dev/demo/(samples|advertised|wallet)\.go
        linters: [bodyclose]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [dari]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
