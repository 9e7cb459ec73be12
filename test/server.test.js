import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Editor } from "./support/editor.js";
import { fixtures } from "./support/fixtures.js";
import { extlint, lintFolder, makeProject, readFiles } from "./support/project.js";
import { DIVIDES, mended, PAIR, RULE, slow } from "./support/samples.js";

const editor = await Editor.start();
after(() => editor.stop());

/** Opens the first file of a new project, and closes all buffers after the test. */
async function open(context, files, client = editor) {
  const folder = makeProject({ "extlint.toml": "", ...files });
  const at = (name) => path.join(folder, name);
  context.after(() => Promise.all([...client.buffers.keys()].map((file) => client.close(file))));
  await client.type(at(Object.keys(files)[0]));
  return { folder, at, file: at(Object.keys(files)[0]) };
}

const codes = async (file) => (await editor.diagnostics(file)).map(({ code }) => code);

test("its findings are the command line's, on every fixture", async () => {
  for (const { name, files } of fixtures()) {
    const settings = `extend-select = ["ALL"]\n${files["extlint.toml"] ?? ""}`;
    const hasOwn = /select/.test(files["extlint.toml"] ?? "") || /extlint/.test(files["pyproject.toml"] ?? "");
    const folder = makeProject(hasOwn ? files : { ...files, "extlint.toml": settings });
    for (const { target, findings } of (await lintFolder(folder)).results) {
      await editor.type(target.path);
      const shown = (await editor.diagnostics(target.path)).filter(({ code }) => code);
      assert.deepEqual(
        shown.map(({ code, range, message, relatedInformation }) => [
          code,
          range.start.line + 1,
          message,
          relatedInformation.length,
        ]),
        findings.map(({ rule, file, start, message, advice, related }) => [
          rule,
          file.lineOf(start),
          `${message} ${advice}`,
          related.length,
        ]),
        name,
      );
      await editor.close(target.path);
    }
  }
});

test("an unsaved buffer is linted, with UTF-16 columns and a link to the rule", async (t) => {
  const { at } = await open(t, { "a.pyx": mended() });
  await editor.type(at("new.cu"), "/* 😀 */ __noinline__ __device__ int twice(int x) { return 2 * x; }\n");
  const [{ range, codeDescription }] = await editor.diagnostics(at("new.cu"));
  assert.deepEqual(range.start, { line: 0, character: 9 });
  assert.match(fs.readFileSync(new URL(codeDescription.href), "utf8"), /# cuda\/uncommented-noinline/);
});

test("a quick fix mends one finding, in every file that it needs, as --fix would", async (t) => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const { folder, at, file } = await open(t, {
    "ops.pyx": crlf(PAIR["ops.pyx"] + slow("other")),
    "ops.pxd": crlf(PAIR["ops.pxd"]),
  });
  const [fix] = await editor.actions(file, 0);
  assert.equal(fix.isPreferred, true);
  const changed = await editor.apply(fix);
  extlint(folder, ["--fix"]);
  assert.equal(changed[at("ops.pxd")], readFiles(folder)["ops.pxd"]);
  assert.equal(changed[file], readFiles(folder)["ops.pyx"].replace(crlf(mended("other")), crlf(slow("other"))));
});

test("an unsafe fix is marked with its reason, and fix-all leaves it", async (t) => {
  const { file } = await open(t, { "a.pyx": DIVIDES + slow("first") + slow("second") });
  const [unsafe] = await editor.actions(file, 0);
  assert.match(unsafe.title, /^Unsafe: .*\(.*raise.*\)$/);
  assert.match((await editor.apply(unsafe))[file], /noexcept/);
  const all = await editor.actions(file, 0, ["source.fixAll"]);
  assert.equal(all.length, 1);
  assert.equal((await editor.apply(all[0]))[file], DIVIDES + mended("first") + mended("second"));
});

test("a fix that the command line would hold back is refused with the reason", async (t) => {
  const { file } = await open(t, {
    "ops.pyx": PAIR["ops.pyx"],
    "ops.pxd": `# extlint: ignore-file[${RULE}] kept\n${PAIR["ops.pxd"]}`,
  });
  await assert.rejects(editor.apply((await editor.actions(file, 0))[0]), /suppressed/);
});

test("a finding can be suppressed, and the rule's id then has a hover", async (t) => {
  const { file } = await open(t, { "a.pyx": slow() });
  const suppress = (await editor.actions(file, 0)).find(({ title }) => title.startsWith("Suppress"));
  await editor.type(file, (await editor.apply(suppress))[file]);
  assert.deepEqual(await codes(file), []);
  assert.match(
    (await editor.ask("hover", file, { position: { line: 0, character: 25 } })).contents.value,
    /Why it matters/,
  );
  assert.equal(await editor.ask("hover", file, { position: { line: 1, character: 3 } }), null);
});

test("it follows the settings and the baseline as they change, and outlives bad ones", async (t) => {
  const { folder, at, file } = await open(t, { "a.pyx": slow() });
  const refreshed = editor.next("workspace/diagnostic/refresh");
  await editor.write(at("extlint.toml"), "select = [");
  await refreshed;
  assert.match((await editor.diagnostics(file))[0].message, /Not linted: .*extlint\.toml:1/);
  await editor.write(at("extlint.toml"), 'exclude = ["a.pyx"]');
  assert.deepEqual(await codes(file), []);
  await editor.write(at("extlint.toml"), 'baseline = "known.json"');
  extlint(folder, ["--update-baseline"]);
  await editor.type(file, slow() + slow("fresh"));
  assert.deepEqual(
    (await editor.diagnostics(file)).map(({ range }) => range.start.line),
    [2],
  );
});

test("half-typed code never ends it", async (t) => {
  const { file } = await open(t, { "a.pyx": "" });
  const text = `${slow()}x = """(`;
  for (let length = 0; length <= text.length; length++) {
    await editor.type(file, text.slice(0, length));
    assert.doesNotMatch(JSON.stringify(await editor.diagnostics(file)), /Not linted|failed/);
  }
  assert.ok((await codes(file)).includes(RULE));
});

test("a plain client is pushed diagnostics, also when another file changes, and gets complete actions", async (t) => {
  const plain = await Editor.start({});
  const folder = makeProject({ "a.pyx": slow(), "setup.py": "" });
  const file = path.join(folder, "a.pyx");
  t.after(() => plain.stop());
  const first = plain.pushed(file);
  await plain.type(file);
  assert.equal((await first).diagnostics[0].code, RULE);
  assert.notEqual((await plain.actions(file, 0))[0].edit, undefined);
  const gone = plain.pushed(file, (diagnostics) => diagnostics.length === 0);
  await plain.type(
    path.join(folder, "setup.py"),
    'cythonize("a.pyx", compiler_directives={"legacy_implicit_noexcept": True})\n',
  );
  await gone;
});
