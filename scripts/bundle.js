// Bundles the command from dist/ into dist/bundle/, because loading its modules one by one and compiling its
// templates would take half of a short run. Programs that import the package get dist/ itself.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import Handlebars from "handlebars";
import { COMPILE_OPTIONS } from "../dist/render/template-compiler.js";
import { listAssets, readAsset } from "../dist/support/assets.js";

// As deep as dist/support, from where assets.js finds the package's files.
const BUNDLE = "dist/bundle";

function compiledTemplates() {
  const specs = listAssets("templates")
    .filter((path) => path.endsWith(".hbs"))
    .map((path) => `${JSON.stringify(path)}: ${Handlebars.precompile(readAsset("templates", path), COMPILE_OPTIONS)}`);
  return `import Handlebars from "handlebars/runtime.js";
    const specs = { ${specs.join()} };
    export const handlebars = Handlebars.create();
    export const compileTemplate = (path) => handlebars.template(specs[path]);`;
}

/** The licences of the packages whose code the bundle holds. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`# ${name} (${license})`, ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join("\n\n");
  });
}

rmSync(BUNDLE, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["dist/cli/main.js"],
  outdir: BUNDLE,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  metafile: true,
  // For the CommonJS packages among them.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  plugins: [
    {
      name: "templates",
      setup: ({ onLoad }) => onLoad({ filter: /template-compiler\.js$/ }, () => ({ contents: compiledTemplates() })),
    },
  ],
});
writeFileSync(`${BUNDLE}/LICENSES.txt`, notices(Object.keys(metafile.inputs)).join("\n\n"));
