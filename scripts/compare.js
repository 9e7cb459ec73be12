// Shows what a change does to real code: the findings that differ between two builds, over a folder of checkouts.
// Usage: node scripts/compare.js OLD/dist/cli.js NEW/dist/cli.js CHECKOUTS [EXTLINT_OPTION...]
import { spawnSync } from "node:child_process";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";

const [oldBuild, newBuild, checkouts, ...options] = process.argv.slice(2);
if (!checkouts) {
  console.error("usage: npm run compare -- OLD/dist/cli.js NEW/dist/cli.js CHECKOUTS [EXTLINT_OPTION...]");
  process.exit(2);
}

/** By place and rule, what is said there. */
function reportOf(build) {
  const args = [path.resolve(build), ...options, "--output-format", "json"];
  const { stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd: checkouts,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (!stdout) {
    console.error(`${build} gave no report: ${error?.message ?? stderr.trim()}`);
    process.exit(2);
  }
  const { findings, unread } = JSON.parse(stdout);
  const report = new Map();
  const add = (place, said) => report.set(place, [...(report.get(place) ?? []), said]);
  for (const { path: file, line, rule, severity, message, fix } of findings) {
    add(`${file}:${line}: ${rule}`, { severity, message, safety: fix?.safety ?? "none", edits: fix?.edits });
  }
  for (const { path: file, line, reason } of unread) add(`${file}:${line}: unread`, { message: reason });
  return report;
}

const describe = (said) =>
  said
    .map(({ severity, safety, message }) => (severity ? `${severity} fix=${safety} ${message}` : message))
    .join(" | ");

function changesBetween(before, after) {
  const valuesOf = (said, key) => said.map((one) => one[key]);
  return ["severity", "safety", "message", "edits"].flatMap((key) => {
    const [earlier, later] = [valuesOf(before, key), valuesOf(after, key)];
    if (isDeepStrictEqual(earlier, later)) return [];
    return key === "severity" || key === "safety" ? `${key} ${earlier} -> ${later}` : key;
  });
}

const [before, after] = [oldBuild, newBuild].map(reportOf);
const counts = { removed: 0, added: 0, changed: 0, unchanged: 0 };
const places = [...new Set([...before.keys(), ...after.keys()])];
for (const place of places.sort(new Intl.Collator("en", { numeric: true }).compare)) {
  const [earlier, later] = [before.get(place), after.get(place)];
  const changes = earlier && later ? changesBetween(earlier, later) : [];
  let kind = changes.length > 0 ? "changed" : "unchanged";
  if (!earlier || !later) kind = later ? "added" : "removed";
  counts[kind] += 1;
  if (kind !== "unchanged") console.log(`${kind} ${place} ${changes.join(", ") || describe(earlier ?? later)}`);
}
const totals = Object.entries(counts).map(([kind, count]) => `${count} ${kind}`);
console.log(totals.join(", "));
process.exitCode = Number(counts.unchanged < places.length);
