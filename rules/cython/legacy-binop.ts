import {
  assignmentTo,
  bodyOf,
  type CythonNode,
  calleeOf,
  callTaking,
  classNamedBy,
  cython,
  directiveAt,
  functionAround,
  functionAt,
  isBuiltByOldCython,
  isTested,
  ownerOf,
  parameterFor,
  positionalArguments,
  type Signature,
  type Statement,
  scopeInside,
  signatureOf,
  statementOf,
  usesOf,
  type Variable,
  variableOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote } from "../../src/core/index.ts";
import { addDecorator } from "./shared/directive-edits.ts";

const OPERATORS = "add|sub|mul|matmul|truediv|floordiv|div|mod|divmod|pow|lshift|rshift|and|or|xor";
const OPERATOR_METHOD = new RegExp(`__(${OPERATORS})__`);

/** Whether a use of a name asks for its type. */
function isTypeTest(use: CythonNode): boolean {
  const call = callTaking(use);
  if (!call) return use.next?.text === "__class__" && use.parent !== undefined && isTested(use.parent);
  if (positionalArguments(call)[0] !== use) return false;
  const name = calleeOf(call).text;
  return (
    /^(?:isinstance|typecheck|PyObject_TypeCheck|Py\w+_Check(?:Exact)?)$/.test(name) ||
    (/^(?:type|Py_TYPE)$/.test(name) && isAskedOfAClass(call))
  );
}

/** `type(a) is A` asks which side is ours; `type(a) is type(b)` does not. */
function isAskedOfAClass(call: CythonNode): boolean {
  const comparison = call.parent?.is("comparison_operator") ? call.parent : undefined;
  return comparison?.children.some((side) => !side.is("call")) === true;
}

function onlyGivesUp(line: Statement): boolean {
  const [only, other] = line.keyword === "if" ? bodyOf(line).flatMap(({ children }) => children) : [];
  return !other && only?.spelling === "return NotImplemented";
}

/** `if not isinstance(a, A): return NotImplemented`, or `isinstance(a, A) and isinstance(b, A)`, still do the same. */
function onlyRejects(use: CythonNode): boolean {
  const test = callTaking(use);
  if (test?.parent?.is("not_operator") && !test.parent.parent?.token("and") && onlyGivesUp(statementOf(use)))
    return true;
  const classOf = (call: CythonNode) => positionalArguments(call)[1]?.spelling;
  const both = test?.parent?.token("and") ? test.parent.children : [];
  return (
    both.length === 2 && both.every((side) => side.is("call") && classOf(side) === functionAround(use)?.class?.name)
  );
}

/** `isinstance(self, Subclass)` tells the class's own objects apart, not the operands. */
function picksSubclass(use: CythonNode): boolean {
  const [call, method] = [callTaking(use), functionAround(use)];
  const [owner, tested] = [method?.class, call && positionalArguments(call)[1]];
  if (!owner || !tested || variableOf(use) !== method?.parameters[0]) return false;
  return (tested.is("tuple") ? tested.children : [tested]).every((name) =>
    classNamedBy(name)?.base?.lineage.includes(owner),
  );
}

const asksForType = (parameter: Variable) =>
  usesOf(parameter).some((use) => isTypeTest(use) && !onlyRejects(use) && !picksSubclass(use));

/** The parameters of the project's functions that receive a parameter and ask for its type. */
const coercersOf = (parameter: Variable) =>
  usesOf(parameter)
    .flatMap((use) => parameterFor(use) ?? [])
    .filter((receiver) => functionAt(receiver.statement)?.hasBody && asksForType(receiver));

/** Whether a method is written to find its own object on either side. */
function expectsEitherOrder({ parameters: [first, second] }: Signature): boolean {
  if (!first || !second) return false;
  const takesSecond = (use: CythonNode) => variableOf(assignmentTo(use)?.value) === second;
  if (asksForType(first) || (usesOf(first).some(takesSecond) && asksForType(second))) return true;
  return first.name !== "self" && coercersOf(first).some((receiver) => coercersOf(second).includes(receiver));
}

export default defineRule({
  id: "cython/legacy-binop",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "An operator of a `cdef class` that expects Cython 0.29's order of arguments.",
    why: "Cython 0.29 called `__mul__` for `v * 2` and for `2 * v`, so the method had to test which argument was `self`, swap the two, or coerce both. Cython 3 follows Python and looks for `__rmul__`, so `2 * v` now raises TypeError.",
    exempt: [
      "Methods that only turn away other types or ask whether `self` is of a subclass, classes with the reflected method or `c_api_binop_methods=True`, and packages that require a Cython older than 3.",
    ],
    fix: "Unsafe: adds `@cython.c_api_binop_methods(True)`, which applies to all of the class's operators and switches off its reflected methods.",
    bad: {
      "length.pyx":
        "cdef class Length:\n    def __mul__(a, b):\n        return a.times(b) if isinstance(a, Length) else b.times(a)\n",
    },
    good: {
      "length.pyx":
        "cdef class Length:\n    def __mul__(self, b):\n        return self.times(b)\n\n    def __rmul__(self, a):\n        return self.times(a)\n",
    },
  },
  triggers: OPERATOR_METHOD,
  worthParsing: (model, { index }) => model.outline.codeAt(index)?.parent?.keyword !== "class",
  visit: {
    function_definition(node, { model, report }) {
      const method = signatureOf(node);
      const operator = OPERATOR_METHOD.exec(method.name?.text ?? "")?.[1];
      const owner = operator ? method.class : undefined;
      const part = ownerOf(method.statement);
      if (!owner?.isExtension || !part?.node || !method.name) return;
      const isDefined = (name: string) =>
        owner.members(name).length > 0 || scopeInside(part).assignments(name).length > 0;
      if (isDefined(`__r${operator}__`) || !expectsEitherOrder(method)) return;
      if (
        directiveAt(part, "c_api_binop_methods").has(true) ||
        owner.hasDecorator("c_api_binop_methods") ||
        isBuiltByOldCython(model)
      )
        return;
      const isPartlyModern = OPERATORS.split("|").some((other) => isDefined(`__r${other}__`));
      const fix = {
        title: "Add `@cython.c_api_binop_methods(True)`",
        edits: addDecorator(part, "c_api_binop_methods(True)"),
        unsafeBecause: isPartlyModern
          ? "the class's reflected methods are then no longer called"
          : "the class's other operators then get swapped arguments too",
      };
      report({
        at: method.name,
        message: `${quote(method.name.text)} expects to be called with the object on either side, but Cython 3 raises TypeError when it is on the right.`,
        advice: `Add \`__r${operator}__\`, or decorate the class with \`@cython.c_api_binop_methods(True)\`.`,
        fix,
      });
    },
  },
});
