package stdlib

import (
	"strings"
	"testing"

	"inspect/trace/tracetest"
)

func TestCall(t *testing.T) {
	for body, want := range map[string]string{
		`probe.See(*flag.String("mode", "a", ""))`:                                `"a"`,
		`var n int; flag.IntVar(&n, "n", 3, ""); probe.See(n)`:                    `3`,
		`set := flag.NewFlagSet("", 0); probe.See(*set.Bool("debug", true, ""))`:  `true`,
		`probe.See(fmt.Sprintf("%s/%s", "registry", acme.Name))`:                  `"registry/acme"`,
		`probe.See(fmt.Sprintf("%s", os.Getenv("A")))`:                            `fmt.Sprintf("%s", os.Getenv("A"))`,
		`ctx, _ := context.WithTimeout(context.TODO(), 1); probe.See(ctx)`:        `context.Background()`,
		`probe.See(errors.New("no") != nil)`:                                      `true`,
		`a := 1; if probe.Ask() { a = 2; os.Exit(1) }; probe.See(a)`:              `1`,
		`a := 1; if probe.Ask() { a = 2; log.Fatalf("") }; probe.See(a)`:          `1`,
		`a := 1; if probe.Ask() { a = 2; log.Println("going on") }; probe.See(a)`: `2 | 1`,
	} {
		if got := strings.Join(tracetest.Seen(t, "func main() { "+body+" }", Call), " | "); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}
