// Deploys documents through the typed SDK, and prints what Pulumi reports.
import * as notes from "@acme/notes";
import * as pulumi from "@pulumi/pulumi";

function plan(password: pulumi.Input<string>): notes.types.input.PlanDocument {
  return {
    ref: "<a & b>",
    class: "yes",
    xY: 1.5,
    twoFa: true,
    maxBytes: 1,
    maxBytes2: 3_000_000,
    mode: notes.PlanDocumentMode.DryRun,
    envVars: { onFailure: "kept", on_failure: password },
    extraData: { timeLimit: [{ max_bytes: 2 }] },
    steps: [{ run: "make", timeLimit: 60, onFailure: { waitValue: 5, timeLimit: "1m" } }],
  };
}

async function program(): Promise<Record<string, unknown>> {
  const text = new notes.Note("text", { title: "text", note: "as: written" });
  // Unknown in the first preview.
  const rules = [{ filterJson: { some_key: text.id } }, { filterJson: "as written" }];
  const sdk = new notes.Note("sdk", { title: "sdk", note: plan(pulumi.secret("hunter2")), rules });
  const framework = new notes.Label("framework", {
    title: "framework",
    note: plan(pulumi.secret("hunter2")),
    rules: [{ filter: { xY: 2, class: text.id } }],
  });
  const echo = await notes.getEcho({ note: { xY: 2 }, rules: [{ filterJson: [{ aB: 1 }] }] });
  const filters: pulumi.Input<string | undefined>[] = [
    sdk.rules.apply((all) => all?.[0]?.filterJson),
    sdk.rules.apply((all) => all?.[1]?.filterJson),
    framework.rules.apply((all) => all?.[0]?.filter),
  ];
  return { sdk: sdk.note, framework: framework.note, filters, echo: [echo.note, echo.rules?.[0]?.filterJson] };
}

const { LocalWorkspace } = pulumi.automation;
const stack = await LocalWorkspace.createStack({ projectName: "documents", stackName: "nodejs", program });
const preview = await stack.preview({ diff: true });
const { outputs } = await stack.up();
const { summary } = await stack.up();
console.log(JSON.stringify({ preview: preview.stdout, outputs, secondUp: summary.resourceChanges }));
