// The flow layer's answers on random graphs, against brute force. The graphs themselves are tested in compilers/.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LimitError, MAX_FLOW_NODES } from "../src/core/limits.ts";
import {
  Assumptions,
  controllersOf,
  dominates,
  findPath,
  GraphBuilder,
  postDominates,
  searchCalls,
  summarize,
  VariableFlow,
} from "../src/flow/index.ts";
import { randomPrograms } from "./support/flow-oracle.js";

const leaf = (fields) => ({
  children: [],
  walk(visit) {
    visit(this);
  },
  contains(other) {
    return other === this;
  },
  ...fields,
});
const newBuilder = () => new GraphBuilder({}, { shapeOf: () => undefined, mayRaise: ({ isRisky }) => isRisky });

function lower(builder, statements) {
  const block = (body) => body && (() => lower(builder, body));
  const test = () => leaf({ id: 0 });
  for (const { kind, id, arms, body, otherwise, handler, cleanup } of statements) {
    if (kind === "if")
      builder.branch([
        ...arms.map((arm) => ({ test: test(), body: block(arm.body) })),
        { body: block(otherwise ?? []) },
      ]);
    else if (kind === "while")
      builder.loop({ syntax: leaf(), test: test(), body: block(body), otherwise: block(otherwise) });
    else if (kind === "try")
      builder.attempt({
        body: block(body),
        handlers: handler ? [{ body: block(handler) }] : [],
        cleanup: block(cleanup),
      });
    else if (["return", "raise", "break", "continue"].includes(kind)) builder.leave(kind);
    else builder.evaluate(leaf({ id: id ?? 0, isRisky: kind === "risky" }));
  }
  return builder;
}

const graphs = randomPrograms(["while", "try", "finally", "loop-else"], 40)
  .map((program) => lower(newBuilder(), program).finish())
  .filter(({ nodes }) => nodes.length < 120);

/** The nodes that edges lead to without passing through a blocked one. */
function reached(edges, isBlocked, follows = () => true) {
  const seen = new Set(edges.filter(follows).map(({ to }) => to));
  for (const node of seen) for (const edge of node.out) if (!isBlocked(node, edge) && follows(edge)) seen.add(edge.to);
  return seen;
}

test("dominance is what paths say", () => {
  assert.ok(graphs.length > 10);
  for (const graph of graphs) {
    for (const node of graph.nodes) {
      const avoiding = reached([{ to: graph.entry }], (other) => other === node);
      const expected = graph.nodes.filter((later) => later === node || !avoiding.has(later));
      assert.deepEqual(
        graph.nodes.filter((later) => dominates(graph, node, later)).map(({ index }) => index),
        expected.map(({ index }) => index),
      );
    }
  }
});

test("post-dominance is what paths say, failures aside", () => {
  const isDeliberate = ({ kind }) => kind !== "may-raise";
  for (const graph of graphs) {
    for (const earlier of graph.nodes.filter(({ kind }) => kind === "test")) {
      for (const later of graph.nodes) {
        const around = reached([{ to: earlier }], (node) => node === later, isDeliberate);
        const escapes = [graph.exit, graph.raised].some((end) => end !== later && around.has(end));
        assert.equal(postDominates(graph, later, earlier), !escapes);
      }
    }
  }
});

/** Steps write or read one of two variables, by their number. */
const accessesOf = ({ syntax: at }) =>
  at?.id ? [{ at, variable: at.id % 2, kind: at.id % 3 ? "write" : "read" }] : [];
const does = (kind, node) => accessesOf(node).some((access) => access.kind === kind && access.variable === 0);
const overwrites = (node, edge) => does("write", node) && edge.kind !== "may-raise";

test("reaching definitions and liveness are what paths say", () => {
  for (const graph of graphs) {
    const variables = new VariableFlow(graph, accessesOf);
    const onward = (node) =>
      reached(
        node.out.filter(({ kind }) => kind !== "may-raise"),
        overwrites,
      );
    const writes = [graph.entry, ...graph.nodes.filter((node) => does("write", node))].map((node) => [
      node.syntax,
      onward(node),
    ]);
    for (const node of graph.nodes.slice(1)) {
      const expected = new Set(writes.filter(([, places]) => places.has(node)).map(([syntax]) => syntax));
      assert.deepEqual(new Set(variables.definitionsBefore(node, 0).map((write) => write?.at)), expected);
      assert.equal(
        variables.isLiveAfter(node, 0),
        [...onward(node)].some((later) => does("read", later)),
      );
    }
  }
});

/** `if a: open` ... `if a: close`, perhaps with `a` assigned between. */
function twoTests(between) {
  const [first, open, assign, second, close] = [{ reads: "a" }, {}, { writes: between }, { reads: "a" }, {}].map(leaf);
  const builder = newBuilder();
  builder.branch([{ test: first, body: () => builder.evaluate(open) }]);
  builder.evaluate(assign);
  builder.branch([{ test: second, body: () => builder.evaluate(close) }]);
  const graph = builder.finish();
  const variables = new VariableFlow(graph, ({ syntax: at }) =>
    at?.reads || at?.writes ? [{ at, variable: at.reads ?? at.writes, kind: at.reads ? "read" : "write" }] : [],
  );
  return { graph, variables, first, open, close };
}

test("a path never needs one condition to be both true and false, unless its operand changes", () => {
  const missesClose = (between) => {
    const { graph, variables, open, close } = twoTests(between);
    const assumptions = new Assumptions(variables, { claimOf: ({ reads }) => ({ key: reads, holds: true }) });
    const query = { to: (node) => node === graph.exit, avoiding: ({ syntax }) => syntax === close, assumptions };
    return findPath(graph.nodesAt(open)[0], query) !== undefined;
  };
  assert.deepEqual([missesClose("b"), missesClose("a")], [false, true]);
});

test("a branch knows its test, and what follows it does not", () => {
  const { graph, variables, first, open } = twoTests("b");
  assert.deepEqual(variables.factsAt(open), [{ test: first, holds: true }]);
  assert.deepEqual(
    controllersOf(graph, graph.nodesAt(open)[0]).map(({ from }) => from.syntax),
    [first],
  );
  assert.deepEqual(controllersOf(graph, graph.exit), []);
});

test("a function past the limit is refused", () => {
  const builder = newBuilder();
  assert.throws(() => {
    for (let step = 0; step <= MAX_FLOW_NODES; step++) builder.evaluate(leaf());
  }, LimitError);
});

test("summaries reach their fixed point through recursion, whichever is asked first", () => {
  for (const first of [0, 1, 2]) {
    const ring = [0, 1, 2].map((weight) => ({ weight }));
    const heaviest = summarize({
      assumed: -1,
      unknown: Infinity,
      compute: ({ weight }) => Math.max(weight, heaviest(ring[(weight + 1) % 3])),
    });
    assert.deepEqual([ring[first], ...ring].map(heaviest), [2, 2, 2, 2]);
  }
});

test("a call chain longer than the stack is searched with linear work", () => {
  const chain = Array.from({ length: 30_000 }, (_, index) => ({ index }));
  let visits = 0;
  const search = searchCalls({
    own: ({ index }) => (++visits && index === chain.length - 1 ? "found" : undefined),
    next: ({ index }) => [chain[index + 1]],
  });
  assert.equal(search(chain[0]).found, "found");
  assert.ok(visits <= 3 * chain.length);
});

test("a summary that never settles, or is of too large a function, is unknown", () => {
  const climbing = summarize({ assumed: 0, unknown: Infinity, compute: (key) => climbing(key) + 1 });
  const tooLarge = summarize({
    assumed: 0,
    unknown: Infinity,
    compute() {
      throw new LimitError({}, "too large");
    },
  });
  assert.deepEqual([climbing({}), tooLarge({})], [Infinity, Infinity]);
});
