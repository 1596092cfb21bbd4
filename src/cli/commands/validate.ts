import type { RepositoryOptions } from "../repository.js";
import type { Context, Outcome } from "../run-command.js";

export interface ValidateOptions extends RepositoryOptions {
  schema?: string;
  strict?: boolean;
}

export function validate(_context: Context, _options: ValidateOptions, files: string[]): Promise<Outcome> {
  return Promise.resolve({ exitCode: 2, data: { files }, lines: [] });
}
