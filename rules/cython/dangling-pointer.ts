import {
  cython,
  dyingOwnerOf,
  isLeftAfterReturn,
  isObjectOwner,
  onlyCarriesArgument,
  type PointerMove,
  pointerMovesIn,
  readAfterRebinding,
  temporaryBehind,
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
    summary: "A pointer that outlives the local object or temporary that it points into.",
    why: "A `char*` taken from a bytes object holds no reference to it. If the pointer is returned or stored and the object is a local, the memory is freed on return, and later reads give garbage or crash. The same goes for NumPy arrays, C and C++ locals, and `f().c_str()`. The object also dies when its variable is assigned again, as in a loop that fills a table of pointers.",
    exempt:
      "Owners that are literals, or parameters that get no new object, or that are also stored or passed on; a pointer used within one expression, or reset before the function ends; copies into a `string`. A field of a struct that is then passed to a function, and so only carries an argument, is `info`.",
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
  },
});
