# One machine: PostgreSQL, Dari, and Caddy for TLS. README.md has the steps.
name: dari

services:
  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      DARI_DB_PASSWORD: ${DARI_DB_PASSWORD:?set it in .env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./database.sql:/docker-entrypoint-initdb.d/database.sql:ro
    healthcheck:
      # Over TCP, which the server does not offer while it is being set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dari]
      interval: 5s
      retries: 30
    networks: [database]

  dari:
    build:
      context: ../..
      dockerfile: docs/deploy/Containerfile
      args:
        COMMIT: ${COMMIT:-}
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp] # uploads wait here
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    env_file: dari.env
    environment:
      DATABASE_URL: postgres://dari:${DARI_DB_PASSWORD}@postgres/dari
      DARI_PUBLIC_URL: https://${DARI_DOMAIN:?set it in .env}
      DARI_TRUSTED_PROXIES: 172.29.80.0/24
    depends_on:
      postgres: { condition: service_healthy }
    networks: [database, proxy]

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DARI_DOMAIN: ${DARI_DOMAIN}
      DARI_UPSTREAM: dari:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [proxy]

networks:
  database:
    internal: true
  proxy:
    ipam:
      config: [{ subnet: 172.29.80.0/24 }]

volumes:
  postgres:
  caddy:
