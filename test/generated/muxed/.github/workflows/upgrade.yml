name: Upgrade

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: upgrade

jobs:
  notice:
    name: Upgrade
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: echo "::notice::The steps that need create-pulumi-tf-provider are skipped. Set tool in bridge.yaml, and regenerate."
