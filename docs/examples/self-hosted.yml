# Keeps one clone and one worktree between runs, with their build caches, and fast-forwards the worktree each night.
# There is no actions/checkout, which would delete the worktree. Make the clone once, outside the workspace.
name: Nightly
on:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

concurrency: nightly

jobs:
  nightly:
    runs-on: self-hosted
    steps:
      # A self-hosted runner may have no Node on its PATH.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: tree
        uses: your-org/freshtree@main
        with:
          mode: create
          path: /srv/clones/app
          branch: nightly
          update: true
      - run: ./nightly.sh
        working-directory: ${{ steps.tree.outputs.path }}
