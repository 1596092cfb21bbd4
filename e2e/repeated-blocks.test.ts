import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, newFolder, newStack, pulumiEnv, run, schemaOf, write, yamlProgram } from "./support/run.js";
import { tinyProvider } from "./support/upstreams.js";

/** A resource whose statement holds each kind of operator, and each of those a statement again, down to a depth. */
function nestedStatements(depth, operators) {
  const body = `
    list := func(fields map[string]*schema.Schema) *schema.Schema {
      return &schema.Schema{Type: schema.TypeList, Optional: true, ForceNew: true, Elem: &schema.Resource{Schema: fields}}
    }
    match := list(map[string]*schema.Schema{"1st_word": {Type: schema.TypeString, Optional: true, ForceNew: true}})
    statement := list(map[string]*schema.Schema{"exceedingly_long_winded_match": match})
    for range ${depth} {
      fields := map[string]*schema.Schema{"exceedingly_long_winded_match": match}
      for _, name := range []string{${operators.map((name) => `"${name}_statement"`).join(", ")}} {
        fields[name] = list(map[string]*schema.Schema{"statement": statement})
      }
      statement = list(fields)
    }
    create := func(d *schema.ResourceData, _ any) error {
      d.SetId(d.Get("statement.0.or_statement.0.statement.0.not_statement.0.statement.0.exceedingly_long_winded_match.0.1st_word").(string))
      return nil
    }
    if statement != nil {
      rule := &schema.Resource{Schema: map[string]*schema.Schema{"statement": statement}, Create: create, Read: schema.Noop, Delete: schema.Noop}
      return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"tiny_rule": rule}}
    }`;
  return write(newFolder(), tinyProvider({ body }));
}

test("a block that is repeated hundreds of times has one type, and a rename in it holds at every place", async () => {
  const root = join(newFolder(), "pulumi-tiny");
  await cli([root, "-u", nestedStatements(5, ["and", "or", "not"]), "-o", "acme", "--languages", "go"]);
  const { types } = schemaOf(root, "tiny");
  // A statement at each of six depths, three operators at each of five, and the match.
  expect(Object.keys(types)).toHaveLength(6 + 15 + 1);
  expect(Object.keys(types).filter((token) => token.length > 150)).toEqual([]);
  expect((await run("gofmt", ["-l", "provider"], { cwd: root })).stdout).toBe("");

  const [word] = Object.keys(
    types["tiny:index/RuleExceedinglyLongWindedMatch:RuleExceedinglyLongWindedMatch"].properties,
  );
  const inner = { notStatements: [{ statements: [{ exceedinglyLongWindedMatches: [{ [word]: "deep" }] }] }] };
  const rule = { type: "tiny:Rule", properties: { statements: [{ orStatements: [{ statements: [inner] }] }] } };
  const pulumi = await newStack(write(newFolder(), yamlProgram({ rule }, { id: "${rule.id}" })), pulumiEnv(root));
  await pulumi(["up", "--yes", "--skip-preview"]);
  expect((await pulumi(["stack", "output", "id"])).stdout).toBe("deep");
});

test("a schema past the limit is refused, and nothing is written", async () => {
  const [cwd, upstream] = [newFolder(), nestedStatements(8, ["and", "or", "not", "nor", "xor"])];
  const { json } = await cli(["-u", upstream, "-o", "acme"], { cwd, reject: false });
  expect(json.error).toMatchObject({
    exitCode: 2,
    message: expect.stringContaining("more than the limit of 1000000 attributes"),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
