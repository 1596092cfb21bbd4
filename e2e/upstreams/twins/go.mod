module example.com/acme/terraform-provider-twins

go 1.25

require github.com/hashicorp/terraform-plugin-sdk/v2 v2.33.0
