// Bundles the source and its dependencies into dist/, which then runs with nothing installed.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { build } from "esbuild";

/** Most runs load these, so they share the bundle's code cache. Each other dependency is a file of its own. */
const IN_THE_BUNDLE = ["web-tree-sitter", "smol-toml", "ignore"];
const { resolve } = createRequire(import.meta.url);

const COMMON = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  // A script that is compiled with a code cache cannot use `import()`.
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
  // Paths in dist/ are then the same wherever node_modules really lies.
  preserveSymlinks: true,
  metafile: true,
  logLevel: "warning",
};

const vendored = new Map();

/** Stands in for a dependency, and loads it when one of its exports is first read or it is called. */
const lazyModule = (name) => `
const load = () => require(${JSON.stringify(name)});
const get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
module.exports = Object.setPrototypeOf((...args) => (load().default ?? load())(...args), new Proxy({}, { get }));`;

/** Plain imports would load every dependency at start-up, which takes longer than linting a file. */
const lazyDependencies = {
  name: "lazy-dependencies",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path: name, namespace, importer }) => {
      if (namespace !== "dependency")
        return importer.includes("node_modules") ? undefined : { path: name, namespace: "dependency" };
      if (isBuiltin(name) || IN_THE_BUNDLE.includes(name)) return undefined;
      vendored.set(name, `vendor/${name.replace("@", "").replaceAll("/", "-")}`);
      return { path: `./${vendored.get(name)}.js`, external: true };
    });
    bundler.onLoad({ filter: /./, namespace: "dependency" }, ({ path: name }) => ({
      contents: lazyModule(name),
      resolveDir: ".",
    }));
  },
};

/** The licence of each package that has code in the bundles. */
function licences(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(folder, file), "utf8").trim() : ""}\n`;
  });
  return texts.join(`\n${"-".repeat(80)}\n\n`).replaceAll("\r", "");
}

fs.rmSync("dist", { recursive: true, force: true });
const main = await build({
  ...COMMON,
  entryPoints: ["./src/main.ts"],
  outfile: "dist/extlint.js",
  plugins: [lazyDependencies],
});
// The launcher reads the bundle as Latin-1, which is quicker, so what esbuild left in comments and patterns is escaped.
const bundle = fs
  .readFileSync("dist/extlint.js", "utf8")
  .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
fs.writeFileSync("dist/extlint.js", bundle);

const [dependencies] = await Promise.all([
  build({
    ...COMMON,
    entryPoints: [...vendored].map(([name, out]) => ({ in: name, out })),
    outdir: "dist",
    define: { "import.meta.url": "moduleUrl", "import.meta.resolve": "undefined" },
    banner: { js: 'const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
  }),
  build({
    ...COMMON,
    entryPoints: ["cli", "worker", "action"].map((name) => `./src/launch/${name}.ts`),
    outdir: "dist",
    target: "es2017",
    define: { BUNDLE_HASH: JSON.stringify(createHash("sha256").update(bundle).digest("hex").slice(0, 16)) },
  }),
]);
fs.copyFileSync(resolve("web-tree-sitter/web-tree-sitter.wasm"), "dist/web-tree-sitter.wasm");
fs.writeFileSync("dist/vendor/LICENSES.txt", licences([main, dependencies]));
// CommonJS starts faster than a module does.
fs.writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
