name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The checks install their programs from Debian.
    container:
      image: node:26-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - name: Build the image, and wait until it is healthy
        run: docker compose up --build --detach --wait
      - name: Take a backup in the read-only container, and check the set-up
        run: |
          docker compose exec -T game empire-vs-rebellion backup /data/copy.sqlite
          docker compose exec -T game empire-vs-rebellion doctor
      - if: failure()
        run: docker compose logs
