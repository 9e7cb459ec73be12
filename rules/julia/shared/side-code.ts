import { isUnusedAt, type JuliaNode } from "../../../parsers/julia/index.ts";

export const SIDE_CODE_NOTE = `The finding is only \`info\` in a folder of tests, docs, benchmarks or examples, in a source file that a tool wrote or that its package
does not include, and in a function whose name ends in \`_old\`.`;

/** No user of the package runs such code, and a test or an example often shows a race on purpose. */
export function severityAt(node: JuliaNode): "info" | undefined {
  return isUnusedAt(node) ? "info" : undefined;
}
