import { basename, dirname, join } from "node:path";
import type { CythonModel, CythonNode } from "../../parsers/cython/index.ts";
import { type Fix, quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "../hygiene/shared/define.ts";

/** The names of the packages that hold a file, outermost first. */
function packagesOf({ file, project }: CythonModel): string[] {
  const isPackage = (folder: string) =>
    ["py", "pxd", "pyx"].some((kind) => project.hasFile(join(folder, `__init__.${kind}`)));
  const folders = project.foldersUpFrom(dirname(file.path));
  const end = folders.findIndex((folder) => !isPackage(folder));
  return folders
    .slice(0, Math.max(end, 0))
    .map((folder) => basename(folder))
    .reverse();
}

function fixFor(module: CythonNode): Fix | undefined {
  const dots = module.text.split(/\w/, 1)[0]?.replace(/[^.]/g, "").length ?? 0;
  const packages = packagesOf(module.model);
  if (dots > packages.length || module.model.kind === "pxi") return undefined;
  const path = [...packages.slice(0, packages.length - dots + 1), module.child("dotted_name")?.text ?? []]
    .flat()
    .join(".");
  return {
    title: `Import from ${quote(path)}`,
    edits: [replace(module, /\s/.test(module.file.text[module.start - 1] ?? "") ? path : ` ${path}`)],
    unsafeBecause: "the package may be installed under another name",
  };
}

export default defineHygieneRule({
  id: "cython/relative-import",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A relative `import` or `cimport`.",
    why: "Some projects allow only absolute imports, which read the same in every file and do not depend on how the build finds the package. The rule is for them, and is opt-in.",
    exempt: ["Lines with the comment `# no-cython-lint`."],
    fix: "Unsafe: writes the package's name, going by the folders that have an `__init__` file.",
    bad: { "mod.pyx": "from .shapes cimport Circle\n" },
    good: { "mod.pyx": "from geometry.shapes cimport Circle\n" },
  },
  triggers: /from\b/,
  visit: {
    relative_import(node, { report }) {
      report({
        at: node,
        message: `${quote(node.text)} is a relative import.`,
        advice: "Write the package's full name.",
        fix: fixFor(node),
        noFixBecause: "the name of the package is not known",
      });
    },
  },
});
