# This has been linted with actionlint, but it has never been run.
name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    strategy:
      fail-fast: false
      # The runners are named in full, because they decide which systems the apps run on.
      matrix:
        include:
          - {runner: ubuntu-24.04, download: Pig-Linux.tar.gz}
          - {runner: windows-2025, download: Pig-Windows.zip}
          - {runner: macos-15, download: Pig-Mac.zip}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      DOWNLOAD: ${{ matrix.download }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c "import pig_game; print(pig_game.__version__, end='')")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pig_game/__init__.py says $version."
            exit 1
          fi

      # On each system, tests.app starts the app and plays a game between computer pigs.
      - name: Test, build, play and pack for Linux
        if: runner.os == 'Linux'
        run: |
          .ci/run
          tar -czf "$DOWNLOAD" -C dist Pig LICENCES.txt
      - name: Test, build, play and pack for Windows
        if: runner.os == 'Windows'
        run: |
          python start.py test
          python .ci/build_app.py
          .venv/Scripts/python -m tests.app dist/Pig.exe
          python -m zipfile --create "$DOWNLOAD" dist/Pig.exe dist/LICENCES.txt
      - name: Test, build, play and pack for macOS
        if: runner.os == 'macOS'
        # Unlike zip, ditto keeps the links that the app's signature depends on.
        run: |
          python start.py test
          python .ci/build_app.py
          .venv/bin/python -m tests.app dist/Pig.app/Contents/MacOS/Pig
          mkdir Pig
          mv dist/Pig.app dist/LICENCES.txt Pig
          ditto -c -k --sequesterRsrc --keepParent Pig "$DOWNLOAD"

      - uses: actions/upload-artifact@v7
        with:
          name: Pig-${{ runner.os }}
          path: ${{ matrix.download }}
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    # Only this job may write, and it runs none of the game's code or its dependencies.
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout: docs
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Publish the three apps
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag \
            --title "Pig! ${GITHUB_REF_NAME#v}" --notes-file docs/download.md
