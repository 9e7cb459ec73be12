import {
  assignmentTo,
  type CythonClass,
  type CythonModel,
  type CythonNode,
  classAt,
  classesIn,
  cython,
  isBuiltByOldCython,
  type Statement,
  scopeInside,
  signaturesAmong,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext, spanContains } from "../../src/core/index.ts";

const PRIVATE_NAME = /\b__[a-zA-Z]\w*\b(?<!__)/;

/** The places in a class that look the name up on an object. */
function usesIn(owner: CythonClass, name: string): CythonNode[] {
  return owner.parts
    .flatMap(({ model, extent }) => model.identifiers(name, extent))
    .filter(({ fieldName }) => fieldName === "attribute");
}

function checkName(owner: CythonClass, part: Statement, name: string, { report }: RuleContext<CythonModel>): void {
  const base = owner.lineage[1]?.declarerOf(name);
  if (!base) return;
  const own = owner.ownMembers(name);
  const uses = usesIn(owner, name);
  const advice = "Name it with one leading underscore, in both classes.";
  const method = signaturesAmong(own).find(
    ({ hasBody, statement }) => hasBody && spanContains(part.extent, statement.start) && statement.model === part.model,
  );
  if (method?.name && uses.length === 0) {
    const message = `Cython 3 makes ${quote(name)} private to each class, so this method does not override that of ${quote(base.name)} and is never called.`;
    report({ at: method.name, message, advice });
  }
  const isAssigned = uses.some(({ parent }) => parent && assignmentTo(parent));
  if (own.length > 0 || isAssigned || scopeInside(part).assignments(name).length > 0) return;
  for (const use of uses.filter(({ file }) => file === part.file)) {
    const message = `Cython 3 makes ${quote(name)} private to ${quote(base.name)}, so looking it up here raises AttributeError.`;
    report({ at: use, message, advice });
  }
}

export default defineRule({
  id: "cython/private-name-mangling",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `__name` member that a `cdef class` shares with its base.",
    why: "Cython 3 mangles class-private names as Python does; 0.29 did not. An override of `__name` is now a separate method that the base never calls, and a subclass that uses the base's `__name` raises AttributeError.",
    exempt: [
      "Special methods, classes that each use their own `__name`, and packages that require a Cython older than 3.",
    ],
    fix: "None: the name must change in every class and caller.",
    bad: {
      "reader.pyx":
        "cdef class Reader:\n    cdef __open(self):\n        pass\n\ncdef class ZipReader(Reader):\n    def read(self):\n        return self.__open()\n",
    },
    good: {
      "reader.pyx":
        "cdef class Reader:\n    cdef _open(self):\n        pass\n\ncdef class ZipReader(Reader):\n    def read(self):\n        return self._open()\n",
    },
  },
  triggers: PRIVATE_NAME,
  checkFile(context) {
    const { model } = context;
    for (const part of classesIn(model).filter(({ text }) => text.includes("("))) {
      const names = new Set(model.code.slice(part.start, part.last.end).match(new RegExp(PRIVATE_NAME, "g")));
      if (names.size === 0 || !classAt(part).isExtension || isBuiltByOldCython(model)) continue;
      for (const name of names) checkName(classAt(part), part, name, context);
    }
  },
});
