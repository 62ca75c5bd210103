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
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # The README's two commands, as a learner types them.
  laptops:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Ubuntu 22.04, runner: ubuntu-22.04, setup: --conda }
          - { name: Ubuntu 24.04, runner: ubuntu-24.04 }
          - { name: Ubuntu on arm64, runner: ubuntu-24.04-arm }
          - { name: Fedora, runner: ubuntu-latest, image: "fedora:latest" }
          - { name: macOS, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    timeout-minutes: 45
    env:
      CI: ""
      SETUP: ${{ matrix.setup }}
    steps:
      - if: matrix.image
        run: dnf install -y git make gawk diffutils
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/setup.sh "$SETUP"
      - run: make start
      - run: make test

  # The katas need nothing of the coach.
  visual-studio:
    strategy:
      fail-fast: false
      matrix:
        kata: [bowling, tennis]
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: cmake -S ${{ matrix.kata }} -B build
      - run: cmake --build build --config Debug
      - run: ctest --test-dir build --build-config Debug --output-on-failure --no-tests=error
