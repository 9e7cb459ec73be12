import {
  C_HEAP,
  CPP_HEAP,
  cython,
  forgottenPartsIn,
  functionAround,
  isMadeOnlyOnImport,
  isSetOnlyAtBirth,
  misspeltSpecialAround,
  type OwnedField,
  overwrittenFieldsIn,
  PYTHON_HEAP,
  resolveGlobal,
  signaturesAmong,
  typeOfVariable,
  unflaggedFieldsIn,
  unreleasedFieldsIn,
} from "../../parsers/cython/index.ts";
import { defineRule, insertAfter, quote, type Report } from "../../src/core/index.ts";
import { describeForgotten, nameOfReleaser } from "./shared/leak-wording.ts";

/** Appends the release to the class's own `__dealloc__`. */
function fixFor({
  owner,
  field,
  isInPlace,
  container,
  acquisition: { family, releaser },
}: OwnedField): Pick<Report, "fix" | "noFixBecause"> {
  if (!releaser) return { noFixBecause: "the project declares no function that releases it" };
  if (isInPlace) return { noFixBecause: "the struct may not have been set up when `__dealloc__` runs" };
  if (container) return { noFixBecause: "the member may also be given memory that the object does not own" };
  const dealloc = signaturesAmong(owner.ownMembers("__dealloc__")).find(({ hasBody }) => hasBody);
  const [first] = dealloc?.statement.descendants ?? [];
  if (!dealloc || !first) return { noFixBecause: "the class has no `__dealloc__` with a block of its own" };
  const { model, last, descendants } = dealloc.statement;
  if (descendants.some(({ node }) => node?.find((part) => part.is("return_statement"))))
    return { noFixBecause: "`__dealloc__` may return before its end" };
  if (family !== CPP_HEAP && resolveGlobal(model, releaser).length === 0)
    return { noFixBecause: `${quote(releaser)} is not in scope` };
  const place = `${dealloc.parameters[0]?.name}.${field.name}`;
  const indent = model.file.indentAt(first.start);
  const step = indent.slice(model.file.indentAt(dealloc.statement.start).length);
  const release = family === CPP_HEAP ? `del ${place}` : `${releaser}(${place})`;
  const takesNull = family === C_HEAP || family === PYTHON_HEAP || family === CPP_HEAP;
  const test = typeOfVariable(field).kind === "pointer" ? `${place} != NULL` : place;
  const text = takesNull ? `\n${indent}${release}` : `\n${indent}if ${test}:\n${indent}${step}${release}`;
  return {
    fix: {
      title: `Release ${quote(place)} in \`__dealloc__\``,
      edits: [{ ...insertAfter(model.file.lineAround(last.end), text), sortKey: field.name }],
      unsafeBecause: "something else may still use the resource, or need it released earlier",
    },
  };
}

export default defineRule({
  id: "cython/unreleased-field",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A field of a `cdef class` that holds a resource which nothing releases.",
    why: "When an object dies, Cython releases its Python attributes but not what its C fields point to. Unless `__dealloc__` or another method releases it, every instance loses its memory or handle. A release in a misspelt special method, such as `__deallocate__`, never runs. The members of a struct that is a field, such as `self.options.name`, count too.\n\nWhat a constructor always acquires is also lost when the field is assigned again with no release: in a public method, in `__init__` after `__cinit__`, in a subclass's `__cinit__`, or on an object that the function has just made. A setter that acquires loses what its last call stored, in the same way.\n\nThe rule also reports a part that a clean-up forgets: a member of one of the project's structs, where the struct or another member is released, and the elements of a table that is itself freed. So it does a new object whose `__dealloc__` releases a field only under a flag that is left unset.",
    exempt: [
      "A field that any function of the project releases, also through a copy or only in `close`, unless it does so only to store a new value.",
      "A field that is stored elsewhere, passed to something that may keep it, or returned to a caller that may.",
      "Classes with a base that cannot be found.",
      "An assignment is exempt once its function has read the field, tested the object, called one of its methods or passed it on.",
      "Resources from an acquirer that extlint does not know. See [Ownership in Cython](../../cython-ownership.md).",
    ],
    info: [
      "A private or final class whose objects are all made at import.",
      "The setter of a property that the project sets only in constructors.",
    ],
    fix: "Unsafe: appends the release to the class's `__dealloc__`, under a test for NULL if the releaser is a library's. There is none if the class has no `__dealloc__`, the releaser is not in scope, or the field is a struct that is set up in place or a member of a struct. An overwritten field, a forgotten part and an unset flag have no fix.",
    bad: {
      "palette.pyx":
        "from libc.stdlib cimport calloc, free\n\ncdef class Palette:\n    cdef int* shades\n\n    def __cinit__(self):\n        self.shades = <int*>calloc(256, sizeof(int))\n",
    },
    good: {
      "palette.pyx":
        "from libc.stdlib cimport calloc, free\n\ncdef class Palette:\n    cdef int* shades\n\n    def __cinit__(self):\n        self.shades = <int*>calloc(256, sizeof(int))\n\n    def __dealloc__(self):\n        free(self.shades)\n",
    },
  },
  triggers: /def\b/,
  checkFile({ model, report }) {
    for (const { deadRelease, ...owned } of unreleasedFieldsIn(model)) {
      const { target, at, owner, acquisition } = owned;
      const misspelt = deadRelease && misspeltSpecialAround(deadRelease);
      const method = deadRelease && functionAround(deadRelease)?.name;
      report({
        at: target,
        message: `Nothing releases ${quote(target.text)}, so it leaks with every ${quote(owner.name)}.`,
        advice: misspelt
          ? `Rename ${quote(misspelt)} to \`__dealloc__\`.`
          : `Release it with ${nameOfReleaser(acquisition.releaser)} in \`__dealloc__\`.`,
        related: [
          { at, label: "acquired here" },
          ...(method ? [{ at: method, label: "this method is never called" }] : []),
        ],
        severity: isMadeOnlyOnImport(owner) ? "info" : undefined,
        ...fixFor(owned),
      });
    }
    for (const { owned, target } of overwrittenFieldsIn(model)) {
      const isRefill = target === owned.target;
      const setter = isRefill ? functionAround(target) : undefined;
      report({
        at: target,
        message: `${quote(target.text)} still holds what ${isRefill ? "an earlier call" : "the constructor"} acquired, and this assignment loses it.`,
        advice: `Release the old value with ${nameOfReleaser(owned.acquisition.releaser)} first.`,
        related: [{ at: owned.at, label: "acquired here" }],
        severity: setter && isSetOnlyAtBirth(setter) ? "info" : undefined,
        noFixBecause: isRefill
          ? "the old value may still be in use"
          : "the constructor may be the one that should change",
      });
    }
    for (const { owned, flag } of unflaggedFieldsIn(model)) {
      const name = quote(flag.field("attribute")?.text ?? "");
      report({
        at: owned.target,
        message: `${quote(owned.target.text)} leaks, since \`__dealloc__\` releases it only if ${name} is set, and this function leaves that unset.`,
        advice: `Set ${name} on the new object.`,
        related: [{ at: flag, label: "tested here" }],
        noFixBecause: "something else may be meant to own it",
      });
    }
    for (const part of forgottenPartsIn(model)) if (!part.isInLocal) report(describeForgotten(part));
  },
});
