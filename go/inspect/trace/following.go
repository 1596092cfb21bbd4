package trace

import (
	"go/ast"
	"slices"

	"inspect/terraform"
	"inspect/value"
)

// mustFollow tells a function to step into from one whose call can be written down as it stands.
func (t *Tracer) mustFollow(callee *value.Function, args []value.Value) bool {
	if !callee.Importable() || !isWritableReceiver(callee.Receiver) {
		return true
	}
	if t.Literally {
		return false
	}
	if terraform.MentionsServer(value.TypeOf(callee)) || slices.ContainsFunc(args, value.IsServer) {
		return true
	}
	if results, _ := value.TypeOf(callee).Results(); len(results) > 0 {
		if framework, _ := terraform.Provides(results[0].Type); framework != "" {
			return false
		}
	}
	return t.reach.MayServe(callee.Declared)
}

func isWritableReceiver(receiver value.Value) bool {
	switch receiver := receiver.(type) {
	case *value.Code:
		return receiver.Expanded == nil
	case *value.Record:
		found := receiver.Type.Declaration()
		return found != nil && found.Importable() && !slices.ContainsFunc(receiver.Entries, func(e value.Entry) bool {
			return !ast.IsExported(e.Field) || value.IsServer(e.Value)
		})
	}
	return true
}
