package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// overlays are the hand-written files that bridge.yaml lists for each SDK, relative to the root of its package.
var overlays = map[string][]string{}

// readOverlays returns them as a generator takes them, which then exports them from the SDK's index.
func readOverlays(language, below string) (sdkFiles, error) {
	files := sdkFiles{}
	for _, name := range overlays[language] {
		content, err := os.ReadFile(filepath.Join("sdk", language, below, name))
		if err != nil {
			return nil, fmt.Errorf("write the overlay, or take it out of sdks.%s.overlays in bridge.yaml: %w", language, err)
		}
		files[name] = content
	}
	return files, nil
}

// dropOverlays keeps them off the list of what was generated, so that they are never removed.
func dropOverlays(files sdkFiles, language, below string) {
	for _, name := range overlays[language] {
		delete(files, filepath.ToSlash(filepath.Join(below, name)))
	}
}
