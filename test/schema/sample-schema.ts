import { parsePackageSchema, type PackageSchema } from "../../src/schema/package-schema.js";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const boolean = { type: "boolean" };
export const listOf = (items: object): object => ({ type: "array", items });
export const mapOf = (additionalProperties: object): object => ({ type: "object", additionalProperties });
export const named = (name: string): object => ({ $ref: `#/types/net:index%2F${name}:${name}` });
export const typeToken = (name: string): string => `net:index/${name}:${name}`;
export const object = (properties: object, required: string[] = []): object => ({
  type: "object",
  properties,
  required,
});

export function schemaOf(parts: object): PackageSchema {
  return parsePackageSchema(JSON.stringify({ name: "net", ...parts }), "schema.json");
}

export const FIREWALL = "net:index/firewall:Firewall";

const settings = {
  region: string,
  retries: integer,
  insecure: boolean,
  pin: { ...integer, secret: true },
  ports: listOf(integer),
};

export const SAMPLE_SPEC = {
  name: "net",
  config: { variables: settings, defaults: ["region"] },
  provider: { inputProperties: settings },
  resources: {
    [FIREWALL]: {
      aliases: [{ type: "net:index/wall:Wall" }],
      inputProperties: {
        name: string,
        maxRules: integer,
        enabled: boolean,
        rules: listOf(named("Rule")),
        limits: mapOf(integer),
        pins: { ...mapOf(integer), secret: true },
        source: { $ref: "pulumi.json#/Asset" },
        policy: { oneOf: [string, named("Allow"), named("Deny")] },
      },
      requiredInputs: ["name"],
      properties: { name: string, serial: integer },
    },
    "net:dns/zone:Zone": { inputProperties: { ttl: integer } },
  },
  functions: { "net:dns/getZone:getZone": { inputs: object({ name: string, ttl: integer }, ["name"]) } },
  types: {
    [typeToken("Rule")]: object({ ports: listOf(integer), protocol: named("Protocol"), fallback: named("Rule") }),
    [typeToken("Protocol")]: { type: "string", enum: [{ value: "tcp" }, { value: "udp" }] },
    [typeToken("Allow")]: object({ allow: listOf(integer), next: { oneOf: [named("Allow"), named("Deny")] } }),
    [typeToken("Deny")]: object({ deny: listOf(integer), next: { oneOf: [named("Allow"), named("Deny")] } }),
  },
};

export const SAMPLE = schemaOf(SAMPLE_SPEC);
