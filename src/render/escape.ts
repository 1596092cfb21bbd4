/** A Go string literal. JSON's escapes are Go's too; Go also refuses a byte order mark inside a file. */
export function goString(text: string): string {
  return JSON.stringify(text.toWellFormed()).replaceAll("\uFEFF", "\\ufeff");
}

/** A double-quoted string that JSON and YAML read alike. YAML forbids some characters that JSON leaves bare. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Text that cannot leave the line comment that it is put in. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\uFEFF]+/gu, " ").trim();
}

/** Inline Markdown that shows as written, in a table cell too. Braces are for Hugo, which renders the Registry. */
export function markdown(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>|#&~{}]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g, "\\$&")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)]( |$))/, "$1\\$2");
}

/** One word for the shell, inside a make recipe. */
export function recipeWord(text: string): string {
  const word = /^[\w./@+-]+$/.test(text) ? text : `'${oneLine(text).replaceAll("'", `'\\''`)}'`;
  return word.replaceAll("$", "$$$$");
}
