formatVersion: 1
name: pond
repository: github.com/acme/infra
subdirectory: providers/pond
upstream:
  source: github.com/keeper/terraform-provider-pond
  version: v1.2.3
bridgeVersion: v3.137.0
deleteBeforeReplace: true
replaceHalfCreated: true
enums: true
layout: internal
example:
  deploy: false
tool: git+https://github.com/acme/tool.git#aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
languages: [go, java]
