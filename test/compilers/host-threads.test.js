// The fixtures of the race and barrier rules, run on host threads under ThreadSanitizer. A kernel with a finding
// must race or hang, and any other must not. It takes every fixture file that is named `kernels.cu`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixtures } from "../support/fixtures.js";
import { makeProject, readFiles } from "../support/project.js";

const RULES = ["shared-race", "cross-block-sync", "divergent-barrier", "implicit-warp-sync", "temp-storage-reuse"];
/** ThreadSanitizer remembers only the last few accesses to a word, so one run can miss a race. It never invents one. */
const MOST_TRIES = 20;
const FILE = "kernels.cu";
/** A device function belongs to the kernel after it. */
const KERNEL = /^__global__ void (\w+)\(float\* v, int n\)$.*?^\}$/gms;

/** Each kernel of a source, with the findings from the end of the kernel before it to its own. */
function kernelsOf(source, expected) {
  const findings = expected.map((line) => ({ line: Number(/:(\d+)/.exec(line)[1]), hasFix: !line.endsWith("none") }));
  let start = 0;
  return Array.from(source.matchAll(KERNEL), ({ 0: text, 1: name, index }) => {
    const [after, end] = [start, source.slice(0, index + text.length).split("\n").length];
    start = end;
    return { name, findings: findings.filter(({ line }) => line > after && line <= end) };
  });
}

function forHost(source, namespace) {
  const code = source
    .replace(/^#include.*/gm, "")
    .replace(/extern __shared__ (\w+) (\w+)\[\]/g, "$1* $2 = ($1*)dynamic_shared");
  return `namespace ${namespace} {\n${code}\n}\n`;
}

/** The sources as they are, and again after their fixes. */
async function programs() {
  const all = [];
  for (const one of fixtures(...RULES.map((rule) => `cuda/${rule}/`)).filter(({ files }) => files[FILE])) {
    const kernels = kernelsOf(one.files[FILE], one.expected);
    assert.equal(
      kernels.length,
      one.files[FILE].match(/__global__/g).length,
      `${one.name}: a kernel has other parameters`,
    );
    const blocks = one.name.includes("cross-block-sync") ? 2 : 1;
    const runs = kernels.map(({ name, findings }) => ({ name, isFaulty: findings.length > 0 }));
    all.push({ title: one.name, source: one.files[FILE], blocks, runs });
    const mended = kernels.filter(({ findings }) => findings.length > 0 && findings.every(({ hasFix }) => hasFix));
    if (mended.length === 0) continue;
    const source = readFiles(await fixedCopy(one, { unsafe: true }))[FILE];
    all.push({
      title: `${one.name}, fixed`,
      source,
      blocks,
      runs: mended.map(({ name }) => ({ name, isFaulty: false })),
    });
  }
  return all;
}

test("kernels with a finding race or hang on host threads, and the others do not", async (t) => {
  const all = await programs();
  const runs = all.flatMap((program, index) =>
    program.runs.map((run) => ({ ...program, ...run, namespace: `case${index}` })),
  );
  const launches = runs.map(
    ({ namespace, name, blocks }, index) => `case ${index}: launch(${namespace}::${name}, ${blocks}); break;`,
  );
  const folder = makeProject({
    "main.cpp": `#include "host-threads.h"
      ${all.map(({ source }, index) => forHost(source, `case${index}`)).join("")}
      int main(int, char** given) { switch (atoi(given[1])) { ${launches.join("\n")} } }`,
  });
  runTool(folder, "g++", [
    "-std=c++17",
    "-fsanitize=thread",
    "-w",
    `-I${import.meta.dirname}`,
    "main.cpp",
    "-o",
    "main",
  ]);

  const env = { ...process.env, TSAN_OPTIONS: "halt_on_error=1 symbolize=0 atexit_sleep_ms=0" };
  for (const [index, { title, name, isFaulty }] of runs.entries()) {
    await t.test(`${title}: ${name}`, () => {
      const launch = () => tryTool(folder, "./main", [String(index)], { env });
      let { status, output } = launch();
      for (let tries = 1; isFaulty && status === 0 && tries < MOST_TRIES; tries++) ({ status, output } = launch());
      if (isFaulty) assert.match(output, /ThreadSanitizer: data race|^hang:/m);
      else assert.deepEqual({ status, output }, { status: 0, output: "" });
    });
  }
});
