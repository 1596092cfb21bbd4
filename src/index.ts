export { adopt, type AdoptRequest, type AdoptResult } from "./operations/adopt.js";
export { compare, type CompareRequest, type CompareResult } from "./operations/compare.js";
export { create, type CreateResult } from "./operations/create.js";
export type { CreateRequest } from "./operations/create/answers.js";
export { doctor, type DoctorRequest, type DoctorResult } from "./operations/doctor.js";
export { regenerate, type RegenerateRequest, type RegenerateResult } from "./operations/regenerate.js";
export { upgrade } from "./operations/upgrade.js";
export type { UpgradeRequest } from "./operations/upgrade/assess.js";
export type { UpgradeResult } from "./operations/upgrade/result.js";
export { validate, type ValidateRequest, type ValidateResult } from "./operations/validate.js";
export { ExplainedError, InputError, Interrupted, StepError, Undecided } from "./support/errors.js";
export type { ProgressEvent } from "./support/job.js";

export type { Language, Manifest } from "./manifest/manifest.js";
export { readManifest } from "./manifest/manifest-file.js";
export { compareSchemas, type Comparison, type SchemaChange } from "./schema/compare.js";
export { readPackageSchema, type PackageSchema } from "./schema/package-schema.js";
export { checkProgram, type Finding } from "./schema/program.js";
