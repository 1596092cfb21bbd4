package effects

import (
	"slices"

	"inspect/terraform"
	"inspect/value"
)

// Open looks behind a value as far as the source allows. It stops at a provider's constructor.
func (l *Log) Open(v value.Value) value.Value {
	for range maxLayers {
		if address, ok := v.(*value.Pointer); ok {
			v = address.To.Value
			continue
		}
		closed, ok := v.(*value.Code)
		if !ok {
			break
		}
		framework, calls := terraform.Provides(closed.Type)
		if calls == 0 && (framework == terraform.SDKv1 || framework == terraform.SDKv2) {
			break
		}
		if l.Expand(closed) == nil {
			break
		}
		v = closed.Expanded
	}
	return v
}

// Expand looks one step behind a value, once. It returns nil if there is nothing to see.
func (l *Log) Expand(closed *value.Code) value.Value {
	if expand := closed.Expand; expand != nil {
		closed.Expand = nil
		closed.Expanded = expand()
		l.replayEffectsBehind(closed)
	}
	return closed.Expanded
}

// Replay follows the calls that were written down as changing target, now that its insides are looked at.
// Otherwise a server that one of them adds would be missed.
func (l *Log) Replay(target value.Value) {
	for _, each := range slices.Clone(l.All) {
		if each.call != nil && each.call.Expand != nil && slices.Contains(each.Targets, target) {
			if l.Expand(each.call) != nil {
				each.Targets, each.Package = nil, "" // what the call does is now on record instead
			}
		}
	}
}

func (l *Log) replayEffectsBehind(closed *value.Code) {
	if made, ok := closed.Expanded.(*value.Record); ok {
		made.Behind = closed
	}
	if closed.Expanded != nil {
		l.Replay(closed)
	}
}

// maxLayers bounds how many values may lie one behind the other.
const maxLayers = 48
