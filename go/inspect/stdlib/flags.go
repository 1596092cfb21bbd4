package stdlib

import (
	"fmt"
	"strings"

	"inspect/source"
	"inspect/trace"
	"inspect/value"
)

// flagCall gives each flag its default, since Terraform starts a provider without arguments.
func flagCall(t *trace.Tracer, callee value.ExternalName, args []value.Value, here trace.Site) value.Value {
	if callee.Name == "NewFlagSet" {
		return value.Namespace(callee.Path) // a set has the same methods as the package has functions
	}
	kind, hasShorthand := strings.CutSuffix(callee.Name, "P")
	kind, isBound := strings.CutSuffix(kind, "Var")
	size := 3
	for _, extra := range []bool{hasShorthand, isBound} {
		if extra {
			size++
		}
	}
	if len(args) != size || kind != "Duration" && source.BasicZero(strings.ToLower(kind)) == nil {
		return nil
	}

	flagName, _ := value.StringOf(args[0])
	if isBound {
		flagName, _ = value.StringOf(args[1])
	}
	initial := args[size-2]
	if plain, ok := initial.(*value.Code); ok && plain != value.UpstreamVersion {
		initial = &value.Code{
			Parts: []value.Value{plain}, Constant: plain.Constant, Precedence: plain.Precedence,
			Note: fmt.Sprintf("The upstream's -%s flag (%s) is replaced by its default.", flagName, t.Module.Where(here.At)),
		}
	}
	if !isBound {
		return &value.Pointer{To: &value.Variable{Name: flagName, Value: initial}}
	}
	if target, ok := args[0].(*value.Pointer); ok {
		t.Store(target.To, initial, here.At)
	} else if target, ok := args[0].(*value.Code); ok && target.Base != nil {
		t.Path.Note("The default of the upstream's -%s flag (%s) is not applied.", flagName, t.Module.Where(here.At))
	}
	return value.Tuple{}
}
