import { shimFolder } from "../manifest/go-module.js";
import type { Outline, Wiring } from "../manifest/outline.js";
import { goString } from "./escape.js";
import { FRAMEWORKS } from "./frameworks.js";
import { goBody, goImports, type GoImport } from "./go-syntax.js";
import { renderTemplate } from "./template.js";

export type Construction = Pick<Outline, "module" | "moduleVersion" | "release" | "wiring" | "shims">;
type Linked = Construction & { wiring: Wiring };

const isLinked = (upstream: Construction): upstream is Linked => upstream.wiring !== undefined;

/** Go code that gives the upstream's providers: one value for each server. */
interface ProviderCode {
  imports: GoImport[];
  /** The top-level declarations that the statements and values need, each after an empty line. */
  declarations: string;
  statements: string[];
  values: string[];
}

const MUST = `
// must stops the provider when the upstream cannot be constructed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
`;

function withoutRedundantName({ path, name, renamed }: Wiring["imports"][number]): GoImport {
  return !renamed && name === path.split("/").at(-1) ? { path } : { path, name };
}

function directCode({ wiring, release }: Linked): ProviderCode {
  const version = `\n// upstreamVersion is what the upstream's own release is stamped with.\nconst upstreamVersion = ${goString(release)}\n`;
  const isV1 = wiring.servers.some(({ framework }) => framework === "sdkv1");
  return {
    imports: [...wiring.imports.map(withoutRedundantName), ...(isV1 ? [FRAMEWORKS.sdkv1.typeImport] : [])],
    declarations: (wiring.usesVersion ? version : "") + (wiring.usesMust ? MUST : ""),
    statements: wiring.statements,
    // An SDKv1 constructor may return the interface that the provider implements.
    values: wiring.servers.map(({ framework, expression }) =>
      framework === "sdkv1" ? `any(${expression}).(${FRAMEWORKS.sdkv1.type})` : expression,
    ),
  };
}

function shimFunction({ wiring }: Linked): string {
  return wiring.servers.length > 1 ? "NewProviders" : "NewProvider";
}

/** The providers as code outside the shims gets them. */
function providerCode(upstream: Linked): ProviderCode {
  const [shim] = upstream.shims;
  if (shim === undefined) return directCode(upstream);
  const call = `shim.${shimFunction(upstream)}()`;
  const code = { imports: [withoutRedundantName({ path: shim, name: "shim" })], declarations: "" };
  const variables = upstream.wiring.servers.map(({ framework }) => FRAMEWORKS[framework].variable);
  const values = variables.map((name, index) => (variables.indexOf(name) === index ? name : `${name}${index + 1}`));
  return values.length === 1
    ? { ...code, statements: [], values: [call] }
    : { ...code, statements: [`${values.join(", ")} := ${call}`], values };
}

/** The body of a function that returns the upstream as the bridge's shim.Provider. */
export function bridgedProviderCode(
  upstream: Construction & Pick<Outline, "preparation">,
): Omit<ProviderCode, "statements" | "values"> & { body: string } {
  if (!isLinked(upstream)) {
    const body = goBody([`return upstream.Provider(${goString(upstream.preparation?.executable ?? "")})`]);
    return { imports: [], declarations: "", body };
  }
  const { imports, declarations, statements, values } = providerCode(upstream);
  const [first = FRAMEWORKS.pf, ...others] = upstream.wiring.servers.map(({ framework }) => FRAMEWORKS[framework]);
  const bridged = values
    .slice(1)
    .reduce(
      (muxed, value) => `pfbridge.MuxShimWithPF(\n\tcontext.Background(),\n${goBody([muxed])},\n${goBody([value])},\n)`,
      `${first.adapter}(${values[0]})`,
    );
  const muxImports = others.length > 0 ? [{ path: "context" }, FRAMEWORKS.pf.adapterImport] : [];
  return {
    imports: [...imports, first.adapterImport, ...muxImports],
    declarations,
    body: goBody([...statements, `return ${bridged}`]),
  };
}

/** The shim modules, by path under provider/. The innermost makes the calls, and the others pass them on. */
export function renderShims(upstream: Construction): Map<string, string> {
  if (!isLinked(upstream)) return new Map();
  const frameworks = upstream.wiring.servers.map(({ framework }) => FRAMEWORKS[framework]);
  const types = frameworks.map(({ type }) => type).join(", ");
  const name = shimFunction(upstream);
  const files = new Map<string, string>();
  for (const [index, module] of upstream.shims.entries()) {
    const inner = upstream.shims[index + 1];
    const code: ProviderCode = inner
      ? { imports: [{ path: inner, name: "inner" }], declarations: "", statements: [], values: [`inner.${name}()`] }
      : directCode(upstream);
    const view = {
      module,
      upstream,
      name,
      imports: goImports([...code.imports, ...frameworks.map(({ typeImport }) => typeImport)]),
      declarations: code.declarations,
      results: frameworks.length > 1 ? `(${types})` : types,
      body: goBody([...code.statements, `return ${code.values.join(", ")}`]),
    };
    for (const file of ["go.mod", "shim.go"]) {
      files.set(`${shimFolder(index)}/${file}`, renderTemplate(`provider/shim/${file}.hbs`, view));
    }
  }
  return files;
}

/** The files that connect the probe to one upstream. */
export function renderProbe(upstream: Construction): Map<string, string> {
  const asProcess = { imports: [], declarations: "", statements: [], values: ["startUpstream()"] };
  const { imports, declarations, statements, values } = isLinked(upstream) ? providerCode(upstream) : asProcess;
  const body = goBody([...statements, `return []any{${values.join(", ")}}`]);
  const source = `package main\n\n${goImports(imports)}\n${declarations}\nfunc servers() []any {\n${body}\n}\n`;
  return renderShims(upstream).set("upstream.go", source);
}
