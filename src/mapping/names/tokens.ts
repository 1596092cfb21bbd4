import { lowerFirst } from "../../support/words.js";

export const ROOT_MODULE = "index";

/** The token that `tfbridge.MakeResource` and `tfbridge.MakeDataSource` make. */
export function tokenOf(packageName: string, { module, name }: { module: string; name: string }): string {
  return `${packageName}:${module}/${lowerFirst(name)}:${name}`;
}
