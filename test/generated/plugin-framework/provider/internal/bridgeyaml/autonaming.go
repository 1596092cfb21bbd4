package bridgeyaml

import (
	"context"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
)

type LetterCase int

const (
	AnyCase LetterCase = iota
	LowerCase
	UpperCase
)

// NameStyle describes the names that the upstream takes for a resource.
type NameStyle struct {
	Separator    string
	MaxLength    int
	RandomLength int
	Letters      LetterCase
}

var betweenWords = regexp.MustCompile(`[^A-Za-z0-9]+`)

// MadeUpName is like tfbridge.AutoName, but fits the whole name to the style, and not only what it adds.
func MadeUpName(style NameStyle) *tfbridge.DefaultInfo {
	compute := func(ctx context.Context, request tfbridge.ComputeDefaultOptions) (any, error) {
		return tfbridge.ComputeAutoNameDefault(ctx, tfbridge.AutoNameOptions{
			Separator: style.Separator,
			Maxlen:    style.MaxLength,
			Randlen:   style.RandomLength,
			Transform: func(name string) string {
				name = betweenWords.ReplaceAllString(name, " ")
				// What pulumi:autonaming proposes has its random part already, which must not be cut off.
				if request.Autonaming == nil {
					name = style.shorten(name)
				}
				return strings.Join(strings.Fields(name), style.Separator)
			},
			PostTransform: func(_ *tfbridge.PulumiResource, name string) (string, error) {
				return style.Letters.apply(name), nil
			},
		}, request)
	}
	return &tfbridge.DefaultInfo{AutoNamed: true, ComputeDefault: compute}
}

// shorten cuts words, which spaces divide, until they leave room for the random part.
func (style NameStyle) shorten(words string) string {
	room := style.MaxLength - len(style.Separator) - style.RandomLength
	for words != "" && len(strings.Join(strings.Fields(words), style.Separator)) > room {
		words = words[:len(words)-1]
	}
	return words
}

func (letters LetterCase) apply(name string) string {
	switch letters {
	case LowerCase:
		return strings.ToLower(name)
	case UpperCase:
		return strings.ToUpper(name)
	default:
		return name
	}
}
