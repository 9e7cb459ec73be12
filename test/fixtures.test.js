// One harness for every rule. ONLY=cython/,cuda/index narrows it; UPDATE=1 rewrites the snapshots.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { relativePath } from "../src/core/paths.ts";
import { formatPatch } from "../src/fix/patch.ts";
import { registry } from "../src/main.ts";
import { describeFix } from "../src/report/blocks.ts";
import { rangeOf } from "../src/report/position.ts";
import { fixtures } from "./support/fixtures.js";
import { fixFolder, lintFolder, makeProject, readFiles } from "./support/project.js";

const expectation = (folder, { file, start, fix }) =>
  `${relativePath(folder, file.path)}:${file.lineOf(start)} fix=${fix?.safety ?? "none"}`;

function describe(folder, finding) {
  const { line, column } = rangeOf(finding);
  const place = `${relativePath(folder, finding.file.path)}:${line}:${column}`;
  const lines = [`${place} ${finding.severity} at \`${finding.file.slice(finding)}\``, finding.message, finding.advice];
  return `${[...lines, describeFix(finding)].filter(Boolean).join("\n  ")}\n`;
}

async function describeAll(folder, options) {
  return (await lintFolder(folder, options)).findings.map((finding) => describe(folder, finding)).join("");
}

function checkWording({ message, advice, fix, caveat }, rule) {
  for (const sentence of [message, advice]) assert.match(sentence, /^[^a-z\s].*[.?]$/);
  if (fix) assert.match(fix.title, /^[A-Z].*[^.]$/);
  if (caveat) assert.match(caveat, /[^.]$/);
  if (fix) assert.ok(rule.fixes === "safe" || rule.fixes === fix.safety, "the rule declares the fixes that it offers");
  else assert.ok(caveat || rule.fixes === "none", "a finding without a fix says why");
}

/** Applies the safe fixes, then the unsafe ones, and returns both patches. */
async function fixInTurn(folder, select) {
  let patches = "";
  for (const unsafe of [false, true]) {
    const { changed, results } = await fixFolder(folder, { select, unsafe });
    const unmended = results
      .flatMap((result) => result.findings)
      .filter(({ fix }) => (unsafe ? fix : fix?.safety === "safe"));
    assert.deepEqual(
      unmended.map((finding) => describe(folder, finding)),
      [],
      "fixes mend their findings",
    );
    assert.deepEqual((await fixFolder(folder, { select, unsafe })).changed, [], "a second fix changes nothing");
    if (changed.length > 0) patches += `\n# ${unsafe ? "--unsafe-fixes" : "--fix"}\n${formatPatch(changed, folder)}`;
  }
  return patches;
}

const savedOnWindows = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll("\n", "\r\n")}`]));

for (const { name, rule, files, expected, snapshot = "", ...fixture } of fixtures(
  ...(process.env.ONLY?.split(",") ?? []),
)) {
  test(name, async () => {
    const select = [rule];
    const folder = makeProject(files);
    const { findings, unread, results } = await lintFolder(folder, { select });
    assert.deepEqual(unread, []);
    assert.deepEqual((await lintFolder(folder, { mode: "parse" })).unread, []);
    assert.deepEqual(new Set(findings.map((finding) => expectation(folder, finding))), new Set(expected));
    for (const finding of findings)
      checkWording(
        finding,
        registry.rules.find(({ id }) => id === rule),
      );

    const described = await describeAll(folder, { select });
    assert.equal(await describeAll(folder, { select, usesShortcuts: false }), described, "triggers lose no finding");
    assert.equal(
      await describeAll(folder, { select: ["ALL"], usesShortcuts: false }),
      await describeAll(folder, { select: ["ALL"] }),
      "no other rule's triggers lose a finding here",
    );
    let alone = "";
    for (const { target } of results) alone += await describeAll(folder, { select, only: target.path });
    assert.equal(alone, described, "a file linted alone has the same findings");

    const notes = [...new Set(results.flatMap((result) => result.notes))].map((note) => `note: ${note}\n`).join("");
    const actual = described + notes + (await fixInTurn(folder, select));
    assert.deepEqual((await lintFolder(folder, { mode: "parse" })).unread, [], "fixed code parses");
    const snapshotFile = path.join(fixture.folder, "snapshot.txt");
    if (!process.env.UPDATE) assert.equal(actual, snapshot);
    else if (actual) fs.writeFileSync(snapshotFile, actual);
    else fs.rmSync(snapshotFile, { force: true });

    const windows = makeProject(savedOnWindows(files));
    assert.equal(await describeAll(windows, { select }), described, "CRLF and a BOM change no finding");
    await fixInTurn(windows, select);
    assert.deepEqual(readFiles(windows), savedOnWindows(readFiles(folder)), "CRLF and a BOM change no fix");
  });
}
