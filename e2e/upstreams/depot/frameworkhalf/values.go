package frameworkhalf

import (
	"encoding/json"
	"strconv"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/go-cty/cty"
	ctyjson "github.com/hashicorp/go-cty/cty/json"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// objectOf returns the attributes that are neither null nor unknown. A dynamic one comes with its type.
func objectOf(value tftypes.Value) store.Object {
	var attributes map[string]tftypes.Value
	_ = value.As(&attributes)
	object := store.Object{}
	for name, attribute := range attributes {
		if attribute.IsNull() || !attribute.IsFullyKnown() {
			continue
		}
		kind, ctyKind := tftypes.Type(tftypes.DynamicPseudoType), cty.DynamicPseudoType
		if name != "extra" {
			kind = attribute.Type()
			ctyKind = must(ctyjson.UnmarshalType(must(json.Marshal(kind))))
		}
		packed := must(tfprotov6.NewDynamicValue(kind, attribute)).MsgPack
		object[name] = string(must(ctyjson.Marshal(must(msgpack.Unmarshal(packed, ctyKind)), ctyKind)))
	}
	return object
}

func valueOf(object store.Object, kind tftypes.Type) tftypes.Value {
	attributes := map[string]json.RawMessage{}
	for name, text := range object {
		attributes[name] = json.RawMessage(text)
	}
	return must(tfprotov6.RawState{JSON: must(json.Marshal(attributes))}.Unmarshal(kind))
}

func unquoted(text string) string { return must(strconv.Unquote(text)) }
