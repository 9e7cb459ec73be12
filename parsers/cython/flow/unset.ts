import { groupBy, mayMention, oncePer, spanContains } from "../../../src/core/index.ts";
import { FOUND, findPath, tracePaths } from "../../../src/flow/index.ts";
import { positionalArguments, withCasts } from "../expressions.ts";
import { isWritten } from "../functions/pointers.ts";
import type { CythonModel } from "../model.ts";
import { declarationsIn, type Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { assignmentTo, homeOf, type Scope } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import { blocksAround, type Statement, statementOf } from "../outline/statement.ts";
import { calledBy } from "../ownership/callees.ts";
import { type Failure, failureAlong, mayNotReturn } from "../ownership/failures.ts";
import { familyReleasing } from "../ownership/releases.ts";
import { ownVariable, useOfValue } from "../ownership/uses.ts";
import { possiblyReleasedIn } from "../ownership/words.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import type { CythonAccess } from "./accesses.ts";
import { type Body, bodyIn, type Step } from "./body.ts";
import { mayBeSkippedBy } from "./searches.ts";
import { namesThatMayBeUnset } from "./unset-words.ts";

/** A read of a C local that may have no value. */
export interface UnsetRead {
  readonly variable: Variable;
  readonly at: CythonNode;
  /** `never`: no assignment reaches it. `cleanup`: a `try` is left early. `search`: a loop sets it only under a condition. */
  readonly kind: "never" | "cleanup" | "search";
  /** What leaves the `try`, or the assignment that may be skipped. */
  readonly cause?: CythonNode | undefined;
}

const isBuffer = ({ syntax }: Variable) =>
  syntax?.parent?.field("type")?.children.at(-1)?.text === "Py_buffer" &&
  syntax.text === syntax.children[0]?.field("name")?.text;

function isPlainLocal(variable: Variable): boolean {
  if (variable.origin !== "declared" || variable.value || !variable.syntax?.is("init_declarator")) return false;
  return isBuffer(variable) || isKind(typeOfVariable(variable), "integer", "float", "complex", "enum", "pointer");
}

/** Whether the function that gets `&x` only reads it. */
function readsThroughAddress(name: CythonNode): boolean {
  const use = useOfValue(name);
  if (use.kind !== "address" || !use.call) return false;
  const parameter = calledBy(use.call).kind === "project" ? parameterFor(use.at) : undefined;
  if (!parameter) return familyReleasing(use) !== undefined;
  const uses = usesOf(parameter);
  const isRead = (inner: CythonNode) => useOfValue(inner).kind === "follow" && !isWritten(inner);
  return (
    !calledBy(use.call).signature?.class &&
    uses.length > 0 &&
    uses.every((inner) => isRead(inner) || familyReleasing(useOfValue(inner)))
  );
}

/** A reference parameter or a macro can set its argument, and a library's "pointer" may be an array, as `va_list` is. */
function mayBeSetByName({ syntax }: Variable, name: CythonNode): boolean {
  const use = useOfValue(name);
  if (use.kind !== "pass" || use.at !== name || familyReleasing(use)) return false;
  const { kind, name: callee, signature, path = "" } = calledBy(use.call);
  if (parameterFor(name)?.syntax?.child("declarator")?.token("&")) return true;
  if (kind === "project" || kind === "python" || path.startsWith("libc.")) return false;
  const position = positionalArguments(use.call).indexOf(name);
  const declared = signature?.syntax.field("parameters")?.children[position];
  const isDisguised = isKind(typeOf(name), "pointer") && !syntax?.text.includes("*");
  return !declared || declared.text.includes("&") || isDisguised || /^[A-Z\d_]+$/.test(callee);
}

/** `x += 1` gives no value to what had none. */
function assigns({ kind, at, variable }: CythonAccess): boolean {
  if (kind === "write") return !assignmentTo(at)?.syntax.is("augmented_assignment");
  if (kind === "may-write") return !readsThroughAddress(at);
  if (typeof variable !== "object") return false;
  return isBuffer(variable) ? isWritten(at) || useOfValue(at).isInside === true : mayBeSetByName(variable, at);
}

function reads(access: CythonAccess): boolean {
  const { kind, at } = access;
  if (kind !== "read" || assigns(access) || isKind(typeOf(withCasts(at)), "void")) return false;
  return useOfValue(at).kind !== "address" || readsThroughAddress(at);
}

/** What leaves the `try` before any assignment, on a path to a read in its `except` or `finally`. */
function earlyExitBefore(body: Body, read: CythonNode, setting: ReadonlySet<Step>): CythonNode | undefined {
  let attempt: Statement | undefined = blocksAround(read).find(
    ({ keyword }) => keyword === "finally" || keyword === "except",
  );
  while (attempt && attempt.keyword !== "try") attempt = attempt.previous;
  if (!attempt) return undefined;
  const { extent } = attempt;
  const firstSet = Math.min(
    ...[...setting].flatMap(({ syntax }) => (syntax && syntax.start > extent.start ? syntax.end : [])),
  );
  const isEarly = (at: CythonNode | undefined) =>
    at !== undefined && spanContains(extent, at.start) && at.start < firstSet;
  const reading = body.graph.nodesAt(read);
  const [found] = tracePaths<CythonSyntax, { failure?: Failure | undefined; exit?: CythonNode | undefined }>(
    body.graph.entry,
    {
      start: {},
      step(step, state) {
        if (reading.includes(step)) return state.exit && FOUND;
        return step.syntax?.is("return_statement") && isEarly(step.syntax) ? { exit: step.syntax } : state;
      },
      along(edge, state) {
        const failure = failureAlong(edge, state.failure);
        if (
          failure === false ||
          (setting.has(edge.from) &&
            (edge.kind !== "may-raise" || edge.from.syntax?.find((part) => part.is("address_of"))))
        )
          return undefined;
        return { failure, exit: isEarly(failure?.at) ? failure?.at : state.exit };
      },
      keyOf: ({ failure, exit }) => `${failure?.kind} ${exit !== undefined}`,
      assumptions: body.assumptions(),
    },
  );
  return found?.state.exit;
}

/** Whether a loop reads a variable before it can get to any assignment, so that the first round finds no value. */
function precedesAll({ graph }: Body, read: CythonNode, setting: ReadonlySet<Step>): boolean {
  const reading = graph.nodesAt(read);
  const avoiding = (step: Step) => reading.includes(step);
  const isChosen = read.closest("conditional_expression") !== undefined || reading.some((step) => setting.has(step));
  return !isChosen && !findPath(graph.entry, { to: (step) => setting.has(step), avoiding });
}

function firstUnsetRead(body: Body, variable: Variable): UnsetRead | undefined {
  const variables = body.variables();
  const accesses = variables.accessesTo(variable);
  const isCaptured = ({ at }: CythonAccess) =>
    at.closest("lambda", "generator_expression") || body.graph.nodesAt(at).length === 0;
  if (accesses.some(isCaptured)) return undefined;
  const assignments = accesses.filter(assigns);
  const setting = new Set(assignments.flatMap(({ at }) => body.graph.nodesAt(at)));
  const surelySet = assignments.filter(({ kind }) => kind === "read");
  for (const { at } of accesses.filter(reads).sort((a, b) => a.at.start - b.at.start)) {
    const reaching = variables.definitionsAt(at, variable);
    const isBeside = (write: CythonAccess) => write.kind !== "write" && statementOf(write.at) === statementOf(at);
    if (
      !reaching.includes(undefined) ||
      assignments.some(isBeside) ||
      surelySet.some((write) => write.at.start < at.start)
    )
      continue;
    const writes = reaching.filter((write) => write !== undefined).filter(assigns);
    if (writes.length === 0 || precedesAll(body, at, setting)) return { variable, at, kind: "never" };
    const exit = earlyExitBefore(body, at, setting);
    if (exit) return { variable, at, kind: "cleanup", cause: exit };
    const places = writes.map((write) => write.at);
    if (mayBeSkippedBy(body, at, places, (step) => setting.has(step) || mayNotReturn(step)))
      return { variable, at, kind: "search", cause: places[0] };
  }
  return undefined;
}

/** The locals that a `finally` releases, and that Cython makes C pointers with no declaration. */
const inferredPointersIn = oncePer((model: CythonModel) => {
  const released = possiblyReleasedIn(model).filter((name) =>
    blocksAround(name).some(({ keyword }) => keyword === "finally"),
  );
  const variables = new Set(released.flatMap((name) => ownVariable(name) ?? []));
  const pointers = [...variables].filter(
    (variable) => variable.origin === "assigned" && isKind(typeOfVariable(variable), "pointer"),
  );
  return groupBy(pointers, homeOf);
});

/** For each C local of a function, its first read that may find no value. */
export function unsetReadsIn(scope: Scope): UnsetRead[] {
  const declared = scope.model.project.usesShortcuts
    ? [...namesThatMayBeUnset(scope)].flatMap((name) => scope.declared(name))
    : scope.statements.flatMap(declarationsIn);
  const inferred = mayMention(scope.model, scope.extent, /finally/) ? inferredPointersIn(scope.model).get(scope) : [];
  const locals = [
    ...declared.filter((variable) => variable.kind === "variable").filter(isPlainLocal),
    ...(inferred ?? []),
  ];
  const body = locals.length > 0 ? bodyIn(scope) : undefined;
  // The locals of a generator live in an object, which starts as zeros.
  const isGenerator = () => scope.statements.some(({ node }) => node?.find((part) => part.is("yield", "await")));
  if (!body || body.hasTemplateBranches || isGenerator()) return [];
  return locals
    .flatMap((variable) => firstUnsetRead(body, variable) ?? [])
    .filter(({ variable, kind }) => variable.origin === "declared" || kind === "cleanup");
}
