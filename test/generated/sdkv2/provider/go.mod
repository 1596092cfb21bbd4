module github.com/acme/pulumi-barn/provider
require github.com/pulumi/pulumi-terraform-bridge/v3 v3.137.0
require github.com/keeper/terraform-provider-barn v1.2.3
