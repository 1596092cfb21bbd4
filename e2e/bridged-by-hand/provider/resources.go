// Package byhand is a bridged provider as a person might write it, with tokens that follow no convention.
package byhand

import (
	"example.com/former-owner/terraform-provider-notes/notes"
	"github.com/acme/pulumi-xyz/provider/v3/pkg/version"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
)

func Provider() tfbridge.ProviderInfo {
	renamed := func() map[string]*tfbridge.SchemaInfo {
		return map[string]*tfbridge.SchemaInfo{"note": {Name: "body"}}
	}
	return tfbridge.ProviderInfo{
		P:          shimv2.NewProvider(notes.Provider(version.Version)),
		Name:       "notes",
		Version:    version.Version,
		JavaScript: &tfbridge.JavaScriptInfo{PackageName: "odd-notes"},
		Resources: map[string]*tfbridge.ResourceInfo{
			"notes_note":    {Tok: "xyz:desk/stickyNote:StickyNote", Fields: renamed()},
			"notes_scratch": {Tok: "xyz:index/scratch:Scratch", Fields: renamed()},
		},
	}
}
