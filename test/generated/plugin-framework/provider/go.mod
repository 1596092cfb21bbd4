module github.com/acme/infra/providers/pond/provider
require github.com/pulumi/pulumi-terraform-bridge/v3 v3.137.0
require github.com/keeper/terraform-provider-pond v1.2.3
require github.com/keeper/terraform-provider-pond/shim v0.0.0
replace github.com/keeper/terraform-provider-pond/shim => ./shim
