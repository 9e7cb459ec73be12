import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { extlint, makeProject } from "./support/project.js";
import { slow } from "./support/samples.js";

test("a Node that is too old gets one line and exit 2", () => {
  const folder = makeProject({
    "a.pyx": slow(),
    "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "18.20.4" });',
  });
  const { status, stdout, stderr } = extlint(folder, [], { env: { NODE_OPTIONS: "--require ./old.cjs" } });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^extlint: Node 18\.20\.4 is too old; .*\n$/);
});

test("the code cache is written once, and a damaged or unwritable one changes no result", () => {
  const folder = makeProject({ "a.pyx": slow() });
  const home = makeProject({ file: "" });
  const run = (XDG_CACHE_HOME = home) => {
    const { status, stdout, stderr } = extlint(folder, [], { env: { XDG_CACHE_HOME } });
    return { status, stdout, stderr };
  };
  const expected = run();
  const [cache] = fs.readdirSync(path.join(home, "extlint")).map((name) => path.join(home, "extlint", name));
  const { ino } = fs.statSync(cache);
  assert.deepEqual(run(), expected);
  assert.equal(fs.statSync(cache).ino, ino, "V8 accepted the cache");

  const sound = fs.readFileSync(cache);
  for (const damaged of [
    Buffer.alloc(0),
    sound.subarray(0, 1000),
    Buffer.from(sound).fill(0xff, 200, 20_000),
    Buffer.alloc(sound.length),
  ]) {
    fs.writeFileSync(cache, damaged);
    assert.deepEqual(run(), expected);
  }
  assert.deepEqual(run(path.join(home, "file")), expected);
  assert.deepEqual(run("/proc/no-such-folder"), expected);
});
