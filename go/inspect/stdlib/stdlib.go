// Package stdlib gives the meaning of the standard library's calls that a provider's main makes.
package stdlib

import (
	"fmt"
	"go/constant"
	"slices"
	"strings"

	"inspect/paths"
	"inspect/trace"
	"inspect/value"
)

// Call gives the result of a call to the standard library whose meaning is known, or nil.
func Call(t *trace.Tracer, callee value.ExternalName, args []value.Value, here trace.Site) value.Value {
	path, name := callee.Path, callee.Name
	switch {
	case trace.IsFlagPackage(path):
		return flagCall(t, callee, args, here)
	case path == "os" && name == "Exit",
		path == "log" && (strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Panic")):
		paths.Stop()
	case path == "errors" && name == "New", path == "fmt" && name == "Errorf":
		return value.Failure
	case path == "context" && (name == "Background" || name == "TODO"):
		return value.Background
	case path == "context" && slices.Contains([]string{"WithCancel", "WithTimeout", "WithDeadline"}, name) && len(args) > 0,
		path == "os/signal" && name == "NotifyContext" && len(args) > 0:
		// The bridge decides how long the provider lives.
		return value.Tuple{args[0], value.Unknown(t.Module, here.At, "cancels a context")}
	case path == "fmt" && name == "Sprintf":
		return sprintf(t, args, here)
	}
	return nil
}

// sprintf keeps the call, and works out its text where it can because addresses are often made this way.
func sprintf(t *trace.Tracer, args []value.Value, here trace.Site) value.Value {
	written := t.WriteCall(value.Text(value.Namespace("fmt"), ".Sprintf"), args, here)
	written.Call = nil
	var texts []any
	for _, arg := range args {
		content, ok := value.StringOf(arg)
		if !ok {
			return written
		}
		texts = append(texts, content)
	}
	if len(texts) > 0 {
		written.Constant = constant.MakeString(fmt.Sprintf(texts[0].(string), texts[1:]...))
	}
	return written
}
