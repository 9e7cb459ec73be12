// CUDA in strings and templates.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fixtures } from "./support/fixtures.js";
import { fixFolder, lintFolder, makeProject, readFiles } from "./support/project.js";

const summary = ({ rule, severity, file, start }, shift = 0) => `${rule} ${severity} ${file.lineOf(start) - shift}`;

/** Ways to write a source as a string that starts on the second line. */
const SPELLINGS = Object.entries({
  raw: (text) => `code = r'''\n${text}'''\n`,
  escaped: (text) => `code = """\n${text.replace(/[\\"]/g, "\\$&")}"""\n`,
  "f-string": (text) => `code = rf'''\n${text.replace(/[{}]/g, "$&$&")}'''\n`,
  percent: (text) => `code = r'''\n${text.replaceAll("%", "%%")}''' % ()\n`,
});

const sourcesIn = ({ files }) => Object.keys(files).filter((name) => name.endsWith(".cu"));

/** One source with a device function. Its headers and settings stay files. */
function fitsInString(found) {
  const [name, ...others] = sourcesIn(found);
  const isNamed = Object.values(found.files).some((text) => text.includes(name));
  return name && others.length === 0 && !isNamed && /__(?:global|device)__[^;]*\{/.test(found.files[name]);
}

fixtures("cuda/", "cpp/")
  .filter(fitsInString)
  .forEach((found, index) => {
    const [spelling, spell] = SPELLINGS[index % SPELLINGS.length];
    test(`${found.name} has the same findings in a string (${spelling})`, async () => {
      const [source] = sourcesIn(found);
      const { [source]: text, ...rest } = found.files;
      const select = [found.rule];
      const findingsIn = async (files, name, shift) => {
        const { findings, unread } = await lintFolder(makeProject(files), { select });
        assert.deepEqual(unread, []);
        return findings.filter(({ file }) => file.path.endsWith(name)).map((finding) => summary(finding, shift));
      };
      const host = source.replace(/cu$/, "py");
      assert.deepEqual(
        await findingsIn({ ...rest, [host]: spell(text) }, host, 1),
        await findingsIn(found.files, source),
      );
    });
  });

const INDEX = "size_t i = blockIdx.x * blockDim.x + threadIdx.x;";
const WIDENED = /size_t i = .*size_t.*blockIdx\.x\)? \* blockDim\.x/;

async function run(files, select = ["cuda/index-overflow"]) {
  const folder = makeProject(files);
  const { findings, unread, results } = await lintFolder(folder, { select });
  await fixFolder(folder, { select, unsafe: true });
  const lines = findings.map(({ file, start }) => file.lineOf(start));
  return { lines, findings, unread, results, after: Object.values(readFiles(folder))[0] };
}

for (const [what, name, text] of [
  [
    "an f-string",
    "k.py",
    `k = f'''\n__global__ void {name}({ctype!s}* p) {{\n${INDEX} p[i] = {value:.2f};\n{tail}\n}}'''\n`,
  ],
  ["a format string", "k.py", `K = '''\n__global__ void run({0}* p) {{\n${INDEX} p[i] = {v};\n}}'''\n`],
  [
    "a percent string",
    "k.py",
    `K = '''\n__global__ void run(%s* p) {\n${INDEX} p[i] = %(v)d %% 2;\n}'''\nrun(K % x)\n`,
  ],
  ["a string.Template", "k.py", `K = Template('''\n__global__ void run($T* p) {\n${INDEX} p[i] = \${v};\n}''')\n`],
  [
    "joined literals",
    "k.py",
    `K = ("#define N 1\\n"  # one\n  "extern \\"C\\" __global__ void " + name + "(int* p) {"\n  "${INDEX} p[i] = N; }")\n`,
  ],
  ["a Cython string", "k.pyx", `cdef str K = '''\n__global__ void run(int* p) {\n${INDEX} p[i] = 0;\n}'''\n`],
  ["a CMake template", "k.cu.in", `#cmakedefine FAST\n__global__ void run(@TYPE@* p) {\n${INDEX} p[i] = @VALUE@;\n}\n`],
  [
    "a Jinja template that is named like CUDA",
    "k.cu",
    `{% if a %}void f({% else %}void g({% endif %});\n__global__ void run({{ t }}* p) {\n${INDEX} p[i] = 0;\n}\n`,
  ],
  [
    "a Jinja template",
    "k.cu.jinja",
    `{# kernel #}{% for t in types %}\n__global__ void run({{ t }}* p) {\n${INDEX}\n{% if a %}\nif (a) {\n{% else %}\nif (b) {\n{% endif %}\np[i] = {% if c %}1{% else %}2{% endif %}; }\n}\n{% endfor %}\n`,
  ],
]) {
  test(`${what} is linted, and only the fix changes it`, async () => {
    const { lines, unread, after } = await run({ [name]: text });
    assert.deepEqual([lines, unread], [[3], []]);
    assert.match(after, WIDENED);
    assert.equal(after.replace(/size_t i = .*?;/, INDEX), text);
  });
}

test("the statements of an ElementwiseKernel are device code, with the parameters' types", async () => {
  const kernel = (type) =>
    `k = cupy.ElementwiseKernel(\n  '${type} x, raw ${type} w', '${type} y',\n  'y = x * 0.1 + w[i]', 'scale')\n`;
  const { lines, after } = await run({ "k.py": kernel("float32") }, ["cuda/double-literal"]);
  assert.deepEqual(lines, [3]);
  assert.equal(after, kernel("float32").replace("0.1", "0.1f"));
  assert.deepEqual((await run({ "k.py": kernel("float64") }, ["cuda/double-literal"])).lines, []);
});

test("a fix is spelled as its string needs", async () => {
  const select = ["cuda/removed-runtime-api", "cuda/removed-cccl-api"];
  const call = "cudaMemAdvise(p, 4, cudaMemAdviseSetReadMostly, 0);";
  const { after } = await run({ "k.py": `load_inline("m", "", f"void f(int* p) {{ ${call} }}")\n` }, select);
  assert.match(after, /cudaMemLocation\{\{cudaMemLocationTypeDevice, 0\}\}/);
  const sum = '"#include <cub/cub.cuh>\\n__device__ int f(int a) { return cub::Sum()(a, a); }"';
  assert.match(
    (await run({ "k.py": `K = ${sum}\n` }, select)).after,
    /^K = "#include <cub\/cub.cuh>\\n#include <cuda\/std\/functional>\\n__device__.*plus<>.*"\n$/,
  );
});

test("there is no fix that would move a placeholder", async () => {
  const text = "K = f'__device__ int f(int a) {{ return cub::WARP_ALL(a, {mask}); }}'\n";
  const { findings, after } = await run({ "k.py": text }, ["cuda/removed-cccl-api"]);
  assert.deepEqual([findings.map(({ fix }) => fix), after], [[undefined], text]);
});

test("a string is NVRTC's input only where it goes there", async () => {
  const code = "CODE = '''\n#include <cstdint>\n__global__ void run(std::uint8_t* p) {}\n'''\n";
  const linesFor = async (use) => (await run({ "k.py": code + use }, ["cuda/nvrtc-host-include"])).lines;
  assert.deepEqual(await linesFor("cupy.RawKernel(CODE, 'run')\n"), [2]);
  assert.deepEqual(await linesFor("cupy.RawModule(code=PRELUDE + CODE)\n"), [2]);
  for (const use of [
    "",
    "SourceModule(CODE)\n",
    "RawKernel(CODE, 'run', backend='nvcc')\n",
    "RawModule(code=CODE, jitify=True)\n",
  ])
    assert.deepEqual(await linesFor(use), [], use);
});

test("plain Python, prose and fragments are not linted", async () => {
  const { results, unread } = await run({
    "plain.py": "print('hello')\n",
    "prose.py": `def f():\n    """\n    __global__ void run(int* p) { ${INDEX} }\n    """\n    raise ValueError("it isn't a __global__ function")\n`,
    "fragment.py": `HEAD = "__global__ void run(int* p) { ${INDEX}"\n`,
  });
  assert.deepEqual([results.filter(({ isLinted }) => isLinted), unread], [[], []]);
});

test("a syntax error is listed only in a string that is compiled as it stands", async () => {
  const broken = `'__global__ void run(int* p) { ${INDEX} p[i] = ; }'`;
  assert.deepEqual((await run({ "k.py": `PART = ${broken}\n` })).unread, []);
  assert.equal((await run({ "k.py": `RawKernel(${broken}, 'run')\n` })).unread.length, 1);
});

test("a suppression works in the string and in Python", async () => {
  const why = "extlint: ignore[cuda/index-overflow] small grids";
  const kernel = `__global__ void run(int* p) { ${INDEX} p[i] = 0; }`;
  assert.deepEqual(
    (await run({ "k.py": `A = '${kernel}'  # ${why}\nB = '${kernel} // ${why}'\nC = '${kernel}'\n` })).lines,
    [3],
  );
});
