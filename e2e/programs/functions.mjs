// Calls provider functions through the generated Node.js SDK, in their plain and their output form.
import time from "@acme/time";
import { output } from "@pulumi/pulumi";
import { LocalWorkspace } from "@pulumi/pulumi/automation/index.js";

const program = async () => ({
  minutes: (await time.durationParse("1h30m")).minutes,
  weekday: (await time.rfc3339Parse("2020-01-01T00:00:00Z")).weekdayName,
  date: time.unixTimestampParseOutput(output(86400)).rfc3339,
});
const stack = await LocalWorkspace.createStack({ stackName: "test", projectName: "functions", program });
const { minutes, weekday, date } = (await stack.up()).outputs;
console.log(minutes.value, weekday.value, date.value);
