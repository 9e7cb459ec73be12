import {
  cython,
  dyingOwnerOf,
  isKeptByCallers,
  isLeftAfterReturn,
  isObjectField,
  isObjectOwner,
  isUsedElsewhere,
  loansIn,
  onlyCarriesArgument,
  type PointerMove,
  pointerMovesIn,
  readAfterRebinding,
  temporaryBehind,
  textLentBy,
  type Variable,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type Report } from "../../src/core/index.ts";

function adviceFor(owner: Variable): string {
  return isObjectOwner(owner)
    ? `Keep a reference to ${quote(owner.name)} for as long as the pointer is used, or copy the data.`
    : "Copy the value, or put it in memory that outlives the call.";
}

function findingFor({ value, target }: PointerMove): Report | undefined {
  const temporary = temporaryBehind(value);
  if (temporary) {
    return {
      at: value,
      message: `The pointer outlives the temporary that ${quote(temporary.text)} returns, and then reads freed memory.`,
      advice: "Store the result in a variable first, and take the pointer from that.",
    };
  }
  const argument = target && isObjectField(target) ? textLentBy(value) : undefined;
  if (target && argument && isLeftAfterReturn(target) && isUsedElsewhere(target)) {
    return {
      at: value,
      message: `The pointer that is stored in ${quote(target.text)} points into the caller's object, which may be freed once the call is over.`,
      advice: "Keep a reference to the `bytes` object in an attribute, or copy the text.",
      severity: isKeptByCallers(argument, value) ? "info" : undefined,
    };
  }
  const owner = dyingOwnerOf(value);
  if (!owner) return undefined;
  const pointsInto = `The pointer that is ${target ? `stored in ${quote(target.text)}` : "returned"} points into ${quote(owner.name)}`;
  if (!target || isLeftAfterReturn(target))
    return {
      at: value,
      message: `${pointsInto}, which is freed when the function returns.`,
      advice: adviceFor(owner),
      severity: target && onlyCarriesArgument(target) ? "info" : undefined,
    };
  const stale = isObjectOwner(owner) ? readAfterRebinding(target, owner) : undefined;
  return (
    stale && {
      at: value,
      message: `${pointsInto}, whose object is freed when it is assigned again.`,
      advice: adviceFor(owner),
      related: [
        { at: stale.rebound, label: "the object is freed here" },
        { at: stale.read, label: "the pointer is used here" },
      ],
    }
  );
}

export default defineRule({
  id: "cython/dangling-pointer",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A pointer that outlives the object or temporary that it points into.",
    why: "A `char*` taken from a bytes object holds no reference to it. If the pointer is returned or stored and the object is a local, the memory is freed on return, and later reads give garbage or crash. The same goes for NumPy arrays, C and C++ locals, and `f().c_str()`. The object also dies when its variable is assigned again, as in a loop that fills a table of pointers.\n\nA field of a `cdef class` also dangles if it is given the text of an argument from Python, or a pointer that another object frees in its `__dealloc__`, and no reference to that object is kept. The same goes for an iterator, cursor or view that C code makes from such a pointer.",
    exempt: [
      "Owners that are literals, that are parameters of a `cdef` function and get no new object, or that are also stored or passed on.",
      "A parameter whose default is a literal.",
      "A borrowed pointer in a field that no other function uses.",
      "A pointer used within one expression, or reset before the function ends.",
      "Copies into a `string`.",
    ],
    info: [
      "A field of a struct that is then passed to a function, and so only carries an argument.",
      "The text of a constructor's argument, if the project always passes an attribute for it.",
    ],
    fix: "None: someone must decide who owns the memory.",
    bad: { "label.pyx": "cdef const char* to_c(str text):\n    encoded = text.encode()\n    return encoded\n" },
    good: { "label.pyx": "cdef bytes to_c(str text):\n    encoded = text.encode()\n    return encoded\n" },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const move of pointerMovesIn(model)) {
      const finding = findingFor(move);
      if (finding) report(finding);
    }
    for (const { target, lent, release } of loansIn(model)) {
      const owner = quote(lent.field("object")?.text ?? "");
      report({
        at: lent,
        message: `${quote(target.text)} depends on ${quote(lent.text)}, which is freed as soon as ${owner} dies.`,
        advice: `Keep a reference to ${owner} in an attribute, for as long as the pointer is used.`,
        related: [{ at: release, label: "released here" }],
      });
    }
  },
});
