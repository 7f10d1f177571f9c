rule_files: [alerts.yml]

scrape_configs:
  - job_name: dari
    scrape_interval: 15s
    authorization:
      credentials_file: dari-metrics-token # the value of DARI_METRICS_TOKEN
    static_configs:
      - targets: ["127.0.0.1:8080"] # every process
