import { statementOf } from "../../parsers/cython/index.ts";
import { mayMention, quote, replace } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

export default defineHygieneRule({
  id: "hygiene/useless-import-alias",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A `cimport` that renames something to its own name.",
    why: "`cimport numpy as numpy` means the same as `cimport numpy`.",
    exempt: ["`import a as a`, which tells type checkers that the name is exported."],
    fix: "Safe: removes the alias.",
    bad: { "mod.pyx": "from libc.math cimport sin as sin\n" },
    good: { "mod.pyx": "from libc.math cimport sin\n" },
  },
  triggers: /cimport/,
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /\bas\b/),
  visit: {
    aliased_import(node, { report }) {
      const [name, alias] = [node.field("name"), node.field("alias")];
      if (!name || name.text !== alias?.text || !node.parent?.token("cimport")) return;
      report({
        at: node,
        anchor: statementOf(node).start,
        message: `The alias ${quote(alias.text)} changes nothing.`,
        advice: "Remove it.",
        fix: { title: "Remove the alias", edits: [replace(node, node.file.slice(name))] },
      });
    },
  },
});
