import { newFolder, run, write } from "../support/run.js";
import { Depot } from "./depot.js";
import type { Action, Engine, Resource, Run } from "./engine.js";

const SOURCE = "example.com/acme/depot";

interface Plan {
  resource_changes?: { name: string; change: { actions: string[]; importing?: object } }[];
}

const typeOf = ({ half, kind }: Resource): string => `depot_${half}_${kind}`;

function addressOf({ resources }: Run, name: string): string {
  return `${typeOf(resources[name] as Resource)}.${name}`;
}

function configOf(request: Run): string {
  const resources = Object.entries(request.resources);
  const imports = resources.flatMap(([name, { importId: id }]) => (id ? [{ to: addressOf(request, name), id }] : []));
  const config = {
    terraform: { required_providers: { depot: { source: SOURCE } } },
    provider: { depot: { region: request.region } },
    resource: resources.map(([name, resource]) => {
      const zone = resource.zoneOf && { zone: `\${${addressOf(request, resource.zoneOf)}.zone}` };
      return { [typeOf(resource)]: { [name]: { ...resource.inputs, ...zone } } };
    }),
    import: imports,
  };
  // OpenTofu converts a string to a number with every digit.
  return JSON.stringify(config, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
}

function actionsOf({ resource_changes: changes = [] }: Plan): Record<string, Action> {
  const entries = changes.map(({ name, change: { actions, importing } }) => [
    name,
    actions.join(", ").replace("no-op", importing ? "import" : "none"),
  ]);
  return Object.fromEntries(entries) as Record<string, Action>;
}

/** OpenTofu, on the upstream's own executable in a folder. */
export function openTofu(executables: string): Engine {
  const depot = new Depot();
  const overrides = `provider_installation {\n dev_overrides {\n "${SOURCE}" = ${JSON.stringify(executables)}\n }\n}\n`;
  const cwd = write(newFolder("tofu"), { tofurc: overrides });
  return {
    depot,
    async planAndApply(request) {
      write(cwd, { "main.tf.json": configOf(request) });
      const env = {
        ...request.env,
        DEPOT_FOLDER: depot.folder,
        TF_CLI_CONFIG_FILE: "tofurc",
        TF_CLI_ARGS: "-no-color",
      };
      const flags = [
        ...(request.destroy ? ["-destroy"] : []),
        ...(request.refresh === undefined ? [] : [`-refresh=${request.refresh}`]),
        ...request.replace.map((name) => `-replace=${addressOf(request, name)}`),
      ];
      await run("tofu", ["plan", "-out=plan", ...flags], { cwd, env });
      const shown = await run("tofu", ["show", "-json", "plan"], { cwd, env });
      const applied = await run("tofu", ["apply", "plan"], { cwd, env, reject: false });
      return { planned: actionsOf(JSON.parse(shown.stdout) as Plan), error: applied.failed ? applied.all : undefined };
    },
  };
}
