import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A phrase that only that licence has. Those that mention other licences come before them. */
const PHRASES: [identifier: string, phrase: RegExp][] = [
  ["BUSL-1.1", /business source license 1\.1/],
  ["MPL-2.0", /mozilla public license,? (version|v\.) 2\.0/],
  ["Apache-2.0", /apache license,? version 2\.0/],
  ["AGPL-3.0", /gnu affero general public license version 3/],
  ["LGPL-3.0", /gnu lesser general public license version 3/],
  ["GPL-3.0", /gnu general public license version 3/],
  ["GPL-2.0", /gnu general public license version 2/],
  ["EPL-2.0", /eclipse public license - v 2\.0/],
  ["UPL-1.0", /universal permissive license/],
  ["MIT", /permission is hereby granted, free of charge/],
  ["BSD-3-Clause", /redistribution and use in source and binary forms.*endorse or promote/],
  ["BSD-2-Clause", /redistribution and use in source and binary forms/],
  ["ISC", /permission to use, copy, modify, and(\/or)? distribute this software for any purpose/],
  ["Unlicense", /free and unencumbered software released into the public domain/],
];

/** The SPDX identifier of the first licence file in these folders that is a known licence. */
export function detectLicense(folders: string[]): string | undefined {
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isFile() || !/(^|\.)(licen[cs]e|copying|unlicense)/i.test(entry.name)) continue;
      const text = readFileSync(join(folder, entry.name), "utf8").toLowerCase().replace(/\s+/g, " ");
      const known = PHRASES.find(([, phrase]) => phrase.test(text));
      if (known) return known[0];
    }
  }
  return undefined;
}
