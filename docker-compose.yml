services:
  formicary:
    build: .
    ports:
      - "${PORT:-3000}:3000"
    # Any other FORMICARY_ variable can be added here. An empty one counts as unset.
    environment:
      FORMICARY_PUBLISHED_PORT: "${PORT:-3000}"
      FORMICARY_PUBLIC_URL: "${FORMICARY_PUBLIC_URL:-}"
      FORMICARY_PASSWORD: "${FORMICARY_PASSWORD:-}"
      FORMICARY_TRUST_PROXY: "${FORMICARY_TRUST_PROXY:-}"
      FORMICARY_MAP: "${FORMICARY_MAP:-}"
    volumes:
      - data:/data
      - ./maps:/maps:ro
    restart: unless-stopped
    # Longer than the server waits for its matches' summaries.
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
