import { describe, expect, test } from "vitest";
import { ROWS } from "./differential/rows.js";
import { stepsFor } from "./differential/steps.js";
import { compareOn } from "./differential/suite.js";
import { read } from "./support/run.js";
import { checkout } from "./support/tools.js";

// A mux has both frameworks. Each is also compared alone, in the slow tier.
describe.each(ROWS.filter(({ halves }) => halves.length > 1))("OpenTofu and Pulumi on $title", compareOn);

test("the docs have a section for each difference that the steps show, and for no other", () => {
  const shown = [...stepsFor("sdk"), ...stepsFor("pf")].flatMap(({ differences = {} }) => Object.keys(differences));
  const sections = read(checkout, "docs/differences-from-terraform.md").match(/(?<=^### ).*/gm);
  expect(new Set(sections)).toEqual(new Set(shown));
});
