name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/release
      - name: Build the image
        run: |
          docker build --file bot/deploy/Dockerfile --build-arg "SOVEREIGN_COMMIT=$GITHUB_SHA" --tag sovereign-chess .
          docker save sovereign-chess | gzip > target/dist/sovereign-chess-image.tar.gz
      - run: gh release create "$GITHUB_REF_NAME" target/dist/*.tar.gz* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
