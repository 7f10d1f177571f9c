# Every process gives the same business figures, so the rules take one of them.
groups:
  - name: dari
    rules:
      - alert: DariDown
        expr: up{job="dari"} == 0 or absent(up{job="dari"})
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "A Dari process does not answer."
          description: "Read its log."
      - alert: DariDatabaseUnreachable
        expr: dari_business_metrics_up == 0 or time() - dari_loop_last_success_timestamp_seconds{loop="database"} > 30
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "A Dari process cannot use the database."
          description: "Run dari doctor, and promote the standby if the primary is gone."
      - alert: DariLoopStuck
        expr: time() - max by (loop) (dari_loop_last_success_timestamp_seconds{loop=~"settings|revocations|deadlines|unmatched|waiting|escrows|rates|events|check_health|sweep_.*"}) > 60
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "The loop {{ $labels.loop }} has not finished a pass for a minute."
          description: "The log has the cause."
      - alert: DariServerErrors
        expr: sum(increase(dari_http_request_duration_seconds_count{status="500"}[5m])) > 0 or sum(dari_http_request_duration_seconds_count{status="500"} unless dari_http_request_duration_seconds_count{status="500"} offset 5m) > 0
        labels: { severity: ticket }
        annotations:
          summary: "Requests are failing with 500."
          description: "The log has each cause, at level error."
      - alert: DariRefusingRequests
        expr: sum(rate(dari_http_request_duration_seconds_count{status="503"}[5m])) / sum(rate(dari_http_request_duration_seconds_count[5m])) > 0.05
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Over 5% of requests get 503."
          description: "The log has each cause, at level warn."
      - alert: DariAlertOpen
        expr: max by (kind) (dari_open_alerts) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "Dari has an open {{ $labels.kind }} alert."
          description: "docs/alerts.md says what to do."
      - alert: DariHalted
        expr: max(dari_halted) == 1
        labels: { severity: page }
        annotations:
          summary: "Dari is halted."
          description: "The console says why."
      - alert: DariRateStale
        expr: min(dari_rate_usable) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "There is no usable rate, so no new legs are made."
          description: "See the console's alerts."
      - alert: DariCaseWaiting
        expr: max by (kind) (dari_oldest_open_case_age_seconds) > 86400
        labels: { severity: ticket }
        annotations:
          summary: "A {{ $labels.kind }} has waited a day for a ruling."
          description: "Work the console's queue."
      - alert: DariWebhooksLate
        expr: max(dari_webhook_lag_seconds) > 300
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "Webhooks to a working endpoint are five minutes late."
          description: "Look for a slow endpoint, and at the console's jobs."
      - alert: DariReservesShort
        expr: max by (network) (dari_reserves_missing_usdt) > 0
        labels: { severity: page }
        annotations:
          summary: "USDT is missing on {{ $labels.network }}."
          description: "See the console's reserves."
      - alert: DariChainBehind
        expr: max by (network) (dari_chain_lag_seconds) > 600
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Dari has not caught up with {{ $labels.network }} for ten minutes."
          description: "Run dari doctor, which tries the node."
