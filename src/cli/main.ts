import { Command, CommanderError } from "commander";
import { TOOL_NAME, toolVersion } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import type { CommonOptions, Context, Outcome } from "./run-command.js";

type Handler = (context: Context, options: never, operands: string[]) => Promise<Outcome>;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Each command's code is loaded only when it runs, which keeps --help quick. */
function define(parent: Command, usage: string, description: string, load: () => Promise<Handler>): Command {
  const command = parent.command(usage, { isDefault: usage.startsWith("create") }).description(description);
  return command
    .option("--non-interactive", "never prompt")
    .option("--json", "print one JSON document on stdout")
    .option("-v, --verbose", "show every program that is run, and its output")
    .action(async () => {
      const [{ runCommand }, handler] = await Promise.all([import("./run-command.js"), load()]);
      const options = command.opts<CommonOptions>();
      process.exitCode = await runCommand(options, (context) => handler(context, options as never, command.args));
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
    .option("-u, --upstream <source>", "the Terraform provider: owner/name, URL, Go module, registry address or folder")
    .option("--upstream-version <version>", "a tag, branch or commit (default: the newest release)")
    .option("--upstream-subdirectory <folder>", "the folder of its go.mod, when it has several")
    .option("--upstream-main <folder>", "the folder of its main package, when it has several")
    .option("--upstream-constructor <call>", "<import path>.<call>, once for each half of a mux", collect)
    .option("--bridge-version <version>", "the version of pulumi-terraform-bridge (default: the tested one)");
}

function program(): Command {
  const root = new Command(TOOL_NAME)
    .description("Turns a Terraform provider into a Pulumi provider, and keeps it current.")
    .usage("[directory] [options] | <command> [options]")
    .version(toolVersion(), "--version")
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  const create = define(root, "create [directory]", "make a new provider repository (the default)", async () => {
    return (await import("./commands/create.js")).create;
  });
  building(choosingUpstream(create))
    .option("-r, --repository <repository>", "where it will live, such as github.com/acme/pulumi-time")
    .option("-o, --organization <owner>", "its GitHub owner; alone, this means github.com/OWNER/pulumi-NAME")
    .option("-p, --name <name>", "the Pulumi package's name (default: the Terraform name)")
    .option("--languages <list>", "the SDKs to make (default: nodejs,python,go,dotnet,java)")
    .option("--modules <choice>", "single, auto, or a list such as compute,network (default: auto)")
    .option("--no-autonaming", "never make up a name that is left out")
    .option("--display-name <text>", "the name that people see")
    .option("--description <text>", "one sentence for the package registries")
    .option("--publisher <text>", "who publishes it (default: the repository's owner)")
    .option("--licence, --license <id>", "an SPDX identifier (default: Apache-2.0)")
    .option("--nodejs-package <name>", "such as @acme/time")
    .option("--python-package <name>", "such as acme_time")
    .option("--dotnet-package <name>", "such as Acme.Time")
    .option("--java-package <name>", "such as com.acme.time")
    .option("--manifest <file>", "take the answers from a bridge.yaml")
    .option("--no-git", "do not make a git repository or a commit");
  root.addHelpText("after", () => `\n${create.helpInformation()}`.trimEnd());

  const regenerate = define(root, "regenerate", "apply bridge.yaml and today's templates, keeping edits", async () => {
    return (await import("./commands/regenerate.js")).regenerate;
  });
  building(inRepository(regenerate)).option(
    "--check",
    "write nothing; print the diff, and exit with 1 if there is one",
  );

  const upgrade = define(root, "upgrade", "move to a newer upstream or bridge, and report what changes", async () => {
    return (await import("./commands/upgrade.js")).upgrade;
  });
  building(choosingUpstream(inRepository(upgrade)))
    .option("--report <file>", "also write the report as Markdown; - prints it in place of the text")
    .option("--stack <file>", "check an exported stack against the new schema; may be repeated", collect)
    .option("--fail-on-breaking", "if anything breaks, change nothing and exit with 1");

  const adopt = define(root, "adopt", "take over a provider that was bridged by hand", async () => {
    return (await import("./commands/adopt.js")).adopt;
  });
  choosingUpstream(inRepository(adopt))
    .option("--dry-run", "show what would be written, and write nothing")
    .option("--skip-build", "do not generate the schema to compare it with the published one");

  const validate = define(
    root,
    "validate <file...>",
    "check programs, stack config or stacks against the schema",
    async () => {
      return (await import("./commands/validate.js")).validate;
    },
  );
  inRepository(validate)
    .option("--schema <file>", "a Pulumi package schema (default: the repository's)")
    .option("--strict", "treat type findings as errors");

  const doctor = define(root, "doctor", "say which tools are needed, and which are missing", async () => {
    return (await import("./commands/doctor.js")).doctor;
  });
  inRepository(doctor).option("--languages <list>", "the SDKs to check for (default: the repository's, or all)");

  return root;
}

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe, and a closed terminal takes its streams with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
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
