import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";

interface Schema {
  name: string;
  resources?: Record<string, { description?: string }>;
  functions?: Record<string, { description?: string }>;
  language?: { nodejs?: { packageName?: string } };
}

/**
 * Type-checks the TypeScript examples in the docs of a provider's schema against its own Node.js SDK. Run
 * `npm install` in sdk/nodejs first. An example that imports another provider is counted apart.
 */
export function benchDocExamples(scratch: string, schemaFile: string): void {
  const schema = JSON.parse(readFileSync(schemaFile, "utf8")) as Schema;
  const sdk = resolve(schemaFile, "../../../../sdk/nodejs");
  const own = schema.language?.nodejs?.packageName ?? `@pulumi/${schema.name}`;
  const examples = Object.values({ ...schema.resources, ...schema.functions }).flatMap(({ description = "" }) =>
    [...description.matchAll(/^```typescript\n(.*?)^```/gms)].map(([, code = ""]) => code),
  );
  const needsAnother = (code: string): boolean =>
    ts
      .preProcessFile(code)
      .importedFiles.some(({ fileName }) => fileName.startsWith("@") && ![own, "@pulumi/pulumi"].includes(fileName));

  const folder = join(scratch, own.replace(/\W/g, "_"));
  mkdirSync(folder);
  symlinkSync(join(sdk, "node_modules"), join(folder, "node_modules"));
  const files = examples.flatMap((code, index) => {
    if (needsAnother(code)) return [];
    writeFileSync(join(folder, `${index}.ts`), code);
    return [join(folder, `${index}.ts`)];
  });
  const program = ts.createProgram(files, {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2020,
    module: ts.ModuleKind.CommonJS,
    typeRoots: [join(sdk, "node_modules/@types")],
    paths: { [own]: [join(sdk, "index.ts")] },
  });
  const passes = (file: string): boolean => {
    const source = program.getSourceFile(file);
    return program.getSyntacticDiagnostics(source).length + program.getSemanticDiagnostics(source).length === 0;
  };
  const passed = files.filter(passes).length;
  const share = ((100 * passed) / files.length).toFixed(0);
  console.log(
    `${own}: ${passed} of ${files.length} examples type-check (${share}%); ${examples.length - files.length} more need another provider`,
  );
}
