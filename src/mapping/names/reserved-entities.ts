import { isDeviceName } from "./keywords.js";
import { ROOT_MODULE } from "./tokens.js";

type Reserved = [names: string[], why: string][];

const IN_EVERY_MODULE: Reserved = [
  [["Object", "Error"], "would hide a JavaScript global that the SDK uses"],
  [["Inputs", "Outputs"], "is the name of the namespace for nested types"],
  [["Doc", "Init", "PulumiTypes"], "would overwrite a file of the Go SDK"],
  [["Get"], "is the name of a method of its own C# class"],
  [["Utilities"], "is a class that the SDKs define themselves"],
  [
    [
      "Output",
      "CustomResourceOptions",
      "InvokeOptions",
      "InvokeOutputOptions",
      "ImmutableArray",
      "ImmutableDictionary",
    ],
    "would hide a class that the C# SDK uses",
  ],
  [["Deprecated"], "would hide an annotation that the Java SDK uses"],
];

const IN_THE_ROOT: Reserved = [
  [["Provider", "ProviderArgs", "Config"], "is a class that the SDKs define themselves"],
  [["IllegalStateException"], "would hide a class that the Java SDK uses"],
];

function byFileName(reserved: Reserved): Map<string, string> {
  return new Map(reserved.flatMap(([names, why]) => names.map((name) => [name.toLowerCase(), why])));
}

const inModules = byFileName(IN_EVERY_MODULE);
const inRoot = byFileName([...IN_EVERY_MODULE, ...IN_THE_ROOT]);

/** Why no resource or function in this module can have this name, if that is so. */
export function whyEntityIsReserved(module: string, name: string): string | undefined {
  const reserved = module === ROOT_MODULE ? inRoot : inModules;
  const why = isDeviceName(name) ? "is no file name on Windows" : reserved.get(name.toLowerCase());
  return why && `${name} ${why}.`;
}
