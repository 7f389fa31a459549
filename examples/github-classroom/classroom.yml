# GitHub Classroom reads a score only from a workflow and a job of just these names.
name: Autograding Tests
on: [push, repository_dispatch]
permissions:
  actions: read
  checks: write
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: npm install --global ./.github/hindsight-games-*.tgz
      - id: hammurabi
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: Hammurabi
          command: hindsight check hammurabi .
          timeout: 10
          max-score: 1
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          HAMMURABI_RESULTS: ${{ steps.hammurabi.outputs.result }}
        with:
          runners: hammurabi
