package provider

import (
	"context"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
)

type letterCase int

const (
	anyCase letterCase = iota
	lowerCase
	upperCase
)

// nameStyle describes the names that the upstream takes for a resource.
type nameStyle struct {
	separator    string
	maxLength    int
	randomLength int
	letters      letterCase
}

var betweenWords = regexp.MustCompile(`[^A-Za-z0-9]+`)

// madeUpName is like tfbridge.AutoName, but fits the whole name to the style, and not only what it adds.
func madeUpName(style nameStyle) *tfbridge.DefaultInfo {
	compute := func(ctx context.Context, request tfbridge.ComputeDefaultOptions) (any, error) {
		return tfbridge.ComputeAutoNameDefault(ctx, tfbridge.AutoNameOptions{
			Separator: style.separator,
			Maxlen:    style.maxLength,
			Randlen:   style.randomLength,
			Transform: func(name string) string {
				name = betweenWords.ReplaceAllString(name, " ")
				// What pulumi:autonaming proposes has its random part already, which must not be cut off.
				if request.Autonaming == nil {
					name = style.shorten(name)
				}
				return strings.Join(strings.Fields(name), style.separator)
			},
			PostTransform: func(_ *tfbridge.PulumiResource, name string) (string, error) {
				return style.letters.apply(name), nil
			},
		}, request)
	}
	return &tfbridge.DefaultInfo{AutoNamed: true, ComputeDefault: compute}
}

// shorten cuts words, which spaces divide, until they leave room for the random part.
func (style nameStyle) shorten(words string) string {
	room := style.maxLength - len(style.separator) - style.randomLength
	for words != "" && len(strings.Join(strings.Fields(words), style.separator)) > room {
		words = words[:len(words)-1]
	}
	return words
}

func (letters letterCase) apply(name string) string {
	switch letters {
	case lowerCase:
		return strings.ToLower(name)
	case upperCase:
		return strings.ToUpper(name)
	default:
		return name
	}
}
