import type { Language } from "../manifest/manifest.js";

interface LanguageFacts {
  title: string;
  /** The templates that exist only when the language is chosen, by the start of their path. */
  templates: string[];
}

export const SDK_LANGUAGES: Record<Language, LanguageFacts> = {
  nodejs: { title: "Node.js", templates: ["examples/basic-ts/", "examples/examples_nodejs_"] },
  python: { title: "Python", templates: ["examples/basic-py/", "examples/examples_python_"] },
  go: { title: "Go", templates: ["examples/basic-go/", "examples/examples_go_"] },
  dotnet: { title: ".NET", templates: ["examples/basic-dotnet/", "examples/examples_dotnet_"] },
  java: { title: "Java", templates: ["examples/basic-java/", "examples/examples_java_"] },
};
