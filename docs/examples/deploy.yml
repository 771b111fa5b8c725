# Stops a run that waited in the queue, or was run again, from deploying an old commit over a newer one.
name: Deploy
on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: deploy

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: fresh
        uses: your-org/freshtree@main
        with:
          base: main
          # A stale run skips the deploy and stays green. With "stale,unknown" it would fail.
          fail-on: unknown
      - if: steps.fresh.outputs.verdict == 'fresh'
        run: ./deploy.sh
