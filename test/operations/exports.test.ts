import { expect, test, vi } from "vitest";
import * as api from "../../src/index.js";
import { Folder, MANIFEST, sampleRepository } from "../sample.js";

test("the package exports the operations, and all that it did before them", () => {
  const operations = ["create", "regenerate", "upgrade", "adopt", "validate", "doctor"];
  const earlier = ["ExplainedError", "readManifest", "compareSchemas", "readPackageSchema", "checkProgram"];
  expect([...operations, ...earlier].filter((name) => typeof api[name] !== "function")).toEqual([]);
});

test("an operation returns what --json prints, and prints nothing itself", async () => {
  const [direct, viaCli] = [await sampleRepository(), await sampleRepository()];
  for (const repository of [direct, viaCli]) repository.write("bridge.yaml", `${MANIFEST}description: Animals.\n`);
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write"));
  const results = [
    await api.regenerate({ directory: direct.root, check: true }),
    await api.regenerate({ directory: direct.root, skipBuild: true }),
    await api.doctor({ languages: ["go"] }),
  ];
  expect(writes.flatMap((write) => write.mock.calls)).toEqual([]);
  vi.restoreAllMocks();

  const commands = [
    ["regenerate", "--check"],
    ["regenerate", "--skip-build"],
    ["doctor", "--languages", "go"],
  ];
  for (const [index, args] of commands.entries())
    expect((await viaCli.tool([...args, "--json"])).json).toEqual(results[index]);
});

test("steps are reported, and a signal stops the build with an error of its own type", async () => {
  const repository = await sampleRepository();
  repository.write("Makefile", "tfgen:\n\t@echo waiting && sleep 600\n");
  repository.write("bridge.yaml", `${MANIFEST}description: Animals.\nunmanaged: [Makefile, provider/go.mod]\n`);
  const [stopper, steps] = [new AbortController(), []];
  const onProgress = (event) =>
    event.type === "output" ? event.line === "waiting" && stopper.abort() : steps.push(event);

  await expect(
    api.regenerate({ directory: repository.root, signal: stopper.signal, onProgress }),
  ).rejects.toBeInstanceOf(api.Interrupted);
  expect(steps).toMatchObject([
    { type: "start", step: "Generating the schema" },
    { type: "end", ok: false },
  ]);
});

test("bad input rejects with an InputError", async () => {
  const directory = new Folder().root;
  for (const operation of [api.create, api.regenerate, api.upgrade, api.adopt, api.doctor, api.validate]) {
    await expect(operation({ directory, files: [] })).rejects.toBeInstanceOf(api.InputError);
  }
});
