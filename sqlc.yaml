version: "2"
sql:
  - engine: postgresql
    schema: sql/migrations
    queries: sql/queries
    gen:
      go:
        package: db
        out: db
        sql_package: pgx/v5
        emit_pointers_for_null_types: true
        emit_all_enum_values: true
        emit_enum_valid_method: true
        initialisms: [id, krw, usdt, url, lp, p2p, api, totp, http]
        rename:
          partner_ids: PartnerIDs
          partner_user_ids: PartnerUserIDs
          deposit_order_ids: DepositOrderIDs
          member_ids: MemberIDs
          ids: IDs
          key_ids: KeyIDs
          allowed_ips: AllowedIPs
          after_ids: AfterIDs
          event_ids: EventIDs
          leg_ids: LegIDs
          link_ids: LinkIDs
          withdraw_order_ids: WithdrawOrderIDs
        overrides:
          - { db_type: timestamptz, go_type: time.Time }
          - { db_type: timestamptz, nullable: true, go_type: { type: Time, import: time, pointer: true } }
          # A column's name gives its unit. Those that may be null come first.
          - { column: settings.fixed_rate, go_type: { type: Rate, import: dari/internal/money, pointer: true } }
          - { column: "*.min_rate", go_type: { type: Rate, import: dari/internal/money, pointer: true } }
          - { column: "*_orders.amount_usdt", go_type: { type: USDT, import: dari/internal/money, pointer: true } }
          - { column: reservations.rate, go_type: { type: Rate, import: dari/internal/money, pointer: true } }
          - { column: reference_rate.*rate, go_type: { type: Rate, import: dari/internal/money, pointer: true } }
          - { column: partners.withdrawal_review_usdt, go_type: { type: USDT, import: dari/internal/money, pointer: true } }
          - { column: rate_poll.*rate, go_type: { type: Rate, import: dari/internal/money, pointer: true } }
          - { column: "*.*usdt", go_type: dari/internal/money.USDT }
          - { column: "*.rate", go_type: dari/internal/money.Rate }
