/** Proves upper bounds on the rank that generated code is built for. */
import { isGuarded } from "../flow/guards.ts";
import { isExported } from "../names/namespaces.ts";
import { localOf, writeAt } from "../names/scopes.ts";
import { follow, globalMentions, soleAssignment, writesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Call, callOf } from "../syntax/calls.ts";
import { bare, integerOf, type MaybeNode, operationOf, QUOTES, TUPLES } from "../syntax/expressions.ts";
import { type Definition, definitionOf, functionsAround, positionalParameters } from "../syntax/functions.ts";
import { annotationOf, typesOf } from "../types/annotations.ts";

/** An unknown plus a number. Terms with the same unknown can be compared; the empty one is zero. */
interface Term {
  readonly unknown: string;
  readonly offset: number;
}

const MEASURES = ["ndims", "length", "Val"] as const;
type Measure = (typeof MEASURES)[number];

/** Which of a type's parameters gives a measure of its values, by the type's name. */
const MEASURED_BY: Record<Measure, readonly [RegExp, number][]> = {
  ndims: [
    [/^(BitArray|CartesianIndices|LinearIndices)$/, 0],
    [/Array$/, 1],
  ],
  length: [
    [/^(NTuple|Dims|CartesianIndex)$/, 0],
    [/^Vararg$/, 1],
  ],
  Val: [[/^Val$/, 0]],
};

/** Deep enough for any real chain of locals or callers, and the end of a cyclic one. */
const MAX_STEPS = 8;

const constant = (offset: number): Term => ({ unknown: "", offset });

function spliced(expression: MaybeNode): MaybeNode {
  const node = bare(expression);
  return node?.is("interpolation_expression") ? spliced(node.children[0]) : node;
}

function termOf(expression: MaybeNode, steps = 0): Term {
  const node = spliced(expression);
  const literal = integerOf(node);
  if (literal !== undefined) return constant(literal);
  const unknown = { unknown: `${node?.spelling}@${localOf(node)?.scope.start ?? ""}`, offset: 0 };
  if (steps > MAX_STEPS) return unknown;
  const value = soleAssignment(node)?.value;
  if (value) return termOf(value, steps + 1);
  const call = callOf(node, "ndims", "length");
  if (call?.args[0]) return measureOf(call.args[0], call.name === "ndims" ? "ndims" : "length", steps + 1);
  const sum = operationOf(node, "+", "-");
  if (!sum) return unknown;
  const [left, right] = [termOf(sum.left, steps + 1), termOf(sum.right, steps + 1)];
  if (right.unknown && (left.unknown || sum.operator === "-")) return unknown;
  return {
    unknown: left.unknown + right.unknown,
    offset: left.offset + (sum.operator === "+" ? 1 : -1) * right.offset,
  };
}

function measureOf(expression: JuliaNode, measure: Measure, steps = 0): Term {
  const node = follow(expression) ?? expression;
  const call = callOf(node);
  if (measure === "Val" && call?.name === "Val") return termOf(call.args[0] ?? call.callee.children[1], steps);
  const isShape = call?.args.length === 1 && ["size", "axes", "strides"].includes(call.name);
  if (measure === "length" && isShape && call.args[0]) return measureOf(call.args[0], "ndims", steps);
  if (measure === "length" && node.is(...TUPLES) && !node.child("splat_expression"))
    return constant(node.children.length);
  const unknown = { unknown: `${measure} ${node.spelling}@${localOf(node)?.scope.start}`, offset: 0 };
  return measureByType(annotationOf(node), measure, steps) ?? unknown;
}

function measureByType(annotation: MaybeNode, measure: Measure, steps = 0): Term | undefined {
  const types = typesOf(annotation);
  const fixedRanks = types.map(({ name }) => (/Vector$/.test(name) ? 1 : /(Matrix|VecOrMat)$/.test(name) ? 2 : 0));
  if (measure === "ndims" && types.length > 0 && !fixedRanks.includes(0)) return constant(Math.max(...fixedRanks));
  const [type] = types.length === 1 ? types : [];
  const index = MEASURED_BY[measure].find(([names]) => names.test(type?.name ?? ""))?.[1];
  const parameter = index === undefined ? undefined : type?.parameters[index];
  return parameter && termOf(parameter, steps);
}

/** Whether a rank is provably at most `limit` wherever the code at `site` runs. */
export function isRankAtMost(rank: JuliaNode, site: JuliaNode, limit: number): boolean {
  if (isAtMost(rank, site, limit, 0)) return true;
  // Code that is built first and returned later runs only where the variable that holds it is used.
  const assignment = site.closest(...QUOTES)?.parent;
  const holder = assignment?.is("assignment") ? assignment.field("left") : undefined;
  const uses = localOf(holder)?.reads ?? [];
  return uses.length > 0 && uses.every((use) => isAtMost(rank, use, limit, 0));
}

function isAtMost(expression: MaybeNode, site: JuliaNode, limit: number, steps: number): boolean {
  if (!expression || steps > MAX_STEPS) return false;
  if (isTermAtMost(termOf(expression), site, limit, steps)) return true;
  const node = spliced(follow(spliced(expression)));
  const sum = operationOf(node, "+", "-");
  const added = integerOf(sum?.right);
  if (sum && added !== undefined)
    return isAtMost(sum.left, site, sum.operator === "+" ? limit - added : limit + added, steps + 1);
  const holdsFor = (part: JuliaNode) => isAtMost(part, site, limit, steps + 1);
  const [write, ...others] = writesOf(node);
  if (write?.kind === "loop" && others.length === 0) return largestItemsOf(write.value)?.every(holdsFor) ?? false;
  return callOf(node, "min")?.args.some(holdsFor) ?? false;
}

/** Expressions that no item of a literal collection or range exceeds. */
function largestItemsOf(collection: MaybeNode): readonly JuliaNode[] | undefined {
  const node = follow(collection, { globals: true });
  if (node?.is(...TUPLES, "vector_expression")) return node.children;
  const range = operationOf(node, ":");
  return range && [operationOf(range.left, ":")?.left ?? range.left, range.right];
}

function isTermAtMost({ unknown, offset }: Term, site: JuliaNode, limit: number, steps: number): boolean {
  if (!unknown) return offset <= limit;
  if (isGuarded(site, (condition, holds) => bounds(condition, holds, unknown, limit - offset))) return true;
  const owner = functionsAround(site).find(({ name }) => name);
  return steps < MAX_STEPS && owner !== undefined && isBoundedByCallers(owner, unknown, limit - offset, steps + 1);
}

const NEGATED: Readonly<Record<string, string>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "==": "!=",
  "!=": "==",
  in: "∉",
  "∉": "in",
};
const PLAIN_SPELLING: Readonly<Record<string, string>> = {
  "≤": "<=",
  "≥": ">=",
  "===": "==",
  "≡": "==",
  "!==": "!=",
  "≠": "!=",
  "∈": "in",
};

function comparisonOf(node: JuliaNode) {
  const operation = node.is("binary_expression") ? operationOf(node) : undefined;
  const operator = PLAIN_SPELLING[operation?.operator ?? ""] ?? operation?.operator ?? "";
  return operation && operator in NEGATED ? { ...operation, operator } : undefined;
}

function bounds(condition: JuliaNode, holds: boolean, unknown: string, limit: number): boolean {
  const comparison = comparisonOf(condition);
  if (!comparison) return false;
  // `1 <= N <= 4` is two comparisons, and says nothing of either when it fails.
  const chained = comparisonOf(comparison.left);
  if (chained && !holds) return false;
  if (chained && bounds(comparison.left, holds, unknown, limit)) return true;
  const [left, { right }] = [chained?.right ?? comparison.left, comparison];
  const isBelow = (small: JuliaNode, large: JuliaNode, slack: number) => {
    const [term, bound] = [termOf(small), termOf(large)];
    return term.unknown === unknown && !bound.unknown && bound.offset - slack - term.offset <= limit;
  };
  const operator = holds ? comparison.operator : NEGATED[comparison.operator];
  if (operator === "in") return largestItemsOf(right)?.every((item) => isBelow(left, item, 0)) ?? false;
  if (operator === "==") return isBelow(left, right, 0) || isBelow(right, left, 0);
  if (operator === "<" || operator === "<=") return isBelow(left, right, Number(operator === "<"));
  return (operator === ">" || operator === ">=") && isBelow(right, left, Number(operator === ">"));
}

function isBoundedByCallers(callee: Definition, unknown: string, limit: number, steps: number): boolean {
  const { name, node } = callee;
  if (!name?.is("identifier") || node.is("macro_definition") || isExported(name.text, node.model)) return false;
  const uses = [...globalMentions(name.text, node.model)].filter(
    (use) => !writeAt(use) && !node.contains(use) && !isOnlyNamed(use),
  );
  const isBounded = (use: JuliaNode) => {
    const call = use.fieldName === "function" ? callOf(use.parent) : undefined;
    return call && passedTerms(callee, unknown, call).some((term) => isTermAtMost(term, call.node, limit, steps));
  };
  return uses.length > 0 && uses.every(isBounded);
}

/** A name after its docstring, or as the qualified name of another method. */
function isOnlyNamed(use: JuliaNode): boolean {
  return Boolean(use.parent?.is("source_file")) || use.ancestors().some((outer) => definitionOf(outer)?.name === use);
}

/** What a call makes one of the callee's unknowns, in the caller's terms. */
function passedTerms(callee: Definition, unknown: string, { args }: Call): Term[] {
  return positionalParameters(callee).flatMap(({ pattern, type, isVararg }, index) => {
    const argument = args[index];
    if (!argument || args.slice(0, index).some((earlier) => earlier.is("splat_expression"))) return [];
    const isTheUnknown = (term: Term | undefined) => term?.unknown === unknown && term.offset === 0;
    const measures = MEASURES.filter((measure) =>
      isTheUnknown(pattern ? measureOf(pattern, measure) : measureByType(type, measure)),
    );
    const [expected] = typesOf(type);
    if (isVararg || expected?.name === "Vararg") {
      const rest = args.slice(index);
      if (!measures.includes("length")) return [];
      if (!rest.some((item) => item.is("splat_expression"))) return [constant(rest.length)];
      return rest.length === 1 && argument.children[0] ? [measureOf(argument.children[0], "length")] : [];
    }
    const given = typesOf(annotationOf(argument)).find(({ name }) => name === expected?.name);
    const matching = given?.parameters.filter((_, at) => isTheUnknown(termOf(expected?.parameters[at]))) ?? [];
    return [
      ...measures.map((measure) => measureOf(argument, measure)),
      ...matching.map((parameter) => termOf(parameter)),
    ];
  });
}
