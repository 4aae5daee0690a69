name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The oldest Node that Pawl starts on. It fetches Node 24 for itself, as it does for a user.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Let bubblewrap make user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run every check
        run: PAWL_TEST_NODE20="$(command -v node)" bash .ci/run
