formatVersion: 1
name: zoo
repository: github.com/acme/pulumi-zoo
upstream:
  source: github.com/keeper/terraform-provider-zoo
  version: v1.2.3
bridgeVersion: v3.137.0
deleteBeforeReplace: true
replaceHalfCreated: true
enums: true
layout: internal
example:
  deploy: false
languages: [nodejs, python, go, dotnet, java]
