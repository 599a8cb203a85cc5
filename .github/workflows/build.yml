name: Build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux executable needs a C library at least as new as its builder's.
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock

      - name: Test, check, build and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: python build/run.py test
      - name: Build
        if: runner.os != 'Linux'
        run: python build/run.py exec python build/bundle.py
      - name: Smoke-test
        if: runner.os != 'Linux'
        run: python build/run.py exec python build/smoke.py

      # An uploaded folder would lose its links and its permission to run.
      - name: Pack
        if: runner.os != 'Windows'
        run: |
          tar -czf kiraathane.tar.gz -C dist .
          rm -r dist/*
          mv kiraathane.tar.gz dist/
      - uses: actions/upload-artifact@v7
        with:
          name: kiraathane-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
