import assert from "node:assert/strict";
import { test } from "node:test";
import { julia } from "../parsers/julia/language.ts";
import { allErrors } from "../src/engine/unread.ts";
import { lintFolder, makeProject, modelOf } from "./support/project.js";

const open = (text) => modelOf(julia, { "a.jl": text });

function faultsOf(text) {
  const model = open(text);
  return allErrors(model, model.regions()).map(({ reason }) => reason);
}

/** The tree with brackets around each node that has children. */
function shapeOf(text) {
  const shape = (node) => (node.children.length === 0 ? node.text : `[${node.children.map(shape).join(" ")}]`);
  return shape(open(text).regions()[0].tree.root.children[0]);
}

test("white space and context decide how tokens group", () => {
  for (const [text, shape] of [
    ["[a -b]", "[a [- b]]"],
    ["[a - b]", "[[a - b]]"],
    ["[a (b)\n c' 'd']", "[a [b] [c] 'd']"],
    ["@m a -b :c $d", "[@m [a [- b] :c [d]]]"],
    ["f(@m a, b)", "[f [[@m [[a b]]]]]"],
    ["f(@m, b)", "[f [[@m] b]]"],
    ["@.. a = b", "[@.. [[a = b]]]"],
    ["f(a = 1, b = 2)", "[f [[a = 1] [b = 2]]]"],
    ["a, b = c ? d : e, f", "[[a b] = [[c d e] f]]"],
    ["c ? a += 1 : b += 1", "[c [a += 1] [b += 1]]"],
    ["a!=b", "[a != b]"],
    ["a<-1", "[a < [- 1]]"],
    ["1..2", "[1 .. 2]"],
    ["2x^2", "[2 [x ^ 2]]"],
    ["return isa(x, T)", "[[isa [x T]]]"],
    ["for i in a == b ? c : d end", "[[i in [[a == b] c d]]]"],
    ["a[begin:end]", "[a [begin : end]]"],
    ["(a\n + b)", "[[a + b]]"],
  ]) {
    assert.equal(shapeOf(text), shape, text);
  }
});

test("the outline tells the kind of each statement", () => {
  for (const [text, kinds] of [
    ["f(x) = 1; y = 2", "function assignment"],
    ["@inline Base.:+(a::T, b)::T where {T} = a", "function"],
    ["T{P}(x) = x\n(f::F)(x) = x\nT{P} = U{P}", "function function assignment"],
    ["f(x).y = 1\nisdefined(M, :y) || (y = 1)", "assignment other"],
    ["@test f(x) == 1\n@test f(x) ≈ 1 atol = 0.1", "other assignment"],
    ['"doc"\nmutable struct S; x end', "docstring type"],
  ]) {
    assert.equal(open(text).kinds().join(" "), kinds, text);
  }
});

test("valid Julia is read whole", () => {
  for (const text of [
    "mutable struct S{T<:Real} <: A{T}\n const x::T\n @atomic y\nend",
    "(z = 0; @inbounds for k = 1:2 z += k end)",
    "primitive type P <: Q 8 end; abstract type A end",
    "import ..A.B: c as d, +, @m, (==)\npublic f, g\npublic = 1",
    "x = (:where, :end, :(=), :+=, a.end, Base.:(==), :$y)",
    "try f() catch e g() else h() finally k() end",
    'x = "a $(f("b $(c)")) #= $d" * r"\\d"i * `e $f` * """g "h" """',
    "for outer i = 1 : 2, j ∈ s\u00a0end",
    "a, = [1;; 2;;; 3]",
    '"doc" f',
    "f(x) do a, (b, c)\n a ⊗′ b\nend",
    "x = '\\'' * '\"' * '#' * '(' * '😀'",
    "@eval module M end",
    "u = @.. broadcast = false a + b",
  ]) {
    assert.deepEqual(faultsOf(text), [], text);
  }
});

test("syntax errors are reported, with their cause where the outline knows it", () => {
  for (const text of ["f(a,, b)", "x = 1 2", "a ? b", "f (x)", "else", "for i end", "x = (1]", "x ="]) {
    assert.notDeepEqual(faultsOf(text), [], text);
  }
  for (const [text, reason] of [
    ["#= #= =#", "a comment is never closed"],
    ['x = "a', "a string is never closed"],
    ["f(".repeat(50_000), "a bracket is never closed"],
    ["function f()\n", "a block is never closed"],
    ["module M\nx = 1\n", "a module is never closed"],
    ["@muladd begin\nx = 1\n", "a block is never closed"],
    ["x = 1\nend", "syntax error: unexpected `end`"],
  ]) {
    assert.deepEqual(faultsOf(text), [reason]);
  }
});

test("a statement that cannot be read is listed and not judged", async () => {
  for (const tail of ["f(a,, b)", '"never closed']) {
    const folder = makeProject({ "a.jl": `function f(x)\n unsafe_load(pointer(x))\n ${tail}\nend\n` });
    const { findings, unread } = await lintFolder(folder, { select: ["julia"] });
    const judged = findings.filter(({ rule }) => rule !== "extlint/unread-code");
    assert.deepEqual([judged.length, unread.length], [0, 1]);
  }
});

test("regions are the top-level statements, also inside modules", () => {
  const statements = [
    "x = 1 +\n  2",
    "f(a) =\n  a[end]",
    "if a.end\n  :end\nend",
    "using A:\n  b",
    "endé = [i for i in s]",
  ];
  const model = open(`module M # note\n${statements.join(" # note\n\n")}\nend\nlast`);
  assert.deepEqual(
    model.regions().map((region) => model.file.slice(region)),
    [...statements, "last"],
  );
});

test("a block that only rewrites arithmetic is split too, and any other is kept whole", () => {
  const model = open(
    "module M\n  @muladd begin # note\nf() = 1\ng() = 2\nend\nh() = 3\nend\n@inbounds begin\na\nb\nend",
  );
  assert.deepEqual(
    model.regions().map((region) => [model.file.slice(region), model.moduleAt(region.start)?.name]),
    [
      ["f() = 1", "M"],
      ["g() = 2", "M"],
      ["h() = 3", "M"],
      ["@inbounds begin\na\nb\nend", undefined],
    ],
  );
});

test("comments and strings hold no code, but interpolations do", () => {
  const text = 'f("one $(two) three") # four';
  const isCode = (word) => open(text).regionsAt(text.indexOf(word)).length > 0;
  assert.deepEqual(["one", "two", "three", "four"].filter(isCode), ["two"]);
});
