# Builds the site, and publishes it to GitHub Pages. Choose "GitHub Actions" as the source in Settings > Pages first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12
    permissions:
      contents: read
      pages: read
    steps:
      - name: Install what fetches the rest
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - name: Offer the one file beside the site
        run: cp build/sobremesa.html build/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
