import assert from "node:assert/strict";
import fc from "fast-check";
import { registry } from "../../src/main.ts";
import { fixFolder, lintFolder, makeProject, readFiles } from "./project.js";

const SPLINTERS = [
  "(",
  ")",
  "[",
  "]",
  "{",
  "}",
  '"',
  "'",
  '"""',
  "/*",
  "*/",
  "#=",
  "#",
  "\\\n",
  "\n",
  "\t",
  ":",
  ";",
  ",",
  "$",
  "@",
  "<",
  "::",
  "{{",
  "\n#if A\n",
  "\n#else\n",
  "\n#endif\n",
  "\nend\n",
  "é",
  "😀",
];

const position = fc.nat(1e6);

/** One change to a text: a cut, a splinter of syntax, a copy of another part, or an early end. */
export const mutation = fc.record({
  kind: fc.constantFrom("cut", "insert", "copy", "truncate"),
  at: fc.noBias(position),
  from: fc.noBias(position),
  length: fc.integer({ min: 1, max: 40 }),
  splinter: fc.constantFrom(...SPLINTERS),
});

export function mutate(text, { kind, at, from, length, splinter }) {
  const [start, source] = [at, from].map((offset) => offset % (text.length + 1));
  const rest = {
    cut: text.slice(start + length),
    insert: splinter + text.slice(start),
    copy: text.slice(source, source + length) + text.slice(start),
    truncate: "",
  };
  return (text.slice(0, start) + rest[kind]).toWellFormed();
}

export function sourceNames(files) {
  return Object.keys(files).filter((name) => registry.mayHoldCode(name));
}

/** Whatever the files hold: nothing crashes, fixing adds no parse error, and fixing again changes nothing. */
export async function assertRobust(files) {
  const folder = makeProject(files);
  const everything = { select: ["ALL"], unsafe: true };
  const unreadBefore = (await lintFolder(folder, { mode: "parse" })).unread;
  const { unread } = await lintFolder(folder, { ...everything, usesShortcuts: false });
  assert.deepEqual(
    [...unreadBefore, ...unread].filter(({ reason }) => /failed on this file|took more than/.test(reason)),
    [],
  );
  if ((await fixFolder(folder, everything)).changed.length === 0) return;
  if (unreadBefore.length === 0) assert.deepEqual((await lintFolder(folder, { mode: "parse" })).unread, []);
  const fixed = readFiles(folder);
  await fixFolder(folder, everything);
  assert.deepEqual(readFiles(folder), fixed);
}
