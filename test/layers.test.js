import assert from "node:assert/strict";
import { test } from "node:test";
import { importCycles, imports } from "./support/imports.js";

const FACE = /^parsers\/\w+\/index\.ts$/;
const SHARED = /^src\/(?:core|flow)\/index\.ts$/;
const folderOf = (file) => file.split("/").slice(0, 2).join("/");

/** By the start of a file's path, what it may import. The first match counts. */
const LAYERS = [
  ["src/core/", (target) => target.startsWith("src/core/")],
  ["src/flow/", (target) => /^src\/(?:core|flow)\//.test(target)],
  ["src/main.ts", () => true],
  ["src/", (target) => target.startsWith("src/") && target !== "src/main.ts"],
  ["parsers/", (target, file) => SHARED.test(target) || FACE.test(target) || folderOf(target) === folderOf(file)],
  ["rules/", (target) => SHARED.test(target) || FACE.test(target) || target.startsWith("rules/")],
];

test("each layer imports only those below it, and a language only through its face", () => {
  assert.ok(imports.get("src/main.ts").length > 0);
  const breaches = [...imports].flatMap(([file, imported]) => {
    const [, mayImport] = LAYERS.find(([start]) => file.startsWith(start));
    return imported.filter(({ target }) => !mayImport(target, file)).map(({ target }) => `${file} imports ${target}`);
  });
  assert.deepEqual(breaches, []);
});

test("no files import each other at run time", () => assert.deepEqual(importCycles(), []));
