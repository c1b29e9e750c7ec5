# Publishes the site to GitHub Pages, and again each day with fresh past answers.
# In a public repository, GitHub stops the schedule after 60 days without activity.
# docs/releasing.md says how to start it again, and lists the settings needed.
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          package-manager-cache: false
      # On a day when the page cannot be read, the site keeps the last good list.
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/wordie
          key: past-answers-${{ github.run_id }}
          restore-keys: past-answers-
      - id: pages
        uses: actions/configure-pages@v6
      - run: npx --yes pnpm@10 build --filter=@wordie/web
        env:
          WORDIE_HOME: ${{ runner.temp }}/wordie
          WORDIE_BASE_PATH: ${{ steps.pages.outputs.base_path }}
          WORDIE_ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/out
      - id: deploy
        uses: actions/deploy-pages@v5
