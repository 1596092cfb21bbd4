package paths

import "inspect/problem"

// An ending is thrown to leave a path from any depth of the walk.
type ending struct{ problem *problem.Problem }

// Stop ends the path without a problem: the program has served its provider, or would exit.
func Stop() { panic(ending{}) }

// Abort ends the path with a problem.
func Abort(cause *problem.Problem) { panic(ending{cause}) }

// Fail ends the path with a new problem.
func Fail(kind, format string, args ...any) { Abort(problem.New(kind, format, args...)) }

// UntilEnd runs a path, and gives the problem that ended it, if one did.
func UntilEnd(run func()) (cause *problem.Problem) {
	defer func() {
		if thrown := recover(); thrown != nil {
			end, ok := thrown.(ending)
			if !ok {
				panic(thrown)
			}
			cause = end.problem
		}
	}()
	run()
	return nil
}
