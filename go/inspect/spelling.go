package main

import "go/ast"

// spelled gives any value as code. It is kept, so that values which are met twice can be recognized.
func (w *writer) spelled(v value) *code {
	if written, ok := v.(*code); ok {
		return written
	}
	if _, isTuple := v.(tuple); isTuple || v == nil {
		return &code{problem: newProblem(untraceable, "The provider depends on a call that gives no single value.")}
	}
	if w.spellings[v] == nil {
		w.spellings[v] = w.spell(v)
	}
	return w.spellings[v]
}

func (w *writer) spell(v value) *code {
	t := w.tracer
	switch v := v.(type) {
	case *function:
		switch {
		case v.literal != nil:
			return t.quote(v.literal, v.scope)
		case v.receiver != nil:
			return t.selector(v.receiver, v.declared.name, v.signature.Pos())
		}
		return t.nameOf(v.declared, v.signature.Pos())
	case *pointer:
		return text("&", v.to.value)
	case *list:
		if v.isNil {
			return nilValue
		}
		return text(v.spelling, "{", text(commaSeparated(v.elements)...), "}")
	case *record:
		return w.spellRecord(v)
	}
	return &code{problem: newProblem(untraceable,
		"The provider is built from a protocol server, which the bridge does not make.")}
}

// maxInlineEntries is how many entries of a literal still read well on one line.
const maxInlineEntries = 3

func (w *writer) spellRecord(made *record) *code {
	written := text(made.spelling, "{")
	if made.isPointer {
		written = text("&", made.spelling, "{")
	}
	if found := made.typ.declaration(); found != nil && !found.importable() {
		return w.tracer.nameOf(found, made.at) // a type that is out of reach explains more than its fields do
	}
	var entries []value
	for _, each := range made.entries {
		switch {
		case each.key != nil:
			entries = append(entries, text(each.key, ": ", each.value))
		case each.field == "":
			entries = append(entries, each.value)
		case ast.IsExported(each.field):
			entries = append(entries, text(each.field+": ", each.value))
		default:
			written.problem = w.tracer.unexportedMember(each.field, made.at)
		}
	}
	if len(entries) <= maxInlineEntries {
		written.parts = append(written.parts, commaSeparated(entries)...)
	} else {
		written.parts = append(written.parts, "\n")
		for _, each := range entries {
			written.parts = append(written.parts, each, ",\n")
		}
	}
	written.parts = append(written.parts, "}")
	return written
}
