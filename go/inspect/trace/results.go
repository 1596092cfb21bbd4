package trace

import (
	"go/token"

	"inspect/paths"
	"inspect/source"
	"inspect/value"
)

// withResults gives a written call the types that its function declares.
func (t *Tracer) withResults(written *value.Code, signature source.Type) value.Value {
	results, _ := signature.Results()
	switch len(results) {
	case 0:
		return written
	case 1:
		written.Type = results[0].Type
		return written
	}
	split := t.split(written, len(results), results[len(results)-1].Type.Is("", "error"))
	for i, each := range split {
		if each != value.Succeeded {
			each.(*value.Code).Type = results[i].Type
		}
	}
	return split
}

// split takes a call apart into its results.
func (t *Tracer) split(written *value.Code, size int, endsInError bool) value.Tuple {
	results := make(value.Tuple, size)
	for i := range results {
		one := &value.Result{Of: written, Index: i, Size: size, EndsInError: endsInError}
		results[i] = &value.Code{At: written.At, Result: one, Expand: func() value.Value {
			all, ok := t.Effects.Expand(written).(value.Tuple)
			if !ok || len(all) != size {
				return nil
			}
			if all[size-1] == value.Failure {
				paths.Stop() // the caller, which was taken to succeed, would have given up
			}
			return all[i]
		}}
	}
	if endsInError {
		results[size-1] = value.Succeeded
	}
	return results
}

func (t *Tracer) unpack(v value.Value, size int, endsInError bool, at token.Pos) value.Tuple {
	if several, ok := v.(value.Tuple); ok && len(several) == size {
		return several
	}
	if value.IsServer(v) && size == 2 {
		return value.Tuple{v, value.Succeeded}
	}
	written, ok := v.(*value.Code)
	if !ok {
		written = t.unknown(at, "has an unexpected number of results")
	}
	return t.split(written, size, endsInError)
}
