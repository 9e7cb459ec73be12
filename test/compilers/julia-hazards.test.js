// Runs the hazard of each Julia rule, before and after its fix, in one process.
import assert from "node:assert/strict";
import path from "node:path";
import { before, test } from "node:test";
import { fixedCopy, fixture } from "../support/fixtures.js";
import { makeProject } from "../support/project.js";
import { julia, lines, quoted } from "./julia-tools.js";

const PROBES = `
"Whether the array that \`run\` gets from \`make\` is collected while \`run\` uses its address."
function is_collected_in(run)
    seen, was_collected = WeakRef(), Ref(false)
    make() = seen.value = zeros(UInt8, 64)
    Base.invokelatest(run, _ -> (GC.gc(); GC.gc(); was_collected[] = seen.value === nothing), make)
    was_collected[]
end

function stays_locked(run, guard)
    try run() catch end
    was_held = islocked(guard)
    was_held && unlock(guard)
    was_held
end

allocates_per_item(run, items) = (run(items); @allocated(run(items)) > 10 * length(items))

throws(run, kind) = try run(); false catch problem; occursin(string(kind), sprint(showerror, problem)) || rethrow() end

offset_view() = view(collect(1.0:10.0), Base.IdentityUnitRange(6:8))

"Reading an element sleeps, so that a race does not depend on timing."
struct Slow <: AbstractVector{Float64} end
Base.size(::Slow) = (64,)
Base.getindex(::Slow, i::Int) = (sleep(0.001); Float64(i))
`;

/** Each fixture with code that is true if its hazard showed. The fixes must make it false. */
const CURED = [
  ["unrooted-pointer/consumed-without-preserve", 'any(_ -> dashes(8) != "--------", 1:1000)'],
  ["ineffective-preserve/three-ways", "is_collected_in(with_commas)"],
  ["ineffective-preserve/three-ways", "is_collected_in(only_the_pointer)"],
  ["lock-not-released/ways-out", 'stays_locked(() -> parsed("one"), GUARD)'],
  ["lock-not-released/ways-out", 'stays_locked(() -> known("one"), GUARD)'],
  ["lock-not-released/ways-out", 'stays_locked(() -> reset_all([""]), GUARD)'],
  ["boxed-in-hot-loop/marked-loops", "allocates_per_item(values -> scale!(values, 2.0, 1.0), ones(10^5))"],
  ["untyped-global/read-in-loops", "allocates_per_item(Tides.weight, ones(10^5))"],
  ["threadid-buffer/sized-by-nthreads", "throws(() -> total_static(1:100), :BoundsError)"],
  ["threadid-buffer/spellings", "throws(() -> column_sums(1:100), :BoundsError)"],
  [
    "threads-shared-variable/accumulator-and-name-clash",
    "normalised(Slow()) != [i / (i + 1) / (64 / 65) for i in 1:64]",
  ],
  ["threads-shared-variable/tasks", "numbered(10) != 1:10"],
  [
    "inbounds-one-based/abstract-argument",
    "!throws(() -> energy(offset_view()), :ArgumentError) && energy(offset_view()) != 149",
  ],
  [
    "inbounds-one-based/public-and-internal",
    "!throws(() -> doubled(offset_view()), :ArgumentError) && doubled(offset_view()) != [18, 21, 24]",
  ],
  // One round may get through, but not a thousand in which two threads store into the same word.
  ["threads-shared-container/bits-in-one-word", "any(_ -> !all(toggled(64, 10_001)), 1:1000)"],
  ["ccall-signature/width-mismatch", '!sorts_before("a", "b")'],
  [
    "quadratic-concat/misses-fast-path",
    "rows = [ones(8) for _ in 1:1000]; doubled(rows); @allocated(doubled(rows)) > 10^7",
  ],
];

/** Hazards with no fix, each with code that is true if it showed. */
const SHOWN = [
  ["missing-finalizer/forgotten", "foreach(n -> Arena(n, n), 1:100); GC.gc(); GC.gc(); LIVE[] == 100"],
  ["missing-finalizer/forgotten", "foreach(Arena, 1:100); GC.gc(); GC.gc(); LIVE[] < 5"],
  ["threadid-buffer/held-across-a-yield", "echo_all(200) != 1:200"],
  ["threadid-buffer/across-the-package", "throws(() -> Sweeps.solve!(Int[], 1:100), :BoundsError)"],
  ["threads-shared-container/elements-and-scratch", "any(_ -> histogram(zeros(Int, 10^6))[1] != 10^6, 1:1000)"],
  ["threads-shared-container/elements-and-scratch", "any(_ -> peaks(repeat((1.0:4000)', 500)) != 1:4000, 1:1000)"],
  ["threads-shared-variable/tasks", "total([Slow() for _ in 1:4]) != 4 * 2080"],
  ["boxed-variable/captures", "allocates_per_item(values -> clipped(values, -1.0), ones(10^5))"],
  ["quadratic-concat/loops-and-shapes", "@allocated(stacked([ones(3) for _ in 1:2000])) > 4 * 10^7"],
];

/** Programs that a careless fix would break, each with code that is true while they work. */
const KEPT = [
  [
    "unrooted-pointer/macros-and-jumps",
    'first_byte("a") === 97 && greet(devnull, true) == 0 && skipped_assignment(devnull) == 0',
  ],
  ["unrooted-pointer/macros-and-jumps", 'second_byte("ab") == 98 && greet_always(devnull, false) == 2'],
  ["ccall-variadic/inside-a-macro", "pair!(zeros(UInt8, 9), 1, 2) == 3 && one!(zeros(UInt8, 9), 10) == 2"],
  [
    "boxed-in-hot-loop/marked-loops",
    "scale!([1.0], -2.0, 1.0) == [1.0] && perhaps_unassigned!([1], false) === nothing",
  ],
];

const runs = [
  ...CURED.flatMap(([name, code]) => [
    { name, code, fixes: "none", expected: true },
    { name, code, fixes: "unsafe", expected: false },
  ]),
  ...SHOWN.map(([name, code]) => ({ name, code, fixes: "none", expected: true })),
  ...KEPT.flatMap(([name, code]) => ["none", "safe"].map((fixes) => ({ name, code, fixes, expected: true }))),
];

async function entryOf({ name, fixes }) {
  const each = fixture(`julia/${name}`);
  const folder = fixes === "none" ? makeProject(each.files) : await fixedCopy(each, { unsafe: fixes === "unsafe" });
  const packageName = /name = "(\w+)"/.exec(each.files["Project.toml"] ?? "")?.[1];
  return path.join(
    folder,
    packageName ? `src/${packageName}.jl` : Object.keys(each.files).find((file) => file.endsWith(".jl")),
  );
}

let answers;

before(async () => {
  const entries = [];
  for (const run of runs) entries.push(`(${quoted(await entryOf(run))}, ${quoted(run.code)})`);
  const code = `${PROBES}
    for (entry, code) in [${entries.join(",\n")}]
        home = Module()
        Core.eval(home, :(using Main: is_collected_in, stays_locked, allocates_per_item, throws, offset_view, Slow))
        Core.eval(home, :(include(path) = Base.include($home, path)))
        Base.include(home, entry)
        println(try include_string(home, code) catch problem; repr(sprint(showerror, problem)) end)
    end`;
  answers = lines(julia(makeProject(), code));
});

for (const [index, { name, code, fixes, expected }] of runs.entries()) {
  test(`${name}, with ${fixes === "none" ? "no" : fixes} fixes: ${code} is ${expected}`, () => {
    assert.equal(answers[index], String(expected));
  });
}
