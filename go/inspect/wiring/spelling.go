package wiring

import (
	"go/ast"

	"inspect/problem"
	"inspect/value"
)

// spelled gives any value as code. It is kept, so that values which are met twice can be recognized.
func (w *writer) spelled(v value.Value) *value.Code {
	if written, ok := v.(*value.Code); ok {
		return written
	}
	if _, isTuple := v.(value.Tuple); isTuple || v == nil {
		return &value.Code{Problem: problem.New(problem.Untraceable,
			"The provider depends on a call that gives no single value.")}
	}
	if w.spellings[v] == nil {
		w.spellings[v] = w.spell(v)
	}
	return w.spellings[v]
}

func (w *writer) spell(v value.Value) *value.Code {
	switch v := v.(type) {
	case *value.Function:
		switch {
		case v.Literal != nil:
			return v.Quote()
		case v.Receiver != nil:
			return value.Selector(w.mod, v.Receiver, v.Declared.Name, v.Signature.Pos())
		}
		return value.NameOf(v.Declared, v.Signature.Pos())
	case *value.Pointer:
		return value.Text("&", v.To.Value)
	case *value.List:
		if v.IsNil {
			return value.Nil
		}
		return value.Text(v.Spelling, "{", value.Text(value.CommaSeparated(v.Elements)...), "}")
	case *value.Record:
		return w.spellRecord(v)
	}
	return &value.Code{Problem: problem.New(problem.Untraceable,
		"The provider is built from a protocol server, which the bridge does not make.")}
}

// maxInlineEntries is how many entries of a literal still read well on one line.
const maxInlineEntries = 3

func (w *writer) spellRecord(made *value.Record) *value.Code {
	written := value.Text(made.Spelling, "{")
	if made.IsPointer {
		written = value.Text("&", made.Spelling, "{")
	}
	if found := made.Type.Declaration(); found != nil && !found.Importable() {
		return value.NameOf(found, made.At) // a type that is out of reach explains more than its fields do
	}
	var entries []value.Value
	for _, each := range made.Entries {
		switch {
		case each.Key != nil:
			entries = append(entries, value.Text(each.Key, ": ", each.Value))
		case each.Field == "":
			entries = append(entries, each.Value)
		case ast.IsExported(each.Field):
			entries = append(entries, value.Text(each.Field+": ", each.Value))
		default:
			written.Problem = value.UnexportedMember(w.mod, each.Field, made.At)
		}
	}
	if len(entries) <= maxInlineEntries {
		written.Parts = append(written.Parts, value.CommaSeparated(entries)...)
	} else {
		written.Parts = append(written.Parts, "\n")
		for _, each := range entries {
			written.Parts = append(written.Parts, each, ",\n")
		}
	}
	written.Parts = append(written.Parts, "}")
	return written
}
