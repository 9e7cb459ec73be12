import type { FileResult, Finding } from "../engine/result.ts";
import { Baselines, type StaleEntry } from "../known/baseline.ts";
import type { Since } from "../known/since.ts";
import { canonicalPath } from "../workspace/file-tree.ts";
import type { Inputs } from "./inputs.ts";

/** The findings that neither a baseline nor the merge base has. */
export async function newFindings(
  results: readonly FileResult[],
  baselines: Baselines,
  since: Since | undefined,
): Promise<{ fresh: Finding[]; stale: StaleEntry[] }> {
  const { fresh, stale } = baselines.compare(results);
  if (!since || fresh.length === 0) return { fresh, stale };
  const added = new Set(await since.fresh(results));
  return { fresh: fresh.filter((finding) => added.has(finding)), stale };
}

export function openBaselines(
  { workspace, scope, targets, usesBaseline }: Inputs,
  given: string | undefined,
  isUpdating = false,
): Baselines {
  if (!usesBaseline) return new Baselines(workspace, [], [], undefined, false);
  return new Baselines(workspace, scope, targets, given && canonicalPath(given), isUpdating);
}
