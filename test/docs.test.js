import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { COMMANDS } from "../src/cli/options.ts";
import { lintFile } from "../src/engine/lint-file.ts";
import { registry } from "../src/main.ts";
import { Workspace } from "../src/workspace/workspace.ts";
import { makeProject, REPOSITORY, readFiles, report } from "./support/project.js";

const read = (name) => fs.readFileSync(path.join(REPOSITORY, name), "utf8");
const pages = [
  "README.md",
  ...Object.keys(readFiles(path.join(REPOSITORY, "docs"))).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

test("the demo has the four founding hazards", () => {
  const rules = report(REPOSITORY, ["demo"]).findings.map(({ rule }) => rule);
  assert.deepEqual(rules, [
    "cuda/uncommented-noinline",
    "cpp/std-injection",
    "julia/unbounded-nloops",
    "cython/missing-noexcept",
  ]);
});

test("links between pages lead somewhere", () => {
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```[\s\S]*?```|`[^`\n]*`/g, "")
        .matchAll(/\]\((?!https?:)([^)#]+)/g),
    ]
      .map(([, target]) => path.join(path.dirname(page), target))
      .filter((target) => !fs.existsSync(path.join(REPOSITORY, target))),
  );
  assert.deepEqual(broken, []);
});

test("the manual names every option", () => {
  const manual = ["usage", "review", "editors"].map((page) => read(`docs/${page}.md`)).join("");
  const options = Object.values(COMMANDS).flatMap((command) => Object.keys(command.options));
  assert.deepEqual(
    options.filter((name) => !manual.includes(`\`--${name}`)),
    [],
  );
});

test("the hooks ask for the files that extlint lints", () => {
  const names =
    "a.pyx a.pxd a.pxi a.pyx.in a.pxd.tp a.cu a.cuh a.h a.hh a.hpp a.hxx a.cpp a.cc a.cxx a.inl K.CU a.cu.in a.cu.jinja a.jl a.c a.py a.in".split(
      " ",
    );
  const linted = names.filter((name) => registry.mayHoldCode(name));
  const patterns = [...read(".pre-commit-hooks.yaml").matchAll(/files: (.*)/g)].map(
    ([, pattern]) => new RegExp(pattern.replace("(?i)", ""), "i"),
  );
  assert.deepEqual(
    patterns.map((pattern) => names.filter((name) => pattern.test(name))),
    [linted, linted],
  );
});

test("the rule that the manual builds finds its bad example, and not its good one", async () => {
  const [, source] = /```ts\n(.*?)```/s.exec(read("docs/adding-a-rule.md"));
  const module = path.join(
    makeProject({ "rule.mts": source.replaceAll("../..", pathToFileURL(REPOSITORY).href) }),
    "rule.mts",
  );
  const { default: rule } = await import(module);
  const relatedIn = (files) => {
    const root = makeProject(files);
    const { findings } = lintFile(new Workspace(registry.withRules([rule])), {
      path: path.join(root, "count.pyx"),
      root,
    });
    return findings.flatMap(({ related }) => related.map(({ at }) => at.file.slice(at)));
  };
  assert.deepEqual([relatedIn(rule.docs.bad), relatedIn(rule.docs.good)], [["return"], []]);
});
