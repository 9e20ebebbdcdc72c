# Two nodes on PostgreSQL and Redis, behind nginx with TLS. docs/hosts/hosting.md says what to put in .env.
name: empire-vs-rebellion-cluster

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://evr@postgres/evr
    # Outside the URL, so that any characters work.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis
    PUBLIC_URL: ${SITE_ORIGIN:?Set SITE_ORIGIN in .env, such as https://example.org}${SITE_PATH:-/}
    TRUST_PROXY: ${SUBNET:-172.29.87}.10
    SITE_NAME: ${SITE_NAME:-}
    SITE_CONTACT: ${SITE_CONTACT:-}
    INVITE_CODE: ${INVITE_CODE:-}
    OUTBOUND_ALLOW: ${OUTBOUND_ALLOW:-}
    BACKUP_DIR: /backups
    BACKUP_HOURS: ${BACKUP_HOURS:-}
    BACKUP_KEEP: ${BACKUP_KEEP:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  volumes:
    # Shared, so that the nodes take each backup once.
    - backups:/backups
  read_only: true
  cap_drop: [ALL]

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - '${HTTPS_PORT:-443}:443'
      - '${HTTP_PORT:-80}:80'
    ulimits:
      nofile: 32768
    environment:
      IPV6: ${IPV6:-true}
      SITE_ORIGIN: ${SITE_ORIGIN:-}
      CERTIFICATES: /etc/nginx/certificates
      SITE_PATH: ${SITE_PATH:-/}
      # Fixed addresses, since nginx looks a name up only once, and an upgrade replaces the containers.
      NODE1: ${SUBNET:-172.29.87}.11:8000
      NODE2: ${SUBNET:-172.29.87}.12:8000
    volumes:
      - ./deploy/nginx-listen.envsh:/docker-entrypoint.d/15-listen.envsh:ro
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx-redirect.conf.template:/etc/nginx/templates/redirect.conf.template:ro
      - ./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ${CERTIFICATES:-./certificates}:/etc/nginx/certificates:ro
    networks:
      front:
        ipv4_address: ${SUBNET:-172.29.87}.10

  node1:
    <<: *node
    networks:
      back:
      front:
        ipv4_address: ${SUBNET:-172.29.87}.11

  node2:
    <<: *node
    networks:
      back:
      front:
        ipv4_address: ${SUBNET:-172.29.87}.12

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: evr
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      # Over TCP, which stays closed until the first start has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=evr]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [back]

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, '']
    networks: [back]

networks:
  front:
    # Without it, all IPv6 visitors arrive from the gateway's address, and share its rate limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.87}.0/24
        - subnet: fd65:7672:2::/64
  back:
    internal: true

volumes:
  postgres:
  backups:
