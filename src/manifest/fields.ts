import * as z from "zod";

export function matching(pattern: RegExp, expected: string): z.ZodString {
  return z.string().regex(pattern, `must be ${expected}`);
}

export const text = z.string().min(1, "must not be empty").max(2000, "must be at most 2000 characters");
export const longText = z.string().max(100_000, "must be at most 100,000 characters");
export const variableName = matching(/^[A-Za-z_][A-Za-z0-9_]*$/, "the name of an environment variable");
