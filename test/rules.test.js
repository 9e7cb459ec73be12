import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { groupOf } from "../src/core/rule.ts";
import { registry } from "../src/main.ts";
import { fixtures } from "./support/fixtures.js";
import { lintFolder, makeProject, REPOSITORY } from "./support/project.js";

test("each rule file is registered under its own name", () => {
  const files = [...new Set(registry.ruleIds.map(groupOf))].flatMap((group) =>
    fs
      .readdirSync(path.join(REPOSITORY, "rules", group))
      .filter((name) => name.endsWith(".ts") && name !== "index.ts")
      .map((name) => `${group}/${path.basename(name, ".ts")}`),
  );
  assert.deepEqual(registry.ruleIds.toSorted(), files.sort());
});

for (const { id, docs } of registry.allRules) {
  test(`${id}: the examples in its docs hold`, async () => {
    const findingsIn = async (files) => {
      const folder = makeProject(files);
      if (id !== "extlint/unread-code") assert.deepEqual((await lintFolder(folder, { mode: "parse" })).unread, []);
      return (await lintFolder(folder, { select: ["ALL"] })).findings.filter(({ rule }) => rule === id);
    };
    assert.notEqual((await findingsIn(docs.bad)).length, 0);
    assert.deepEqual(
      (await findingsIn(docs.good)).map(({ message }) => message),
      [],
    );
  });
}

for (const { id } of registry.rules) {
  test(`${id}: has fixtures both ways`, () => {
    const cases = fixtures(`${id}/`);
    assert.ok(cases.some(({ expected }) => expected.length > 0));
    assert.ok(cases.some(({ expected }) => expected.length === 0));
  });
}
