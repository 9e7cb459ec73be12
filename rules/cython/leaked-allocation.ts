import { calledBy, cython, forgottenPartsIn, type Loss, leaksIn, type Resource } from "../../parsers/cython/index.ts";
import { defineRule, quote, type Related } from "../../src/core/index.ts";
import { describeForgotten, nameOfReleaser } from "./shared/leak-wording.ts";

function subjectOf({ at, filled }: Resource): string {
  if (!at.is("call")) return "The object from `new`";
  return filled
    ? `What ${quote(calledBy(at).name)} puts in ${quote(filled.text)}`
    : `The result of ${quote(calledBy(at).name)}`;
}

/** When it leaks, as the end of a sentence. */
function occasionOf({ kind, at, failure }: Loss): string {
  const lineOf = (node: typeof at) => `line ${node.file.lineOf(node.start)}`;
  if (failure?.kind === "raise") return `when ${lineOf(failure.at)} raises`;
  if (failure?.kind === "call") return `if the call on ${lineOf(failure.at)} raises`;
  if (failure) return `if ${quote(failure.at.text)} on ${lineOf(failure.at)} does not convert to a C number`;
  if (kind === "unheld") return "at once, since no variable holds it";
  if (kind === "replaced") return `when ${lineOf(at)} drops the last pointer to it`;
  return kind === "return" ? `when ${lineOf(at)} returns` : "when the function ends";
}

/** The path: where it is acquired, what goes wrong, and where it is lost. */
function pathOf({ at: acquired }: Resource, { kind, at, failure }: Loss): Related[] {
  if (kind === "unheld") return [];
  const raise = failure?.kind === "call" ? failure.raises[0] : undefined;
  return [
    { at: acquired, label: "acquired here" },
    ...(raise ? [{ at: raise, label: "the callee raises here" }] : []),
    ...(failure && kind !== "exception" ? [{ at: failure.at, label: "the exception starts here" }] : []),
    { at, label: kind === "end" ? "lost after this" : "lost here" },
  ];
}

export default defineRule({
  id: "cython/leaked-allocation",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Memory or a handle that a function acquires, and on some path neither releases nor hands on.",
    why: "Cython releases Python objects on every way out of a function, but not what comes from `malloc`, `new`, `fopen`, `PyObject_GetBuffer` or a C library. An early `return`, a `raise`, a callee that raises or an argument that does not convert skips the release, and every such call loses the resource for good. Freeing a local table of pointers loses its elements, unless they are released first. The finding shows where the resource is acquired and where it is lost.",
    exempt: [
      "A resource that is returned, stored, cast to an integer or an object, wrapped in a view, used through another member of a union, or passed to something that may keep it.",
      "Resources from an acquirer that extlint does not know. [Ownership in Cython](../../cython-ownership.md) says which paths count, lists the acquirers, and shows how to add your own.",
    ],
    info: [
      "A leak that users are unlikely to meet: one behind a defensive `raise`, a failed allocation or a value of the wrong type. It is an error on a path where nothing fails, or where the function rejects its caller's input or raises OSError.",
      "A buffer of a small, fixed size that only an exception loses.",
    ],
    fix: "None. Put the code after the acquisition in `try`, and the release in its `finally`.",
    bad: {
      "peak.pyx":
        'from libc.stdlib cimport calloc, free\n\ndef blank(int width):\n    cdef char* line = <char*>calloc(width + 1, 1)\n    if width > 80:\n        raise ValueError("too wide")\n    result = line[:width]\n    free(line)\n    return result\n',
    },
    good: {
      "peak.pyx":
        'from libc.stdlib cimport calloc, free\n\ndef blank(int width):\n    cdef char* line = <char*>calloc(width + 1, 1)\n    try:\n        if width > 80:\n            raise ValueError("too wide")\n        return line[:width]\n    finally:\n        free(line)\n',
    },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const { resource, loss, isSerious } of leaksIn(model)) {
      const releaser = nameOfReleaser(resource.releaser);
      report({
        at: resource.at,
        message: `${subjectOf(resource)} leaks ${occasionOf(loss)}.`,
        advice: `${loss.kind === "unheld" ? "Keep it in a variable, and release" : "Release"} it with ${releaser} on every path, in the \`finally\` of a \`try\`.`,
        related: pathOf(resource, loss),
        severity: isSerious ? undefined : "info",
      });
    }
    for (const part of forgottenPartsIn(model)) if (part.isInLocal) report(describeForgotten(part));
  },
});
