import {
  C_HEAP,
  CPP_HEAP,
  cython,
  type Family,
  familyReleasing,
  type Mismatch,
  mismatchesIn,
  PYTHON_HEAP,
} from "../../parsers/cython/index.ts";
import { defineRule, type Edit, quote, replace } from "../../src/core/index.ts";
import { cimportName } from "./shared/declaration-edits.ts";

function moduleOf(family: Family): string | undefined {
  if (family === C_HEAP) return "libc.stdlib";
  return family === PYTHON_HEAP ? "cpython.mem" : undefined;
}

/** The edits that use the right releaser, or why there are none. */
function editsFor({ pointer, use, family }: Mismatch): Edit[] | string {
  const [releaser = ""] = family.release;
  const statement = use.at.closest("call", "delete_statement");
  const isAlone = statement?.is("call") ? statement.parent?.is("expression_statement") : use.at.parent === statement;
  if (!statement || !isAlone || !familyReleasing(use)) return "the pointer does not go straight to a releaser";
  const written = pointer.file.slice(pointer);
  if (family === CPP_HEAP) return [replace(statement, `del ${written}`)];
  const module = moduleOf(family);
  if (!module) return `${quote(releaser)} belongs to a library`;
  const imports = cimportName(statement, module, releaser);
  const callee = statement.field("function");
  const edit = callee ? replace(callee, releaser) : replace(statement, `${releaser}(${written})`);
  return imports ? [edit, ...imports] : `the name ${quote(releaser)} means something else here`;
}

export default defineRule({
  id: "cython/mismatched-free",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A pointer that is released by another allocator than the one that it came from.",
    why: "`malloc`, `PyMem_Malloc`, `new` and a library's allocator may each use a heap of their own. Giving a block to the wrong one aborts or corrupts memory, sometimes only on another platform, and `free` of a C++ object skips its destructor. The rule follows locals, fields and globals back to all their acquisitions.",
    exempt: [
      "A pointer whose origin is unknown or mixed.",
      "Releasers of the same family, such as `free` and `PyMem_RawFree`.",
      "A fallback in a compile-time `IF` beside the right releaser.",
      "[Ownership in Cython](../../cython-ownership.md) lists the families.",
    ],
    fix: "Unsafe: uses `free`, `PyMem_Free` or `del`, and cimports it. There is none for `realloc`, for a wrapper, or where a library's releaser is needed.",
    bad: {
      "pad.pyx":
        "from cpython.mem cimport PyMem_Malloc\nfrom libc.stdlib cimport free\n\ndef pad(size_t n):\n    cdef void* room = PyMem_Malloc(n)\n    free(room)\n",
    },
    good: {
      "pad.pyx":
        "from cpython.mem cimport PyMem_Free, PyMem_Malloc\n\ndef pad(size_t n):\n    cdef void* room = PyMem_Malloc(n)\n    PyMem_Free(room)\n",
    },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const mismatch of mismatchesIn(model)) {
      const { pointer, use, acquiredAt, family } = mismatch;
      const releaser = quote(family.release[0] ?? "");
      const given = quote(use.kind === "pass" ? (use.call.field("function")?.text ?? "") : "del");
      const edits = editsFor(mismatch);
      report({
        at: pointer,
        message: `${quote(pointer.text)} goes to ${given}, but comes from an allocator whose releaser is ${releaser}.`,
        advice: `Release it with ${releaser}, or change how it is acquired.`,
        related: [{ at: acquiredAt, label: "acquired here" }],
        ...(typeof edits === "string"
          ? { noFixBecause: edits }
          : { fix: { title: `Use ${releaser}`, edits, unsafeBecause: "it may be the acquisition that is wrong" } }),
      });
    }
  },
});
