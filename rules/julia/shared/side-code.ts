import { isSideCode, type JuliaModel } from "../../../parsers/julia/index.ts";

export const SIDE_CODE_NOTE = "The finding is only `info` in a folder of tests, docs, benchmarks or examples.";

/** Such code often shows a race on purpose, and no user of the package runs it. */
export function severityIn(model: JuliaModel): "info" | undefined {
  return isSideCode(model) ? "info" : undefined;
}
