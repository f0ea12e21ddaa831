# Builds the programs, the wheels and the Debian package, and publishes the site
# on GitHub Pages. docs/releasing.md says how to set it up.
#
# This workflow has never run. Only actionlint has checked it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # rustup uses this version in every job.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target wasm32-unknown-unknown --no-self-update
      - run: cargo xtask web
      - run: cargo xtask licences > target/web/licences.txt
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: target/web
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  program:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program does not start with an older C library than its builder's,
          # so this one is built in Debian 12.
          - system: linux-x86_64
            runner: ubuntu-24.04
            container: rust:1.95-bookworm
          - system: windows-x86_64
            runner: windows-2025
            extension: .exe
          - system: macos-aarch64
            runner: macos-15
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      NAME: laberinto-${{ matrix.system }}
      PROGRAM: target/release/laberinto${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --no-self-update
      - run: cargo build --release --locked
      - name: Check that a replay plays as it was recorded
        run: |
          "$PROGRAM" replay crates/laberinto/tests/fixtures/pacman.replay --verify
      # The program's server looks for the site in `web`, beside the program.
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: target/${{ env.NAME }}/web
      # An artefact keeps no permissions, but a tar file does.
      - name: Pack the program with its site and licences
        run: |
          cp "$PROGRAM" "target/$NAME/web/licences.txt" "target/$NAME"
          tar -czf "$NAME.tar.gz" -C target "$NAME"
      - name: Build the Debian package
        if: runner.os == 'Linux'
        run: |
          # The checkout belongs to a user from outside the container.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          # The package has a file of licences of its own.
          rm "target/$NAME/web/licences.txt"
          cargo xtask deb --program "$PROGRAM" --site "target/$NAME/web"
          mv target/deb/*.deb .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: |
            *.tar.gz
            *.deb
          if-no-files-found: error

  # One wheel serves every Python from 3.11, since it uses the stable ABI.
  wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path python/Cargo.toml --out dist
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: "2_28"
      - name: Check that the wheel installs and plays
        run: |
          python -m pip install dist/*.whl
          python -c "import gymnasium; gymnasium.make('laberinto:Laberinto/PacMan-v0').reset()"
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ runner.os }}
          path: dist/*.whl
          if-no-files-found: error

  # The site changes only if everything else was built too.
  pages:
    needs: [site, program, wheel]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
