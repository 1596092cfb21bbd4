package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	nonsense   = "zq9nonsense"
	mostValues = 1000
	// mostWords is the longest value that is found in a message which does not quote them.
	mostWords = 4
)

// A check runs one validator on a string, and returns its errors.
type check func(value string) []string

var (
	quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|` + "`[^`]*`")
	notInWords = regexp.MustCompile(`[\s,|\[\]]+`)
	// openEnded has a sample of each kind of value that a validator may take beside the few that it names.
	openEnded = []string{
		"7", "4242", "192.0.2.1", "192.0.2.0/24", "2001:db8::1", "example.com", "user@example.com", "https://example.com",
		"123e4567-e89b-42d3-a456-426614174000", "17m", "2030-01-02T03:04:05Z", "/some/path", "{}",
	}
)

// describeValues records the fixed set of strings that a validator allows, if it has one. Its refusal names the
// candidates, and each is then tried on it.
func describeValues(a *attribute, problemsWith check) {
	// A validator may need more than a value, such as the rest of the config.
	defer func() { _ = recover() }()
	refusal := problemsWith(nonsense)
	if len(refusal) != 1 || a.Values != nil {
		return
	}
	takes := func(value string) bool { return len(problemsWith(value)) == 0 }
	values := slices.DeleteFunc(candidatesIn(refusal[0]), func(value string) bool { return !takes(value) })
	if len(values) == 0 || len(values) > mostValues || len(values) == 1 && !strings.Contains(refusal[0], "one of") {
		return
	}

	anyCase := slices.ContainsFunc(values, func(value string) bool {
		other := otherCase(value)
		return !slices.Contains(values, other) && takes(other)
	})
	isListed := func(value string) bool {
		return slices.ContainsFunc(values, func(listed string) bool { return listed == value || anyCase && strings.EqualFold(listed, value) })
	}
	for _, near := range slices.Concat(openEnded, neighboursOf(values[:min(len(values), 8)])) {
		if !isListed(near) && takes(near) {
			return
		}
	}
	a.Values, a.AnyCase = values, anyCase
}

func candidatesIn(message string) []string {
	var candidates []string
	seen := map[string]bool{}
	add := func(candidate string) {
		if !seen[candidate] {
			candidates, seen[candidate] = append(candidates, candidate), true
		}
	}
	for _, quoted := range quotedText.FindAllString(message, -1) {
		text, err := strconv.Unquote(quoted)
		if err != nil {
			text = quoted[1 : len(quoted)-1]
		}
		// Some versions of the Plugin Framework's validators quote twice.
		if inner, err := strconv.Unquote(text); err == nil {
			add(inner)
		}
		add(text)
	}
	words := slices.DeleteFunc(notInWords.Split(message, -1), func(word string) bool { return word == "" })
	for start := range words {
		for end := start + 1; end <= min(start+mostWords, len(words)); end++ {
			run := strings.Join(words[start:end], " ")
			add(run)
			if bare := strings.Trim(run, "().:;"); bare != "" {
				add(bare)
			}
		}
	}
	return candidates
}

// neighboursOf makes strings that a pattern would take too, if it takes these.
func neighboursOf(values []string) (near []string) {
	for _, value := range values {
		near = append(near, value+"x", value+"0", "x"+value)
		for i, character := range value {
			if character < 0x7f {
				near = append(near, value[:i]+string(character+1)+value[i+1:])
			}
		}
	}
	return near
}

func otherCase(value string) string {
	if upper := strings.ToUpper(value); upper != value {
		return upper
	}
	return strings.ToLower(value)
}

func messagesOf(problems []error) (messages []string) {
	for _, problem := range problems {
		messages = append(messages, problem.Error())
	}
	return messages
}
