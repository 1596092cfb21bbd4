package value

import (
	"go/token"

	"inspect/source"
)

// A Record is a struct, or a map, with known contents.
type Record struct {
	Type      source.Type
	Spelling  Value // of the type; "" inside a literal that implies it
	Entries   []Entry
	IsPointer bool
	At        token.Pos

	name   string // what the upstream calls it
	Behind *Code  // the call that was expanded to this record
}

type Entry struct {
	Field string
	Key   Value // instead of Field, in a map
	Value Value
}

func (r *Record) Get(name string) Value {
	for _, entry := range r.Entries {
		if entry.Field == name {
			return entry.Value
		}
	}
	return nil
}

func (r *Record) Set(name string, v Value) {
	for i := range r.Entries {
		if r.Entries[i].Field == name {
			r.Entries[i].Value = v
			return
		}
	}
	r.Entries = append(r.Entries, Entry{Field: name, Value: v})
}
