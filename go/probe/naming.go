package main

import (
	"regexp"
	"slices"
	"sort"
	"strings"
)

const (
	// longestName is the limit of a made-up name when the upstream has none.
	longestName         = 255
	randomLength        = 7
	maxDescriptionBytes = 600
)

// naming is what the upstream shows of the values that a resource's name may have.
type naming struct {
	Accepted    *nameRule `json:"accepted,omitempty"`
	Description string    `json:"description,omitempty"`
	Examples    []string  `json:"examples,omitempty"`
}

// nameRule describes the made-up names that a validator takes.
type nameRule struct {
	Separators []string `json:"separators,omitempty"`
	MaxLength  int      `json:"maxLength,omitempty"`
	Case       string   `json:"case,omitempty"`
}

// nameInput returns the attribute that Pulumi might make up.
func nameInput(e *entity) (*attribute, bool) {
	i := slices.IndexFunc(e.Attributes, func(a attribute) bool {
		return a.Name == "name" && a.Kind == "string" && (a.Required || a.Optional)
	})
	if i < 0 {
		return nil, false
	}
	return &e.Attributes[i], true
}

// describeName records the name's description, and which names its validator takes.
func describeName(e *entity, description string, isValid func(name string) bool) {
	if name, ok := nameInput(e); ok {
		e.Naming.Description = shortened(description)
		if name.Constrained {
			e.Naming.Accepted = findNameRule(isValid)
		}
	}
}

// findNameRule tries names on a validator. It returns nil unless there is a kind of made-up name that it takes.
func findNameRule(isValid func(string) bool) *nameRule {
	// A validator may need more than a name, such as the rest of the config.
	defer func() { _ = recover() }()

	cases := []struct {
		name  string
		apply func(string) string
	}{
		{"", func(name string) string { return name }},
		{"lower", strings.ToLower},
		{"upper", strings.ToUpper},
	}
	for _, letters := range cases {
		takes := func(word, separator string) bool {
			isRefused := func(random string) bool { return !isValid(letters.apply(word + separator + random)) }
			return !slices.ContainsFunc([]string{"1a2b3c4", "1234567", "abcdefa"}, isRefused)
		}
		all := []string{"-", "_", "", "!"}
		separators := slices.DeleteFunc(slices.Clone(all), func(separator string) bool {
			return !takes("web", separator) || !takes("Db1", separator) || !takes("myA", separator)
		})
		if len(separators) == 0 || separators[0] == "!" {
			continue
		}
		rule := &nameRule{Case: letters.name}
		if len(separators) < len(all) {
			rule.Separators = slices.DeleteFunc(slices.Clone(separators), func(s string) bool { return s == "!" })
		}
		shortest := len("web"+separators[0]) + randomLength
		isTooLong := func(more int) bool { return !takes("web"+strings.Repeat("x", more+1), separators[0]) }
		if longest := shortest + sort.Search(longestName-shortest, isTooLong); longest < longestName {
			rule.MaxLength = longest
		}
		return rule
	}
	return nil
}

// nameItem is the first entry for the name in a page's lists of arguments, with its continuation lines.
var nameItem = regexp.MustCompile("(?m)^[*+-] +\\**`name`(.*(?:\n[ \t]+[^\\s*+-].*)*)")

// annotateName adds what the docs show of a resource's name.
func annotateName(e *entity, own page, examples []example) {
	if _, ok := nameInput(e); !ok {
		return
	}
	if item := nameItem.FindStringSubmatch(own.text); item != nil {
		// A page is often made from the description, and then holds all of it.
		if documented := shortened(item[1]); strings.Contains(documented, e.Naming.Description) {
			e.Naming.Description = documented
		} else {
			e.Naming.Description += ". " + documented
		}
	}
	for _, body := range examples {
		if written, ok := body.Attributes["name"]; ok {
			value, _ := literalValue(written.Expr)
			name, _ := value.(string)
			if name != "" && len(name) <= longestName && !slices.Contains(e.Naming.Examples, name) {
				e.Naming.Examples = append(e.Naming.Examples, name)
			}
		}
	}
}

func shortened(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	return strings.ToValidUTF8(text[:min(len(text), maxDescriptionBytes)], "")
}
