import { doctor, type DoctorRequest } from "../../operations/doctor.js";
import type { ReleaseReadiness } from "../../operations/release-readiness.js";
import { section } from "../lines.js";
import type { Outcome } from "../run-command.js";

function releaseLines({ problems, warnings, pulumiRegistry, byHand }: ReleaseReadiness): string[] {
  return [
    ...section("Before the first tag:", problems),
    ...section("Worth a look:", warnings),
    ...byHand.flatMap(({ service, steps }) => section(`By hand, at ${service}:`, steps)),
    ...section("For the Pulumi Registry:", pulumiRegistry),
    "",
    problems.length > 0 ? "Not ready to tag." : "The repository is ready to tag. The steps by hand were not checked.",
  ];
}

export async function run(request: DoctorRequest): Promise<Outcome> {
  const result = await doctor(request);
  const lines = result.tools.map(({ name, version = "", required, neededFor, problem }) => {
    if (!problem) return `ok        ${name} ${version}`;
    return required ? `missing   ${problem}` : `optional  ${problem} Only needed for ${neededFor}.`;
  });
  if (result.release) return { result, lines: [...lines, ...releaseLines(result.release)] };
  const verdict = result.ok ? "Ready to build a provider." : "Install what is missing, then run doctor again.";
  return { result, lines: [...lines, "", verdict] };
}
