// Mutates real files, and checks that nothing crashes and that fixes settle.
// Usage: node --import tsx scripts/fuzz.js CHECKOUTS [RUNS] [SEED]

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { registry } from "../src/main.ts";
import { discover } from "../src/workspace/discover.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { assertRobust, mutate, mutation } from "../test/support/mutations.js";

const [checkouts, runs = 1000, seed = 1] = process.argv.slice(2);
const { targets } = discover(new Workspace(registry), [checkouts]);
const trial = fc.tuple(fc.noBias(fc.nat(targets.length - 1)), fc.array(mutation, { minLength: 1, maxLength: 6 }));

let faults = 0;
for (const [index, mutations] of fc.sample(trial, { numRuns: Number(runs), seed: Number(seed) })) {
  const source = targets[index].path;
  const text = mutations.reduce(mutate, fs.readFileSync(source, "utf8"));
  await assertRobust({ [path.basename(source)]: text }).catch((error) => {
    const kept = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "extlint-fuzz-")), path.basename(source));
    fs.writeFileSync(kept, text);
    console.log(`${kept}, from ${source}:\n${error.message}\n`);
    faults += 1;
  });
}
console.log(`${runs - faults} passed, ${faults} failed`);
process.exitCode = Number(faults > 0);
