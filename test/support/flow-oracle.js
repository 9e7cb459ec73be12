// Tests a language's graphs against reality: random programs are run by its real compiler, and each run's trace
// must be a path of the graph.
//
// The programs call three functions, which the language's test supplies:
//   mark(ID)    prints `ID`
//   ask(ID)     returns a pseudo-random truth value and prints `ID+` or `ID-`; after 40 calls in a run, always false
//   risky(ID)   prints `ID`, or at random prints `ID!` and raises
// A trace is those words in order, and then `return` or `raise` for how the function ended.
import assert from "node:assert/strict";
import fc from "fast-check";

/**
 * Function bodies, each a list of statements. `kinds` names those that the language has, besides these:
 *   { kind: "mark" | "risky", id }, { kind: "expression", test }, { kind: "return" | "raise" | "break" | "continue" }
 *   { kind: "if", arms: [{ test, body }], otherwise? }
 * The optional ones:
 *   { kind: "while", test, body, otherwise? }, { kind: "do", test, body }
 *   { kind: "for", body, otherwise? }             a loop over up to two items
 *   { kind: "switch", cases: [body], hasDefault } on a random number; the last case may be the default
 *   { kind: "try", body, handler?, otherwise?, cleanup? }, { kind: "with", body }
 *   { kind: "goto", label, test }                 jumps if the test holds, to a { kind: "label", label } at the top level
 * "loop-else", "try-else" and "finally" allow those optional parts.
 * A test is { kind: "ask", id }, { kind: "and" | "or", left, right }, { kind: "not", operand } or
 * { kind: "choice", test, whenTrue, whenFalse }.
 */
export function randomPrograms(kinds, count, seed = Number(process.env.SEED ?? 1)) {
  const dice = fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 600, maxLength: 600 })), { seed, numRuns: count });
  return dice.map((numbers) => new ProgramWriter(kinds, numbers).program());
}

class ProgramWriter {
  ids = 0;

  constructor(kinds, numbers) {
    this.kinds = kinds;
    this.numbers = numbers;
  }

  below = (limit) => (this.numbers.pop() ?? 0) % limit;
  pick = (choices) => choices[this.below(choices.length)];
  some = (most, make) => Array.from({ length: 1 + this.below(most) }, make);
  perhaps = (kind, make) => (this.kinds.includes(kind) && this.below(2) ? make() : undefined);
  ask = () => ({ kind: "ask", id: ++this.ids });
  /** False once `ask` has run out, so that every loop ends. */
  endingTest = () => ({ kind: "and", left: this.ask(), right: this.test(1) });

  program() {
    const block = () => this.block({ depth: 3, mayGoto: true });
    const label = this.kinds.includes("goto") ? [{ kind: "label", label: "again" }] : [];
    return [...block(), ...label, ...block(), { kind: "mark", id: ++this.ids }];
  }

  test(depth = 2) {
    const kind = depth === 0 ? "ask" : this.pick(["ask", "ask", "ask", "and", "or", "not", "choice"]);
    const inner = () => this.test(depth - 1);
    if (kind === "ask") return this.ask();
    if (kind === "not") return { kind, operand: inner() };
    if (kind === "choice") return { kind, test: inner(), whenTrue: inner(), whenFalse: inner() };
    return { kind, left: inner(), right: inner() };
  }

  block(place) {
    const statements = this.some(3, () => this.statement(place));
    const jumps = ["return", "raise", ...(place.isInLoop ? ["break", "continue", "break", "continue"] : [])];
    const endsInJump = place.depth < 3 && this.below(3) === 1;
    return endsInJump ? [...statements, { kind: this.pick(jumps) }] : statements;
  }

  statement(place) {
    const compound = ["while", "do", "for", "switch", "try", "with", ...(place.mayGoto ? ["goto"] : [])];
    const offered = place.depth > 0 ? ["if", "if", ...compound.filter((kind) => this.kinds.includes(kind))] : [];
    const kind = this.pick(["mark", "mark", "risky", "expression", ...offered]);
    const block = (more) => this.block({ ...place, depth: place.depth - 1, ...more });
    const loopBody = () => block({ isInLoop: true });
    const guarded = () => block({ mayGoto: false });
    switch (kind) {
      case "expression":
        return { kind, test: this.test() };
      case "if":
        return {
          kind,
          arms: this.some(2, () => ({ test: this.test(), body: block() })),
          otherwise: this.below(2) ? block() : undefined,
        };
      case "while":
        return { kind, test: this.endingTest(), body: loopBody(), otherwise: this.perhaps("loop-else", block) };
      case "do":
        return { kind, test: this.endingTest(), body: loopBody() };
      case "for":
        return { kind, body: loopBody(), otherwise: this.perhaps("loop-else", block) };
      case "switch":
        return {
          kind,
          cases: this.some(3, () => [...block(), ...(this.below(2) ? [{ kind: "break" }] : [])]),
          hasDefault: this.below(2) === 1,
        };
      case "try": {
        const [body, cleanup] = [guarded(), this.perhaps("finally", guarded)];
        const handler = !cleanup || this.below(2) ? guarded() : undefined;
        return { kind, body, handler, otherwise: handler && this.perhaps("try-else", guarded), cleanup };
      }
      case "with":
        return { kind, body: guarded() };
      case "goto":
        return { kind, label: "again", test: this.endingTest() };
      default:
        return { kind, id: ++this.ids };
    }
  }
}

/** Fails unless the graph has a path that makes exactly these calls, with these outcomes, and ends this way. */
export function assertIsPath(graph, trace, source = "") {
  const idAt = (node) =>
    graph
      .partsOf(node)
      .map(({ text }) => /^(?:mark|ask|risky)\((\d+)\)$/.exec(text)?.[1])
      .find(Boolean);
  // Only `risky` raises, so an edge for a failure is followed nowhere else.
  const waysOn = (node, ...kinds) => node.out.filter(({ kind }) => kinds.includes(kind)).map(({ to }) => to);
  const silentlyReached = (nodes) => {
    const reached = new Set(nodes);
    for (const node of reached)
      if (!idAt(node)) for (const next of waysOn(node, "next", "true", "false", "raise")) reached.add(next);
    return [...reached];
  };
  const EDGES = { "": ["next"], "+": ["next", "true"], "-": ["next", "false"], "!": ["may-raise"] };

  let places = silentlyReached([graph.entry]);
  for (const [index, word] of trace.entries()) {
    const [, id, outcome] = /^(\w+)(.?)$/.exec(word);
    const end = { return: graph.exit, raise: graph.raised }[id];
    places = end
      ? places.filter((node) => node === end)
      : silentlyReached(places.filter((node) => idAt(node) === id).flatMap((node) => waysOn(node, ...EDGES[outcome])));
    assert.ok(places.length > 0, `the graph has no path ${trace.slice(0, index + 1).join(" ")}\n${source}`);
  }
  assert.match(trace.at(-1), /^(?:return|raise)$/);
}
