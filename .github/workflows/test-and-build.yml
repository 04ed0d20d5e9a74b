# Checked with actionlint, but never yet run.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python start.py test
      - if: runner.os != 'Linux'
        run: python .ci/build_app.py
      # An upload loses links and the permission to run, and a tar file keeps them.
      - if: runner.os != 'Windows'
        run: tar -czf Pig.tar.gz -C dist --exclude Pig-parts .
      - uses: actions/upload-artifact@v4
        with:
          name: Pig-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist' || 'Pig.tar.gz' }}
