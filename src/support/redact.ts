const SECRET_NAME = /TOKEN|SECRET|PASSW|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY/i;
/** Shorter values, such as "true", would blank out ordinary words. */
const SHORTEST_SECRET = 8;

const secrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
  SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? [value] : [],
);

/** Hides the credentials in URLs, and the values of environment variables that are named like secrets. */
export function redact(text: string): string {
  const withoutLogins = text.replace(/(?<=:\/\/)(?!git@)[^\s/]{1,2000}@/g, "***@");
  return secrets.reduce((safe, secret) => safe.replaceAll(secret, "***"), withoutLogins);
}
