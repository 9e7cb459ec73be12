import assert from "node:assert/strict";
import { test } from "node:test";
import { prototypeOf } from "../parsers/cpp/types/prototypes.ts";
import { julia } from "../parsers/julia/language.ts";
import { localOf } from "../parsers/julia/names/scopes.ts";
import { isPrecompiled, moduleOf } from "../parsers/julia/packages/program.ts";
import { typesOf } from "../parsers/julia/types/annotations.ts";
import { lintFolder, makeProject, modelOf } from "./support/project.js";

/** One letter for each `x` that is a variable: the same for the same local, and `G` for a global. */
function variablesIn(text) {
  const locals = [...modelOf(julia, { "a.jl": text }).mentions("x")].map(localOf);
  const distinct = [...new Set(locals.filter(Boolean))];
  return locals.map((local) => "abcd"[distinct.indexOf(local)] ?? "G").join("");
}

test("names resolve by Julia's scope rules", () => {
  for (const [text, variables] of [
    ["function f() for i in s; x = 1 end; x = 2 end", "aa"],
    ["function f() for i in s; x = 1 end; while c; x = 2 end; x end", "abG"],
    ["f(x) = let x = x; x end", "abab"],
    ["f(x) = [x for x in x]", "abba"],
    ["function f() global x = 1; x end", "GG"],
    ["function f(x) for outer x in s end; g() do; x = 1 end end", "aaa"],
    ["function f() try x = 1 catch x; x end end", "abb"],
    ["f(x) = :(x + $x)", "aGa"],
    ["@generated f(x) = :(x + 1)", "aa"],
    ["function f() (; x) = s; g(; x) end", "aa"],
  ]) {
    assert.equal(variablesIn(text), variables, text);
  }
});

const PACKAGE = {
  "Project.toml": 'name = "P"\nuuid = "1"\n',
  "src/P.jl":
    'module P\nconst A = Union{B,Cycle}\nconst Cycle = Cycle\nmodule Q\ninclude("q.jl")\nend\n__init__() = include("late.jl")\nend',
  "src/q.jl": 'include("P.jl")\nconst B{T} = Vector{T}\nf(x::A) = x',
  "src/late.jl": "",
  "src/script.jl": "",
  "ext/E/E.jl": "",
  "test/runtests.jl": "",
};

test("a package is precompiled as far as its includes reach at load time", () => {
  const sources = Object.keys(PACKAGE).filter((name) => name.endsWith(".jl"));
  assert.deepEqual(
    sources.filter((name) => isPrecompiled(modelOf(julia, PACKAGE, name))),
    ["src/P.jl", "src/q.jl", "ext/E/E.jl"],
  );
});

test("modules and aliases are followed across files, and through cycles", () => {
  const [type] = modelOf(julia, PACKAGE, "src/q.jl").mentions("A");
  assert.equal(moduleOf(type).path, "P.Q");
  assert.deepEqual(
    typesOf(type).map(({ name }) => name),
    ["Vector"],
  );
});

test("a cycle of typedefs gives an unknown type", () => {
  const { project } = modelOf(julia, {
    "a.jl": "",
    "a.h": "typedef b a; typedef a b; typedef a (*f)(a); a get(short);",
  });
  const { returns, parameters } = prototypeOf(project, "get");
  assert.deepEqual([returns, ...parameters], [{ kind: "unknown" }, { kind: "integer", bits: 16, name: "short" }]);
});

test("no fix relies on a name that unreadable code may bind", async () => {
  const fixWith = async (other) => {
    const folder = makeProject({ "a.jl": 'include("b.jl")\npeek(x) = unsafe_load(pointer(x))\n', "b.jl": other });
    const { findings } = await lintFolder(folder, { select: ["julia/unrooted-pointer"] });
    return findings.find(({ file }) => file.path.endsWith("a.jl")).fix?.safety;
  };
  assert.equal(await fixWith("const AT = = 1\n"), "safe");
  assert.equal(await fixWith("const GC = = 1\n"), undefined);
  assert.equal(await fixWith('text = "never closed\nconst GC = 1\n'), undefined);
});

test("a project file is read as TOML", () => {
  const isPackage = (toml) => isPrecompiled(modelOf(julia, { "src/P.jl": "module P\nend\n", "Project.toml": toml }));
  assert.equal(isPackage(`"name" = 'P' # quoted keys\n"uuid" = "1"\n`), true);
  assert.equal(isPackage('name = "P"\nnote = """\nuuid = "1"\n"""\n'), false);
  assert.equal(isPackage('name = "P"\nuuid = \n'), false);
});
