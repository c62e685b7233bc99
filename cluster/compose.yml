# A cluster on one host. See docs/cluster.md.

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# Any other FORMICARY_ variable can be added here, so that every node has it. An empty one counts as unset.
x-settings: &settings
  FORMICARY_REDIS: "redis://:${REDIS_PASSWORD:?Set it in .env, as docs/cluster.md shows}@redis:6379"
  FORMICARY_DATABASE: "postgres://formicary@postgres:5432/formicary"
  PGPASSWORD: "${POSTGRES_PASSWORD:?Set it in .env, as docs/cluster.md shows}"
  FORMICARY_PASSWORD: "${FORMICARY_PASSWORD:-}"
  FORMICARY_MAP: "${FORMICARY_MAP:-}"

x-node: &node
  <<: *confined
  build: ..
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
  # Longer than a tick node waits to hand its matches over and then to store what is left.
  stop_grace_period: 30s

x-gateway: &gateway
  <<: *node
  environment:
    <<: *settings
    FORMICARY_ROLE: gateway
    # Sound only while nothing but the proxy can reach a gateway from outside.
    FORMICARY_TRUST_PROXY: "1"
    FORMICARY_PUBLISHED_PORT: "${HTTP_PORT:-80}"
    FORMICARY_PUBLIC_URL: "${FORMICARY_PUBLIC_URL:-}"
  volumes: ["../maps:/maps:ro"]
  networks: [front, back]

x-tick: &tick
  <<: *node
  environment:
    <<: *settings
    FORMICARY_ROLE: tick
  networks: [back]

services:
  proxy:
    <<: *confined
    image: caddy:2
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    environment:
      SITE: "${DOMAIN:-:80}"
    ports:
      - "${HTTP_PORT:-80}:80"
      - "${HTTPS_PORT:-443}:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]
    cap_add: [NET_BIND_SERVICE]
    networks: [front]

  # Named one by one, since the proxy must tell them apart to keep an address at the same one.
  gateway-1: *gateway
  gateway-2: *gateway

  tick-1:
    <<: *tick
    volumes: ["../maps:/maps:ro", "summaries-1:/data"]
  tick-2:
    <<: *tick
    volumes: ["../maps:/maps:ro", "summaries-2:/data"]

  redis:
    <<: *confined
    image: redis:7.2
    user: redis
    # The password goes in by standard input, so that no list of processes shows it.
    entrypoint:
      - sh
      - -c
      - |
        exec redis-server - "$$@" <<END
        requirepass "$$REDISCLI_AUTH"
        END
      - sh
    # A big match's save crosses a channel whole. Nothing is kept, since PostgreSQL has it all.
    command: [--maxmemory-policy, noeviction, --client-output-buffer-limit, "pubsub 256mb 0 0", --save, ""]
    environment:
      REDISCLI_AUTH: "${REDIS_PASSWORD:?Set it in .env, as docs/cluster.md shows}"
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
    networks: [back]

  postgres:
    image: postgres:15
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    # Each node takes up to 9.
    command: [postgres, -c, max_connections=100]
    environment:
      POSTGRES_USER: formicary
      POSTGRES_DB: formicary
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?Set it in .env, as docs/cluster.md shows}"
    healthcheck:
      # Over TCP, because the server that sets a new database up answers on the Unix socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, formicary]
      interval: 5s
      start_period: 60s
    volumes: ["database:/var/lib/postgresql/data"]
    stop_grace_period: 30s
    networks: [back]

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  database:
  summaries-1:
  summaries-2:
