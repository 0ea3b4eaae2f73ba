# Attaches what `make release` builds to the release of a tag such as v0.2.0. Only the last job may write.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    env:
      LANG: C.UTF-8
    steps:
      - name: Install git and make
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make release
        env:
          TAG: ${{ github.ref_name }}
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          sha256sum --check SHA256SUMS
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" --clobber ./*
