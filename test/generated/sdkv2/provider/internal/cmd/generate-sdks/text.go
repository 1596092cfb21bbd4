package main

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
)

// The generators escape most of the upstream's text, but not all. These two functions cover the rest.

var (
	deprecationField = regexp.MustCompile(`"deprecationMessage":\s*("(?:[^"\\]|\\.)*")`)
	// A backslash becomes a character that looks like one.
	commentEnds = strings.NewReplacer("*/", "* /", `"""`, "'''", `\`, "\u29f5")
	javadocLine = regexp.MustCompile(`(?m)^\s*\*.*\\u.*$`)
)

// tameDeprecations rewrites deprecation messages that would end the comment or string which they are pasted into.
func tameDeprecations(schemaJSON []byte) []byte {
	return deprecationField.ReplaceAllFunc(schemaJSON, func(field []byte) []byte {
		var message string
		if json.Unmarshal(deprecationField.FindSubmatch(field)[1], &message) != nil {
			return field
		}
		if message = commentEnds.Replace(message); strings.HasSuffix(message, `"`) {
			message += " "
		}
		encoded, _ := json.Marshal(message)
		return append([]byte(`"deprecationMessage":`), encoded...)
	})
}

// tameJavadoc hides the backslash of text such as domain\user, which javac takes for a Unicode escape even in a comment.
func tameJavadoc(source []byte) []byte {
	if !bytes.Contains(source, []byte(`\u`)) {
		return source
	}
	return javadocLine.ReplaceAllFunc(source, func(line []byte) []byte {
		return bytes.ReplaceAll(line, []byte(`\u`), []byte("&#92;u"))
	})
}
