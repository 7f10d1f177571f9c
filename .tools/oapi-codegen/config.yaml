package: client
output: internal/dev/client/client.gen.go
generate:
  models: true
  client: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [KRW, USDT, LP, CSV]
  skip-prune: true # keeps the types of events, which no operation returns
