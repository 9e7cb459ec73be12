import { isStringLine, type Statement, scopeOf } from "../../parsers/cython/index.ts";
import { type Fix, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function describesLineAbove(line: Statement): boolean {
  const { previous } = line;
  if (!previous || scopeOf(line).isFunction) return false;
  return previous.role === "declaration" || previous.node?.children[0]?.is("assignment") === true;
}

function fixFor(line: Statement): Fix | undefined {
  const { file, node, previous, start } = line;
  const string = node?.children[0];
  const content = string?.is("string") ? string.child("string_content") : undefined;
  if (!previous || !content || line.model.placeholdersIn(line).length > 0) return undefined;
  const indent = file.indentAt(start);
  const comments = file
    .slice(content)
    .trim()
    .split("\n")
    .map((text) => `# ${text.startsWith(indent) ? text.slice(indent.length) : text}`.trimEnd());
  return { title: "Make it a comment", edits: [replace(line, comments.join(`\n${indent}`))] };
}

export default defineHygieneRule({
  id: "hygiene/pointless-string",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A string that stands alone, and is no docstring.",
    why: "It has no effect. It is a docstring that slipped below the first statement, or code that was switched off with quotes.",
    exempt: [
      "The first statement of a module, class, function or other definition, C code in an `extern` block, and a string that describes the assignment or declaration above it in a module or class.",
    ],
    fix: "Safe: turns it into a comment. There is none if it is the first statement of its block.",
    bad: { "mod.pyx": 'def area(r):\n    r = abs(r)\n    """Squares it."""\n    return r * r\n' },
    good: { "mod.pyx": "def area(r):\n    r = abs(r)\n    # Squares it.\n    return r * r\n" },
  },
  triggers: /["']/,
  checkFile({ model, report }) {
    const isOutOfPlace = ({ previous, parent }: Statement) => previous !== undefined || parent?.role === "plain";
    for (const line of model.regions().filter(isOutOfPlace).filter(isStringLine)) {
      if (describesLineAbove(line)) continue;
      report({
        at: model.file.at(line.start, Math.min(line.end, model.file.lineAround(line.start).end)),
        message: "This string is no docstring, and has no effect.",
        advice: "Make it a comment, or move it to the start of the definition.",
        fix: fixFor(line),
        noFixBecause: "a comment cannot take its place here",
      });
    }
  },
});
