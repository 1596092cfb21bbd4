name: Upgrade

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: upgrade

env:
  # GITHUB_TOKEN may not push a change to a workflow, and its pull requests start none.
  HAS_UPGRADE_TOKEN: ${{ secrets.UPGRADE_TOKEN != '' }}

jobs:
  # This job runs the upstream's new code, so it can write nothing. It hands a patch to the next.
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
          go-version-file: provider/go.mod
          cache: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Upgrade
        env:
          # A newer upstream may need a newer Go.
          GOTOOLCHAIN: auto
        run: |
          # A newer tool may change the workflows, so it is used only when that can be pushed.
          version="$(jq -er .toolVersion .bridge/state.json)"
          if [ "$HAS_UPGRADE_TOKEN" = true ]; then version=latest; fi
          mkdir "$RUNNER_TEMP/upgrade"
          if [ "$PART" = bridge ]; then
            set -- --bridge-version latest
          else
            npx --yes "create-pulumi-tf-provider@$version" regenerate --non-interactive --skip-compile
          fi
          npx --yes "create-pulumi-tf-provider@$version" upgrade "$@" --non-interactive --skip-compile --json \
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
    if: ${{ !cancelled() && contains(needs.upgrade.outputs.*, 'changed') }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        part: [upstream, bridge]
    permissions:
      contents: write # to push the branch
      pull-requests: write
      actions: write # to start the checks
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          token: ${{ secrets.UPGRADE_TOKEN || github.token }}
      - if: needs.upgrade.outputs[matrix.part] == 'changed'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ matrix.part }}
          path: ${{ runner.temp }}/upgrade
      - name: Open a pull request
        if: needs.upgrade.outputs[matrix.part] == 'changed'
        env:
          PART: ${{ matrix.part }}
          GH_TOKEN: ${{ secrets.UPGRADE_TOKEN || github.token }}
        run: |
          files="$RUNNER_TEMP/upgrade"
          git apply --index --whitespace=nowarn "$files/changes.patch"
          if [ "$HAS_UPGRADE_TOKEN" != true ] && ! git diff --cached --quiet -- .github/workflows; then
            echo "::error::The workflows have changed. Run regenerate yourself, or set the secret UPGRADE_TOKEN."
            exit 1
          fi

          plain() { tr -cd 'A-Za-z0-9._+-' | cut -c 1-60; }
          upstream="$(jq -r '.to.version // "current"' "$files/result.json" | plain)"
          bridge="$(jq -r .to.bridgeVersion "$files/result.json" | plain)"
          tool="$(jq -r .toolVersion .bridge/state.json | plain)"
          title="Regenerate with create-pulumi-tf-provider $tool"
          if [ "$(jq .changed "$files/result.json")" = true ]; then title="Upgrade the upstream to $upstream"; fi
          if [ "$PART" = bridge ]; then title="Upgrade the bridge to $bridge"; fi

          # One branch for each set of versions, so that commits which people add to it are never overwritten.
          branch="upgrade/$PART-$upstream-$bridge-$tool"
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
          if [ "$HAS_UPGRADE_TOKEN" != true ]; then gh workflow run pull-request.yml --ref "$branch"; fi
