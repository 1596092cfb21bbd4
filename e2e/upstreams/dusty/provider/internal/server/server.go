package server

import (
	"terraform-provider-dusty/internal/server/internal/impl"

	"github.com/hashicorp/terraform-plugin-sdk/plugin"
)

func Run() { plugin.Serve(&plugin.ServeOpts{ProviderFunc: impl.Provider}) }
