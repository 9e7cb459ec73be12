// Rebuilds parsers/<language>/<language>.wasm from parsers/<language>/grammar/, and node-types.ts from that.
// Usage: node scripts/grammars.js [--check] [LANGUAGE...]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Language, Parser } from "web-tree-sitter";

const ROOT = path.dirname(import.meta.dirname);
const BASE_GRAMMARS = {
  cython: ["tree-sitter-python"],
  cpp: ["tree-sitter-cpp", "tree-sitter-c"],
  julia: ["tree-sitter-julia"],
};
const CLANG_FLAGS = [
  "--target=wasm32-unknown-emscripten",
  "-D__wasi__",
  "-DNDEBUG",
  "-isystem",
  "/usr/include/wasm32-wasi",
  "-fPIC",
  "-O2",
  "-fvisibility=hidden",
];

const FAST_LEXER = path.join(import.meta.dirname, "fast-lexer.h");

const grammarFolder = (language) => path.join(ROOT, "parsers", language, "grammar");
const wasmFile = (language) => path.join(ROOT, "parsers", language, `${language}.wasm`);
const stampFile = (language) => `${wasmFile(language)}.sha256`;

/** Covers the inputs and the output, so that a change to either without a rebuild shows. */
function stamp(language) {
  const { packages } = JSON.parse(fs.readFileSync(path.join(ROOT, "package-lock.json"), "utf8"));
  const hash = createHash("sha256").update(CLANG_FLAGS.join(" ")).update(fs.readFileSync(FAST_LEXER));
  for (const name of BASE_GRAMMARS[language]) hash.update(packages[`node_modules/${name}`].version);
  for (const file of fs.readdirSync(grammarFolder(language)).sort()) {
    hash.update(file).update(fs.readFileSync(path.join(grammarFolder(language), file)));
  }
  return `${hash.update(fs.readFileSync(wasmFile(language))).digest("hex")}\n`;
}

function rebuild(language) {
  const work = fs.mkdtempSync(path.join(os.tmpdir(), "extlint-grammar-"));
  const run = (command, ...args) => execFileSync(command, args, { cwd: work, stdio: "inherit" });
  try {
    run("tree-sitter", "generate", "--abi=14", "--output=src", path.join(grammarFolder(language), "grammar.js"));
    const scanner = path.join(grammarFolder(language), "scanner.c");
    // tree-sitter turns optimisation off for a large lexer, to save a few seconds here.
    const parser = path.join(work, "src/parser.c");
    fs.writeFileSync(parser, fs.readFileSync(parser, "utf8").replace("#pragma clang optimize off", ""));
    run("clang-16", ...CLANG_FLAGS, "-Isrc", "-include", FAST_LEXER, "-c", parser);
    run("clang-16", ...CLANG_FLAGS, "-Isrc", `-I${path.join(ROOT, "node_modules")}`, "-c", scanner);
    const linkFlags = ["--shared", "--experimental-pic", "--allow-undefined", "--no-entry", "--strip-all"];
    run("wasm-ld-16", ...linkFlags, `--export=tree_sitter_${language}`, "parser.o", "scanner.o", "-o", "grammar.wasm");
    fs.writeFileSync(wasmFile(language), fs.readFileSync(path.join(work, "grammar.wasm")));
    fs.writeFileSync(stampFile(language), stamp(language));
  } finally {
    fs.rmSync(work, { recursive: true });
  }
}

/** The grammar's names for nodes and fields, as TypeScript. */
async function nodeTypes(language) {
  await Parser.init();
  const grammar = await Language.load(wasmFile(language));
  const union = (names) =>
    [...new Set(names)]
      .sort()
      .map((name) => `\n  | ${JSON.stringify(name)}`)
      .join("");
  const types = grammar.types.filter((type, id) => type && grammar.nodeTypeIsVisible(id));
  return `// Written by \`npm run grammars\`.

export type NodeType =${union([...types, "ERROR"])};

export type FieldName =${union(grammar.fields.filter(Boolean))};
`;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: "boolean" } } });
for (const language of positionals.length > 0 ? positionals : Object.keys(BASE_GRAMMARS)) {
  const typesFile = path.join(ROOT, "parsers", language, "node-types.ts");
  const isBuilt = fs.readFileSync(stampFile(language), "utf8") === stamp(language);
  if (!values.check) {
    if (!isBuilt) rebuild(language);
    fs.writeFileSync(typesFile, await nodeTypes(language));
  } else if (!isBuilt || fs.readFileSync(typesFile, "utf8") !== (await nodeTypes(language))) {
    console.error(`${language}.wasm is stale: run \`npm run grammars -- ${language}\``);
    process.exitCode = 1;
  }
}
