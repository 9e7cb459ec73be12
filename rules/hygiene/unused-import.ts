import {
  hasExternBlock,
  hasUsedSibling,
  type Import,
  isInterface,
  type Statement,
  unusedImportsIn,
} from "../../parsers/cython/index.ts";
import { type Fix, quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { removeFrom } from "./shared/removals.ts";

const SHIPPED_WITH_CYTHON = /^(?:libc|libcpp|cpython|posix|openmp|cython)\b/;

function hasLateDirective({ model, start }: Statement): boolean {
  return model
    .comments()
    .some((comment) => comment.start > start && /^#\s*(?:cython|distutils)\s*:/.test(model.file.slice(comment)));
}

function riskOfRemoving(unused: Import): string | undefined {
  const { model } = unused.statement;
  if (!unused.isCimport) return "importing runs the module, and other code may take the name from here";
  if (isInterface(model)) return "another package may cimport the name from this `.pxd`";
  if (unused.statement.index === 0 && hasLateDirective(unused.statement))
    return "a directive comment below it would take effect";
  const isInert = SHIPPED_WITH_CYTHON.test(unused.path) && !hasExternBlock(model);
  return isInert || hasUsedSibling(unused) ? undefined : "C code may rely on a header that the `cimport` includes";
}

function fixFor(unused: Import): Fix | undefined {
  const statement = unused.at.closest("import_statement", "import_from_statement");
  const items = statement?.fields("name") ?? [];
  const item = items.find((candidate) => candidate.contains(unused.at));
  if (!statement || !item) return undefined;
  return {
    title: `Remove ${quote(unused.name)}`,
    edits: [removeFrom(statement, item, items)],
    unsafeBecause: riskOfRemoving(unused),
  };
}

export default defineHygieneRule({
  id: "hygiene/unused-import",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "An `import` or `cimport` whose name is never used.",
    why: "It slows the build or the start of the program, and hides what the module depends on.",
    exempt: [
      "Names that the module's `.pxd`, `.pyx` or included files use, that another module cimports from this `.pxd`, that the package's `__init__.py` imports from this module, or that are in `__all__`.",
      "`import a.b`, `import a as a`, and a `cimport` that brings build settings or C code with it.",
      "Modules with a template or a missing include are not judged.",
    ],
    fix: "Removes the name. That is safe for a `cimport` in a `.pyx` if nothing else can depend on it. It is unsafe for an `import`, which runs code, and in a `.pxd`, which other packages may cimport from.",
    bad: { "mod.pyx": "from libc.math cimport cos, sin\n\ndef wave(double x):\n    return sin(x)\n" },
    good: { "mod.pyx": "from libc.math cimport sin\n\ndef wave(double x):\n    return sin(x)\n" },
  },
  triggers: /import/,
  checkFile({ model, report }) {
    for (const unused of unusedImportsIn(model)) {
      report({
        at: unused.at,
        anchor: unused.statement.start,
        message: `${quote(unused.name)} is imported but never used.`,
        advice: "Remove it.",
        fix: fixFor(unused),
      });
    }
  },
});
