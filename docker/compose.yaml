# Asterism behind Caddy, which fetches and renews the certificate. In this folder:
#   echo DOMAIN=tarot.example.org > .env
#   docker volume create asterism_data
#   docker compose up --detach --build
name: asterism

services:
  asterism:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      ASTERISM_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in docker/.env}/
      # Its port is not published, so only Caddy comes from these ranges.
      ASTERISM_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [asterism]
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: asterism:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./proxies/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  # External, so that `docker compose down --volumes` leaves the campaigns alone.
  data:
    name: asterism_data
    external: true
  certificates:
