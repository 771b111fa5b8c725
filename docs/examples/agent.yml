# Gives an agent a new branch at the tip of the default branch, however long the run waited, and pushes its commits.
name: Agent
on:
  workflow_dispatch:
    inputs:
      task:
        description: What the agent is to do
        required: true

permissions:
  contents: write

jobs:
  agent:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: tree
        uses: your-org/freshtree@main
        with:
          mode: create
          branch: agent/${{ github.run_id }}
          setup: ./setup.sh
      - run: ./run-agent.sh "$TASK"
        working-directory: ${{ steps.tree.outputs.path }}
        env:
          TASK: ${{ inputs.task }}
      - run: git push origin HEAD
        working-directory: ${{ steps.tree.outputs.path }}
