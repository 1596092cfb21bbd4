import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { regenerate } from "../../src/index.js";
import { MANIFEST, sampleRepository } from "../sample.js";
import { cutShort } from "./cut-short.js";

const EDITED =
  /^(provider\/(resources|extend)\.go|provider\/cmd\/pulumi-tfgen-.*|README\.md|examples\/basic-py\/.*\.py)$/;
const MINE = /^\/\/ mine \d+\n/gm;
const CONFLICT = /^<{7} .*\n([^]*?)^={7}\n([^]*?)^>{7} (.*)\n/gm;

const SETTINGS = {
  name: ["zoo", "park"],
  description: [undefined, "Animals.", "Beasts."],
  publisher: [undefined, "Keepers"],
  languages: [["nodejs", "python"], ["nodejs"]],
  animal: [undefined, "Beast", "Creature"],
  cage: [undefined, "Pen", "Coop"],
};

/** A person at work in a repository, who remembers every line that they wrote. */
class Owner {
  settings = { name: "zoo", languages: ["nodejs", "python"] };
  lines = [];
  written = 0;
  /** Whether what a killed run left half written may have become the owner's. */
  ownsLeftovers = false;
  isCutShort = false;

  constructor(readonly repository) {}

  regenerate(more = {}) {
    return regenerate({ directory: this.repository.root, skipBuild: true, ...more });
  }

  files() {
    return Object.entries(this.repository.tree()).filter(([path]) => !path.startsWith(".bridge/"));
  }

  edit([file, place]) {
    const files = this.files().filter(([path, content]) => EDITED.test(path) && !content.includes("<<<<<<<"));
    if (files.length === 0) return;
    const [path, content] = files[file % files.length];
    const [lines, line] = [content.split(/(?<=\n)/), `// mine ${this.written++}\n`];
    this.repository.write(path, lines.toSpliced(place % lines.length, 0, line).join(""));
    this.lines = [...this.lines, line];
  }

  set(changes) {
    this.settings = { ...this.settings, ...changes };
    const { animal, cage, ...rest } = this.settings;
    const resources = { zoo_animal: { name: animal }, zoo_cage: { name: cage } };
    this.repository.write(
      "bridge.yaml",
      MANIFEST.replace(/^(name|languages):.*\n/gm, "") + stringify({ ...rest, resources }),
    );
  }

  /** Regenerates, and in each conflict takes the new side with their own lines, until there is none. */
  async settle() {
    for (let round = 0; !(await this.regenerate()).ok; round++) {
      expect(round).toBeLessThan(3);
      for (const [path, content] of this.files().filter(([, content]) => content.includes("<<<<<<<"))) {
        this.repository.write(
          path,
          content.replace(CONFLICT, (_, ours, theirs) => (ours.match(MINE) ?? []).join("") + theirs),
        );
      }
    }
    this.isCutShort = false;
  }

  async kill(writes) {
    this.isCutShort = (await cutShort(writes, () => this.regenerate())) || this.isCutShort;
  }

  async commit() {
    await this.repository.commit();
    this.ownsLeftovers ||= this.isCutShort;
    this.committed = { settings: this.settings, lines: this.lines };
  }

  async reset() {
    await this.repository.git("reset", "--hard");
    await this.repository.git("clean", "-fd");
    Object.assign(this, this.committed, { isCutShort: false });
  }

  async merge([left, right]) {
    const work = async ({ changes, edit }) => {
      if (edit) this.edit(edit);
      this.set(changes);
      await this.settle();
      await this.commit();
    };
    await work({});
    const start = this.settings;
    await this.repository.git("switch", "--force-create", "other");
    await work(left);
    await this.repository.git("switch", "main");
    this.settings = start;
    await work(right);
    await this.repository.git("merge", "--no-commit", "other");
    this.set({ ...left.changes, ...right.changes });
    await work({});
  }

  lostLines() {
    const all = this.files()
      .map(([, content]) => content)
      .join("\n");
    return this.lines.filter((line) => !all.includes(line));
  }
}

const changeOf = (keys) => fc.constantFrom(...keys.flatMap((key) => SETTINGS[key].map((value) => ({ [key]: value }))));
const edit = fc.tuple(fc.nat(20), fc.nat(200));
const branch = fc.record({ changes: changeOf(Object.keys(SETTINGS)), edit: fc.option(edit) });
const step = (name, argument = fc.constant(undefined), weight = 1) => ({
  arbitrary: fc.tuple(fc.constant(name), argument),
  weight,
});
const steps = fc.oneof(
  step("edit", edit, 4),
  step("set", changeOf(Object.keys(SETTINGS)), 4),
  step("kill", fc.nat(24), 3),
  step("settle"),
  step("commit"),
  step("reset"),
  step("merge", fc.tuple(branch, branch)),
);

test(
  "no sequence of edits, changes, kills, resets and merges loses a line, and regeneration settles",
  { timeout: 1_800_000 },
  async () => {
    const property = fc.asyncProperty(fc.array(steps, { minLength: 6, maxLength: 12 }), async (sequence) => {
      const owner = new Owner(await sampleRepository(MANIFEST.replace(", go, dotnet, java", "")));
      await owner.commit();
      for (const [name, argument] of [...sequence, ["settle"]]) {
        await owner[name](argument);
        expect(owner.lostLines()).toEqual([]);
      }
      expect(await owner.regenerate({ check: true })).toMatchObject({ ok: true, changes: [] });
      if (owner.ownsLeftovers) return;

      // Apart from the owner's lines, each file is what was last generated.
      const base = JSON.parse(owner.repository.read(".bridge/base.json"));
      const { retired } = JSON.parse(owner.repository.read(".bridge/state.json"));
      const files = Object.fromEntries(owner.files());
      for (const [path, lines] of Object.entries(base).filter(([path, lines]) => lines && !retired.includes(path))) {
        expect([path, files[path]?.replace(MINE, "")]).toEqual([path, lines.join("\n")]);
      }
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 11), numRuns: Number(process.env.RUNS ?? 20) });
  },
);
