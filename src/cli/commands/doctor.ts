import { doctor, type DoctorRequest } from "../../operations/doctor.js";
import type { Outcome } from "../run-command.js";

export async function run(request: DoctorRequest): Promise<Outcome> {
  const result = await doctor(request);
  const lines = result.tools.map(({ name, version = "", required, neededFor, problem }) => {
    if (!problem) return `ok        ${name} ${version}`;
    return required ? `missing   ${problem}` : `optional  ${problem} Only needed for ${neededFor}.`;
  });
  const verdict = result.ok ? "Ready to build a provider." : "Install what is missing, then run doctor again.";
  return { result, lines: [...lines, "", verdict] };
}
