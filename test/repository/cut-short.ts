import fs from "fs-extra";
import { vi } from "vitest";

/** Does the work in a process that, for the disk, dies after this many renames and removals. Says whether it did. */
export async function cutShort(writes, work) {
  let left = writes;
  const spies = ["renameSync", "removeSync"].map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((path, ...rest) => {
      if ((name === "renameSync" || fs.existsSync(path)) && left-- <= 0) throw new Error("killed");
      return real(path, ...rest);
    });
  });
  await work().catch((error) => {
    if (left >= 0) throw error;
  });
  for (const spy of spies) spy.mockRestore();
  return left < 0;
}
