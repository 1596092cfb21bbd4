name: Release

on:
  push:
    tags:
      - "v[0-9]+.[0-9]+.[0-9]+"
      - "v[0-9]+.[0-9]+.[0-9]+-*"

permissions:
  contents: read

env:
  VERSION: ${{ github.ref_name }}

jobs:
  # Nothing is published until everything has been built.
  package:
    name: Check and package
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - run: make check_release
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install the tool that bridge.yaml pins
        working-directory: ${{ runner.temp }}
        env:
          SOURCE: "create-pulumi-tf-provider@0.1.0"
          HASH: "sha512-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="
        run: |
          mkdir tool && cd tool && npm pack --silent "$SOURCE"
          if [ "sha512-$(openssl dgst -sha512 -binary ./*.tgz | openssl base64 -A)" != "$HASH" ]; then
            echo "::error::$SOURCE does not have the hash that bridge.yaml pins."
            exit 1
          fi
          npm install --prefix . --ignore-scripts --no-audit --no-fund ./*.tgz
          echo "$PWD/node_modules/.bin" >>"$GITHUB_PATH"
      - name: Check that the version is large enough for what has changed
        env:
          # To release it all the same, set this variable to the tag and run the job again.
          ALLOWED: ${{ vars.ALLOW_SMALL_VERSION }}
        run: |
          mkdir -p dist
          create-pulumi-tf-provider compare --release "$VERSION" --report dist/notes.md || [ "$ALLOWED" = "$VERSION" ]
      - uses: ./.github/actions/setup
        with:
          cache: "false"
      - run: make test_provider
      - run: make -j4 package_sdks
      - run: make check_committed
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: packages
          path: dist
          if-no-files-found: ignore

  # The plugin goes first, because an SDK is of no use until it can be downloaded.
  plugin:
    name: Publish the plugin
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 150
    permissions:
      contents: write # to make the release
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: stable
          cache: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: packages
          path: dist
      - uses: goreleaser/goreleaser-action@f06c13b6b1a9625abc9e6e439d9c05a8f2190e94 # v7.2.3
        with:
          version: "~> v2"
          install-only: true
      - run: make publish_plugin
        env:
          GITHUB_TOKEN: ${{ github.token }}

  npm:
    name: Publish to npm
    needs: plugin
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      id-token: write # for trusted publishing
    env:
      READY: ${{ vars.NPM_TRUSTED_PUBLISHING == 'true' || secrets.NPM_TOKEN != '' }}
    steps:
      - if: env.READY != 'true'
        run: echo "::notice::Nothing was published to npm, which is not set up. See CONTRIBUTING.md."
      - if: env.READY == 'true'
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0 # The tags tell a backport.
      - if: env.READY == 'true'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: packages
          path: dist
      - if: env.READY == 'true'
        uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7
        with:
          node-version: 24
          package-manager-cache: false
      - if: env.READY == 'true'
        run: make publish_nodejs
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

  pypi:
    name: Publish to PyPI
    needs: plugin
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      id-token: write # for trusted publishing
    env:
      READY: ${{ vars.PYPI_TRUSTED_PUBLISHING == 'true' || secrets.PYPI_TOKEN != '' }}
    steps:
      - if: env.READY != 'true'
        run: echo "::notice::Nothing was published to PyPI, which is not set up. See CONTRIBUTING.md."
      - if: env.READY == 'true'
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - if: env.READY == 'true'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: packages
          path: dist
      - if: env.READY == 'true'
        run: make publish_python
        env:
          TWINE_PASSWORD: ${{ secrets.PYPI_TOKEN }}
