package main

import (
	"bytes"
	"errors"
	"html"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"

	dotnet "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

const (
	iconPath   = "docs/logo.png"
	configPath = "Config/Config.cs"
)

// configType matches the full name of a setting's type. Without "global::" it does not compile when the root
// namespace occurs again below itself, as in Acme.Acme.
var configType = regexp.MustCompile(`(\w+\.)+Config\.Types\.`)

func generateDotnet(tool string, pkg *schema.Package) (sdkFiles, error) {
	// The generator downloads the package's icon. Answer that request from the repository.
	http.DefaultClient.Transport = iconSource{}
	// It also puts these into the project file as they are.
	pkg.Description, pkg.Publisher = projectText(pkg.Description), projectText(pkg.Publisher)
	files, err := dotnet.GeneratePackage(tool, pkg, nil, nil)
	if config, ok := files[configPath]; ok {
		files[configPath] = configType.ReplaceAll(config, []byte("global::$0"))
	}
	return files, err
}

// projectText escapes text for XML, and keeps MSBuild from expanding anything in it.
func projectText(text string) string {
	return html.EscapeString(strings.NewReplacer("%", "%25", "$", "%24", "@", "%40").Replace(text))
}

type iconSource struct{}

func (iconSource) RoundTrip(*http.Request) (*http.Response, error) {
	icon, err := os.ReadFile(iconPath)
	if errors.Is(err, fs.ErrNotExist) {
		icon, err = plainIcon()
	}
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(icon))}, nil
}

// plainIcon is a square in one colour. It is not compressed, so that every version of Go gives the same bytes.
func plainIcon() ([]byte, error) {
	square := image.NewPaletted(image.Rect(0, 0, 64, 64), color.Palette{color.RGBA{R: 0x4d, G: 0x5b, B: 0xd9, A: 0xff}})
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&encoded, square)
	return encoded.Bytes(), err
}
