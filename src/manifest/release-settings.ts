import * as z from "zod";
import { HOST_NAMES } from "../hosts/index.js";
import { PACKAGE_RULES } from "../languages/index.js";
import { longText, matching, text, variableName } from "./fields.js";

const label = matching(/^\w[\w.-]*$/, "a runner's label such as ubuntu-24.04");

const step = z.union([
  longText.min(1, "must not be empty"),
  z
    .strictObject({
      name: text.optional(),
      run: longText.optional(),
      uses: text.optional(),
      with: z.record(z.string(), longText).optional(),
      env: z.record(variableName, longText).optional(),
    })
    .refine(({ run, uses }) => (run === undefined) !== (uses === undefined), "must have either run or uses"),
]);
const steps = z.array(step).max(100, "must be at most 100 steps");

const ci = z.strictObject({
  runner: z.union([label, z.array(label).min(1, "must not be empty")]).describe("The runner's label, or several."),
  image: matching(/^\w[\w./:@-]*$/, "an image such as golang:1.26").describe("On GitLab, a Debian image that has Go."),
  env: z
    .record(
      variableName.refine((name) => !["VERSION", "PART", "GOPRIVATE"].includes(name), "is set by the pipelines"),
      longText,
    )
    .describe("Variables for the jobs that build and test. A value of ${{ secrets.NAME }} is that secret."),
  goPrivate: z
    .array(
      matching(/^[a-z0-9-]+(\.[a-z0-9-]+)+(\/[\w.*-]+)*$/, "the start of a module's path, such as github.com/acme"),
    )
    .describe("Private Go modules, which are read with the secret UPSTREAM_TOKEN."),
  preBuild: steps
    .refine(
      (all) => !/\$\{\{[^}]*\bsecrets\b/i.test(JSON.stringify(all)),
      "must name no secret, since upgrades run these steps beside code that nobody has reviewed. Put it in ci.env",
    )
    .describe("Steps before every build."),
  preTest: steps.describe("Steps before the examples are run."),
  uploadPlugin: steps.describe("Steps that put the archives in dist/plugin at pluginDownloadUrl."),
});

/** These go into make, shell and YAML as they are. */
const registryUrl = matching(
  /^(https:\/\/[\w.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?(\/[\w.~%+/@-]*)?$/,
  "an https:// address with no login or query in it",
).refine((url) => URL.canParse(url), "is no address");

/** How a provider is built and released. An organisation's providers can share these. */
export const releaseSettings = {
  host: z
    .enum(HOST_NAMES, `must be one of ${HOST_NAMES.join(", ")}`)
    .optional()
    .describe("The kind of git host, which decides the pipelines and the plugin's address."),
  tool: matching(
    /^(\d+\.\d+\.\d+(-[\w.-]+)?(#sha512-[\w+/]+=*)?|git\+https:\/\/[\w.:~/-]+#[0-9a-f]{40}|https:\/\/[\w.:~/+%-]+#sha512-[\w+/]+=*)$/,
    "an npm version, git+https://URL#COMMIT with the whole commit, or https://TARBALL#sha512-HASH",
  )
    .optional()
    .describe("Where the workflows get this tool. Without it, they skip the steps that need it."),
  pluginDownloadUrl: matching(
    /^(https|github|gitlab):\/\/[\w.-]+(:\d+)?(\/([\w.~%+/@-]|\$\{(VERSION|OS|ARCH|NAME)\})*)?$/,
    "an https://, github:// or gitlab:// address with no login or query in it",
  )
    .optional()
    .describe("Where Pulumi downloads the plugin, in place of the repository's releases."),
  registries: z
    .strictObject({
      ...Object.fromEntries(
        PACKAGE_RULES.map(({ registry }) => [
          registry.key,
          registryUrl.optional().describe(`Where to publish, in place of ${registry.title}.`),
        ]),
      ),
      npmAccess: z.enum(["public", "restricted"], "must be public or restricted").optional(),
    })
    .optional() as z.ZodOptional<z.ZodType<Partial<Record<string, string>>>>,
  ci: ci.partial().optional(),
};
