/** Code that several threads or tasks run at once. */

import { dirname } from "node:path";
import type { Project } from "../../../src/core/index.ts";
import { oncePer, oncePerName, withParentheses } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/methods.ts";
import { readsOf, writeOfValue } from "../flow/destinations.ts";
import { type Evidence, isGuarded } from "../flow/guards.ts";
import { deferredCodeOf } from "../flow/lowering.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import { importsOf } from "../names/namespaces.ts";
import { isVariable, localOf, within } from "../names/scopes.ts";
import { follow } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf, regionsOfProgram } from "../packages/program.ts";
import { THREAD_MACROS } from "../settings.ts";
import { type Call, callGiven, callNamedBy, callOf } from "../syntax/calls.ts";
import { bindingsOf, LOOPS, type MaybeNode, nameOf, operationOf, textOf, words } from "../syntax/expressions.ts";
import { definitionOf, functionsAround } from "../syntax/functions.ts";
import { type MacroCall, macroOf, macrosAround, plain } from "../syntax/macros.ts";
import { isUnderLock } from "./locks.ts";

export interface ParallelBody {
  /** The macro, or the call of a parallel `map` or `foreach`. */
  readonly macro: Pick<MacroCall, "node" | "name">;
  /** `wrapper` is the project's own thread macro, whose schedule is not known. A `library` loop is another package's. */
  readonly kind: "threads" | "wrapper" | "library" | "mapped" | "spawn" | "async";
  /** What runs it many times: a loop, a generator, or a function that is mapped. What that declares is private. */
  readonly loop: JuliaNode;
  readonly body: JuliaNode;
  readonly isStatic: boolean;
}

function macrosExpandingTo(program: Program, pattern: RegExp, ...names: string[]): string[] {
  return nodesIn(regionsOfProgram(program, pattern, /macro\b/), "macro_definition")
    .filter((macro) => macro.find((node) => macroOf(node, ...names)))
    .map((macro) => `@${nameOf(definitionOf(macro)?.name)}`);
}

/** The program's macros that put `@threads` before a loop. */
const wrapperMacrosOf = oncePer((program: Program) => macrosExpandingTo(program, /@(?:\w+\.)*threads\b/, "@threads"));

/** The loops of FLoops, OhMyThreads and Polyester, each of which has its own way to reduce into a variable. */
const LIBRARY_LOOPS = ["@floop", "@tasks", "@batch"];

/** Those, and the program's macros that expand to one. */
const libraryLoopsOf = oncePer((program: Program) => [
  ...LIBRARY_LOOPS,
  ...macrosExpandingTo(program, /@(?:\w+\.)*(?:floop|tasks|batch)\b/, ...LIBRARY_LOOPS),
]);

const threadMacrosOf = oncePer((model: JuliaModel): string[] => [
  ...words("@threads @bthreads @qthreads @qbthreads"),
  ...model.project.settingsIn(dirname(model.file.path)).get(THREAD_MACROS),
  ...wrapperMacrosOf(programOf(model)),
]);

const patternFor = oncePerName(
  (_: Project, names: string) => new RegExp(`@(?:\\w+\\.)*(?:${anyOf(words(names)).source})`),
);

/** A pattern for these macros, the thread macros too, with or without a module. */
export function threadMacroPattern(model: JuliaModel, ...others: string[]): RegExp {
  return patternFor(model.project, [...threadMacrosOf(model), ...others].join(" ").replaceAll("@", ""));
}

/** The body of a threaded loop, or of a task that a loop starts and does not wait for. */
export const parallelBodyOf = oncePer((node: JuliaNode): ParallelBody | undefined => {
  if (node.is("call_expression")) return mappedBodyOf(node);
  const macro = node.is("macrocall_expression") ? macroOf(node) : undefined;
  const last = macro?.args.at(-1);
  if (!macro || !last) return undefined;
  if (macro.name === "@async" || isThreadSpawn(macro)) {
    const loop = loopStarting(node);
    return loop && { macro, kind: macro.name === "@async" ? "async" : "spawn", loop, body: last, isStatic: false };
  }
  const loop = loopUnder(last);
  const body = loop?.field("body");
  if (!loop || !body) return undefined;
  if (!threadMacrosOf(node.model).includes(macro.name)) {
    const isParallel = libraryLoopsOf(programOf(node.model)).includes(macro.name) && !node.find(namesSerialSchedule);
    return isParallel ? { macro, kind: "library", loop, body, isStatic: false } : undefined;
  }
  const kind = macro.name === "@threads" ? "threads" : "wrapper";
  return { macro, kind, loop, body, isStatic: textOf(macro.args[0]) === "static" };
});

/** The functions of OhMyThreads and ThreadPools, and the modules whose namesakes of Base's run in parallel. */
const PARALLEL_MAPS = words("tforeach tmap tmap! tmapreduce bforeach bmap qforeach qmap");
const PARALLEL_MODULES = ["ThreadsX", "Folds"];
const BASE_MAPS = words("foreach map map! mapreduce sum");

/** The program's functions that call their first argument from a threaded loop or from tasks. */
const ownMapsOf = oncePer(({ files }: Program) => {
  const bodies = [...files.keys()].flatMap(macroBodiesIn).filter(({ kind }) => kind !== "async");
  const maps = bodies.flatMap(({ body }) => {
    const method = functionsAround(body).at(-1);
    const calls = within(localOf(method?.parameters[0]?.pattern)?.reads ?? [], body).filter(callNamedBy);
    return method?.name && calls.some((call) => !isUnderLock(call, body)) ? method : [];
  });
  const names = new Set(maps.flatMap(({ name }) => nameOf(name) ?? []));
  return { methods: new Set(maps), names, mentions: anyOf([...PARALLEL_MAPS, ...PARALLEL_MODULES, ...names]) };
});

function mapsInParallel({ node, name, callee }: Call): boolean {
  if (BASE_MAPS.includes(name) && PARALLEL_MODULES.includes(nameOf(callee.field("value")) ?? "")) return true;
  const { methods, names } = ownMapsOf(programOf(node.model));
  if (!names.has(name) && !PARALLEL_MAPS.includes(name)) return false;
  const callees = calleesOf(node);
  return callees.length > 0 ? callees.every((method) => methods.has(method)) : PARALLEL_MAPS.includes(name);
}

function mappedBodyOf(node: JuliaNode): ParallelBody | undefined {
  const call = callOf(node);
  const lambda = call?.args[0] && definitionOf(call.args[0]);
  return call && lambda?.body && mapsInParallel(call) && !node.find(namesSerialSchedule)
    ? { macro: call, kind: "mapped", loop: lambda.node, body: lambda.body, isStatic: false }
    : undefined;
}

function namesSerialSchedule(node: JuliaNode): boolean {
  return /^(?:SequentialEx|SerialScheduler|serial)$/.test(node.is("identifier") ? node.text : (textOf(node) ?? ""));
}

function loopUnder(argument: JuliaNode): MaybeNode {
  const node = plain(argument);
  return node?.is("for_statement") ? node : undefined;
}

const macroBodiesIn = oncePer((model: JuliaModel): ParallelBody[] => {
  const regions = model.regionsMentioning(
    threadMacroPattern(model, "@spawn", "@async", ...libraryLoopsOf(programOf(model))),
    /\b(?:for|while|\w*map\w*|foreach)\b/,
  );
  return nodesIn(regions, "macrocall_expression").flatMap((node) => parallelBodyOf(node) ?? []);
});

export const parallelBodiesIn = oncePer((model: JuliaModel): ParallelBody[] => {
  const calls = nodesIn(model.regionsMentioning(ownMapsOf(programOf(model)).mentions), "call_expression");
  return [...macroBodiesIn(model), ...calls.flatMap((node) => parallelBodyOf(node) ?? [])];
});

/** Those around a node, innermost first. */
export function parallelBodiesAround(node: JuliaNode): ParallelBody[] {
  return node
    .ancestors()
    .flatMap((outer) => (outer.is("macrocall_expression", "call_expression") && parallelBodyOf(outer)) || [])
    .filter(({ body }) => body.contains(node));
}

/** Polyester's `@batch` runs on the calling thread and on tasks pinned to threads 2 to `nthreads()`, whatever their pool. */
export function isOnPolyesterThreads(node: JuliaNode): boolean {
  const outermost = macrosAround(node).findLast(
    (macro) => macro.name === "@batch" || isThreadSpawn(macro) || parallelBodyOf(macro.node),
  );
  return outermost?.name === "@batch" && !wrapperMacrosOf(programOf(node.model)).includes("@batch");
}

/** `Threads.@spawn`, as against that of Distributed or another package. */
export function isThreadSpawn({ name, node, nameNode }: MacroCall): boolean {
  if (name !== "@spawn") return false;
  const module = nameOf(node.field("module")) ?? nameNode.text.split(".").at(-2)?.replace("@", "");
  if (module) return module === "Threads";
  const isImported = (other: string) => importsOf(programOf(node.model), other).length > 0;
  return isImported("Threads") || !["Distributed", "Dagger"].some(isImported);
}

function loopStarting(task: JuliaNode): MaybeNode {
  for (const outer of task.ancestors()) {
    const isMapped = definitionOf(outer) && callGiven(outer, "map", "foreach");
    if (isMapped || (outer.is(...LOOPS) && !bindingsOf(outer)[0]?.contains(task)))
      return isAwaitedIn(outer, task) ? undefined : outer;
    if (deferredCodeOf(outer) || macroOf(outer, "@sync")) break;
  }
  return undefined;
}

function isAwaitedIn(loop: JuliaNode, task: JuliaNode): boolean {
  const mentions = [task, ...readsOf(writeOfValue(withParentheses(task)))];
  const isPiped = (mention: JuliaNode) =>
    WAITS.includes(nameOf(operationOf(withParentheses(mention).parent, "|>")?.right) ?? "");
  return mentions.some((mention) => loop.contains(mention) && (callGiven(mention, ...WAITS) || isPiped(mention)));
}

const WAITS = ["wait", "fetch"];

/** Whether all iterations see the same variable: a global, or a local from outside the loop. */
export function isShared(name: JuliaNode, { loop, kind }: ParallelBody): boolean {
  if (kind === "library" && name.text === "threadlocal") return false;
  const scope = localOf(name)?.scope;
  return isVariable(name) && !(scope && loop.contains(scope));
}

/** Whether several threads can run this part of a body at once. */
export function canRace(node: JuliaNode, parallel: ParallelBody): boolean {
  const isAtomic = macrosAround(node).some(({ name }) => name.startsWith("@atomic"));
  return !isAtomic && !isUnderLock(node, parallel.body) && !isGuarded(node, picksOneIteration);
}

/** `i == 1` or `threadid() == 1`. */
const picksOneIteration: Evidence = (condition, holds) => {
  const { left, right } = operationOf(condition, ...(holds ? ["==", "==="] : ["!=", "!=="])) ?? {};
  const [parallel] = left ? parallelBodiesAround(condition) : [];
  if (!left || !right || !parallel) return false;
  const isOwn = (side: JuliaNode) =>
    isIterationVariable(side, parallel) || callOf(follow(side), "threadid") !== undefined;
  const isFixed = (side: JuliaNode) =>
    side.findAll("identifier").every((name) => !localOf(name) || isShared(name, parallel));
  return (isOwn(left) && isFixed(right)) || (isOwn(right) && isFixed(left));
};

export function isIterationVariable(name: MaybeNode, { loop }: ParallelBody): boolean {
  const write = localOf(follow(name?.is("interpolation_expression") ? name.children[0] : name))?.writes[0];
  return write !== undefined && (write.node === loop || bindingsOf(loop).includes(write.node));
}
