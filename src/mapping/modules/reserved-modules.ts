import { GO_KEYWORDS, isDeviceName, JAVA_KEYWORDS, PYTHON_KEYWORDS, TYPESCRIPT_KEYWORDS } from "../names/keywords.js";

const RESERVED: [names: ReadonlySet<string>, why: string][] = [
  [
    new Set(["config", "provider", "pulumi", "utilities", "types", "inputs", "output", "outputs"]),
    "is a name that the SDKs use themselves",
  ],
  [new Set(["internal", "vendor", "testdata"]), "is a folder that Go treats specially"],
  [new Set(["bin", "obj"]), "is a folder that builds write to"],
  [TYPESCRIPT_KEYWORDS, "is reserved in TypeScript"],
  [PYTHON_KEYWORDS, "is reserved in Python"],
  [GO_KEYWORDS, "is reserved in Go"],
  [JAVA_KEYWORDS, "is reserved in Java"],
];

/** Why no module can have this name, if that is so. Go and Python write a module's name in lower case. */
export function whyModuleIsReserved(module: string): string | undefined {
  const folder = module.toLowerCase();
  const why = isDeviceName(folder)
    ? "is no folder name on Windows"
    : RESERVED.find(([names]) => names.has(folder))?.[1];
  return why && `The module name "${module}" ${why}.`;
}

/** The name itself if it is free, else its plural, which still reads as a group of things. */
export function usableModuleName(module: string): string {
  if (whyModuleIsReserved(module) === undefined) return module;
  const plural = `${module}s`;
  return module.endsWith("s") || whyModuleIsReserved(plural) !== undefined ? `${module}Module` : plural;
}
