# Fails a pull request whose branch is more than 20 commits behind its base.
name: Fresh branch
on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  fresh:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: your-org/freshtree@main
        with:
          compare: pr-head
          max-behind: 20
