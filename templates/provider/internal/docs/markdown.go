package docs

import (
	"regexp"
	"slices"
	"strings"
)

var (
	link       = regexp.MustCompile(`!?\[([^\[\]]*)\]\(([^()\s]*)[^()]*\)`)
	fenceStart = regexp.MustCompile("^[ \t]*(```+)[ \t]*([^`\\s]*)[^`]*$")
	hclStart   = regexp.MustCompile(`(?m)^\s*(resource|data|provider|variable|terraform) [^=\n]*\{`)
)

// A block is fenced code, with the lines that open and close it.
type block struct{ open, language, code, close string }

func (b block) String() string { return b.open + b.code + b.close }

func (b block) isHCL() bool {
	return slices.Contains([]string{"hcl", "terraform", "tf", "hcl-terraform"}, b.language) || b.language == "" && hclStart.MatchString(b.code)
}

func fenced(language, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimSpace(code) + "\n" + fence + "\n"
}

// rewrite passes the prose of a page to one function, and each of its code blocks to another.
func rewrite(page string, prose func(string) string, code func(block) string) string {
	var result, pending strings.Builder
	var current block
	fence := ""
	for line := range strings.Lines(page) {
		start := fenceStart.FindStringSubmatch(strings.TrimRight(line, "\r\n"))
		switch {
		case fence == "" && start != nil:
			result.WriteString(prose(pending.String()))
			fence, current = start[1], block{open: line, language: strings.ToLower(start[2])}
		case fence != "" && start != nil && start[2] == "" && len(start[1]) >= len(fence):
			fence, current.code, current.close = "", pending.String(), line
			result.WriteString(code(current))
		default:
			pending.WriteString(line)
			continue
		}
		pending.Reset()
	}
	if fence != "" {
		current.code = pending.String()
		return result.String() + code(current)
	}
	return result.String() + prose(pending.String())
}
