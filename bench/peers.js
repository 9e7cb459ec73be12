// Times extlint and a peer in turn, as whole processes, on each language of each checkout in a folder.
// Usage: node bench/peers.js CHECKOUTS [NAME...]. The names are linted together, in one run for each language.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

const CLI = path.join(import.meta.dirname, "../dist/cli.js");
const AST_GREP_CONFIG = path.join(import.meta.dirname, "ast-grep/sgconfig.yml");
const PARSE_ALL = "for file in ARGS; Meta.parseall(read(file, String); filename = file); end";

const PEERS = [
  { language: "Cython", files: /\.(pyx|pxd|pxi)$/, name: "cython-lint", command: ["cython-lint", "--no-pycodestyle"] },
  {
    language: "C++",
    files: /\.(cu|cuh|h|hh|hpp|hxx|cpp|cc|cxx)$/,
    name: "ast-grep",
    command: ["ast-grep", "scan", "--report-style=short", "--config", AST_GREP_CONFIG],
  },
  {
    language: "C++",
    files: /\.(cu|cpp|cc|cxx)$/,
    name: "cppcheck",
    isSlow: true,
    command: ["cppcheck", "--quiet", "--language=c++", `-j${os.availableParallelism()}`],
  },
  {
    language: "Julia",
    files: /\.jl$/,
    name: "Meta.parseall",
    command: ["julia", "--startup-file=no", "-e", PARSE_ALL],
  },
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "9" }, peer: { type: "string" }, "extend-select": { type: "string" } },
});
const [checkouts, ...names] = positionals;
if (!checkouts) {
  console.error("usage: npm run bench -- CHECKOUTS [NAME...] [--runs N] [--peer NAME] [--extend-select RULES]");
  process.exit(2);
}

function secondsOf([command, ...args]) {
  const start = performance.now();
  const { error, status, stderr } = spawnSync(command, args, {
    cwd: checkouts,
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 30,
  });
  if (error || status > 1 || stderr.includes("Traceback"))
    throw new Error(`${command} failed: ${error?.message ?? stderr}`);
  return (performance.now() - start) / 1000;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const sizeOf = (file) => fs.statSync(path.join(checkouts, file)).size;

/** Both get the same files by name, and run alternately, so that a busy moment slows both. */
function compare(title, files, peer) {
  const commands = [
    [process.execPath, CLI, ...(values["extend-select"] ? ["--extend-select", values["extend-select"]] : []), ...files],
    [...peer.command, ...files],
  ];
  const runs = Array.from({ length: Number(values.runs) }, () => commands.map(secondsOf));
  const [ours, theirs] = commands.map((_, index) => median(runs.map((run) => run[index])));
  const kilobytes = Math.round(files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000);
  console.log(
    `| ${title} | ${files.length} | ${kilobytes} | ${ours.toFixed(2)} | ${peer.name} | ${theirs.toFixed(2)} | ${(theirs / ours).toFixed(1)}x |`,
  );
}

function filesBelow(name) {
  const entries = fs.readdirSync(path.join(checkouts, name), { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(checkouts, path.join(entry.parentPath, entry.name)))
    .sort();
}

const folders = fs.readdirSync(checkouts, { withFileTypes: true }).filter((entry) => entry.isDirectory());
console.log("| Work | Files | kB | extlint, s | Peer | Peer, s | Ratio |\n|---|--:|--:|--:|---|--:|--:|");
for (const group of names.length > 0 ? [names] : folders.map(({ name }) => [name])) {
  const all = group.flatMap(filesBelow);
  for (const peer of PEERS.filter(({ name, isSlow }) => (values.peer ? name === values.peer : !isSlow))) {
    const files = all.filter((file) => peer.files.test(file));
    if (files.length === 0) continue;
    compare(`${peer.language} of ${group.join(", ")}`, files, peer);
    // The file of median size, among those that are neither headers nor declarations.
    const modules = files.filter((file) => /\.(pyx|cu|jl)$/.test(file)).sort((a, b) => sizeOf(a) - sizeOf(b));
    if (modules.length > 0) compare(`\`${modules[modules.length >> 1]}\``, [modules[modules.length >> 1]], peer);
  }
}
