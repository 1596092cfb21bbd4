import type { Language } from "../manifest/manifest.js";
import { csharpProgram } from "./examples/csharp.js";
import type { Example } from "./examples/example.js";
import { goProgram } from "./examples/go.js";
import { javaProgram } from "./examples/java.js";
import { pythonProgram } from "./examples/python.js";
import { typescriptProgram } from "./examples/typescript.js";
import type { Project } from "./project.js";

interface LanguageFacts {
  title: string;
  /** What Markdown's code fences and the Registry's language chooser call it. */
  syntax: string;
  /** The templates that exist only when the language is chosen, by the start of their path. */
  templates: string[];
  program: (example: Example, project: Project) => string;
}

export const SDK_LANGUAGES: Record<Language, LanguageFacts> = {
  nodejs: {
    title: "Node.js",
    syntax: "typescript",
    templates: ["examples/basic-ts/", "examples/examples_nodejs_"],
    program: typescriptProgram,
  },
  python: {
    title: "Python",
    syntax: "python",
    templates: ["examples/basic-py/", "examples/examples_python_"],
    program: pythonProgram,
  },
  go: {
    title: "Go",
    syntax: "go",
    templates: ["examples/basic-go/", "examples/examples_go_"],
    program: goProgram,
  },
  dotnet: {
    title: ".NET",
    syntax: "csharp",
    templates: ["examples/basic-dotnet/", "examples/examples_dotnet_"],
    program: csharpProgram,
  },
  java: {
    title: "Java",
    syntax: "java",
    templates: ["examples/basic-java/", "examples/examples_java_", ".github/maven-"],
    program: javaProgram,
  },
};
