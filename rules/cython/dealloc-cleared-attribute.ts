import {
  type CythonModel,
  type CythonNode,
  callsReachingCleared,
  cython,
  factsAt,
  isExpected,
  isInterface,
  isOnlyArrayBase,
  isSparedByCollector,
  nullUsesIn,
  ownerOf,
  ownerTestIn,
  type Signature,
  signatureOf,
  typeOf,
  usesOfCleared,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type Report, type RuleContext, uniqueBy } from "../../src/core/index.ts";
import { addDecorator } from "./shared/directive-edits.ts";

/** A handler takes the AttributeError of a Python object, a container that is gone needs no emptying, and a `raise` seldom runs. */
function isHarmless(use: CythonNode): boolean {
  if (use.closest("raise_statement")) return true;
  return typeOf(use).kind === "object" && (isExpected(use) || use.next?.text === "clear");
}

/** Clean-up that acts only on an object in use is a safety net: its owner has mostly seen to it before. */
function isSafetyNet(call: CythonNode | undefined, use: CythonNode): boolean {
  if (call) return [call, use].some((node) => factsAt(node).length > 0);
  // A Python object that is collected closes itself.
  return typeOf(use).kind === "object" && use.next?.text === "close" && factsAt(use).length > 0;
}

function checkDealloc(method: Signature, { report }: RuleContext<CythonModel>): void {
  const direct = usesOfCleared(method).map((use): { call?: CythonNode; use: CythonNode } => ({ use }));
  for (const { call, use } of uniqueBy([...direct, ...callsReachingCleared(method)], (found) => found.use.spelling)) {
    report({
      at: call ?? use,
      message: `In a reference cycle the collector sets ${quote(use.text)} to None before \`__dealloc__\` runs, so this clean-up fails.`,
      advice: "Decorate the class with `@cython.no_gc_clear`, or test the attribute for None.",
      related: call && [{ at: use, label: "used here" }],
      severity:
        isHarmless(use) || isSafetyNet(call, use) || (method.class && isOnlyArrayBase(method.class))
          ? "info"
          : undefined,
      ...fixFor(method, use),
    });
  }
}

function checkOwnerTest(method: Signature, { report }: RuleContext<CythonModel>): void {
  const { attribute, release } = ownerTestIn(method) ?? {};
  if (!attribute || !release) return;
  report({
    at: attribute,
    message: `In a reference cycle the collector sets ${quote(attribute.text)} to None before \`__dealloc__\` runs, so this releases memory that the object only borrows.`,
    advice: "Decorate the class with `@cython.no_gc_clear`, or record the ownership in a `bint`.",
    related: [{ at: release, label: "released here" }],
    ...fixFor(method, attribute),
  });
}

function checkNullFields(method: Signature, { report }: RuleContext<CythonModel>): void {
  for (const { use, raise } of nullUsesIn(method)) {
    report({
      at: use,
      message: `\`__dealloc__\` also runs when the constructor raises, and then crashes here, since ${quote(use.text)} is NULL.`,
      advice: "Test the field for NULL first.",
      related: [{ at: raise, label: "the constructor gives up here" }],
      noFixBecause: "only the author knows how much of the clean-up depends on the field",
    });
  }
}

/** Each class clears its own attributes, so the decorator goes on the one that declares it. */
function fixFor(method: Signature, use: CythonNode): Pick<Report, "fix" | "noFixBecause"> {
  const name = use.field("attribute")?.text ?? "";
  const holder = method.class?.declarerOf(name);
  const part =
    holder === method.class ? ownerOf(method.statement) : holder?.parts.find(({ model }) => !isInterface(model));
  if (!part) return { noFixBecause: "the class that declares the attribute is not in the project" };
  const unsafeBecause = "a cycle made only of such objects is then never freed";
  return { fix: { title: "Add `@cython.no_gc_clear`", edits: addDecorator(part, "no_gc_clear"), unsafeBecause } };
}

export default defineRule({
  id: "cython/dealloc-cleared-attribute",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary:
      "`__dealloc__` uses a Python attribute that the garbage collector may have cleared, or a pointer that a failed constructor has left NULL.",
    why: "To break a reference cycle, the collector sets an object's Python attributes to None before `__dealloc__` runs. The object need not be part of the cycle: it is enough that a member of one holds it. The clean-up then fails with an ignored AttributeError and the resource leaks, or, for a C method or a C field of the attribute, memory is corrupted. The use may stand in a method that `__dealloc__` calls. Likewise, `if self.owner is None: free(self.data)` then frees what belongs to the owner.\n\n`__dealloc__` also runs when the constructor raises. If that happens before a pointer field has its resource, following the pointer or giving it to `fclose` crashes the interpreter.",
    exempt: [
      "Classes with `@cython.no_gc_clear` or `@cython.no_gc` (on a base, these spare only its own attributes), uses after a test of that attribute or of another that is cleared with it, and C and C++ members.",
      "A NULL field is reported only if its constructor has a `raise` of anything but MemoryError, and the use stands under no test.",
    ],
    info: [
      "A Python object that is only emptied with `clear`, is closed under a test, or is used in a `try` with a handler.",
      "A use in a `raise`.",
      "A use in another method, if the use or the call stands under a test.",
      "A class whose objects only become the base of a NumPy array.",
    ],
    fix: "Unsafe: adds `@cython.no_gc_clear`, after which some other object in the cycle must break it. A NULL field has no fix.",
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
  visit: {
    function_definition(node, context) {
      const method = signatureOf(node);
      const owner = method.name?.text === "__dealloc__" ? method.class : undefined;
      if (!owner?.isExtension) return;
      checkNullFields(method, context);
      if (isSparedByCollector(owner)) return;
      checkDealloc(method, context);
      checkOwnerTest(method, context);
    },
  },
});
