function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** With the names that a strict CommonJS module cannot declare. */
export const TYPESCRIPT_KEYWORDS = setOf(`
  arguments await break case catch class const continue debugger default delete do else enum eval export exports
  extends false finally for function if implements import in instanceof interface let new null package private
  protected public require return static super switch this throw true try typeof var void while with yield`);

export const PYTHON_KEYWORDS = setOf(`
  and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`);

/** With the names that an imported package cannot have. */
export const GO_KEYWORDS = setOf(`
  break case chan const continue default defer else fallthrough for func go goto if import init interface main map
  package range return select struct switch type var`);

export const JAVA_KEYWORDS = setOf(`
  abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try var
  void volatile while`);

/** Windows has no files by these names, so a Go module may not hold one. */
export function isDeviceName(name: string): boolean {
  return /^(con|prn|aux|nul|com[1-9]|lpt[1-9])$/i.test(name);
}
