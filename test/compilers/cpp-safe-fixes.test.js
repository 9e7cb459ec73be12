// Programs that an obvious fix would break. Each is built and run before and after `--fix`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture } from "../support/fixtures.js";
import { makeProject, readFiles } from "../support/project.js";
import { toolkit } from "./cpp-tools.js";

const withNvcc = (major, ...args) => [toolkit(major).nvcc, ["-w", "-arch=sm_80", "-o", "program", ...args]];

function buildAndRun(folder, [command, args]) {
  runTool(folder, command, args);
  runTool(folder, "./program", []);
}

for (const [name, build, isForcedFixWrong] of [
  ["prefer-cuda-std/include-meets-own-half", withNvcc(13, "top.cu"), true],
  ["prefer-cuda-std/include-meets-enumerator", withNvcc(13, "top.cu"), true],
  ["prefer-cuda-std/include-meets-opened-namespace", withNvcc(13, "top.cu"), true],
  ["prefer-cuda-std/include-meets-includers-name", withNvcc(13, "top.cu"), true],
  ["prefer-cuda-std/include-meets-old-standard", withNvcc(13, "-std=c++14", "top.cu"), true],
  ["prefer-cuda-std/include-meets-nothing", withNvcc(13, "top.cu"), false],
  ["prefer-cuda-std/family-in-inl-and-capitals", withNvcc(13, "main.cu"), false],
  ["removed-cccl-api/dropped-by-the-cpu-build", ["g++", ["-o", "program", "main.cpp"]], false],
  ["removed-runtime-api/wrapper-has-the-new-name", withNvcc(12, "main.cpp"), false],
]) {
  test(`${name} builds and runs before and after its fixes`, async () => {
    const found = fixture(`cuda/${name}`);
    buildAndRun(makeProject(found.files), build);
    const isChanged = (folder) => Object.entries(readFiles(folder)).some(([file, text]) => found.files[file] !== text);
    const [safe, forced] = [await fixedCopy(found), await fixedCopy(found, { unsafe: true })];
    if (isForcedFixWrong) {
      assert.ok(!isChanged(safe));
      assert.match(tryTool(forced, ...build).stderr, /error/, "the fix is rightly called unsafe");
    } else if (isChanged(forced)) buildAndRun(forced, build);
  });
}
