# promtool test rules alerts_test.yml
rule_files: [alerts.yml]
tests:
  - name: a healthy Dari raises nothing
    interval: 1m
    input_series:
      - { series: 'up{job="dari"}', values: 1x20 }
      - { series: 'dari_loop_last_success_timestamp_seconds{loop="deadlines"}', values: 0+60x20 }
      - { series: 'dari_loop_last_success_timestamp_seconds{loop="audit"}', values: 0x20 }
      - { series: 'dari_http_request_duration_seconds_count{status="200"}', values: 0+600x20 }
      - { series: 'dari_http_request_duration_seconds_count{status="503"}', values: 0+1x20 }
      - { series: dari_rate_usable, values: 1x20 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 20m, exp_samples: [] }

  - name: each trouble raises its alert
    interval: 1m
    input_series:
      - { series: 'up{job="dari"}', values: 0x20 }
      - { series: dari_business_metrics_up, values: 0x20 }
      - { series: 'dari_loop_last_success_timestamp_seconds{loop="deadlines"}', values: 0x20 }
      - { series: 'dari_http_request_duration_seconds_count{status="500"}', values: _x18 1x2 } # the very first
      - { series: 'dari_http_request_duration_seconds_count{status="503"}', values: 0+60x20 }
      - { series: 'dari_open_alerts{kind="LP_DOWN"}', values: 1x20 }
      - { series: dari_halted, values: 1x20 }
      - { series: dari_rate_usable, values: 0x20 }
      - { series: 'dari_oldest_open_case_age_seconds{kind="DISPUTE"}', values: 90000x20 }
      - { series: dari_webhook_lag_seconds, values: 0+60x20 }
      - { series: 'dari_reserves_missing_usdt{network="TRON"}', values: 5x20 }
      - { series: 'dari_chain_lag_seconds{network="TRON"}', values: 0+60x20 }
    promql_expr_test:
      - expr: count(count by (alertname) (ALERTS{alertstate="firing"}))
        eval_time: 20m
        exp_samples: [{ labels: "{}", value: 12 }]
