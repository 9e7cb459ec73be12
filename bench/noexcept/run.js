// Times particles.pyx as written and after `extlint --fix`. Needs cython, python and gcc on PATH.
// Usage: node bench/noexcept/run.js
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");
const TIMING = `
import array, sys, timeit
from particles import simulate
count, steps = 100_000, 20
positions, velocities = (array.array("d", [1.0] * count) for _ in range(2))
best = min(timeit.repeat(lambda: simulate(positions, velocities, steps, int(sys.argv[1])), number=1, repeat=7))
print(best / (count * steps) * 1e9)
`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "extlint-noexcept-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();

/** Nanoseconds a call, on one thread and on two. */
function buildAndTime() {
  const include = run("python", "-c", "import sysconfig; print(sysconfig.get_path('include'))");
  run("cython", "-3", "particles.pyx");
  run("gcc", "-O2", "-shared", "-fPIC", "-fopenmp", `-I${include}`, "particles.c", "-o", "particles.so");
  return ["1", "2"].map((threads) => Number(run("python", "-c", TIMING, threads)));
}

try {
  fs.copyFileSync(path.join(import.meta.dirname, "particles.pyx"), path.join(folder, "particles.pyx"));
  const before = buildAndTime();
  run(process.execPath, CLI, "--fix", "particles.pyx");
  const after = buildAndTime();
  for (const [index, label] of ["1 thread", "2 threads"].entries()) {
    const [slow, fast] = [before[index], after[index]];
    console.log(
      `${label}: ${slow.toFixed(2)} ns a call before, ${fast.toFixed(2)} ns after (${(slow / fast).toFixed(0)}x)`,
    );
  }
} finally {
  fs.rmSync(folder, { recursive: true });
}
