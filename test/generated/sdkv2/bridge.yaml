formatVersion: 1
name: barn
repository: github.com/acme/pulumi-barn
upstream:
  source: github.com/keeper/terraform-provider-barn
  version: v1.2.3
bridgeVersion: v3.137.0
deleteBeforeReplace: true
replaceHalfCreated: true
enums: true
layout: internal
example:
  deploy: false
tool: 0.1.0#sha512-AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
languages: [nodejs, python]
