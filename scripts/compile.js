// Bundles the source into dist/. One file starts much faster than hundreds of modules; dependencies stay external.
import fs from "node:fs";
import { build } from "esbuild";

const LAUNCHERS = {
  "cli.js": `#!/usr/bin/env node
import { main } from "./extlint.js";

await main(process.argv.slice(2));
`,
  "worker.js": `import { work } from "./extlint.js";

await work();
`,
};

/** Stands in for a dependency, and loads it when one of its exports is first read or it is called. */
const lazyModule = (name) => `
const load = () => require(${JSON.stringify(name)});
const get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));`;

/** Plain imports would load every dependency at start-up, which takes longer than linting a file. */
const lazyDependencies = {
  name: "lazy-dependencies",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, namespace }) =>
      namespace === "dependency" ? { path, external: true } : { path, namespace: "dependency" },
    );
    bundler.onLoad({ filter: /./, namespace: "dependency" }, ({ path }) => ({ contents: lazyModule(path) }));
  },
};

fs.rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["./src/main.ts"],
  outfile: "dist/extlint.js",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
  plugins: [lazyDependencies],
  logLevel: "warning",
});
for (const [name, code] of Object.entries(LAUNCHERS)) fs.writeFileSync(`dist/${name}`, code, { mode: 0o755 });
