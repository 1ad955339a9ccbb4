# Publishes the site on GitHub Pages. In a fork: see docs/manual/publishing.md.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.event_name == 'workflow_dispatch' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install -c constraints.txt .
      - name: Build, with a club's own folder if the fork has one
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          own=()
          if [ -d club ]; then own=(--content club); fi
          rulebook build -o site --site-url "$SITE_URL" "${own[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
