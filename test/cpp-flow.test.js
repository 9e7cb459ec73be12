import assert from "node:assert/strict";
import { test } from "node:test";
import { canFollow, definitionsOf, valueAt } from "../parsers/cpp/flow/function-flow.ts";
import { cpp } from "../parsers/cpp/language.ts";
import { callOf } from "../parsers/cpp/syntax/expressions.ts";
import { Sync, SyncSearch } from "../parsers/cpp/threads/barriers.ts";
import { symbolicValueOf } from "../parsers/cpp/threads/evaluate.ts";
import { modelOf } from "./support/project.js";

/** The calls of `probe` in a source. */
function probesIn(source, headers = {}) {
  const regions = modelOf(cpp, { "a.cu": source, ...headers }).regions();
  return regions
    .flatMap(({ tree }) => tree.root.findAll("call_expression"))
    .filter((call) => callOf(call).name === "probe");
}

const probed = (source, headers) => probesIn(source, headers).flatMap((call) => callOf(call).arguments);
const inKernel = (body) => probed(`__global__ void k(int* p, int n) { ${body} }`);

test("control passes from one call to another unless branches, jumps or conditions part them", () => {
  const follows = (body) => canFollow(...probesIn(`void f(int a) { ${body} }`));
  assert.ok(!follows("if (a) probe(); else probe();"));
  assert.ok(!follows("a ? probe() : probe();"));
  assert.ok(!follows("if (a) { probe(); exit(1); } probe();"));
  assert.ok(!follows("switch (a) { case 1: probe(); break; case 2: probe(); }"));
  assert.ok(!follows("if (a == 0) probe(); if (a) probe();"));
  assert.ok(follows("if (a == 0) probe(); a++; if (a) probe();"));
  assert.ok(follows("switch (a) { case 1: probe(); case 2: probe(); }"));
  assert.ok(follows("while (a) { probe(); break; } probe();"));
});

test("a macro in front of a block is a loop if it stands for one", () => {
  const comesRound = (definition) => {
    const [first, second] = probesIn(`#define EACH(i) ${definition}\nvoid f() {\n EACH(i) { probe(); probe(); } }`);
    return canFollow(second, first);
  };
  assert.deepEqual(["for (int i = 0; i < 9; ++i)", "if (i)"].map(comesRound), [true, false]);
});

test("a use sees the writes that reach it, also in a lambda", () => {
  const uses = inKernel(
    "int x = 1; probe(x); x = 2; [&] { probe(x); }; if (n) x = 3; probe(x); g(&x); x = 4; probe(x);",
  );
  assert.deepEqual(
    uses.map((use) => valueAt(use)?.text),
    ["1", "2", undefined, "4"],
  );
  assert.equal(definitionsOf(uses[2]).length, 2);
});

test("a value varies where it depends on the thread at that point", () => {
  const variances = (body) =>
    inKernel(body)
      .map((use) => symbolicValueOf(use).variance)
      .join(" ");
  assert.equal(
    variances("int i = threadIdx.x; probe(i); i = n; probe(i, 4, i + blockIdx.x);"),
    "varying uniform constant uniform",
  );
  assert.equal(
    variances("int t = threadIdx.x; probe(p[t], p[n], t + n - t, __syncthreads_or(t));"),
    "varying uniform uniform uniform",
  );
  assert.equal(
    variances("bool b = false; if (threadIdx.x) b = true; probe(b, f(), f(b));"),
    "varying unknown exchanged",
  );
  assert.equal(variances("int a = 0, b = 0; while (n--) { a += b; b += threadIdx.x; } probe(a);"), "varying");
});

test("equal values are equal however they are spelled", () => {
  const source = `#define LANE (threadIdx.x & 31)
    __device__ int lane_of(int t) { return t % warpSize; }
    __global__ void k() { const auto tile = tiled_partition<32>(this_thread_block());
      probe(threadIdx.x % 32, LANE, lane_of(threadIdx.x), static_cast<int>(tile.thread_rank())); }`;
  assert.equal(new Set(probed(source).map((use) => symbolicValueOf(use).key)).size, 1);
});

test("barriers are found through macros, members and recursion, and unseen code may hold one", () => {
  const header =
    "#define WAIT() wait()\nvoid wait() { __syncthreads(); }\nstruct Lanes { void meet() { __syncwarp(); } };";
  const source = `#include "wait.h"
    float twice(float x) { return twice(fabsf(x)); }
    void f(Lanes lanes) { probe(twice(1), std::min(1, 2), WAIT(), lanes.meet(), foreign()); }`;
  const waitsAt = (call) => ["block", "warp", "unknown"].filter((kind) => new SyncSearch(Sync[kind]).isAt(call));
  assert.deepEqual(probed(source, { "wait.h": header }).map(waitsAt), [[], [], ["block"], ["warp"], ["unknown"]]);
});
