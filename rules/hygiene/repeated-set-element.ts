import { mayMention, quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { removeItem } from "./shared/removals.ts";
import { repeatsAmong } from "./shared/repeats.ts";

export default defineHygieneRule({
  id: "hygiene/repeated-set-element",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "An element that stands twice in one set.",
    why: "The repetition does nothing, and one of the two may have been meant to be another value.",
    exempt: ["Elements that hold a call, whose values may differ."],
    fix: "Safe: removes the repetition.",
    bad: { "mod.pyx": 'VOWELS = {"a", "e", "a"}\n' },
    good: { "mod.pyx": 'VOWELS = {"a", "e", "i"}\n' },
  },
  triggers: /\{/,
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /,/),
  visit: {
    set(node, { report }) {
      for (const { first, repeat } of repeatsAmong(node.children)) {
        report({
          at: repeat,
          anchor: node.start,
          message: `${quote(repeat.text)} is already in this set.`,
          advice: "Remove it, or correct it.",
          related: [{ at: first, label: "first given here" }],
          fix: { title: "Remove the repetition", edits: [removeItem(repeat, node.children)] },
        });
      }
    },
  },
});
