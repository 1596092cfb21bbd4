package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
)

// guidePath is where tfgen leaves the upstream's guide.
const guidePath = ".make/guide.md"

var (
	printedComment = regexp.MustCompile(`\A(//|#) Printed by make.*\s+`)
	yamlProgram    = regexp.MustCompile(`(?ms)^(resources|variables):.*`)
	// Hugo, which renders the Registry, would run a shortcode even inside a code block.
	noShortcodes = strings.NewReplacer("{{<", "{{ <", "{{%", "{{ %")
)

// writePages fills in the marked parts of the README and of the Registry's front page.
func writePages() error {
	var syntaxes []string
	var details, choices strings.Builder
	for _, p := range append(programs, program{"yaml", "YAML", "yaml", "basic-yaml/Pulumi.yaml"}) {
		text, err := os.ReadFile(path.Join(examplesFolder, p.path))
		if err != nil {
			continue
		}
		code := printedComment.ReplaceAllString(strings.ReplaceAll(string(text), "\r\n", "\n"), "")
		if p.language == "yaml" {
			code = yamlProgram.FindString(code)
		}
		fence, open := "```", ""
		for strings.Contains(code, fence) {
			fence += "`"
		}
		if len(syntaxes) == 0 {
			open = " open"
		}
		code = strings.ReplaceAll(fence+p.syntax+"\n"+strings.TrimSpace(code)+"\n"+fence, "<!-- end", "<!--end")
		syntaxes = append(syntaxes, p.syntax)
		fmt.Fprintf(&details, "<details%s>\n<summary>%s</summary>\n\n%s\n\n</details>\n", open, p.title, code)
		fmt.Fprintf(&choices, "{{%% choosable language %s %%}}\n\n%s\n\n{{%% /choosable %%}}\n", p.syntax, noShortcodes.Replace(code))
	}
	chooser := ""
	if len(syntaxes) > 0 {
		chooser = fmt.Sprintf("{{< chooser language %q >}}\n%s{{< /chooser >}}\n", strings.Join(syntaxes, ","), &choices)
	}
	guide, _ := os.ReadFile(guidePath)
	return errors.Join(
		fillIn("README.md", "example", details.String()),
		fillIn("docs/_index.md", "example", chooser),
		fillIn("docs/_index.md", "guide", string(guide)),
	)
}

// fillIn replaces what stands between a pair of marks. A page without them is its owner's alone.
func fillIn(file, part, content string) error {
	page, err := os.ReadFile(file)
	marks := regexp.MustCompile(`(?ms)^<!-- begin ` + part + `:[^\n]*-->(\r?\n)(.*?)^<!-- end ` + part + ` -->`).FindSubmatchIndex(page)
	if err != nil || marks == nil {
		return nil
	}
	if content != "" {
		content = strings.ReplaceAll("\n"+content+"\n", "\n", string(page[marks[2]:marks[3]]))
	}
	return writeIfChanged(file, []byte(string(page[:marks[4]])+content+string(page[marks[5]:])))
}
