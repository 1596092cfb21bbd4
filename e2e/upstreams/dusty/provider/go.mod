module terraform-provider-dusty

go 1.25

require github.com/hashicorp/terraform-plugin-sdk v1.7.0
