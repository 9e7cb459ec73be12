// Counts the listed bugs that extlint finds: a rule reports within the bug's lines before the maintainers' fix, and less
// in that file after it. With --peers, any message of cython-lint or cppcheck is held to the same test.
// Usage: node bench/bugs/score.js CLONES [RULE_PREFIX...] [--list FILE] [--peers]
// CLONES holds a clone of each repository, as OWNER+NAME or OWNER+NAME/repo.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { Checkout } from "./checkout.js";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");

function output(cwd, command, ...args) {
  const { stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw error;
  return { stdout, stderr };
}

/** Each gives the messages about a bug's file, as `{ line, kind }`. */
const extlint = (flags, counts) => (folder, bug) => {
  const { findings } = JSON.parse(
    output(folder, process.execPath, CLI, bug.path, "--output-format=json", ...flags).stdout,
  );
  return findings.filter(counts).map(({ line, rule }) => ({ line, kind: rule }));
};
const peer =
  (groups, stream, ...command) =>
  (folder, bug) => {
    const lines = groups.test(bug.rule) ? output(folder, ...command, bug.path)[stream].split("\n") : [];
    return lines
      .filter((text) => text.startsWith(`${bug.path}:`))
      .map((text) => ({ line: Number(text.split(":")[1]), kind: text.replace(/^[^ ]* |'.*'/g, "") }));
  };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "string", default: path.join(import.meta.dirname, "known.tsv") },
    peers: { type: "boolean" },
  },
});
const [clones, ...prefixes] = positionals;
if (!clones) {
  console.error("usage: npm run bugs -- CLONES [RULE_PREFIX...] [--list FILE] [--peers]");
  process.exit(2);
}

const TOOLS = {
  "by default": extlint([], ({ severity }) => severity !== "info"),
  "with every rule": extlint(["--select=ALL", "--ignore=hygiene"], () => true),
  ...(values.peers && {
    "cython-lint": peer(/^cython/, "stdout", "cython-lint", "--no-pycodestyle"),
    cppcheck: peer(
      /^(?:cuda|cpp)/,
      "stderr",
      "cppcheck",
      "--quiet",
      "--language=c++",
      "--enable=warning,performance,portability",
      "--template={file}:{line}: {id}",
    ),
  }),
};

/** The kind of message by which each tool finds the bug. */
function toolsThatFind(bug, checkout) {
  const ask = (tool) => (checkout.blobs.has(bug.path) ? tool(checkout.folder, bug) : []);
  checkout.moveTo(`${bug.commit}^`);
  const isOnBug = ({ line }) => Number(bug.first_line) <= line && line <= Number(bug.last_line);
  const hits = Object.entries(TOOLS)
    .map(([name, tool]) => ({ name, tool, before: ask(tool) }))
    .filter(({ before }) => before.some(isOnBug));
  if (hits.length > 0) checkout.moveTo(bug.commit);
  const verdicts = hits.map(({ name, tool, before }) => {
    const after = ask(tool);
    const count = (messages, { kind }) => messages.filter((other) => other.kind === kind).length;
    return [name, before.filter(isOnBug).find((message) => count(after, message) < count(before, message))?.kind];
  });
  const found = new Map(verdicts.filter(([, kind]) => kind !== undefined));
  // A fix may leave an `info` in place of the error, and then the count of all findings does not fall.
  if (found.has("by default")) found.set("with every rule", found.get("by default"));
  return found;
}

const [columns, ...rows] = fs
  .readFileSync(values.list, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const bugs = rows
  .map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])))
  .filter(({ rule }) => prefixes.length === 0 || prefixes.some((prefix) => rule.startsWith(prefix)));

for (const repository of new Set(bugs.map(({ repo }) => repo))) {
  const folder = path.resolve(clones, repository.replace("/", "+"));
  const checkout = new Checkout(fs.existsSync(path.join(folder, "repo")) ? path.join(folder, "repo") : folder);
  try {
    for (const bug of bugs.filter(({ repo }) => repo === repository)) {
      bug.foundBy = toolsThatFind(bug, checkout);
      const verdict = Array.from(bug.foundBy, ([name, kind]) => `${name} (${kind})`).join(", ") || "missed";
      console.log(`${bug.rule} ${repository} ${bug.commit} ${bug.path}:${bug.first_line}: ${verdict}`);
    }
  } finally {
    checkout.remove();
  }
}

const groupOf = ({ rule }) => rule.split("/")[0];
console.log(`\n| Group | Bugs | ${Object.keys(TOOLS).join(" | ")} |`);
for (const group of new Set(bugs.map(groupOf))) {
  const own = bugs.filter((bug) => groupOf(bug) === group);
  const found = Object.keys(TOOLS).map((name) => own.filter(({ foundBy }) => foundBy.has(name)).length);
  console.log(`| ${group} | ${own.length} | ${found.join(" | ")} |`);
}
