import { describe, expect, test } from "vitest";
import { upperFirst } from "../../src/support/words.js";
import { newFolder, newStack, pulumiEnv, write, yamlProgram } from "../support/run.js";
import { Depot } from "./depot.js";

/** Made-up names have no counterpart in Terraform, so these run in Pulumi alone, on a provider with both halves. */
export function testMadeUpNames(root: () => string): void {
  const depot = new Depot();
  const cwd = write(newFolder("program"), yamlProgram({}));
  let pulumi: Awaited<ReturnType<typeof newStack>> | undefined;

  /** Deploys a resource of each half for each name, whose last word is its kind. */
  async function deploy(names: string[], zone: string, autonaming?: object): Promise<{ failed: boolean; all: string }> {
    const resources = ["sdk", "pf"].flatMap((half) =>
      names.map((name): [string, object] => {
        const type = `depot:${upperFirst(half)}${upperFirst(name.split("-").at(-1) ?? "")}`;
        return [`${half}-${name}`, { type, properties: { zone } }];
      }),
    );
    const config = { "pulumi:autonaming": autonaming };
    write(cwd, yamlProgram(Object.fromEntries(resources)));
    pulumi ??= await newStack(cwd, pulumiEnv(root(), { DEPOT_FOLDER: depot.folder }));
    write(cwd, { "Pulumi.test.yaml": JSON.stringify({ config }) });
    depot.takeCalls();
    return pulumi(["up", "--yes", "--skip-preview"], { reject: false });
  }

  const keys = (): string[] => Object.keys(depot.objects()).sort();
  const KINDS = ["My-very-long-shelf", "slot", "large-bin"];

  describe("made-up names", () => {
    test("follow the validator, the docs, the examples and bridge.yaml, and then stay", async () => {
      expect(await deploy(KINDS, "a")).toMatchObject({ failed: false });
      const made = keys();
      expect(made).toEqual(
        [
          /^PF\.LA\.[0-9A-F]{4}$/,
          /^PFSLO[0-9A-F]{7}$/,
          /^SDK\.L\.[0-9A-F]{4}$/,
          /^pf_my_very_l_[0-9a-f]{7}$/,
          /^sdk_my_very_[0-9a-f]{7}$/,
          /^sdk_slot_[0-9a-f]{7}$/,
        ].map((pattern): unknown => expect.stringMatching(pattern)),
      );
      await deploy(KINDS, "a");
      expect([keys(), depot.takeCalls()]).toEqual([made, []]);
    });

    test("let the new resource come first, unless bridge.yaml gives it an order of its own", async () => {
      await deploy(KINDS, "b");
      const calls = depot.takeCalls();
      const verbsOf = (start: string): string[] =>
        calls.filter(({ key }) => key.startsWith(start)).map(({ verb }) => verb);
      for (const start of ["pf_my", "sdk_my", "PFSLO", "sdk_slot"])
        expect(verbsOf(start)).toEqual(["create", "delete"]);
      for (const start of ["PF.", "SDK."]) expect(verbsOf(start)).toEqual(["delete", "create"]);
    });

    test("follow a pattern in pulumi:autonaming, and are deleted first when it has no random part", async () => {
      const pattern = { pattern: "${stack}-${name}" };
      await deploy(["shelf"], "a", pattern);
      expect(keys()).toEqual(["test_pf_shelf", "test_sdk_shelf"]);
      expect(await deploy(["shelf"], "b", pattern)).toMatchObject({ failed: false });
      expect(depot.objects()).toEqual({ test_pf_shelf: { zone: '"b"' }, test_sdk_shelf: { zone: '"b"' } });
    });

    test("are not made when pulumi:autonaming is disabled", async () => {
      const { all } = await deploy(["shelf", "slot"], "b", { mode: "disabled" });
      expect(all).toContain("automatic naming is disabled");
      expect(depot.takeCalls()).toEqual([]);
    });
  });
}
