// Writes the README's picture: what the built command prints for examples/tour, in colour, as SVG.
import { spawnSync } from "node:child_process";
import fs from "node:fs";

const COLUMNS = 116;
const [CELL, ROW, MARGIN] = [7.8, 18, 16];
/** By ANSI code. */
const COLORS = { 31: "#ff7b72", 33: "#e3b341", 34: "#79c0ff", 36: "#56d4dd", 39: "#e6edf3" };

const { stdout } = spawnSync(process.execPath, ["../../dist/cli.js"], {
  cwd: "examples/tour",
  encoding: "utf8",
  env: { FORCE_COLOR: "1" },
});

/** Rows of characters with their style, wrapped at spaces. */
function rowsOf(output) {
  const rows = [[]];
  const style = { fill: COLORS[39], weight: "normal" };
  for (const [character, code] of output.replaceAll("\u001b", "\u00a7").matchAll(/§\[(\d+)m|[\s\S]/g)) {
    if (code in COLORS) style.fill = COLORS[code];
    else if (code) style.weight = code === "1" ? "bold" : "normal";
    else if (character === "\n") rows.push([]);
    else {
      const row = rows.at(-1);
      if (row.length === COLUMNS) rows.push(row.splice(row.findLastIndex((cell) => cell.character === " ") + 1));
      rows.at(-1).push({ character, attributes: `fill="${style.fill}" font-weight="${style.weight}"` });
    }
  }
  return rows;
}

function textOf(row, index) {
  const spans = row.map(({ character, attributes }, column) => {
    const escaped = character.replace(/[&<>]/, (special) => `&#${special.charCodeAt(0)};`);
    const opens = attributes !== row[column - 1]?.attributes;
    const closes = attributes !== row[column + 1]?.attributes;
    return `${opens ? `<tspan ${attributes}>` : ""}${escaped}${closes ? "</tspan>" : ""}`;
  });
  return `<text x="${MARGIN}" y="${MARGIN + (index + 0.8) * ROW}" xml:space="preserve">${spans.join("")}</text>\n`;
}

const rows = rowsOf(`$ extlint\n${stdout.trimEnd()}`);
const size = `width="${Math.ceil(COLUMNS * CELL) + 2 * MARGIN}" height="${rows.length * ROW + 2 * MARGIN}"`;
fs.writeFileSync(
  "docs/output.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="13">
<title>extlint reports a race in a CUDA kernel, an unrooted pointer in Julia and a leak in Cython</title>
<rect ${size} rx="8" fill="#0d1117"/>
${rows.map(textOf).join("")}</svg>
`,
);
