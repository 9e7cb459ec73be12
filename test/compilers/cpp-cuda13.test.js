// Compares what the rules take for removed with the real headers of CUDA 12 and 13.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DROPPED_HEADER } from "../../parsers/cpp/cccl/dropped.ts";
import { rowsWith, table } from "../../parsers/cpp/cccl/table.ts";
import {
  changedCalls,
  REMOVED_HEADERS,
  REMOVED_PROPERTIES,
  removedName,
  removedNames,
} from "../../parsers/cpp/runtime/removals.ts";
import { runTool, tryTool } from "../support/compilers.js";
import { fixedCopy, fixture } from "../support/fixtures.js";
import { lintFolder, makeProject } from "../support/project.js";
import { toolkit } from "./cpp-tools.js";

const [OLD, NEW] = [toolkit(12), toolkit(13)];
const include = (headers) => headers.map((header) => `#include <${header}>\n`).join("");
const without = (some, others) => [...some].filter((item) => !others.has(item));

function preprocessed({ includes }) {
  const folder = makeProject({
    "all.cpp": include(["cuda_runtime.h", "cuda.h", "cudaTypedefs.h", "cufftXt.h", "cublas_v2.h", "cublasLt.h"]),
  });
  return runTool(folder, "g++", ["-E", "-dD", "-P", ...includes.map((found) => `-I${found}`), "all.cpp"]).stdout;
}

const [oldText, newText] = [OLD, NEW].map(preprocessed);

test("the removed names are just those that the headers of CUDA 13 lack", () => {
  const [before, after] = [oldText, newText].map(
    (text) => new Set(text.match(/\b(?:cu(?:da)?[A-Z]|CU[A-Z]*_|PFN_cu)\w+/g)),
  );
  assert.deepEqual(
    without(before, after).filter((name) => !removedName(name)),
    [],
  );
  assert.deepEqual([...after].filter(removedName), []);
  assert.deepEqual(
    [...removedNames().values()].filter(({ to }) => to && !after.has(to)),
    [],
  );
  assert.deepEqual(
    [...removedNames().values()].filter(({ to, risk }) => to && !risk && !before.has(to)),
    [],
  );
});

test("the removed members of cudaDeviceProp are complete, and each has its attribute", () => {
  const [before, after] = [oldText, newText].map(
    (text) => new Set(/struct\s+cudaDeviceProp\s*\{([^}]*)/.exec(text)[1].match(/\w+(?=(?:\[\d+\])?;)/g)),
  );
  assert.deepEqual(new Set(without(before, after)), new Set(REMOVED_PROPERTIES.keys()));
  assert.deepEqual(
    [...REMOVED_PROPERTIES.values()].filter((attribute) => attribute && !newText.includes(attribute)),
    [],
  );
});

/** By function, the types of the parameters of each overload. */
function signaturesIn(text) {
  const signatures = new Map();
  for (const [, name, list] of text.matchAll(
    /\b(?:cudaError_t|CUresult|cufftResult|cublasStatus_t)\s+(cu\w+)\s*\(([^;{]*?)\)\s*[;{]/g,
  )) {
    const types = list.replace(/\s*\b\w+\s*(?:=[^,]*)?(?=,|$)|\s/g, "");
    signatures.set(name, new Set([...(signatures.get(name) ?? []), types]));
  }
  for (const [, name, target] of text.matchAll(/^#define (cu\w+)\s+(?:\w+\()?(cu\w+)/gm))
    if (signatures.has(target)) signatures.set(name, signatures.get(target));
  return signatures;
}

test("the changed calls are just the functions that lost a signature", () => {
  const [before, after] = [oldText, newText].map(signaturesIn);
  const changed = [...before].filter(([name, types]) => after.has(name) && without(types, after.get(name)).length > 0);
  assert.deepEqual(new Set(changed.map(([name]) => name)), new Set(changedCalls().keys()));
});

const PUBLIC_HEADER =
  /^(?:(?:cu|surface|texture)\w+\.h|thrust\/(?:(?:async|iterator|type_traits|system\/cuda)\/)?\w+\.h|cub\/(?:(?!agent|detail)\w+\/)?\w+\.cuh)$/;

function headersOf({ includes }) {
  const names = includes.flatMap((folder) => fs.readdirSync(folder, { recursive: true }));
  return new Set(names.map((name) => name.replaceAll(path.sep, "/")).filter((name) => PUBLIC_HEADER.test(name)));
}

test("every removed header is known", () => {
  const known = new Set([...REMOVED_HEADERS.keys(), ...rowsWith("removed").map(({ removedHeader }) => removedHeader)]);
  const gone = without(headersOf(OLD), headersOf(NEW)).filter((header) => !/^cu(?:rand|solver|sparse)/.test(header));
  assert.deepEqual(
    without(gone, known).filter((header) => !DROPPED_HEADER.test(header)),
    [],
  );
  assert.deepEqual(
    [...headersOf(NEW)].filter((header) => known.has(header) || DROPPED_HEADER.test(header)),
    [],
  );
});

const SYNTAX_ONLY = ["-w", "-std=c++17", "-arch=sm_80", "-Xcudafe", "--error_limit=10000"];

/** Those of the names that a toolkit declares, with all of CCCL's headers that can be included together. */
function declaredBy({ nvcc }, headers, names) {
  const uses = names.map((name, index) => `namespace probe${index} { using ::${name}; }\n`);
  const folder = makeProject({ "all.cu": include(headers) + uses.join("") });
  const { stderr } = tryTool(folder, nvcc, [...SYNTAX_ONLY, "-ptx", "all.cu"]);
  return new Set(names.filter((_, index) => !stderr.includes(`all.cu(${headers.length + index + 1}): error`)));
}

/** The words that stand directly in `namespace cub` or `namespace thrust`, among which are all that they declare. */
function wordsInLibraries({ nvcc }, headers) {
  const text = runTool(makeProject({ "all.cu": include(headers) }), nvcc, [...SYNTAX_ONLY, "-E", "all.cu"]).stdout;
  const open = [];
  const words = new Set();
  for (const [token, isInline, namespace] of text
    .replace(/^#.*|"(?:[^"\\\n]|\\.)*"|'\\?.'/gm, "")
    .matchAll(/(inline\s+)?namespace\s+([\w:]+)\s*\{|[{}]|\w+/g)) {
    if (token.endsWith("{")) open.push(isInline ? "" : (namespace ?? token));
    else if (token === "}") open.pop();
    else if (/^(?:cub|thrust)$/.test(open.join("")) && /^[A-Za-z]/.test(token)) words.add(`${open.join("")}::${token}`);
  }
  return [...words];
}

test("every name that CCCL 3.0 dropped from cub and thrust is in the table", () => {
  const [oldHeaders, newHeaders] = [OLD, NEW].map((found) =>
    [...headersOf(found)].filter((header) => /^(?:cub|thrust)\/(?!system|async)/.test(header)),
  );
  const KEYWORD =
    /::(?:template|typename|operator|decltype|namespace|using|const|static|inline|constexpr|class|struct|enum|union)$/;
  const before = declaredBy(
    OLD,
    oldHeaders,
    wordsInLibraries(OLD, oldHeaders).filter((name) => !KEYWORD.test(name)),
  );
  const gone = without(before, declaredBy(NEW, newHeaders, [...before]));
  assert.ok(gone.includes("cub::Sum"));
  assert.deepEqual(
    gone.filter((name) => table().get(name)?.status !== "removed"),
    [],
  );
});

for (const name of [
  "removed-runtime-api/changed-parameters",
  "removed-runtime-api/names-and-headers",
  "removed-cccl-api/no-counterpart",
]) {
  test(`${name} builds with CUDA 12, and after its fixes has a finding at each error under 13`, async () => {
    const found = fixture(`cuda/${name}`);
    const [source] = Object.keys(found.files);
    const compile = ({ nvcc }, folder) => tryTool(folder, nvcc, [...SYNTAX_ONLY, "-ptx", source]);
    assert.equal(compile(OLD, makeProject(found.files)).stderr, "");
    const folder = await fixedCopy(found, { unsafe: true });
    const { findings } = await lintFolder(folder, { select: [found.rule] });
    const { status, stderr } = compile(NEW, folder);
    const errors = new Set(
      Array.from(stderr.matchAll(/\.cu[(:](\d+)\S* (?:fatal )?error/g), ([, line]) => Number(line)),
    );
    assert.deepEqual(without(errors, new Set(findings.map(({ file, start }) => file.lineOf(start)))), []);
    assert.equal(status === 0, findings.length === 0, stderr);
  });
}
