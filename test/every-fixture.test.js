// What the engine promises for any finding, tried on the findings of every rule.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { addIgnores } from "../src/fix/add-ignores.ts";
import { fix } from "../src/fix/fix.ts";
import { resumeFix } from "../src/fix/resume.ts";
import { registry } from "../src/main.ts";
import { discover } from "../src/workspace/discover.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { fixtures } from "./support/fixtures.js";
import { makeProject } from "./support/project.js";

const cases = fixtures().filter(({ expected }) => expected.length > 0);
const contentsOf = (changed) => new Map(changed.map(({ path, after }) => [path, after]));

function open({ files, rule }) {
  const root = makeProject(files);
  const workspace = new Workspace(registry, { selection: { select: [rule] } });
  return { workspace, targets: discover(workspace, [root]).targets.map((target) => ({ ...target, root })) };
}

test("a safe fix that was cut off after any file is completed by computing it afresh", async () => {
  const incomplete = [];
  let cuts = 0;
  for (const fixture of cases.filter(({ files }) => Object.keys(files).length > 1)) {
    const { workspace, targets } = open(fixture);
    const { changed } = await fix(workspace, targets, { allowUnsafe: false });
    for (let count = 1; count < changed.length; count++, cuts++) {
      const written = changed.slice(0, count);
      const journal = changed.map((file, index) => ({ ...file, wasReplaced: index < count }));
      const rest = await resumeFix(workspace.withOverlay(contentsOf(written)), targets, journal, {
        allowUnsafe: false,
      });
      if (!isDeepStrictEqual(contentsOf([...written, ...rest.changed]), contentsOf(changed)))
        incomplete.push(`${fixture.name} after ${count}`);
    }
  }
  assert.deepEqual(incomplete, []);
  assert.ok(cuts > 10);
});

test("--add-ignores leaves no finding in a file of the rule's own language", async () => {
  const left = [];
  for (const fixture of cases) {
    const { workspace, targets } = open(fixture);
    const { language } = registry.rules.find(({ id }) => id === fixture.rule) ?? {};
    const { results } = await addIgnores(workspace, targets, {});
    const findings = results.flatMap((result) => (language?.files.test(result.target.path) ? result.findings : []));
    left.push(...findings.map(({ rule, file, start }) => `${fixture.name}:${file.lineOf(start)} ${rule}`));
  }
  assert.deepEqual(left, []);
});
