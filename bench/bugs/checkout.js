import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Sources and build files. The rest of a repository would only take time. */
const WANTED =
  /\.(?:p[xy]\w?|cuh?|h|hh|[hict]pp|[hc]xx|in[lc]|cc?|jl|in|tp|templ|jinja|cmake|toml|cfg|sh|mk|bzl)$|(?:^|\/)(?:meson\.build|CMakeLists\.txt|Makefile|BUILD|requirements[^/]*\.txt)$/;

/** A scratch folder that moves from commit to commit of a clone, which may be bare or lack large files. */
export class Checkout {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "extlint-bugs-"));
  blobs = new Map();

  constructor(clone) {
    this.git = (args, input) => execFileSync("git", ["-C", clone, ...args], { input, maxBuffer: 2 ** 31 });
    execFileSync("git", ["init", "--quiet", this.folder]);
  }

  moveTo(commit) {
    const entries = this.git(["ls-tree", "-r", "-z", commit])
      .toString()
      .matchAll(/100\d+ blob (\w+)\t([^\0]+)/g);
    const blobs = new Map([...entries].flatMap(([, blob, name]) => (WANTED.test(name) ? [[name, blob]] : [])));
    for (const [name, blob] of this.blobs)
      if (blobs.get(name) !== blob) fs.rmSync(path.join(this.folder, name), { force: true });
    const changed = [...blobs].filter(([name, blob]) => this.blobs.get(name) !== blob);
    const contents = this.git(["cat-file", "--batch"], changed.map(([, blob]) => `${blob}\n`).join(""));
    let at = 0;
    for (const [name] of changed) {
      const start = contents.indexOf("\n", at) + 1;
      const size = Number(contents.toString("utf8", at, start).split(" ")[2]);
      at = Number.isNaN(size) ? start : start + size + 1;
      if (Number.isNaN(size)) continue;
      fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
      fs.writeFileSync(path.join(this.folder, name), contents.subarray(start, start + size));
    }
    this.blobs = blobs;
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true });
  }
}
