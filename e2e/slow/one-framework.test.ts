import { describe } from "vitest";
import { ROWS } from "../differential/rows.js";
import { compareOn } from "../differential/suite.js";

describe.each(ROWS.filter(({ halves }) => halves.length === 1))("OpenTofu and Pulumi on $title", compareOn);
