import { type CythonNode, prefixOf } from "../../parsers/cython/index.ts";
import { type Edit, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function withoutFormat(string: CythonNode): Edit {
  return replace(
    string,
    string.file
      .slice(string)
      .replace(/f/i, "")
      .replace(/([{}])\1/g, "$1"),
  );
}

export default defineHygieneRule({
  id: "hygiene/f-string-without-placeholder",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "An f-string that has no placeholder.",
    why: "Either the `f` is needless, or the braces around a value were forgotten.",
    exempt: [
      "A string that is joined to an f-string with a placeholder, and the lines of a template that hold one of its placeholders.",
    ],
    fix: "Safe: removes the `f`, and halves doubled braces.",
    bad: { "mod.pyx": 'def fail():\n    raise ValueError(f"empty")\n' },
    good: { "mod.pyx": 'def fail():\n    raise ValueError("empty")\n' },
  },
  triggers: /\b(?:fr?|rf)["']/i,
  visit: {
    string(node, { model, report }) {
      const whole = node.parent?.is("concatenated_string") ? node.parent : node;
      const formats = whole.findAll("string").filter((part) => prefixOf(part).includes("f"));
      if (
        formats[0] !== node ||
        whole.find((part) => part.is("interpolation")) ||
        model.placeholdersIn(whole).length > 0
      )
        return;
      const unsafeBecause = whole.parent?.is("expression_statement") ? "the string may become a docstring" : undefined;
      report({
        at: node,
        anchor: whole.start,
        message: "This f-string has no placeholder.",
        advice: "Remove the `f`, or put braces around the value that was meant.",
        fix: { title: "Remove the `f`", edits: formats.map(withoutFormat), unsafeBecause },
      });
    },
  },
});
