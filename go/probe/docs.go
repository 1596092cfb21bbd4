package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// page is one page of the upstream's docs.
type page struct {
	file string
	text string
}

type docs struct {
	root string
	// overview is the text that describes the provider's own settings.
	overview               string
	resources, dataSources map[string]page
	// variables are those that the source reads from the environment.
	variables []string
}

var (
	subcategoryLine = regexp.MustCompile(`(?m)^subcategory:[ \t]*["']?([^"'\r\n]*)`)
	// onlyOne is how a page says that its resource stands for something that the account has anyway.
	onlyOne = regexp.MustCompile(`(?i)singleton|only (be )?one [^.]{0,40}\b(per|can|may)\b|(account|organi[sz]ation|tenant)[- ]wide|` +
		`\bID (doesn't|does not) matter|(destroy|delet|remov)\w* (this|the) resource [^.]{0,60}(reset|revert|restore)`)
	headingLine = regexp.MustCompile("(?m)^# (?:[A-Za-z ]+: )?`?([a-z0-9_\\\\-]+_[a-z0-9_\\\\-]+)")
)

func readDocs(root string) *docs {
	d := &docs{
		root:        root,
		resources:   readPages(root, "docs/resources", "website/docs/r"),
		dataSources: readPages(root, "docs/data-sources", "website/docs/d"),
	}
	for _, pattern := range []string{"docs/index.*", "website/docs/index.*", "README.md"} {
		for _, found := range readMatching(root, pattern) {
			d.overview += found.text + "\n"
		}
	}
	return d
}

// readMatching reads the files that match a pattern, which is relative to root.
func readMatching(root, pattern string) []page {
	var pages []page
	paths, _ := fs.Glob(os.DirFS(root), pattern)
	for _, path := range paths {
		if text, err := os.ReadFile(filepath.Join(root, path)); err == nil {
			pages = append(pages, page{file: filepath.Base(path), text: string(text)})
		}
	}
	return pages
}

// readPages indexes pages by their file's name and, where that leaves the name free, by their heading.
func readPages(root string, folders ...string) map[string]page {
	pages := map[string]page{}
	for _, folder := range folders {
		for _, found := range readMatching(root, folder+"/*") {
			if heading := headingLine.FindStringSubmatch(found.text); heading != nil {
				pages["#"+pageKey(heading[1])] = found
			}
			stem, _, _ := strings.Cut(found.file, ".")
			pages[pageKey(stem)] = found
		}
	}
	return pages
}

func pageKey(name string) string {
	return strings.NewReplacer("-", "_", `\`, "").Replace(strings.ToLower(name))
}

func findPage(pages map[string]page, name string) page {
	_, unprefixed, _ := strings.Cut(name, "_")
	for _, key := range []string{pageKey(name), pageKey(unprefixed), "#" + pageKey(name)} {
		if found, ok := pages[key]; ok {
			return found
		}
	}
	return page{}
}

func (d *docs) annotate(all *contents) {
	examples := readExampleFolder(d.root)
	annotate := func(entities []entity, pages map[string]page, blockType string) {
		for i := range entities {
			found := findPage(pages, entities[i].Name)
			entities[i].DocsFile = found.file
			shown := examplesOf(blockType, entities[i], found, examples)
			entities[i].Example = findExample(entities[i], shown)
			if blockType == "resource" {
				if entities[i].Example == nil {
					entities[i].Example, entities[i].Needs = findPair(entities[i], shown, entities)
				}
				entities[i].Singleton = onlyOne.MatchString(found.text)
				annotateName(&entities[i], found, shown)
			}
			if match := subcategoryLine.FindStringSubmatch(found.text); match != nil {
				entities[i].Subcategory = strings.TrimSpace(match[1])
			}
		}
	}
	annotate(all.Resources, d.resources, "resource")
	annotate(all.DataSources, d.dataSources, "data")
}
