import { join } from "node:path";
import ts from "typescript";
import { GO_ENV } from "../../src/build/go.js";
import { newFolder, read, run } from "./run.js";
import { checkout } from "./tools.js";

const IN_PYTHON = `import ast, json, sys
print(json.dumps([n.value for n in ast.walk(ast.parse(open(sys.argv[1], encoding="utf-8").read())) if isinstance(n, ast.Constant)]))`;

let goStrings;

async function buildGoStrings() {
  const program = join(newFolder(), "go-strings");
  await run("go", ["build", "-o", program, "go-strings.go"], { cwd: join(checkout, "e2e/programs"), env: GO_ENV });
  return program;
}

/** The values of a source file's string literals, as its language's own parser reads them. */
export async function stringsIn(path) {
  if (path.endsWith(".py")) return JSON.parse((await run("python3", ["-c", IN_PYTHON, path])).stdout);
  if (path.endsWith(".go")) return JSON.parse((await run(await (goStrings ??= buildGoStrings()), [path])).stdout);
  const file = ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest);
  if (file.parseDiagnostics.length > 0) throw new Error(`${path} is not TypeScript.`);
  const visit = (node) => (ts.isStringLiteralLike(node) ? [node.text] : node.getChildren(file).flatMap(visit));
  return visit(file);
}
