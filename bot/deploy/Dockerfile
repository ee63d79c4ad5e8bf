# Build it from the repository's root: docker build -f bot/deploy/Dockerfile -t sovereign-chess .

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
ARG SOVEREIGN_COMMIT
RUN cargo build --release --locked --bin sovereign-chess --config 'profile.release.strip=true'

FROM debian:bookworm-slim
COPY --from=build /source/target/release/sovereign-chess /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/sovereign-chess.db BACKUP_DIR=/data/backups WEB_LISTEN=0.0.0.0:8787
EXPOSE 8787
HEALTHCHECK --interval=15s --start-period=60s CMD ["sovereign-chess", "health"]
# With no shell in between, the bot itself gets the signal to stop.
ENTRYPOINT ["sovereign-chess"]
