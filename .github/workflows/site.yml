# Publishes the site to GitHub Pages, and again each day with fresh past answers.
name: Site

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 13 * * *"
  workflow_dispatch:

concurrency: site

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      # On a day when the page cannot be read, the site keeps the last good list.
      - uses: actions/cache@v4
        with:
          path: ${{ runner.temp }}/wordie
          key: past-answers-${{ github.run_id }}
          restore-keys: past-answers-
      - id: pages
        uses: actions/configure-pages@v5
      - run: pnpm build --filter=@wordie/web
        env:
          WORDIE_HOME: ${{ runner.temp }}/wordie
          WORDIE_BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/web/out
      - id: deploy
        uses: actions/deploy-pages@v4
