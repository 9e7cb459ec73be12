import {
  assignmentTo,
  type CType,
  type CythonClass,
  type CythonModel,
  type CythonNode,
  callTaking,
  cython,
  isCalled,
  isTested,
  ownerOf,
  type Signature,
  signatureOf,
  typeOfVariable,
  usesOf,
  withCasts,
} from "../../parsers/cython/index.ts";
import { defineRule, groupBy, quote, type RuleContext } from "../../src/core/index.ts";
import { addDecorator } from "./shared/directive-edits.ts";

/** The collector leaves alone what cannot be part of a cycle. */
function canBeCleared(type: CType): boolean {
  return type.kind === "object"
    ? !/^(?:bytes|bytearray|str|unicode|bool)$/.test(type.name ?? "")
    : type.kind === "extension";
}

const isSpared = (owner: CythonClass) => owner.hasDecorator("no_gc_clear") || owner.hasDecorator("no_gc");

/** Whether `self.a` is called, or has something called on it, as in `self.a.b[0].close()`. */
function isCalledThrough(node: CythonNode): boolean {
  const whole = withCasts(node);
  const isBase = whole.fieldName === "object" || (whole.fieldName === "value" && whole.parent?.is("subscript"));
  return isCalled(whole) || Boolean(isBase && whole.parent && isCalledThrough(whole.parent));
}

function checkDealloc(method: Signature, owner: CythonClass, { report }: RuleContext<CythonModel>): void {
  const [self] = method.parameters;
  const attributes = (self ? usesOf(self) : []).flatMap(({ parent }) => (parent?.is("attribute") ? parent : []));
  for (const [name, uses] of groupBy(attributes, (use) => use.field("attribute")?.text ?? "")) {
    const called = uses.find(isCalledThrough);
    const [field] = owner.members(name);
    if (!called || field?.kind !== "variable" || !canBeCleared(typeOfVariable(field))) continue;
    if (
      uses.some(
        (use) => isTested(use) || callTaking(use)?.parent?.field("condition") || assignmentTo(use)?.value?.is("call"),
      )
    )
      continue;
    // The decorators are not inherited: each class clears its own attributes.
    if (owner.lineage.some((holder) => holder.ownMembers(name).length > 0 && isSpared(holder))) continue;
    const part = ownerOf(method.statement) ?? owner.first;
    const fix = {
      title: "Add `@cython.no_gc_clear`",
      edits: addDecorator(part, "no_gc_clear"),
      unsafeBecause: "a cycle made only of such objects is then never freed",
    };
    report({
      at: called,
      message: `In a reference cycle the collector sets ${quote(called.text)} to None before \`__dealloc__\` runs, so this clean-up fails.`,
      advice: "Decorate the class with `@cython.no_gc_clear`, or test the attribute for None.",
      fix,
    });
  }
}

export default defineRule({
  id: "cython/dealloc-cleared-attribute",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`__dealloc__` calls through a Python attribute that the garbage collector may have cleared.",
    why: "To break a reference cycle, the collector sets an object's Python attributes to None before `__dealloc__` runs. The clean-up then fails with an ignored AttributeError and the resource leaks, or the process crashes if the method is a C one.",
    exempt:
      "Classes with `@cython.no_gc_clear` or `@cython.no_gc` (on a base, these spare only its own attributes), attributes that are tested first, and C and C++ members.",
    fix: "Unsafe: adds `@cython.no_gc_clear`, after which some other object in the cycle must break it.",
    bad: {
      "lease.pyx":
        "cdef class Lease:\n    cdef object pool\n\n    def __dealloc__(self):\n        self.pool.release()\n",
    },
    good: {
      "lease.pyx":
        "cimport cython\n\n@cython.no_gc_clear\ncdef class Lease:\n    cdef object pool\n\n    def __dealloc__(self):\n        self.pool.release()\n",
    },
  },
  triggers: /__dealloc__/,
  worthParsing(model, { index }) {
    const method = model.outline.codeAt(index);
    return (
      method !== undefined &&
      /^\w+\s*\(\s*(?:\w+\s+)?(\w+)[^)]*\)[\s\S]*\b\1\.[^\s(]{1,200}\(/.test(model.code.slice(index, method.last.end))
    );
  },
  visit: {
    function_definition(node, context) {
      const method = signatureOf(node);
      const owner = method.name?.text === "__dealloc__" ? method.class : undefined;
      if (owner?.isExtension && !isSpared(owner)) checkDealloc(method, owner, context);
    },
  },
});
