module github.com/guessed/terraform-provider-shop

go 1.25

require (
	github.com/hashicorp/terraform-plugin-framework v1.19.0
	github.com/hashicorp/terraform-plugin-framework-validators v0.19.0
	github.com/hashicorp/terraform-plugin-go v0.31.0
	github.com/hashicorp/terraform-plugin-mux v0.23.0
	github.com/hashicorp/terraform-plugin-sdk/v2 v2.40.1
)
