# This file passes actionlint, but it has never run: the tests have only been run on Linux.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --editable ".[dev]"
      - name: Get the emulator's firmware and MicroPython's unix port
        if: runner.os != 'Windows' # their tests need fork and pseudo-terminals, and skip there
        run: |
          python -m tests.support.get_firmware
          python -m tests.support.unix_port
      - run: stackwell play --headless --ticks 60 --screenshot title.png
      - run: stackwell build --out game
      - run: python -m pytest -n auto --dist worksteal -m "not long"

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make lint
