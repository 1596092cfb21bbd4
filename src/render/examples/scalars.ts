import type { Attribute, Shape } from "../../manifest/outline.js";

export type Scalar = string | number | boolean;

/** Addresses and names that are reserved for documentation, by the end of the attribute's name. */
const STRINGS: [RegExp, string][] = [
  [/(^|_)e?mail(_address)?(e?s)?$/, "user@example.com"],
  [/(^|_)(url|uri|endpoint)s?$/, "https://example.com"],
  [/(^|_)(cidr|cidr_block|ip_range|subnet)s?$/, "192.0.2.0/24"],
  [/(^|_)(ip|ipv4|ip_address|ipv4_address)(e?s)?$/, "192.0.2.1"],
  [/(^|_)(domain|domain_name|fqdn|host|hostname)s?$/, "example.com"],
  [/(^|_)(password|passphrase)$/, "Replace-this-1"],
];
const NUMBERS: [RegExp, number][] = [
  [/(^|_)ports?$/, 8080],
  [/(^|_)length$/, 16],
  [/(^|_)ttl$/, 3600],
];
/** Pulumi's integers have 32 bits in C# and Java. */
const INT_LIMIT = 2 ** 31;

export function madeUpScalar(kind: Shape["kind"], { name, holds, values }: Attribute): Scalar {
  const byName = <T>(table: [RegExp, T][]): T | undefined => table.find(([pattern]) => pattern.test(name))?.[1];
  if (kind === "int" || kind === "float") return byName(NUMBERS) ?? 1;
  if (kind === "bool") return false;
  return values?.find(Boolean) ?? (holds ? "{}" : (byName(STRINGS) ?? "example"));
}

/** Converts a literal to the attribute's type as Terraform does, if it can be. */
export function givenScalar(kind: Shape["kind"], given: unknown): Scalar | undefined {
  if (typeof given !== "string" && typeof given !== "number" && typeof given !== "boolean") return undefined;
  const text = String(given);
  if (kind === "bool") return ["true", "false"].includes(text) ? text === "true" : undefined;
  if (kind === "int" || kind === "float") {
    const fits =
      kind === "int" ? /^-?\d+$/.test(text) && Math.abs(+text) < INT_LIMIT : /^-?\d{1,15}(\.\d+)?$/.test(text);
    return fits ? Number(text) : undefined;
  }
  // Pulumi's generator prints several lines as a Java text block, and does not escape them.
  if (/[\r\n]/.test(text)) return undefined;
  return kind === "dynamic" && typeof given !== "string" ? undefined : text.toWellFormed();
}
