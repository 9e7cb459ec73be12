import { oncePer } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { calleesOf, constructorsRunBy, macroBodiesOf } from "../calls/callees.ts";
import { type Declared, declaredBy, hasSpecifier, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { type Call, callOf, walkOwnCode } from "../syntax/expressions.ts";

import { isStandardName } from "../types/cpp-type.ts";
import { isFloatMath, isOverloadedMath } from "../types/math.ts";
import { typeOf } from "../types/type-of.ts";
import { isIndexHelper } from "./built-ins.ts";
import { namesType, operandOfCast } from "./expression-values.ts";
import { threadGroupOf } from "./groups.ts";

/** What a piece of code may do on some path, as a set of bits. */
export const Sync = {
  none: 0,
  /** The whole block waits. */
  block: 1,
  /** A warp or a tile waits. */
  warp: 2,
  /** The whole grid waits. */
  grid: 4,
  /** It runs code that is out of sight, which may hold any barrier. */
  unknown: 8,
  /** `__threadfence()`, at which nobody waits. */
  fence: 16,
} as const;

const BLOCK_BARRIERS = ["__syncthreads", "__syncthreads_and", "__syncthreads_or", "__syncthreads_count", "CTA_SYNC"];
/** Every barrier for a block is spelled with one of these. */
export const BARRIER_WORDS = [...BLOCK_BARRIERS, "sync", "synchronize"];
const NAMED_LIKE_WAIT = /sync|barrier|wait|arrive|cluster|pipeline/i;
const NAMED_LIKE_COOPERATION = /acquire|release|commit|lock|fence|reduc|scan|sum|sort|warp/i;
/** Getters, predicates, loads and conversions, such as `getSize`, `is_valid` and `Traits::to`. */
const NAMED_LIKE_GETTER =
  /^(?:get|is|has|to|from|as|at|ldg|abs|convert|cast|(?:un)?pack|ptr|element|lowest|infinity|epsilon)(?![a-z])/;
/** The toolkit's functions that order no memory between threads. Most of the shuffles and votes end in `_sync`. */
const LOCAL_INTRINSIC =
  /^(?:atomic[A-Z]\w+|__(?:shfl|ballot|any|all|match|reduce)\w*|__trap|(?:load|store)_matrix_sync|mma_sync|fill_fragment|make_\w+[1-4]|\w+_cast|printf|assert|is(?:nan|inf|finite)|(?:tex|surf)[1-3]D\w*|curand\w*|h2?(?:exp|log|sqrt|rsqrt|rcp)|sincosf?|l*l(?:rint|round)f?|mem(?:cpy|set)|clock(?:64)?|(?:half|(?:nv_)?bfloat16)2?)$/;
/** Assertions, aborts and the macros around them, which are mostly written in code that cannot be followed. */
const DIAGNOSTIC = /(?:^|_)(?:assert|abort|unreachable|unused|string(?:ize|ify)|(?:un)?likely)(?:_|$)/i;
const ACCESSOR =
  /^(?:fetch_(?:add|sub|min|max|and|or|xor)|size|stride|data|c?begin|c?end|empty|extent|thread_rank|thread_index|group_(?:index|dim)|num_threads|meta_group_(?:rank|size))$/;
const GROUP_EXCHANGE = /^(?:shfl\w*|any|all|ballot|match_\w+|reduce|(?:in|ex)clusive_scan)$/;
/** These wait for the thread's own copies or for an earlier grid. */
const OWN_WAIT =
  /^(?:__pipeline_(?:memcpy_async|commit|wait_prior)|cudaGridDependencySynchronize|cudaTriggerProgrammaticLaunchCompletion)$/;
const WAITS_IN_PTX = /\bm?bar|wgmma|tcgen05|arrive/;
const LIBRARY_SCOPE = /^(?:at|c10)\b/;

function syncOfGroupCall({ name, receiver, arguments: [first] }: Call): number | undefined {
  const isWait = name === "sync" || name === "synchronize";
  const subject = isWait || GROUP_EXCHANGE.test(name) ? (receiver ?? first) : undefined;
  const extent = subject && threadGroupOf(subject)?.extent;
  if (!extent) return undefined;
  if (isWait) return { grid: Sync.grid, block: Sync.block, tile: Sync.warp }[extent];
  return extent === "tile" ? Sync.none : Sync.unknown;
}

function isWarpCollective({ name, receiver }: Call): boolean {
  const type = receiver && /(?:Sum|Reduce|Scan)$/.test(name) ? typeOf(receiver) : undefined;
  return type !== undefined && !type.definition && /\bWarp(?:Reduce|Scan)$/.test(type.name);
}

/** Nothing for a call that is not known by its name. */
function syncOfBuiltIn(node: CppNode, call: Call): number | undefined {
  const { name, scope, receiver, callee } = call;
  if (receiver && isWarpCollective(call)) return Sync.warp;
  if (receiver) return ACCESSOR.test(name) ? Sync.none : syncOfGroupCall(call);
  if (BLOCK_BARRIERS.includes(name)) return Sync.block;
  if (name === "__syncwarp") return Sync.warp;
  if (/^__threadfence(?:_system)?$/.test(name)) return Sync.fence;
  if (DIAGNOSTIC.test(name) && !NAMED_LIKE_WAIT.test(name)) return Sync.none;
  if (OWN_WAIT.test(name) || /^gpuAtomic/.test(name)) return Sync.none;
  if (LOCAL_INTRINSIC.test(name) || isOverloadedMath(call) || isFloatMath(call) || isIndexHelper(name))
    return Sync.none;
  if (threadGroupOf(node) || namesType(callee) || operandOfCast(node) || callee.is("primitive_type")) return Sync.none;
  if (isStandardName(`${scope}::`)) return /sync|barrier|wait|reduce|scan/i.test(name) ? Sync.unknown : Sync.none;
  return syncOfGroupCall(call);
}

/** `T x(a)`, `T x{a}` and `T x`. After `=`, a constructor shows as a call. */
function isConstructed({ type, nameNode }: Declared): boolean {
  return (
    !type?.is("primitive_type", "sized_type_specifier", "placeholder_type_specifier") && !nameNode.parent?.token("=")
  );
}

/** The code that a call, a macro that stands as a statement, or a declaration runs. Nothing if it is out of sight. */
export const bodiesRunBy = oncePer((node: CppNode): readonly CppNode[] | undefined => {
  if (node.is("declaration"))
    return declaredBy(node)
      .filter(isConstructed)
      .flatMap((variable) => constructorsRunBy(variable) ?? []);
  return macroBodiesOf(node) ?? (node.is("identifier") ? undefined : calleesOf(node));
});

/** Unseen code that cannot well hold a barrier: an intrinsic or a shuffle, or a getter, a trait or a functor that gives a value. */
function isHarmless(node: CppNode): boolean {
  const call = callOf(node);
  if (!call) return !looksLikeMacro(node.text) && localOf(node) !== undefined;
  if (/shfl|shuffle|ballot/i.test(call.name)) return true;
  if (NAMED_LIKE_WAIT.test(call.name)) return false;
  const givesValue = !node.parent?.is("expression_statement");
  if (givesValue && NAMED_LIKE_GETTER.test(call.name)) return true;
  if (call.receiver) return isOwnObject(call.receiver) && isPlainComputation(call);
  if (LIBRARY_SCOPE.test(call.scope)) return !/reduc|scan|sort|block/i.test(call.name);
  const isTrait = call.arguments.length === 0 && (node.is("compound_literal_expression") || call.scope !== "");
  const isFunctor = call.arguments.length > 0 && localOf(call.callee) !== undefined;
  if (/^__[a-z]|_LOOP(?:_|$)/.test(call.name)) return true;
  return givesValue && (isTrait || isFunctor || isPlainComputation(call));
}

/** A local that is made from nothing, such as a vector in registers. */
function isOwnObject(object: CppNode): boolean {
  const local = localOf(object);
  return local?.kind === "variable" && local.initializers.length === 0 && !hasSpecifier(local, "__shared__");
}

/** A function of a thread's own values. One with a barrier is named for it, or is handed shared memory or a group. */
function isPlainComputation({ callee, arguments: given }: Call): boolean {
  const isCommon = (part: CppNode) => {
    const local = localOf(part);
    return (
      local !== undefined &&
      (hasSpecifier(local, "__shared__") || /sh?mem|shared|storage|block|group|cta/i.test(local.name))
    );
  };
  return (
    given.length > 0 &&
    !NAMED_LIKE_COOPERATION.test(callee.text) &&
    !/group|cta|broadcast/i.test(callee.text) &&
    !given.some((argument) => argument.find(isCommon))
  );
}

/** A call whose code is not found, and whose name suggests no cooperation between threads. */
export function isPlainUnseenCall(node: CppNode): boolean {
  const name = callOf(node)?.name;
  if (name === undefined || intrinsicSyncOf(node) !== undefined || bodiesRunBy(node)) return false;
  return !NAMED_LIKE_WAIT.test(name) && !NAMED_LIKE_COOPERATION.test(name);
}

/** Whether a node runs other code: see `bodiesRunBy`. Built-in functions count. */
export function mayRunCode(node: CppNode): boolean {
  if (node.is("identifier")) return node.parent?.type === "expression_statement";
  return node.is(
    "call_expression",
    "compound_literal_expression",
    "declaration",
    "gnu_asm_expression",
    "operator_call",
  );
}

/** What the toolkit's own function or assembly does. Nothing for any other node. */
export const intrinsicSyncOf = oncePer((node: CppNode): number | undefined => {
  if (node.is("gnu_asm_expression")) {
    const isHidden = !node.child("string_literal", "raw_string_literal") || node.child("identifier") !== undefined;
    const strings = node.findAll("string_literal", "raw_string_literal").map((part) => node.file.slice(part));
    if (isHidden || strings.some((text) => WAITS_IN_PTX.test(text))) return Sync.unknown;
    return strings.some((text) => text.includes(".sync")) ? Sync.warp : Sync.none;
  }
  const call = callOf(node);
  return call && syncOfBuiltIn(node, call);
});

/** Finds some kinds of `Sync`, through macros, lambdas, members and callees. It looks no further than the first. */
export class SyncSearch {
  private readonly isInBody: (owner: CppNode) => boolean = summarize<CppNode, boolean>({
    assumed: false,
    unknown: true,
    compute: (owner) => {
      const calls: CppNode[] = [];
      walkOwnCode(owner, (node) => mayRunCode(node) && calls.push(node));
      return calls.some(this.isIntrinsic) || calls.some(this.isAt);
    },
  });

  constructor(private readonly kinds: number) {}

  /** Whether a node is one of the toolkit's own. That shows without a look at any callee. */
  readonly isIntrinsic = (node: CppNode): boolean =>
    mayRunCode(node) && ((intrinsicSyncOf(node) ?? Sync.none) & this.kinds) !== 0;

  /** Whether a node may do so by itself, its operands left aside. */
  readonly isAt = (node: CppNode): boolean => {
    if (!mayRunCode(node)) return false;
    if (intrinsicSyncOf(node) !== undefined) return this.isIntrinsic(node);
    return bodiesRunBy(node)?.some(this.isInBody) ?? ((this.kinds & Sync.unknown) !== 0 && !isHarmless(node));
  };

  /** Whether a statement or an expression may, with all that is written in it but lambdas. */
  readonly isIn: (node: CppNode) => boolean = oncePer(
    (node) => !node.is("lambda_expression") && (this.isAt(node) || node.children.some(this.isIn)),
  );
}

/** Some threads may wait for others. */
export const ANY_WAIT = new SyncSearch(Sync.block | Sync.warp | Sync.grid | Sync.unknown);
/** More than a warp may wait. */
export const WIDE_WAIT = new SyncSearch(Sync.block | Sync.grid | Sync.unknown);
