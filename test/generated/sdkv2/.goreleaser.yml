# Releases the plugin. Run it with `make snapshot` or `make publish_plugin`.
version: 2
project_name: pulumi-resource-barn
dist: dist/plugin

builds:
  - dir: provider
    main: ./cmd/pulumi-resource-barn
    binary: pulumi-resource-barn
    # `make snapshot` rewrites these two lines.
    goos: [darwin, linux, windows]
    goarch: [amd64, arm64]
    # Unlike make's own builds, a release is optimised.
    env:
      - CGO_ENABLED=0
      - GOFLAGS={{ envOrDefault "RELEASE_GOFLAGS" "-trimpath -buildvcs=false -gcflags=all=-dwarf=false" }}
      - GOWORK=off
    ldflags:
      - -s -w -X github.com/acme/pulumi-barn/provider/pkg/version.Version={{ .Version }}
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  # Pulumi asks for this name and this format, on Windows too.
  - name_template: "{{ .ProjectName }}-v{{ .Version }}-{{ .Os }}-{{ .Arch }}"
    formats: [tar.gz]

snapshot:
  version_template: '{{ envOrDefault "SNAPSHOT_VERSION" "0.0.0-alpha.0+dev" }}'

changelog:
  use: git

release:
  github:
    owner: "acme"
    name: "pulumi-barn"
  prerelease: auto
  make_latest: '{{ envOrDefault "IS_LATEST" "true" }}'
  # So that a release which failed halfway can be run again.
  use_existing_draft: true
  replace_existing_artifacts: true
