package quote

import (
	"fmt"
	"go/ast"
	"strings"
	"testing"

	"inspect/sourcetest"
	"inspect/value"
)

// show marks each name that was resolved, and gives a problem in place of the code that has it.
func show(v value.Value) string {
	code, ok := v.(*value.Code)
	if !ok {
		return fmt.Sprint(v)
	}
	if code.Problem != nil {
		return code.Problem.Kind
	}
	var shown strings.Builder
	for _, part := range code.Parts {
		shown.WriteString(show(part))
	}
	return shown.String()
}

func TestSource(t *testing.T) {
	resolve := func(id *ast.Ident) value.Value {
		if id.Name == "os" {
			return value.Namespace("package:os")
		}
		return value.Text("<" + id.Name + ">")
	}
	for original, want := range map[string]string{
		`a[1:b]`:                           `<a>[1:<b>]`,
		`os.Args[1:]`:                      `package:os.Args[1:]`,
		`func(a T) { b := a; use(b, c) }`:  `func(a <T>) { b := a; <use>(b, <c>) }`,
		`func() { os := f(); os.Close() }`: `func() { os := <f>(); os.Close() }`,
		`T{Key: a.Field}`:                  `<T>{Key: <a>.Field}`,
		`map[K]V{key: 1}`:                  `map[<K>]<V>{<key>: 1}`,
		`func() { outer = 1 }`:             `func() { untraceable = 1 }`,
		`a.private`:                        `unimportable`,
		`T{private: 1}`:                    `unimportable`,
	} {
		v := sourcetest.Main(t, "var v = "+original).Members["v"]
		if got := show(Source(v.ValueSpec.Values[0], v.File, resolve)); got != want {
			t.Errorf("%s: got %s, want %s", original, got, want)
		}
	}
}
