import { oncePer } from "../../../src/core/index.ts";
import { calleesOf } from "../calls/callees.ts";
import { localOf } from "../names/declarations.ts";
import { membersOf } from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { type Call, callOf, numberOf, operatorOf, partsOf, walkOwnCode } from "../syntax/expressions.ts";

import { elementOf } from "../types/cpp-type.ts";
import { objectTypeOf, typeOf, typeSpelled } from "../types/type-of.ts";
import { builtInResult, COORDINATES, coordinate, GROUP_COORDINATES } from "./built-ins.ts";
import type { Frame } from "./frames.ts";
import { addressOfContent, elementAt, fieldOf, splitPointer, viewedAs } from "./memory.ts";
import { receiverOf, valueOfMacroUse, valueOfName } from "./name-values.ts";
import { isUniform, literal, operate, single, type Value } from "./polynomial.ts";
import { type Reader, unknownValue } from "./variable-values.ts";

export function keyOfSite(node: CppNode, frame: Frame): string {
  return `${node.start}-${node.end}${frame.id}`;
}

export function valueOfExpression(node: CppNode, frame: Frame, reader: Reader): Value {
  const read = (part: CppNode | undefined) => (part ? reader.read(part, frame) : unknownValue(keyOfSite(node, frame)));
  const [first, second, third] = node.children;
  const call = callOf(node);
  if (call) return valueOfCall(node, call, frame, reader);
  switch (node.type) {
    case "number_literal":
      return literal(numberOf(node)?.value ?? 0);
    case "true":
    case "false":
    case "null":
      return literal(Number(node.is("true")));
    case "char_literal":
    case "sizeof_expression":
    case "alignof_expression":
      return single({ kind: "size", key: node.spelling, variance: "constant" });
    case "binary_expression":
      return operate(operatorOf(node), read(first), read(second));
    case "unary_expression":
      return valueOfUnary(operatorOf(node), read(first));
    case "conditional_expression":
      return valueOfChoice(read(first), read(second), read(third));
    case "type_descriptor":
      return read(node.field("type"));
    case "comma_expression":
      return read(second);
    case "assignment_expression":
      return operatorOf(node) === "="
        ? read(second)
        : operate(operatorOf(node).slice(0, -1), read(first), read(second));
    case "update_expression":
      return first?.start === node.start ? read(first) : operate(operatorOf(node).charAt(0), read(first), literal(1));
    case "cast_expression":
      return first && second ? converted(second, first, read(second)) : read(undefined);
    case "subscript_expression":
      return elementAt(read(first), read(second?.children[0]));
    case "pointer_expression":
      return operatorOf(node) === "*" ? elementAt(read(first), literal(0)) : addressOf(first, read);
    case "field_expression":
      return valueOfMember(node, read);
    case "this":
      return addressOfContent(receiverOf(frame, reader)) ?? read(undefined);
    default:
      return partsOf(node).length > 0 ? valueOfName(node, frame, reader) : read(undefined);
  }
}

type Read = (part: CppNode | undefined) => Value;

/** `useCache ? cache : table` is followed in the case that it is shared memory. */
function valueOfChoice(test: Value, ...arms: [Value, Value]): Value {
  const isSharedPointer = (arm: Value) => {
    const { base, place } = splitPointer(arm) ?? {};
    return place?.space === "shared" && base?.kind === "size";
  };
  const [shared, other] = arms.filter(isSharedPointer);
  return shared && !other && test.variance !== "varying" ? shared : operate("?", test, ...arms);
}

function valueOfUnary(operator: string, operand: Value): Value {
  if (operator === "!") return operate("!", operand);
  return operator === "+" ? operand : literal(operator === "-" ? 0 : -1).minus(operand);
}

function addressOf(target: CppNode | undefined, read: Read): Value {
  const [array, indices] = target?.is("subscript_expression") ? target.children : [];
  return array ? read(array).plus(read(indices?.children[0])) : (addressOfContent(read(target)) ?? read(undefined));
}

const memberAt = oncePer((access: CppNode) => {
  const definition = objectTypeOf(access)?.definition;
  return definition && membersOf(definition, access.field("field")?.text ?? "")[0]?.declared;
});

function valueOfMember(node: CppNode, read: Read): Value {
  const [object, name = ""] = [node.field("argument"), node.field("field")?.text];
  const variable = object && COORDINATES.exec(partsOf(object).at(-1)?.text ?? "")?.[1];
  if (variable && !localOf(object)) return coordinate(variable, name);
  const ofGroup = object && GROUP_COORDINATES.get(callOf(object)?.name ?? "");
  if (ofGroup) return coordinate(ofGroup, name);
  return fieldOf(operatorOf(node) === "->" ? elementAt(read(object), literal(0)) : read(object), name, () =>
    memberAt(node),
  );
}

/** Only a cast between pointers to different types changes what a value means. */
function converted(operand: CppNode, type: CppNode, value: Value): Value {
  if (!splitPointer(value) || !type.find((part) => part.is("abstract_pointer_declarator"))) return value;
  const [from, to] = [typeOf(operand)?.name, typeSpelled(type)?.name];
  const spelling = type.field("type")?.spelling ?? "";
  // Two template parameters are both of an unknown type, and need not be the same.
  const declared = elementOf(typeSpelled(type)) === undefined ? localOf(operand)?.type?.spelling : undefined;
  const isSame = from !== undefined && from === to && (declared ?? spelling) === spelling;
  return isSame ? value : viewedAs(value, to ?? spelling);
}

const NAMED_LIKE_CAST = /_cast$|_t$|[tT]ype$|^(?:[rR]eal|[sS]calar|[iI]ndex|IdxT|u?int\d*|[ui]\d\d)$/;

/** The one operand of `static_cast<T>(x)`, `int(x)` or `T(x)`. */
export function operandOfCast(node: CppNode): CppNode | undefined {
  const { callee, name = "", receiver, arguments: [operand, other] = [] } = callOf(node) ?? {};
  if (!callee || receiver || other) return undefined;
  return NAMED_LIKE_CAST.test(name) || namesType(callee) || callee.is("primitive_type") ? operand : undefined;
}

/** A local alias or a template's parameter. */
export function namesType(callee: CppNode): boolean {
  const local = localOf(callee);
  return local?.kind === "alias" || local?.declaration.parent?.is("template_parameter_list") === true;
}

function valueOfCall(node: CppNode, call: Call, frame: Frame, reader: Reader): Value {
  const read = (part: CppNode) => reader.read(part, frame);
  const key = `${call.name}@${keyOfSite(node, frame)}`;
  const operand = operandOfCast(node);
  const [type] = partsOf(call.callee).at(-1)?.arguments ?? [];
  if (operand) return type ? converted(operand, type, read(operand)) : read(operand);
  const known = builtInResult(call, key, read) ?? valueOfMacroUse(node, frame, reader) ?? returned(node, frame, reader);
  if (known) return known;

  if (looksLikeMacro(call.name) && call.arguments.every((argument) => read(argument).variance === "constant"))
    return single({ kind: "size", key: node.spelling, variance: "constant" });
  const isGivenVarying = call.arguments.some((argument) => !isUniform(read(argument)));
  return single({ kind: "unknown", key, variance: isGivenVarying ? "exchanged" : "unknown" });
}

const onlyResultOf = oncePer((owner: CppNode): CppNode | undefined => {
  const results: CppNode[] = [];
  walkOwnCode(owner, (node) => node.is("return_statement") && results.push(node));
  return results.length === 1 ? results[0]?.children[0] : undefined;
});

/** What a callee with one `return` gives. Several callees must all give shared memory, as `SharedMemory<T>` does. */
function returned(call: CppNode, frame: Frame, reader: Reader): Value | undefined {
  const callees = calleesOf(call) ?? [];
  const callee = callees.length === 1 ? callees[0] : callees.find(({ text }) => text.includes("__shared__"));
  const result = callee && onlyResultOf(callee);
  const inner = result && frame.enter(call, callee);
  const value = inner && reader.read(result, inner);
  return value && (callees.length === 1 || splitPointer(value)?.place.root === "dynamic") ? value : undefined;
}
