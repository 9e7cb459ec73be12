import { guardsOf } from "../../../src/flow/index.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, bodyOf, type Statement } from "../outline/statement.ts";
import { bodyAround } from "./body.ts";

/** The tests that every path to a node has passed, nearest first. */
export function testsBefore(node: CythonNode): CythonNode[] {
  const graph = bodyAround(node)?.graph;
  const guards = graph?.nodesAt(node).flatMap((step) => [...guardsOf(graph, step)]) ?? [];
  return guards.flatMap(({ from }) => (from.role ? [] : (from.syntax ?? [])));
}

/** Whether a block is a `try` for a name that may be missing, or the handler of one. */
function expectsMissingName(block: Statement): boolean {
  let attempt: Statement | undefined = block;
  while (attempt?.keyword === "except") attempt = attempt.previous;
  if (attempt?.keyword !== "try") return false;
  const handlers = block === attempt ? [] : [block];
  for (let next = block === attempt ? block.next : undefined; next?.keyword === "except"; next = next.next)
    handlers.push(next);
  // Where nothing is called, little else can go wrong.
  const onlyLooksUp = !bodyOf(attempt).some((line) => line.find((part) => part.is("call", "subscript")));
  return handlers.some(({ node }) => {
    const types = node?.field("value");
    if (!types) return block === attempt || onlyLooksUp;
    return types.find(({ text }) => /^(?:Attribute|Import)Error$/.test(text) || (onlyLooksUp && text === "Exception"));
  });
}

const VERSION_WORDS = /hasattr|version|(?:numpy|np)_?(?:\d|[lg][te])|^PY[23]|^IS_PY/i;

/** Whether code is there for one release of a library only: behind a test of its version, or a `try` for a missing name. */
export function isForSomeReleases(node: CythonNode): boolean {
  const blocks = blocksAround(node);
  const compileTimeTests = blocks.flatMap((block) => (/^(?:IF|ELIF|ELSE)$/.test(block.keyword) ? chainOf(block) : []));
  return (
    blocks.some(expectsMissingName) ||
    [...compileTimeTests, ...testsBefore(node)].some((test) =>
      test.find((part) => part.is("identifier") && VERSION_WORDS.test(part.text)),
    )
  );
}

/** The tests of an `IF` up to this branch. They hold for declarations too, which no graph has. */
function chainOf(branch: Statement): CythonNode[] {
  const earlier = branch.keyword === "IF" || !branch.previous ? [] : chainOf(branch.previous);
  return [...earlier, ...(branch.node?.fields("condition") ?? [])];
}
