# Put your settings in a file named .env beside this one, and run: docker compose up -d

name: sovereign-chess

# Docker would otherwise keep every line for ever.
x-logging: &bounded-logs
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

services:
  bot:
    image: sovereign-chess
    # An image that was loaded from a release is used as it is. Otherwise it is built.
    pull_policy: never
    build:
      context: ../..
      dockerfile: bot/deploy/Dockerfile
    env_file: .env
    # These are fixed, whatever .env says, so that the games stay in the volume and the proxy finds the board.
    environment:
      DATABASE_PATH: /data/sovereign-chess.db
      WEB_LISTEN: 0.0.0.0:8787
    # For a proxy or a tunnel of your own, on this machine.
    ports: ["127.0.0.1:8787:8787"]
    volumes: ["data:/data"]
    restart: unless-stopped
    logging: *bounded-logs
    cap_drop: [ALL]

  # HTTPS for the board. COMPOSE_PROFILES=board in .env turns it on.
  caddy:
    image: caddy:2
    profiles: [board]
    environment:
      BOARD_DOMAIN: ${BOARD_DOMAIN:-}
      BOARD_UPSTREAM: bot:8787
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped
    logging: *bounded-logs
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

volumes:
  data:
  certificates:
