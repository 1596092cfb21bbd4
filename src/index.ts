export { ExplainedError } from "./support/errors.js";
export type { Language, Manifest } from "./manifest/manifest.js";
export { readManifest } from "./manifest/manifest-file.js";
export { compareSchemas, type Comparison, type SchemaChange } from "./schema/compare.js";
export { readPackageSchema, type PackageSchema } from "./schema/package-schema.js";
export { checkProgram, type Finding } from "./schema/program.js";
