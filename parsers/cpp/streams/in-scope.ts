import { groupBy, oncePer, withoutParentheses } from "../../../src/core/index.ts";
import { headOfItem, itemAround } from "../functions/execution-space.ts";
import { type Candidate, candidatesIn } from "../names/candidates.ts";
import { type Declared, localNamed, localOf, localsAt } from "../names/declarations.ts";
import { classesAround, dataMembersOf, type Entity } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { launchOf } from "../sizes/launches.ts";
import { callOf } from "../syntax/expressions.ts";
import type { Type } from "../types/cpp-type.ts";
import { baseTypesOf, typeOf, typeOfDeclared, typeOfThis } from "../types/type-of.ts";
import { habitualStreamOf } from "./habit.ts";
import { isLiveAt, mayRaceWith } from "./lifetimes.ts";
import {
  accessorOf,
  accessorOfType,
  isDefaultStream,
  isHandleType,
  isStreamValue,
  streamPositionOf,
} from "./stream-types.ts";
import { tensorAround, tensorOfCallersAt } from "./tensors.ts";

/** A stream that the code at some place could put its work on. */
export interface Stream {
  /** As the code names it: `stream`, `work->stream`, `handle`. */
  readonly name: string;
  /** Its declaration, or a place where it is used. */
  readonly at: CppNode;
  /** A handle holds a stream, and PyTorch's current one is implied by a tensor. */
  readonly kind: "variable" | "member" | "expression" | "handle" | "torch";
  /** What gets the `cudaStream_t` from it: empty, or `.value()`. */
  readonly accessor: string;
  /** The locals that a lambda must capture to name it. */
  readonly locals: readonly Declared[];
}

const TORCH_STREAM = "at::cuda::getCurrentCUDAStream()";
const MOST_BASES = 16;

function variablesAt(node: CppNode): Stream[] {
  return localsAt(node).flatMap((variable) => {
    const accessor = accessorOf(variable);
    if (accessor === undefined || !isLiveAt(variable, node)) return [];
    return { name: variable.name, at: variable.nameNode, kind: "variable", accessor, locals: [variable] };
  });
}

/** The members of a class and of its bases that are streams. Only those whose declaration names one are parsed. */
function streamMembersOf(owner: Type | undefined): Stream[] {
  const classes = [owner];
  const members: Entity[] = [];
  for (const type of classes) {
    const { definition, bindings } = type ?? {};
    if (!definition || classes.length > MOST_BASES) continue;
    members.push(...dataMembersOf(definition, /stream/i));
    classes.push(...baseTypesOf(definition, bindings));
  }
  return members.flatMap(({ declared }) => {
    const accessor = accessorOf(declared);
    return accessor === undefined
      ? []
      : { name: declared.name, at: declared.nameNode, kind: "member", accessor, locals: [] };
  });
}

function membersAt(node: CppNode): Stream[] {
  const isStatic = (place: Candidate) => headOfItem(place.model, place.item).words.has("static");
  const item = itemAround(node.model, node);
  const name = item?.name?.parts.at(-1) ?? "";
  return classesAround(node).flatMap((owner) => {
    const declarations = candidatesIn(owner.model, name).filter(
      (place) => place.item.parent?.start === owner.item?.start,
    );
    if (declarations.some(isStatic) || item?.tokens.some(({ text }) => text === "friend")) return [];
    return streamMembersOf(typeOfThis(node)).filter((member) => !localNamed(node, member.name));
  });
}

/** The argument that a launch or a call of the CUDA runtime takes as its stream. */
function streamGivenTo(node: CppNode): CppNode | undefined {
  const call = callOf(node);
  if (!call) return launchOf(node)?.configuration.children[3];
  if (/^cu[a-z]+SetStream|^cudaEventRecord$/.test(call.name)) return call.arguments[1];
  if (
    /^(?:cudaStreamSynchronize|on|exec_policy(?:_nosync)?)$/.test(call.name) &&
    /^cuda|^exec|par/.test(call.receiver?.text.split("::").at(-1) ?? call.name)
  )
    return call.arguments[0];
  if (/^cuda(?:Malloc|Free)Async$/.test(call.name)) return call.arguments[call.name === "cudaFreeAsync" ? 1 : 2];
  const position = streamPositionOf(call);
  if (position !== undefined) return call.arguments[position];
  return call.arguments.find(
    (argument) =>
      !localOf(argument) && /(?:\.|->)\w*stream\w*(?:\(\))?$/i.test(argument.text) && isStreamValue(argument),
  );
}

const streamExpressionsIn = oncePer((root: CppNode) => {
  const given = root.findAll("call_expression", "launch_expression").flatMap((node) => streamGivenTo(node) ?? []);
  // A variable is a stream in its own right, with or without its accessor.
  const isOwnExpression = (value: CppNode) =>
    !isDefaultStream(value) && !localOf(withoutAccessor(value)) && !/default_?stream|PerThread/i.test(value.text);
  return [...groupBy(given.map(withoutParentheses).filter(isOwnExpression), ({ spelling }) => spelling).values()];
});

function withoutAccessor(stream: CppNode): CppNode {
  const call = callOf(stream);
  const inner = call?.receiver && /^(?:value|get)$/.test(call.name) ? call.receiver : stream;
  return inner.field("argument")?.is("this") ? (inner.field("field") ?? inner) : inner;
}

function streamWrittenAt(at: CppNode, locals: readonly Declared[]): Stream {
  return { name: at.file.slice(at), at, kind: "expression", accessor: accessorOfType(typeOf(at)) ?? "", locals };
}

function expressionsAt(node: CppNode, known: readonly Stream[]): Stream[] {
  return streamExpressionsIn(node.root).flatMap((uses) => {
    const [at] = uses;
    const locals = at.findAll("identifier").flatMap((name) => localOf(name) ?? []);
    const isInScope = locals.every((local) => localNamed(node, local.name) === local);
    const isKnown = known.some(
      (stream) => stream.name === withoutAccessor(at).text || stream.locals.some((local) => locals.includes(local)),
    );
    if (!isInScope || isKnown || !mayRaceWith(uses, node)) return [];
    return streamWrittenAt(at, locals);
  });
}

function impliedAt(node: CppNode): Stream[] {
  const parameters = localsAt(node).filter(({ kind }) => kind === "parameter");
  const handle = parameters.find(
    (parameter) => /handle_t|resources/.test(parameter.type?.text ?? "") && isHandleType(typeOfDeclared(parameter)),
  );
  if (handle) return [{ name: handle.name, at: handle.nameNode, kind: "handle", accessor: "", locals: [handle] }];
  const own = tensorAround(node);
  const habit = !own && launchOf(node) ? habitualStreamOf(node.model) : undefined;
  if (habit) return [streamWrittenAt(habit, [])];
  const tensor = own ?? (launchOf(node) && tensorOfCallersAt(node));
  return tensor ? [{ name: TORCH_STREAM, at: tensor.parameter.nameNode, kind: "torch", accessor: "", locals: [] }] : [];
}

/** The streams in scope at a node. One that is only implied, by a handle, a tensor or the file's habit, counts if there is no other. */
export function streamsAt(node: CppNode): Stream[] {
  const named = [...variablesAt(node), ...membersAt(node)];
  const streams = [...named, ...expressionsAt(node, named)];
  return streams.length > 0 ? streams.filter(({ name }) => !/null_?stream/i.test(name)) : impliedAt(node);
}
