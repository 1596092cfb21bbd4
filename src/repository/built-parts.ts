import type { Bytes } from "./disk.js";

/** The pages that have parts which make fills in. generate-sdks knows the same marks. */
export const PAGES = ["README.md", "docs/_index.md"];
const PART = /^(<!-- begin (\w+): make writes [^\n]*-->\r?\n)(.*?)(?=^<!-- end \2 -->)/gms;

/** A page with its parts as they are in another version of it. Without one they are empty, as in the template. */
export function withPartsOf(page: Bytes, other?: Bytes): Bytes {
  const parts = new Map([...(other?.matchAll(PART) ?? [])].map(([, , name, content]) => [name, content]));
  return page.replace(PART, (_, mark: string, name: string) => mark + (parts.get(name) ?? "")) as Bytes;
}
