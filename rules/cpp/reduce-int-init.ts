import {
  ARITHMETIC,
  argumentsMayMention,
  bodiesOf,
  type Call,
  type CppModel,
  type CppNode,
  callOf,
  castAround,
  castOf,
  cpp,
  declaredBy,
  elementOf,
  isDefinedByProject,
  isIdleAt,
  isOverloadedMath,
  isTestCode,
  isWiderThanInt,
  localOf,
  type NumberKind,
  numberKindOf,
  numberOf,
  operandsOf,
  originOf,
  overloadsNamedBy,
  parametersOf,
  partsOf,
  returnedValuesOf,
  returnTypeOf,
  spellingAt,
  typeOf,
  typeOfDeclared,
  typeSpelled,
} from "../../parsers/cpp/index.ts";
import { defineRule, type Fix, quote, surround, withoutParentheses } from "../../src/core/index.ts";

const total = (start: string) => ({
  "total.cpp": `#include <numeric>
#include <vector>

double total(const std::vector<double>& weights)
{
  return std::accumulate(weights.begin(), weights.end(), ${start});
}
`,
});

export default defineRule({
  id: "cpp/reduce-int-init",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A sum of floating or 64-bit elements that starts from an `int`.",
    why:
      "`std::accumulate`, `std::reduce` and `thrust::reduce` compute in the type of their initial value, not in that " +
      "of the elements or of the variable that takes the result. From `0`, four times `0.5f` adds up to 0, and sizes " +
      "overflow at 2^31. Give the initial value the type of the elements.",
    exempt: [
      "Ranges of `int`, and ranges whose element type is not visibly declared.",
      "An operation of your own, unless it is a lambda that visibly computes with the elements, or takes a wider running value.",
      "A sum of integers that is cast to 32 bits.",
      "64-bit integers in test code, whose sizes are small: files in a folder such as `tests`, or named like `test_x.cpp` or `x_test.cpp`.",
    ],
    info: ["64-bit integers, whose sums seldom reach 2^31.", "In code that is bundled or never used."],
    fix: "Writes `T{0}` for elements of type `T`. It is unsafe, because the type and the value of the result change.",
    bad: total("0"),
    good: total("double{0}"),
  },
  triggers: /(?:accumulate|reduce)\b/,
  worthParsing: (model, { 0: name, index }) => argumentsMayMention(model, index + name.length, /^[-+(\s]*\d/),
  visit: {
    call_expression(node, { model, report }) {
      const call = callOf(node);
      if (!call || !/^(?:accumulate|reduce)$/.test(call.name) || call.receiver) return;
      // An execution policy may come first.
      const position = [2, 3].find((index) => isPlainInteger(call.arguments[index])) ?? -1;
      const [first, , start, operation] = position < 0 ? [] : call.arguments.slice(position - 2);
      const element = first && elementOf(typeOf(first));
      if (!start || !element || !harmedKinds(model).includes(numberKindOf(element) ?? "narrow")) return;
      if (!isLibraryFold(call) || (operation && !keepsElementType(operation))) return;
      const isWide = numberKindOf(element) === "wide";
      if (isWide && isCutAnyway(node, operation)) return;
      const type = spellingAt(element, node);
      const cost = isWide ? "overflows at 2^31" : "drops the fraction at every step";
      report({
        at: start,
        anchor: node.start,
        severity: isWide || isIdleAt(node) ? "info" : undefined,
        message: `Starting from the \`int\` ${quote(start.text)}, ${quote(call.name)} computes in \`int\` and ${cost}, though the elements are ${quote(type)}.`,
        advice: "Give the initial value the type of the elements.",
        fix: giveType(start, type),
      });
    },
  },
});

/** The result is cast to 32 bits, or the operation is one on 32 bits. */
function isCutAnyway(fold: CppNode, operation: CppNode | undefined): boolean {
  const operand = operation && partsOf(callOf(operation)?.callee).at(-1)?.arguments[0];
  return [castOf(castAround(fold) ?? fold)?.type, operand && typeSpelled(operand)].some(
    (type) => numberKindOf(type) === "narrow",
  );
}

function giveType(start: CppNode, type: string): Fix {
  const fitsBraces = /^[\w:]+$/.test(type) && /^\d{1,7}$/.test(start.text);
  return {
    title: `Give the initial value the type ${quote(type)}`,
    edits: fitsBraces ? surround(start, `${type}{`, "}") : surround(start, `static_cast<${type}>(`, ")"),
    unsafeBecause: "the type and the value of the result change",
  };
}

/** A test's sizes are too small to overflow, but its fractions are lost all the same. */
function harmedKinds(model: CppModel): NumberKind[] {
  return isTestCode(model) ? ["float", "double"] : ["float", "double", "wide"];
}

function isPlainInteger(argument: CppNode | undefined): boolean {
  const number = argument && numberOf(withoutParentheses(argument));
  return number?.isFloating === false && number.suffix === "" && Math.abs(number.value) < 2 ** 31;
}

function isLibraryFold({ name, scope, callee }: Call): boolean {
  return scope === ""
    ? callee.text === name && !localOf(callee) && !isDefinedByProject(callee.model, name)
    : /^(?:(?:cuda::)?std|thrust)$/.test(scope);
}

/** False for an operation that may well give an `int`, such as a count. */
function keepsElementType(operation: CppNode): boolean {
  const origin = originOf(operation);
  const [signature, overload] = callOf(origin) ? [] : (overloadsNamedBy(origin) ?? []);
  const owner = signature && !overload ? bodiesOf(signature)[0]?.node : undefined;
  if (!owner) return /^(?:plus|minus|multiplies|maximum|minimum|Sum|Max|Min)$/.test(callOf(origin)?.name ?? "");
  const [running, element] = parametersOf(owner).flatMap(declaredBy);
  if (running && isWiderThanInt(typeOfDeclared(running))) return true;
  const holdsElement = (value: CppNode): boolean =>
    operandsPassedOn(withoutParentheses(value))?.some(holdsElement) ??
    (element !== undefined && localOf(value) === element);
  return (
    returnedValuesOf(owner).some(holdsElement) &&
    numberKindOf(returnTypeOf(owner)) !== "narrow" &&
    numberKindOf(element && typeOfDeclared(element)) !== "narrow"
  );
}

/** The operands whose type an expression takes on. */
function operandsPassedOn(node: CppNode): readonly CppNode[] | undefined {
  const call = callOf(node);
  if (call && isOverloadedMath(call)) return call.arguments;
  return node.is("conditional_expression") ? node.children.slice(1) : operandsOf(node, ARITHMETIC);
}
