import type { PatternDialect } from "../core/pattern-dialect.ts";
import { type Location, type Span, spanAt } from "../core/source-file.ts";
import type { SyntaxNode } from "../core/syntax/node.ts";
import { isLiteralText, type Pattern, partsOf } from "./pattern.ts";

export interface Binding extends Location {
  readonly nodes: readonly SyntaxNode[];
}

export interface Match {
  readonly bindings: ReadonlyMap<string, Binding>;
  /** What the pattern's tokens and metavariables stood for, in order. The rest is comments and hidden code. */
  readonly covered: readonly Span[];
}

const NOTHING_YET: Match = { bindings: new Map(), covered: [] };

export function matchPattern(pattern: Pattern, node: SyntaxNode, dialect: PatternDialect): Match | undefined {
  /** Every way in which the patterns fit the nodes, since a later part may rule out an earlier choice. */
  function* matchAll(
    patterns: readonly Pattern[],
    nodes: readonly SyntaxNode[],
    match: Match,
    previous?: SyntaxNode,
  ): Generator<Match> {
    const [first, ...rest] = patterns;
    if (!first) {
      if (nodes.length === 0) yield match;
    } else if (first.kind === "many") {
      for (let count = 0; count <= nodes.length; count++) {
        const bound = bind(match, first.name, bindingOf(nodes.slice(0, count), previous ?? node, nodes[count]));
        if (bound) yield* matchAll(rest, nodes.slice(count), bound, nodes[count - 1]);
      }
    } else if (nodes[0]) {
      for (const matched of matchOne(first, nodes[0], match)) yield* matchAll(rest, nodes.slice(1), matched, nodes[0]);
    }
  }

  function* matchOne(wanted: Pattern, written: SyntaxNode, match: Match): Generator<Match> {
    if (wanted.kind === "node") {
      const plain = written === node ? node : (dialect.plainOf?.(written) ?? written);
      if (plain.type !== wanted.type || hasHiddenBody(wanted, plain)) return;
      yield* matchAll(wanted.parts, partsOf(plain), cover(match, { start: written.start, end: plain.start }));
    } else if (wanted.kind === "token") {
      const plain = written === node ? node : (dialect.plainOf?.(written) ?? written);
      const isInText =
        plain.parent !== undefined && isLiteralText(plain.parent) && !plain.type.includes("interpolation");
      const isToken = !isInText && (plain.allChildren.length === 0 || isLiteralText(plain));
      if (isToken && plain.file.slice(plain) === wanted.text) yield cover(match, written);
    } else {
      const bound = written.isNamed ? bind(match, wanted.name, bindingOf([written], written)) : undefined;
      if (bound) yield bound;
    }
  }

  const [match] = matchOne(pattern, node, NOTHING_YET);
  return match;
}

/** Between braces it is all that stands there, since a tree may leave a body out. */
function bindingOf(nodes: readonly SyntaxNode[], previous: SyntaxNode, next?: SyntaxNode): Binding {
  const { file } = previous;
  if (previous.type === "{" && next?.type === "}") return { ...file.at(previous.end, next.start), nodes };
  return { ...file.at(nodes[0]?.start ?? previous.end, nodes.at(-1)?.end ?? previous.end), nodes };
}

function hasHiddenBody({ parts }: Extract<Pattern, { kind: "node" }>, node: SyntaxNode): boolean {
  const [open, close] = node.allChildren;
  return (
    parts.length === 2 &&
    open?.type === "{" &&
    close?.type === "}" &&
    hasCode(node, { start: open.end, end: close.start })
  );
}

/** Whether a stretch of the node's file has anything but white space, commas and comments. */
export function hasCode({ model, file }: SyntaxNode, { start, end }: Span): boolean {
  return [...file.text.slice(start, end).matchAll(/[^\s,\\]/g)].some(
    ({ index }) => !spanAt(model.comments(), start + index),
  );
}

function cover(match: Match, span: Span): Match {
  return { ...match, covered: [...match.covered, span] };
}

/** A name that is used twice must stand for the same code. */
function bind(match: Match, name: string | undefined, binding: Binding): Match | undefined {
  const earlier = name === undefined ? undefined : match.bindings.get(name);
  if (earlier && spellingOf(earlier.nodes) !== spellingOf(binding.nodes)) return undefined;
  const bindings = name === undefined || earlier ? match.bindings : new Map(match.bindings).set(name, binding);
  return cover({ ...match, bindings }, binding);
}

function spellingOf(nodes: readonly SyntaxNode[]): string {
  const spell = (node: SyntaxNode) =>
    node.allChildren.length === 0 || isLiteralText(node) ? node.file.slice(node) : spellingOf(partsOf(node));
  return nodes.map(spell).join(" ");
}
