# Tests every push and pull request, and publishes the default branch to GitHub Pages.
# In the repository's settings, the source for Pages must be "GitHub Actions".
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A deployment is left to finish.
  cancel-in-progress: ${{ github.ref_name != github.event.repository.default_branch }}

env:
  PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}

jobs:
  test:
    # Its image has Chrome, chromedriver, Firefox, xvfb, Python and rustup.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
        with:
          # `cargo install --git` cannot clone from a shallow checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The oldest that the project supports. The actions bring their own.
          node-version: 20
          cache: npm
      - name: Install the oldest Rust that the project supports
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default "$version"
      - name: Install micromamba, for actionlint and wasm-pack
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /home/runner/.local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/custodian
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.js', 'scripts/wasm-bindgen/Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-

      - name: Test and lint
        run: .ci/run install
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results

      - name: Find the address of the site
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Build the site from the module that was tested
        run: npm run build -- --web
        env:
          CUSTODIAN_SHARE_BASE: ${{ vars.CUSTODIAN_SHARE_BASE || (steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url)) }}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    if: needs.test.outputs.publish == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
