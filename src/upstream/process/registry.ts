import { copyFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import * as z from "zod";
import { stepFailure } from "../../build/failures.js";
import { go, STRIP } from "../../build/go.js";
import { PLATFORMS, type Preparation } from "../../manifest/outline.js";
import { assetPath } from "../../support/assets.js";
import { InputError, StepError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import { PREPARE_UPSTREAM } from "../prepare.js";

const SOURCES = ["go/registry/main.go", `${PREPARE_UPSTREAM}/registry.go`];

/** A provider in a registry that speaks Terraform's provider registry protocol. */
export class Registry {
  constructor(
    private readonly job: Job,
    private readonly address: string,
  ) {}

  /** The newest release, or the newest prerelease when there is no other. */
  async newestVersion(): Promise<string> {
    const versions = [...(await this.platformsByVersion()).keys()];
    const newest = versions.find((version) => !semver.prerelease(version)) ?? versions[0];
    if (!newest) throw new InputError(`${this.address} has no release. Check the value of --upstream.`);
    return `v${newest}`;
  }

  /** The checksum of a release for each platform. */
  async pin(wanted: string): Promise<Preparation> {
    const [version, all] = [wanted.replace(/^v/, ""), await this.platformsByVersion()];
    const platforms = all.get(version)?.filter((platform) => PLATFORMS.includes(platform));
    if (!platforms?.length) {
      const newest = [...all.keys()].slice(0, 3).join(", ");
      throw new InputError(
        `${this.address} has no version ${wanted}.\nThe newest are ${newest}. Pass one to --upstream-version.`,
      );
    }
    const checksums = z.record(z.string(), z.hash("sha256")).safeParse(await this.ask(version, ...platforms)).data;
    if (!checksums) throw new StepError(`${this.address} gives no SHA-256 for ${wanted}, so that cannot be verified.`);
    const packages = Object.entries(checksums).map(
      ([platform, sum]) => [platform, { sha256: sum.toLowerCase() }] as const,
    );
    return { registry: this.address, version, packages: Object.fromEntries(packages) };
  }

  /** Newest first. */
  private async platformsByVersion(): Promise<Map<string, string[]>> {
    const listed = Object.entries((await this.ask()) as Record<string, string[]>).filter(([version]) =>
      semver.valid(version),
    );
    return new Map(listed.sort(([left], [right]) => semver.rcompare(left, right)));
  }

  private async ask(...args: string[]): Promise<unknown> {
    const cwd = this.job.scratch("registry");
    for (const [index, file] of SOURCES.entries()) copyFileSync(assetPath(file), join(cwd, `${index}.go`));
    await go(this.job, ["build", STRIP, "-o", "registry.exe", ...SOURCES.map((_, index) => `${index}.go`)], { cwd });
    const result = await this.job.run(join(cwd, "registry.exe"), [this.address, ...args]);
    if (!result.ok)
      throw stepFailure(`Asking the registry for ${this.address}`, result, "Check the address, and your connection.");
    return JSON.parse(result.stdout);
  }
}
