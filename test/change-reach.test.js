import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { cpp } from "../parsers/cpp/index.ts";
import { SourceFile } from "../src/core/source-file.ts";
import { lint } from "../src/engine/lint.ts";
import { identityOf } from "../src/known/fingerprint.ts";
import { filesReached } from "../src/known/reach.ts";
import { registry } from "../src/main.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { fixtures } from "./support/fixtures.js";
import { commit, makeRepository } from "./support/git.js";
import { makeProject, report } from "./support/project.js";
import { NOINLINE } from "./support/samples.js";

test("deleting a line of a fixture alters no finding in a file that the change is said not to reach", async () => {
  let narrowed = 0;
  for (const { name, files } of fixtures("cuda/", "cpp/")) {
    const sources = Object.keys(files).filter((file) => cpp.files.test(file));
    if (sources.length < 2) continue;
    const root = makeProject(files);
    const targets = sources.map((file) => ({ path: path.join(root, file), root, isNamed: true }));
    const whole = new Workspace(registry, { selection: { select: ["ALL"] } });
    const findingsIn = async (workspace, some) =>
      (await lint(workspace, some)).flatMap(({ findings }) =>
        findings.map((one) => `${one.severity} ${identityOf(one)}`),
      );
    for (const [index, { path: edited }] of targets.entries()) {
      const lines = new SourceFile(edited, files[sources[index]]).text.split("\n");
      for (const line of lines.keys()) {
        const cut = whole.withOverlay(new Map([[edited, lines.toSpliced(line, 1).join("\n")]]));
        const reached = filesReached(cpp, [{ path: edited, before: { path: edited } }], cut.projectAt(root), whole);
        const spared = targets.filter((target) => reached && !reached.has(target.path));
        narrowed += Number(spared.length > 0);
        assert.deepEqual(
          await findingsIn(cut, spared),
          await findingsIn(whole, spared),
          `${name}/${sources[index]}:${line + 1}`,
        );
      }
    }
  }
  assert.ok(narrowed > 100);
});

test("--since follows an edit down to a kernel, and not to a namesake in another namespace", () => {
  const others = Array.from({ length: 200 }, (_, index) => [
    `other/${index}.cu`,
    `#include <vector>\nnamespace n${index} { void run(); void go() { run(); } }\n`,
  ]);
  const launcher = (threads) =>
    `#include "fill.cuh"\nnamespace lib { void run(float* v, int n) {\n  fill<<<1, ${threads}>>>(v, n);\n} }\n`;
  const folder = makeRepository({
    ...Object.fromEntries(others),
    "fill.cuh":
      "__global__ void fill(float* v, int n) {\n  int i = blockIdx.x * blockDim.x + threadIdx.x;\n  v[i / n] += i;\n}\n",
    "run.cu": launcher(1),
  });
  commit(folder, { "run.cu": launcher(256) });
  const { files, findings } = report(folder, ["--since", "main"]);
  assert.deepEqual([files, findings.map(({ path }) => path)], [2, ["fill.cuh"]]);
});

test("--since lints only the files that an edit can reach, however many calls away", () => {
  const others = Array.from({ length: 200 }, (_, index) => [`other/${index}.cu`, `int unrelated${index};\n`]);
  const leaf = (body) => `#include "api.h"\nint leaf() {\n  ${body}\n}\n`;
  const folder = makeRepository({
    ...Object.fromEntries(others),
    "api.h": "int leaf();\nint middle();\n",
    "leaf.cu": leaf("return 1;"),
    "middle.cu": '#include "api.h"\nint middle() { return leaf(); }\n',
    "top.cu": `#include "api.h"\nint top() { return middle(); }\n${NOINLINE}`,
  });
  commit(folder, { "leaf.cu": leaf("return 2;") });
  const { files, known } = report(folder, ["--since", "main"]);
  assert.deepEqual([files, known], [4, 1]);
  commit(folder, { "leaf.cu": `#define ONE 1\n${leaf("return 1;")}` });
  assert.equal(report(folder, ["--since", "main"]).files, 204);
});
