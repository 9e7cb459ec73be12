// The values of names that are no plain local: parameters, variables in memory, members and constants.
import { macroBodiesOf } from "../calls/callees.ts";
import { callersOf } from "../calls/callers.ts";
import { parameterListOf } from "../calls/signatures.ts";
import { headOf } from "../functions/execution-space.ts";
import { type Declared, hasSpecifier } from "../names/declarations.ts";
import { resolve } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { definedValueOf, isConstant } from "../sizes/constants.ts";
import { callOf, operatorOf, partsOf } from "../syntax/expressions.ts";
import { axisOf } from "../types/conversions.ts";
import { typeOf } from "../types/type-of.ts";
import { coordinate, WARP_SIZE, WARP_SIZE_NAME } from "./built-ins.ts";
import { callChainOf, type Frame, meaningOf, siteOf } from "./frames.ts";
import { elementAt, fieldOf, splitPointer, subscriptsOf, variableIn } from "./memory.ts";
import { isUniform, literal, operate, single, type Value } from "./polynomial.ts";
import { isSharedIndex } from "./subscripts.ts";
import { type Reader, unknownValue, valueOfVariable } from "./variable-values.ts";

/** A function with more callers than this knows nothing of its parameters. */
const MOST_CALLERS = 12;
const NAMED_SHARED = /sh?mem|^shared(?:_|$)|^sdata$/i;
const THREAD_NUMBER = /^(?:t[xy]?|(?:\w+_)?(?:tid|thread|lane|warp)(?:_?(?:id|idx|rank))?x?)$/i;

function constantNamed(key: string): Value {
  const isWarpSize = WARP_SIZE_NAME.test(/\w*$/.exec(key)?.[0] ?? "");
  return isWarpSize ? literal(WARP_SIZE) : single({ kind: "size", key, variance: "constant" });
}

export function valueOfName(name: CppNode, frame: Frame, reader: Reader): Value {
  const meaning = name.is("identifier", "type_identifier") ? meaningOf(name, frame) : undefined;
  if (!meaning) return valueOfOuterName(name, frame, reader);
  const { variable } = meaning;
  if (!variable) return reader.read(meaning.node, meaning.frame);
  if (hasSpecifier(variable, "__shared__")) return variableIn("shared", variable, instanceOf(meaning.frame));
  if (variable.declaration.parent?.is("template_parameter_list")) return constantNamed(name.text);
  const value = valueOfVariable(variable, meaning, reader);
  return hasSpecifier(variable, "constexpr") && value.variance !== "constant" ? constantNamed(name.text) : value;
}

/** Each instance of a template has shared variables of its own. */
function instanceOf({ owner, caller }: Frame): string {
  const call = owner.parent?.is("template_declaration") && caller ? callOf(caller.node) : undefined;
  if (!call) return "";
  const written = partsOf(call.callee).flatMap((part) => part.arguments.map(({ spelling }) => spelling));
  const [first] = call.arguments;
  const deduced = written.length === 0 && first ? typeOf(first)?.name : undefined;
  return `<${deduced ?? written}>`;
}

function valueOfOuterName(name: CppNode, frame: Frame, reader: Reader): Value {
  const replacement = valueOfMacroUse(name, frame, reader);
  if (replacement) return replacement;
  const path = partsOf(name).map(({ text }) => text);
  const use = callChainOf({ node: name, frame }).find((site) => !site.frame.isMacro) ?? { node: name, frame };
  // `Traits::kSize` is a constant, whose class it would be costly to find.
  if (path.length > 1) return constantNamed(name.spelling);
  const declared = resolve(use.node, path, false)[0]?.declared;
  if (declared && hasSpecifier(declared, "__shared__")) return variableIn("shared", declared);
  if (isConstant(name)) {
    const definition = definedValueOf(name);
    const value = definition && reader.read(definition, siteOf(definition).frame);
    return value?.variance === "constant" ? value : constantNamed(path.join("::"));
  }
  if (declared?.declaration.is("field_declaration"))
    return fieldOf(receiverOf(use.frame, reader), name.text, () => declared);
  const isGlobal = declared?.kind === "variable" && hasSpecifier(declared, "__device__", "__constant__", "__managed__");
  return isGlobal ? variableIn("global", declared) : unknownValue(name.spelling);
}

/** What a macro's use stands for, if it has one definition and that is an expression. */
export function valueOfMacroUse(use: CppNode, frame: Frame, reader: Reader): Value | undefined {
  const [body, otherBody] = macroBodiesOf(use) ?? [];
  const [statement, more] = body?.children ?? [];
  const expression = statement?.is("expression_statement") ? statement.children[0] : undefined;
  const inner = body && expression && !otherBody && !more ? frame.enter(use, body) : undefined;
  return expression && inner && reader.read(expression, inner);
}

/** `*this`. */
export function receiverOf(frame: Frame, reader: Reader): Value {
  for (let { caller } = frame; caller; { caller } = caller.frame) {
    const { receiver, callee } = callOf(caller.node) ?? {};
    if (!receiver || !callee) continue;
    const object = reader.read(receiver, caller.frame);
    return operatorOf(callee) === "->" ? elementAt(object, literal(0)) : object;
  }
  return unknownValue("this");
}

function threadNumberNamed(name: string): Value {
  const thread = coordinate("threadIdx", name === "ty" ? "y" : "x");
  if (/lane/i.test(name)) return operate("%", thread, literal(WARP_SIZE));
  return /warp/i.test(name) ? operate("/", thread, literal(WARP_SIZE)) : thread;
}

/** `tile + threadIdx.x * width` gives each thread memory of its own. The part at `threadIdx.x / 32` is a warp's. */
function mayPointToOwnPart(pointer: Value, callee: CppNode): boolean {
  const { place, offset } = splitPointer(pointer) ?? {};
  const indices = place && offset ? [...subscriptsOf(place), offset] : [];
  // The threads of a row share the part at `threadIdx.y`, as long as the callee does not tell rows apart.
  const isOfRow = ({ atoms }: Value) =>
    atoms.every(({ kind, key, variance }) =>
      kind === "thread"
        ? key !== "threadIdx.x" &&
          !callee.find((part) => axisOf(part, "threadIdx") === key.slice(-1) && part.closest("subscript_expression"))
        : variance !== "varying" || kind === "operation",
    );
  return indices.some((index) => !isSharedIndex(index) && !isOfRow(index));
}

export function valueOfParameter(variable: Declared, frame: Frame, reader: Reader): Value {
  const { owner } = frame;
  const key = `${variable.name}@${variable.nameNode.start}`;
  const position = parameterListOf(owner).indexOf(variable.declaration);
  if (frame.caller && frame.caller.node !== owner) {
    const argument = frame.argumentAt(position);
    return argument ? reader.read(argument.node, argument.frame) : unknownValue(key);
  }
  const uniform = single({ kind: "size", key, variance: "uniform" });
  if (headOf(owner.model, owner).space === "global")
    return variable.depth > 0 ? variableIn("global", variable) : uniform;
  // Finding the callers is costly, and pays only for memory that may be stored to and for a thread's number.
  const isWritable = (variable.depth > 0 || variable.isReference) && !hasSpecifier(variable, "const");
  if (!isWritable && !THREAD_NUMBER.test(variable.name)) return unknownValue(key);
  if (frame.isSupposed) return isWritable ? variableIn("shared", variable) : threadNumberNamed(variable.name);
  const { calls } = callersOf(owner);
  const isNamedShared = isWritable && NAMED_SHARED.test(variable.name);
  const asked = calls.length <= MOST_CALLERS || isNamedShared ? calls.slice(0, MOST_CALLERS) : [];
  const given = asked.flatMap((call) => callOf(call)?.arguments[position] ?? []);
  const values = given.map((argument) => reader.read(argument, siteOf(argument).frame));
  const [first] = values;
  // A library's callers are out of sight.
  if (!first) return isNamedShared ? variableIn("shared", variable) : unknownValue(key);
  const pointsInto = (space: string) =>
    values.every((value) => splitPointer(value)?.place.space === space) && (variable.depth > 0 || variable.isReference);
  if (pointsInto("shared"))
    return values.some((value) => mayPointToOwnPart(value, owner)) ? unknownValue(key) : variableIn("shared", variable);
  if (values.every(isUniform)) return pointsInto("global") ? variableIn("global", variable) : uniform;
  const isSameIndex =
    values.every((value) => value.key === first.key) && !first.has("round", "data", "choice", "unknown");
  return isSameIndex ? first : unknownValue(key);
}
