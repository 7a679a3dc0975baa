# One machine: a TLS proxy, two API processes, a worker, an ingest process, MediaMTX and PostgreSQL.
# docs/deployment.md says how to start it.
name: houselights

x-site: &site
  image: houselights
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: houselights.env
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env}
    DATABASE_URL: postgres://houselights:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/houselights
    TRUSTED_PROXIES: uniquelocal
    MEDIAMTX_URL: http://mediamtx:9997
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  volumes:
    - data:/data
  depends_on:
    database:
      condition: service_healthy

services:
  proxy:
    image: caddy:2.11
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  api:
    <<: *site
    command: [start, api]
    deploy:
      replicas: 2

  worker:
    <<: *site
    command: [start, worker]
    env_file:
      - houselights.env
      # WALLET_MNEMONIC, which no other process may hold.
      - path: worker.env
        required: false

  ingest:
    <<: *site
    command: [start, ingest]
    ports:
      - '1935:1935'

  mediamtx:
    image: bluenviron/mediamtx:1.17.1
    restart: unless-stopped
    ports:
      - '8189:8189/udp'
      - '8890:8890/udp'
    volumes:
      - ./mediamtx.yml:/mediamtx.yml:ro

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: houselights
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, houselights]
      interval: 5s

volumes:
  certificates:
  data:
  database:
