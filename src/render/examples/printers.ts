import type { Language } from "../../languages/index.js";
import type { Project } from "../project.js";
import { csharpProgram } from "./csharp.js";
import type { Example } from "./example.js";
import { goProgram } from "./go.js";
import { javaProgram } from "./java.js";
import { pythonProgram } from "./python.js";
import { typescriptProgram } from "./typescript.js";
import { yamlProgram } from "./yaml.js";

export const PRINTERS: Record<Language | "yaml", (example: Example, project: Project) => string> = {
  nodejs: typescriptProgram,
  python: pythonProgram,
  go: goProgram,
  dotnet: csharpProgram,
  java: javaProgram,
  yaml: yamlProgram,
};
