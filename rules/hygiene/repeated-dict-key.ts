import { type CythonNode, literalKey } from "../../parsers/cython/index.ts";
import { type Fix, mayMention, quote } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";
import { removeItem } from "./shared/removals.ts";
import { repeatsAmong } from "./shared/repeats.ts";

function fixFor(first: CythonNode, repeat: CythonNode, dictionary: CythonNode): Fix | undefined {
  const between = dictionary.children.filter(({ start }) => start >= first.start && start <= repeat.start);
  const keyOf = (pair: CythonNode) => literalKey(pair.field("key") ?? pair);
  // Another entry between the two may set the same key.
  const agrees = (pair: CythonNode) =>
    keyOf(pair) !== undefined &&
    (keyOf(pair) !== keyOf(repeat) || pair.field("value")?.spelling === repeat.field("value")?.spelling);
  if (literalKey(repeat.field("value") ?? repeat) === undefined || !between.every(agrees)) return undefined;
  return { title: "Remove the repetition", edits: [removeItem(repeat, dictionary.children)] };
}

export default defineHygieneRule({
  id: "hygiene/repeated-dict-key",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A key that stands twice in one dict.",
    why: "Only the last value counts, so the earlier one is lost. Usually one of the keys was meant to be another.",
    exempt: ["Keys that hold a call, whose values may differ."],
    fix: "Safe: removes the repetition if it has the same literal value. There is none if the values differ.",
    bad: { "mod.pyx": 'SIZES = {"small": 1, "small": 2}\n' },
    good: { "mod.pyx": 'SIZES = {"small": 1, "large": 2}\n' },
  },
  triggers: /\{/,
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /,/, /:/),
  visit: {
    dictionary(node, { report }) {
      for (const { first, repeat } of repeatsAmong(node.children.flatMap((pair) => pair.field("key") ?? []))) {
        report({
          at: repeat,
          anchor: node.start,
          message: `The key ${quote(repeat.text)} is repeated, so its earlier value is lost.`,
          advice: "Remove one of them, or correct the key.",
          related: [{ at: first, label: "first given here" }],
          fix: first.parent && repeat.parent && fixFor(first.parent, repeat.parent, node),
          noFixBecause: "the values may differ",
        });
      }
    },
  },
});
