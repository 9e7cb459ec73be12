// Shortcuts may only rule code out by its words, so nothing between two tokens may defeat one. SEED=7 tries other gaps.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { relativePath } from "../src/core/paths.ts";
import { registry } from "../src/main.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { fixtures } from "./support/fixtures.js";
import { lintFolder, makeProject } from "./support/project.js";

const isInBrackets = (token) =>
  token.ancestors().some(({ allChildren: [first] }) => /^[([{]$/.test(first.type) && first !== token);
const isInText = (token) =>
  token.ancestors().some(({ type }) => /string|char|command|literal$/.test(type) && type !== "lambda_literal");

/** By language, what may stand before a token and mean nothing. */
const FILLERS = {
  "CUDA/C++": (token) =>
    token.model.outline.macroAt(token.start)
      ? [" ", " /* note */ ", " \\\n "]
      : [" ", " /* note */ ", "\n", " // note\n"],
  Cython: (token) => (isInBrackets(token) ? [" ", "\n", "  # note\n"] : [" ", " \\\n "]),
  // A space can change what Julia code means, so only those that are there, or follow a bracket or comma, are widened.
  Julia(token, previous) {
    if (/^[,(]$/.test(previous.type) && !token.closest("macro_argument_list"))
      return [" ", " #= note =# ", "\n", " # note\n"];
    return previous.end < token.start ? [" ", "#= note =# "] : [];
  },
};

function tokensOf(node) {
  return node.allChildren.length === 0 ? [node] : node.allChildren.flatMap(tokensOf);
}

/** The places between two tokens of one line, each with its fillers. */
function gapsIn(folder, name) {
  const language = registry.languageOf(name);
  if (!language || /\.(?:in|tp)$/.test(name)) return [];
  const read = new Workspace(registry).projectAt(folder).model(language, path.join(folder, name));
  const model = read.file.written ?? read;
  const gaps = model.regions().flatMap(({ tree, start }) => {
    const tokens = tokensOf(tree.root).filter(
      (token) => token.start >= start && token.text === model.file.slice(token) && token.text.trim(),
    );
    return tokens.slice(1).flatMap((token, index) => {
      const isOnOneLine = /^ *$/.test(model.file.text.slice(tokens[index].end, token.start));
      return isOnOneLine && !isInText(token) ? [[token.start, FILLERS[language.name](token, tokens[index])]] : [];
    });
  });
  return [...new Map(gaps)].filter(([, fillers]) => fillers.length > 0).sort(([a], [b]) => b - a);
}

async function findingsIn(files, rule, usesShortcuts) {
  const folder = makeProject(files);
  const { findings } = await lintFolder(folder, { select: [rule], usesShortcuts });
  return findings.map(
    ({ file, start, severity, fix }) => `${relativePath(folder, file.path)} ${start} ${severity} ${fix?.safety}`,
  );
}

const dice = fc.sample(fc.noBias(fc.nat()), { seed: Number(process.env.SEED ?? 1), numRuns: 1009 });

for (const { name, rule, files } of fixtures(...(process.env.ONLY?.split(",") ?? []))) {
  test(name, async () => {
    const folder = makeProject(files);
    const gaps = Object.keys(files).map((file) => [file, gapsIn(folder, file)]);
    for (const round of [0, 1]) {
      const filled = gaps.map(([file, places]) => [
        file,
        places.reduce((text, [offset, fillers]) => {
          const filler = fillers[dice[(offset + 500 * round) % dice.length] % fillers.length];
          return text.slice(0, offset) + filler + text.slice(offset);
        }, files[file]),
      ]);
      const variant = Object.fromEntries(filled);
      const shown = process.env.ONLY ? Object.values(variant).join("\n") : undefined;
      assert.deepEqual(await findingsIn(variant, rule, true), await findingsIn(variant, rule, false), shown);
    }
  });
}
