import { guardsOf } from "../../../src/flow/index.ts";
import type { CythonNode } from "../node.ts";
import { blocksAround, type Statement } from "../outline/statement.ts";
import { bodyAround } from "./body.ts";

/** The tests that every path to a node has passed, nearest first. */
export function testsBefore(node: CythonNode): CythonNode[] {
  const graph = bodyAround(node)?.graph;
  const guards = graph?.nodesAt(node).flatMap((step) => [...guardsOf(graph, step)]) ?? [];
  return guards.flatMap(({ from }) => (from.role ? [] : (from.syntax ?? [])));
}

function handlersOf(block: Statement): Statement[] {
  const handlers = block.keyword === "except" ? [block] : [];
  for (let next = block.keyword === "try" ? block.next : undefined; next?.keyword === "except"; next = next.next)
    handlers.push(next);
  return handlers;
}

const VERSION_WORDS = /hasattr|version|(?:numpy|np)_?(?:\d|[lg][te])|^PY[23]|^IS_PY/i;

/** Whether code is there for one release of a library only: behind a test of its version, or a `try` for a missing name. */
export function isForSomeReleases(node: CythonNode): boolean {
  const expectsMissingName = ({ node: handler }: Statement) =>
    !handler?.field("value") || handler.field("value")?.find(({ text }) => /^(?:Attribute|Import)Error$/.test(text));
  const blocks = blocksAround(node);
  const compileTimeTests = blocks.flatMap((block) => (/^(?:IF|ELIF|ELSE)$/.test(block.keyword) ? chainOf(block) : []));
  return (
    blocks.flatMap(handlersOf).some(expectsMissingName) ||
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
