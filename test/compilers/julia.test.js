import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture, fixtures } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";

const depot = makeProject();
const OPTIONS = { env: { ...process.env, JULIA_DEPOT_PATH: `${depot}${path.delimiter}` } };
const FLAGS = ["--startup-file=no", "--threads=2,1"];

function julia(folder, code, ...flags) {
  return runTool(folder, "julia", [...FLAGS, ...flags, "-e", code], OPTIONS);
}

const lines = ({ stdout }) => stdout.trim().split("\n");
const quoted = (text) => JSON.stringify(text).replaceAll("$", "\\$");
const folderOf = (name) => makeProject(fixture(`julia/${name}`).files);

/** A package is loaded through its main file. */
function entriesOf(files) {
  const name = /name = "(\w+)"/.exec(files["Project.toml"] ?? "")?.[1];
  return name ? [`src/${name}.jl`] : Object.keys(files).filter((file) => file.endsWith(".jl"));
}

test("every fixture loads, before and after its fixes", async () => {
  const paths = [];
  for (const each of fixtures("julia/")) {
    const folders = [makeProject(each.files), await fixedCopy(each), await fixedCopy(each, { unsafe: true })];
    paths.push(...folders.flatMap((folder) => entriesOf(each.files).map((entry) => path.join(folder, entry))));
  }
  const code = `for file in ${JSON.stringify(paths)}
    Core.eval(Main, :(module $(gensym()) include($file) end))
    println("loaded")
  end`;
  assert.equal(lines(julia(depot, code, "--compile=min")).length, paths.length);
});

/** Each fixture with Julia code that tells whether its hazard showed. A `BoundsError` counts. */
const CURED = [
  ["unrooted-pointer/consumed-without-preserve", 'any(_ -> dashes(8) != "--------", 1:1000)'],
  ["threadid-buffer/sized-by-nthreads", "total_static(1:100) != 5050"],
  ["threadid-buffer/spellings", "column_sums(1:100)[1] != 5050"],
  [
    "threads-shared-variable/accumulator-and-name-clash",
    // Reading an element sleeps, so that the race does not depend on timing.
    `struct Slow <: AbstractVector{Float64} end
     Base.size(::Slow) = (64,)
     Base.getindex(::Slow, i::Int) = (sleep(0.001); Float64(i))
     normalised(Slow()) != [i / (i + 1) / (64 / 65) for i in 1:64]`,
  ],
  [
    "inbounds-one-based/abstract-argument",
    "energy(view(collect(1.0:10.0), Base.IdentityUnitRange(6:8))) != 36 + 49 + 64",
  ],
  [
    "threads-shared-container/bits-in-one-word",
    // One round may get through, but not a thousand in which two threads store into the same word.
    "any(_ -> !all(toggled(64, 10_001)), 1:1000)",
  ],
  ["ccall-signature/width-mismatch", '!sorts_before("a", "b")'],
  [
    "quadratic-concat/misses-fast-path",
    "rows = [ones(8) for _ in 1:1000]; doubled(rows); @allocated(doubled(rows)) > 10^7",
  ],
];

for (const [name, isWrong] of CURED) {
  test(`${name}: goes wrong, and not after its fix`, async () => {
    const each = fixture(`julia/${name}`);
    const code = `include("${entriesOf(each.files)[0]}")
      println(try include_string(Main, ${quoted(isWrong)}) catch e; occursin("BoundsError", sprint(showerror, e)) || rethrow() end)`;
    assert.deepEqual(lines(julia(makeProject(each.files), code)), ["true"]);
    assert.deepEqual(lines(julia(await fixedCopy(each, { unsafe: true }), code)), ["false"]);
  });
}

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
  assert.notEqual(tryTool(makeProject(each.files), "julia", [...FLAGS, "-e", code], OPTIONS).status, 0);
  julia(await fixedCopy(each, { unsafe: true }), code);
});

// The rest have no fix, so a fixture that the rule accepts is the comparison.

test("threads-shared-container: concurrent push! loses entries or fails, and not under a lock", () => {
  const statusOf = (name, rounds) => {
    const code = `include("case.jl")
      for _ in 1:${rounds}; length(index_all(collect(1:50_000))[1]) == 50_000 || error("lost"); end`;
    // A corrupt Dict can also hang.
    const options = { ...OPTIONS, timeout: 60_000, killSignal: "SIGKILL" };
    return tryTool(folderOf(`threads-shared-container/${name}`), "julia", [...FLAGS, "-e", code], options).status;
  };
  assert.notEqual(statusOf("push-dict-bits", 2000), 0);
  assert.equal(statusOf("silent-private-or-locked", 3), 0);
});

test("precompile-nthreads: the count is frozen, unless it is taken later", () => {
  const run = (name, code) => lines(julia(folderOf(`precompile-nthreads/${name}`), code, "--project=."));
  assert.deepEqual(run("frozen-pool", "using Pools; println(Pools.WORKERS)"), ["1"]);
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
