package paths

import (
	"fmt"
	"go/token"
	"slices"
	"strings"
	"testing"

	"inspect/problem"
	"inspect/sourcetest"
)

func TestExploreTriesEachWayOnce(t *testing.T) {
	for name, c := range map[string]struct {
		program func(*Path) string
		want    []string
	}{
		"no condition": {func(*Path) string { return "only" }, []string{"only"}},
		"two in a row": {
			func(p *Path) string { return fmt.Sprint(p.Choose(1), p.Choose(2)) },
			[]string{"true true", "false true", "true false", "false false"},
		},
		"one inside another": {
			func(p *Path) string { return fmt.Sprint(p.Choose(1) && p.Choose(2)) },
			[]string{"true", "false", "false"},
		},
	} {
		var got []string
		complete, cause := Explore(nil, func(p *Path) *problem.Problem {
			got = append(got, c.program(p))
			return nil
		})
		if !complete || cause != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, %t, %v; want all of %q", name, got, complete, cause, c.want)
		}
	}
}

func TestExploreGivesUp(t *testing.T) {
	tried := 0
	complete, _ := Explore(nil, func(p *Path) *problem.Problem {
		tried++
		for range 20 {
			p.Choose(1)
		}
		return nil
	})
	if complete || tried != MaxPaths {
		t.Errorf("tried %d paths and complete is %t, want %d and false", tried, complete, MaxPaths)
	}
}

func TestForkIsTheFirstConditionAnsweredDifferently(t *testing.T) {
	a, b := New(nil), &Path{script: []bool{true, false, false}}
	for _, at := range []token.Pos{10, 20, 30} {
		a.Choose(at)
		b.Choose(at)
	}
	if got := a.Fork(b); got != 20 {
		t.Errorf("got %d, want 20", got)
	}
}

func TestUntilEnd(t *testing.T) {
	main := sourcetest.Main(t, "func main() {}")
	endless := func() {
		for path := New(main.Module); ; {
			path.Step(main.Members["main"].Function.Pos())
		}
	}
	for name, c := range map[string]struct {
		run  func()
		want string
	}{
		"returning": {func() {}, "<nil>"},
		"stopping":  {func() { Stop(); Fail(problem.Ambiguous, "went on") }, "<nil>"},
		"failing":   {func() { Fail(problem.Ambiguous, "at %d", 3) }, "ambiguous at 3"},
		"endless":   {endless, "untraceable The code around main.go:1 runs too long"},
	} {
		if got := fmt.Sprint(UntilEnd(c.run)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
