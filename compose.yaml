services:
  bot:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      HOTLINE_REDIS_URL: redis://redis:6379
    stop_grace_period: 60s
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped

  redis:
    image: redis:7.4-alpine
    # A move is announced only after it is on disk, and no key may be evicted.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      retries: 24
    volumes:
      - games:/data
    restart: unless-stopped

volumes:
  games:
