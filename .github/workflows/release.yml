# Builds and tests beamsmith on three systems, and attaches the binaries to a version's release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check licenses
          rust-version: 1.95.0

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, binary: beamsmith }
          - { os: macos-15, name: macos-arm64, binary: beamsmith }
          - { os: windows-2025, name: windows-x86_64, binary: beamsmith.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: cargo test --workspace --locked
      - run: cargo build --release --locked
      - name: Pack
        run: |
          mkdir beamsmith
          cp -r target/release/${{ matrix.binary }} README.md CHANGELOG.md LICENSE-* docs examples beamsmith
          python scripts/licence-notices > beamsmith/THIRD-PARTY-NOTICES.txt
          tar czf beamsmith-${{ matrix.name }}.tar.gz beamsmith
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: beamsmith-${{ matrix.name }}.tar.gz

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [build, licences]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft beamsmith-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
