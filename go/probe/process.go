package main

import (
	"context"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/proto"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/types/known/emptypb"

	"probe/upstream"
)

func init() {
	describers = append(describers, describeProcess)
	judges = append(judges, func(server any) judge { return protocolJudge(server.(tfprotov6.ProviderServer)) })
}

func startUpstream() *upstream.Process {
	process, err := upstream.Start(request.Executable)
	if err != nil {
		fail(err)
	}
	return process
}

func describeProcess(server any, _ *docs) (contents, bool) {
	process, ok := server.(*upstream.Process)
	if !ok {
		return contents{}, false
	}
	defer process.Close()
	ctx := context.Background()
	schema, _ := process.GetProviderSchema(ctx, nil)
	// The bridge serves a process as it does the Plugin Framework.
	shimmed, d := proto.New(ctx, process), describer{framework: "pf"}
	refine := func(e *entity) { describeProcessName(ctx, process, e, schema.ResourceSchemas[e.Name]) }
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), refine),
		DataSources: d.entities(shimmed.DataSourcesMap(), func(*entity) {}),
		Unsupported: unsupportedProcess(ctx, process),
	}
	for i := range described.Config {
		// The SDK calls a setting required while the variable that it falls back on is not set.
		described.Config[i].HasDefaultFunc = described.Config[i].Required
	}
	described.addFunctions(schema.Functions)
	return described, true
}

// describeProcessName has the upstream validate made-up names, since the protocol does not list validators.
func describeProcessName(ctx context.Context, process *upstream.Process, e *entity, schema *tfprotov6.Schema) {
	name, ok := nameInput(e)
	if !ok {
		return
	}
	isValid := func(string) bool { return false }
	// Only a required name is made up unasked. A resource with thousands of blocks takes seconds for each answer.
	if name.Constrained = name.Required; name.Required && !repeatsBlocks(e.Attributes) {
		isValid = nameValidator(ctx, process, e.Name, schema)
		// Whatever validates a name refuses something of this.
		name.Constrained = !isValid("1 Web!_-" + strings.Repeat("x", longestName))
	}
	described := slices.IndexFunc(schema.Block.Attributes, func(a *tfprotov6.SchemaAttribute) bool { return a.Name == "name" })
	describeName(e, schema.Block.Attributes[described].Description, isValid)
}

func repeatsBlocks(attributes []attribute) bool {
	return slices.ContainsFunc(attributes, func(a attribute) bool {
		return a.Element != nil && a.Element.SameAs != "" || repeatsBlocks(nestedAttributes(a.shape))
	})
}

// nameValidator compares the errors for a name with those for one that is not known yet, which no validator looks at.
func nameValidator(ctx context.Context, process *upstream.Process, resource string, schema *tfprotov6.Schema) func(string) bool {
	object := schema.ValueType().(tftypes.Object)
	values := map[string]tftypes.Value{}
	for key, kind := range object.AttributeTypes {
		values[key] = tftypes.NewValue(kind, nil)
	}
	for _, a := range schema.Block.Attributes {
		if a.Required {
			values[a.Name] = tftypes.NewValue(a.ValueType(), tftypes.UnknownValue)
		}
	}
	errorsFor := func(name any) (count int) {
		values["name"] = tftypes.NewValue(tftypes.String, name)
		config, err := tfprotov6.NewDynamicValue(object, tftypes.NewValue(object, values))
		if err != nil {
			panic(err)
		}
		answer, err := process.ValidateResourceConfig(ctx, &tfprotov6.ValidateResourceConfigRequest{TypeName: resource, Config: &config})
		if err != nil {
			return -1
		}
		for _, diagnostic := range answer.Diagnostics {
			if isError(diagnostic) {
				count++
			}
		}
		return count
	}
	baseline := errorsFor(tftypes.UnknownValue)
	return func(name string) bool { return baseline >= 0 && errorsFor(name) == baseline }
}

// unsupportedProcess reads the answer to GetMetadata by field number, since the bridge's messages lack the newer kinds.
func unsupportedProcess(ctx context.Context, process *upstream.Process) []unsupported {
	kinds := map[protowire.Number]string{5: "function", 6: "ephemeral resource", 7: "list resource", 8: "state store", 9: "action"}
	var answer emptypb.Empty
	if err := process.Invoke(ctx, "GetMetadata", &emptypb.Empty{}, &answer); status.Code(err) == codes.Unimplemented {
		return nil
	} else if err != nil {
		fail(err)
	}
	var found []unsupported
	for rest := []byte(answer.ProtoReflect().GetUnknown()); len(rest) > 0; {
		number, _, length := protowire.ConsumeField(rest)
		if kind, isListed := kinds[number]; isListed {
			found = append(found, unsupported{Kind: kind, Name: string(payloadOf(payloadOf(rest)))})
		}
		rest = rest[length:]
	}
	return found
}

// payloadOf gives the content of the first field, which is a message or a string.
func payloadOf(fields []byte) []byte {
	_, _, length := protowire.ConsumeTag(fields)
	payload, _ := protowire.ConsumeBytes(fields[max(length, 0):])
	return payload
}
