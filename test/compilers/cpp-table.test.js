// Takes each row of the table through the codemod, and then to the compiler.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counterpartOf, cudaStdNames, GLOBAL_MATH } from "../../parsers/cpp/cccl/standard-headers.ts";
import { rowsWith } from "../../parsers/cpp/cccl/table.ts";
import { groupBy } from "../../src/core/collections.ts";
import { fixFolder, makeProject, readFiles } from "../support/project.js";
import { kernelsFor } from "./cpp-probes.js";
import { nvcc, nvrtcErrors, tryNvcc } from "./cpp-tools.js";

const include = (...headers) => headers.map((header) => `#include <${header}>\n`).join("");
const OLD_NAME = /(?<!cuda::)\b(?:std|cub)::\w+|\bCUB_\w+|\bthrust::(?!(?:counting|constant|transform)_iterator)\w+/g;

async function fixed(files, select) {
  const folder = makeProject(files);
  await fixFolder(folder, { select, unsafe: true });
  return { folder, files: readFiles(folder) };
}

/** The rows on whose line nvcc has no error. It finds some errors only once there are no others. */
function acceptedRows(headers, rows) {
  const source = include(...headers) + kernelsFor(rows);
  const firstLine = source.split("\n").length - rows.length;
  const { stderr } = tryNvcc(makeProject({ "all.cu": source }), "all.cu");
  const left = rows.filter((_, index) => !stderr.includes(`all.cu(${firstLine + index}): error`));
  return left.length > 0 && left.length < rows.length ? acceptedRows(headers, left) : left.map(({ from }) => from);
}

const THRUST = [
  "functional.h",
  "pair.h",
  "tuple.h",
  "swap.h",
  "extrema.h",
  "distance.h",
  "advance.h",
  "complex.h",
  "iterator/reverse_iterator.h",
].map((name) => `thrust/${name}`);

test("the table says rightly what still compiles, what is gone, and what only the host can call", () => {
  const working = rowsWith("working");
  assert.deepEqual(
    acceptedRows(THRUST, working),
    working.map(({ from }) => from),
  );
  assert.deepEqual(
    acceptedRows(
      [...THRUST, "cub/cub.cuh"],
      rowsWith("removed").filter(({ unfixable }) => !unfixable),
    ),
    [],
  );
  const hostOnly = rowsWith("host-only", "companion").filter(({ unfixable }) => !unfixable);
  assert.deepEqual(
    acceptedRows("algorithm array complex functional iterator limits optional tuple".split(" "), hostOnly),
    [],
  );
});

test("each row with a fix compiles after it, with no header but those that the fix adds", async () => {
  const rows = rowsWith("working", "removed", "host-only", "companion").filter(({ unfixable }) => !unfixable);
  const groups = [...groupBy(rows, ({ header }) => header).values()];
  const sources = groups.map((group, index) => [`rows${index}.cu`, include("thrust/version.h") + kernelsFor(group)]);
  const { folder, files } = await fixed(Object.fromEntries(sources), ["cuda/prefer-cuda-std", "cuda/removed-cccl-api"]);
  for (const [name, text] of Object.entries(files)) {
    assert.deepEqual(text.match(OLD_NAME), null, text);
    nvcc(folder, name);
  }
});

test("the rows that only NVRTC needs compile there after the fix, and not before", async () => {
  const source = `${include("cmath")}#ifdef __CUDACC_RTC__\n#endif\n${kernelsFor(rowsWith("portable"))}`;
  const { folder, files } = await fixed(
    { "rows.cu": source, "extlint.toml": '[cuda]\nnvrtc-sources = ["rows.cu"]\n' },
    ["cuda/nvrtc-host-include"],
  );
  assert.deepEqual(files["rows.cu"].match(OLD_NAME), null);
  const [before, after] = nvrtcErrors(folder, [source, files["rows.cu"]]);
  assert.match(before, /cannot open source file "cmath"/);
  assert.equal(after, null);
  nvcc(folder, "rows.cu");
});

test("under NVRTC, each header of cuda::std declares the names that fixes take from it", () => {
  const sources = [...groupBy(cudaStdNames(), ([, header]) => header)].map(
    ([header, names]) =>
      include(header) + names.map(([name]) => `namespace lib { using ::cuda::std::${name}; }\n`).join(""),
  );
  sources.push(include(...["assert.h", "limits.h"].map(counterpartOf)));
  sources.push([...GLOBAL_MATH].map((name) => `namespace lib { using ::${name}; }\n`).join(""));
  assert.deepEqual(nvrtcErrors(makeProject(), sources).filter(Boolean), []);
});

test("the rewrites keep the values that a plain rename would change", async () => {
  const source = `#include <cub/version.cuh>
static_assert(cub::DivideAndRoundUp(10, 4) == 3 && CUB_ROUND_UP_NEAREST(10, 4) == 12 && CUB_ROUND_DOWN_NEAREST(10, 4) == 8);
__global__ void vote(int* p) { p[0] = cub::WARP_BALLOT(p[1] > 0, 0x1234u); p[2] = cub::SHFL_IDX_SYNC(p[3], 7, 0x4321u); }
__global__ void legacy(int* p) { p[0] = __shfl_down(p[1], 3, 16); }
`;
  const { folder } = await fixed({ "traps.cu": source }, ["cuda/removed-cccl-api", "cuda/legacy-warp-intrinsic"]);
  const ptx = nvcc(folder, "traps.cu");
  const masks = [...ptx.matchAll(/(?:vote|shfl)\.sync\.(\w+)\S*\s.*, (\S+);/g)].map(([, kind, mask]) => {
    const value = mask.startsWith("%")
      ? ptx
          .slice(0, ptx.lastIndexOf(`.sync.${kind}`))
          .match(new RegExp(`mov\\.\\w+\\s+${mask}, (\\S+);`, "g"))
          .at(-1)
          .replace(/.*, |;/g, "")
      : mask;
    return `${kind} ${value}`;
  });
  assert.deepEqual(masks, [`ballot ${0x1234}`, `idx ${0x4321}`, "down -1"]);
});
