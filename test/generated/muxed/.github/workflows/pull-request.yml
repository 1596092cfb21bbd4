name: Pull request

on:
  pull_request:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  regenerate:
    name: Generated files are current
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - run: echo "::notice::The steps that need create-pulumi-tf-provider are skipped. Set tool in bridge.yaml, and regenerate."

  test:
    name: Build, lint and test
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: golangci/golangci-lint-action@ba0d7d2ec06a0ea1cb5fa41b2e4a3ab91d21278a # v9.3.0
        with:
          version: latest # It has to be built with a Go as new as the module's.
          install-only: true
      - uses: pulumi/actions@8e5e406f4007fca908480587cb9893c07090f58d # v7
      - run: make test_provider
      - run: make -j4 build check_examples
      - run: make lint
      - run: make check_committed
      - name: Preview the examples
        run: make test
        env:
          # Without it, as in a pull request from a fork, a test that needs credentials is skipped.
          EXAMPLES_CONFIG: ${{ secrets.EXAMPLES_CONFIG }}
