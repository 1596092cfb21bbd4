import { stringify } from "yaml";
import { upperFirst } from "../../src/support/words.js";
import { newFolder, newStack, pulumiEnv, write, yamlProgram } from "../support/run.js";
import { Depot } from "./depot.js";
import type { Action, Engine, Run } from "./engine.js";

interface Preview {
  steps?: { op: string; urn: string }[];
}

const ACTIONS: Partial<Record<string, string>> = {
  create: "create",
  "create-replacement": "create",
  delete: "delete",
  "delete-replaced": "delete",
  update: "update",
  import: "import",
};

function programOf({ resources, region }: Run): string {
  const declared = Object.entries(resources).map(([name, { half, kind, inputs, zoneOf, importId, inPulumi }]) => [
    name,
    {
      type: `depot:${upperFirst(half)}${upperFirst(kind)}`,
      properties: { ...inputs, ...(zoneOf && { zone: `\${${zoneOf}.zone}` }), ...inPulumi?.inputs },
      options: { import: importId, ...inPulumi?.options },
    },
  ]);
  const config = { "depot:region": { value: region } };
  const program = { name: "program", runtime: "yaml", config, resources: Object.fromEntries(declared) as object };
  return stringify(program, { aliasDuplicateObjects: false });
}

function actionsOf({ steps = [] }: Preview): Record<string, Action> {
  const actions = new Map<string, string[]>();
  for (const { op, urn } of steps.filter((step) => step.urn.includes("::depot:"))) {
    const name = urn.slice(urn.lastIndexOf("::") + 2);
    actions.set(name, [...(actions.get(name) ?? []), ...(ACTIONS[op] ? [ACTIONS[op]] : [])]);
  }
  return Object.fromEntries([...actions].map(([name, all]) => [name, (all.join(", ") || "none") as Action]));
}

function flagsOf({ refresh, replace, destroy }: Run): string[] {
  return [
    ...(refresh === undefined ? [] : [`--refresh=${refresh}`]),
    ...replace.flatMap((name) => ["--replace", `**::${name}`]),
    ...(destroy ? [] : ["--show-replacement-steps"]),
  ];
}

/** Pulumi, on the plugin of a generated repository. */
export async function pulumi(root: string): Promise<Engine> {
  const depot = new Depot();
  const cwd = write(newFolder("program"), yamlProgram({}));
  const base = pulumiEnv(root, { DEPOT_FOLDER: depot.folder });
  const command = await newStack(cwd, base);
  return {
    depot,
    async planAndApply(request) {
      write(cwd, { "Pulumi.yaml": programOf(request) });
      const options = { env: { ...base, ...request.env }, reject: false };
      const [plan, apply] = request.destroy ? [["destroy", "--preview-only"], "destroy"] : [["preview"], "up"];
      const previewed = await command([...plan, "--json", ...flagsOf(request)], options);
      if (previewed.failed) return { planned: {}, error: previewed.all };
      // Pulumi reads again when it applies, where OpenTofu goes by its plan. One of the two is enough to compare.
      const [unexpected] = depot.takeCalls().filter(({ verb }) => verb !== "read");
      if (unexpected) throw new Error(`The preview called ${unexpected.verb} on ${unexpected.key}.`);
      const flags = ["--yes", "--skip-preview", "--continue-on-error", ...flagsOf(request)];
      const applied = await command([apply, ...flags], options);
      return {
        planned: actionsOf(JSON.parse(previewed.stdout) as Preview),
        error: applied.failed ? applied.all : undefined,
      };
    },
  };
}
