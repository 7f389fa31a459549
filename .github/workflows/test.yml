name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19", "lts/*"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # For the tests of bots and of `check`.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - if: runner.os == 'Linux'
        # Ubuntu allows the namespaces that bubblewrap needs only to programs with an AppArmor profile.
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          echo NO_SKIPS=1 >> "$GITHUB_ENV"
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:slow
