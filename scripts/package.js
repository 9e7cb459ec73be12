// Builds the packages from the committed dist/, each with the version of package.json.
// Usage: node scripts/package.js [--out FOLDER] [npm] [python] [conda] [vscode]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

const ROOT = path.dirname(import.meta.dirname);
const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));
const { values, positionals } = parseArgs({ allowPositionals: true, options: { out: { type: "string" } } });
const out = path.resolve(values.out ?? path.join(ROOT, "packages"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "extlint-package-"));
const tarball = path.join(out, `extlint-${version}.tgz`);
const wheel = path.join(out, `extlint-${version}-py3-none-any.whl`);

function run(command, args, options = {}) {
  execFileSync(command, args, { cwd: ROOT, stdio: ["ignore", "inherit", "inherit"], ...options });
}

/** In order: the conda package holds the wheel, and the extension holds the tarball. */
const BUILDERS = {
  npm: () => run("npm", ["pack", "--silent", "--pack-destination", out]),
  python: () => run("hatchling", ["build", "--directory", out]),
  conda() {
    const env = { ...process.env, EXTLINT_VERSION: version, EXTLINT_WHEEL: wheel };
    const channel = path.join(scratch, "conda");
    run(
      "rattler-build",
      ["build", "--recipe", "conda/recipe.yaml", "--channel", "conda-forge", "--output-dir", channel],
      { env },
    );
    fs.cpSync(path.join(channel, "noarch"), path.join(out, "conda/noarch"), { recursive: true });
  },
  vscode() {
    const cwd = path.join(scratch, "vscode");
    const isSource = (file) => path.basename(file) !== "node_modules";
    fs.cpSync(path.join(ROOT, "editors/vscode"), cwd, { recursive: true, filter: isSource });
    fs.copyFileSync(path.join(ROOT, "LICENSE"), path.join(cwd, "LICENSE"));
    run("npm", ["ci", "--no-audit", "--no-fund"], { cwd });
    buildSync({
      absWorkingDir: cwd,
      entryPoints: ["extension.js"],
      outdir: "out",
      bundle: true,
      platform: "node",
      external: ["vscode"],
    });
    fs.mkdirSync(path.join(cwd, "out/extlint"));
    run("tar", ["-xzf", tarball, "--strip-components=1", "-C", "out/extlint"], { cwd });
    const flags = ["--no-dependencies", "--no-git-tag-version", "--allow-missing-repository"];
    run("npx", ["vsce", "package", version, ...flags, "--out", path.join(out, `extlint-${version}.vsix`)], { cwd });
  },
};
const NEEDS = { conda: "python", vscode: "npm" };

try {
  const unknown = positionals.find((name) => !Object.hasOwn(BUILDERS, name));
  if (unknown) throw new Error(`no package \`${unknown}\`; there are ${Object.keys(BUILDERS).join(", ")}`);
  const wanted = new Set(positionals.flatMap((name) => [name, NEEDS[name]]));
  fs.mkdirSync(out, { recursive: true });
  for (const [name, builder] of Object.entries(BUILDERS)) if (wanted.size === 0 || wanted.has(name)) builder();
} finally {
  fs.rmSync(scratch, { recursive: true });
}
