import { type CythonNode, calleeName, scopeAround, targetsOf } from "../../parsers/cython/index.ts";
import { type Fix, mayMention, quote, replace, spanContains } from "../../src/core/index.ts";
import { defineHygieneRule } from "./shared/define.ts";

function riskOf(call: CythonNode, generator: CythonNode): string | undefined {
  const { model, extent } = scopeAround(call);
  const targets = generator.children.flatMap(targetsOf);
  const isShared = ({ text }: CythonNode) =>
    model.outline.occurrences(text, extent).some((offset) => !spanContains(call, offset));
  return targets.some(isShared)
    ? "under `language_level=2` a comprehension overwrites a variable of the same name"
    : undefined;
}

function fixFor(call: CythonNode, generator: CythonNode, kind: string): Fix | undefined {
  const { file } = call;
  const [opening, closing] = kind === "list" ? "[]" : "{}";
  const edits = [
    replace(file.at(call.start, generator.start + 1), opening ?? ""),
    replace(file.at(generator.end - 1, call.end), closing ?? ""),
  ];
  const pair = kind === "dict" ? generator.field("body") : undefined;
  if (pair) edits.push(replace(pair, pair.children.map((item) => file.slice(item)).join(": ")));
  const losesComment = edits.some((edit) => file.slice(edit).includes("#"));
  return losesComment
    ? undefined
    : { title: `Write a ${kind} comprehension`, edits, unsafeBecause: riskOf(call, generator) };
}

function yieldsPairs(generator: CythonNode): boolean {
  const item = generator.field("body");
  return (
    item?.is("tuple") === true && item.children.length === 2 && !item.child("list_splat", "named_expression", "lambda")
  );
}

export default defineHygieneRule({
  id: "hygiene/needless-generator",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "`list`, `set` or `dict` around a generator or comprehension.",
    why: "A comprehension says the same directly.",
    exempt: ["`dict` around items that are not written as pairs, and calls in an f-string."],
    fix: "Writes the comprehension. That is safe unless the function has another variable named like the comprehension's, which a list comprehension overwrites under `language_level=2`.",
    bad: { "mod.pyx": "def squares(xs):\n    return list(x * x for x in xs)\n" },
    good: { "mod.pyx": "def squares(xs):\n    return [x * x for x in xs]\n" },
  },
  triggers: /\b(?:list|set|dict)\b/,
  worthParsing: (model, { index }) => mayMention(model, model.outline.codeAt(index), /\bfor\b/),
  visit: {
    call(call, { report }) {
      const list = call.field("arguments");
      const [generator, other] = list?.is("generator_expression") ? [list] : (list?.children ?? []);
      if (!generator?.is("generator_expression", "list_comprehension") || other || call.closest("interpolation"))
        return;
      const kind = /^builtins\.(list|set|dict)$/.exec(calleeName(call) ?? "")?.[1];
      if (!kind || (kind === "dict" && !yieldsPairs(generator))) return;
      report({
        at: call.field("function") ?? call,
        message: `${quote(kind)} around this loop is a ${kind} comprehension written the long way.`,
        advice: `Write a ${kind} comprehension.`,
        fix: fixFor(call, generator, kind),
        noFixBecause: "a comment would be lost",
      });
    },
  },
});
