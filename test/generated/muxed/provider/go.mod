module github.com/acme/pulumi-zoo/provider
require github.com/pulumi/pulumi-terraform-bridge/v3 v3.137.0
require github.com/keeper/terraform-provider-zoo v1.2.3
require github.com/keeper/terraform-provider-zoo/shim v0.0.0
replace github.com/keeper/terraform-provider-zoo/shim => ./shim
