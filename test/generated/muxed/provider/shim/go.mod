module github.com/keeper/terraform-provider-zoo/shim

go 1.22

require github.com/keeper/terraform-provider-zoo v1.2.3
