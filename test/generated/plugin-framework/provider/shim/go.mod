module github.com/keeper/terraform-provider-pond/shim

go 1.22

require github.com/keeper/terraform-provider-pond v1.2.3
