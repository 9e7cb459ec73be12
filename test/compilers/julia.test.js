import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";
import { julia, lines, statusOf } from "./julia-tools.js";

const folderOf = (name) => makeProject(fixture(`julia/${name}`).files);

/** A package is loaded through its main file. */
function entriesOf(files) {
  const name = /name = "(\w+)"/.exec(files["Project.toml"] ?? "")?.[1];
  return name ? [`src/${name}.jl`] : Object.keys(files).filter((file) => file.endsWith(".jl"));
}

/** Their macros take calls apart, which is why the fixes there are unsafe. */
const BROKEN_BY_UNSAFE_FIXES = ["julia/ccall-variadic/inside-a-macro", "julia/unrooted-pointer/macros-and-jumps"];

/** Packages whose macros only run the code that they are given. */
const MACROS = { FLoops: ["floop"], OhMyThreads: ["tasks", "set"], Polyester: ["batch"] };
const STAND_INS = Object.entries(MACROS).map(([name, macros]) => {
  const definitions = macros.map((macro) => `export @${macro}; macro ${macro}(code) esc(code) end`);
  return [`${name}.jl`, ["__precompile__(false)", `module ${name}`, ...definitions, "end"].join("\n")];
});

test("every fixture loads, before and after its fixes", async () => {
  const paths = [];
  for (const each of fixtures("julia/")) {
    const folders = [makeProject(each.files), await fixedCopy(each)];
    if (!BROKEN_BY_UNSAFE_FIXES.includes(each.name)) folders.push(await fixedCopy(each, { unsafe: true }));
    paths.push(...folders.flatMap((folder) => entriesOf(each.files).map((entry) => path.join(folder, entry))));
  }
  const code = `push!(LOAD_PATH, pwd())
  for file in ${JSON.stringify(paths)}
    Core.eval(Main, :(module $(gensym()) include($file) end))
    println("loaded")
  end`;
  assert.equal(lines(julia(makeProject(Object.fromEntries(STAND_INS)), code, "--compile=min")).length, paths.length);
});

// On x86-64 a fixed call leaves the count of floating-point arguments to chance, and where it is 0 they are lost.
test("ccall-variadic: a float is lost, and not after the fix", { skip: process.arch !== "x64" }, async () => {
  const each = fixture("julia/ccall-variadic/declared-as-fixed");
  const code = 'include("case.jl"); show_ratio(1.5); show_pair(1, 2.5)';
  const right = ["1.500", "1 2.500000"];
  assert.notDeepEqual(lines(julia(makeProject(each.files), code)), right);
  assert.deepEqual(lines(julia(await fixedCopy(each), code)), right);
});

test("ccall-variadic: the fixed calls pass their extra arguments", async () => {
  const code = `include("case.jl")
    buffer = zeros(UInt8, 99); slot = Ref{Cint}(0)
    late(1, 2.5); half(3, 4); Libc.flush_cstdio(); parse_into("7", slot)
    print(" ", String(buffer[1:pair(buffer, 1.5, 2.5)]), " ", slot[])`;
  const folder = await fixedCopy(fixture("julia/ccall-variadic/spellings"));
  assert.deepEqual(lines(julia(folder, code)), ["1 2.5000003 4 1.5 2.5 7"]);
});

test("unsafe-wrap-gc-memory: owning Julia's memory crashes, and not after the fix", async () => {
  const each = fixture("julia/unsafe-wrap-gc-memory/owned-or-escaping");
  const code = 'include("case.jl"); for _ in 1:100; flat_sum(ones(4, 4)); end; GC.gc(); GC.gc()';
  assert.notEqual(statusOf(makeProject(each.files), code), 0);
  julia(await fixedCopy(each, { unsafe: true }), code);
});

// The rest have no fix, so a fixture that the rule accepts is the comparison.

test("threads-shared-container: concurrent push! loses entries or fails, and not under a lock", () => {
  const run = (name, rounds) => {
    const code = `include("case.jl")
      for _ in 1:${rounds}; length(index_all(collect(1:50_000))[1]) == 50_000 || error("lost"); end`;
    return statusOf(folderOf(`threads-shared-container/${name}`), code);
  };
  assert.notEqual(run("push-dict-bits", 2000), 0);
  assert.equal(run("silent-private-or-locked", 3), 0);
});

test("precompile-nthreads: the count is frozen, unless it is taken later", () => {
  const run = (name, code) => lines(julia(folderOf(`precompile-nthreads/${name}`), code, "--project=."));
  assert.deepEqual(run("frozen-pool", "using Pools; println(Pools.WORKERS)"), ["1"]);
  assert.deepEqual(run("frozen-branch", "using Branches; println(Branches.mode())"), ["serial"]);
  assert.deepEqual(run("silent-resized-or-deferred", "using LatePools; println(length(LatePools.BUFFERS) >= 3)"), [
    "true",
  ]);
});

test("precompile-pointer: the address is lost, unless __init__ sets it", () => {
  const isNull = (name, module) =>
    lines(
      julia(
        folderOf(`precompile-pointer/${name}`),
        `using ${module}; println(${module}.SCRATCH[] == C_NULL)`,
        "--project=.",
      ),
    );
  assert.deepEqual(isNull("cached-callback", "Sorter"), ["true"]);
  assert.deepEqual(isNull("silent-refreshed-in-init", "Refreshed"), ["false"]);
});

test("finalizer-yields: a finalizer that sleeps while another task is ready is abandoned", () => {
  const stderrOf = (name, make) =>
    julia(
      folderOf(`finalizer-yields/${name}`),
      `include("case.jl"); foreach(${make}, 1:3); @async nothing; GC.gc(); GC.gc()`,
    ).stderr;
  assert.match(stderrOf("blocking-lock", "slow_ticket"), /task switch not allowed/);
  assert.equal(stderrOf("silent-deferred-or-spin", "polite_ticket"), "");
});
