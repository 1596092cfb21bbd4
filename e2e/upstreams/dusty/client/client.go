// Package client is a second module, which the provider reaches through go.work alone.
package client

const DefaultRegion = "north"
