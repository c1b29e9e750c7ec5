# Tests each push to main. Then, with changesets waiting, opens a pull request that versions the
# packages, and once that is merged, publishes them. npm trusts this file by its name, so there is
# no token. docs/releasing.md lists the settings needed.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    env:
      WORDIE_OFFLINE: "1"
    steps:
      - uses: actions/checkout@v7
      # pnpm publishes through npm, which must be 11.5.1 or later. Node 24 and later bring one.
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          package-manager-cache: false
      - run: npx --yes pnpm@10 install --frozen-lockfile
      # Version 2 of this action works only with Changesets 3.
      - uses: changesets/action@v1
        with:
          version: npx --yes pnpm@10 changeset version
          publish: .github/publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
