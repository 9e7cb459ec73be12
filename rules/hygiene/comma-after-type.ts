import { builtinType, type CythonNode, resolveGlobal, type Statement, typeNamed } from "../../parsers/cython/index.ts";
import { type Fix, quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function fixFor(first: CythonNode, second: CythonNode): Fix | undefined {
  if (!builtinType(first.text) && !typeNamed(resolveGlobal(first.model, first.text))) return undefined;
  const edits = [replace(first.file.at(first.end, second.start), " ")];
  return { title: "Remove the comma", edits, unsafeBecause: "the variables then have that type" };
}

/** A shortcut: whether a declaration's first word may have a comma after it. */
const mayLackType = ({ role, text }: Statement) =>
  role === "declaration" && /^(?:(?:cdef|public|readonly)[\s\\]+)*[\w\x80-\uffff]+[\s\\]*,/.test(text);

export default defineHygieneRule({
  id: "hygiene/comma-after-type",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A `cdef` line whose first word is followed by a comma, and so is no type.",
    why: "`cdef size_t, n` declares two Python objects, one of them named `size_t`. A line such as `rows, cols` in a `cdef:` block, which was meant to continue the line above, makes Python objects too.",
    exempt: ["Lines that give a type, such as `cdef object a, b`, and enums."],
    fix: "Unsafe: removes the comma if the first word names a type. Otherwise there is none, since the type has to be chosen.",
    bad: { "mod.pyx": "def count():\n    cdef size_t, n\n    n = 1\n    return n\n" },
    good: { "mod.pyx": "def count():\n    cdef size_t n\n    n = 1\n    return n\n" },
  },
  triggers: /cdef/,
  checkFile({ model, report }) {
    for (const { node, container } of model.regions().filter(mayLackType)) {
      const [first, second] = node?.children.filter((child) => child.is("init_declarator")) ?? [];
      if (!first || !second || node?.field("type") || first.field("value") || container?.role === "enum") continue;
      report({
        at: first,
        message: `A comma follows ${quote(first.text)}, so this line gives no type and declares Python objects.`,
        advice: "Give the type, or write `object` if that is meant.",
        fix: fixFor(first, second),
        noFixBecause: "the type has to be chosen",
      });
    }
  },
});
