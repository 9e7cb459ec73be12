import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { insertBefore, replace } from "../src/core/edit.ts";
import { Registry } from "../src/core/registry.ts";
import { SourceFile } from "../src/core/source-file.ts";
import { lintFile } from "../src/engine/lint-file.ts";
import { editsByFile } from "../src/fix/apply.ts";
import { withoutOverlaps } from "../src/fix/choose.ts";
import { fix } from "../src/fix/fix.ts";
import { changesFor } from "../src/fix/plan.ts";
import { damagesFile } from "../src/fix/verify.ts";
import { registry } from "../src/main.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { makeProject } from "./support/project.js";
import { mended, RULE, slow } from "./support/samples.js";

test("a rule that throws costs that rule on that file, and is reported", () => {
  const root = makeProject({ "a.pyx": slow() });
  const sound = registry.rules.find(({ id }) => id === RULE);
  const identifier = () => assert.fail("out of luck");
  const faulty = { id: "cython/negative-index", language: sound.language, triggers: /halve/, visit: { identifier } };
  const { findings, unread } = lintFile(new Workspace(new Registry({ ...registry, rules: [faulty, sound] })), {
    path: path.join(root, "a.pyx"),
    root,
  });
  assert.deepEqual(
    findings.map(({ rule }) => rule),
    ["extlint/unread-code", RULE],
  );
  assert.deepEqual(
    unread.map(({ reason }) => reason),
    ["the rule cython/negative-index failed on this file: out of luck"],
  );
});

test("overlapping changes wait, and equal edits are made once", () => {
  const file = new SourceFile("/a.jl", "abcdef");
  const shared = insertBefore(file.at(0), "#");
  const [first, overlapping, apart] = [file.at(1, 3), file.at(2, 4), file.at(3, 5)].map((at) => ({
    edits: [shared, replace(at, "x")],
  }));
  assert.deepEqual(withoutOverlaps([first, overlapping, apart]), [first, apart]);
  assert.equal(editsByFile([...first.edits, ...apart.edits]).get(file.path).length, 3);
});

test("edits that break the syntax are noticed", () => {
  const root = makeProject({ "a.pyx": slow() });
  const project = new Workspace(registry).projectAt(root);
  const name = project.read(path.join(root, "a.pyx")).at(10, 15);
  assert.deepEqual(
    ["other", "two words (", ")"].map((text) => damagesFile(project, [replace(name, text)])),
    [false, true, true],
  );
});

test("a fix that would not parse is held back, and the file's other fixes are made", async () => {
  const root = makeProject({ "a.pyx": slow() });
  const sound = registry.rules.find(({ id }) => id === RULE);
  const checkFile = ({ model: { file }, report }) => {
    const at = file.at(file.text.indexOf("0.5"), file.text.indexOf("0.5") + 3);
    report({ at, message: "M.", advice: "A.", fix: { title: "Break it", edits: [replace(at, "* /")] } });
  };
  const breaking = {
    id: "cython/breaking",
    severity: "warning",
    language: sound.language,
    triggers: /0\.5/,
    checkFile,
  };
  const workspace = new Workspace(new Registry({ ...registry, rules: [breaking, sound] }));
  const { changed, held } = await fix(workspace, [{ path: path.join(root, "a.pyx"), root }], { allowUnsafe: false });
  assert.equal(changed[0].after, mended());
  assert.match(held.join(), /^the fix for .*a\.pyx:2 was not applied: .*a\.pyx would no longer parse/);
});

test("a migration is made only whole", () => {
  const member = (name, safety = "safe") => {
    const file = new SourceFile(`/project/${name}`, "old");
    const finding = {
      ...file.at(0, 3),
      fix: { safety, migration: "the move", edits: [replace(file.at(0, 3), "new")] },
    };
    const migrations = new Map([["the move", ["/project/a.cu", "/project/b.cu"]]]);
    return { target: { root: "/project" }, findings: [finding], suppressed: [], migrations };
  };
  const plan = (results, wanted = results) =>
    changesFor(results, new Set(wanted.flatMap(({ findings }) => findings)), false)[0];
  const [a, b] = [member("a.cu"), member("b.cu")];
  assert.deepEqual([plan([a, b]).obstacle, plan([a, b]).edits.length], [undefined, 2]);
  assert.match(plan([a]).obstacle, /b\.cu, which this run does not cover/);
  assert.match(plan([a, b], [a]).obstacle, /--baseline or --since/);
  assert.match(plan([a, member("b.cu", "unsafe")]).obstacle, /--unsafe-fixes/);
  assert.match(plan([a, { ...b, findings: [], suppressed: b.findings }]).obstacle, /suppressed/);
});
