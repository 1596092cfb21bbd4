import { Command, CommanderError } from "commander";
import { HOST_NAMES } from "../hosts/index.js";
import { LANGUAGES, PACKAGE_RULES } from "../languages/index.js";
import { TOOL_NAME, toolVersion } from "../support/assets.js";
import { errorCode, explained, InputError } from "../support/errors.js";
import type { CommonOptions, Handler } from "./run-command.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Each command's code is loaded only when it runs, which keeps --help quick. */
function define(parent: Command, usage: string, description: string, load: () => Promise<{ run: Handler }>): Command {
  const command = parent.command(usage, { isDefault: usage.startsWith("create") }).description(description);
  return command
    .option("--non-interactive", "never prompt")
    .option("--json", "print one JSON document on stdout")
    .option("-v, --verbose", "show every program that is run, and its output")
    .action(async () => {
      const [{ runCommand }, { run }] = await Promise.all([import("./run-command.js"), load()]);
      process.exitCode = await runCommand(run, command.opts<CommonOptions>(), command.args);
    });
}

function inRepository(command: Command): Command {
  return command.option("-C, --directory <directory>", "the provider's repository (default: the current folder)");
}

function building(command: Command): Command {
  return command
    .option("--dry-run", "show what would be written, and write nothing")
    .option("--skip-build", "do not build the schema, the plugin or the SDKs")
    .option("--skip-compile", "generate the SDKs, but do not compile them");
}

function choosingUpstream(command: Command): Command {
  return command
    .option(
      "-u, --upstream <source>",
      "the Terraform provider: owner/name, URL, Go module, registry address, folder, executable or zip",
    )
    .option("--upstream-version <version>", "a tag, branch or commit (default: the newest release)")
    .option(
      "--upstream-mode <mode>",
      "linked, or process to run its own executable (default: linked, when that is sure)",
    )
    .option("--upstream-docs <folder>", "its docs, when it comes without source")
    .option("--upstream-subdirectory <folder>", "the folder of its go.mod, when it has several")
    .option("--upstream-main <folder>", "the folder of its main package, when it has several")
    .option("--upstream-constructor <call>", "<import path>.<call>, once for each half of a mux", collect)
    .option("--bridge-version <version>", "a version of pulumi-terraform-bridge, or latest for the tested one");
}

function program(): Command {
  const root = new Command(TOOL_NAME)
    .description("Turns a Terraform provider into a Pulumi provider, and keeps it current.")
    .usage("[directory] [options] | <command> [options]")
    .version(toolVersion(), "--version")
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  const create = define(
    root,
    "create [directory]",
    "make a new provider repository (the default)",
    () => import("./commands/create.js"),
  );
  building(choosingUpstream(create))
    .option("-r, --repository <repository>", "where it will live, such as github.com/acme/pulumi-time")
    .option("-o, --organization <owner>", "its GitHub owner; alone, this means github.com/OWNER/pulumi-NAME")
    .option("--host <kind>", `${HOST_NAMES.join(", ")} (default: told from the repository)`)
    .option("-p, --name <name>", "the Pulumi package's name (default: the Terraform name)")
    .option("--languages <list>", `the SDKs to make (default: ${LANGUAGES.join()})`)
    .option("--modules <choice>", "single, auto, or a list such as compute,network (default: auto)")
    .option("--no-autonaming", "never make up a name that is left out")
    .option("--display-name <text>", "the name that people see")
    .option("--description <text>", "one sentence for the package registries")
    .option("--publisher <text>", "who publishes it (default: the repository's owner)")
    .option("--licence, --license <id>", "an SPDX identifier (default: Apache-2.0)");
  for (const { language, example } of PACKAGE_RULES)
    create.option(`--${language}-package <name>`, `such as ${example}`);
  create
    .option("--manifest <file>", "take the answers from a bridge.yaml")
    .option("--no-git", "do not make a git repository or a commit");
  root.addHelpText("after", () => `\n${create.helpInformation()}`.trimEnd());

  const regenerate = define(
    root,
    "regenerate",
    "apply bridge.yaml and today's templates, keeping edits",
    () => import("./commands/regenerate.js"),
  );
  building(inRepository(regenerate)).option(
    "--check",
    "write nothing; print the diff, and exit with 1 if there is one",
  );

  const upgrade = define(
    root,
    "upgrade",
    "move to a newer upstream or bridge, and report what changes",
    () => import("./commands/upgrade.js"),
  );
  building(choosingUpstream(inRepository(upgrade)))
    .option("--report <file>", "also write the report as Markdown; - prints it in place of the text")
    .option("--stack <file>", "check an exported stack against the new schema; may be repeated", collect)
    .option("--fail-on-breaking", "if anything breaks, change nothing and exit with 1");

  const adopt = define(
    root,
    "adopt",
    "take over a provider that was bridged by hand",
    () => import("./commands/adopt.js"),
  );
  choosingUpstream(inRepository(adopt))
    .option("--dry-run", "show what would be written, and write nothing")
    .option("--skip-build", "do not generate the schema to compare it with the published one");

  const validate = define(
    root,
    "validate <file...>",
    "check programs, stack config or stacks against the schema",
    () => import("./commands/validate.js"),
  );
  inRepository(validate)
    .option("--schema <file>", "a Pulumi package schema (default: the repository's)")
    .option("--strict", "treat type findings as errors");

  const compare = define(
    root,
    "compare",
    "say what has changed for users since the last release",
    () => import("./commands/compare.js"),
  );
  inRepository(compare)
    .option("--since <ref>", "the tag, branch or commit to compare with (default: the last release)")
    .option("--release <version>", "exit with 1 if this version is too small for the changes")
    .option("--report <file>", "also write the report as Markdown; - prints it in place of the text");

  const doctor = define(
    root,
    "doctor",
    "say which tools are missing, and what a release still needs",
    () => import("./commands/doctor.js"),
  );
  inRepository(doctor)
    .option("--languages <list>", "the SDKs to check for (default: the repository's, or all)")
    .option("--release", "also say what the first release still needs");

  return root;
}

function reportLostOutput(error: Error): void {
  // A reader such as `head` may close the pipe when it has enough.
  if (errorCode(error) === "EPIPE") return;
  process.stderr.write(`error: Cannot write to stdout: ${explained(error).message.replaceAll("\n", "\n       ")}\n`);
  process.once("exit", () => (process.exitCode ||= 1));
}

export async function main(argv: string[]): Promise<void> {
  // A closed terminal takes its streams with it.
  process.stderr.on("error", () => {});
  process.stdout.on("error", reportLostOutput);
  try {
    await program().parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const { reportFailure } = await import("./run-command.js");
    const message = `${error.message.replace(/^error: /, "")}\nRun ${TOOL_NAME} --help to see the options.`;
    process.exitCode = reportFailure(new InputError(message), argv.includes("--json"));
  }
}
