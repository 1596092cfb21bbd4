// Creates, changes and destroys a resource through the generated Node.js SDK, and prints what happened.
import time from "@acme/time";
import { LocalWorkspace } from "@pulumi/pulumi/automation/index.js";

let offsetDays;
const program = async () => ({
  day: new time.Offset("offset", { baseRfc3339: "2020-01-01T00:00:00Z", offsetDays }).day,
});
const stack = await LocalWorkspace.createStack({ stackName: "test", projectName: "nodejs", program });
for (offsetDays of [1, 2]) {
  const { outputs, summary } = await stack.up();
  console.log(`day ${outputs.day.value}, updated ${summary.resourceChanges.update ?? 0}`);
}
console.log(`deleted ${(await stack.destroy()).summary.resourceChanges.delete}`);
