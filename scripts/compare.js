// Shows what a change does to real code: the findings that differ between two builds, over a folder of checkouts.
// Usage: node scripts/compare.js OLD/dist/cli.js NEW/dist/cli.js CHECKOUTS [EXTLINT_OPTION...]
import { spawnSync } from "node:child_process";
import path from "node:path";

const [oldBuild, newBuild, checkouts, ...options] = process.argv.slice(2);
if (!checkouts) {
  console.error("usage: npm run compare -- OLD/dist/cli.js NEW/dist/cli.js CHECKOUTS [EXTLINT_OPTION...]");
  process.exit(2);
}

/** A line for each finding and unread stretch, keyed so that a changed fix differs too. */
function linesOf(build) {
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
  return new Map([
    ...findings.map(({ path: file, line, column, rule, severity, message, fix }) => {
      const text = `${file}:${line}:${column}: ${severity}[${rule}] fix=${fix?.safety ?? "none"} ${message}`;
      return [text + JSON.stringify(fix?.edits), text];
    }),
    ...unread.map(({ path: file, line, reason }) => Array(2).fill(`${file}:${line}: unread: ${reason}`)),
  ]);
}

const [before, after] = [oldBuild, newBuild].map(linesOf);
const onlyIn = (lines, others, sign) =>
  [...lines].filter(([key]) => !others.has(key)).map(([, text]) => ({ sign, text }));
const [removed, added] = [onlyIn(before, after, "-"), onlyIn(after, before, "+")];
const place = ({ text }) => text.slice(0, text.indexOf(": "));
const differences = [...removed, ...added].sort((a, b) => place(a).localeCompare(place(b), "en", { numeric: true }));
for (const { sign, text } of differences) console.log(`${sign} ${text}`);
console.log(`${removed.length} removed, ${added.length} added, ${after.size - added.length} unchanged`);
process.exitCode = Number(differences.length > 0);
