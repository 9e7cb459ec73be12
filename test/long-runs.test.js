import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { filesSeeing, homeOfNames } from "../parsers/cython/functions/reach.ts";
import { cython } from "../parsers/cython/index.ts";
import { eraseProgress, progressMeter } from "../src/cli/progress.ts";
import { projectFact } from "../src/core/index.ts";
import { registry } from "../src/main.ts";
import { Project } from "../src/workspace/project.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { makeProject } from "./support/project.js";

test("progress shows only on a terminal, after a second, and is erased", (context) => {
  const written = [];
  const stderr = { isTTY: false, write: (text) => written.push(text) };
  let now = 0;
  context.mock.getter(process, "stderr", () => stderr);
  context.mock.method(performance, "now", () => now);
  process.env.TERM = "xterm";
  assert.equal(progressMeter(), undefined);

  stderr.isTTY = true;
  const meter = progressMeter();
  for (const [done, milliseconds] of [900, 1001, 1002].entries()) {
    now = milliseconds;
    meter(done, 3);
  }
  eraseProgress();
  assert.deepEqual(written, ["\r\x1b[KChecking file 1 of 3", "\r\x1b[K"]);
});

test("a project's cache is kept between files, and dropped, but for its text, once it is large", () => {
  const names = Array.from({ length: 14 }, (_, index) => `large${index}.h`);
  const folder = makeProject(Object.fromEntries(names.map((name) => [name, " ".repeat(8e6)])));
  const workspace = new Workspace(registry);
  const projects = names.map((name) => {
    const project = workspace.projectAt(folder);
    project.modelsIn(path.join(folder, name));
    return project;
  });
  assert.equal(projects[0], projects[1]);
  assert.notEqual(projects[0], projects.at(-1));
  const [before, after] = [projects[0], projects.at(-1)].map((project) => project.read(path.join(folder, names[0])));
  assert.equal(before, after);
});

test("a large project keeps no text that was only searched, and finds words in it all the same", () => {
  const names = Array.from({ length: 12 }, (_, index) => `large${String(index).padStart(2, "0")}.h`);
  const folder = makeProject(Object.fromEntries(names.map((name, index) => [name, `word${index}`.padEnd(8e6)])));
  const project = new Workspace(registry).projectAt(folder);
  const last = path.join(folder, names.at(-1));
  assert.deepEqual(project.filesMentioning(/\.h$/, "word11"), [last]);
  assert.match(project.glance(last).text, /^word11/);
  assert.equal(project.texts.has(last), false);
  assert.ok(project.texts.characters < 60e6);
});

test("a fact outlives its project, and so does the gap that was met on the way to it", () => {
  const folder = makeProject({ "a.h": "int a;", "b.h": "\0" });
  const workspace = new Workspace(registry);
  let computed = 0;
  const lengthOf = projectFact((project, name) => {
    computed += 1;
    return project.glance(path.join(folder, name)).text.length;
  });
  const first = workspace.projectAt(folder);
  assert.deepEqual([lengthOf(first, "a.h"), lengthOf(first, "b.h")], [6, 1]);

  const second = new Project(folder, workspace, first.texts);
  assert.deepEqual([lengthOf(second, "a.h"), second.gap], [6, undefined]);
  assert.deepEqual([lengthOf(second, "b.h"), computed], [1, 2]);
  assert.match(second.gap, /b\.h/);
  assert.throws(() => lengthOf(second.strictTwin(), "b.h"), /b\.h/);
});

test("a name of a package is not sought in another copy of that package", () => {
  const copy = (root) => ({
    [`${root}/pkg/__init__.py`]: "",
    [`${root}/pkg/tools.pxd`]: "cdef int half(int n)\n",
    [`${root}/pkg/user.pyx`]: "from pkg.tools cimport half\n",
  });
  const folder = makeProject({ ...copy("old"), ...copy("new"), "tests/both.pyx": "from pkg.tools cimport half\n" });
  const tools = new Workspace(registry).projectAt(folder).model(cython, path.join(folder, "new/pkg/tools.pxd"));
  assert.deepEqual(
    filesSeeing(homeOfNames([tools]), "half").map(({ file }) => path.relative(folder, file.path)),
    ["new/pkg/tools.pxd", "new/pkg/user.pyx", "tests/both.pyx"],
  );
});
