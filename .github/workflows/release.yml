name: Release

on:
  push:
    tags: ["v[0-9]*", "[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      - name: Package, refusing a tag that is not the version
        run: npm run package -- --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - run: npm test
      - name: Publish
        run: >-
          gh release create "$GITHUB_REF_NAME" release/fratura-e-lua.zip release/system.json
          --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
