# A club's site: one node on SQLite, behind Caddy, which gets its own certificate. See docs/hosts/hosting.md.
name: empire-vs-rebellion

x-logging: &logging
  driver: local

services:
  game:
    build: .
    restart: unless-stopped
    ports:
      - '127.0.0.1:${PORT:-8000}:8000'
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env, such as cards.example.org}
      # Caddy arrives from Docker's private network, and the port is closed to other machines.
      TRUST_PROXY: uniquelocal
      SITE_NAME: ${SITE_NAME:-}
      SITE_CONTACT: ${SITE_CONTACT:-}
      INVITE_CODE: ${INVITE_CODE:-}
      OUTBOUND_ALLOW: ${OUTBOUND_ALLOW:-}
      BACKUP_DIR: /backups
      BACKUP_HOURS: ${BACKUP_HOURS:-}
      BACKUP_KEEP: ${BACKUP_KEEP:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - data:/data
      - backups:/backups
    read_only: true
    cap_drop: [ALL]
    logging: *logging

  caddy:
    image: caddy:2
    restart: unless-stopped
    # On the host's own network it sees each visitor's address. Behind Docker's, all IPv6 visitors would share one.
    network_mode: host
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env, such as cards.example.org}
      PORT: ${PORT:-8000}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logging

volumes:
  data:
  backups:
  certificates:
