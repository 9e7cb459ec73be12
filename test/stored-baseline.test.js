// baselines/format-1.baseline was written by release 0.1.0, with `--select ALL`, on the fixtures that it had. It is never
// refreshed: users hold such files, and a rule that moves a finding to another line makes an old finding new for them.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fixtures } from "./support/fixtures.js";
import { makeProject, report } from "./support/project.js";

const stored = fs.readFileSync(new URL("baselines/format-1.baseline", import.meta.url), "utf8");
const entries = JSON.parse(stored).findings;
const squeezed = (text) => text.replace(/\s/g, "");

test("a baseline of the first release still hides what it hid", () => {
  const cases = fixtures().filter(({ name }) => Object.keys(entries).some((path) => path.startsWith(`${name}/`)));
  const files = Object.fromEntries(
    cases.flatMap(({ name, files: own }) =>
      Object.entries({ ".git/HEAD": "", ...own }).map(([file, text]) => [`${name}/${file}`, text]),
    ),
  );
  const folder = makeProject({ ...files, "known.json": stored });
  const { findings, known, staleBaselineEntries } = report(folder, ["--select", "ALL", "--baseline", "known.json"]);

  // A rule may drop a finding, or find more. One that moved leaves an entry unused, and is new on a line close by.
  const moved = staleBaselineEntries.filter(({ path, rule, code }) => {
    const lines = files[path]?.split("\n") ?? [];
    const isClose = ({ line }) =>
      lines.slice(Math.max(0, line - 4), line + 3).some((text) => squeezed(text) === squeezed(code));
    return findings.some((finding) => finding.path === path && finding.rule === rule && isClose(finding));
  });
  assert.deepEqual(moved, []);
  assert.ok(known > 0.75 * Object.values(entries).flat().length, `only ${known} findings are known`);
});
