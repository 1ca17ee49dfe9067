name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, whose packages have the browsers that the tests use.
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      # One test installs the package from the checkout's git URL, and the container's user does not own it.
      - run: git config --global --add safe.directory '*'
      # The software GPU and Deno come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
