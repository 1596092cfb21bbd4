import { expect, it } from "vitest";
import { refusedRaises } from "../../src/upstream/linked/replacements.js";

const pin = { goMod: { Require: ["auth", "db"].map((name) => ({ Path: `example.com/${name}`, Version: "v1.2.0" })) } };
const refusal = (module, version, status = "403 Forbidden") =>
  `p.go:2:2: ${module}@${version}: reading https://proxy.example/${module}/@v/${version}.zip: ${status}\n`;

it("holds back only a dependency of the upstream's that was raised to a version which the proxy refuses", () => {
  const output = [
    refusal("example.com/auth", "v1.6.0"),
    refusal("example.com/db", "v1.2.0"),
    refusal("example.com/other", "v1.0.0"),
  ].join("");
  expect(refusedRaises(pin, output)).toEqual([
    { module: "example.com/auth", target: "example.com/auth", version: "v1.2.0" },
  ]);
  expect(refusedRaises(pin, refusal("example.com/auth", "v1.6.0", "503 Service Unavailable"))).toEqual([]);
});
