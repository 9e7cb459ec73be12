// Times `extlint server` from an edit to its diagnostics, and watches its memory. Linux only.
// Usage: node bench/server.js CHECKOUT EXTENSION [EDITS]. It edits 20 files of that extension in turn, spread by size.
import fs from "node:fs";
import path from "node:path";
import { Editor } from "../test/support/editor.js";

const FILE_COUNT = 20;
const [checkout, extension, edits = 1000] = process.argv.slice(2);
const bySize = fs
  .readdirSync(checkout, { recursive: true })
  .filter((name) => name.endsWith(extension))
  .map((name) => path.resolve(checkout, name))
  .sort((a, b) => fs.statSync(a).size - fs.statSync(b).size);
const files = Array.from(
  { length: FILE_COUNT },
  (_, index) => bySize[Math.floor(((index + 0.5) * bySize.length) / FILE_COUNT)],
);

const editor = await Editor.start({});
const megabytes = () =>
  Math.round(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${editor.process.pid}/status`, "utf8"))[1] / 1024);
const times = [];
const memory = [];
for (const file of files) {
  const text = fs.readFileSync(file, "utf8");
  for (let edit = 0; edit <= edits / FILE_COUNT; edit++) {
    const start = performance.now();
    const pushed = editor.next("textDocument/publishDiagnostics", ({ version }) => version === edit + 1);
    await editor.type(file, "\n".repeat(edit) + text);
    await pushed;
    if (edit > 0) times.push(performance.now() - start);
  }
  await editor.close(file);
  memory.push(megabytes());
}
await editor.stop();

times.sort((a, b) => a - b);
const percentile = (share) => Math.round(times[Math.floor(share * times.length)]);
console.log(`${times.length} edits: median ${percentile(0.5)} ms, 90th percentile ${percentile(0.9)} ms`);
console.log(`resident memory after each file, MB: ${memory.join(" ")}`);
