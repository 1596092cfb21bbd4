// Previews one resource with the inputs given as JSON, which no SDK has checked, and prints what Pulumi says.
import * as pulumi from "@pulumi/pulumi";

const [type = "", inputs = "{}"] = process.argv.slice(2);

class Untyped extends pulumi.CustomResource {}

function program(): Promise<void> {
  new Untyped(type, "wrong", JSON.parse(inputs) as pulumi.Inputs);
  return Promise.resolve();
}

// The failed registration is reported by Pulumi too.
process.on("unhandledRejection", () => {});
const { LocalWorkspace } = pulumi.automation;
const stack = await LocalWorkspace.createOrSelectStack({ projectName: "documents", stackName: "untyped", program });
await stack.preview({ onOutput: (text) => process.stdout.write(text) }).catch(() => (process.exitCode = 1));
