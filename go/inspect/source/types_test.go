package source_test

import (
	"go/types"
	"slices"
	"testing"

	"inspect/source"
	"inspect/sourcetest"
)

func TestTypes(t *testing.T) {
	for _, c := range []struct {
		spelling, path, name, underlying string
		fields                           []string
	}{
		{"string", "", "string", "string", nil},
		{"*context.Context", "context", "Context", "*context.Context", nil},
		{"*alias", sourcetest.Path, "alias", "struct{a, b int; *os.File}", []string{"a", "b", "File"}},
		{"generic[int]", sourcetest.Path, "generic", "[]T", nil},
		{"endless", sourcetest.Path, "endless", "*endless", nil},
	} {
		t.Run(c.spelling, func(t *testing.T) {
			v := sourcetest.Main(t, `type config struct { a, b int; *os.File }
				type alias config
				type generic[T any] []T
				type endless *endless
				var v `+c.spelling).Members["v"]
			typ := source.Type{Expr: v.ValueSpec.Type, File: v.File}
			if path, name := typ.Named(); path != c.path || name != c.name {
				t.Errorf("is named %q %q, want %q %q", path, name, c.path, c.name)
			}
			if got := types.ExprString(typ.Underlying().Expr); got != c.underlying {
				t.Errorf("is %s underneath, want %s", got, c.underlying)
			}
			var fields []string
			for _, field := range typ.Fields() {
				fields = append(fields, field.Name)
			}
			if !slices.Equal(fields, c.fields) {
				t.Errorf("has the fields %q, want %q", fields, c.fields)
			}
		})
	}
}
