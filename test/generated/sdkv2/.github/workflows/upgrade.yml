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
  # This job runs the upstream's new code, so it can write nothing and has no secret. It hands a patch to the next.
  upgrade:
    name: Upgrade the ${{ matrix.part }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Each part gets a pull request of its own, so that a fault in one does not hold up the other.
    strategy:
      fail-fast: false
      matrix:
        part: [upstream, bridge]
    env:
      PART: ${{ matrix.part }}
    outputs:
      upstream: ${{ steps.patch.outputs.upstream }}
      bridge: ${{ steps.patch.outputs.bridge }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: stable
          cache: false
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
      - name: Upgrade
        env:
          # A newer upstream may need a newer Go.
          GOTOOLCHAIN: auto
        run: |
          mkdir "$RUNNER_TEMP/upgrade"
          if [ "$PART" = bridge ]; then set -- --bridge-version latest; fi
          create-pulumi-tf-provider upgrade "$@" --non-interactive --skip-compile --json \
            --report "$RUNNER_TEMP/upgrade/report.md" >"$RUNNER_TEMP/upgrade/result.json"
      - name: Make a patch
        id: patch
        run: |
          isSameBridge="$(jq '.from.bridgeVersion == .to.bridgeVersion' "$RUNNER_TEMP/upgrade/result.json")"
          if [ "$PART" = bridge ] && [ "$isSameBridge" = true ]; then exit 0; fi
          git add --all
          git diff --cached --binary >"$RUNNER_TEMP/upgrade/changes.patch"
          if [ -s "$RUNNER_TEMP/upgrade/changes.patch" ]; then echo "$PART=changed" >>"$GITHUB_OUTPUT"; fi
      - if: steps.patch.outputs[matrix.part] == 'changed'
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ matrix.part }}
          path: ${{ runner.temp }}/upgrade

  propose:
    name: Open a pull request for the ${{ matrix.part }}
    needs: upgrade
    if: ${{ !cancelled() && (needs.upgrade.outputs.upstream || needs.upgrade.outputs.bridge) }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        part: [upstream, bridge]
    permissions:
      contents: write # to push the branch
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true # to push the branch
      - if: needs.upgrade.outputs[matrix.part] == 'changed'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ matrix.part }}
          path: ${{ runner.temp }}/upgrade
      - name: Open a pull request
        if: needs.upgrade.outputs[matrix.part] == 'changed'
        env:
          PART: ${{ matrix.part }}
          # The checks of a pull request from this token wait for a person's approval, and so do their secrets.
          GH_TOKEN: ${{ github.token }}
        run: |
          files="$RUNNER_TEMP/upgrade"
          git apply --index --whitespace=nowarn "$files/changes.patch"
          # The patch may be the upstream's work. It gets the files that an upgrade writes, but no link, and none of the build's.
          allowed=(bridge.yaml .bridge provider sdk examples docs README.md CONTRIBUTING.md)
          if ! git diff --cached --quiet -- :/ "${allowed[@]/#/:!}" ||
            git diff --cached --raw | cut -d ' ' -f 2 | grep -Evx '100644|000000' >/dev/null; then
            git diff --cached --summary --stat
            echo "::error::This upgrade changes the workflows, the build or other files. Run it yourself, and review it."
            exit 1
          fi
          
          plain() { tr -cd 'A-Za-z0-9._+-' | cut -c 1-60; }
          upstream="$(jq -r '.to.version // "current"' "$files/result.json" | plain)"
          bridge="$(jq -r .to.bridgeVersion "$files/result.json" | plain)"
          title="Upgrade the upstream to $upstream"
          if [ "$PART" = bridge ]; then title="Upgrade the bridge to $bridge"; fi
          
          # One branch for each set of versions, so that commits which people add to it are never overwritten.
          branch="upgrade/$PART-$upstream-$bridge"
          if [ "$(gh pr list --head "$branch" --state all --json number --jq length)" != 0 ]; then
            echo "::notice::There is a pull request from $branch already."
            exit 0
          fi
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "$title"
          git push --force origin "HEAD:refs/heads/$branch"

          # GitHub takes a description of at most 65,536 characters.
          head -c 60000 "$files/report.md" >"$files/body.md"
          gh pr create --base "$GITHUB_REF_NAME" --head "$branch" --title "$title" --body-file "$files/body.md"
