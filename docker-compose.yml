# One node on SQLite, over plain HTTP: docker compose up. For a site on the internet, see docker-compose.https.yml.
name: empire-vs-rebellion

services:
  game:
    build: .
    restart: unless-stopped
    ports:
      - '${PORT:-8000}:8000'
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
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

networks:
  default:
    # Without it, all IPv6 visitors arrive from the gateway's address, and share its rate limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: fd65:7672:1::/64

volumes:
  data:
  backups:
