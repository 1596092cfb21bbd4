package docs

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

var (
	frontMatter = regexp.MustCompile(`(?s)\A\s*---\n.*?\n---\n`)
	comment     = regexp.MustCompile(`(?s)<!--.*?-->`)
	copyright   = regexp.MustCompile(`(?m)^[\s#<!-]*(Copyright (?:\([cC]\) |© )?(?:\d{4}|[A-Z])[^\n\[<]*?)[\s>-]*$`)
	heading     = regexp.MustCompile(`^(#+) +(.*)`)
	// These sections are about running Terraform, or about working on the upstream.
	onlyForTerraform = regexp.MustCompile(`(?i)terraform (variables|cloud|enterprise|version|0\.|1\.)|^(requirements|install(ation|ing)?|` +
		`testing.*|develop(ment|ing).*|contribut.*|building.*|changelog|upgrad.*)$`)
	reference  = regexp.MustCompile(`(?im)^(#+) +(schema|arguments?( reference)?)[ \t]*$`)
	navigation = regexp.MustCompile(`(?i)Use the navigation[^.]*\.`)
	callout    = regexp.MustCompile(`(?m)^[~!-]> `)
	blankLines = regexp.MustCompile(`\n{3,}`)
	activeHTML = regexp.MustCompile(`(?i)<(/?(script|style|iframe|object|embed|form|link|meta|base)\b|[a-z][^<>]*(\son\w+\s*=|javascript:))`)
	// Hugo, which renders the Registry, would run a shortcode even inside a code block.
	noShortcodes = strings.NewReplacer("{{<", "{{ <", "{{%", "{{ %", "<!-- begin", "<!--begin", "<!-- end", "<!--end")
)

// guide is the upstream's front page, in Pulumi's names and languages. It is empty if there is none.
func guide(spec *schema.PackageSpec, prov *tfbridge.ProviderInfo, n names, upstream Upstream) string {
	page := readFrontPage(prov)
	asProse := func(prose string) string {
		prose = navigation.ReplaceAllString(comment.ReplaceAllString(prose, ""), "")
		prose = reference.ReplaceAllString(callout.ReplaceAllString(prose, "> "), "$1 Configuration reference")
		return n.asInConfig(activeHTML.ReplaceAllString(link.ReplaceAllStringFunc(prose, absoluteLink), "&lt;$1"))
	}
	body := withoutSections(noShortcodes.Replace(frontMatter.ReplaceAllString(page, "")))
	programs := convertAll(spec, prov, body)
	body = rewrite(body, asProse, func(b block) string {
		if b.isHCL() {
			return inPulumi(b, prov, programs)
		}
		return fenced(b.language, n.inCommands(b.code))
	})
	if strings.TrimSpace(body) == "" {
		return ""
	}
	return blankLines.ReplaceAllString("## Overview\n\n"+body+"\n\n"+notice(prov, upstream, page), "\n\n")
}

func readFrontPage(prov *tfbridge.ProviderInfo) string {
	for _, folder := range []string{"docs", "website/docs"} {
		for _, name := range []string{"index.md", "index.html.markdown", "index.html.md", "index.markdown"} {
			page, err := os.ReadFile(filepath.Join(prov.UpstreamRepoPath, folder, name))
			if err != nil {
				continue
			}
			for _, rule := range prov.DocRules.EditRules(nil) {
				if applies, _ := filepath.Match(rule.Path, name); applies {
					page, err = rule.Edit(name, page)
					exitOn(err)
				}
			}
			return strings.NewReplacer("\r\n", "\n", "\ufeff", "").Replace(string(page))
		}
	}
	return ""
}

// withoutSections drops the title, and the sections that are of no use in Pulumi.
func withoutSections(page string) string {
	droppedLevel, hadTitle := 0, false
	inProse := func(prose string) string {
		var kept strings.Builder
		for line := range strings.Lines(prose) {
			if parts := heading.FindStringSubmatch(line); parts != nil && (droppedLevel == 0 || len(parts[1]) <= droppedLevel) {
				droppedLevel = 0
				if onlyForTerraform.MatchString(strings.TrimSpace(parts[2])) {
					droppedLevel = len(parts[1])
				}
				if len(parts[1]) == 1 && !hadTitle {
					line, hadTitle, droppedLevel = "", true, 0
				} else if len(parts[1]) == 1 {
					line = "#" + line
				}
			}
			if droppedLevel == 0 {
				kept.WriteString(line)
			}
		}
		return kept.String()
	}
	return rewrite(page, inProse, func(b block) string {
		if droppedLevel != 0 {
			return ""
		}
		return b.String()
	})
}

// absoluteLink keeps only the text of a link that leads elsewhere in the upstream's site.
func absoluteLink(whole string) string {
	parts := link.FindStringSubmatch(whole)
	if strings.HasPrefix(parts[2], "http") || strings.HasPrefix(parts[2], "#") || strings.HasPrefix(parts[2], "mailto:") {
		return whole
	}
	return parts[1]
}

func notice(prov *tfbridge.ProviderInfo, upstream Upstream, page string) string {
	source := "`terraform-provider-" + prov.Name + "`"
	if upstream.Homepage != "" {
		source = fmt.Sprintf("[%s](%s)", source, upstream.Homepage)
	}
	for _, name := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "NOTICE"} {
		text, _ := os.ReadFile(filepath.Join(prov.UpstreamRepoPath, name))
		page += "\n" + string(text)
	}
	var holders []string
	for _, line := range copyright.FindAllStringSubmatch(page, 5) {
		if holder := strings.TrimSuffix(noShortcodes.Replace(line[1]), ".") + ". "; !slices.Contains(holders, holder) {
			holders = append(holders, holder)
		}
	}
	return fmt.Sprintf("## Credit\n\nThis guide is adapted from the docs of %s. %sIt remains under %s.\n",
		source, strings.Join(holders, ""), cmp.Or(upstream.License, "the terms that its authors publish with it"))
}
