import { pascalCase, spellLeadingDigit, upperFirst } from "../support/words.js";
import { files, suffixed } from "./claims.js";
import { isInput, reservedParameters, type Scope, type Registry, type SdkLanguage } from "./language.js";
import { setOf, splitLast } from "./spelling.js";

/** The generated code calls these by name where a value is secret. A member or namespace so named would hide them. */
export const CSHARP_USED_FOR_SECRETS = ["Output", "ImmutableArray", "ImmutableDictionary"];
const KEYWORDS = setOf(`
  abstract as await base bool break byte case catch char checked class const continue decimal default delegate do double
  else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is
  lock long namespace new null object operator out override params private protected public readonly ref return sbyte
  sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
  ushort using virtual void volatile while`);
const RESOURCE_MEMBERS = ["Id", "Urn", "Get", "MakeResourceOptions", "CustomResourceOptions", "Utilities"];

/** The generated classes that hold one set of properties. */
export interface CSharpClasses {
  names: string[];
  /** The members that they have already, and the classes that their code calls by name. */
  members: string[];
}

export function csharpClassesOf(scope: Exclude<Scope, "nested" | "function">, name: string): CSharpClasses {
  const named = (...suffixes: string[]): string[] => suffixed(upperFirst(name), suffixes);
  if (scope === "dataSource") return { names: named("Args", "InvokeArgs", "Result"), members: [] };
  if (scope === "config") return { names: [...named("", "Args"), "Config"], members: ["Empty", "Utilities"] };
  return { names: named("", "Args", "State"), members: ["Empty", ...RESOURCE_MEMBERS] };
}

export function csharpClassesOfType(typeName: string, inFunction: boolean): CSharpClasses {
  const suffixes = inFunction ? ["Args", "InputArgs", "Result"] : ["", "Args", "GetArgs"];
  return { names: suffixed(typeName, suffixes), members: ["Empty"] };
}

function namespacePart(name: string): string {
  const part = upperFirst(spellLeadingDigit(pascalCase(name))) || "Unnamed";
  return CSHARP_USED_FOR_SECRETS.includes(part) ? `${part}Provider` : part;
}

const registry: Registry = {
  key: "nuget",
  title: "NuGet",
  url: "https://api.nuget.org/v3/index.json",
  pulumiNames: /^Pulumi\./i,
  setup: ({ host, pipeline }) =>
    pipeline && host === "github"
      ? [
          `Add a trusted publishing policy for ${pipeline}, with no environment.`,
          "Set the variable `NUGET_USER` to the user who owns it. Or store a key as the secret `NUGET_API_KEY`.",
        ]
      : ["Store a key as the secret `NUGET_API_KEY`."],
  privateSecrets: "a key as the secret `NUGET_API_KEY`",
};

export const dotnet = {
  title: ".NET",
  aliases: ["csharp", "c#", ".net"],
  syntax: "csharp",
  tool: {
    name: "dotnet",
    check: ["--version"],
    install: "https://dotnet.microsoft.com/download",
    neededFor: "compiling the .NET SDK",
  },
  toolchainCheck: "command -v dotnet",
  buildFolders: ["bin", "obj"],
  templates: ["examples/basic-dotnet/", "examples/examples_dotnet_"],
  exampleProgram: "basic-dotnet/Program.cs",
  package: {
    title: "NuGet package",
    registry,
    example: "Acme.Time",
    pattern: /^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/,
    expected: "a .NET namespace",
    defaultName: (owner, provider) => `${namespacePart(owner)}.${namespacePart(provider)}`,
    nameOfOwnProvider: (owner) => `${namespacePart(owner)}.PulumiProvider`,
    dependencyTable: "packageReferences",
    schemaKey: "csharp",
    bridgeField: "CSharp",
    setting: "rootNamespace",
    lastPartTable: "namespaces",
    publishedName: (provider, root, last) =>
      `${root || "Pulumi"}.${last ?? provider.split("-").map(upperFirst).join("")}`,
  },
  namesOf: (name) => {
    const [rootNamespace, namespace] = splitLast(name);
    return { name, rootNamespace, namespace };
  },

  reservedEntities: [
    [["Get"], "is the name of a method of its own C# class"],
    [
      [...CSHARP_USED_FOR_SECRETS, "CustomResourceOptions", "InvokeOptions", "InvokeOutputOptions"],
      "would hide a class that the C# SDK uses",
    ],
  ],
  reservedFunctions: [[["invoke", "invokeAsync"], "is the name of a method of its own C# class"]],
  // The generator ignores a C# name on the provider's outputs and on the arguments of Invoke.
  reservedProperties: [
    { names: ["provider"], scopes: ["config"], why: "cannot be a member of the C# class Provider" },
    { names: ["empty"], scopes: ["dataSource"], why: "is a member of every C# class of arguments", when: isInput },
    reservedParameters("C#", [...KEYWORDS, "args", "builder", "invokeOptions"]),
  ],
  claims: {
    function: (name) => ({ entity: suffixed(name, ["InvokeArgs", "Invoke"]) }),
    // Each input type has a second class: XInputArgs in a function, XGetArgs in a resource.
    type: (name, use) => (use.isInput ? { inputFile: files(name, ["Args", use.inFunction ? "Input" : "Get"]) } : {}),
    // A module is a namespace beside the classes of the root module.
    module: (module) => ({ entity: [upperFirst(module)] }),
  },
} satisfies SdkLanguage;
