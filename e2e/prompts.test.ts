import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { newFolder, read } from "./support/run.js";
import { onTerminal } from "./support/terminal.js";
import { fixture, notesSource } from "./support/upstreams.js";

const [ENTER, DOWN, CTRL_C] = ["\r", "\x1b[B", "\x03"];

test("a person is asked, has each answer checked, sees what was detected, and confirms", async () => {
  const folder = newFolder();
  const { answer, exited } = onTerminal(["--skip-build"], folder);
  await answer("Terraform provider", ["not a provider", ENTER]);
  await answer("does not name a Terraform provider", [fixture("notes"), ENTER]);
  await answer("Which one is the provider?", [ENTER]);
  await answer("Framework    Plugin Framework", []);
  await answer("Pulumi package name", ["My Notes", ENTER]);
  await answer("must be lower-case", ["jotter", ENTER]);
  await answer("Repository", ["https://github.com/acme/pulumi-jotter.git", ENTER]);
  await answer("SDKs", [" ", DOWN, " ", ENTER]);
  await answer("Keep these?", ["n", ENTER]);
  await answer("Display name", ["Jotter Pro", ENTER]);
  for (const question of ["Description", "Publisher"]) await answer(question, [ENTER]);
  await answer("Licence", ["mit", ENTER]);
  for (const question of ["NuGet package", "Java package", "Folder", "Create the provider in pulumi-jotter?"]) {
    await answer(question, [ENTER]);
  }
  await answer("--non-interactive --upstream", []);

  expect((await exited).exitCode).toBe(0);
  const manifest = read(folder, "pulumi-jotter/bridge.yaml");
  for (const line of [
    "name: jotter",
    "main: mains/framework",
    "displayName: Jotter Pro",
    "license: MIT",
    "languages: [go, dotnet, java]",
  ]) {
    expect(manifest).toContain(`${line}\n`);
  }
});

test.each([
  ["at a prompt", [["Pulumi package name", [CTRL_C]]]],
  [
    "while the upstream compiles",
    [
      ["Pulumi package name", [ENTER]],
      ["Keep these?", [ENTER]],
      ["Create the provider", [ENTER, CTRL_C]],
    ],
  ],
])("Ctrl-C %s leaves nothing behind", async (_, steps) => {
  const folder = newFolder();
  const { answer, exited } = onTerminal(["out", "-u", notesSource("muxed"), "-o", "acme", "--languages", "go"], folder);
  for (const [text, keys] of steps) await answer(text, keys);
  expect((await exited).exitCode).toBe(130);
  expect(readdirSync(folder)).toEqual([]);
});
