import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// dependency:node:path
var require_node_path = __commonJS({
  "dependency:node:path"(exports, module) {
    var load = () => __require("node:path");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:ignore
var require_ignore = __commonJS({
  "dependency:ignore"(exports, module) {
    var load = () => __require("ignore");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:util
var require_node_util = __commonJS({
  "dependency:node:util"(exports, module) {
    var load = () => __require("node:util");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:fastest-levenshtein
var require_fastest_levenshtein = __commonJS({
  "dependency:fastest-levenshtein"(exports, module) {
    var load = () => __require("fastest-levenshtein");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:fs
var require_node_fs = __commonJS({
  "dependency:node:fs"(exports, module) {
    var load = () => __require("node:fs");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:web-tree-sitter
var require_web_tree_sitter = __commonJS({
  "dependency:web-tree-sitter"(exports, module) {
    var load = () => __require("web-tree-sitter");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:yargs
var require_yargs = __commonJS({
  "dependency:yargs"(exports, module) {
    var load = () => __require("yargs");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:worker_threads
var require_node_worker_threads = __commonJS({
  "dependency:node:worker_threads"(exports, module) {
    var load = () => __require("node:worker_threads");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:v8
var require_node_v8 = __commonJS({
  "dependency:node:v8"(exports, module) {
    var load = () => __require("node:v8");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:child_process
var require_node_child_process = __commonJS({
  "dependency:node:child_process"(exports, module) {
    var load = () => __require("node:child_process");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:os
var require_node_os = __commonJS({
  "dependency:node:os"(exports, module) {
    var load = () => __require("node:os");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:crypto
var require_node_crypto = __commonJS({
  "dependency:node:crypto"(exports, module) {
    var load = () => __require("node:crypto");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:diff
var require_diff = __commonJS({
  "dependency:diff"(exports, module) {
    var load = () => __require("diff");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:buffer
var require_node_buffer = __commonJS({
  "dependency:node:buffer"(exports, module) {
    var load = () => __require("node:buffer");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:node:zlib
var require_node_zlib = __commonJS({
  "dependency:node:zlib"(exports, module) {
    var load = () => __require("node:zlib");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:smol-toml
var require_smol_toml = __commonJS({
  "dependency:smol-toml"(exports, module) {
    var load = () => __require("smol-toml");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:chalk
var require_chalk = __commonJS({
  "dependency:chalk"(exports, module) {
    var load = () => __require("chalk");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:@octokit/core
var require_core = __commonJS({
  "dependency:@octokit/core"(exports, module) {
    var load = () => __require("@octokit/core");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:@octokit/plugin-paginate-rest
var require_plugin_paginate_rest = __commonJS({
  "dependency:@octokit/plugin-paginate-rest"(exports, module) {
    var load = () => __require("@octokit/plugin-paginate-rest");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:@octokit/plugin-retry
var require_plugin_retry = __commonJS({
  "dependency:@octokit/plugin-retry"(exports, module) {
    var load = () => __require("@octokit/plugin-retry");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:@octokit/plugin-throttling
var require_plugin_throttling = __commonJS({
  "dependency:@octokit/plugin-throttling"(exports, module) {
    var load = () => __require("@octokit/plugin-throttling");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// dependency:valibot
var require_valibot = __commonJS({
  "dependency:valibot"(exports, module) {
    var load = () => __require("valibot");
    var get = (_, key, receiver) => Object.defineProperty(receiver, key, { value: load()[key] })[key];
    module.exports = Object.setPrototypeOf((...args) => load()(...args), new Proxy({}, { get }));
  }
});

// src/core/collections.ts
function remember(cache, key, compute2) {
  const known2 = cache.get(key);
  if (known2 !== void 0 || cache.has(key)) return known2;
  const value = compute2();
  cache.set(key, value);
  return value;
}
function once(compute2) {
  let known2;
  return () => {
    known2 ??= { value: compute2() };
    return known2.value;
  };
}
function oncePer(compute2) {
  const cache = /* @__PURE__ */ new WeakMap();
  return (key) => remember(cache, key, () => compute2(key));
}
function oncePerName(compute2) {
  const caches2 = oncePer((_) => /* @__PURE__ */ new Map());
  return (key, name) => remember(caches2(key), name, () => compute2(key, name));
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
function countLeading(items, holds) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = low + high >>> 1;
    if (holds(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
function compareText(a, b) {
  return a < b ? -1 : Number(a > b);
}

// src/core/edit.ts
function replace({ file, start, end }, text2) {
  return { file, start, end, text: text2 };
}
function insertBefore({ file, start }, text2) {
  return replace(file.at(start), text2);
}
function insertAfter({ file, end }, text2) {
  return replace(file.at(end), text2);
}
function surround(target, before, after) {
  return [insertBefore(target, before), insertAfter(target, after)];
}
function insertLineAbove({ file, start }, line) {
  return insertBefore(file.lineAround(start), `${file.indentAt(start)}${line}
`);
}
function remove(target) {
  const { file, start, end } = target;
  const lineEnd = file.lineAround(end).end;
  const isAlone = `${file.textBefore(start)}${file.text.slice(end, lineEnd)}`.trim() === "";
  if (!isAlone) return replace(target, "");
  return replace(file.at(file.lineAround(start).start, Math.min(lineEnd + 1, file.text.length)), "");
}

// src/core/limits.ts
var MAX_FILE_BYTES = 16 * 1024 * 1024;
var MAX_TREE_DEPTH = 2e3;
var MAX_PARSE_SECONDS = 5;
var LimitError = class extends Error {
  constructor(at, reason) {
    super(reason);
    this.at = at;
  }
  at;
};

// src/core/paths.ts
var import_node_path = __toESM(require_node_path(), 1);
var import_ignore = __toESM(require_ignore(), 1);
function isInside(folder, path) {
  return path === folder || path.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
}
function relativePath(from, to) {
  const path = isInside(from, to) ? to.slice(from.length + Number(!from.endsWith(import_node_path.sep))) : (0, import_node_path.relative)(from, to);
  return import_node_path.sep === "/" ? path : path.replaceAll(import_node_path.sep, "/");
}
function displayPath(path) {
  return relativePath(process.cwd(), path) || ".";
}
function foldersUpFrom(folder, top) {
  const parent = (0, import_node_path.dirname)(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUpFrom(parent, top)];
}
var PathPatterns = class {
  matcher;
  constructor(patterns) {
    if (patterns.length > 0) this.matcher = (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  }
  /** True if a pattern matches, false if a `!` pattern does, and nothing if none does or `path` is not in `base`. */
  match(base, path, isFolder = false) {
    if (!this.matcher || path === base || !isInside(base, path)) return void 0;
    const { ignored, unignored } = this.matcher.test(relativePath(base, path) + (isFolder ? "/" : ""));
    return ignored || (unignored ? false : void 0);
  }
};
var VENDORED_FOLDERS = [
  "third_party/",
  "third-party/",
  "thirdparty/",
  "3rdparty/",
  "vendor/",
  "vendored/",
  "_vendor/",
  "extern/",
  "external/",
  "externals/",
  "subprojects/",
  "_deps/"
];

// src/core/region.ts
var brokenRegionsOf = oncePer((_) => /* @__PURE__ */ new Set());
var Region = class {
  constructor(model, start, end) {
    this.model = model;
    this.start = start;
    this.end = end;
  }
  model;
  start;
  end;
  #tree;
  /** Parsed on first use. */
  get tree() {
    if (this.#tree) return this.#tree;
    this.#tree = this.parse();
    if (this.#tree.errors.length > 0) brokenRegionsOf(this.model).add(this);
    return this.#tree;
  }
};

// src/core/rule.ts
var SEVERITIES = ["error", "warning", "info"];
function isAtLeast(severity, threshold) {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
function defineRule(rule) {
  return rule;
}
function groupOf(ruleId) {
  return ruleId.slice(0, ruleId.indexOf("/"));
}

// src/core/errors.ts
var import_node_util = __toESM(require_node_util(), 1);
var UserError = class extends Error {
};
function causeOf(error) {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error;
  return errno !== void 0 && (0, import_node_util.getSystemErrorMap)().get(errno)?.[1] || error.message;
}

// src/core/wording.ts
var import_fastest_levenshtein = __toESM(require_fastest_levenshtein(), 1);
function count(n, noun, plural = `${noun}s`) {
  return `${n} ${n === 1 ? noun : plural}`;
}
function didYouMean(name, known2) {
  return `did you mean \`${known2.find((other) => other.endsWith(`/${name}`)) ?? (0, import_fastest_levenshtein.closest)(name, known2)}\`?`;
}
function quote(code) {
  const flat = code.replace(/\s+/g, " ").trim();
  return `\`${flat.length > 60 ? `${flat.slice(0, 57)}...` : flat}\``;
}

// src/core/setting.ts
function defineSetting(setting) {
  return setting;
}
function invalid(key, expected) {
  return new UserError(`\`${key}\` must be ${expected}`);
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function text(value, key) {
  if (typeof value !== "string" || value === "") throw invalid(key, "a string that is not empty");
  return value;
}
function boolean(value, key) {
  if (typeof value !== "boolean") throw invalid(key, "true or false");
  return value;
}
function positiveInteger(value, key) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 1) throw invalid(key, "a whole number above 0");
  return value;
}
function oneOf(choices) {
  return (value, key) => {
    const choice = choices.find((known2) => known2 === value);
    if (choice === void 0) throw invalid(key, `one of ${choices.join(", ")}`);
    return choice;
  };
}
function listOf(readItem) {
  return (value, key) => {
    if (!Array.isArray(value)) throw invalid(key, "a list");
    return value.map((item) => readItem(item, key));
  };
}
function entriesOf(readKey, readValue2) {
  return (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    return Object.entries(value).map(([name, item]) => [readKey(name, key), readValue2(item, `${key}.${name}`)]);
  };
}
function tableOf(readers) {
  const known2 = Object.keys(readers);
  return (value, key) => {
    if (!isTable(value)) throw invalid(key, "a table");
    const entries = Object.entries(value).map(([name, item]) => {
      if (!known2.includes(name))
        throw new UserError(`unknown key \`${name}\` in \`${key}\`; ${didYouMean(name, known2)}`);
      return [name, readers[name](item, `${key}.${name}`)];
    });
    return Object.fromEntries(entries);
  };
}

// src/core/source-file.ts
function spanContains(span, offset) {
  return span.start <= offset && offset < span.end;
}
function spanAt(spans, offset) {
  const span = spans[countLeading(spans, ({ start }) => start <= offset) - 1];
  return span && offset < span.end ? span : void 0;
}
function offsetsOf(sought, text2) {
  const offsets = [];
  for (let at = sought ? text2.indexOf(sought) : -1; at >= 0; at = text2.indexOf(sought, at + sought.length)) {
    offsets.push(at);
  }
  return offsets;
}
var BOM = "\uFEFF";
var SourceFile = class {
  constructor(path, raw, shown2) {
    this.path = path;
    this.raw = raw;
    const body = raw.startsWith(BOM) ? raw.slice(1) : raw;
    this.text = shown2 ?? (body.includes("\r") ? body.replace(/\r\n?/g, "\n") : body);
  }
  path;
  raw;
  /** The contents without a byte order mark, and with `\n` for every line end. */
  text;
  #lineStarts;
  #rawLineStarts;
  at(start, end = start) {
    return { file: this, start, end };
  }
  slice({ start, end }) {
    return this.text.slice(start, end);
  }
  /** Counts from 1. */
  lineOf(offset) {
    return countLeading(this.lineStarts, (start) => start <= offset);
  }
  /** The line with that number, without its line end. */
  line(number3) {
    const end = (this.lineStarts[number3] ?? this.text.length + 1) - 1;
    return this.at(this.lineStarts[number3 - 1] ?? end, end);
  }
  /** The line that holds `offset`, without its line end. */
  lineAround(offset) {
    return this.line(this.lineOf(offset));
  }
  /** What stands on the line before `offset`. */
  textBefore(offset) {
    return this.text.slice(this.lineAround(offset).start, offset);
  }
  indentAt(offset) {
    return /^[ \t]*/.exec(this.slice(this.lineAround(offset)))?.[0] ?? "";
  }
  /** The place in `raw` that corresponds to an offset in `text`. */
  rawOffset(offset) {
    if (this.raw.length === this.text.length) return offset;
    const line = this.lineOf(offset);
    return (this.rawLineStarts[line - 1] ?? 0) + offset - this.line(line).start;
  }
  /** `text` with the line ends that the file uses at `offset`. */
  withLineEnds(text2, offset) {
    if (!text2.includes("\n")) return text2;
    const next = this.rawLineStarts[this.lineOf(offset)] ?? this.rawLineStarts.at(-1) ?? 0;
    const lineEnd = /\r\n?$/.exec(this.raw.slice(Math.max(0, next - 2), next))?.[0];
    return lineEnd ? text2.replaceAll("\n", lineEnd) : text2;
  }
  get lineStarts() {
    if (this.#lineStarts) return this.#lineStarts;
    this.#lineStarts = [0];
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) this.#lineStarts.push(at + 1);
    return this.#lineStarts;
  }
  get rawLineStarts() {
    this.#rawLineStarts ??= [
      Number(this.raw.startsWith(BOM)),
      ...Array.from(this.raw.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)
    ];
    return this.#rawLineStarts;
  }
};

// src/core/syntax/blank.ts
function blankOut(text2, within, blanks) {
  let result = "";
  let done = within.start;
  for (const blank of blanks) {
    const start = Math.max(blank.start, done);
    const end = Math.min(blank.end, within.end);
    if (start >= end) continue;
    const standIn = start === blank.start ? (blank.text ?? "").slice(0, end - start) : "";
    const spaces = text2.slice(start + standIn.length, end).replace(/[^\n]+/g, (line) => " ".repeat(line.length));
    result += text2.slice(done, start) + standIn + spaces;
    done = end;
  }
  return result + text2.slice(done, within.end);
}

// src/core/syntax/grammar.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_web_tree_sitter = __toESM(require_web_tree_sitter(), 1);

// src/core/package-files.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var ROOT = import.meta.dirname.replace(/(?:src[/\\]core|dist)$/, "");
function packageFile(name) {
  return (0, import_node_path2.join)(ROOT, name);
}
function version() {
  return JSON.parse((0, import_node_fs.readFileSync)(packageFile("package.json"), "utf8")).version;
}

// src/core/syntax/node.ts
var NO_NODES = Object.freeze([]);
var SyntaxNode = class {
  constructor(parsed, type, isNamed, fieldName, start, end, parent) {
    this.parsed = parsed;
    this.type = type;
    this.isNamed = isNamed;
    this.fieldName = fieldName;
    this.start = start;
    this.end = end;
    this.parent = parent;
  }
  parsed;
  type;
  isNamed;
  fieldName;
  start;
  end;
  parent;
  /** Every child, keywords and punctuation too. */
  allChildren = NO_NODES;
  #children;
  get model() {
    return this.parsed.model;
  }
  get file() {
    return this.parsed.model.file;
  }
  /** What the parser saw. To copy code into an edit use `file.slice(node)`, which has the hidden parts too. */
  get text() {
    return this.parsed.text.slice(this.start - this.parsed.offset, this.end - this.parsed.offset);
  }
  /** The named children. */
  get children() {
    this.#children ??= this.allChildren.length === 0 ? NO_NODES : this.allChildren.filter((child) => child.isNamed);
    return this.#children;
  }
  get next() {
    return this.sibling(1);
  }
  get previous() {
    return this.sibling(-1);
  }
  field(name) {
    return this.allChildren.find((child) => child.fieldName === name);
  }
  fields(name) {
    return this.allChildren.filter((child) => child.fieldName === name);
  }
  /** The first named child of one of these types. */
  child(...types) {
    return this.allChildren.find((child) => child.is(...types));
  }
  /** The first keyword or punctuation child with this text. */
  token(text2) {
    return this.allChildren.find((child) => !child.isNamed && child.type === text2);
  }
  is(...types) {
    return this.isNamed && types.includes(this.type);
  }
  contains(span) {
    return this.start <= span.start && span.end <= this.end;
  }
  /** The top of the node's tree. */
  get root() {
    let root = this;
    while (root.parent) root = root.parent;
    return root;
  }
  /** From the parent outwards. */
  ancestors() {
    const ancestors = [];
    for (let node = this.parent; node; node = node.parent) ancestors.push(node);
    return ancestors;
  }
  /** The nearest ancestor of one of these types. */
  closest(...types) {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }
  /** Visits this node and the named nodes below it, in source order. Returning `false` skips a node's children. */
  walk(visit) {
    if (visit(this) === false) return;
    for (const child of this.allChildren) if (child.isNamed) child.walk(visit);
  }
  /** The nodes of these types, this one included, in source order. */
  findAll(...types) {
    const found = [];
    this.walk((node) => {
      if (types.includes(node.type)) found.push(node);
    });
    return found;
  }
  /** The first node that passes the test, this one included. */
  find(test) {
    if (test(this)) return this;
    for (const child of this.allChildren) {
      const found = child.isNamed ? child.find(test) : void 0;
      if (found) return found;
    }
    return void 0;
  }
  /** The smallest named node that holds `offset`. */
  nodeAt(offset) {
    return spanAt(this.children, offset)?.nodeAt(offset) ?? this;
  }
  /** The code without white space and comments, for asking whether two nodes are spelled alike. */
  get spelling() {
    return this.allChildren.length === 0 ? this.text : this.allChildren.map((child) => child.spelling).join(" ");
  }
  /** An S-expression, for tests and debugging. */
  toString() {
    const label = this.fieldName ? `${this.fieldName}: ` : "";
    const inside = this.children.length === 0 ? JSON.stringify(this.text) : this.children.join(" ");
    return `${label}(${this.type} ${inside})`;
  }
  sibling(step) {
    const siblings = this.parent?.children;
    if (!siblings || !this.isNamed) return void 0;
    return siblings[siblings.indexOf(
      this,
      countLeading(siblings, ({ start }) => start < this.start)
    ) + step];
  }
};

// src/core/syntax/grammar.ts
var ERROR_TYPE_ID = 65535;
var Grammar = class {
  constructor(name, droppedTypes) {
    this.name = name;
    this.droppedTypes = droppedTypes;
  }
  name;
  droppedTypes;
  load = once(() => {
    const wasm = (0, import_node_fs2.readFileSync)(packageFile(`parsers/${this.name}/${this.name}.wasm`));
    const language = import_web_tree_sitter.Language.loadSync(new WebAssembly.Module(wasm));
    const named2 = language.types.map((_, id) => language.nodeTypeIsNamed(id));
    const dropped = language.types.map((type) => this.droppedTypes.includes(type));
    return { language, named: named2, dropped, parser: new import_web_tree_sitter.Parser().setLanguage(language) };
  });
  /** Parses `text` as if it stood at `offset` in the file. */
  parse(model, text2, offset) {
    const { parser } = this.load();
    const parsed = { model, text: text2, offset };
    const deadline = performance.now() + MAX_PARSE_SECONDS * 1e3;
    const tree = parser.parse(text2, null, { progressCallback: () => performance.now() > deadline });
    if (!tree) {
      parser.reset();
      return refusal(parsed, `parsing took more than ${MAX_PARSE_SECONDS} seconds`);
    }
    try {
      const root = this.copy(tree, parsed);
      if (!root) return refusal(parsed, `nested more than ${MAX_TREE_DEPTH} levels deep`);
      const { rootNode } = tree;
      return { root, errors: rootNode.hasError ? errorsIn(rootNode, offset) : [] };
    } finally {
      tree.delete();
    }
  }
  copy(tree, parsed) {
    const { language, named: named2, dropped } = this.load();
    const cursor = tree.walk();
    let isTooDeep = false;
    const copyCurrent = (id, parent, depth) => {
      const node = new SyntaxNode(
        parsed,
        language.types[id] ?? "ERROR",
        named2[id] ?? id === ERROR_TYPE_ID,
        language.fields[cursor.currentFieldId] ?? null,
        cursor.startIndex + parsed.offset,
        cursor.endIndex + parsed.offset,
        parent
      );
      isTooDeep ||= depth > MAX_TREE_DEPTH;
      if (!node.isNamed || isTooDeep || !cursor.gotoFirstChild()) return node;
      const children = [];
      do {
        const childId = cursor.nodeTypeId;
        if (!dropped[childId]) children.push(copyCurrent(childId, node, depth + 1));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      node.allChildren = children;
      return node;
    };
    const root = copyCurrent(cursor.nodeTypeId, void 0, 0);
    cursor.delete();
    return isTooDeep ? void 0 : root;
  }
};
function refusal(parsed, reason) {
  const span = { start: parsed.offset, end: parsed.offset + parsed.text.length };
  const root = new SyntaxNode(parsed, "ERROR", true, null, span.start, span.end, void 0);
  return { root, errors: [{ ...span, reason }] };
}
function errorsIn(node, offset) {
  const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
  if (faulty.length > 0) return faulty.flatMap((child) => errorsIn(child, offset));
  const reason = node.isMissing ? `syntax error: expected \`${node.type}\`` : "syntax error";
  return [{ start: node.startIndex + offset, end: node.endIndex + offset, reason }];
}

// src/core/syntax/parentheses.ts
var PARENTHESIZED = "parenthesized_expression";
function withoutParentheses(node) {
  let inner = node;
  while (inner.type === PARENTHESIZED && inner.children[0]) inner = inner.children[0];
  return inner;
}
function withParentheses(node) {
  let outer = node;
  while (outer.parent?.type === PARENTHESIZED) outer = outer.parent;
  return outer;
}

// src/core/unit.ts
var Unit = class extends SourceFile {
  constructor(whole, language, text2) {
    super(whole.path, whole.raw, text2);
    this.whole = whole;
    this.language = language;
  }
  whole;
  language;
  /** How the edit's text must be spelled in the whole file. Nothing if the edit cannot be made there. */
  embed(edit) {
    return edit.text;
  }
};
function wholeFileOf(file) {
  return file instanceof Unit ? file.whole : file;
}

// parsers/cpp/preprocessor/includes.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// parsers/cpp/build/project-files.ts
var HEADER = /\.(cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc)$/;
var HOST_SOURCE = /\.(c|cpp|cc|cxx)$/;
var ANY_SOURCE = /\.(cuh?|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc|c|cpp|cc|cxx)$/;
function isHeader({ path }) {
  return HEADER.test(path);
}
function isCudaFile({ path }) {
  return /\.cuh?$/.test(path);
}
function isHostSource({ path }) {
  return HOST_SOURCE.test(path);
}
function readAll(project, pattern) {
  return project.files(pattern).flatMap((path) => project.read(path) ?? []);
}
var headersOf = oncePer((project) => readAll(project, HEADER));
var sourcesOf = oncePer((project) => readAll(project, ANY_SOURCE));
function modelsHolding(model, files, text2) {
  const holds = (file) => typeof text2 === "string" ? file.text.includes(text2) : text2.test(file.text);
  return files.flatMap((file) => holds(file) && model.other(file.path) || []);
}

// parsers/cpp/preprocessor/includes.ts
var includesOf = oncePer(
  ({ file, outline }) => outline.directives("include").flatMap(({ start, end, operandStart }) => {
    const match = /^(\s*)(<[^>]+>|"[^"]+")/.exec(file.text.slice(operandStart, end));
    if (!match?.[2]) return [];
    const spelling = file.at(operandStart + match[0].length - match[2].length, operandStart + match[0].length);
    return { start, end, header: match[2].slice(1, -1), isAngled: match[2].startsWith("<"), spelling };
  })
);
var filesByName = oncePer((project) => groupBy(project.files(/./), (path) => (0, import_node_path3.basename)(path)));
var resolved = oncePer((_) => /* @__PURE__ */ new Map());
function includedFile(model, { header: header2, isAngled }) {
  const { project } = model;
  const folder = (0, import_node_path3.dirname)(model.file.path);
  const path = remember(resolved(project), `${folder}${isAngled ? "<" : '"'}${header2}`, () => {
    if (!isAngled && project.hasFile((0, import_node_path3.join)(folder, header2))) return (0, import_node_path3.join)(folder, header2);
    const ending2 = import_node_path3.sep + (0, import_node_path3.join)(header2).replace(/^(\.\.[\\/])+/, "");
    const candidates = filesByName(project).get((0, import_node_path3.basename)(header2))?.filter((other) => other.endsWith(ending2)) ?? [];
    const isPlausible = (other) => !isAngled || header2.includes("/") || /^(include|inc|src)$/.test((0, import_node_path3.basename)((0, import_node_path3.dirname)(other))) || (0, import_node_path3.dirname)(other) === project.root;
    const plausible = candidates.filter(isPlausible);
    if (plausible.length < 2) return plausible[0];
    for (const above2 of project.foldersUpFrom(folder)) {
      const near = plausible.filter((other) => other.startsWith(above2 + import_node_path3.sep));
      if (near.length > 0) return near.sort((a, b) => a.length - b.length)[0];
    }
    return void 0;
  });
  return path === void 0 ? void 0 : model.other(path);
}
function shipsHeader(project, header2) {
  return !header2.includes(".") && (filesByName(project).get(header2) ?? []).some((path) => !/[\\/]cuda[\\/]/.test(path));
}
function* filesReached(model, follows) {
  const reached = /* @__PURE__ */ new Set([model]);
  for (const includer of reached) {
    yield includer;
    for (const include of includesOf(includer)) {
      const included = includedFile(includer, include);
      if (included && !reached.has(included) && (follows?.(includer, include) ?? true)) reached.add(included);
    }
  }
}
var pathsReached = oncePer(
  (model) => new Set(Array.from(filesReached(model), ({ file }) => file.path))
);
function someFileReached(model, test, follows) {
  for (const reached of filesReached(model, follows)) if (test(reached)) return true;
  return false;
}
function reachesHeader(model, header2, follows) {
  const includesIt = (includer) => includesOf(includer).some((include) => header2.test(include.header) && (follows?.(includer, include) ?? true));
  const search2 = () => someFileReached(model, includesIt, follows);
  return follows ? search2() : remember(headersReached(model), header2.source, search2);
}
var headersReached = oncePer((_) => /* @__PURE__ */ new Map());
var possibleIncluders = oncePer((project) => {
  const byName = /* @__PURE__ */ new Map();
  for (const { path, text: text2 } of sourcesOf(project)) {
    for (const [, name = ""] of text2.matchAll(/include[ \t]*[<"](?:[^<>"\n]*\/)?([^<>"\n/]+)[>"]/g)) {
      remember(byName, name, () => /* @__PURE__ */ new Set()).add(path);
    }
  }
  return byName;
});
function* filesReaching(model, follows) {
  const reaching = /* @__PURE__ */ new Set([model]);
  for (const included of reaching) {
    yield included;
    for (const path of possibleIncluders(model.project).get((0, import_node_path3.basename)(included.file.path)) ?? []) {
      const includer = model.other(path);
      if (!includer || reaching.has(includer)) continue;
      const names = (include) => (0, import_node_path3.basename)(include.header) === (0, import_node_path3.basename)(included.file.path) && includedFile(includer, include)?.file.path === included.file.path && (follows?.(includer, include) ?? true);
      if (includesOf(includer).some(names)) reaching.add(includer);
    }
  }
}
var includerInsideScope = oncePer((model) => {
  if (!isHeader(model.file) || includesOf(model).length > 0) return void 0;
  const isInside2 = (includer2, { start }) => includer2.outline.itemAround(start) !== void 0;
  const [, includer] = filesReaching(model, isInside2);
  return includer;
});

// parsers/cpp/build/flags.ts
var BUILD_FILE = /(?:^|[\\/])(?:CMakeLists\.txt|meson\.build|setup\w*\.py|build\w*\.py|pyproject\.toml|(?:GNUm|[Mm])akefile|BUILD)$|\.(?:cmake|mk|bazel|bzl)$/;
var SCRIPT = /\.(?:py|sh|bat|ya?ml|in|rs|lua|vcxproj|props|bazelrc)$|(?:^|[\\/])[Mm]akefile[^\\/]*$/;
var BUILD_INPUTS = new RegExp(`${BUILD_FILE.source}|${SCRIPT.source}`);
function withoutComments(text2) {
  return text2.replace(/(?:^|[ \t])#.*/gm, "");
}
function fact(files, pattern) {
  return oncePer(
    (project) => project.files(files).some((path) => {
      const text2 = project.read(path)?.text ?? "";
      return pattern.test(text2) && pattern.test(withoutComments(text2));
    })
  );
}
function buildFact(pattern) {
  return fact(BUILD_FILE, pattern);
}
var RELAXED_CONSTEXPR = /expt-relaxed-constexpr|\bCUDAExtension\b|torch\.utils(?:\.| import )cpp_extension|find_package\s*\(\s*Torch\b/;
var buildsWithRelaxedConstexpr = buildFact(RELAXED_CONSTEXPR);
var scriptsRelaxConstexpr = fact(SCRIPT, RELAXED_CONSTEXPR);
function usesRelaxedConstexpr(model) {
  const { project } = model;
  return buildsWithRelaxedConstexpr(project) || scriptsRelaxConstexpr(project) || reachesHeader(model, /^torch\/extension\.h$/);
}
var usesHip = buildFact(
  /\bhipify|\bhipcc\b|\b(?:enable_language|find_package)\s*\(\s*hip\b|\b(?:LANGUAGES?|project\s*\()[^()]{0,200}\sHIP\b|\bHIP_ARCHITECTURES\b|\bROCM_HOME\b|(?:USE|ENABLE|WITH)_(?:HIP|ROCM)\b|\bhip_add_(?:library|executable)\b/i
);
var scriptsUseHip = fact(SCRIPT, /\bhipify|\bhipcc\b/);
var hasHipSources = oncePer((project) => project.files(/\.hip$/).length > 0);
var usesClangCuda = buildFact(
  /CUDA_COMPILER[\s="']+[\w/.-]*clang|CUDA_COMPILER_ID[}"]*\s+(?:STREQUAL|MATCHES)\s+"?Clang|CUDA_COMPILER_ID:Clang|--cuda-gpu-arch|--cuda-path|\bclang[^\n]{0,200}-x ?cuda\b/
);
function compilerWithoutCccl(project) {
  if (usesHip(project) || hasHipSources(project) || scriptsUseHip(project)) return "HIP";
  return usesClangCuda(project) ? "clang" : void 0;
}
var buildsWithJitify = buildFact(/jitify/i);
var usesJitify = oncePer(
  (project) => project.files(/jitify[^\\/]*$/i).length > 0 || buildsWithJitify(project) || sourcesOf(project).some(({ text: text2 }) => /include\s*[<"][^\n]*jitify/.test(text2))
);
var CUDA_CODE = /\b__(?:device|global)__\b|\b__CUDA(?:CC|_ARCH)_|include\s*[<"](?:cuda[_./]|thrust\/|cub\/|nvrtc\.h)/;
var buildsCuda = buildFact(/\b(?:LANGUAGES?|enable_language|find_package|project)\b[^)]{0,200}\bCUDA|\bnvcc\b/);
var projectUsesCuda = oncePer(
  (project) => project.files(/\.cuh?$/).length > 0 || buildsCuda(project) || headersOf(project).some(({ text: text2 }) => CUDA_CODE.test(text2))
);
function usesCuda({ file, project }) {
  return isCudaFile(file) || projectUsesCuda(project) || CUDA_CODE.test(file.text);
}

// parsers/cpp/build/test-code.ts
var import_node_path4 = __toESM(require_node_path(), 1);
var TEST_FOLDER = /(?:^|[\\/])(?:\w+[-_])?(?:unit|g)?test(?:s|ing)?[\\/]/i;
var TEST_FILE = /(?:^|[\\/])test_[^\\/]*$|_(?:unit)?tests?\.\w+$/;
function isTestCode({ file, project }) {
  const path = (0, import_node_path4.relative)(project.root, file.path);
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

// parsers/cpp/cccl/availability.ts
var import_node_path5 = __toESM(require_node_path(), 1);

// parsers/cpp/outline/branches.ts
var MAX_NESTING = 200;
var MOST_BRANCHES_BEFORE = 32;
var Branches = class {
  /** By their start. */
  all = [];
  faults = [];
  constructor(directives, length, operandOf) {
    const open = [];
    const settled = [];
    let ignored = 0;
    for (const directive of directives) {
      const { keyword } = directive;
      const opens = keyword.startsWith("if");
      if (!opens && !keyword.startsWith("el") && keyword !== "endif") continue;
      if (ignored > 0 || opens && open.length === MAX_NESTING) {
        if (ignored === 0) this.fault(directive, `conditions are nested more than ${MAX_NESTING} levels deep`);
        ignored += Number(opens) - Number(keyword === "endif");
        continue;
      }
      const previous = opens ? void 0 : open.pop();
      if (previous) previous.end = directive.start;
      else if (!opens) {
        this.fault(directive, `this \`#${keyword}\` has no \`#if\``);
        continue;
      }
      const isSettled = previous !== void 0 && settled.pop() === true;
      if (keyword === "endif") continue;
      const test = testOf(keyword, operandOf(directive));
      const parent = open.at(-1);
      const alternatives3 = previous?.alternatives ?? [];
      const isDead = isSettled || parent?.isDead === true || /^[(\s]*(?:0|false)[)\s]*(?:$|&&[^|]*$)/.test(test);
      const branch = {
        start: directive.end,
        end: length,
        directive,
        test,
        parent,
        alternatives: alternatives3,
        position: alternatives3.length,
        isDead
      };
      alternatives3.push(branch);
      open.push(branch);
      settled.push(isSettled || /^[(\s]*(?:1|true)[)\s]*$/.test(test));
      this.all.push(branch);
    }
    for (const { directive } of open) this.fault(directive, `this \`#${directive.keyword}\` has no \`#endif\``);
  }
  /** The innermost branch that holds `offset`. */
  at(offset) {
    let branch = this.all[countLeading(this.all, ({ start }) => start <= offset) - 1];
    while (branch && offset >= branch.end) branch = branch.parent;
    return branch;
  }
  startedBy(directive) {
    const branch = this.all[countLeading(this.all, ({ start }) => start < directive.end)];
    return branch?.directive === directive ? branch : void 0;
  }
  /** From the innermost outwards. */
  around(offset) {
    return withParents(this.at(offset));
  }
  fault({ start, end }, reason) {
    this.faults.push({ start, end, reason });
  }
};
function withParents(innermost3) {
  const branches = [];
  for (let branch = innermost3; branch; branch = branch.parent) branches.push(branch);
  return branches;
}
function branchesBefore({ alternatives: alternatives3, position }) {
  return alternatives3.slice(Math.max(0, position - MOST_BRANCHES_BEFORE), position);
}
function testOf(keyword, operand) {
  if (keyword === "else") return "";
  if (!keyword.endsWith("def")) return operand.trim();
  return `${keyword.endsWith("ndef") ? "!" : ""}defined(${operand.trim()})`;
}

// parsers/cpp/outline/words.ts
function wordSet(words2) {
  return new Set(words2.split(/\s+/));
}
var BUILT_IN_TYPES = wordSet(
  "void bool char wchar_t char8_t char16_t char32_t short int long signed unsigned float double __int128"
);
var CLASS_KEYS = wordSet("class struct union");
var SPECIFIERS = wordSet(`const volatile constexpr consteval constinit static extern inline virtual explicit
  friend mutable register thread_local typedef typename restrict __restrict __restrict__ __inline __inline__
  __forceinline __volatile__ __extension__ __thread _Complex __complex__ __device__ __host__ __global__ __forceinline__
  __noinline__ __shared__ __constant__ __managed__ __grid_constant__`);
var SPECIFIER_CALLS = wordSet(
  "alignas _Alignas __align__ __attribute__ __attribute __declspec __launch_bounds__ __cluster_dims__ __maxnreg__"
);
var STARTERS = wordSet(`if else for while do switch case default break continue return goto try throw delete
  template using namespace static_assert public private protected asm __asm __asm__`);
var CONNECTIVES = wordSet(`and or not xor bitand bitor compl not_eq and_eq or_eq xor_eq new sizeof catch
  noexcept override final requires concept co_await co_return co_yield`);
var KEYWORDS = new Set(
  [BUILT_IN_TYPES, CLASS_KEYS, SPECIFIERS, SPECIFIER_CALLS, STARTERS, CONNECTIVES].flatMap((set) => [...set])
);
function isKeyword(word) {
  return KEYWORDS.has(word);
}
var MACRO_SHAPE = /^(?:_*[A-Z][A-Z\d_]+|[A-Za-z]+_[A-Z][A-Z\d_]{2,}|[A-Z]{2,}_\w*[A-Z]{2}|__\w+|_[A-Z]\w*_|_Pragma|va_arg)$/;
function looksLikeMacro(word) {
  return MACRO_SHAPE.test(word) && !isKeyword(word);
}

// parsers/cpp/outline/heads.ts
var TYPE_CALLS = /* @__PURE__ */ new Set(["decltype", "typeof", "__typeof__", "requires", "noexcept", "explicit", "static_assert"]);
function classKeyIn(tokens) {
  const key = tokens.findLastIndex(({ text: text2 }) => CLASS_KEYS.has(text2));
  if (key < 0 || tokens[key - 1]?.text === "enum") return -1;
  for (let index = key + 1; index < tokens.length; index++) {
    const { text: text2, isWord } = tokens[index];
    if (text2 === ":") break;
    const before = tokens[index - 1]?.text ?? "";
    const isAttribute = text2 === "(" && (SPECIFIER_CALLS.has(before) || looksLikeMacro(before) && index <= key + 2);
    const isBracket = text2 === "<" || text2 === "[" && !tokens[index - 1]?.isWord || text2 === "[" && index === key + 1;
    if (!isWord && text2 !== "::" && !isAttribute && !isBracket) return -1;
  }
  return key;
}
function declaredName(kind, tokens, code) {
  if (kind === "linkage") return void 0;
  const isCall = (index) => tokens[index + 1]?.text === "(";
  const isName = ({ text: text2, isWord }) => isWord && !isKeyword(text2) && text2 !== "enum";
  if (kind === "namespace") {
    const words2 = tokens.filter((token2, index) => isName(token2) && !isCall(index));
    const plain5 = words2.filter(({ text: text2 }) => !looksLikeMacro(text2));
    const names = tokens.some(({ text: text2 }) => text2 === "::") && plain5.length === 0 ? words2 : plain5.length > 0 ? plain5 : words2.slice(-1);
    const last2 = names.at(-1);
    return last2 && { ...last2, parts: names.map(({ text: text2 }) => text2), templateArguments: [], isFunction: false };
  }
  let last = -1;
  for (let index = kind === "class" ? classKeyIn(tokens) : 0; index < tokens.length; index++) {
    const token2 = tokens[index];
    if (token2.text === "operator") return operatorName(tokens, index);
    const pointer = token2.text === "(" && /^[([]$/.test(tokens[index + 1]?.text ?? "") ? pointerName(code, token2) : void 0;
    if (pointer) return pointer;
    if (token2.text === "{" && /^requires$/.test(tokens[index - (tokens[index - 1]?.text === "(" ? 2 : 1)]?.text ?? ""))
      continue;
    if (token2.text === "(" && last >= 0 && isParameterList(tokens, last, index))
      return nameEndingAt(tokens, last, kind !== "class");
    if (/^[=;:,{]$/.test(token2.text)) break;
    if (isName(token2) && !(TYPE_CALLS.has(token2.text) && isCall(index))) last = index;
  }
  return last < 0 ? void 0 : nameEndingAt(tokens, last, false);
}
function pointerName(code, group) {
  const match = /^(\(\s*(?:[A-Z_]+\s+|[\w:]+::)?[*&]\s*)(\w+)\s*\)$/.exec(
    code.slice(group.start, Math.min(group.end, group.start + 200))
  );
  if (!match?.[1] || !match[2]) return void 0;
  const start = group.start + match[1].length;
  return { start, end: start + match[2].length, parts: [match[2]], templateArguments: [], isFunction: false };
}
function isParameterList(tokens, name, list) {
  if (list - name !== (tokens[name + 1]?.text === "<" ? 2 : 1)) return false;
  const next = tokens[list + 1];
  const goesOn = next && (next.isWord ? !/^(const|noexcept|override|final|try|requires)$/.test(next.text) : /^[[*&~]$/.test(next.text));
  return !(goesOn && looksLikeMacro(tokens[name]?.text ?? ""));
}
function operatorName(tokens, index) {
  const list = tokens.findIndex(({ text: text2 }, at) => at > index + 1 && (text2 === "(" || text2 === ";"));
  const symbol = tokens.slice(index + 1, list < 0 ? index + 2 : list);
  const name = nameEndingAt(tokens, index, true);
  const spelled = symbol.map(({ text: text2 }) => text2 === "(" ? "()" : text2 === "[" ? "[]" : text2).join("");
  return { ...name, end: symbol.at(-1)?.end ?? name.end, parts: [...name.parts.slice(0, -1), `operator${spelled}`] };
}
function nameEndingAt(tokens, last, isFunction) {
  const parts = [];
  const templateArguments = [];
  for (let index = last; tokens[index]?.isWord && (index === last || !isKeyword(tokens[index]?.text ?? "")); ) {
    const isDestructor = tokens[index - 1]?.text === "~";
    parts.unshift(`${isDestructor ? "~" : ""}${tokens[index]?.text}`);
    const next = tokens[index + 1];
    templateArguments.unshift(next?.text === "<" && next.reach > 0 ? next : void 0);
    index -= isDestructor ? 2 : 1;
    const separator = tokens[index];
    const before = tokens[index - 1];
    if (separator?.text !== "::" || !before || before.end < separator.start && tokens[index + 1]?.start === separator.end)
      break;
    index -= before.text === "<" ? 2 : 1;
  }
  const { start, end } = tokens[last];
  return { start, end, parts, templateArguments, isFunction };
}

// parsers/cpp/outline/tokens.ts
var TOKEN = /([A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*)|\.?\d[\w.']*|"[^"]*"|::|->|<<+=?|[<=!]=| >=|&&|\|\||\.\.\.|\S/g;
var OPENER_OF = { ")": "(", "]": "[", "}": "{" };
var LONGEST_GROUP = 4e3;
function tokenize(code, { start, end }, isOneGroup = false) {
  const text2 = code.slice(start, end);
  const tokens = [];
  const open = [];
  const top = () => tokens[open[open.length - 1] ?? -1];
  const close = () => {
    const opener = top();
    if (opener) opener.reach = tokens.length - (open.pop() ?? 0);
  };
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text2); match; match = TOKEN.exec(text2)) {
    const token2 = match[0] === " >=" ? ">=" : match[0];
    const stop = TOKEN.lastIndex;
    const isWord = match[1] !== void 0;
    if (isWord) {
    } else if (token2 === "(" || token2 === "[" || token2 === "{") open.push(tokens.length);
    else if (token2 === "<") {
      if (opensArguments(tokens[tokens.length - 1], text2, match.index)) open.push(tokens.length);
    } else if (token2 === ">") {
      if (top()?.text === "<") close();
    } else if (token2 === ";" || OPENER_OF[token2]) {
      while (top()?.text === "<") open.pop();
      if (token2 !== ";" && top()?.text === OPENER_OF[token2]) close();
    }
    tokens.push({ text: token2, start: start + stop - token2.length, end: start + stop, isWord, reach: 0 });
    if (isOneGroup && open.length === 0) break;
  }
  return tokens;
}
function opensArguments(previous, text2, at) {
  if (!previous || previous.text === "template") return true;
  const isSpaced = /\s/.test(text2[at - 1] ?? "") && /\s/.test(text2[at + 1] ?? "");
  return previous.isWord && previous.text !== "operator" && !isSpaced;
}
function outermost(tokens, from = 0, to = tokens.length, only) {
  const result = [];
  for (let index = from; index < to; index++) {
    const token2 = tokens[index];
    const reach = only === void 0 || token2.text === only ? token2.reach : 0;
    index += reach;
    result.push(reach === 0 ? token2 : { ...token2, end: tokens[index].end });
  }
  return result;
}
function argumentsOf(tokens, index) {
  const lists = [];
  for (const token2 of outermost(tokens, index + 1, index + (tokens[index]?.reach ?? 0))) {
    if (lists.length === 0) lists.push([]);
    if (token2.text === ",") lists.push([]);
    else lists.at(-1)?.push(token2);
  }
  return lists;
}
function spanOf(tokens) {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
function groupAfter(code, offset, opener) {
  const start = skipSpace(code, offset);
  if (code[start] !== opener) return void 0;
  const tokens = tokenize(code, { start, end: start + LONGEST_GROUP }, true);
  const last = tokens.at(-1);
  if (!last || !tokens[0]?.reach) return void 0;
  const items = argumentsOf(tokens, 0).map((argument) => spanOf(argument) ?? { start, end: start });
  return { start, end: last.end, items };
}
var NOT_SPACE = /\S/g;
function skipSpace(code, offset) {
  NOT_SPACE.lastIndex = offset;
  return NOT_SPACE.test(code) ? NOT_SPACE.lastIndex - 1 : code.length;
}
function skipSpaceBack(code, offset) {
  let end = offset;
  while (end > 0 && code.charCodeAt(end - 1) <= 32) end--;
  return end;
}

// parsers/cpp/outline/items.ts
var Item = class {
  constructor(kind, source, parent, start, end, body) {
    this.kind = kind;
    this.source = source;
    this.parent = parent;
    this.start = start;
    this.end = end;
    this.body = body;
  }
  kind;
  source;
  parent;
  start;
  end;
  body;
  children = [];
  #name;
  #tokens;
  /** Everything before the body. */
  get head() {
    return { start: this.start, end: this.body?.start ?? this.end };
  }
  /** The head's tokens outside brackets; a bracket stands for its group. */
  get tokens() {
    this.#tokens ??= outermost(tokenize(this.source.code, this.head));
    return this.#tokens;
  }
  /** What the item declares: the first name, if several. */
  get name() {
    this.#name ??= [declaredName(this.kind, this.tokens, this.source.code)];
    return this.#name[0];
  }
  /** False for a call of a macro, and for a statement in a macro's body. */
  get isDeclaration() {
    const { name, parent, tokens } = this;
    const [first] = tokens;
    if (!name || !first) return false;
    if (STARTERS.has(first.text)) return /^(?:template|using|namespace)$/.test(first.text);
    if (/^(?:operator|~)/.test(name.parts.at(-1) ?? "")) return true;
    const isConstructor = name.parts.at(-1) === (name.parts.at(-2) ?? (parent?.kind === "class" && parent.name?.parts.at(-1)));
    if (!tokens.some(({ start }) => start === name.start)) return !looksLikeMacro(first.text);
    const words2 = tokens.filter(
      ({ start, isWord }, index) => isWord && start <= name.start && !(looksLikeMacro(tokens[index]?.text ?? "") && tokens[index + 1]?.text === "(" && start < name.start)
    );
    return isConstructor || words2.length > name.parts.length;
  }
  /** From the parent outwards. */
  ancestors() {
    const ancestors = [];
    for (let item = this.parent; item; item = item.parent) ancestors.push(item);
    return ancestors;
  }
};
var MAX_NESTING2 = 40;
var DELIMITER = /[{}(;]/g;
var BRACE = /[{}]/g;
var PARENTHESIS = /[()]/g;
var LEADING_WORD = /(\w+)\s*(\(|:(?!:))?/y;
var NAMESPACE_HEAD = /(?:\binline\s+)?\bnamespace\b(?<!\busing\s+namespace)|\bextern\s*"[^"]*"\s*$/;
var CONTINUATION = /catch\b|and\b|or\b|[-+*/%&|^<>=!?,.;({)]|:(?!:)|\[(?!\[)/y;
var BLANK_LINE = /[ \t\\]*(?:\/\/[^\n]*)?\n[ \t\\]*\n/y;
var NEW_DECLARATION = /$|\}|(?:namespace|template|using|typedef|static_assert|public|private|protected)\b/y;
function matchesAt(pattern, text2, offset) {
  pattern.lastIndex = offset;
  return pattern.test(text2);
}
var ItemReader = class {
  constructor(source, text2, span) {
    this.source = source;
    this.text = text2;
    this.code = source.code.slice(0, span.end);
    for (let at = skipSpace(this.code, span.start); at < span.end; ) at = skipSpace(this.code, this.readItem(at));
    for (; this.scope; this.scope = this.scope.parent) this.neverClosed(this.scope.head.end, this.scope.head.end + 1);
  }
  source;
  text;
  items = [];
  faults = [];
  /** Ends where the span does. */
  code;
  scope;
  depth = 0;
  /** Returns where to go on. */
  readItem(start) {
    const { code } = this;
    if (code[start] === "}") return this.closeScope(start);
    if (code[start] === ";") return start + 1;
    const lone = this.readLabelOrMacro(start);
    if (lone) return lone;
    let body;
    let hasParentheses = false;
    for (let at = start; matchesAt(DELIMITER, code, at); ) {
      const found = DELIMITER.lastIndex - 1;
      const delimiter = code[found];
      if (delimiter === ";") return this.add("other", start, found + 1);
      if (delimiter === "}") return this.add("other", start, skipSpaceBack(code, found));
      const inside = delimiter === "{" && !body && this.openScope(start, found);
      if (inside) return inside;
      const headEnd = at;
      at = this.endOfGroup(found);
      hasParentheses ||= delimiter === "(";
      if (delimiter === "(") continue;
      const isHandler = body !== void 0 && /^\s*catch\b/.test(code.slice(body.end, headEnd));
      const isConstraint = /\brequires\s*(?:\([^()]*\)\s*)?$/.test(code.slice(Math.max(start, found - 200), found));
      const isFirst = !body;
      body = { start: isHandler && body ? body.start : found, end: at };
      const next = skipSpace(code, at);
      if (isConstraint && /\brequires\b[^;]*\brequires\b/.test(code.slice(Math.max(start, found - 400), found)))
        continue;
      if (code[next] === ";" && hasParentheses && this.isFunctionHead(start, found))
        return this.add("function", start, at, body);
      if (matchesAt(CONTINUATION, code, next) || isFirst && /\benum\b[^()]*$/.test(code.slice(start, found)))
        continue;
      return this.add(hasParentheses ? "function" : "other", start, at, body);
    }
    this.add("other", start, skipSpaceBack(code, code.length));
    return code.length;
  }
  /** Tells `void f() {};` from `auto f = [](int) {};` and `decltype(x) y{};`. */
  isFunctionHead(start, end) {
    const tokens = outermost(tokenize(this.code, { start, end }));
    if (tokens.some(({ text: text2 }) => text2 === "operator")) return true;
    const name = declaredName("function", tokens, this.code);
    return name?.isFunction === true && !tokens.some(({ text: text2 }) => text2 === "=" || text2 === "enum");
  }
  /** `public:`, or a macro that stands alone without a semicolon. */
  readLabelOrMacro(start) {
    LEADING_WORD.lastIndex = start;
    const [, word = "", after] = LEADING_WORD.exec(this.code) ?? [];
    const afterWord = LEADING_WORD.lastIndex;
    if (after === ":" && this.scope?.kind === "class" && (/^(public|private|protected)$/.test(word) || looksLikeMacro(word)) && !/^\s*\d/.test(this.code.slice(afterWord, afterWord + 9)))
      return afterWord;
    if (after === ":" || !looksLikeMacro(word)) return void 0;
    const end = after ? this.endOfGroup(afterWord - 1) : start + word.length;
    const next = skipSpace(this.code, end);
    const standsAlone2 = matchesAt(NEW_DECLARATION, this.code, next) || matchesAt(BLANK_LINE, this.text, end) && !matchesAt(CONTINUATION, this.code, next) || after !== void 0 && this.code.startsWith(`${word}(`, next);
    return standsAlone2 ? this.add("other", start, end) : void 0;
  }
  /** Returns where to go on, if the brace opens a namespace or a class. */
  openScope(start, brace) {
    const head = this.code.slice(start, brace);
    if (!/\b(?:namespace|extern|class|struct|union)\b/.test(head)) return void 0;
    const opening = NAMESPACE_HEAD.exec(head);
    if (!opening && classKeyIn(outermost(tokenize(this.code, { start, end: brace }))) < 0) return void 0;
    if (this.depth === MAX_NESTING2) {
      const end = this.endOfGroup(brace);
      this.faults.push({ start, end, reason: `scopes are nested more than ${MAX_NESTING2} levels deep` });
      return end;
    }
    const from = start + (opening?.index ?? 0);
    if (from > start) this.add("other", start, skipSpaceBack(this.code, from));
    const kind = opening ? opening[0].startsWith("extern") ? "linkage" : "namespace" : "class";
    const scope = new Item(kind, this.source, this.scope, from, this.code.length, {
      start: brace,
      end: this.code.length
    });
    (this.scope?.children ?? this.items).push(scope);
    this.scope = scope;
    this.depth += 1;
    return brace + 1;
  }
  closeScope(brace) {
    const { scope, code } = this;
    if (!scope) {
      this.faults.push({ start: brace, end: brace + 1, reason: "this `}` closes nothing" });
      return brace + 1;
    }
    scope.body = { start: scope.head.end, end: brace + 1 };
    scope.end = brace + 1;
    this.scope = scope.parent;
    this.depth -= 1;
    if (scope.kind !== "class") return scope.end;
    for (let at = scope.end; matchesAt(DELIMITER, code, at) && code[DELIMITER.lastIndex - 1] !== "}"; ) {
      const found = DELIMITER.lastIndex - 1;
      at = code[found] === ";" ? found + 1 : this.endOfGroup(found);
      scope.end = at;
      if (code[found] === ";") break;
    }
    return scope.end;
  }
  endOfGroup(opener) {
    const { code } = this;
    const brackets = code[opener] === "{" ? BRACE : PARENTHESIS;
    brackets.lastIndex = opener + 1;
    for (let depth = 1; brackets.test(code); ) {
      depth += code[brackets.lastIndex - 1] === code[opener] ? 1 : -1;
      if (depth === 0) return brackets.lastIndex;
    }
    this.neverClosed(opener, skipSpaceBack(code, code.length));
    return code.length;
  }
  neverClosed(start, end) {
    this.faults.push({ start, end, reason: `this \`${this.code[start]}\` is never closed` });
  }
  add(kind, start, end, body) {
    const item = new Item(kind, this.source, this.scope, start, end, kind === "function" ? body : void 0);
    (this.scope?.children ?? this.items).push(item);
    return end;
  }
};

// parsers/cpp/outline/lexical.ts
var OPENER = /\/[/*]|["'#]/g;
var OPENER_OR_LINE_END = /\/[/*]|["'\n]/g;
var KEYWORD = /#(?:[ \t]|\\\n)*(\w*)(?:[ \t]*(?=<))?/y;
var HEADER_NAME = /<[^>\n]*>/y;
var STRING_STOP = /["\\\n]/g;
var CHARACTER_STOP = /['\\\n]/g;
var RAW_PREFIX = /(?<!\w)(?:u8|[uUL])?R$/;
var RAW_DELIMITER = /"([^\s()\\]{0,16})\(/y;
var NUMBER_BEFORE = /(?<![\w'])\d[\w.']*$/;
function scan(text2) {
  const comments = [];
  const literals = [];
  const directives = [];
  const faults = [];
  let open;
  let at = 0;
  const unclosed = (start, end, what) => {
    faults.push({ start, end, reason: `this ${what} is never closed` });
    return end;
  };
  const endOfComment = (start) => {
    if (text2[start + 1] === "/") return endOfLine(text2, start);
    const close = text2.indexOf("*/", start + 2);
    return close < 0 ? unclosed(start, text2.length, "comment") : close + 2;
  };
  const readLiteral = (quote2) => {
    const raw = text2[quote2 - 1] === "R" ? rawStringAt(text2, quote2) : void 0;
    const end = raw ? raw.end : endOfQuoted(text2, quote2);
    if (end < 0 && open) return endOfLine(text2, quote2);
    const start = raw?.start ?? quote2;
    const stop = end < 0 ? unclosed(start, raw ? text2.length : endOfLine(text2, quote2), "string") : end;
    literals.push({ start, end: stop });
    return stop;
  };
  for (; ; ) {
    const pattern = open ? OPENER_OR_LINE_END : OPENER;
    pattern.lastIndex = at;
    if (!pattern.test(text2)) break;
    at = pattern.lastIndex;
    const last = text2[at - 1];
    if (last === "/" || last === "*") {
      const start = at - 2;
      at = endOfComment(start);
      comments.push({ start, end: at });
    } else if (last === "\n") {
      if (!open || isSpliced(text2, at - 1)) continue;
      directives.push({ keyword: open.keyword, start: open.start, operandStart: open.operandStart, end: at - 1 });
      open = void 0;
    } else if (last === "#") {
      if (!startsLine(text2, at - 1, comments.at(-1))) continue;
      KEYWORD.lastIndex = at - 1;
      open = { keyword: KEYWORD.exec(text2)?.[1] ?? "", start: at - 1, operandStart: KEYWORD.lastIndex };
      HEADER_NAME.lastIndex = open.operandStart;
      at = HEADER_NAME.test(text2) ? HEADER_NAME.lastIndex : open.operandStart;
    } else if (last === '"' || !isDigitSeparator(text2, at - 1)) at = readLiteral(at - 1);
  }
  if (open) directives.push({ ...open, end: text2.length });
  return { comments, literals, directives, faults };
}
function isSpliced(text2, lineEnd) {
  let before = lineEnd - 1;
  while (text2[before] === " " || text2[before] === "	") before--;
  return text2[before] === "\\";
}
function endOfLine(text2, from) {
  let end = text2.indexOf("\n", from);
  while (end >= 0 && isSpliced(text2, end)) end = text2.indexOf("\n", end + 1);
  return end < 0 ? text2.length : end;
}
function startsLine(text2, offset, lastComment) {
  let before = offset - 1;
  while (text2[before] === " " || text2[before] === "	" || text2[before] === "\f") before--;
  if (lastComment?.end === before + 1) return startsLine(text2, lastComment.start, void 0);
  return before < 0 || text2[before] === "\n";
}
function endOfQuoted(text2, quote2) {
  const stop = text2[quote2] === '"' ? STRING_STOP : CHARACTER_STOP;
  stop.lastIndex = quote2 + 1;
  while (stop.test(text2)) {
    const found = text2[stop.lastIndex - 1];
    if (found !== "\\") return found === "\n" ? -1 : stop.lastIndex;
    stop.lastIndex += 1;
  }
  return -1;
}
function rawStringAt(text2, quote2) {
  const prefix = RAW_PREFIX.exec(text2.slice(Math.max(0, quote2 - 4), quote2))?.[0];
  RAW_DELIMITER.lastIndex = quote2;
  const delimiter = RAW_DELIMITER.exec(text2)?.[1];
  if (!prefix || delimiter === void 0 || text2[quote2] !== '"') return void 0;
  const close = text2.indexOf(`)${delimiter}"`, quote2);
  return { start: quote2 - prefix.length, end: close < 0 ? -1 : close + delimiter.length + 2 };
}
function isDigitSeparator(text2, quote2) {
  return /[\da-f]/i.test(text2[quote2 - 1] ?? "") && NUMBER_BEFORE.test(text2.slice(Math.max(0, quote2 - 100), quote2));
}

// parsers/cpp/outline/macro-definitions.ts
var HEAD = /(?:\s|\\\n|\/\*.*?\*\/)*([\w$]+)(?:\(([^)]*)\))?/y;
function readMacro(file, { start, end, operandStart }) {
  HEAD.lastIndex = 0;
  const [head, name, list] = HEAD.exec(file.text.slice(operandStart, end)) ?? [];
  if (!head || !name) return void 0;
  const parameters = list?.replace(/\/\*.*?\*\//g, "").match(/\w+(?:\s*\.\.\.)?|\.\.\./g)?.map((parameter) => /\w+/.exec(parameter)?.[0] ?? "__VA_ARGS__");
  const body = { start: operandStart + head.length, end };
  return { file, start, end, name, parameters: list === void 0 ? void 0 : parameters ?? [], body };
}

// parsers/cpp/outline/mask.ts
var SPACES = " ".repeat(4096);
function mask(text2, blanks) {
  let result = "";
  let done = 0;
  for (const blank of blanks) {
    if (blank.end <= done) continue;
    const standIn = blank.start < done ? "" : blank.text ?? "";
    const start = Math.max(blank.start, done);
    const length = blank.end - start - standIn.length;
    result += text2.slice(done, start) + standIn + (length <= SPACES.length ? SPACES.slice(0, length) : " ".repeat(length));
    done = blank.end;
  }
  return done === 0 ? text2 : result + text2.slice(done);
}
function byStart(a, b) {
  return a.start - b.start;
}
function literalBlank(text2, { start, end }) {
  const length = end - start;
  if (length < 2) return { start, end };
  if (text2[start] === "'") return { start, end, text: length < 3 ? "''" : `'${"_".repeat(length - 2)}'` };
  return { start, end, text: `"${" ".repeat(length - 2)}"` };
}
function plainMacroBody(body) {
  if (!/[\\#]/.test(body)) return body;
  return body.replace(/\\(?=[ \t]*\n)/g, " ").replace(/(?<=\w)\s*##\s*(?=\w)/g, (paste) => "_".repeat(paste.length)).replaceAll("##", "  ").replace(/#\s*\w+/g, (name) => `"${" ".repeat(name.length - 2)}"`);
}

// parsers/cpp/outline/views.ts
function selectBranches(branches, holdsCode, limit) {
  const unseen = new Set(branches.filter((branch) => !branch.isDead && holdsCode(branch)));
  const conditionals = [...new Set([...unseen].map((branch) => branch.alternatives))];
  const selections = [];
  do {
    const { hidden, shown: shown2 } = select(conditionals, unseen);
    const fresh = shown2.filter((branch) => unseen.has(branch) && !(branch.parent && unseen.has(branch.parent)));
    for (const branch of shown2) unseen.delete(branch);
    selections.push({ hidden: hidden.sort(byStart), fresh: fresh.sort(byStart) });
  } while (unseen.size > 0 && selections.length < limit);
  return { selections, unseen: [...unseen] };
}
function select(conditionals, unseen) {
  const wanted = new Set([...unseen].flatMap(withParents));
  const [first] = unseen;
  const forced = new Set(withParents(first));
  const answers = new Answers();
  for (const branch of forced) answers.take(branch);
  const shown2 = /* @__PURE__ */ new Set();
  const hidden = [];
  for (const alternatives3 of conditionals) {
    const parent = alternatives3[0]?.parent;
    if (parent && !shown2.has(parent)) continue;
    const possible = answers.possibleAmong(alternatives3);
    const chosen = alternatives3.find((branch) => forced.has(branch)) ?? possible.find((branch) => wanted.has(branch)) ?? possible[0];
    if (chosen) {
      answers.take(chosen);
      shown2.add(chosen);
    }
    for (const branch of alternatives3) if (branch !== chosen) hidden.push(branch);
  }
  return { hidden, shown: [...shown2] };
}
var Answers = class {
  known = /* @__PURE__ */ new Map();
  possibleAmong(alternatives3) {
    const possible = [];
    for (const branch of alternatives3) {
      const { question, expected } = questionOf(branch);
      const answer = this.known.get(question);
      if (branch.isDead || answer === !expected) continue;
      possible.push(branch);
      if (answer === expected) break;
    }
    return possible;
  }
  take(branch) {
    for (const earlier of branchesBefore(branch)) this.assume(earlier, false);
    this.assume(branch, true);
  }
  assume(branch, isTaken) {
    const { question, expected } = questionOf(branch);
    if (question !== "" && !this.known.has(question)) this.known.set(question, isTaken === expected);
  }
};
function questionOf({ test }) {
  const question = test.replace(/[\s()]/g, "");
  return /^!\w+$/.test(question) ? { question: question.slice(1), expected: false } : { question, expected: true };
}

// parsers/cpp/outline/outline.ts
var MOST_VIEWS = 256;
var MOST_CHARACTERS_IN_VIEWS = 64e6;
var Outline = class {
  constructor(file) {
    this.file = file;
    this.lexical = scan(file.text);
    this.branches = new Branches(this.lexical.directives, file.text.length, (directive) => this.operandOf(directive));
  }
  file;
  lexical;
  branches;
  /** The text after a directive's keyword, with spaces for comments and line splices. */
  operandOf({ operandStart, end }) {
    const text2 = this.file.text.slice(operandStart, end);
    if (!/[/\\]/.test(text2)) return text2;
    const comments = spansWithin(this.lexical.comments, { start: operandStart, end });
    const blanks = comments.map((comment) => ({
      start: comment.start - operandStart,
      end: comment.end - operandStart
    }));
    return mask(text2, blanks).replace(/\\(?=[ \t]*\n)/g, " ");
  }
  /** The directives outside `#if 0` that have this keyword. */
  directives(keyword) {
    return this.lexical.directives.filter(
      (found) => found.keyword === keyword && !this.branches.at(found.start)?.isDead
    );
  }
  macros = once(
    () => this.directives("define").flatMap((directive) => readMacro(this.file, directive) ?? [])
  );
  /** The macro in whose body `offset` lies. */
  macroAt(offset) {
    const macro = spanAt(this.macros(), offset);
    return macro && spanContains(macro.body, offset) ? macro : void 0;
  }
  /** Outside comments, literals, `#if 0` and directives, or in the body of a macro. */
  isCode(offset) {
    const { comments, literals, directives } = this.lexical;
    if (spanAt(comments, offset) || spanAt(literals, offset) || this.branches.at(offset)?.isDead) return false;
    return !spanAt(directives, offset) || this.macroAt(offset) !== void 0;
  }
  /** The file with spaces wherever `isCode` is false. Literals keep their quotes. Line ends may be hidden too. */
  code = once(() => {
    const bodies = this.macros().map(({ body }) => ({
      ...body,
      text: this.maskedBody(body)
    }));
    return mask(this.codeOutsideMacros(), bodies);
  });
  /** Where the first code outside a directive stands. */
  startOfCode = once(() => skipSpace(this.codeOutsideMacros(), 0));
  /** The items of every configuration, at any depth; those in the bodies of macros too if `withMacros`. */
  allItems(withMacros = false) {
    const all = [];
    const add = (items, view) => {
      for (const item of items) {
        if (view?.isRepeat(item)) continue;
        all.push(item);
        add(item.children, view);
      }
    };
    for (const view of this.views().views) add(view.items, view);
    if (withMacros) for (const macro of this.macros()) add(this.itemsIn(macro));
    return all;
  }
  /** The innermost item at `offset` in each configuration that has code there. In a macro, those of its body. */
  itemsAt(offset) {
    const macro = this.macroAt(offset);
    if (macro) return [innermost(this.itemsIn(macro), offset) ?? []].flat();
    const found = [];
    for (const view of this.views().views) {
      const item = innermost(view.items, offset);
      if (item && item.source.code[offset] === this.codeOutsideMacros()[offset] && !view.isRepeat(item))
        found.push(item);
    }
    return found;
  }
  /** The innermost item around `offset`, which may lie in a comment or a directive. */
  itemAround(offset) {
    const branch = this.branches.at(offset);
    const { views } = this.views();
    const view = views.find((candidate) => !branch || candidate.shows(branch)) ?? views[0];
    return innermost(view?.items ?? [], offset);
  }
  itemsIn = oncePer(
    (macro) => new ItemReader({ code: this.code(), macro }, this.file.text, macro.body).items
  );
  faults() {
    const { views, unseen } = this.views();
    return [
      ...this.lexical.faults.filter(({ start }) => !this.branches.at(start)?.isDead),
      ...this.branches.faults,
      ...views.flatMap((view) => view.faults),
      ...unseen.map(({ start, end }) => ({ start, end, reason: "the file has too many exclusive branches" }))
    ];
  }
  /** A macro's body as `code` has it, without masking the rest of the file. */
  maskedBody(span) {
    const shift = ({ start, end, text: text2 }) => ({ start: start - span.start, end: end - span.start, text: text2 });
    const { comments, literals } = this.lexical;
    const blanks = [
      ...spansWithin(comments, span),
      ...spansWithin(literals, span).map((literal2) => literalBlank(this.file.text, literal2))
    ];
    return plainMacroBody(mask(this.file.slice(span), blanks.sort(byStart).map(shift)));
  }
  codeOutsideMacros = once(() => {
    const { comments, literals, directives } = this.lexical;
    const { text: text2 } = this.file;
    const dead = this.branches.all.filter((branch) => branch.isDead);
    const blanks = [...dead, ...directives, ...comments, ...literals.map((span) => literalBlank(text2, span))];
    return mask(text2, blanks.sort(byStart));
  });
  views = once(() => {
    const whole = this.codeOutsideMacros();
    const limit = Math.min(MOST_VIEWS, MOST_CHARACTERS_IN_VIEWS / whole.length);
    const holdsCode = (branch) => skipSpace(whole.slice(branch.start, branch.end), 0) < branch.end - branch.start;
    const { selections, unseen } = selectBranches(this.branches.all, holdsCode, limit);
    const views = selections.map(({ hidden, fresh }, index) => {
      const { items, faults } = new ItemReader({ code: mask(whole, hidden) }, this.file.text, {
        start: 0,
        end: whole.length
      });
      const isFresh2 = (span) => (fresh[countLeading(fresh, ({ start }) => start < span.end) - 1]?.end ?? 0) > span.start;
      const isRepeat = (item) => index > 0 && !isFresh2(item) && !item.ancestors().some(({ head }) => isFresh2(head));
      return { items, faults, isRepeat, shows: (branch) => !spanAt(hidden, branch.start) };
    });
    return { views, unseen };
  });
};
function innermost(items, offset) {
  let found;
  for (let item = spanAt(items, offset); item; item = spanAt(item.children, offset)) found = item;
  return found;
}
function spansWithin(spans, within) {
  return spans.slice(
    countLeading(spans, ({ start }) => start < within.start),
    countLeading(spans, ({ start }) => start < within.end)
  );
}

// parsers/cpp/preprocessor/condition.ts
var LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
var PRECEDENCE = new Map(LEVELS.flatMap((level, index) => level.split(" ").map((operator) => [operator, index])));
var ALTERNATIVE_SPELLINGS = /* @__PURE__ */ new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"]
]);
var MOST_TOKENS = 1e3;
function parseCondition(text2) {
  const tokens = Array.from(text2.matchAll(/\w[\w']*|&&|\|\||<<|>>|[<>=!]=|\S/g), ({ 0: word, index }) => ({
    text: ALTERNATIVE_SPELLINGS.get(word) ?? word,
    start: index,
    end: index + word.length
  }));
  let at = 0;
  const accept = (expected) => tokens[at]?.text === expected && ++at > 0;
  const spanFrom = (start) => ({ start, end: tokens[at - 1]?.end ?? start });
  function binary(lowest) {
    let left = operand();
    while (left) {
      const operator = tokens[at]?.text ?? "";
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < lowest) break;
      at++;
      const right = binary(level + 1);
      left = right && { kind: "binary", operator, left, right, start: left.start, end: right.end };
    }
    return left;
  }
  function operand() {
    const token2 = tokens[at++];
    if (!token2) return void 0;
    const { text: word, start } = token2;
    if (word === "!") {
      const inner = operand();
      return inner && { kind: "not", operand: inner, ...spanFrom(start) };
    }
    if (word === "(") {
      const inner = binary(0);
      return inner && accept(")") ? { ...inner, ...spanFrom(start) } : void 0;
    }
    if (/^\d/.test(word)) return { kind: "number", value: Number(word.replace(/'|[uUlL]+$/g, "")), ...spanFrom(start) };
    if (!/^\w/.test(word)) return void 0;
    if (word === "defined") {
      const hasParentheses = accept("(");
      const name = tokens[at++]?.text;
      return name && (!hasParentheses || accept(")")) ? { kind: "defined", name, ...spanFrom(start) } : void 0;
    }
    if (!accept("(")) return { kind: "name", name: word, ...spanFrom(start) };
    for (let depth = 1; depth > 0 && at < tokens.length; at++) {
      depth += Number(tokens[at]?.text === "(") - Number(tokens[at]?.text === ")");
    }
    const span = spanFrom(start);
    return { kind: "call", name: word, operands: text2.slice(text2.indexOf("(", start) + 1, span.end - 1), ...span };
  }
  const condition = tokens.length <= MOST_TOKENS ? binary(0) : void 0;
  return at === tokens.length ? condition : void 0;
}
var ANY = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
var TRUE = [1, 1];
var FALSE = [0, 0];
var EITHER = [0, 1];
function canBeTrue([low, high]) {
  return low !== 0 || high !== 0;
}
function canBeFalse([low, high]) {
  return low <= 0 && high >= 0;
}
function truth(mayHold, mayFail) {
  return [Number(!mayFail), Number(mayHold)];
}
function evaluate(condition, rangeOf3) {
  if (condition.kind === "number") return Number.isNaN(condition.value) ? ANY : [condition.value, condition.value];
  if (condition.kind === "not") {
    const operand = evaluate(condition.operand, rangeOf3);
    return truth(canBeFalse(operand), canBeTrue(operand));
  }
  if (condition.kind !== "binary") return rangeOf3(condition);
  return apply(condition.operator, evaluate(condition.left, rangeOf3), evaluate(condition.right, rangeOf3));
}
function apply(operator, left, right) {
  const [[a, b], [c, d]] = [left, right];
  const overlap = a <= d && c <= b;
  const areEqual = a === d && b === c;
  const arePositive = a >= 0 && c > 0 && d !== Number.POSITIVE_INFINITY;
  switch (operator) {
    case "&&":
      return truth(canBeTrue(left) && canBeTrue(right), canBeFalse(left) || canBeFalse(right));
    case "||":
      return truth(canBeTrue(left) || canBeTrue(right), canBeFalse(left) && canBeFalse(right));
    case "==":
      return truth(overlap, !areEqual);
    case "!=":
      return truth(!areEqual, overlap);
    case "<":
      return truth(a < d, b >= c);
    case "<=":
      return truth(a <= d, b > c);
    case ">":
      return apply("<", right, left);
    case ">=":
      return apply("<=", right, left);
    case "+":
      return [a + c, b + d];
    case "-":
      return [a - d, b - c];
    case "*":
      return arePositive ? [a * c, b * d] : c >= 0 && a > 0 && a === b ? [a * c, b * d] : ANY;
    case "/":
      return arePositive ? [Math.floor(a / d), Math.floor(b / c)] : ANY;
    default:
      return ANY;
  }
}

// parsers/cpp/preprocessor/macros.ts
var definers = oncePer((project) => {
  const byName = /* @__PURE__ */ new Map();
  for (const { path, text: text2 } of headersOf(project)) {
    for (const [, name = ""] of text2.matchAll(/define(?<=#[ \t]*define)[ \t]+(\w+)/g)) {
      const paths = remember(byName, name, () => []);
      if (paths.at(-1) !== path) paths.push(path);
    }
  }
  return byName;
});
var definitionsIn = oncePer(
  (model) => groupBy(
    model.outline.macros().map((macro) => ({ ...macro, model })),
    ({ name }) => name
  )
);
var macrosNamed = oncePerName((model, name) => {
  const own = definitionsIn(model).get(name);
  if (own) return own;
  const paths = definers(model.project).get(name) ?? [];
  const reached = paths.length > 1 || paths.length > 0 && !looksLikeMacro(name) ? paths.filter((path) => pathsReached(model).has(path)) : paths;
  return (reached.length > 0 || !looksLikeMacro(name) ? reached : paths).flatMap((path) => {
    const other = model.other(path);
    return (other && definitionsIn(other).get(name)) ?? [];
  });
});
function bodyOf({ model, body }) {
  return model.outline.maskedBody(body);
}
var wordsBehind = oncePerName((model, name) => {
  const words2 = /* @__PURE__ */ new Set([name]);
  for (const word of words2) {
    for (const definition of isKeyword(word) ? [] : macrosNamed(model, word)) {
      for (const inner of bodyOf(definition).match(/[A-Za-z_]\w*/g) ?? []) {
        if (!definition.parameters?.includes(inner)) words2.add(inner);
      }
    }
  }
  return words2;
});
function mayBeSyntaxMacro(model, word) {
  if (isKeyword(word)) return word.startsWith("__");
  if (word === "complex") return model.file.text.includes("<complex.h>");
  const definitions = macrosNamed(model, word);
  if (definitions.length === 0) return looksLikeMacro(word);
  return !definitions.every((macro) => !macro.parameters && /^[\s(-]*\d[\w.']*[\s)]*$/.test(bodyOf(macro)));
}
function macroSpelling(model, offset) {
  const code = model.outline.code();
  const from = Math.max(offset - LONGEST_CALL, model.outline.macroAt(offset)?.body.start ?? 0);
  let position = 0;
  let depth = 0;
  for (let at = offset - 1; at >= from; at--) {
    const character = code[at];
    if (character === ")") depth++;
    else if (character === "," && depth === 0) position++;
    else if (character === "(" && depth > 0) depth--;
    else if (character === "(") {
      const name = /(\w+)\s*$/.exec(code.slice(Math.max(0, at - 100), at))?.[1];
      if (name && spellsArgument(model, name, position, /* @__PURE__ */ new Set())) return name;
      position = 0;
    }
  }
  return void 0;
}
var LONGEST_CALL = 4e3;
function spellsArgument(model, name, position, seen) {
  if (seen.has(`${name} ${position}`) || seen.size > 200) return false;
  seen.add(`${name} ${position}`);
  return macrosNamed(model, name).some((macro) => {
    const parameter = macro.parameters?.[position] ?? macro.parameters?.at(-1);
    if (!parameter) return false;
    const body = macro.file.slice(macro.body).replace(/,\s*##/g, ",");
    if (new RegExp(`#\\s*${parameter}\\b|\\b${parameter}\\s*##`).test(body)) return true;
    const tokens = tokenize(bodyOf(macro), { start: 0, end: Number.POSITIVE_INFINITY });
    return tokens.some(
      ({ text: text2, isWord }, index) => isWord && tokens[index + 1]?.text === "(" && argumentsOf(tokens, index + 1).some(
        (list, inner) => list.some((token2) => token2.text === parameter) && spellsArgument(model, text2, inner, seen)
      )
    );
  });
}

// parsers/cpp/preprocessor/configurations.ts
var atLeast = (low) => [low, Number.POSITIVE_INFINITY];
var HIP_MACRO = /(?:^|_)(?:HIP(?:CC|RTC)?|ROCM|HCC|AMDGCN|AMDGPU)(?:_|$)(?!PLATFORM_NV)/i;
var CUDA_COMPILER = /^__(?:CUDACC|NVCC)__$/;
var OTHERWISE = {
  hip: [[HIP_MACRO, null]],
  /** CUDA before 13.0, CCCL before 3.0, or a C++ standard that they no longer take. */
  "old-version": [
    [
      /^__CUDACC_VER_MAJOR__$|^__CUDA_API_VER_MAJOR__$|^(?:\w+_)?(?:CUDA|CUDART|NVCC)_(?:VER(?:SION)?_MAJOR|MAJOR(?:_VERSION)?)$/,
      atLeast(13)
    ],
    [/^(?:CCCL|CUB|THRUST)_(?:MAJOR_VERSION|VERSION_MAJOR)$/, atLeast(3)],
    [/^__CUDACC_VER_(?:MINOR|BUILD)__$|^(?:CCCL|CUB|THRUST)_(?:SUB)?MINOR_VERSION$/, atLeast(0)],
    [/^(?:CUDA|CUDART|__CUDA_API)_VERSION$/, atLeast(13e3)],
    [/^__CUDACC_VER__$/, atLeast(13e4)],
    [/^(?:CUB|THRUST)_VERSION$/, atLeast(3e5)],
    [/^CCCL_VERSION$|^_LIBCUDACXX_CUDA_API_VERSION$/, atLeast(3e6)],
    [/^__cplusplus$/, atLeast(201703)]
  ],
  /** GPUs before Volta. This takes the code for device code, so the `#else` of `#if __CUDA_ARCH__ >= 700` counts. */
  "old-architecture": [[/^__CUDA_ARCH__$/, atLeast(700)]],
  /** Never compiled for a GPU. */
  host: [
    [/^__CUDA_ARCH__$/, atLeast(1)],
    [CUDA_COMPILER, TRUE]
  ],
  /** Never compiled for the host. */
  device: [[/^__CUDA_ARCH__$|^__CUDACC_RTC__$|^__HIP_DEVICE_COMPILE__$/, null]],
  /** Seen only by a CUDA compiler. */
  cuda: [[/^__(?:CUDACC|NVCC|CUDA|CUDA_ARCH|CUDACC_RTC|CUDACC_VER_M(?:AJ|IN)OR)__$|^_NVHPC_CUDA$/, null]],
  /** Never seen by one. */
  "non-cuda": [[CUDA_COMPILER, TRUE]],
  "relaxed-constexpr": [[/^__CUDACC_RELAXED_CONSTEXPR__$/, null]],
  debug: [
    [/^NDEBUG$/, TRUE],
    [/^__CUDACC_DEBUG__$|^_?DEBUG$/, null]
  ],
  /** Never seen by NVRTC. */
  "ahead-of-time": [
    [/^__CUDACC_RTC__$|^__CUDACC__$/, TRUE],
    [/^__CUDA_ARCH__$|^__cplusplus$/, atLeast(1)]
  ]
};
function isOnlyFor(model, offset, ...kinds) {
  if (kinds.includes("hip") && isHipFile(model)) return true;
  const branch = model.outline.branches.at(offset);
  if (!branch) return false;
  return remember(verdicts(branch), kinds.join(), () => !new Configuration(factsOutside(kinds)).mayTake(model, branch));
}
var isHipFile = oncePer(
  (model) => includesOf(model).some(
    ({ header: header2, start }) => header2 === "hip/hip_runtime.h" && conditionsAt(model, start).length === 0
  )
);
var verdicts = oncePer((_) => /* @__PURE__ */ new Map());
var conditionOf = oncePer((branch) => parseCondition(branch.test));
function testsAround(model, offset) {
  const branches = model.outline.branches.around(offset).flatMap((branch) => [...branchesBefore(branch), branch]);
  return branches.filter((branch) => !isIncludeGuard(model, branch)).map(({ test }) => test);
}
function conditionsAt(model, offset) {
  const branch = model.outline.branches.at(offset);
  if (!branch) return [];
  return remember(
    branchConditions,
    branch,
    () => withParents(branch).reverse().filter((around) => !isIncludeGuard(model, around)).flatMap((around) => [...branchesBefore(around).map(whenPassedOver), tidy(around.test)]).filter(Boolean)
  );
}
var branchConditions = /* @__PURE__ */ new WeakMap();
var whenPassedOver = oncePer(({ test }) => negated(tidy(test)));
function tidy(test) {
  return test.replace(/\s+/g, " ").replace(/\bdefined ?(?:\( ?(\w+) ?\)|(\w+))/g, "defined($1$2)").replace(/! /g, "!");
}
function negated(test) {
  if (!/^!?(?:defined\(\w+\)|\w+)$/.test(test)) return `!(${test})`;
  return test.startsWith("!") ? test.slice(1) : `!${test}`;
}
function isImpliedAt(model, offset, other, known2) {
  return conditionsAt(model, offset).every((condition) => conditionsAt(other, known2).includes(condition));
}
function isAlwaysOutside(model, offset, ...kinds) {
  return new Configuration(factsOutside(kinds)).mustTake(model, model.outline.branches.at(offset));
}
function mayCompileWith(model, offset, facts) {
  return new Configuration(facts).mayTake(model, model.outline.branches.at(offset));
}
function valueWith(model, condition, facts) {
  return new Configuration(facts).valueOf(model, condition);
}
var includeGuardOf = oncePer(({ outline, file }) => {
  const { directives } = outline.lexical;
  return outline.branches.all.find((branch) => {
    const name = /^!\s*defined\s*\(?\s*(\w+)\s*\)?$/.exec(branch.test)?.[1];
    if (!name || branch.parent || branch.alternatives.length > 1) return false;
    const [macro] = spansWithin(outline.macros(), branch);
    if (macro?.name !== name || !/^\s*1?\s*$/.test(outline.maskedBody(macro.body))) return false;
    return directives.at(-1)?.start === branch.end || branch.end - branch.start > file.text.length / 2;
  });
});
function isIncludeGuard(model, branch) {
  return branch === includeGuardOf(model);
}
function factsOutside(kinds) {
  return kinds.flatMap((kind) => OTHERWISE[kind]);
}
var MOST_LOOKUPS = 200;
var Configuration = class {
  constructor(facts) {
    this.facts = facts;
  }
  facts;
  /** The macros being looked up, and what is asked of each. */
  following = /* @__PURE__ */ new Map();
  lookups = 0;
  mayTake(model, innermost3) {
    return withParents(innermost3).every(
      (branch) => canBeTrue(this.test(model, branch)) && branchesBefore(branch).every((earlier) => canBeFalse(this.test(model, earlier)))
    );
  }
  mustTake(model, innermost3) {
    return withParents(innermost3).every(
      (branch) => isIncludeGuard(model, branch) || !canBeFalse(this.test(model, branch)) && branchesBefore(branch).every((earlier) => !canBeTrue(this.test(model, earlier)))
    );
  }
  test(model, branch) {
    return branch.test === "" ? TRUE : this.valueOf(model, conditionOf(branch));
  }
  valueOf(model, condition) {
    return condition ? evaluate(condition, (leaf) => this.leaf(model, leaf)) : ANY;
  }
  leaf(model, leaf) {
    const { kind, name } = leaf;
    if (name === "true" || name === "false") return name === "true" ? TRUE : FALSE;
    const [, fact2] = this.facts.find(([pattern]) => pattern.test(name)) ?? [];
    if (fact2 !== void 0) return fact2 === null ? FALSE : kind === "defined" ? TRUE : fact2;
    const unknown = kind === "defined" ? EITHER : ANY;
    if (kind === "defined" && this.following.get(name) === "defined") return FALSE;
    if (name.startsWith("__") || this.following.has(name) || ++this.lookups > MOST_LOOKUPS) return unknown;
    this.following.set(name, kind);
    const value = this.projectMacro(model, leaf);
    this.following.delete(name);
    return value ?? unknown;
  }
  /** Only what the facts decide counts: a plain `#define USE_X 0` is a default that a build may change. */
  projectMacro(model, leaf) {
    const all = macrosNamed(model, leaf.name);
    const branchOf = (macro) => macro.model.outline.branches.at(macro.start);
    const possible = all.filter((macro) => this.mayTake(macro.model, branchOf(macro)));
    if (possible.length === 0) return all.length > 0 ? FALSE : void 0;
    const isDecided = possible.length < all.length;
    if (leaf.kind === "defined") {
      const isConditional2 = (macro) => testsAround(macro.model, macro.start).length > 0;
      return possible.some((macro) => isConditional2(macro) && this.mustTake(macro.model, branchOf(macro))) ? TRUE : void 0;
    }
    const ranges = possible.map((macro) => {
      const values = leaf.kind === "call" ? leaf.operands.split(",") : [];
      const body = bodyOf(macro).replace(/\w+/g, (word) => values[macro.parameters?.indexOf(word) ?? -1] ?? word);
      const condition = parseCondition(body);
      const isSure = isDecided || (testsAround(macro.model, macro.start).length > 0 ? this.mustTake(macro.model, branchOf(macro)) : condition?.kind !== "number");
      return isSure ? this.valueOf(model, condition) : ANY;
    });
    return [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
  }
};

// parsers/cpp/names/written-names.ts
var WORD = /[\w$\u0080-\uffff]+/y;
var MOST_PARTS = 32;
function wordStart(code, end) {
  let start = end;
  while (start > 0 && /[\w$\u0080-\uffff]/.test(code[start - 1])) start--;
  return start;
}
function nameAt({ file, outline }, offset) {
  if (!outline.isCode(offset)) return void 0;
  const code = outline.code();
  const partAt = (start2) => {
    WORD.lastIndex = start2;
    const text2 = WORD.exec(code)?.[0];
    return text2 === void 0 ? void 0 : { file, start: start2, end: start2 + text2.length, text: text2 };
  };
  const own = partAt(wordStart(code, offset));
  if (!own) return void 0;
  const parts = [own];
  let { start, end } = own;
  let isGlobal = false;
  let before = skipSpaceBack(code, start);
  while (parts.length < MOST_PARTS && code.endsWith("::", before)) {
    start = before - 2;
    before = skipSpaceBack(code, start);
    const scope = wordStart(code, before) < before ? partAt(wordStart(code, before)) : void 0;
    isGlobal = !scope || isKeyword(scope.text) || before < start && /\S/.test(code[start + 2] ?? "");
    if (!scope || isGlobal) break;
    parts.unshift(scope);
    start = scope.start;
    before = skipSpaceBack(code, start);
  }
  while (parts.length < MOST_PARTS && code.startsWith("::", skipSpace(code, end))) {
    const next = partAt(skipSpace(code, skipSpace(code, end) + 2));
    const part = next?.text === "template" ? partAt(skipSpace(code, next.end)) : next;
    if (!part) break;
    parts.push(part);
    end = part.end;
  }
  const isInClass = isGlobal && before === start && /[>)]/.test(code[before - 1] ?? "") && !code.endsWith("->", before);
  const isAccess = !isGlobal && /(?:(?<!\.)\.|->)\s*(?:template)?$/.test(code.slice(Math.max(0, before - 12), before));
  const isMember = isInClass || isAccess && (parts.length === 1 || !code.endsWith("->", before));
  return { file, start, end, parts, isGlobal: isGlobal && !isInClass, isMember };
}
function namesMatching(model, pattern) {
  const names = [];
  for (const { index } of model.file.text.matchAll(pattern)) {
    if (index < (names.at(-1)?.end ?? 0)) continue;
    const name = nameAt(model, index);
    if (name?.parts.some(({ start }) => start === index)) names.push(name);
  }
  return names;
}
function namesWith(model, word) {
  return namesMatching(model, new RegExp(`\\b${word.replaceAll("$", "\\$")}\\b`, "g"));
}
function spell({ parts }) {
  return parts.map(({ text: text2 }) => text2).join("::");
}
function templateArgumentsAfter({ outline }, offset) {
  return groupAfter(outline.code(), offset, "<");
}
function argumentsAfter({ outline }, offset) {
  return groupAfter(outline.code(), offset, "(");
}
function codeBefore({ outline }, offset, pattern) {
  const end = skipSpaceBack(outline.code(), offset);
  const start = Math.max(0, end - 200);
  const match = pattern.exec(outline.code().slice(start, end));
  return match ? Object.assign(match, { index: start + match.index }) : void 0;
}
function codeAfter({ outline }, offset, pattern) {
  const start = skipSpace(outline.code(), offset);
  const match = pattern.exec(outline.code().slice(start, start + 200));
  return match ? Object.assign(match, { index: start }) : void 0;
}

// parsers/cpp/preprocessor/macro-namespaces.ts
var MARKER = /(?:^|_)(?:NAMESPACE|NS)(?:_|$)/;
var WORD_WITH_VERB = /^[ \t]*(\w*?(?:(BEGIN|OPEN|START)|END|CLOSE)\w*)/gm;
var macroNamespaces = oncePer((model) => {
  const { text: text2 } = model.file;
  const all = [];
  const open = [];
  for (const match of /NAMESPACE|_NS\b|NS_/.test(text2) ? text2.matchAll(WORD_WITH_VERB) : []) {
    const [line, word = "", opens] = match;
    const start = match.index + line.length - word.length;
    if (!MARKER.test(word) || !model.outline.isCode(start) || model.outline.macroAt(start)) continue;
    if (opens) {
      const opened = { start, end: text2.length, names: namesOpened(model, word, start + word.length) };
      all.push(opened);
      open.push(opened);
    } else Object.assign(open.pop() ?? {}, { end: start });
  }
  return all;
});
function namesOpened(model, word, end) {
  const given = argumentsAfter(model, end)?.items.map((item) => model.file.slice(item)) ?? [];
  const definitions = macrosNamed(model, word);
  const guess = given[0] ?? word.replace(/NAMESPACE|BEGIN|OPEN|START|(?<![A-Z])NS(?![A-Z])|_/g, "").toLowerCase();
  if (definitions.length === 0) return guess.split("::");
  const opened = definitions.map(
    (macro) => Array.from(bodyOf(macro).matchAll(/\bnamespace(?<!inline\s+namespace)\s+([\w:]+)\s*\{/g)).flatMap(
      ([, name = ""]) => (given[macro.parameters?.indexOf(name) ?? -1] ?? name).split("::")
    )
  );
  return opened.sort((a, b) => b.length - a.length)[0] ?? [];
}

// parsers/cpp/names/lookup.ts
function scopeOf(model, item, withClasses = false, offset = item?.start) {
  const scopes = (item ? [item, ...item.ancestors()] : []).map((scope) => ({
    start: scope.start,
    names: namesOf(scope, withClasses)
  }));
  const opened = offset === void 0 ? [] : macroNamespaces(model).filter((span) => spanContains(span, offset));
  return [...scopes, ...opened].sort((a, b) => a.start - b.start).flatMap(({ names }) => names);
}
function namesOf(scope, withClasses) {
  if (scope.kind === "namespace") return scope.tokens[0]?.text === "inline" ? [] : scope.name?.parts ?? [];
  if (withClasses && scope.kind === "class") return scope.name?.parts ?? [];
  return withClasses && scope.kind === "function" ? scope.name?.parts.slice(0, -1) ?? [] : [];
}
function scopeAround(model, item) {
  return scopeOf(model, item.parent, true, item.name?.start ?? item.start);
}
function scopeAt(model, offset) {
  const item = model.outline.itemsAt(offset)[0] ?? model.outline.itemAround(offset);
  return scopeOf(model, item?.kind === "namespace" && offset < item.head.end ? item.parent : item, true, offset);
}
function declaredAt(model, offset, target) {
  const item = model.outline.itemsAt(offset)[0];
  const isLocal2 = item?.kind === "function";
  const before = item?.name?.parts.slice(
    0,
    nameAt(model, offset)?.parts.findIndex(({ start }) => start === offset)
  );
  const scope = [...scopeOf(model, item?.parent, true, offset), ...item?.kind === "namespace" ? before ?? [] : []];
  return { model, scope, within: isLocal2 ? { start: offset, end: item.end } : void 0, offset, target };
}
var scopePatterns = /* @__PURE__ */ new Map();
function scopePattern(word) {
  const key = "\\b(?:namespace\\s+(?:[A-Z_]+\\s+)?(?:\\w+::){0,8}|enum\\s+|struct\\s+|class\\s+|using\\s+)";
  return remember(
    scopePatterns,
    word,
    () => new RegExp(
      `${word}(?<=${key}${word})(?<!using\\s+namespace\\s[\\w:\\s]{0,200})(?=\\s*[{=;]|\\s*:(?!:)|(?<=namespace\\s[\\w:\\s]{0,200})(?:::\\w+|\\s+[A-Z_]+)*\\s*\\{)`,
      "g"
    )
  );
}
var scopeNamesIn = oncePerName(
  (model, word) => Array.from(model.file.text.matchAll(scopePattern(word))).flatMap(({ index }) => {
    if (!model.outline.isCode(index) || isOnlyFor(model, index, "hip")) return [];
    const alias = /^\s*=\s*(?:::)?/.exec(model.file.text.slice(index + word.length, index + word.length + 100));
    return declaredAt(model, index, alias ? nameAt(model, index + word.length + alias[0].length) : void 0);
  })
);
var headerScopeNames = oncePer((_) => /* @__PURE__ */ new Map());
function scopeNames(model, word) {
  const inHeaders = remember(
    headerScopeNames(model.project),
    word,
    () => headersOf(model.project).flatMap(({ path, text: text2 }) => {
      const header2 = text2.search(scopePattern(word)) >= 0 && model.other(path);
      return header2 ? scopeNamesIn(header2, word).filter(({ within }) => !within) : [];
    })
  );
  return [...scopeNamesIn(model, word), ...inHeaders.filter((found) => found.model.file.path !== model.file.path)];
}
var directivesIn = oncePer(
  (model) => Array.from(model.file.text.matchAll(/\busing\s+namespace\s+(?:::\s*)?(?=\w)/g)).flatMap((match) => {
    const target = nameAt(model, match.index + match[0].length);
    return target ? declaredAt(model, match.index, target) : [];
  })
);
var headerDirectives = oncePer((_) => /* @__PURE__ */ new Map());
function isInScope({ scope, within, model }, user, offset) {
  if (within) return model === user && within.start <= offset && offset < within.end;
  if (scope.length === 0) return true;
  const here = scopeAt(user, offset);
  return scope.every((name, index) => here[index] === name);
}
function namespacesOpenAt(model, offset) {
  const inHeaders = remember(
    headerDirectives(model.project),
    "",
    () => modelsHolding(model, headersOf(model.project), "using namespace").flatMap(directivesIn).filter(({ within }) => !within)
  );
  const own = directivesIn(model).filter((directive) => directive.offset < offset);
  const all = [...own, ...inHeaders.filter(({ model: header2 }) => header2.file.path !== model.file.path)];
  const targetsOf = (directives) => directives.filter(({ model: header2 }) => header2 === model || pathsReached(model).has(header2.file.path)).flatMap(({ target }) => target ? spell(target) : []);
  const open = new Set(targetsOf(all.filter((directive) => isInScope(directive, model, offset))));
  for (const name of open) {
    for (const inner of targetsOf(all.filter(({ scope, within }) => !within && isSpelledAs(scope, name))))
      open.add(inner);
  }
  return [...open];
}
function isSpelledAs(scope, name) {
  return `::${scope.join("::")}`.endsWith(`::${name}`);
}
function hidingScope(model, offset, word) {
  const hiding = scopeNames(model, word).filter(
    (found) => (found.within || found.scope.length > 0 || found.target) && isInScope(found, model, offset)
  );
  const depth = ({ within, scope }) => within ? Number.POSITIVE_INFINITY : scope.length;
  return hiding.sort((a, b) => depth(b) - depth(a))[0];
}
function fullNameOf(model, name, depth = 0) {
  const [first = "", ...rest] = name.parts.map(({ text: text2 }) => text2);
  if (name.isMember || depth > 8) return void 0;
  if (name.isGlobal || rest.length === 0 && depth === 0) return [first, ...rest];
  if (macrosNamed(model, first).some((macro) => !isOnlyFor(macro.model, macro.start, "hip")) || model.outline.macroAt(name.start)?.parameters?.includes(first))
    return void 0;
  const hiding = hidingScope(model, name.start, first);
  if (!hiding || hiding.model === model && hiding.target?.start === name.start) return [first, ...rest];
  if (!hiding.target) return [...hiding.within ? [""] : hiding.scope, first, ...rest];
  if (!isImpliedAt(hiding.model, hiding.offset, model, name.start)) return void 0;
  const target = fullNameOf(hiding.model, hiding.target, depth + 1);
  return target && [...target, ...rest];
}
function mayBeHidden(model, offset, word) {
  const nested2 = scopeNames(model, word).filter(({ scope, within }) => within || scope.length > 0);
  if (nested2.length === 0) return false;
  if (model.outline.macroAt(offset) || hidingScope(model, offset, word)) return true;
  const open = namespacesOpenAt(model, offset);
  return nested2.some(({ scope }) => open.some((name) => isSpelledAs(scope, name)));
}
var declarationsIn = oncePerName((model, word) => {
  const found = /* @__PURE__ */ new Set();
  const { text: text2 } = model.file;
  const sought = /^operator\W/.test(word) ? "operator" : word;
  for (const at of offsetsOf(sought, text2)) {
    for (const item of model.outline.isCode(at) ? model.outline.itemsAt(at) : []) {
      if (at < item.head.end && item.name?.start === at && item.name.parts.at(-1) === word && item.isDeclaration)
        found.add(item);
    }
  }
  return Array.from(found, (item) => ({ model, item }));
});
var declarationCache = oncePer((_) => /* @__PURE__ */ new Map());
function declarationsNamed(model, word) {
  if (word === "") return [];
  return remember(
    declarationCache(model.project),
    word,
    () => modelsHolding(model, sourcesOf(model.project), word).flatMap((holder) => declarationsIn(holder, word))
  );
}
function isDefinedByProject(model, word) {
  return macrosNamed(model, word).length > 0 || declarationsNamed(model, word).some(({ item }) => item.parent?.kind !== "class");
}

// parsers/cpp/cccl/availability.ts
var CCCL_HEADER = /^(?:thrust|cub|cuda)\/(?!.*\.hpp$)/;
function reachesCccl(model, offset) {
  const isTaken = (includer, { start }) => isImpliedAt(includer, start, model, offset);
  const branch = model.outline.branches.at(offset);
  return remember(branchesWithCccl(model), branch, () => reachesHeader(model, CCCL_HEADER, isTaken));
}
var branchesWithCccl = oncePer((_) => /* @__PURE__ */ new Map());
var isSeenByHost = (includer, { start }) => !isOnlyFor(includer, start, "cuda");
var namesWrapped = oncePer((project) => {
  const sources = project.files(/\.(?:pyx|pxd|pxi)(?:\.\w+)?$/).map((path) => project.read(path)?.text ?? "");
  const wrapped = sources.flatMap((text2) => [...text2.matchAll(/extern\s+from\s+["']<?([^"'>]+)/g)]);
  return new Set(wrapped.map(([, header2 = ""]) => (0, import_node_path5.basename)(header2)));
});
function isReachedFromCython(model, offset) {
  const wrapped = namesWrapped(model.project);
  if (wrapped.size === 0 || isOnlyFor(model, offset, "cuda") || reachesCccl(model, offset)) return false;
  return [...filesReaching(model, isSeenByHost)].some(({ file }) => wrapped.has((0, import_node_path5.basename)(file.path)));
}
var hostSourceReaching = oncePer((model) => {
  for (const includer of filesReaching(model, isSeenByHost)) if (isHostSource(includer.file)) return includer;
  return void 0;
});
function hostSourceWithoutCccl(model, offset) {
  if (isOnlyFor(model, offset, "cuda") || reachesCccl(model, offset)) return void 0;
  return hostSourceReaching(model);
}
function mayBeBuiltWithHip(model, offset) {
  if (isOnlyFor(model, offset, "cuda") || /HIP|ROCM/.test(conditionsAt(model, offset).join())) return false;
  return reachesHeader(model, /^(?:hip|hipcub|rocprim)\//);
}
var HAS_NESTED_CUDA = /^(?:thrust|at|c10|torch|cv|arrow|onnxruntime)$/;
var OPENS_THRUST = /using\s+namespace\s+(?:::)?thrust\s*;/;
var filesOpeningThrust = oncePer(
  (project) => sourcesOf(project).filter(({ text: text2 }) => OPENS_THRUST.test(text2))
);
var leaksThrust = oncePer(
  (project) => filesOpeningThrust(project).some(
    (file) => isHeader(file) || file.text.lastIndexOf("#include") > file.text.search(OPENS_THRUST)
  )
);
var reachesTorch = oncePer(
  (model) => mentionsTorch(model) && reachesHeader(model, /^(?:ATen|c10|torch)\//)
);
var TORCH_INCLUDE = /include\s*[<"](?:ATen|c10|torch)\//;
var headersMentionTorch = oncePer(
  (project) => headersOf(project).some(({ text: text2 }) => TORCH_INCLUDE.test(text2))
);
function mentionsTorch({ file, project }) {
  return TORCH_INCLUDE.test(file.text) || headersMentionTorch(project);
}
var reopensLibrary = oncePer(
  ({ file }) => /namespace\s+(?:thrust|at|c10|torch|cv|arrow|onnxruntime)\b|THRUST_NAMESPACE_BEGIN/.test(file.text)
);
var CUDA_TYPE = /cuda\b(?!\s*::)(?<=\b(?:typename|class|struct|using)\s+cuda|\btypedef\b[^;]{0,200}\scuda(?=\s*;))/;
var headersWithCudaType = oncePer(
  (project) => headersOf(project).filter(({ text: text2 }) => CUDA_TYPE.test(text2))
);
var declaresCudaType = oncePer((model) => {
  const headers = headersWithCudaType(model.project);
  return CUDA_TYPE.test(model.file.text) || headers.some(({ path }) => pathsReached(model).has(path));
});
function needsGlobalCuda(model, offset) {
  const { project, file, outline } = model;
  return mayBeHidden(model, offset, "cuda") || declaresCudaType(model) || reachesTorch(model) || namespacesOpenAt(model, offset).some((name) => HAS_NESTED_CUDA.test(name)) || reopensLibrary(model) && HAS_NESTED_CUDA.test(scopeAt(model, offset)[0] ?? "") || (outline.macroAt(offset) ? filesOpeningThrust(project).length > 0 : isHeader(file) && leaksThrust(project));
}

// parsers/cpp/cccl/standard-headers.ts
var C_HEADERS = `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg
  stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype`;
var CPP_HEADERS = `algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts
  condition_variable coroutine deque exception execution expected filesystem format forward_list fstream functional
  future initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map mdspan memory
  memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio regex scoped_allocator
  semaphore set shared_mutex source_location span sstream stack stdexcept stdfloat stop_token streambuf string
  string_view syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
  valarray variant vector version`;
var standardHeaders = once(() => {
  const fromC = [...wordSet(C_HEADERS)].flatMap((name) => [`${name}.h`, `c${name}`]);
  return /* @__PURE__ */ new Set([...fromC, ...wordSet(CPP_HEADERS)]);
});
function isStandardHeader(header2) {
  return standardHeaders().has(header2);
}
var sized = (...stems) => stems.flatMap((stem) => [8, 16, 32, 64].map((bits) => `${stem}${bits}_t`)).join(" ");
var withSuffix = (suffix, names) => names.replace(/\w+/g, `$& $&${suffix}`);
var counterparts = once(
  () => ({
    array: "array",
    bit: "bit_cast popcount countl_zero countr_zero rotl rotr has_single_bit bit_ceil bit_floor bit_width",
    cassert: "",
    climits: "",
    cmath: `abs fabs sqrt cbrt exp exp2 expm1 log log2 log10 log1p pow hypot sin cos tan asin acos atan atan2 sinh cosh
      tanh asinh acosh atanh floor ceil round trunc rint nearbyint lround llround fmax fmin copysign frexp ldexp scalbn
      nextafter lgamma tgamma isnan isinf isfinite isnormal signbit`,
    complex: "complex real imag arg norm conj proj polar",
    cstddef: "size_t ptrdiff_t nullptr_t byte",
    cstdint: `${sized("int", "uint", "int_fast", "uint_fast", "int_least", "uint_least")} intptr_t uintptr_t intmax_t uintmax_t`,
    cstring: "memcpy memset",
    functional: `plus minus multiplies divides modulus negate equal_to not_equal_to greater less greater_equal less_equal
      logical_and logical_or logical_not bit_and bit_or bit_xor not_fn invoke identity min max`,
    initializer_list: "initializer_list",
    iterator: "distance advance next prev begin end iterator_traits reverse_iterator make_reverse_iterator",
    limits: "numeric_limits",
    optional: "optional nullopt nullopt_t make_optional",
    span: "span dynamic_extent",
    tuple: "tuple make_tuple tie get apply tuple_cat forward_as_tuple tuple_size tuple_size_v tuple_element tuple_element_t",
    type_traits: `true_type false_type bool_constant integral_constant void_t ${withSuffix(
      "_t",
      `enable_if conditional decay common_type underlying_type invoke_result make_signed make_unsigned remove_cv
      remove_const remove_volatile remove_reference remove_cvref remove_pointer remove_extent add_const add_pointer`
    )} ${withSuffix(
      "_v",
      `is_same is_void is_integral is_floating_point is_arithmetic is_signed is_unsigned is_pointer is_reference
      is_lvalue_reference is_rvalue_reference is_const is_enum is_class is_array is_empty is_scalar is_base_of
      is_convertible is_constructible is_default_constructible is_trivially_copyable is_standard_layout is_invocable
      conjunction disjunction negation`
    )}`,
    utility: `pair make_pair swap move forward exchange declval integer_sequence index_sequence make_index_sequence
      make_integer_sequence index_sequence_for`,
    variant: "variant visit monostate holds_alternative get_if"
  })
);
function counterpartOf(header2) {
  const name = header2.replace(/^(\w+)\.h$/, "c$1");
  return Object.hasOwn(counterparts(), name) ? `cuda/std/${name}` : void 0;
}
var cudaStdNames = once(
  () => new Map(
    Object.entries(counterparts()).flatMap(
      ([header2, names]) => (names.match(/\w+/g) ?? []).map((name) => [name, `cuda/std/${header2}`])
    )
  )
);
var GLOBAL_MATH = wordSet("fmod fma modf erf erfc remainder fdim");

// parsers/cpp/cccl/table.ts
var FAMILIES = [
  "complex",
  "tuple",
  "functional",
  "minmax",
  "swap",
  "iterator",
  "reverse_iterator",
  "optional",
  "array"
];
var FUNCTORS = `plus minus multiplies divides modulus equal_to not_equal_to greater less greater_equal less_equal
  logical_and logical_or bit_and bit_or bit_xor negate logical_not`;
var COMPLEX_FUNCTIONS = `abs arg norm conj exp log sqrt sin cos pow polar
  proj log10 tan sinh cosh tanh asin acos atan asinh acosh atanh`;
var MATH = `abs sqrt exp log sin cos isnan isinf isfinite signbit floor ceil round trunc log1p expm1 lgamma tgamma pow
  fmax fmin copysign hypot atan2`;
var functional = { header: "cuda/std/functional" };
var utility = { header: "cuda/std/utility" };
var tuple = { header: "cuda/std/tuple" };
var iterator = { header: "cuda/std/iterator" };
var traits = { header: "cuda/std/type_traits" };
var limits = { header: "cuda/std/limits" };
var complex = { header: "cuda/std/complex", family: "complex" };
var optional = { header: "cuda/std/optional", family: "optional" };
var minMax = { ...functional, since: "2.7" };
function rows(status, scope, target, names, details) {
  return names.split(/\s+/).map((entry) => {
    const [from = "", to = from] = entry.split("=");
    return { from: scope + from, to: to && target + to, status, ...details };
  });
}
function workingThrust() {
  const std = (names, details) => rows("working", "thrust::", "cuda::std::", names, details);
  const merged = (family, risk) => ({ family, safe: "3.0", risk });
  const functors = merged("functional", "the two are distinct types before CCCL 3.0");
  const tuples = merged("tuple", "the two are distinct types in CCCL 2.2, 2.5 and 2.7");
  const iterators = (risk) => ({ ...iterator, family: "iterator", risk });
  const valueTypes = iterators("Thrust takes the type from `iterator_traits`, which an iterator may specialize");
  return [
    ...std(`${FUNCTORS} not_fn`, { ...functional, ...functors }),
    ...rows("working", "thrust::", "cuda::", "maximum minimum", {
      ...functors,
      header: "cuda/functional",
      since: "2.8"
    }),
    ...std("pair make_pair", { ...utility, ...tuples }),
    ...std("tuple make_tuple tie get tuple_size tuple_element", { ...tuple, ...tuples }),
    ...std("swap", { ...utility, ...merged("swap", "Thrust has overloads of its own before CCCL 3.0") }),
    ...std("min max", {
      ...minMax,
      ...merged("minmax", "Thrust's returns a value before CCCL 3.0, and this a reference")
    }),
    ...std(
      "distance advance next prev",
      iterators("it is another function, which knows only the standard iterator tags")
    ),
    ...std("iterator_traits", iterators("specializations of Thrust's trait must move too")),
    ...std("iterator_value_t=iter_value_t iterator_difference_t=iter_difference_t", valueTypes),
    ...std("iterator_reference_t=iter_reference_t", valueTypes),
    ...std("iterator_value=iter_value_t iterator_difference=iter_difference_t iterator_reference=iter_reference_t", {
      ...valueTypes,
      rewrite: "drop-nested-type"
    }),
    ...std("reverse_iterator make_reverse_iterator", {
      ...iterator,
      family: "reverse_iterator",
      risk: "it is not the type that Thrust's containers return"
    }),
    ...std(`complex ${COMPLEX_FUNCTIONS}`, {
      ...complex,
      risk: "the two complex types do not convert, `z * 2` stops compiling, and Inf and NaN results differ"
    })
  ];
}
function removedThrust() {
  const std = (names, details) => rows("removed", "thrust::", "cuda::std::", names, details);
  return [
    ...std("identity", { ...functional, rewrite: "drop-template-arguments", risk: "the conversion to `T` is lost" }),
    ...std("not1=not_fn not2=not_fn", { ...functional, risk: "the result has another type" }),
    ...std("unary_function= binary_function=", {
      rewrite: "drop-base-class",
      risk: "`argument_type` and `result_type` disappear"
    }),
    ...std("optional nullopt nullopt_t make_optional", {
      ...optional,
      removedHeader: "thrust/optional.h",
      risk: "`map()` and Thrust's other extensions have no counterpart"
    }),
    ...std("numeric_limits", { ...limits, safe: "built-in", removedHeader: "thrust/limits.h" }),
    ...std("remove_cvref_t", { ...traits, safe: "always", removedHeader: "thrust/type_traits/remove_cvref.h" }),
    ...std("void_t", { ...traits, safe: "always", removedHeader: "thrust/type_traits/void_t.h" })
  ];
}
function removedCub() {
  const cub = (target, names, details) => rows("removed", "cub::", target, names, details);
  const macro = (target, names, details) => rows("removed", "", target, names, details);
  const sameTypes = { ...minMax, risk: "both arguments must now have one type, and the result is a reference" };
  const division = { header: "cuda/cmath", since: "2.7", risk: "the result has the arguments' common type" };
  const fancy = (name, lower, rewrite) => cub("thrust::", `${name}InputIterator=${lower}_iterator`, {
    header: `thrust/iterator/${lower}_iterator.h`,
    removedHeader: `cub/iterator/${lower}_input_iterator.cuh`,
    rewrite,
    risk: "Thrust chooses the difference type itself"
  });
  return [
    ...cub(
      "cuda::std::",
      "Sum=plus<> Difference=minus<> Division=divides<> Equality=equal_to<> Inequality=not_equal_to<>",
      {
        ...functional,
        safe: "always"
      }
    ),
    ...cub("cuda::", "Max=maximum<> Min=minimum<>", {
      header: "cuda/functional",
      since: "2.8",
      risk: "the result differs when an argument is NaN"
    }),
    ...cub("cuda::std::", "max min", sameTypes),
    ...macro("cuda::std::", "CUB_MAX=max CUB_MIN=min", sameTypes),
    ...cub("cuda::std::", "Swap=swap", { ...utility, risk: "it moves where CUB copied" }),
    ...cub("cuda::std::", "Int2Type=integral_constant", {
      ...traits,
      rewrite: "integral-constant",
      risk: "`VALUE` is now `value`, also where it is reached through an alias"
    }),
    ...cub("cuda::", "DivideAndRoundUp=ceil_div", division),
    ...macro("cuda::", "CUB_QUOTIENT_CEILING=ceil_div", division),
    ...macro("cuda::", "CUB_ROUND_UP_NEAREST=round_up CUB_ROUND_DOWN_NEAREST=round_down", {
      ...division,
      since: "3.0"
    }),
    ...cub("cuda::std::", "FpLimits=numeric_limits", {
      ...limits,
      rewrite: "limits-members",
      risk: "specializations of `cub::FpLimits` must move too"
    }),
    ...cub(
      "cuda::ptx::",
      `LaneId=get_sreg_laneid WarpId=get_sreg_warpid LaneMaskLt=get_sreg_lanemask_lt LaneMaskLe=get_sreg_lanemask_le
      LaneMaskGt=get_sreg_lanemask_gt LaneMaskGe=get_sreg_lanemask_ge`,
      { header: "cuda/ptx", since: "2.5", safe: "2.5", rewrite: "call", risk: "CCCL has the target only from 2.5" }
    ),
    ...cub("", "CTA_SYNC=__syncthreads WARP_SYNC=__syncwarp", { safe: "always", rewrite: "call" }),
    ...cub("", "WARP_ALL=__all_sync WARP_ANY=__any_sync WARP_BALLOT=__ballot_sync SHFL_IDX_SYNC=__shfl_sync", {
      rewrite: "mask-first",
      risk: "the mask moves from last to first, so the arguments are evaluated in another order"
    }),
    ...fancy("Counting", "counting", "drop-offset-type"),
    ...fancy("Constant", "constant", "drop-offset-type"),
    ...fancy("Transform", "transform", "reorder-transform")
  ];
}
function standard() {
  const std = (status) => (names, details) => rows(status, "std::", "cuda::std::", names, details);
  const [hostOnly, companion, portable] = [std("host-only"), std("companion"), std("portable")];
  const risk = "callers and other declarations that pass the `std` type must change too";
  const tuples = { family: "tuple", risk };
  return [
    ...hostOnly("numeric_limits", { ...limits, safe: "built-in" }),
    ...hostOnly("min max", { ...minMax, risk: "CCCL 3.0 declares it only through another header" }),
    ...hostOnly("clamp", { unfixable: "no public header of CCCL 3.0 declares `cuda::std::clamp`" }),
    ...hostOnly("swap", { ...utility, risk: "the overloads for standard containers are no longer found" }),
    ...hostOnly("distance", { ...iterator, risk: "it may not know the iterators of standard containers" }),
    ...hostOnly(FUNCTORS, { ...functional, risk: "it is another type, which specializations and overloads may miss" }),
    ...hostOnly("pair", { ...utility, ...tuples }),
    ...hostOnly("tuple", { ...tuple, ...tuples }),
    ...companion("make_pair", { ...utility, ...tuples }),
    ...companion("make_tuple tie get", { ...tuple, ...tuples }),
    ...hostOnly("array", { header: "cuda/std/array", family: "array", risk }),
    ...hostOnly("optional", { ...optional, risk }),
    ...companion("nullopt make_optional", { ...optional, risk }),
    ...hostOnly("complex", { ...complex, risk: "its alignment is twice that of `std::complex`, so layouts change" }),
    ...portable("declval", utility),
    ...portable("is_same is_same_v enable_if_t conditional_t is_floating_point_v", traits),
    ...portable("size_t ptrdiff_t", { header: "cuda/std/cstddef" }),
    ...portable("int64_t uint64_t uint32_t", { header: "cuda/std/cstdint" }),
    ...portable(MATH, { header: "cuda/std/cmath" }),
    ...portable("memcpy", { header: "cuda/std/cstring", since: "3.0" })
  ];
}
var table = once(
  () => new Map([...workingThrust(), ...removedThrust(), ...removedCub(), ...standard()].map((row) => [row.from, row]))
);
function rowsWith(...statuses) {
  return [...table().values()].filter(({ status }) => statuses.includes(status));
}
function shortName(name) {
  return name.slice(name.lastIndexOf(":") + 1);
}

// parsers/cpp/functions/execution-space.ts
function runsOnDevice(space) {
  return space === "device" || space === "host-device" || space === "global";
}
var itemHeads = oncePer((model) => oncePer((item) => readHead(model, item.tokens, item)));
function headOfItem(model, item) {
  return itemHeads(model)(item);
}
var nodeHeads = oncePer(
  (model) => oncePer((node) => {
    const item = itemAround(model, node);
    if (item?.kind === "function" && item.body?.start === node.field("body")?.start) return headOfItem(model, item);
    const code = item?.source.code ?? model.outline.code();
    const isLambda = node.is("lambda_expression");
    const captures = code[node.start] === "[" ? node.field("captures") : void 0;
    const start = isLambda ? captures?.end ?? node.start : startWithMacros(node);
    const tokens = outermost(tokenize(code, { start, end: node.field("body")?.start ?? node.end }));
    return readHead(model, tokens, item, isLambda);
  })
);
function headOf(model, node) {
  return nodeHeads(model)(node);
}
function itemAround(model, node) {
  const origin = model.regionHolding(node)?.origin;
  return origin && "kind" in origin ? origin : model.outline.itemsAt(node.start)[0];
}
function functionAround(node) {
  const types = ["lambda_expression", "function_definition"];
  return node.is(...types) ? node : node.closest(...types);
}
function executionSpaceOf(model, node) {
  let isNested = false;
  for (let owner = functionAround(node); owner; owner = owner.parent && functionAround(owner.parent)) {
    const { space, words: words2 } = headOf(model, owner);
    const isStated = space !== "host" || words2.has("__host__");
    const isOutermost = !owner.parent || !functionAround(owner.parent);
    if (isStated || isOutermost && owner.is("function_definition"))
      return isNested && space === "global" ? "device" : space;
    isNested = true;
  }
  if (model.outline.macroAt(node.start)) return "unknown";
  return isNested ? "host" : void 0;
}
function mayRunOnDevice(model, offset) {
  return model.outline.itemsAt(offset).some((item) => {
    if (item.kind === "function" && runsOnDevice(headOfItem(model, item).space)) return true;
    return firstDeviceWord(model)(item) < offset;
  });
}
var POSSIBLE_SPECIFIER = /\b(?:__device__|_*[A-Z][A-Z\d_]+)\b|\]\s*(\w+)|\)\s*(\w+)(?=\s*(?:\{|->))/g;
var firstDeviceWord = oncePer(
  (model) => oncePer(({ source, start, end }) => {
    for (const match of source.code.slice(start, end).matchAll(POSSIBLE_SPECIFIER)) {
      if (wordsBehind(model, match[1] ?? match[2] ?? match[0]).has("__device__")) return start + match.index;
    }
    return end;
  })
);
function startWithMacros(node) {
  const siblings = node.parent?.allChildren ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  return previous?.end ?? node.start;
}
function readHead(model, all, item, isLambda = false) {
  const name = isLambda ? void 0 : declaredName("function", all, item?.source.code ?? model.outline.code());
  const arrow = all.findIndex(({ text: text2 }) => text2 === "->");
  const tokens = name ? all.filter(({ start }) => start < name.start) : all.slice(0, arrow < 0 ? void 0 : arrow);
  const names = tokens.filter(
    ({ isWord }, index) => isWord && tokens[index - 1]?.text !== "::" && tokens[index + 1]?.text !== "::"
  );
  const parameters = item?.source.macro?.parameters ?? [];
  const words2 = new Set(names.flatMap(({ text: text2 }) => parameters.includes(text2) ? [] : [...wordsBehind(model, text2)]));
  if (words2.has("__global__")) return { tokens, words: words2, space: "global" };
  if (words2.has("__device__")) return { tokens, words: words2, space: words2.has("__host__") ? "host-device" : "device" };
  const isUnknown = (word) => looksLikeMacro(word) && !isKeyword(word) && macrosNamed(model, word).length === 0;
  const isGenerated3 = name !== void 0 && tokens.length === 0 && looksLikeMacro(name.parts.join("::"));
  const hasUnknown = isGenerated3 || [...words2].some(isUnknown) || names.some(({ text: text2 }) => parameters.includes(text2));
  return { tokens, words: words2, space: hasUnknown && !words2.has("__host__") ? "unknown" : "host" };
}

// parsers/cpp/cccl/uses.ts
function alternatives(rows2) {
  return [...new Set(rows2.map(({ from }) => shortName(from)))].join("|");
}
var libraryRows = once(() => rowsWith("working", "removed"));
var libraryWords = once(() => new RegExp(`\\b(?:${alternatives(libraryRows())})\\b`, "g"));
function aliasesIn(text2) {
  return Array.from(text2.matchAll(/namespace\s+(\w+)\s*=[\s:\w]*\b(?:thrust|cub)\s*;/g), ([, alias = ""]) => alias);
}
var qualifiersOf = oncePer((project) => [
  .../* @__PURE__ */ new Set(["thrust", "cub", ...headersOf(project).flatMap(({ text: text2 }) => aliasesIn(text2))])
]);
function qualifiedNames(qualifiers, orAfterQualifier = "") {
  return `(?:${qualifiers.join("|")})(?:\\s*::\\s*(?:template\\s+)?(?:${alternatives(libraryRows())})\\b${orAfterQualifier})`;
}
var hintOf = oncePer((project) => {
  const headers = libraryRows().flatMap(({ removedHeader }) => removedHeader?.replace(/^\w+/, "") ?? []);
  return new RegExp(qualifiedNames(qualifiersOf(project), `|\\s*;|${[...new Set(headers)].join("|")}`));
});
var mayUseLibrary = oncePer(
  ({ file, project }) => hintOf(project).test(file.text) || file.text.includes("CUB_")
);
var qualifiedPatterns = /* @__PURE__ */ new Map();
var libraryUses = oncePer((model) => {
  if (!mayUseLibrary(model)) return [];
  const { text: text2 } = model.file;
  const qualifiers = [...qualifiersOf(model.project), ...aliasesIn(text2)];
  const pattern = remember(
    qualifiedPatterns,
    qualifiers.join(),
    () => new RegExp(`${qualifiedNames(qualifiers)}|CUB_[MQR]`, "g")
  );
  const opensCub = /using\s+namespace\s+(?:::)?cub\s*;/.test(text2);
  const uses = [
    ...namesMatching(model, pattern).flatMap((name) => useOf(model, name) ?? []),
    ...opensCub ? namesMatching(model, libraryWords()).flatMap((name) => unqualifiedCub(model, name) ?? []) : []
  ];
  return uses.filter(({ row }) => isLibrarys(model, row)).sort((a, b) => a.start - b.start);
});
function useOf(model, name) {
  const full = fullNameOf(model, name);
  const [first, second] = name.parts;
  if (!full || !first || full.length !== name.parts.length) return void 0;
  const row = table().get(full.slice(0, 2).join("::"));
  return row && { row, name, file: name.file, start: name.start, end: (second ?? first).end };
}
function unqualifiedCub(model, name) {
  const [word] = name.parts;
  const row = word && /^[A-Z]/.test(word.text) ? table().get(`cub::${word.text}`) : void 0;
  if (!word || !row || name.isMember || name.isGlobal) return void 0;
  if (!codeAfter(model, word.end, /^[(<{]/) || codeBefore(model, name.start, /\w(?<!\b(?:return|typename|typedef|const|else))$/))
    return void 0;
  if (!namespacesOpenAt(model, name.start).includes("cub")) return void 0;
  if (declarationsIn(model, word.text).length > 0 || isDefinedByProject(model, word.text)) return void 0;
  return { row, name, file: name.file, start: word.start, end: word.end };
}
var verdicts2 = oncePer((_) => /* @__PURE__ */ new Map());
function isLibrarys(model, row) {
  return remember(verdicts2(model), row, () => {
    if (!row.from.includes("::")) return macrosNamed(model, row.from).length === 0;
    if (isRedeclared(model, row)) return false;
    return row.status === "removed" || reachesThrust(model) || row.family !== "complex" && getsThrustElsewhere(model);
  });
}
var openings = /* @__PURE__ */ new Map();
var reopeners = oncePer((_) => /* @__PURE__ */ new Map());
var reopenersSeenBy = oncePer((_) => /* @__PURE__ */ new Map());
function isRedeclared(model, { from }) {
  const [library = "", word = ""] = from.split("::");
  const opening = remember(
    openings,
    library,
    () => new RegExp(`namespace\\s+${library}\\s*\\{|${library.toUpperCase()}_NAMESPACE_BEGIN`)
  );
  const candidates = remember(reopenersSeenBy(model), library, () => [
    ...opening.test(model.file.text) ? [model] : [],
    ...remember(reopeners(model.project), library, () => modelsHolding(model, headersOf(model.project), opening))
  ]);
  return candidates.some(
    (other) => declarationsIn(other, word).some(({ item }) => isOwnName(other, item, library)) && pathsReached(model).has(other.file.path)
  );
}
function isOwnName(model, item, library) {
  const { name } = item;
  if (name?.parts.length !== 1 && item.tokens[0]?.text !== "using") return false;
  if (name?.templateArguments.some(Boolean) || scopeAround(model, item).join() !== library) return false;
  return !(library === "std" && name?.isFunction && headOfItem(model, item).space === "host");
}
var THRUST_HEADER = /^(?:thrust|cub)\//;
function reachesThrust(model) {
  if (reachesHeader(model, THRUST_HEADER)) return true;
  if (!isHeader(model.file)) return false;
  for (const includer of filesReaching(model)) if (reachesHeader(includer, THRUST_HEADER)) return true;
  return false;
}
var includesThrust = oncePer(
  (project) => sourcesOf(project).some(({ text: text2 }) => /include\s*[<"]thrust\//.test(text2))
);
function getsThrustElsewhere(model) {
  const includesLibrary = (reached) => includesOf(reached).some((include) => include.header.includes("/") && !includedFile(reached, include));
  return someFileReached(model, includesLibrary) && includesThrust(model.project);
}

// parsers/cpp/cccl/zip-iterators.ts
function takesZipIterator(model, use) {
  const [item] = model.outline.itemsAt(use.start);
  const types = templateArgumentsAfter(model, use.end);
  const variable = codeAfter(model, types?.end ?? use.end, /^\w*/);
  const values = variable && argumentsAfter(model, variable.index + variable[0].length);
  const code = model.outline.code().slice(use.end, (values ?? types ?? use).end);
  return item !== void 0 && namesAny(code, zipNamesIn(item));
}
function namesAny(code, names) {
  return code.split(/\W+/).some((word) => names.has(word));
}
var DECLARED = /[\w>&]\s+(\w+)\s*(?:=(?!=)|\(|$)/;
var zipNamesIn = oncePer(({ source, body, start, end }) => {
  const names = /* @__PURE__ */ new Set(["zip_iterator", "make_zip_iterator"]);
  for (const statement of source.code.slice(body?.start ?? start, end).split(";")) {
    const name = DECLARED.exec(statement)?.[1];
    if (name && namesAny(statement, names)) names.add(name);
  }
  return names;
});

// parsers/cpp/syntax/expressions.ts
var ALTERNATIVE_TOKENS = { and: "&&", or: "||", not: "!", not_eq: "!=" };
function operatorOf(node) {
  const operator = node.field("operator")?.type ?? "";
  return ALTERNATIVE_TOKENS[operator] ?? operator;
}
function operandsOf(node, operators) {
  if (!node.is("binary_expression") || !operators.includes(operatorOf(node))) return void 0;
  const [left, right] = [node.field("left"), node.field("right")];
  return left && right && [withoutParentheses(left), withoutParentheses(right)];
}
var ARITHMETIC = ["+", "-", "*", "/"];
var INTEGER_ARITHMETIC = [...ARITHMETIC, "%", "<<", ">>", "&", "|", "^"];
var COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
var MIRRORED = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };
function signedOperand(node) {
  return node.is("unary_expression") && /^[-+]$/.test(operatorOf(node)) ? node.field("argument") : void 0;
}
function subscriptOf(node) {
  if (!node.is("subscript_expression")) return void 0;
  const [array2, index] = [node.field("argument"), node.field("indices")?.children[0]];
  return array2 && index && { array: withoutParentheses(array2), index: withoutParentheses(index) };
}
function partsOf(name) {
  const parts = [];
  const pending = name ? [name] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.is("qualified_identifier", "dependent_name", "dependent_type")) {
      pending.push(...node.children.toReversed());
      continue;
    }
    const word = node.is("template_type", "template_function", "template_method") ? node.field("name") : node;
    if (!word?.is("identifier", "type_identifier", "field_identifier", "namespace_identifier", "primitive_type"))
      return [];
    parts.push({ text: word.text, node: word, arguments: node.field("arguments")?.children ?? [] });
  }
  return parts;
}
function callOf(node) {
  if (!node.is("call_expression", "compound_literal_expression")) return void 0;
  const written = node.field("function") ?? node.field("type");
  if (!written) return void 0;
  const callee = withoutParentheses(written);
  const receiver = callee.is("field_expression") ? callee.field("argument") : void 0;
  const names = partsOf(receiver ? callee.field("field") : callee).map(({ text: text2 }) => text2);
  return {
    callee,
    name: names.pop() ?? "",
    scope: names.join("::"),
    receiver: receiver && withoutParentheses(receiver),
    arguments: (node.field("arguments") ?? node.field("value"))?.children ?? []
  };
}
function callTaking(node) {
  const owner = node.parent?.is("argument_list", "initializer_list") ? node.parent.parent : void 0;
  return owner && callOf(owner) ? owner : void 0;
}
var HEXADECIMAL = /^0x([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?(.*)$/;
var DECIMAL = /^(0b[01]+|[\d.]+(?:e[-+]?\d+)?)(.*)$/;
function numberOf(node) {
  if (!node.is("number_literal")) return void 0;
  const sign = node.text.startsWith("-") ? -1 : 1;
  const text2 = node.text.toLowerCase().replace(/^[-+]|'/g, "");
  const hexadecimal = HEXADECIMAL.exec(text2);
  if (hexadecimal) {
    const [, whole = "", fraction = "", power, suffix2 = ""] = hexadecimal;
    const value2 = Number.parseInt(whole + fraction, 16) * 2 ** (Number(power ?? 0) - 4 * fraction.length);
    return { value: sign * value2, isFloating: power !== void 0, suffix: suffix2 };
  }
  const [, digits = "", suffix = ""] = DECIMAL.exec(text2) ?? [];
  const value = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return { value: sign * value, isFloating: /[.e]/.test(digits), suffix };
}
function walkOwnCode(scope, visit) {
  scope.walk((node) => {
    visit(node);
    return node === scope || !node.is("lambda_expression", "function_definition");
  });
}

// parsers/cpp/flow/order.ts
var LOOPS = ["for_statement", "for_range_loop", "while_statement", "do_statement"];
function pathUp(node, limit) {
  const path = [];
  for (let at = node; at && at !== limit; at = at.parent) {
    if (at !== node && at.is("lambda_expression", "function_definition")) break;
    path.push(at);
  }
  return path;
}
function isArm(node) {
  if (node.fieldName === "consequence" || node.fieldName === "alternative" || node.is("case_statement")) return true;
  return node.fieldName === "right" && node.parent !== void 0 && /^(?:&&|\|\|)$/.test(operatorOf(node.parent));
}
function isConditionalIn(node, outer) {
  return pathUp(node, outer).some(isArm);
}
function mayRunInOneRound(node, loop) {
  return pathUp(node, loop).some((arm) => {
    if (!isArm(arm)) return false;
    const test = arm.fieldName === "consequence" ? arm.parent?.field("condition")?.field("value") : void 0;
    return !test || !operandsOf(test, ["<", "<=", ">", ">=", "!="]) || exitOf(arm) !== void 0;
  });
}
function commonAncestor(a, b) {
  return [a, ...a.ancestors()].find((node) => node.contains(b));
}
function exitOf(block) {
  let last = block;
  while (last?.is("compound_statement", "else_clause", "case_statement")) last = last.children.at(-1);
  return /^(?:return|break|continue|goto|throw)_statement$/.test(last?.type ?? "") ? last : void 0;
}
function areExclusive(earlier, later) {
  const common = commonAncestor(earlier, later);
  const path = pathUp(earlier, common);
  const own = path.at(-1);
  if (own?.fieldName === "consequence" && pathUp(later, common).at(-1)?.fieldName === "alternative") return true;
  return path.some((node, index) => {
    const exit = exitOf(node);
    if (!exit || exit.is("return_statement", "throw_statement", "goto_statement")) return exit !== void 0;
    return !path.slice(index + 1).some((outer) => outer.is(...LOOPS) || outer.is("switch_statement") && exit.is("break_statement"));
  });
}
function loopsAround(node) {
  return pathUp(node).flatMap(({ parent: loop, fieldName }) => {
    if (!loop?.is(...LOOPS) || fieldName === "initializer" || fieldName === "right") return [];
    const [body, condition] = [loop.field("body"), loop.field("condition")];
    const test = condition && withoutParentheses(condition);
    const runsOnce = test !== void 0 && (test.is("false") || numberOf(test)?.value === 0);
    const exit = body && exitOf(body);
    return runsOnce || exit && !exit.is("continue_statement") ? [] : loop;
  });
}
function statementRunning(node) {
  const path = pathUp(node);
  const index = path.findIndex(({ type }) => /_statement$|^(?:declaration|for_range_loop)$/.test(type));
  const statement = path[index];
  if (!statement || path.slice(0, index).some(isArm) || statement.is(...LOOPS)) return void 0;
  const isInHead = statement.fieldName === "initializer" || statement.parent?.is("init_statement", "condition_clause");
  return isInHead ? void 0 : statement;
}

// parsers/cpp/names/declarations.ts
var DECLARATIONS = [
  "declaration",
  "field_declaration",
  "function_definition",
  "type_definition",
  "for_range_loop"
];
var PARAMETERS = [
  "parameter_declaration",
  "optional_parameter_declaration",
  "variadic_parameter_declaration"
];
var CLASSES = ["class_specifier", "struct_specifier", "union_specifier"];
function isClassBody(node) {
  return node?.is(...CLASSES) === true && node.field("body") !== void 0;
}
var declaredBy = oncePer((node) => {
  if (node.is("template_declaration", "init_statement")) return node.children.slice(-1).flatMap(declaredBy);
  if (node.is("alias_declaration")) return plain("alias", node, node.field("name"), { type: node.field("type") });
  if (node.is("lambda_capture_initializer"))
    return plain("variable", node, node.field("left"), { initializers: initializersIn(node.field("right")) });
  if (node.parent?.is("template_parameter_list"))
    return plain("opaque", node, node.field("name") ?? node.field("declarator") ?? node.child("type_identifier"));
  if (isClassBody(node)) return plain("class", node, partsOf(node.field("name")).at(-1)?.node, { type: node });
  if (!node.is(...DECLARATIONS, ...PARAMETERS)) return [];
  const type = node.field("type");
  const declarators = node.fields("declarator").flatMap((declarator) => readDeclarator(node, declarator));
  if (!type || !isClassBody(type)) return declarators;
  const isAnonymous = declarators.length === 0 && !type.field("name");
  return [...(isAnonymous ? type.field("body")?.children ?? [] : [type]).flatMap(declaredBy), ...declarators];
});
function plain(kind, declaration, nameNode, details = {}) {
  const shape = { type: void 0, depth: 0, isArray: false, isReference: false, initializers: [] };
  return nameNode ? [{ kind, name: nameNode.text, nameNode, declaration, ...shape, ...details }] : [];
}
function initializersIn(value) {
  if (!value) return [];
  return value.is("argument_list", "initializer_list") ? value.children : [value];
}
function readDeclarator(declaration, declarator) {
  const after = declarator.next;
  const value = declarator.field("value") ?? (/value$/.test(after?.fieldName ?? "") ? after : void 0);
  const isParameter = declaration.is(...PARAMETERS);
  let kind = isParameter ? "parameter" : declaration.is("type_definition") ? "alias" : "variable";
  let type = declaration.field("type");
  let initializers = isParameter ? [] : initializersIn(value);
  const shape = { depth: 0, isArray: false, isReference: false };
  let node = declarator;
  for (; node?.type.endsWith("_declarator"); node = node.field("declarator") ?? node.children.at(-1)) {
    if (node.is("structured_binding_declarator"))
      return node.children.flatMap((name) => plain("opaque", declaration, name));
    if (node.is("pointer_declarator", "array_declarator")) shape.depth++;
    shape.isArray ||= node.is("array_declarator");
    shape.isReference ||= node.is("reference_declarator");
    if (!node.is("function_declarator")) continue;
    const names = argumentsReadAsParameters(declaration, node);
    if (names) initializers = names;
    else if (kind !== "variable" || node.field("declarator")?.is("parenthesized_declarator")) kind = "opaque";
    else [kind, type] = ["function", node.child("trailing_return_type")?.children[0] ?? type];
  }
  return plain(kind, declaration, partsOf(node).at(-1)?.node, { type, initializers, ...shape });
}
function argumentsReadAsParameters(declaration, declarator) {
  const parameters = declarator.field("parameters")?.children ?? [];
  const names = parameters.flatMap(
    ({ children }) => children.length === 1 && !children[0]?.is("primitive_type") ? children : []
  );
  const isLocal2 = declaration.is("declaration") && declaration.closest("compound_statement") !== void 0;
  return isLocal2 && names.length > 0 && names.length === parameters.length ? names : void 0;
}
function initialValue({ initializers, isArray }) {
  return initializers.length === 1 && initializers[0] && !isArray ? withoutParentheses(initializers[0]) : void 0;
}
function variableInitializedBy(value) {
  const declaration = value.closest("declaration", "field_declaration");
  return declaration && declaredBy(declaration).find((declared2) => initialValue(declared2) === withoutParentheses(value));
}
function hasSpecifier({ declaration }, ...words2) {
  return declaration.children.some((child) => child.fieldName === null && words2.includes(child.text));
}
function parametersOf(owner) {
  const holder = owner.field("declarator")?.find((node) => node.is("function_declarator")) ?? owner;
  return holder.field("parameters")?.children ?? [];
}
function declarationsHeldBy(scope) {
  switch (scope.type) {
    case "compound_statement":
    case "translation_unit":
    case "field_declaration_list":
      return scope.children.flatMap(
        (child) => child.is("case_statement", "labeled_statement") ? child.children : child
      );
    case "for_statement":
      return scope.fields("initializer");
    case "for_range_loop":
      return [...scope.fields("initializer"), scope];
    case "if_statement":
    case "while_statement":
    case "switch_statement":
      return scope.field("condition")?.children ?? [];
    case "lambda_expression":
      return [
        ...["captures", "template_parameters"].flatMap((field) => scope.field(field)?.children ?? []),
        ...parametersOf(scope)
      ];
    case "function_definition":
    case "catch_clause":
    case "template_declaration":
      return parametersOf(scope);
    default:
      return [];
  }
}
var namesHeldBy = oncePer((scope) => {
  const held = declarationsHeldBy(scope).filter((node) => node === scope || !node.is("for_range_loop"));
  return groupBy(held.flatMap(declaredBy), ({ name }) => name);
});
function isVisibleAt({ nameNode, declaration, kind }, use, scope) {
  if (!scope.parent && kind !== "variable" && kind !== "alias") return false;
  if (use === nameNode || scope.is("field_declaration_list")) return true;
  if (kind === "alias" || declaration.is("lambda_capture_initializer")) return declaration.end <= use.start;
  return (declaration.is("for_range_loop") ? declaration.field("right") ?? nameNode : nameNode).end <= use.start;
}
function localNamed(use, name) {
  for (let scope = use.parent; scope; scope = scope.parent) {
    const holder = scope;
    const found = namesHeldBy(holder).get(name)?.findLast((declared2) => isVisibleAt(declared2, use, holder));
    if (found) return found;
  }
  return void 0;
}
function localOf(expression) {
  const name = withoutParentheses(expression);
  return name.is("identifier", "type_identifier") ? localNamed(name, name.text) : void 0;
}
function localsAt(node) {
  const names = new Set(node.ancestors().flatMap((scope) => [...namesHeldBy(scope).keys()]));
  return [...names].flatMap((name) => localNamed(node, name) ?? []).filter(({ kind, declaration }) => /variable|parameter/.test(kind) && !declaration.is("field_declaration"));
}
var identifiersIn = oncePer(
  (root) => groupBy(root.findAll("identifier", "type_identifier"), ({ text: text2 }) => text2)
);
var usesByLocal = oncePer((identifiers) => groupBy(identifiers, localOf));
var usesOf = oncePer((declared2) => {
  const identifiers = identifiersIn(declared2.declaration.root).get(declared2.name) ?? [];
  return usesByLocal(identifiers).get(declared2)?.filter((use) => use !== declared2.nameNode) ?? [];
});
function isWrite(use) {
  const { parent, fieldName } = withParentheses(use);
  if (parent?.is("assignment_expression")) return fieldName === "left";
  return parent !== void 0 && (parent.is("update_expression") || parent.is("pointer_expression") && operatorOf(parent) === "&");
}
var onlyValueOf = oncePer((local) => {
  const [write, another] = usesOf(local).filter(isWrite);
  if (!write) return initialValue(local);
  const isFirstValue = !another && local.kind === "variable" && local.initializers.length === 0;
  const value = isFirstValue && write.parent && operatorOf(write.parent) === "=" ? write.parent.field("right") : void 0;
  return value && withoutParentheses(value);
});
function fixedValueOf(expression) {
  const local = localOf(expression);
  const value = local && onlyValueOf(local);
  return value && value.end <= expression.start ? value : void 0;
}
function isCapturedAt({ name, declaration }, use) {
  const lambdas = use.ancestors().filter((node) => node.is("lambda_expression") && !node.contains(declaration));
  return lambdas.every(
    (lambda) => lambda.field("captures")?.children.some((capture) => capture.is("lambda_default_capture") || capture.text === name)
  );
}

// parsers/cpp/names/resolve.ts
var MOST_CANDIDATES = 12;
var NOT_WORD = /\W+/;
function entitiesOf(model, item, name) {
  const { root, errors } = model.regionOf(item).tree;
  const declared2 = errors.length > 0 ? [] : namesHeldBy(root).get(name) ?? [];
  return declared2.map((one) => ({ model, declared: one, item }));
}
function declaringWords(item) {
  const { kind, name, tokens, body, end, source } = item;
  if (kind === "function" || name?.isFunction) return name?.parts.slice(-1) ?? [];
  if (kind === "class") return [...name?.parts.slice(-1) ?? [], ...source.code.slice(body?.end, end).split(NOT_WORD)];
  return kind === "other" ? tokens.filter((_, at) => /^[=;,[{(:]$/.test(tokens[at + 1]?.text ?? "")).map(({ text: text2 }) => text2) : [];
}
var itemsDeclaring = oncePerName((model, name) => {
  const { text: text2 } = model.file;
  const items = /* @__PURE__ */ new Set();
  for (const at of offsetsOf(name, text2)) {
    if (/\w/.test(text2.charAt(at - 1) + text2.charAt(at + name.length))) continue;
    for (const item of model.outline.itemsAt(at)) {
      if (!item.source.macro && (at < item.head.end || item.kind === "class")) items.add(item);
    }
  }
  return [...items].filter((item) => declaringWords(item).includes(name));
});
var TYPE_DEFINITION = /(?:using|struct|class|union)\s+(?:\w+(?:\([^()]*\))?\s+)??(\w+)\s*(?:final\s*)?[={:]|typedef\s[^;{]{0,400}[;{]/g;
var typeDefiners = oncePer((project) => {
  const byName = /* @__PURE__ */ new Map();
  for (const { path, text: text2 } of headersOf(project)) {
    for (const { 0: whole, 1: name, index } of text2.matchAll(TYPE_DEFINITION)) {
      const declarators = whole.endsWith(";") ? whole : /\}[^;{}]*;/.exec(name ? "" : text2.slice(index, index + 4e3))?.[0];
      for (const word of name ? [name] : declarators?.match(/\w+(?=\s*[;,[])/g) ?? [])
        remember(byName, word, () => /* @__PURE__ */ new Set()).add(path);
    }
  }
  return byName;
});
function textsDefiningType({ file, project }, name) {
  return [file.text, ...[...typeDefiners(project).get(name) ?? []].flatMap((path) => project.read(path)?.text ?? [])];
}
function candidatesIn(model, name) {
  return itemsDeclaring(model, name).map((item) => ({
    model,
    item,
    scope: [...scopeAround(model, item), ...item.name?.parts.slice(0, -1) ?? []]
  }));
}
function nearest(candidates, from, qualifiers) {
  for (let depth = from.length; depth >= 0 && candidates.length > 0; depth--) {
    const wanted = [...from.slice(0, depth), ...qualifiers].join();
    const found = candidates.filter(({ scope }) => scope.join() === wanted);
    if (found.length > 0) return found;
  }
  return [];
}
function excludes(model, offset, other) {
  const branches = model.outline.branches.around(offset);
  return model.outline.branches.around(other).some((branch) => branches.some((own) => own !== branch && own.alternatives === branch.alternatives));
}
function entitiesAmong(candidates, name) {
  return candidates.length > MOST_CANDIDATES ? [] : candidates.flatMap(({ model, item }) => entitiesOf(model, item, name));
}
function typesInHeaders(model, use, from, path) {
  const [qualifiers, name] = [path.slice(0, -1), path.at(-1) ?? ""];
  const headers = [...typeDefiners(model.project).get(name) ?? []].flatMap(
    (path2) => path2 !== model.file.path && model.other(path2) || []
  );
  const candidates = headers.flatMap((header2) => candidatesIn(header2, name));
  const search2 = (among) => {
    const found2 = nearest(among, from, qualifiers);
    if (found2.length > 0 || among.length === 0) return found2;
    return namespacesOpenAt(model, use.start).flatMap(
      (open) => nearest(among, from, [...open.split("::"), ...qualifiers])
    );
  };
  const found = search2(candidates);
  if (found.every((one) => one.model === found[0]?.model)) return entitiesAmong(found, name);
  const reached = search2(candidates.filter((one) => pathsReached(model).has(one.model.file.path)));
  return entitiesAmong(reached.length > 0 || !isHeader(model.file) ? reached : found, name);
}
function isClassParameter(item, name) {
  return (item?.ancestors() ?? []).some(({ kind, tokens: [keyword, list], source }) => {
    const isTemplate = kind === "class" && keyword?.text === "template" && list !== void 0;
    return isTemplate && source.code.slice(list.start, list.end).replace(/=[^,]*/g, "").split(NOT_WORD).includes(name);
  });
}
function classesAround(model, use) {
  const item = itemAround(model, use);
  const owner = item?.parent?.kind === "class" ? item.parent : void 0;
  if (owner) return entitiesOf(model, owner, owner.name?.parts.at(-1) ?? "");
  const path = item?.kind === "function" ? item.name?.parts.slice(0, -1) ?? [] : [];
  const found = item && path.length > 0 ? outsideTree(model, use, scopeAround(model, item), path, true) : [];
  return found.filter(({ declared: declared2 }) => declared2.kind === "class");
}
function outsideTree(model, use, from, path, isType2) {
  const name = path.at(-1) ?? "";
  const own = candidatesIn(model, name).filter(({ item }) => !excludes(model, use.start, item.start));
  const found = nearest(own, from, path.slice(0, -1));
  if (found.length > 0) return entitiesAmong(found, name);
  return isType2 ? typesInHeaders(model, use, from, path) : [];
}
function resolve(model, use, path, isType2) {
  const [name = ""] = path;
  const local = localNamed(use, name);
  if (local && (path.length === 1 || !/variable|parameter/.test(local.kind)))
    return path.length === 1 ? [{ model, declared: local }] : [];
  const item = itemAround(model, use);
  if (model.outline.macroAt(use.start)?.parameters?.includes(name) || isClassParameter(item, name)) return [];
  const members = path.length === 1 ? classesAround(model, use).flatMap((owner) => membersOf(owner, name)) : [];
  if (members.length > 0) return members;
  return outsideTree(
    model,
    use,
    scopeOf(model, item?.kind === "class" ? item.parent : item, true, use.start),
    path,
    isType2
  );
}
function membersOf({ model, declared: declared2, item }, name) {
  if (item?.kind !== "class") {
    const body = declared2.type?.field("body");
    return ((body && namesHeldBy(body).get(name)) ?? []).map((member) => ({ model, declared: member }));
  }
  const ownerOf2 = ({ parent }) => parent?.kind === "class" && !parent.name && parent.start !== item.start ? parent.parent : parent;
  const members = itemsDeclaring(model, name).filter((member) => ownerOf2(member)?.start === item.start);
  const entities = uniqueBy(members, ({ start }) => start).slice(0, MOST_CANDIDATES).flatMap((member) => entitiesOf(model, member, name));
  return entities.filter((member) => member.declared.kind !== "function" || name !== declared2.name);
}
function basesOf({ declared: declared2 }) {
  return declared2.type?.child("base_class_clause")?.children.filter((base) => partsOf(base).length > 0) ?? [];
}
function templateParametersOf({ declared: { declaration } }) {
  const template = declaration.ancestors().slice(0, 2).find((node) => node.is("template_declaration"));
  return template?.field("parameters")?.children.map((parameter) => declaredBy(parameter)[0]?.name) ?? [];
}
function isReadWhole(model, node) {
  return model.regionHolding(node)?.tree.errors.length === 0;
}

// parsers/cpp/types/cpp-type.ts
function named(name) {
  return { name, depth: 0 };
}
var STANDARD = /^(?:(?:cuda::)?std::)/;
var WIDE = /^(?:(?:unsigned )?long(?: long)?|s?size_t|ptrdiff_t|u?int(?:(?:_fast|_least)?64|ptr|max)_t|ulong|(?:Py_ssize_t|npy_u?int(?:p|64)))$/;
var NARROW = /^(?:bool|(?:unsigned )?(?:char|short|int)|u?int(?:_least)?(?:8|16|32)_t|uint|ushort)$/;
function kindOfName(name) {
  const bare2 = name.replace(STANDARD, "");
  if (bare2 === "float") return "float";
  if (bare2 === "double" || bare2 === "long double") return "double";
  if (WIDE.test(bare2)) return "wide";
  return NARROW.test(bare2) ? "narrow" : void 0;
}
function numberKindOf(type) {
  return type?.depth === 0 ? kindOfName(type.name) : void 0;
}
function builtInName(spelling) {
  const words2 = spelling.split(/\s+/);
  const sizes = words2.filter((word) => word === "short" || word === "long");
  const [base] = words2.filter((word) => !/^(?:short|long|(?:un)?signed|int|const|volatile)$/.test(word));
  const rest = base ?? (sizes.length > 0 ? [] : "int");
  return [words2.includes("unsigned") ? "unsigned" : [], sizes, rest].flat().join(" ");
}
var LIBRARY = /^(?:std|cuda|thrust|cub|hipcub|rmm)::|^(?:(?:cuda|hip)[A-Z]\w+|CUstream|(?:float|double|u?int)[1-4]|dim3|void)$/;
function isStandardName(name) {
  return LIBRARY.test(name) || kindOfName(name) !== void 0;
}
var RANKS = ["narrow", "wide", "float", "double"];
function commonType(left, right) {
  const [a = -1, b = -1] = [left, right].map((type) => RANKS.indexOf(numberKindOf(type)));
  if (a < 0 || b < 0) return void 0;
  return a >= b ? left : right;
}
var CONTAINER = /(?:^|::)(?:(?:(?!make_)\w+_)?u?vector|(?:val)?array|deque|(?:forward_|initializer_)?list|(?:unordered_)?(?:multi)?set|(?:(?!make_)\w+_)?[sS]pan|(?:device|unique|shared)_ptr)$/;
function isContainer(name) {
  return CONTAINER.test(name);
}
function elementOf(type) {
  if (!type) return void 0;
  if (type.depth > 0) return { ...type, depth: type.depth - 1 };
  if (!isContainer(type.name)) return void 0;
  const element = type.arguments?.[0]?.type();
  return element && type.arguments?.[0]?.node.text.endsWith("]") ? elementOf(element) : element;
}
function pointerTo(type, levels = 1) {
  return type && { ...type, depth: type.depth + levels };
}
function spellingAt({ name, written }, place) {
  if (written && place.root === written.root) return written.file.slice(written).replace(/[\s\\]+/g, " ");
  if (name.startsWith("cuda::")) return `::${name}`;
  return name;
}

// parsers/cpp/types/math.ts
var FUNCTIONS = wordSet(`abs fabs sqrt rsqrt cbrt rcbrt exp exp2 exp10 expm1 log log2 log10 log1p pow hypot sin cos tan
  sinpi cospi asin acos atan atan2 sinh cosh tanh asinh acosh atanh erf erfc erfinv erfcinv lgamma tgamma normcdf floor
  ceil round rint nearbyint trunc fmod remainder fmin fmax fdim fma copysign min max saturate fdivide`);
function isLibraryCall({ scope, receiver }) {
  return !receiver && /^(?:(?:cuda::)?std|cuda|thrust)?$/.test(scope);
}
function isOverloadedMath(call) {
  return isLibraryCall(call) && FUNCTIONS.has(call.name);
}
function isFloatMath(call) {
  return isLibraryCall(call) && FUNCTIONS.has(/^(?:__)?(\w+)f$/.exec(call.name)?.[1] ?? "");
}
function mathResult(call, argumentTypes) {
  if (isFloatMath(call)) return named("float");
  if (!isOverloadedMath(call)) return void 0;
  const types = argumentTypes();
  const common = types.reduce(commonType, types[0]);
  const hasInteger = types.some((type) => /narrow|wide/.test(numberKindOf(type) ?? ""));
  return common && hasInteger && !/^(?:abs|min|max)$/.test(call.name) ? named("double") : common;
}

// parsers/cpp/types/type-of.ts
function typeOf(model, expression) {
  return new Inference(model).ofExpression(expression);
}
function typeOfDeclared(model, declared2) {
  return new Inference(model).ofEntity({ model, declared: declared2 });
}
function typeOfMember(model, initializer) {
  return new Inference(model).ofOwnMember(initializer, initializer.children[0]?.text ?? "");
}
function typeSpelled(model, spelling) {
  return new Inference(model).ofSpelling(spelling);
}
var MOST_STEPS = 400;
var NO_BINDINGS = /* @__PURE__ */ new Map();
var THREAD_COORDINATE = /^(?:threadIdx|blockIdx|blockDim|gridDim)$/;
var ITERATOR = /^(?:c?r?(?:begin|end)|data|get|device_pointer_cast|raw_pointer_cast|next|prev)$/;
function agreed(types) {
  const [first] = types;
  return types.every((type) => type?.name === first?.name && type?.depth === first?.depth) ? first : void 0;
}
var Inference = class _Inference {
  constructor(model, bindings = NO_BINDINGS, budget = { steps: MOST_STEPS }) {
    this.model = model;
    this.bindings = bindings;
    this.budget = budget;
  }
  model;
  bindings;
  budget;
  ofSpelling(node) {
    if (this.budget.steps-- <= 0) return void 0;
    if (node.is("type_descriptor")) {
      const [base, declarator] = [node.field("type"), node.field("declarator")];
      if (!base || declarator?.find((part) => part.is("abstract_function_declarator"))) return void 0;
      const levels = declarator?.findAll("abstract_pointer_declarator", "abstract_array_declarator").length ?? 0;
      const type2 = pointerTo(this.ofSpelling(base), levels);
      return type2 && node.children.some(({ text: text2 }) => text2 === "volatile") ? { ...type2, isVolatile: true } : type2;
    }
    if (node.is("decltype")) return node.children[0] && this.ofExpression(node.children[0]);
    if (node.is("sized_type_specifier", "primitive_type")) return { ...named(builtInName(node.text)), written: node };
    const type = this.ofName(node, partsOf(node.type.endsWith("_specifier") ? node.field("name") : node));
    return type && { ...type, written: type.depth === 0 ? node : void 0 };
  }
  ofName(use, parts) {
    const last = parts.at(-1);
    if (!last) return void 0;
    const path = parts.map(({ text: text2 }) => text2);
    const name = path.join("::");
    if (this.bindings.has(name)) return this.bindings.get(name)?.();
    const written = parts.findLast((part) => part.arguments.length > 0)?.arguments ?? [];
    const args = written.map((node) => ({ node, type: () => this.ofSpelling(node) }));
    const isMemberOfTemplate = last.arguments.length === 0 && args.length > 0;
    if (isStandardName(name) && !isMemberOfTemplate) return { ...named(name), arguments: args };
    const entities = isMemberOfTemplate ? [] : resolve(this.model, use, path, true);
    if (entities.length > 0) return agreed(entities.map((entity) => this.ofTypeEntity(entity, args)));
    if (parts.length === 1) return looksLikeMacro(name) ? this.ofMacro(use, name) : { ...named(name), arguments: args };
    const owner = this.ofName(use, parts.slice(0, -1));
    if (owner?.definition) return this.ofMember(owner, last.text);
    if (last.text === "value_type") return elementOf(owner);
    if (owner && /iterator$/.test(last.text)) return pointerTo(elementOf(owner));
    return owner && { ...named(`${owner.name}::${last.text}`), arguments: args.length > 0 ? args : owner.arguments ?? [] };
  }
  ofMacro(use, name) {
    if (this.model.outline.macroAt(use.start)?.parameters?.includes(name)) return void 0;
    const bodies = macrosNamed(this.model, name).map((macro) => builtInName(bodyOf(macro).trim()));
    return agreed(bodies.map((body) => isStandardName(body) ? named(body) : void 0));
  }
  ofTypeEntity(entity, args) {
    const { kind, name } = entity.declared;
    if (kind !== "class" && kind !== "alias") return void 0;
    const bindings = new Map(entity.model === this.model ? this.bindings : NO_BINDINGS);
    templateParametersOf(entity).forEach((parameter, index) => {
      if (parameter) bindings.set(parameter, () => args[index]?.type());
    });
    if (kind === "alias") return this.ofEntity(entity, bindings);
    return { ...named(name), arguments: args, definition: entity, bindings };
  }
  ofEntity(entity, bindings = this.bindings) {
    const { declared: declared2 } = entity;
    if (declared2.kind === "opaque" || this.budget.steps-- <= 0) return void 0;
    const there = new _Inference(entity.model, bindings, this.budget);
    const spelling = declared2.type;
    if (!spelling || spelling.is("placeholder_type_specifier")) return there.deduced(declared2);
    const base = isClassBody(spelling) ? { ...named(spelling.field("name")?.text ?? ""), definition: entity, bindings } : there.ofSpelling(spelling);
    const type = pointerTo(base, declared2.depth);
    return type && hasSpecifier(declared2, "volatile") ? { ...type, isVolatile: true } : type;
  }
  deduced(declared2) {
    const range = declared2.declaration.is("for_range_loop") ? declared2.declaration.field("right") : void 0;
    if (range) return elementOf(this.ofExpression(range));
    const value = initialValue(declared2);
    return value && this.ofExpression(value);
  }
  ofMember(owner, name) {
    if (owner?.depth !== 0 || this.budget.steps-- <= 0) return void 0;
    const { definition, bindings = NO_BINDINGS } = owner;
    if (!definition) {
      const scalar = /^[xyzw]$/.test(name) ? /^(float|double|u?int)[1-4]$/.exec(owner.name)?.[1] : void 0;
      return scalar === void 0 ? void 0 : named(scalar);
    }
    const members = membersOf(definition, name);
    if (members.length > 0) return agreed(members.map((member) => this.ofEntity(member, bindings)));
    const there = new _Inference(definition.model, bindings, this.budget);
    return basesOf(definition).reduce(
      (found, base) => found ?? this.ofMember(there.ofSpelling(base), name),
      void 0
    );
  }
  ofExpression(expression) {
    if (this.budget.steps-- <= 0) return void 0;
    const node = withoutParentheses(expression);
    const of = (field) => {
      const child = node.field(field);
      return child && this.ofExpression(child);
    };
    const call = callOf(node);
    if (call) return this.ofCall(call);
    switch (node.type) {
      case "number_literal":
        return literalType(node);
      case "sizeof_expression":
        return named("size_t");
      case "this":
        return pointerTo(agreed(classesAround(this.model, node).map((owner) => this.ofEntity(owner))));
      case "cast_expression":
        return node.children[0] && this.ofSpelling(node.children[0]);
      case "binary_expression":
        return this.ofBinary(node);
      case "unary_expression":
      case "update_expression":
        return operatorOf(node) === "!" ? named("bool") : of("argument");
      case "assignment_expression":
        return of("left");
      case "conditional_expression": {
        const arms = [of("consequence"), of("alternative")];
        return commonType(...arms) ?? agreed(arms);
      }
      case "pointer_expression":
        return operatorOf(node) === "&" ? pointerTo(of("argument")) : elementOf(of("argument"));
      case "subscript_expression":
        return elementOf(of("argument"));
      case "field_expression":
        if (THREAD_COORDINATE.test(node.field("argument")?.text ?? "")) return named("unsigned int");
        return this.ofMember(this.objectOf(node), partsOf(node.field("field")).at(-1)?.text ?? "");
      default:
        return this.ofValueName(node, /variable|parameter/);
    }
  }
  /** What stands before the `.`, or is pointed to before the `->`. */
  objectOf(access) {
    const object2 = access.children[0] && this.ofExpression(access.children[0]);
    return operatorOf(access) === "->" ? elementOf(object2) : object2;
  }
  ofValueName(node, kinds) {
    const path = partsOf(node).map(({ text: text2 }) => text2);
    const [name] = path;
    if (!name) return void 0;
    const entities = resolve(this.model, node, path, false);
    if (entities.length > 0)
      return agreed(entities.map((entity) => kinds.test(entity.declared.kind) ? this.ofEntity(entity) : void 0));
    if (name === "warpSize") return named("int");
    const macros = looksLikeMacro(name) ? macrosNamed(this.model, name) : [];
    if (macros.length > 0 && macros.every((macro) => /^[\s(]*\d{1,9}u?[\s)]*$/i.test(bodyOf(macro))))
      return named("int");
    return path.length === 1 ? this.ofOwnMember(node, name) : void 0;
  }
  ofOwnMember(use, name) {
    return agreed(classesAround(this.model, use).map((owner) => this.ofMember(this.ofEntity(owner), name)));
  }
  ofBinary(node) {
    if (operandsOf(node, [...COMPARISONS, "&&", "||"])) return named("bool");
    const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
    const first = left && this.ofExpression(left);
    if (!first || !right) return void 0;
    if (operatorOf(node) === "<<" || operatorOf(node) === ">>") return commonType(first, first);
    const second = this.ofExpression(right);
    const isOffset = /^[-+]$/.test(operatorOf(node)) && elementOf(first) !== void 0 && !elementOf(second);
    return isOffset && (first.depth > 0 || first.name.endsWith("_ptr")) ? first : commonType(first, second);
  }
  ofCall(call) {
    const { callee, name, scope, receiver } = call;
    if (receiver) {
      const object2 = this.objectOf(callee);
      const element = object2?.depth === 0 ? elementOf(object2) : void 0;
      if (element && ITERATOR.test(name)) return pointerTo(element);
      return element && /^(?:at|front|back)$/.test(name) ? element : this.ofMember(object2, name);
    }
    const [target] = partsOf(callee).at(-1)?.arguments ?? [];
    if (/^(?:static|reinterpret|const|dynamic)_cast$/.test(name)) return target && this.ofSpelling(target);
    if (callee.fieldName === "type" || !callee.is("identifier", "qualified_identifier", "template_function"))
      return this.ofSpelling(callee);
    const argumentTypes = () => call.arguments.map((argument) => this.ofExpression(argument));
    if (ITERATOR.test(name) && name !== "get" && isStandardName(`${scope || "std"}::`))
      return pointerTo(elementOf(argumentTypes()[0]));
    const math = mathResult(call, argumentTypes);
    if (math) return math;
    const entities = resolve(
      this.model,
      callee,
      partsOf(callee).map(({ text: text2 }) => text2),
      false
    );
    if (entities.some(({ declared: declared2 }) => !/class|alias/.test(declared2.kind)))
      return this.ofValueName(callee, /function/);
    const made = this.ofSpelling(callee);
    const isType2 = entities.length > 0 || made && (made.definition || elementOf(made) || !made.name.endsWith(name) || /_t$|^Block[A-Z]/.test(name));
    return isType2 ? made : void 0;
  }
};
function literalType(node) {
  const { value = 0, isFloating, suffix = "" } = numberOf(node) ?? {};
  if (isFloating) return /^[fl]?$/.test(suffix) ? named(suffix === "f" ? "float" : "double") : void 0;
  if (!/^[ulz]*$/.test(suffix)) return void 0;
  const limit = suffix === "" && !/^[-+]?0/.test(node.text) ? 2 ** 31 : 2 ** 32;
  return named(/[lz]/.test(suffix) || Math.abs(value) >= limit ? "long" : "int");
}
function returnTypeOf(model, owner) {
  const [declared2] = declaredBy(owner).slice(-1);
  if (declared2) return typeOfDeclared(model, declared2);
  const trailing = owner.find((node) => node.is("trailing_return_type", "compound_statement"));
  const spelling = trailing?.is("trailing_return_type") ? trailing.children[0] : owner.field("type");
  return spelling && !owner.field("declarator")?.is("pointer_declarator") ? typeSpelled(model, spelling) : void 0;
}

// parsers/cpp/flow/values.ts
function castOf(model, node) {
  const call = callOf(node);
  const operand = node.is("cast_expression") ? node.field("value") : call?.arguments.length === 1 && call.arguments[0];
  if (!operand || call?.receiver) return void 0;
  const spelling = call?.name === "static_cast" ? partsOf(call.callee)[0]?.arguments[0] : call?.callee ?? node.field("type");
  const type = spelling && typeSpelled(model, spelling);
  return type && numberKindOf(type) ? { type, operand: withoutParentheses(operand) } : void 0;
}
function withoutCasts(model, expression) {
  let inner = withoutParentheses(expression);
  for (let cast = castOf(model, inner); cast; cast = castOf(model, inner)) inner = cast.operand;
  return inner;
}
function castAround(model, expression) {
  const outer = withParentheses(expression);
  const around = outer.parent?.is("cast_expression") ? outer.parent : callTaking(outer);
  return around && castOf(model, around) ? around : void 0;
}
var MOST_COPIES = 8;
function originOf(model, expression) {
  let origin = withoutCasts(model, expression);
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const value = fixedValueOf(origin);
    if (!value) break;
    origin = withoutCasts(model, value);
  }
  return origin;
}
function axisOf(node, variable) {
  const object2 = node.is("field_expression") ? node.field("argument") : void 0;
  return object2 && partsOf(object2).at(-1)?.text === variable && !localOf(object2) ? node.field("field")?.text : void 0;
}
function destinationOf(model, expression) {
  const outer = withParentheses(expression);
  const { parent } = outer;
  if (parent?.is("assignment_expression")) return outer.fieldName === "right" ? typeOf(model, parent) : void 0;
  if (parent?.is("return_statement")) {
    const owner = functionAround(parent);
    return owner && returnTypeOf(model, owner);
  }
  const cast = castAround(model, outer);
  if (cast) return castOf(model, cast)?.type;
  if (parent?.parent?.is("field_initializer") && parent.children.length === 1)
    return typeOfMember(model, parent.parent);
  const variable = variableInitializedBy(outer);
  return variable && !variable.type?.is("placeholder_type_specifier") ? typeOfDeclared(model, variable) : void 0;
}
function functionNamed(model, name) {
  const path = partsOf(name).map(({ text: text2 }) => text2);
  const [found, overload] = path.length > 0 ? resolve(model, name, path, false) : [];
  return found?.declared.kind === "function" && !overload ? found : void 0;
}
function parameterTypeFor(model, argument) {
  const taker = callTaking(argument);
  const call = taker && callOf(taker);
  if (!call || call.receiver) return void 0;
  const callee = functionNamed(model, call.callee);
  if (!callee) return void 0;
  const parameter = parametersOf(callee.declared.declaration)[call.arguments.indexOf(argument)];
  const [declared2] = parameter ? declaredBy(parameter) : [];
  return declared2 && typeOfDeclared(callee.model, declared2);
}

// parsers/cpp/regions/hide-macros.ts
var MacroHider = class {
  constructor(tokens, text2, className) {
    this.tokens = tokens;
    this.text = text2;
    this.className = className;
    const enclosing = [];
    let afterRun = 0;
    tokens.forEach((token2, index) => {
      if (/^[([{]$/.test(token2.text)) enclosing.push(token2.text);
      else if (/^[)\]}]$/.test(token2.text)) enclosing.pop();
      if (token2.isWord && this.standsForCaptures(index)) {
        this.blanks.push({ start: token2.start, end: token2.end, text: "[]" });
        return;
      }
      if (token2.isWord && token2.text !== "operator" && this.isCall(index) && looksLikeMacro(token2.text) && enclosing.length > 0)
        this.hideArguments(index);
      if (index < afterRun || !token2.isWord) return;
      const isStatement = enclosing.at(-1) === "{" && /^([;{}:)]|else)$/.test(this.textAt(index - 1));
      afterRun = isStatement && this.readStatementMacro(index) || this.readRun(index);
    });
  }
  tokens;
  text;
  className;
  blanks = [];
  textAt(index) {
    return this.tokens[index]?.text ?? "";
  }
  isCall(index) {
    return this.textAt(index + 1) === "(" && this.tokens[index + 1].reach > 0;
  }
  /** The index of the bracket that closes a call, or of the word itself. */
  lastOfCall(index) {
    return this.isCall(index) ? index + 1 + this.tokens[index + 1].reach : index;
  }
  hide(first, last) {
    this.blanks.push({ start: this.tokens[first].start, end: this.tokens[last].end });
  }
  /** As in `each(n, GPU_LAMBDA(int i) { ...; })`. */
  standsForCaptures(index) {
    if (!this.isCall(index) || !/^[(,=]$/.test(this.textAt(index - 1)) || !looksLikeMacro(this.textAt(index)))
      return false;
    const brace = this.lastOfCall(index) + 1;
    const { text: text2, reach = 0 } = this.tokens[brace] ?? {};
    const isInList = this.textAt(index - 1) === "=" || /^[,)]$/.test(this.textAt(brace + reach + 1));
    return text2 === "{" && isInList && /^[;}]$/.test(this.textAt(brace + reach - 1));
  }
  /** A macro that is a whole statement, or the head of a block. Returns the index after it. */
  readStatementMacro(index) {
    if (!looksLikeMacro(this.textAt(index))) return void 0;
    const last = this.lastOfCall(index);
    const [end, next] = [this.tokens[last].end, this.tokens[last + 1]];
    if (!next) return void 0;
    const endsLine = this.text.slice(end, next.start).includes("\n");
    const isFollowed = next.isWord ? endsLine && !CONNECTIVES.has(next.text) : next.text === "{" && (last > index || endsLine || this.textAt(last + next.reach) === ";");
    const isLast = next.text === "}" && /^[;}]$/.test(this.textAt(index - 1));
    if (!isFollowed && !isLast) return void 0;
    if (last === index && next.text !== "else" && !isLast && this.textAt(index - 1) === ")") this.hide(index, last);
    else if (next.start > end && !/^_+pragma$/i.test(this.textAt(index)))
      this.blanks.push({ start: end, end: end + 1, text: ";" });
    else this.hide(index, last);
    return last + 1;
  }
  /** Reads adjacent words, and hides macros until no more names remain than C++ allows there. */
  readRun(first) {
    const units = [];
    let hasBuiltIn = false;
    let room = /^(\*|&|&&|\.|->)$/.test(this.textAt(first - 1)) ? 1 : 2;
    let hasClassKey = false;
    let index = first;
    for (; ; index++) {
      const token2 = this.tokens[index];
      if (token2?.text === "[" && this.textAt(index + 1) === "[" && token2.reach > 0) index += token2.reach;
      else if (!token2 || !(token2.isWord || token2.text === "::")) break;
      else if (STARTERS.has(token2.text) || CONNECTIVES.has(token2.text) || token2.text === "operator") break;
      else if (SPECIFIER_CALLS.has(token2.text)) index = this.lastOfCall(index);
      else if (CLASS_KEYS.has(token2.text) || token2.text === "enum") hasClassKey = true;
      else if (token2.text === "explicit") room = 1;
      else if (BUILT_IN_TYPES.has(token2.text)) {
        if (!hasBuiltIn) units.push({ first: index, last: index, isMacro: false });
        hasBuiltIn = true;
      } else if (!SPECIFIERS.has(token2.text)) {
        const unit = this.readName(index);
        units.push(unit);
        index = unit.last;
      }
    }
    const surplus = units.length - this.roomFor(first, index, room, hasClassKey, units);
    const macros = units.filter((unit) => unit.isMacro);
    const rank = (unit) => unit === units.at(-1) && !this.followsDeclarator(units) ? 0 : this.textAt(unit.first).length;
    for (const unit of macros.sort((a, b) => rank(b) - rank(a)).slice(0, Math.max(0, surplus)))
      this.hide(unit.first, unit.last);
    return Math.max(index, first + 1);
  }
  followsDeclarator(units) {
    return units.length > 1 && units.filter((unit) => unit.isMacro).length === 1;
  }
  /** How many names may stand in the run from `first` up to `after`. */
  roomFor(first, after, room, hasClassKey, units) {
    const [before, next] = [this.textAt(first - 1), this.textAt(after)];
    if (STARTERS.has(next) || next === "~" || next === "" && units.every(({ isMacro }) => isMacro) && units.length > 1)
      return 0;
    const isAfterParameters = before === ")" && (SPECIFIERS.has(this.textAt(first)) || next === "{");
    if (isAfterParameters && /^([{;=:]|->|noexcept|override|final)$/.test(next) && units.every(({ isMacro }) => isMacro))
      return 0;
    if (/^(noexcept|override|final)$/.test(before)) return 0;
    if (next === "operator")
      return this.tokens[after + 1]?.isWord && !/^(new|delete)$/.test(this.textAt(after + 1)) ? 0 : room - 1;
    if (next === "(" && this.textAt(after - 1) === this.className && before !== "(" && before !== ",") return 1;
    if (next === "(" && this.textAt(this.lastOfCall(after - 1) + 1) === ":") return 1;
    if (/^(\*|&|&&)$/.test(next) || hasClassKey && /^([{:]|final)$/.test(next)) return 1;
    return room;
  }
  readName(first) {
    let last = first;
    for (; ; ) {
      if (this.textAt(last) === "::" && this.tokens[last + 1]?.isWord)
        last += this.textAt(last + 1) === "template" ? 2 : 1;
      if (this.textAt(last) === "operator" || this.textAt(last) === "::") break;
      if (this.textAt(last + 1) === "<" && this.tokens[last + 1]?.reach)
        last += 1 + this.tokens[last + 1].reach;
      const [here, next] = [this.tokens[last], this.tokens[last + 1]];
      if (next?.text !== "::" || last === first && next.start > here.end && looksLikeMacro(this.textAt(last)))
        break;
      last += 1;
    }
    last = Math.min(last, this.tokens.length - 1);
    const isMacro = last === first && looksLikeMacro(this.textAt(first));
    const closed = this.lastOfCall(first);
    const goesOn = this.tokens[closed + 1]?.isWord || /^(\[\[$|~|::)/.test(this.textAt(closed + 1) + this.textAt(closed + 2));
    const isSuffix = /^(const|noexcept|override|final|try|requires)$/.test(this.textAt(closed + 1)) && /^([{;=]|noexcept|override)$/.test(this.textAt(closed + 2));
    const isTypeCall = this.textAt(first) === "decltype";
    return { first, last: isTypeCall || isMacro && goesOn && !isSuffix ? closed : last, isMacro };
  }
  hideArguments(index) {
    for (const list of argumentsOf(this.tokens, index + 1)) {
      const span = spanOf(list);
      const semicolons = list.filter(({ text: text2 }) => text2 === ";");
      if (span && semicolons.length === 1 && semicolons[0] === list.at(-1) && couldBeExpression(list.slice(0, -1))) {
        this.blanks.push({ start: span.end - 1, end: span.end });
      } else if (span && !couldBeExpression(list)) this.blanks.push({ ...span, text: "_" });
    }
  }
};
function couldBeExpression(list) {
  const last = list.at(-1);
  if (!last || list.some(({ text: text2 }) => text2 === ";") || STARTERS.has(list[0]?.text ?? "")) return false;
  if (last.isWord ? BUILT_IN_TYPES.has(last.text) || SPECIFIERS.has(last.text) : /^[*&]$|^&&$/.test(last.text))
    return false;
  if (list[0]?.text === "[") return true;
  const isOperand = ({ isWord, text: text2 }) => isWord && !CONNECTIVES.has(text2) && text2 !== "template" && text2 !== "typename";
  return !list.some((token2, index) => index > 0 && isOperand(token2) && isOperand(list[index - 1]));
}

// parsers/cpp/regions/repair.ts
var MOST_ATTEMPTS = 120;
var MOST_CHARACTERS = 5e5;
var REACH = 6;
function repair(job, failed) {
  if (failed.root.allChildren.length === 0) return failed;
  let attempts = Math.min(MOST_ATTEMPTS, Math.floor(MOST_CHARACTERS / (failed.root.end - failed.root.start + 1)));
  let best = failed;
  let kept = [];
  const tried = /* @__PURE__ */ new Set();
  for (let isImproving = true; isImproving && best.errors.length > 0; ) {
    isImproving = false;
    const before = best;
    const base = kept;
    for (const blanks of readingsFor(job, before.errors)) {
      const key = JSON.stringify(blanks);
      if (tried.has(key)) continue;
      if (attempts-- <= 0) return best;
      const tree = job.parse([...base, ...blanks]);
      if (damage(tree) >= damage(before)) tried.add(key);
      if (damage(tree) >= damage(best)) continue;
      [best, kept, isImproving] = [tree, [...base, ...blanks], true];
      if (tree.errors.length < before.errors.length) break;
    }
  }
  return best;
}
function* readingsFor(job, errors) {
  for (const error of errors.slice(0, MOST_ATTEMPTS)) yield* readingsNear(job, error);
  const simple = simpleInnerArguments(job.tokens);
  if (simple.length > 0) yield simple;
}
function simpleInnerArguments(tokens) {
  const lists = [];
  let outerEnd = -1;
  tokens.forEach(({ text: text2, reach, start }, index) => {
    if (text2 !== "<" || reach === 0) return;
    const inside = index < outerEnd && reach < 40 ? tokens.slice(index + 1, index + reach) : [];
    const isSimple = inside.length % 2 === 1 && inside.every((token2, at) => (at % 2 === 0 ? /^\w/ : /^(?:::|[,*+/-])$/).test(token2.text));
    if (isSimple) lists.push({ start, end: tokens[index + reach].end });
    outerEnd = Math.max(outerEnd, index + reach);
  });
  return lists;
}
function damage({ errors }) {
  return errors.reduce((sum, { start, end }) => sum + 20 + end - start, 0);
}
function readingsNear({ tokens, mayBeMacro }, error) {
  const first = countLeading(tokens, ({ end }) => end <= error.start);
  const last = countLeading(tokens, ({ start }) => start < error.end);
  const near = [];
  for (let index = 0; index < Math.min(tokens.length, last + REACH); index++) {
    const [token2, next] = [tokens[index], tokens[index + 1]];
    const reach = index + (next?.text === "(" ? 1 + next.reach : 0);
    if (!token2.isWord || reach < first - REACH || !mayBeMacro(token2.text)) continue;
    const distance2 = index < first && last <= reach ? 1 + (first - index) / tokens.length : Math.max(0, first - reach, index - last + 1);
    near.push({ index, distance: distance2 });
  }
  return near.sort((a, b) => a.distance - b.distance).slice(0, MOST_ATTEMPTS).flatMap(({ index }) => readingsOf(tokens, index, error));
}
function readingsOf(tokens, index, error) {
  const name = tokens[index];
  const open = tokens[index + 1];
  const closeIndex = open?.text === "(" && open.reach > 0 ? index + 1 + open.reach : index;
  const whole = { start: name.start, end: tokens[closeIndex].end };
  const readings = [];
  if (open && closeIndex > index) {
    const lists = argumentsOf(tokens, index + 1).flatMap((list) => spanOf(list) ?? []);
    const faulty = lists.filter(({ start, end }) => start <= error.end && error.start <= end);
    if (faulty.length > 0) readings.push(faulty.map((span) => ({ ...span, text: "_" })));
    if (whole.end - 1 > open.end) readings.push([{ start: open.end, end: whole.end - 1 }]);
  }
  if ((tokens[closeIndex + 1]?.start ?? 0) > whole.end)
    readings.push([{ start: whole.end, end: whole.end + 1, text: ";" }]);
  readings.push([whole]);
  if (closeIndex > index) readings.push([{ ...whole, text: "_" }], [{ start: name.start, end: name.end }]);
  return readings;
}

// parsers/cpp/regions/stand-ins.ts
function standIns(code, span) {
  return [...memberPointerScopes(code, span), ...launchEnds(code, span)];
}
function launchEnds(code, { start, end }) {
  const text2 = code.slice(start, end);
  if (!text2.includes("<<")) return [];
  const ends = [];
  const openAt = [];
  let depth = 0;
  for (const { 0: found, index } of text2.matchAll(/[()]|<(?<!operator\s*<)\s*<\s*<|>\s*>\s*>(?=\s*\()/g)) {
    if (found.length === 1) depth += found === "(" ? 1 : -1;
    else if (found.startsWith("<")) openAt.push(depth);
    else if (openAt.at(-1) === depth) {
      openAt.pop();
      ends.push({ start: start + index, end: start + index + found.length, text: ">>" });
    }
  }
  return ends;
}
function memberPointerScopes(code, span) {
  if (!/::\s*\*/.test(code.slice(span.start, span.end))) return [];
  const tokens = tokenize(code, span);
  const openers = new Map(tokens.map(({ reach }, index) => [index + reach, index]).reverse());
  return tokens.flatMap((token2, index) => {
    if (token2.text !== "::" || tokens[index + 1]?.text !== "*") return [];
    let first = index;
    while (tokens[first]?.text === "::" && first > 0)
      first = (tokens[first - 1]?.text === ">" ? (openers.get(first - 1) ?? 0) - 1 : first - 1) - 1;
    return { start: (tokens[first + 1] ?? token2).start, end: token2.end };
  });
}

// parsers/cpp/regions/region.ts
var grammar = new Grammar("cpp", ["comment"]);
var MEMBERS = "";
var VALUES = "";
var MACRO_HINT = /\b_*[A-Z][A-Z\d_]|_[A-Z]{2}|\b_[_A-Z]|va_arg/;
var CppRegion = class extends Region {
  constructor(model, origin) {
    const { start, end } = "kind" in origin ? origin : origin.body;
    super(model, start, end);
    this.origin = origin;
  }
  origin;
  parse() {
    return "kind" in this.origin ? this.parseItem(this.origin) : this.parseMacroBody();
  }
  parseItem({ kind, body, parent, source }) {
    const members = kind === "class" && body ? [{ start: body.start + 1, end: body.end - 1 }] : [];
    const reader = this.reader(source.code, members);
    const marker = parent?.kind === "class" ? MEMBERS : "";
    const tree = reader.parse(marker, "");
    return tree.errors.length === 0 ? tree : reader.repair(marker, tree);
  }
  /** A body need not be valid alone, so one that fits no reading has an empty tree rather than errors. */
  parseMacroBody() {
    const reader = this.reader(this.model.outline.code(), []);
    for (const [marker, suffix] of [
      ["", ";"],
      [MEMBERS, ";"],
      [VALUES, ""]
    ]) {
      const tree = reader.parse(marker, suffix);
      if (tree.errors.length === 0) return tree;
    }
    const repaired = reader.repair("", reader.parse("", ";"), ";");
    return repaired.errors.length === 0 ? repaired : grammar.parse(this.model, "", this.start);
  }
  reader(code, hidden) {
    const { file } = this.model;
    const parts = hidden[0] ? [
      { start: this.start, end: hidden[0].start },
      { start: hidden[0].end, end: this.end }
    ] : [this];
    const tokens = () => parts.flatMap((part) => tokenize(code, part));
    const owner = "kind" in this.origin ? this.origin.parent : void 0;
    const className = owner?.kind === "class" ? owner.name?.parts.at(-1) : void 0;
    const mayHoldMacros = parts.some(({ start, end }) => MACRO_HINT.test(code.slice(start, end)));
    const guessed = [
      ...hidden,
      ...parts.flatMap((part) => standIns(code, part)),
      ...mayHoldMacros ? new MacroHider(tokens(), file.text, className).blanks : []
    ];
    const parse3 = (marker, suffix, more = []) => {
      const text2 = blankOut(code, this, [...more, ...guessed].sort(byStart));
      const { root, errors } = grammar.parse(this.model, marker + text2 + suffix, this.start - marker.length);
      return { root, errors: errors.map((error) => ({ ...error, start: Math.max(error.start, this.start) })) };
    };
    const parameters = "kind" in this.origin ? void 0 : this.origin.parameters;
    const mayBeMacro = (word) => parameters?.includes(word) || mayBeSyntaxMacro(this.model, word);
    return {
      parse: parse3,
      repair: (marker, failed, suffix = "") => repair({ tokens: tokens(), mayBeMacro, parse: (blanks) => parse3(marker, suffix, blanks) }, failed)
    };
  }
};

// parsers/cpp/model.ts
var CppModel = class {
  constructor(file, project) {
    this.file = file;
    this.project = project;
  }
  file;
  project;
  #outline;
  #regionOf;
  #regions;
  get outline() {
    this.#outline ??= new Outline(this.file);
    return this.#outline;
  }
  /** The model of another file of the project. */
  other(path) {
    return path === this.file.path ? this : this.project.model(cpp, path);
  }
  /** An item in a macro's body lies in that macro's region. */
  regionOf(origin) {
    this.#regionOf ??= oncePer((key) => new CppRegion(this, key));
    return this.#regionOf("kind" in origin && origin.source.macro || origin);
  }
  regions() {
    this.#regions ??= [...this.outline.allItems().filter(isParsed), ...this.outline.macros().filter(hasBody)].map((origin) => this.regionOf(origin)).sort(byStart);
    return this.#regions;
  }
  regionsAt(offset) {
    if (!this.outline.isCode(offset)) return [];
    const macro = this.outline.macroAt(offset);
    return (macro ? [macro] : this.outline.itemsAt(offset).filter(isParsed)).map((origin) => this.regionOf(origin));
  }
  /** The smallest named node at `offset`, in the first configuration that has code there. Parses its region. */
  nodeAt(offset) {
    return this.regionsAt(offset)[0]?.tree.root.nodeAt(offset);
  }
  /** The region whose tree holds a node of this file. */
  regionHolding(node) {
    const { root } = node;
    return this.regionsAt(Math.max(node.start, root.children[0]?.start ?? 0)).find(({ tree }) => tree.root === root);
  }
  comments() {
    return this.outline.lexical.comments;
  }
  unread() {
    return this.outline.faults();
  }
};
function isParsed({ kind }) {
  return kind !== "namespace" && kind !== "linkage";
}
function hasBody({ body }) {
  return body.end > body.start;
}

// parsers/cpp/settings.ts
function versionNumber(version2) {
  const [major = 0, minor = 0] = version2.split(".").map(Number);
  return major * 100 + minor;
}
var CCCL_MIN = defineSetting({
  key: "cuda.cccl-min",
  description: "The oldest CCCL that the project builds with (CUDA 12.4 has 2.3, 12.8 has 2.7, 12.9 has 2.8 and 13.0 has 3.0). It decides which renames to `cuda::std` are safe, and which have a target at all.",
  example: '"3.0"',
  read(value, key) {
    if (typeof value === "string" && /^[1-9](\.\d{1,2}){0,2}$/.test(value)) return value;
    throw invalid(key, 'a version of CCCL (not of CUDA) in quotes, such as "3.0"');
  },
  default: void 0
});
var KEEP_THRUST = defineSetting({
  key: "cuda.keep-thrust",
  description: "Families of Thrust names that stay as they are: `complex`, `tuple` (with `pair`), `functional`, `minmax`, `swap`, `iterator` or `reverse_iterator`. Any name of a family, such as `distance`, stands for all of it.",
  example: '["complex"]',
  read: listOf((value, key) => {
    const name = text(value, key).replace(/^thrust::/, "");
    const family = FAMILIES.find((known2) => known2 === name) ?? table().get(`thrust::${name}`)?.family;
    if (family) return family;
    throw invalid(key, `a list of families of Thrust names; for \`${name}\`, ${didYouMean(name, FAMILIES)}`);
  }),
  default: []
});
var NVRTC_SOURCES = defineSetting({
  key: "cuda.nvrtc-sources",
  description: "Patterns of the files that NVRTC compiles, beside those that test `__CUDACC_RTC__`.",
  example: '["src/jit/"]',
  read: listOf(text),
  default: []
});
var readBan = tableOf({ name: text, include: text, message: text, replacement: text });
var BANNED = defineSetting({
  key: "cpp.banned",
  description: "What `cpp/banned-name` reports. Each entry has a `name` (a qualified name or a namespace) or an `include` (a glob), and may have a `message` and a `replacement`.",
  example: '[{ name = "cudaMemcpyAsync", message = "Use the pinned copy.", replacement = "lib::copy_async" }]',
  read: listOf((value, key) => {
    const ban = readBan(value, key);
    if (ban.name === void 0 === (ban.include === void 0))
      throw invalid(key, "a list of tables that each have either `name` or `include`");
    if (ban.name !== void 0 && !/^(::)?\w+(::\w+)*(::)?$/.test(ban.name))
      throw invalid(`${key}.name`, `a name such as \`lib::copy\`, not \`${ban.name}\``);
    return ban;
  }),
  default: []
});
var cppSettings = [CCCL_MIN, KEEP_THRUST, NVRTC_SOURCES, BANNED];

// parsers/cpp/language.ts
var cpp = {
  name: "CUDA/C++",
  grammar,
  files: /\.(cu|cuh|h|hh|hpp|hxx|cpp|cc|cxx)$/,
  projectMarkers: ["CMakeLists.txt", "meson.build", "setup.py"],
  relatedFiles: new RegExp(`\\.(c|hip|inl|inc|ipp|tpp|tcc)$|${BUILD_INPUTS.source}`),
  settings: cppSettings,
  isGenerated: ({ text: text2 }) => /^\s*\/\* Generated by Cython\b/.test(text2.slice(0, 200)),
  open: (file, project) => new CppModel(file, project)
};

// parsers/cpp/names/templates.ts
function templateHeadOf({ tokens, source, name }) {
  const keyword = tokens.findIndex(({ text: text2 }) => text2 === "template");
  const list = tokens[keyword + 1];
  if (keyword < 0 || list?.text !== "<") return void 0;
  const declarations = argumentsOf(tokenize(source.code, list), 0).map((declaration) => {
    const assignment = declaration.findIndex(({ text: text2 }) => text2 === "=");
    return assignment < 0 ? declaration : declaration.slice(0, assignment);
  });
  const named2 = declarations.filter((declaration) => declaration.length > 1 && declaration.at(-1)?.isWord);
  const clause = tokens.find(({ text: text2 }) => text2 === "requires");
  return {
    parameters: named2.map((declaration) => declaration.at(-1).text),
    constraints: [
      ...named2.flatMap(
        (declaration) => declaration[0]?.text === "template" ? [] : { start: declaration[0].start, end: declaration.at(-1).start }
      ),
      ...clause && name && clause.start < name.start ? [{ start: clause.end, end: name.start }] : []
    ],
    isFullSpecialization: declarations.length === 0
  };
}
function isTemplateParameter(item, word) {
  return item !== void 0 && [item, ...item.ancestors()].some((scope) => templateHeadOf(scope)?.parameters.includes(word));
}
var STANDARD_TYPES = wordSet(`vector list deque forward_list map multimap set multiset unordered_map unordered_set
  unordered_multimap unordered_multiset string wstring u16string u32string basic_string string_view basic_string_view
  shared_ptr unique_ptr weak_ptr function reference_wrapper bitset valarray atomic any allocator char_traits hash queue
  stack priority_queue type_index error_code ostream istream integral floating_point same_as u8string wstring_view
  u8string_view u16string_view u32string_view streamsize thread mutex exception exception_ptr type_info locale regex
  error_condition future default_delete FILE`);
var STANDARD_NAMESPACES = wordSet("chrono filesystem ranges pmr");
var C_TYPEDEF = /^(?:u?int(?:_fast|_least)?(?:8|16|32|64|ptr|max)_t|s?size_t|ptrdiff_t|nullptr_t|__u?int128_t|__float128|_Float(?:16|32|64)|true|false|auto|nullptr|decltype)$/;
function namesProgramType(item, span, isInStd, ignored = []) {
  const parameters = templateHeadOf(item)?.parameters ?? [];
  const tokens = tokenize(item.source.code, span);
  return tokens.some(({ text: text2, isWord }, index) => {
    if (!isWord || isKeyword(text2) || parameters.includes(text2) || ignored.includes(text2)) return false;
    if (tokens[index - 1]?.text === "::" && (tokens[index - 2]?.text === ">" || tokens[index - 2]?.isWord && !isKeyword(tokens[index - 2]?.text ?? "")))
      return false;
    if (item.source.macro?.parameters?.includes(text2)) return true;
    if (text2 === "std" || text2 === "cuda" && tokens[index + 2]?.text === "std" || C_TYPEDEF.test(text2)) return false;
    const isQualified = tokens[index - 1]?.text === "::";
    return !(isInStd && !isQualified && (STANDARD_TYPES.has(text2) || STANDARD_NAMESPACES.has(text2) || cudaStdNames().has(text2)));
  });
}

// parsers/cpp/names/redeclarations.ts
function prototypesOf(model, item) {
  const word = item.name?.parts.at(-1);
  if (!word || !item.body || item.parent?.kind === "class") return [];
  const all = prototypesNamed(model, word).get(signatureOf(model, item)) ?? [];
  return all.filter((found) => found.model !== model || found.item.start < item.start);
}
var prototypesNamed = oncePerName((model, word) => {
  const all = [...filesReached(model)].flatMap((other) => declarationsIn(other, word));
  return groupBy(
    all.filter(({ item }) => !item.body),
    (found) => signatureOf(found.model, found.item)
  );
});
function signatureOf(model, item) {
  const { name } = item;
  const list = name && groupAfter(item.source.code, name.templateArguments.at(-1)?.end ?? name.end, "(");
  const types = list?.items.map((parameter) => typeOfParameter(item, parameter));
  return `${[...scopeAround(model, item), ...name?.parts ?? []].join("::")}(${types})`;
}
function typeOfParameter(item, parameter) {
  const tokens = outermost(tokenize(item.source.code, parameter));
  const assignment = tokens.findIndex(({ text: text2 }) => text2 === "=");
  const [type = ""] = tokens.slice(0, assignment < 0 ? void 0 : assignment).filter(({ text: text2, isWord }, index) => isWord && !SPECIFIERS.has(text2) && tokens[index + 1]?.text !== "::").map(({ text: text2 }) => text2);
  return isTemplateParameter(item, type) || type === "void" ? "" : type;
}

// parsers/cpp/functions/noinline.ts
var ATTRIBUTE_START = /(?:(?:__attribute(?:__)?\s*\(|__declspec)\s*\((?:[^()]|\([^()]*\))*|\[\[[^\]]*)$/;
function noinlineMarks(model) {
  const known2 = spellingsInHeaders(model.project);
  if (!hintOf2(known2).test(model.file.text)) return [];
  return occurrences(model, spellingsIn([model], known2)).flatMap((at) => {
    const macro = model.outline.macroAt(at.start);
    const target = macro && isSpelling(model, macro) ? void 0 : deviceFunctionAt(model, at.start);
    return target && standsForNoinline(model, model.file.slice(at)) ? { at, target } : [];
  });
}
function isSpelling({ outline }, { body }) {
  const plain5 = outline.maskedBody(body).replace(/\b(?:__\w+|_*[A-Z][A-Z\d_]+)\s*\(|\[\[.*?\]\]/g, "");
  return !/[{;]|\w\s*\((?<!\b(?:aligned|visibility|section)\s*\()/.test(plain5);
}
function alternatives2(words2) {
  return ["__noinline__", "noinline", ...words2].join("|").replaceAll("$", "\\$");
}
var hintOf2 = oncePer((words2) => new RegExp(alternatives2(words2)));
function occurrences(model, words2) {
  const { text: text2 } = model.file;
  return Array.from(text2.matchAll(new RegExp(`\\b(?:${alternatives2(words2)})\\b`, "g"))).flatMap(
    ({ 0: word, index }) => {
      const isMark = model.outline.isCode(index) && (word !== "noinline" || words2.has(word) || isInAttribute(model, index));
      return isMark ? model.file.at(index, index + word.length) : [];
    }
  );
}
function isInAttribute(model, offset) {
  if (codeBefore(model, offset, ATTRIBUTE_START)) return true;
  const macro = codeBefore(model, offset, /\b(\w+)\s*\($/)?.[1];
  return macro !== void 0 && wordsBehind(model, macro).has("__attribute__");
}
function spellingsIn(models, known2) {
  const words2 = new Set(known2);
  for (let size = -1, rounds = 0; size < words2.size && rounds < 8; rounds++) {
    size = words2.size;
    for (const model of models) {
      for (const { start } of occurrences(model, words2)) {
        const macro = model.outline.macroAt(start);
        if (macro && !isKeyword(macro.name) && isSpelling(model, macro) && !isOnlyFor(model, start, "debug"))
          words2.add(macro.name);
      }
    }
  }
  return words2.size === known2.size ? known2 : words2;
}
var spellingsInHeaders = oncePer((project) => {
  let words2 = /* @__PURE__ */ new Set();
  for (let size = -1, rounds = 0; size < words2.size && rounds < 8; rounds++) {
    size = words2.size;
    const hint = hintOf2(words2);
    const holders = headersOf(project).filter(({ text: text2 }) => hint.test(text2) && text2.includes("define"));
    words2 = spellingsIn(
      holders.flatMap(({ path }) => project.model(cpp, path) ?? []),
      words2
    );
  }
  return words2;
});
function standsForNoinline(model, word) {
  if (/^(?:__)?noinline(?:__)?$/.test(word)) return true;
  return macrosNamed(model, word).some(
    (macro) => spansWithin(occurrences(macro.model, spellingsIn([macro.model], spellingsInHeaders(model.project))), macro.body).length > 0
  );
}
function deviceFunctionAt(model, offset) {
  const isDevice = (space) => space === "device" || space === "host-device";
  const [item] = model.outline.itemsAt(offset);
  if (item?.name?.isFunction && offset < item.head.end) {
    const isOnDevice = (found) => isDevice(headOfItem(found.model, found.item).space);
    return isOnDevice({ model, item }) || prototypesOf(model, item).some(isOnDevice) ? { start: item.start, body: item.body, item, code: item.source.code } : void 0;
  }
  const root = model.regionsAt(offset)[0]?.tree.root;
  const owner = root?.findAll("lambda_expression", "function_definition").find((node) => offset < (node.field("body")?.start ?? 0));
  const code = item?.source.code ?? model.outline.code();
  if (!owner || /[;{}]/.test(code.slice(offset, owner.start)) || !isDevice(executionSpaceOf(model, owner)))
    return void 0;
  const statement = [owner, ...owner.ancestors()].find(
    ({ parent }) => !parent?.parent || parent.is("compound_statement")
  );
  return {
    start: Math.min(offset, (statement ?? owner).start),
    inner: Math.min(offset, owner.start),
    body: owner.field("body"),
    code
  };
}

// parsers/cpp/names/linkage.ts
var HIDDEN = /visibility_*\s*\(\s*"(?:hidden|internal)"/;
function isMarkedHidden(model, { head, tokens }) {
  const macros = tokens.flatMap(({ text: text2, isWord }) => isWord ? [...wordsBehind(model, text2)] : []).flatMap((word) => macrosNamed(model, word));
  return HIDDEN.test(model.file.slice(head)) || macros.some(({ file, body }) => HIDDEN.test(file.slice(body)));
}
function isUnderHidingPragma({ outline }, offset) {
  const pushed = [];
  for (const pragma of outline.directives("pragma").filter(({ start }) => start < offset)) {
    const [, action, visibility = ""] = /^\s*GCC\s+visibility\s+(push|pop)\W*(\w*)/.exec(outline.operandOf(pragma)) ?? [];
    if (action === "push") pushed.push(visibility);
    else if (action) pushed.pop();
  }
  return pushed.at(-1) === "hidden";
}
function hasInternalLinkage(model, item) {
  const namespaces = item.ancestors().filter(({ kind }) => kind === "namespace");
  if (headOfItem(model, item).words.has("static") || namespaces.some(({ name }) => !name)) return true;
  return [item, ...namespaces].some((scope) => isMarkedHidden(model, scope)) || isUnderHidingPragma(model, item.start);
}

// parsers/cpp/sketch/mentions.ts
var BY_FREQUENCY = "et_saniroclu:dpmfhgbvyxwk";
var LONGEST_PIECE = 6;
var SHORTEST_PIECE = 3;
function rarestStart(word) {
  const ranks = [...word.slice(0, 1 - SHORTEST_PIECE)].map((character) => BY_FREQUENCY.indexOf(character) >>> 0);
  return ranks.indexOf(Math.max(...ranks));
}
function mentionsAny(...words2) {
  const searches = words2.map((word) => {
    const start = rarestStart(word);
    return { word, start, piece: word.slice(start, start + LONGEST_PIECE) };
  });
  return ({ file: { text: text2 } }) => searches.some(({ word, start, piece }) => {
    let at = text2.indexOf(piece, start);
    while (at >= 0 && !text2.startsWith(word, at - start)) at = text2.indexOf(piece, at + 1);
    return at >= 0;
  });
}

// parsers/cpp/sketch/statements.ts
function someItemAt({ outline }, offset, test) {
  return outline.isCode(offset) && (outline.macroAt(offset) !== void 0 || outline.itemsAt(offset).some(test));
}
var mentionsDeviceCode = mentionsAny("__device__", "__global__");
function mayHoldDeviceCode(model) {
  return !isHostSource(model.file) || mentionsDeviceCode(model);
}
function codeOf(item, { start, end } = item) {
  return item.source.code.slice(start, end);
}
var MOST_PLACES = 200;
var placesRead = oncePer((_) => /* @__PURE__ */ new Set());
function hasReadEnough(model, offset) {
  return placesRead(model).add(offset).size > MOST_PLACES;
}
function argumentTexts(model, offset) {
  if (hasReadEnough(model, offset)) return void 0;
  const read = (code) => groupAfter(code, offset, "(")?.items.map(({ start, end }) => code.slice(start, end));
  const plain5 = read(model.file.text);
  return plain5 && !plain5.some((text2) => /\/[/*]|["'#\\]/.test(text2)) ? plain5 : read(model.outline.code());
}
var LONGEST_STATEMENT = 600;
var LONGEST_HEAD = 4e3;
function statementText({ file: { text: text2 } }, offset) {
  const before = text2.slice(Math.max(0, offset - LONGEST_STATEMENT), offset);
  const after = text2.slice(offset, offset + LONGEST_STATEMENT);
  const code = (part) => part.includes("/") ? part.replace(/\/\/.*(?=\n)|\/\*.*?\*\//g, (comment) => " ".repeat(comment.length)) : part;
  const start = code(before);
  return [start.slice(start.lastIndexOf(";") + 1), code(after).split(";", 1)[0] ?? ""];
}
function isPlainlyProse({ file: { text: text2 } }, offset) {
  const before = text2.slice(Math.max(0, offset - LONGEST_STATEMENT), offset);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/^[^"'/]*(?:\/\/|"[^"]*$)/.test(line)) return true;
  return /^\s*\/?\*(?!.*\*\/)/.test(line) && text2.lastIndexOf("/*", offset) > text2.lastIndexOf("*/", offset);
}
var marksIn = oncePer((item) => {
  const marks = [];
  const open = [];
  for (const { 0: text2, index } of codeOf(item).matchAll(/[(){};]|\b(?:if|for|while|do)\b/g)) {
    const mark = { text: text2, start: index, end: index + text2.length, next: marks.length + 1 };
    marks.push(mark);
    if (text2 === "(" || text2 === "{") open.push(mark);
    const opener = text2 === ")" || text2 === "}" ? open.pop() : void 0;
    if (opener) [opener.end, opener.next] = [mark.end, mark.next];
  }
  return marks;
});
function headsOfBlocksAround(item, offset) {
  const marks = marksIn(item);
  const heads = [];
  const at = offset - item.start;
  for (let index = 0, mark = marks[0]; mark && mark.start < at; mark = marks[index]) {
    index = mark.end > at ? index + 1 : mark.next;
    if (mark.end <= at || mark.text !== "{") continue;
    const end = item.start + mark.start;
    const head = codeOf(item, { start: Math.max(item.start, end - LONGEST_HEAD), end });
    heads.push(head.slice(head.lastIndexOf(";") + 1));
  }
  return heads;
}
var GOES_ON = /\s*(?:else\b|;)/y;
var statementsIn = oncePer((item) => {
  const code = codeOf(item);
  const marks = marksIn(item);
  const ends = new Array(marks.length + 1).fill(code.length);
  const statements = [];
  for (let index = marks.length - 1; index >= 0; index--) {
    const { text: text2, start, end, next } = marks[index];
    GOES_ON.lastIndex = end;
    const last = (text2 === ";" || text2 === "{") && !GOES_ON.test(code) ? end : ends[next] ?? end;
    ends[index] = last;
    if (text2.length === 1) continue;
    const head = code.slice(end, Math.min(marks[next]?.end ?? end, end + LONGEST_STATEMENT));
    statements.push({ keyword: text2, head, start: item.start + start, end: item.start + last });
  }
  return statements;
});

// parsers/cpp/names/members.ts
function memberNamed(model, node) {
  const isPlain = node.is("field_identifier") || node.is("identifier") && !localOf(node);
  return isPlain && itemAround(model, node)?.parent?.kind === "class" ? node.text : void 0;
}
function usesInOtherMethods(model, member, node) {
  const own = itemAround(model, node);
  return (own?.parent?.children ?? []).filter((item) => item !== own && item.kind === "function" && codeOf(item).includes(member)).flatMap((item) => model.regionOf(item).tree.root.findAll("identifier")).filter((use) => use.text === member && !localOf(use));
}

// parsers/cpp/names/references.ts
function referencesTo(model, target) {
  const word = target.at(-1) ?? "";
  const found = [];
  for (const name of namesWith(model, word)) {
    const last = name.parts.findIndex(({ text: text2 }) => text2 === word);
    const part = name.parts[last];
    if (!part || name.isMember || isDeclared(model, name)) continue;
    const written = { ...name, parts: name.parts.slice(0, last + 1) };
    const isImported = last === 0 && found.some(({ isImport: isImport2 }) => isImport2);
    if (!means(model, name, written, target, isImported)) continue;
    const isImport = last === name.parts.length - 1 && codeBefore(model, name.start, /\busing$/) !== void 0;
    found.push({ file: name.file, start: name.start, end: part.end, name, isImport });
  }
  return found;
}
function isDeclared(model, name) {
  const isItemsName = model.outline.itemsAt(name.start).some((item) => {
    if (item.name?.start !== name.parts.at(-1)?.start) return false;
    return item.tokens[0]?.text === "using" ? codeAfter(model, name.end, /^=/) !== void 0 : item.isDeclaration;
  });
  return isItemsName || name.parts.length === 1 && followsType(model, name.start);
}
function followsType(model, offset) {
  const word = codeBefore(model, offset, /\b\w+$/)?.[0];
  const macro = model.outline.macroAt(offset);
  const isMacroLike = word !== void 0 && /^[A-Z\d_]{2,}$/.test(word);
  return word !== void 0 && (BUILT_IN_TYPES.has(word) || !(isKeyword(word) || isMacroLike)) && (!macro || model.outline.code().slice(macro.body.start, offset).trim() !== "");
}
function means(model, whole, written, target, isImported) {
  const full = fullNameOf(model, whole);
  const parts = full?.slice(0, full.length - whole.parts.length + written.parts.length);
  const missing = target.length - (parts?.length ?? 0);
  if (!parts || missing < 0 || parts.some((part, index) => part !== target[missing + index])) return false;
  if (whole.isGlobal) return missing === 0;
  const prefix = target.slice(0, missing);
  const isHidden = () => whole.parts.length === 1 && isShadowed(model, whole, prefix);
  if (missing === 0) return !isHidden();
  const scope = scopeAt(model, whole.start);
  const isInside2 = (outer) => outer.every((part, index) => scope[index] === part);
  const isOpened = namespacesOpenAt(model, whole.start).some((opened) => {
    const tail = opened.split("::");
    return prefix.slice(-tail.length).join("::") === opened && isInside2(prefix.slice(0, -tail.length));
  });
  return (isInside2(prefix) || isOpened || isImported) && !isHidden();
}
function isShadowed(model, name, home) {
  const word = spell(name);
  const [item] = model.outline.itemsAt(name.start);
  const before = item?.kind === "function" ? item.source.code.slice(item.start, name.start) : "";
  const locals = Array.from(before.matchAll(new RegExp(`(?:[*&>]\\s+|[*&])?\\b${word}\\b(?=\\s*[=;,){[])`, "g")));
  if (item && locals.some(
    ({ 0: text2, index }) => followsType(model, item.start + index) && (text2 === word || /^\S\s|^[*&]/.test(text2))
  ))
    return true;
  const scope = scopeAt(model, name.start);
  if (scope.length === 0) return false;
  return [...declarationsIn(model, word), ...declarationsNamed(model, word)].some((other) => {
    const around = [...scopeAround(other.model, other.item), ...other.item.name?.parts.slice(0, -1) ?? []];
    const isUsing = other.item.tokens[0]?.text === "using" && other.item.name?.parts.length !== 1;
    return !isUsing && around.length > 0 && around.join() !== home.join() && around.every((part, index) => scope[index] === part) && around.length >= home.length;
  });
}

// parsers/cpp/preprocessor/guards.ts
var REACH2 = 1e3;
function conditionsNaming(model, pattern) {
  const { outline, file } = model;
  const found = [];
  let done = 0;
  for (const { index } of file.text.matchAll(pattern)) {
    if (index < done || spanAt(outline.lexical.comments, index)) continue;
    const directive = spanAt(outline.lexical.directives, index);
    const branch = directive && /^(?:el)?if$/.test(directive.keyword) ? outline.branches.startedBy(directive) : void 0;
    if (branch ? branch.isDead : !outline.isCode(index)) continue;
    const span = branch ? { start: branch.directive.operandStart, end: branch.start } : expressionAround(model, index);
    const text2 = branch ? outline.operandOf(branch.directive) : outline.code().slice(span.start, span.end);
    const condition = parseCondition(text2);
    done = span.end;
    if (condition)
      found.push({ condition, text: text2, offset: span.start, anchor: directive?.start, reachedAt: branch?.start ?? index });
  }
  return found;
}
function expressionAround({ outline }, offset) {
  const code = outline.code();
  const body = outline.macroAt(offset)?.body ?? { start: 0, end: code.length };
  const window = { start: Math.max(body.start, offset - REACH2), end: Math.min(body.end, offset + REACH2) };
  const tokens = tokenize(code, window);
  let widest = { start: offset, end: offset + 1 };
  for (let [from, to] = [0, tokens.length]; from < to; ) {
    const level = outermost(tokens, from, to, "(");
    const own = level.findIndex(({ end }) => offset < end);
    const isBoundary = ({ text: text2 }) => /^[;,{}?:=()]$/.test(text2) || STARTERS.has(text2) || text2 === "constexpr";
    const isStop = (token2) => !(token2.text === "(" && token2.reach > 0) && isBoundary(token2);
    const first = level.findLastIndex((token2, index) => index < own && isStop(token2)) + 1;
    const stop = level.findIndex((token2, index) => index > own && isStop(token2));
    widest = {
      start: level[first]?.start ?? offset,
      end: level[(stop < 0 ? level.length : stop) - 1]?.end ?? offset + 1
    };
    const group = level[own];
    const condition = parseCondition(code.slice(widest.start, widest.end));
    const isArgument = level[own - 1]?.isWord && own > first;
    if (group?.text !== "(" || condition && !isArgument) break;
    from = tokens.findIndex(({ start }) => start === group.start) + 1;
    to = from + group.reach - 1;
  }
  return widest;
}

// parsers/cpp/sketch/types.ts
var MOST_STEPS2 = 4;
var LONGEST_SEARCH = 2e4;
var MADE_ITERATOR = /^[\w:]*_iterator\s*[<({]|^\w+\.c?begin</;
var RANGE_NAME = /^(?:(?:std::)?c?r?begin\()?(\w+)\s*(?:$|[-+)](?!>)|\.(?:c?r?begin|data)\(\))/;
var DECLARED_TYPE = /(?:^|[(;{,])\s*(?:const )?([\w:]+<[\w:\s,]+>|\w[\w: ]*?)(?: const)?[\s&*]+(?:const )?$/;
var TEMPLATE = /^([\w:]+)<([\w:\s,]+)>(?:$|[({])/;
function mayHaveElements(model, offset, expression, kinds, steps = 0) {
  if (MADE_ITERATOR.test(expression)) return false;
  const [, container = "", element = ""] = TEMPLATE.exec(expression) ?? [];
  if (isContainer(container)) return mayBeNumber(model, offset, element, kinds, steps);
  const name = RANGE_NAME.exec(expression)?.[1];
  const declared2 = name && steps < MOST_STEPS2 ? declarationBefore(model.file.text, offset, name) : void 0;
  if (!declared2) return true;
  const { type, value, start } = declared2;
  if (!/auto|</.test(type)) return !declared2.isPointer || mayBeNumber(model, start, type, kinds, steps);
  return mayHaveElements(model, start, type === "auto" ? value : type, kinds, steps + 1);
}
var ASSIGNMENT = /(?:^|[(){}])\s*([\w:\s]*?)\b(\w+)\s*[-+]?=(?!=)([^=]*)$/;
var POSSIBLE_CAST = /(?<![\w.])\w+(?=\s*[(){>])/g;
function mayConvertTo(model, offset, statement, kinds) {
  if (hasReadEnough(model, offset)) return true;
  const [, written = "", name, value = ""] = ASSIGNMENT.exec(statement) ?? [];
  if (!name || statement.indexOf("=") !== statement.lastIndexOf("=") || /\breturn\b/.test(statement)) return true;
  const isDeclaration = !/^(?:else|do)?\s*$/.test(written);
  const type = isDeclaration ? written : declarationBefore(model.file.text, offset, name)?.type;
  if (!type || type.endsWith(":") || !isDeclaration && /auto|</.test(type)) return true;
  return mayBeNumber(model, offset, [type, ...value.match(POSSIBLE_CAST) ?? []].join(" "), kinds, 0);
}
function declarationBefore(text2, offset, name) {
  const from = Math.max(0, offset - LONGEST_SEARCH);
  const code = text2.slice(from, offset);
  const pattern = new RegExp(`${name}(?<=[\\w>&*,]\\s*\\b${name})\\s*[=({[;,):]`, "g");
  const last = [...code.matchAll(pattern)].findLast(
    ({ 0: match, index }) => !match.endsWith(")") || code.charAt(index - 2) !== ","
  );
  if (!last) return void 0;
  const line = code.slice(code.lastIndexOf("\n", last.index) + 1, last.index).slice(-200);
  const type = /\/[/*]|^\s*\*|"/.test(line) ? void 0 : DECLARED_TYPE.exec(line)?.[1];
  const rest = code.slice(last.index + name.length);
  if (!type || /^(?:return|else|case)\b/.test(type) || !staysInScope(rest)) return void 0;
  if (/#\s*e/.test(rest)) return void 0;
  return {
    type,
    isPointer: /\*\s*$/.test(line),
    value: /^\s*=\s*([^;]*)/.exec(rest)?.[1] ?? "",
    start: from + last.index
  };
}
function staysInScope(code) {
  const isParameter = /^\s*[,):>]/.test(code);
  let depth = 0;
  for (const [brace] of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth < Number(isParameter)) return false;
  }
  return !isParameter || depth > 0;
}
function isTemplateParameter2(text2, offset, word) {
  const code = text2.slice(Math.max(0, offset - LONGEST_SEARCH), offset);
  const at = code.lastIndexOf(`typename ${word}`);
  const rest = code.slice(at + `typename ${word}`.length);
  return at >= 0 && /^\s*[,>]/.test(rest) && !rest.includes(`using ${word}`) && staysInScope(rest);
}
function mayBeNumber(model, offset, type, kinds, steps) {
  return (type.match(/\b[A-Za-z_]\w*\b(?!::)/g) ?? []).some((word) => {
    const kind = numberKindOf(named(word));
    if (kind) return kinds.includes(kind);
    if (steps > MOST_STEPS2 || /^(?:decltype|value_type)$/.test(word)) return true;
    if (isKeyword(word) || steps < 2 && isTemplateParameter2(model.file.text, offset, word)) return false;
    if (looksLikeMacro(word) && macrosNamed(model, word).length > 0) return true;
    const alias = new RegExp(`using\\s+${word}\\s*=([^;]{0,400})|typedef\\s([^;]{0,400})\\b${word}\\b`, "g");
    const meanings = textsDefiningType(model, word).flatMap(
      (text2) => Array.from(text2.matchAll(alias), (match) => match[1] ?? match[2] ?? "")
    );
    const others = new Set(meanings.filter((meaning) => !meaning.trimEnd().endsWith(`::${word}`)));
    return [...others].some((meaning) => mayBeNumber(model, offset, meaning, kinds, steps + 2));
  });
}

// parsers/cpp/streams/in-scope.ts
var STREAM_TYPES = [
  [/^(?:cudaStream_t|hipStream_t|CUstream)$|(?:^|::)CUDAStream$/, ""],
  [/(?:^|::)cuda_stream(?:_view)?$/, ".value()"],
  [/(?:^|::)stream_ref$/, ".get()"]
];
var STREAM_GETTER = /^(?:get_?)?(?:(?:current|default|cuda)_?)*stream$/i;
var WAIT = /^cuda(?:Device|Stream)Synchronize$/;
var DEFAULT_STREAM = /^(?:0|NULL|nullptr|cudaStreamDefault|cudaStreamLegacy)$/;
function accessorOf(model, variable) {
  const isDeduced = variable.type?.is("placeholder_type_specifier");
  const value = isDeduced ? initialValue(variable) : void 0;
  const hint = `${variable.name} ${variable.type?.text} ${value?.text}`;
  if (!variable.type?.is("type_identifier") && !/stream|queue/i.test(hint)) return void 0;
  const type = typeOfDeclared(model, variable);
  if (type?.name === "CUstream_st" && type.depth === 1) return "";
  if (type) return type.depth === 0 ? STREAM_TYPES.find(([name]) => name.test(type.name))?.[1] : void 0;
  return value && STREAM_GETTER.test(callOf(value)?.name ?? "") ? "" : void 0;
}
function calleeTaking(use) {
  const taker = callTaking(use);
  return (taker && callOf(taker)?.name) ?? "";
}
function isLiveAt(variable, node) {
  const uses = usesOf(variable);
  const earlier = uses.filter((use) => use.end <= node.start && !areExclusive(use, node));
  const destroys = (use) => calleeTaking(use).endsWith("StreamDestroy");
  const last = earlier.at(-1);
  if (last && destroys(last)) return false;
  const { kind, initializers, declaration, type } = variable;
  const isGiven = kind === "parameter" || declaration.is("for_range_loop") || type?.text.endsWith("cuda_stream");
  if (isGiven || !initializers.every(({ text: text2 }) => DEFAULT_STREAM.test(text2))) return true;
  const maySet = (use) => !use.parent?.is("launch_configuration") && !/^cu[a-z]*[A-Z]/.test(calleeTaking(use));
  if (!last || !earlier.some(maySet)) return false;
  const next = uses.find((use) => use.start > node.start && !destroys(use));
  const waitsWithin = (start, end) => declaration.parent?.find((call) => call.end > start && call.end <= end && WAIT.test(callOf(call)?.name ?? ""));
  const isFresh2 = next && earlier.every((use) => operatorOf(use.parent ?? use) === "&") && waitsWithin(node.end, next.start);
  const isIdle = isFresh2 || waitsWithin(last.end, node.start);
  return !isIdle || next !== void 0 && !waitsWithin(node.end, next.start);
}
function streamsAt(model, node) {
  return localsAt(node).flatMap((variable) => {
    const accessor = accessorOf(model, variable);
    return accessor !== void 0 && isLiveAt(variable, node) ? { variable, handle: variable.name + accessor } : [];
  });
}

// parsers/cpp/syntax/comments.ts
var MOST_LINES_ABOVE = 500;
function commentsOn(model, target, offset) {
  const { start, inner = start, body, item, code } = target;
  const headEnd = body?.start ?? item?.end ?? offset;
  const macro = model.outline.macroAt(offset);
  const own = [
    ...[start, inner, macro?.start ?? start].map(
      (first) => above(model, code, first).filter((comment) => !isForOtherCode(model, comment, offset))
    ),
    spansWithin(model.comments(), { start: inner, end: Math.max(headEnd, model.file.lineAround(offset).end) }),
    body ? spansWithin(model.comments(), { start: body.start, end: skipSpace(code, body.start + 1) }) : [],
    body ? [] : restOfLine(model, headEnd)
  ].map((comments) => textOf(model, comments));
  return item ? [...own, ...onClassesAround(model, item), ...onPrototypes(model, item)] : own;
}
function textOf({ file }, comments) {
  return comments.map((comment) => file.slice(comment)).join("\n");
}
function restOfLine(model, offset) {
  return spansWithin(model.comments(), { start: offset, end: model.file.lineAround(offset).end });
}
function above(model, code, offset) {
  const { file, outline } = model;
  const isBlank = ({ start, end }) => code.slice(start, end).trim() === "";
  let top = file.lineAround(offset).start;
  if (!isBlank({ start: top, end: offset })) return [];
  for (let lines = 0; top > 0 && lines < MOST_LINES_ABOVE; lines++) {
    const line = file.lineAround(top - 1);
    const isInComment = spanAt(model.comments(), line.start) !== void 0;
    if (!isBlank(line) || file.slice(line).trim() === "" && !isInComment) break;
    if (spanAt(outline.lexical.directives, line.end - 1)?.keyword === "include") break;
    top = line.start;
  }
  return spansWithin(model.comments(), { start: top, end: offset });
}
function isForOtherCode({ outline, file }, comment, offset) {
  if (spanAt(outline.lexical.directives, comment.start)?.keyword === "endif") return true;
  const macro = spanAt(outline.macros(), comment.start);
  if (macro && !spanContains(macro, offset) && !file.text.startsWith(macro.name, offset)) return true;
  const branch = outline.branches.at(comment.start);
  if (!branch || spanContains(branch, offset)) return false;
  return branch.isDead || /[;{]/.test(outline.code().slice(comment.end, branch.end));
}
function onClassesAround(model, item) {
  return item.ancestors().filter(({ kind }) => kind === "class").map(
    ({ source, start, head }) => textOf(model, [
      ...above(model, source.code, start),
      ...spansWithin(model.comments(), head),
      ...source.code.slice(head.end + 1, model.file.lineAround(head.end).end).trim() ? [] : restOfLine(model, head.end)
    ])
  );
}
function onPrototypes(model, item) {
  return prototypesOf(model, item).flatMap(
    ({ model: other, item: found }) => commentsOn(other, { start: found.start, body: void 0, item: found, code: found.source.code }, found.start)
  );
}

// parsers/cpp/threads/barriers.ts
var CALLED = /\b[A-Za-z_]\w*(?=\s*(?:<[^<>;(){}]*>\s*)?\()/g;
var MOST_FUNCTIONS = 40;
function namesCalledIn(code) {
  return [...new Set(code.match(CALLED))].filter(
    (word) => /^_*asm/.test(word) || !(isKeyword(word) || word === "decltype")
  );
}
var functionBodies = oncePer((_) => /* @__PURE__ */ new Map());
function bodiesOfFunction(model, name, searchesHeaders) {
  if (name === "") return [];
  return remember(functionBodies(model), `${name} ${searchesHeaders}`, () => {
    for (const file of searchesHeaders ? filesReached(model) : [model]) {
      const bodies = declarationsIn(file, name).flatMap(
        ({ item: { kind, body, source } }) => kind === "function" && body ? source.code.slice(body.start, body.end) : []
      );
      if (bodies.length > 0) return bodies;
    }
    return [];
  });
}
function reaches(model, word, target) {
  const words2 = /* @__PURE__ */ new Set([word]);
  let functions = 0;
  for (const next of words2) {
    if (target.test(next)) return true;
    for (const inner of wordsBehind(model, next)) if (target.test(inner)) return true;
    if (isStandardName(next) || ++functions > MOST_FUNCTIONS) continue;
    const bodies = [...macrosNamed(model, next).map(bodyOf), ...bodiesOfFunction(model, next, true)];
    for (const called of bodies.flatMap(namesCalledIn)) words2.add(called);
  }
  return false;
}
var BLOCK_BARRIER = /^(?:__syncthreads(?:_and|_or|_count)?|__barrier_sync(?:_count)?|sync|CTA_SYNC)$/;
var LOCAL_INTRINSIC = /^(?:atomic[A-Z]\w+|__(?!syncthreads|barrier|cluster|pipeline|mbarrier|asm)\w+|make_(?:u?int|float|double)[1-4]|\w+_cast|printf|assert|is(?:nan|inf|finite))$/;
function isPlainFunction(name) {
  const call = { name, scope: "", receiver: void 0 };
  return LOCAL_INTRINSIC.test(name) || isOverloadedMath(call) || isFloatMath(call) || isStandardName(name) && !/^(cuda|hip)/.test(name);
}
function mayHideBarrier(model, name) {
  const names = /* @__PURE__ */ new Set([name]);
  for (const next of names) {
    if (isPlainFunction(next)) continue;
    const bodies = [...macrosNamed(model, next).map(bodyOf), ...bodiesOfFunction(model, next, false)];
    if (bodies.length === 0 || BLOCK_BARRIER.test(next) || names.size > MOST_FUNCTIONS) return true;
    for (const body of bodies) {
      for (const called of namesCalledIn(body)) names.add(called);
      for (const macro of body.match(/(?<=(?:^|[;{})])\s*)[A-Z_]\w*(?=\s*(?:;|$))/g) ?? []) names.add(macro);
    }
  }
  return false;
}
var ACCESSOR = /^(?:size|data|begin|end)$/;
function holdsPossibleBarrier(code) {
  const [outsideLambdas = ""] = code.split(/\[[&=\]]/, 1);
  if (outsideLambdas.includes("__syncthreads")) return true;
  return (outsideLambdas.match(/(?<=\.|->)\w+(?=\()/g) ?? []).some((name) => !ACCESSOR.test(name));
}
function mayBeCall(node) {
  if (node.type === "identifier") return node.parent?.type === "expression_statement";
  return node.is("call_expression", "compound_literal_expression", "gnu_asm_expression", "operator_call");
}
function maySynchronize(model, node) {
  const call = callOf(node);
  if (!call) return !node.is("identifier") || mayHideBarrier(model, node.text);
  if (call.receiver) return !ACCESSOR.test(call.name);
  const local = localOf(call.callee);
  if (local) return !/alias|opaque/.test(local.kind);
  if (isStandardName(`${call.scope}::`)) return /sync|barrier|wait|reduce|scan/i.test(call.name);
  return !/_t(?:ype)?$/.test(call.name) && mayHideBarrier(model, call.name);
}

// parsers/cpp/threads/collectives.ts
var COLLECTIVE_METHOD = /Sum|Reduce|(?:In|Ex)clusive(?:Sum|Scan)|(?:Stable)?Sort\w*|Load|Store|Histogram|Composite|Flag(?:Heads|Tails)\w*|Subtract(?:Left|Right)\w*|(?:Warp)?(?:Striped|Blocked)To\w+|ScatterTo\w+|RankKeys|Offset|Rotate|Up|Down/;
var COLLECTIVE_CALL = new RegExp(
  `\\.\\s*(?:template\\s+)?(?:${COLLECTIVE_METHOD.source})\\s*(?:<[^;()]{0,200}>\\s*)?\\(`
);
var WHOLE_METHOD = new RegExp(`^(?:${COLLECTIVE_METHOD.source})$`);
var PRIMITIVE = /(?:^|cub::)Block(Reduce|Scan|RadixSort|MergeSort|RadixRank|Load|Store|Exchange|Histogram|Discontinuity|AdjacentDifference|Shuffle)$/;
function collectiveOf(model, node) {
  const { receiver, name = "" } = callOf(node) ?? {};
  if (!receiver || !WHOLE_METHOD.test(name)) return void 0;
  const variable = localOf(receiver);
  const given = variable && initialValue(variable);
  const made = callOf(given ?? receiver);
  const storage = made && !made.receiver ? made.arguments[0] : given;
  const primitive = storage && typeOf(model, receiver);
  if (!storage || !primitive || !usesStorage(primitive)) return void 0;
  const memory = memoryOf(model, storage);
  return { call: node, storage, memory: identityOf(memory), varies: memory.find(mayChange) !== void 0 };
}
function usesStorage({ name, definition, arguments: args = [] }) {
  const kind = definition ? void 0 : PRIMITIVE.exec(name)?.[1];
  const mentions = (word) => args.some(({ node }) => node.text.includes(word));
  if (kind === "Load" || kind === "Store") return mentions("TRANSPOSE");
  return kind !== void 0 && !mentions("HISTO_ATOMIC");
}
var MOST_STEPS3 = 16;
function memoryOf(model, storage) {
  let memory = withoutParentheses(storage);
  for (let steps = 0; steps < MOST_STEPS3; steps++) {
    const next = localOf(memory)?.isReference ? fixedValueOf(memory) : unionAround(model, memory);
    if (!next) break;
    memory = withoutParentheses(next);
  }
  return memory;
}
function unionAround(model, member) {
  const object2 = member.is("field_expression") ? member.field("argument") : void 0;
  const type = object2 && typeOf(model, object2);
  const owner = operatorOf(member) === "->" ? elementOf(type) : type;
  return owner?.definition?.declared.type?.is("union_specifier") ? object2 : void 0;
}
function identityOf(memory) {
  const names = memory.findAll("identifier", "type_identifier").map((name) => localOf(name)?.nameNode.start);
  return `${memory.spelling} ${names}`;
}
function mayChange(node) {
  const index = subscriptOf(node)?.index;
  const local = localOf(node);
  return index !== void 0 && !numberOf(index) || local !== void 0 && usesOf(local).some(isWrite);
}
var MOST_LOOPS = 100;
function stretchesAroundCalls(code) {
  return code.split(COLLECTIVE_CALL).map((text2, index) => index === 0 ? text2 : text2.slice((groupAfter(`(${text2}`, 0, "(")?.end ?? 1) - 1));
}
var ALIAS_OR_USE = /using\s+(\w+)\s*=([^;]{0,200})|\b(\w+)(?:<[^;()]{0,200}>)?\([^;()]{0,200}\)\s*\.\s*\w/g;
function withoutWarpCollectives(code) {
  if (!code.includes("Warp")) return code;
  const isWarp = /* @__PURE__ */ new Map([
    ["WarpReduce", true],
    ["WarpScan", true]
  ]);
  return code.replace(ALIAS_OR_USE, (whole, alias, target, primitive) => {
    if (alias) isWarp.set(alias, /^\s*cub::Warp/.test(target));
    return isWarp.get(primitive) ? `${whole.slice(0, -1)}_` : whole;
  });
}
var mayReuseStorage = oncePer((item) => {
  const code = withoutWarpCollectives(codeOf(item));
  const stretches = stretchesAroundCalls(code);
  if (!stretches.slice(1, -1).every(holdsPossibleBarrier)) return true;
  if (stretches.length === 1 || !/\b(?:for|while)\b/.test(code)) return false;
  const loops = statementsIn(item).filter(({ keyword }) => keyword !== "if");
  if (loops.length > MOST_LOOPS) return true;
  return loops.some((loop) => {
    const [first = "", ...others] = stretchesAroundCalls(code.slice(loop.start - item.start, loop.end - item.start));
    return others.length > 0 && ![first, others.at(-1) ?? ""].some(holdsPossibleBarrier);
  });
});

// parsers/cpp/threads/thread-index.ts
var MOST_THREADS = 1024;
var MOST_OPERATIONS = 8;
function isThreadIndex(model, expression, depth = 0) {
  const node = originOf(model, expression);
  if (axisOf(node, "threadIdx")) return true;
  const [left, right] = operandsOf(node, ["%", "&", "/", ">>"]) ?? [];
  if (!left || !right || depth > MOST_OPERATIONS) return false;
  const divisor = originOf(model, right);
  const isByWarp = numberOf(divisor) !== void 0 || /^(?:k|CUDA_)?warp_?size$/i.test(divisor.text);
  const isMask = operatorOf(node) === "&" && (looksLikeMacro(divisor.text) || divisor.is("binary_expression"));
  return (operatorOf(node) === "%" || isByWarp || isMask) && isThreadIndex(model, left, depth + 1);
}
function isShiftedIndex(model, sum) {
  const terms = operandsOf(sum, ["+"]) ?? [];
  const isLocalToBlock = terms.every((term) => !originOf(model, term).text.includes("blockIdx"));
  return isLocalToBlock && terms.some((term) => isThreadIndex(model, term));
}
function isOutOfRange(model, operator, bound) {
  const value = numberOf(bound)?.value;
  if (value !== void 0) return value >= MOST_THREADS || value < 0 || value === 0 && /^(?:<|>=)$/.test(operator);
  return axisOf(bound, "blockDim") !== void 0 || isThreadIndex(model, bound);
}
function splitsBlock(model, condition) {
  const pending = /* @__PURE__ */ new Set([condition]);
  for (const test of pending) {
    const node = originOf(model, test);
    const operator = operatorOf(node);
    const negated2 = operator === "!" ? node.field("argument") : void 0;
    for (const part of operandsOf(node, ["&&", "||"]) ?? (negated2 ? [negated2] : [])) pending.add(part);
    const [left, right] = operandsOf(node, COMPARISONS) ?? [];
    const splits = (index, by, bound) => isShiftedIndex(model, index) || isThreadIndex(model, index) && !isOutOfRange(model, by, originOf(model, bound));
    if (left && right && (splits(left, operator, right) || splits(right, MIRRORED[operator] ?? operator, left)))
      return true;
    if (isThreadIndex(model, node)) return true;
  }
  return false;
}
function mayDifferByThread(expression) {
  const pending = /* @__PURE__ */ new Set([expression]);
  for (const value of pending) {
    for (const name of value.findAll("identifier")) {
      const local = localOf(name);
      const start = local && initialValue(local);
      if (start) pending.add(start);
      else if (local?.kind !== "opaque" && !looksLikeMacro(name.text) && !/^(?:block|grid)(?:Idx|Dim)$/.test(name.text))
        return true;
    }
  }
  return false;
}
var INITIALIZATION = /\b(?!(?:if|for|while|switch)\b)(\w+)\s*(?:=(?!=)|[({])(?=([^;{,]{0,200}))/g;
var ifsThatMaySplit = oncePer((item) => {
  const code = codeOf(item);
  if (!code.includes("threadIdx")) return [];
  const barriers = Array.from(code.matchAll(/__syncthreads/g), ({ index }) => item.start + index);
  const ifs = statementsIn(item).filter(
    ({ keyword, start, end }) => keyword === "if" && (barriers[countLeading(barriers, (at) => at < start)] ?? end) < end
  );
  const names = /* @__PURE__ */ new Set(["threadIdx"]);
  const mentionsOne = (text2) => text2.split(/\W+/).some((word) => names.has(word));
  for (const [, name = "", value = ""] of codeOf(item, {
    start: item.start,
    end: ifs[0]?.start ?? item.start
  }).matchAll(INITIALIZATION)) {
    const isSumOrLoad = /[+[]/.test(value) && !/[=<>&|!%]/.test(value.replace(/<[\w:\s]+>|->/g, ""));
    if (!isSumOrLoad && mentionsOne(value)) names.add(name);
  }
  return ifs.filter(({ head }) => mentionsOne(head));
});

// parsers/cpp/types/prototypes.ts
var UNKNOWN = { kind: "unknown" };
var SCALARS = [
  [/^((un)?signed )?char$|^u?int8_t$|^(_B|b)ool$/, "integer", 8],
  [/^(unsigned )?short$|^u?int16_t$/, "integer", 16],
  [/^(unsigned )?int$|^u?int32_t$|^(pid|uid|gid)_t$/, "integer", 32],
  [/^(unsigned )?long( long)?$|^u?int(64|ptr|max)_t$|^(s?size|ptrdiff|off|time)_t$/, "integer", 64],
  [/^float$/, "float", 32],
  [/^double$/, "float", 64]
];
function standardType(spelling) {
  if (spelling.endsWith("*")) return { kind: "pointer", to: standardType(spelling.slice(0, -1)) };
  const words2 = spelling.replace(/^(::)?std::/, "").match(/\S+/g) ?? [];
  const sizes = words2.filter((word) => !["signed", "unsigned", "int", "const", "volatile"].includes(word));
  const sign = words2.find((word) => word === "unsigned" || word === "signed" && sizes[0] === "char");
  const name = [sign, sizes.join(" ") || words2.length > 0 && "int"].filter(Boolean).join(" ");
  const [, kind, bits] = SCALARS.find(([names]) => names.test(name)) ?? [];
  return kind && bits ? { kind, bits, name } : name === "void" ? { kind: "void" } : UNKNOWN;
}
function mayBeDeclared(project, name) {
  return searchIn(project).headersWith(name).length > 0;
}
function prototypeOf(project, name) {
  return remember(searchIn(project).prototypes, name, () => {
    const prototypes = declarationsOf(project, name).filter(hasCLinkage).map(readPrototype);
    const shape = (prototype) => JSON.stringify({ ...prototype, header: void 0 });
    return prototypes.every((other) => shape(other) === shape(prototypes[0])) ? prototypes[0] : void 0;
  });
}
var SCANS_BEFORE_INDEX = 40;
var searchIn = oncePer((project) => {
  const headers = headersOf(project);
  const found = /* @__PURE__ */ new Map();
  let isIndexed = false;
  const buildIndex = () => {
    found.clear();
    for (const { path, text: text2 } of headers) {
      for (const word of new Set(text2.match(/\w+/g))) remember(found, word, () => []).push(path);
    }
    isIndexed = true;
  };
  return {
    prototypes: /* @__PURE__ */ new Map(),
    headersWith(word) {
      if (!isIndexed && found.size >= SCANS_BEFORE_INDEX) buildIndex();
      if (isIndexed || !/^\w+$/.test(word)) return found.get(word) ?? [];
      const pattern = new RegExp(`\\b${word}\\b`);
      return remember(
        found,
        word,
        () => headers.filter(({ text: text2 }) => text2.includes(word) && pattern.test(text2)).map(({ path }) => path)
      );
    }
  };
});
function declarationsOf(project, word) {
  return searchIn(project).headersWith(word).flatMap((path) => project.model(cpp, path) ?? []).flatMap(
    (model) => (
      // Unlike `declarationsIn`, this keeps `API(int) f(void);`, which has no type before its name.
      Array.from(model.file.text.matchAll(new RegExp(`\\b${word}\\b`, "g"))).flatMap(
        ({ index }) => model.outline.itemsAt(index).flatMap((item) => item.name?.start === index ? { model, item } : [])
      )
    )
  ).filter(({ item }) => item.parent?.kind !== "class" && !item.source.macro);
}
function hasCLinkage({ item }) {
  const scopes = item.ancestors().map(({ kind }) => kind);
  const words2 = item.tokens.map(({ text: text2 }) => text2);
  const isReachable = !scopes.includes("namespace") || scopes.includes("linkage") || words2.includes("extern");
  return isReachable && Boolean(item.name?.isFunction) && !words2.some((word) => /^(static|template|typedef)$/.test(word));
}
function nodeOf({ model, item }, ...types) {
  const { root, errors } = model.regionOf(item).tree;
  const node = errors.length === 0 ? root.find((inner) => inner.is(...types)) : void 0;
  const seen = new Set(root.text.match(/\w+/g));
  const hidden = (item.source.code.slice(item.start, item.head.end).match(/[A-Za-z_]\w*/g) ?? []).filter(
    (word) => !seen.has(word)
  );
  const changesType = (word) => ["long", "short", "char", "double"].some((size) => wordsBehind(model, word).has(size)) || macrosNamed(model, word).some((macro) => bodyOf(macro).includes("*"));
  return hidden.some(changesType) ? void 0 : node;
}
function withResultUnwrapped({ model, item }) {
  const code = item.source.code.slice(item.start, item.end);
  const [head, word = "", result = ""] = /^(\w+)\s*\(([\w\s*]+)\)(?=\s*\w+\s*\()/.exec(code) ?? [];
  const decorates = (macro) => macro.parameters?.length === 1 && !bodyOf(macro).includes("*") && bodyOf(macro).split(/\s+/).includes(macro.parameters[0] ?? "");
  const macros = head ? macrosNamed(model, word) : [];
  if (!head || macros.length === 0 || !macros.every(decorates)) return void 0;
  const { root, errors } = grammar.parse(model, result.padEnd(head.length) + code.slice(head.length), item.start);
  return errors.length === 0 ? root.child("declaration") : void 0;
}
function readPrototype(declaration) {
  const { model } = declaration;
  const node = withResultUnwrapped(declaration) ?? nodeOf(declaration, "declaration", "function_definition");
  const declarator = node?.field("declarator");
  const signature = declarator?.find((inner) => inner.is("function_declarator"));
  const list = signature?.field("declarator")?.is("identifier") ? signature.field("parameters") : void 0;
  if (!node || !list) return void 0;
  const parameters = list.children.filter((parameter) => parameter.field("type")).map((parameter) => declaredType(model, parameter, parameter.field("declarator"), 0));
  return {
    returns: declaredType(model, node, declarator, 0, signature),
    parameters: parameters[0]?.kind === "void" ? [] : parameters,
    isVariadic: list.token("...") !== void 0,
    header: model.file.path
  };
}
function declaredType(model, node, declarator, depth, until) {
  const specifier = node.field("type");
  let type = specifier?.is("struct_specifier", "union_specifier", "enum_specifier") ? UNKNOWN : namedType(model, specifier?.text ?? "", depth);
  for (let part = declarator; part && part !== until; part = part.field("declarator") ?? part.children.find((inner) => inner.type.endsWith("declarator"))) {
    if (part.type.includes("function")) type = UNKNOWN;
    else if (/pointer|reference/.test(part.type)) type = { kind: "pointer", to: type };
    else if (part.type.includes("array"))
      type = depth > 0 || part.parent?.type.includes("array") ? UNKNOWN : { kind: "pointer", to: type };
  }
  return type;
}
var MAX_TYPEDEFS = 8;
function namedType(model, spelling, depth) {
  const standard2 = standardType(spelling);
  if (standard2.kind !== "unknown" || depth > MAX_TYPEDEFS || !/^\w+$/.test(spelling)) return standard2;
  return remember(namedTypes(model), `${depth} ${spelling}`, () => resolveName(model, spelling, depth + 1));
}
var namedTypes = oncePer((_) => /* @__PURE__ */ new Map());
function resolveName(model, name, depth) {
  const macros = macrosNamed(model, name).map((macro) => namedType(macro.model, bodyOf(macro).trim(), depth));
  const typedefs = declarationsOf(model.project, name).flatMap((declaration) => {
    const node = nodeOf(declaration, "type_definition", "alias_declaration");
    if (!node) return UNKNOWN;
    const alias = node.is("alias_declaration") ? node.field("type") : void 0;
    if (alias) return declaredType(declaration.model, alias, alias.field("declarator"), depth);
    const declarators = node.fields("declarator").filter((declarator) => declarator.text.match(/\w+/)?.[0] === name);
    return declarators.map((declarator) => declaredType(declaration.model, node, declarator, depth));
  });
  const meanings = new Map([...macros, ...typedefs].map((type) => [JSON.stringify(type), type]));
  return meanings.size === 1 && [...meanings.values()][0] || UNKNOWN;
}

// parsers/cython/build/directives.ts
var import_node_path9 = __toESM(require_node_path(), 1);

// parsers/cython/names/modules.ts
var import_node_path6 = __toESM(require_node_path(), 1);

// parsers/cython/outline/lines.ts
var NEXT_CODE = /[^ \t\n\f\v\r]/g;
var NEXT_MARK = /[\n#"'()[\]{}\\]/g;
var IN_SINGLE_QUOTES = /['\\\n]/g;
var IN_DOUBLE_QUOTES = /["\\\n]/g;
var FORMAT_PREFIX = /\b(?:[ft]r?|r[ft])$/i;
function search(pattern, text2, from) {
  pattern.lastIndex = from;
  return pattern.test(text2) ? pattern.lastIndex - 1 : text2.length;
}
function stringEnd(text2, start, quote2) {
  const triple = quote2 + quote2 + quote2;
  if (text2.startsWith(triple, start)) {
    for (let at2 = text2.indexOf(triple, start + 3); at2 >= 0; at2 = text2.indexOf(triple, at2 + 1)) {
      let escapes = 0;
      while (text2[at2 - escapes - 1] === "\\") escapes++;
      if (escapes % 2 === 0) return at2 + 3;
    }
    return -text2.length;
  }
  const pattern = quote2 === '"' ? IN_DOUBLE_QUOTES : IN_SINGLE_QUOTES;
  let at = search(pattern, text2, start + 1);
  while (text2[at] === "\\") at = search(pattern, text2, at + 2);
  return text2[at] === quote2 ? at + 1 : -at;
}
function scanLines(text2) {
  const lines = [];
  const comments = [];
  const strings = [];
  const faults = [];
  const skipComment = (start) => {
    const lineEnd = text2.indexOf("\n", start);
    const end = lineEnd < 0 ? text2.length : lineEnd;
    comments.push({ start, end });
    return end;
  };
  for (let start = search(NEXT_CODE, text2, 0); start < text2.length; ) {
    let depth = 0;
    let opened = start;
    let isWhole = true;
    let isTooDeep = false;
    let at = search(NEXT_MARK, text2, start);
    for (; at < text2.length; at = search(NEXT_MARK, text2, at)) {
      const mark = text2[at];
      if (mark === "(" || mark === "[" || mark === "{") {
        if (depth++ === 0) opened = at;
        isTooDeep ||= depth > MAX_TREE_DEPTH;
        at++;
      } else if (mark === ")" || mark === "]" || mark === "}") {
        if (depth > 0) depth--;
        at++;
      } else if (mark === "\n" || mark === "#") {
        if (depth === 0) break;
        at = mark === "#" ? skipComment(at) : at + 1;
      } else if (mark === '"' || mark === "'") {
        const end2 = stringEnd(text2, at, mark);
        if (end2 < 0) {
          faults.push({ start: at, end: -end2, reason: "a string is never closed" });
          isWhole = false;
          depth = 0;
        } else if (text2.charCodeAt(at - 1) < 65 || !FORMAT_PREFIX.test(text2.slice(Math.max(0, at - 3), at))) {
          strings.push({ start: at, end: end2 });
        }
        at = Math.abs(end2);
      } else at += 2;
    }
    let end = at;
    while (end > start && text2.charCodeAt(end - 1) <= 32) end--;
    if (depth > 0) faults.push({ start: opened, end, reason: `\`${text2[opened]}\` is never closed` });
    else if (isTooDeep) faults.push({ start, end, reason: `nested more than ${MAX_TREE_DEPTH} levels deep` });
    else if (isWhole && end > start) lines.push({ start, end });
    start = search(NEXT_CODE, text2, text2[at] === "#" ? skipComment(at) : at);
  }
  return { lines, comments, strings, faults };
}

// parsers/cython/outline/statement.ts
var grammar2 = new Grammar("cython", ["comment", "line_continuation"]);
var WORD2 = /\w*/y;
var DECLARED_WORD = /(?:c(?:p?|type)def\b\s*)?(?:(?:public|api|readonly|extern|inline|packed|nogil)\b\s*)*(\w+|:)?/y;
var NEVER_IMPLIED = /(?:c(?:p?|type)def|def|pass|IF|ELIF|ELSE|DEF|include|from|c?import)\b|@|[rbuRBU]{0,2}["']/y;
var DECLARED_ROLES = /* @__PURE__ */ new Map([
  ["class", "class"],
  ["struct", "record"],
  ["union", "record"],
  ["cppclass", "record"],
  ["enum", "enum"],
  ["fused", "fused"],
  ["from", "extern"],
  [":", "block"]
]);
var NO_STATEMENTS = Object.freeze([]);
var statementsByRoot = /* @__PURE__ */ new WeakMap();
var Statement = class extends Region {
  constructor(model, start, end, indent, index, parent) {
    super(model, start, end);
    this.indent = indent;
    this.index = index;
    this.parent = parent;
    const isConditional2 = parent && model.code.charCodeAt(parent.start) < 97 && /^(?:IF|EL)/.test(parent.keyword);
    this.container = isConditional2 ? parent.container : parent;
    if (parent) parent.#role ??= parent.findRole();
  }
  indent;
  index;
  parent;
  /** The last statement of the block that this one opens, at any depth. */
  last = this;
  /** Siblings. */
  previous;
  next;
  /** The block that gives the line its meaning: the parent, apart from compile-time `IF`. */
  container;
  #role;
  #keyword;
  get file() {
    return this.model.file;
  }
  /** The line, with a template's placeholders hidden. */
  get text() {
    return this.model.code.slice(this.start, this.end);
  }
  /** The line and its block. */
  get extent() {
    return { start: this.start, end: this.last.end };
  }
  /** The first word. */
  get keyword() {
    this.#keyword ??= this.match(WORD2)?.[0] ?? "";
    return this.#keyword;
  }
  get role() {
    this.#role ??= this.findRole();
    return this.#role;
  }
  get opensBlock() {
    return this.model.code[this.end - 1] === ":";
  }
  /** The statements of its block, at any depth, in order. */
  get descendants() {
    return this.last === this ? NO_STATEMENTS : this.model.outline.statements.slice(this.index + 1, this.last.index + 1);
  }
  /** From the parent outwards. */
  get ancestors() {
    const ancestors = [];
    for (let block = this.parent; block; block = block.parent) ancestors.push(block);
    return ancestors;
  }
  /** The decorator lines above it. */
  get decorators() {
    const lines = [];
    for (let line = this.previous; line && this.model.code[line.start] === "@"; line = line.previous) lines.push(line);
    return lines;
  }
  parse() {
    const tree = this.parseLine();
    statementsByRoot.set(tree.root, this);
    return tree;
  }
  /** The line's first node; nothing if the line has a syntax error. */
  get node() {
    return this.tree.errors.length === 0 ? this.tree.root.children[0] : void 0;
  }
  match(pattern) {
    pattern.lastIndex = this.start;
    return pattern.exec(this.model.code);
  }
  /** Tells the grammar what the block makes of this line. */
  get marker() {
    const role = this.container?.role;
    const isImplied = role === "extern" || role === "block" || role === "record" || role === "enum";
    if (!isImplied && role !== "fused" || this.match(NEVER_IMPLIED)) return "";
    return isImplied ? "" : "";
  }
  findRole() {
    const { keyword } = this;
    if (keyword === "cdef" || keyword === "cpdef" || keyword === "ctypedef" || this.marker === "") {
      return DECLARED_ROLES.get(this.match(DECLARED_WORD)?.[1]) ?? (this.opensBlock ? "function" : "declaration");
    }
    if (keyword === "def" || keyword === "async" && /^async\s+def\b/.test(this.text)) return "function";
    return keyword === "class" || keyword === "property" && this.opensBlock ? keyword : "plain";
  }
  parseLine() {
    const { marker, model } = this;
    const read = (text2) => grammar2.parse(this.model, marker + text2, this.start - marker.length);
    let tree = read(this.text);
    const placeholders = tree.errors.length > 0 ? model.placeholdersIn(this) : [];
    for (const text2 of placeholders.length > 0 ? ["if", ""] : []) {
      const blanks = placeholders.map((span) => ({ ...span, text: span.start === this.start ? text2 : "" }));
      const retried = read(blankOut(model.code, this, text2 ? blanks.slice(0, 1) : blanks));
      if (retried.errors.length === 0) return retried;
    }
    if (tree.errors.length > 0) {
      const reason = placeholders.length > 0 ? "the line cannot be read without expanding the template" : void 0;
      const inLine = (offset) => Math.max(offset, this.start);
      const errors = tree.errors.map((e) => ({
        start: inLine(e.start),
        end: inLine(e.end),
        reason: reason ?? e.reason
      }));
      tree = { root: tree.root, errors };
    }
    return tree;
  }
};
function statementOf(node) {
  const statement = statementsByRoot.get(node.root);
  if (!statement) throw new Error("the node is not from a Cython statement");
  return statement;
}
function blocksAround(node) {
  const statement = statementOf(node);
  return node.closest("block") ? [statement, ...statement.ancestors] : statement.ancestors;
}
function bodyOf2(statement) {
  const inline = statement.node?.field("body");
  return inline ? [inline] : statement.descendants.map(({ tree }) => tree.root);
}

// parsers/cython/outline/outline.ts
var FOLLOWS = /* @__PURE__ */ new Map([
  ["elif", ["if", "elif"]],
  ["else", ["if", "elif", "for", "while", "except", "async"]],
  ["except", ["try", "except"]],
  ["finally", ["try", "except", "else"]]
]);
var isWordCharacter = (character) => character !== void 0 && /[\w\x80-\uffff]/.test(character);
var Outline2 = class {
  constructor(model) {
    this.model = model;
    this.scanned = scanLines(model.code);
    this.comments = this.scanned.comments;
    const { text: text2 } = model.file;
    let parent;
    for (const { start, end } of this.scanned.lines) {
      const lineStart = text2.lastIndexOf("\n", start) + 1;
      const indent = model.isTemplate ? text2.slice(lineStart, start + 1).search(/[^ \t]/) : start - lineStart;
      const last2 = this.statements[this.statements.length - 1];
      let previous;
      for (parent = last2; last2 && parent && parent.indent >= indent; parent = parent.parent) {
        parent.last = last2;
        previous = parent;
      }
      const statement = new Statement(model, start, end, indent, this.statements.length, parent);
      statement.previous = previous;
      if (previous) previous.next = statement;
      this.statements.push(statement);
    }
    const last = this.statements.at(-1);
    for (; last && parent; parent = parent.parent) parent.last = last;
  }
  model;
  /** Every statement at any depth, in order. */
  statements = [];
  comments;
  scanned;
  /** The statement that has code at `offset`. */
  codeAt(offset) {
    const statement = spanAt(this.statements, offset);
    return statement && !spanAt(this.scanned.strings, offset) && !spanAt(this.comments, offset) ? statement : void 0;
  }
  /** The offsets at which a word stands in code. */
  occurrences(word, within = { start: 0, end: this.model.code.length }) {
    const text2 = this.model.code.slice(within.start, within.end);
    return offsetsOf(word, text2).filter((at) => !isWordCharacter(text2[at - 1]) && !isWordCharacter(text2[at + word.length])).map((at) => within.start + at).filter((offset) => this.codeAt(offset));
  }
  /** What is wrong outside any one line. Lines may then be missing, or in the wrong block. */
  faults = once(() => this.findFaults());
  findFaults() {
    const faults = [...this.scanned.faults];
    if (faults.length > 0 || this.model.isTemplate) return faults;
    for (const statement of this.statements) {
      const fault = this.nestingFault(statement);
      if (fault) faults.push({ start: statement.start, end: statement.end, reason: `syntax error: ${fault}` });
    }
    return faults;
  }
  nestingFault(statement) {
    const { previous, parent, next, opensBlock } = statement;
    if (opensBlock && statement.last === statement) return "expected an indented block";
    if (previous && previous.indent !== statement.indent) return "the indentation matches no outer block";
    if (!previous && parent && !parent.opensBlock) return "unexpected indentation, or a missing `:` above";
    if (!opensBlock && this.model.code[statement.start] !== "@") return void 0;
    if (!opensBlock)
      return next && (next.role !== "plain" || next.text[0] === "@") ? void 0 : "nothing is decorated";
    const { keyword } = statement;
    if (FOLLOWS.get(keyword)?.includes(previous?.keyword ?? "") === false) return `unexpected \`${keyword}\``;
    const isUnhandled = keyword === "try" && next?.keyword !== "except" && next?.keyword !== "finally";
    return isUnhandled ? "expected `except` or `finally`" : void 0;
  }
};

// parsers/cython/outline/template.ts
var CLOSERS = { "{{": "}}", "{%": "%}", "{#": "#}", "${": "}" };
var CONTROL = /^\{\{-?\s*(?:py:|#|(?:if|elif|else|for|def|default|inherit|end\w+|continue|break)\b)|^\{[%#]|^%/;
var LATER_BRANCH = /^\{[{%]-?\s*(?:elif|else)\b/;
var END_IF = /\{[{%]-?\s*endif\s*-?[%}]\}/;
function hidePlaceholders(text2) {
  const placeholders = [];
  const faults = [];
  const opener = /\{\{|\{%(?=[-\s])|\{#(?= .{0,200}#\})|\$\{|@\w+@|^[ \t]*%[ \t]*(?:end\w+$|(?:if|elif|else|for)\b.*:$)/gm;
  let code = "";
  for (let match = opener.exec(text2); match; match = opener.exec(text2)) {
    const start = match.index;
    const closer = CLOSERS[match[0]] ?? "";
    const closedAt = text2.indexOf(closer, opener.lastIndex);
    if (closedAt < 0) {
      faults.push({ start, end: opener.lastIndex, reason: "a template placeholder is never closed" });
      break;
    }
    const source = text2.slice(start, closedAt + closer.length);
    const isControl = CONTROL.test(source.trimStart());
    const end = LATER_BRANCH.test(source) ? endOfInlineBranches(text2, start, source) : start + source.length;
    const last = placeholders.at(-1);
    placeholders.push({ start, end, isControl });
    code += text2.slice(code.length, start);
    const isSpelled = !isControl || (/\w/.test(text2[start - 1] ?? "") || last?.end === start && !last.isControl) && /\w/.test(text2[end] ?? "");
    code += isSpelled ? text2.slice(start, end).replace(/\W/g, "Z") : text2.slice(start, end).replace(/[^\n]/g, " ");
    opener.lastIndex = end;
  }
  return { code: code + text2.slice(code.length), placeholders, faults };
}
function endOfInlineBranches(text2, start, source) {
  const endIf = END_IF.exec(text2.slice(start, start + 1e3).split("\n", 1)[0] ?? "");
  return start + (endIf ? endIf.index + endIf[0].length : source.length);
}

// parsers/cython/model.ts
var CythonModel = class {
  constructor(file, project) {
    this.file = file;
    this.project = project;
    const [, kind = "", suffix] = /\.(\w+?)(\.in|\.tp)?$/.exec(file.path) ?? [];
    this.kind = kind;
    this.isTemplate = suffix !== void 0 || file.path.endsWith(`.templ.${kind}`);
  }
  file;
  project;
  /** "pyx", "pxd" or "pxi", for a template too. */
  kind;
  isTemplate;
  #template;
  #outline;
  /** The file's text, with a template's placeholders hidden. */
  get code() {
    return this.isTemplate ? this.template.code : this.file.text;
  }
  get outline() {
    this.#outline ??= new Outline2(this);
    return this.#outline;
  }
  regions() {
    return this.outline.statements;
  }
  regionsAt(offset) {
    const statement = this.outline.codeAt(offset);
    return statement ? [statement] : [];
  }
  comments() {
    return this.outline.comments;
  }
  unread() {
    return [...this.isTemplate ? this.template.faults : [], ...this.outline.faults()];
  }
  /** The smallest node at `offset`; nothing in a comment, a string or a line with a syntax error. */
  nodeAt(offset) {
    const statement = this.outline.codeAt(offset);
    return statement?.node && statement.tree.root.nodeAt(offset);
  }
  /** The identifiers with this name. Parses only the lines that hold one. */
  identifiers(name, within) {
    const nodes = this.outline.occurrences(name, within).flatMap((offset) => this.nodeAt(offset) ?? []);
    return nodes.filter((node) => node.type === "identifier");
  }
  placeholdersIn({ start, end }) {
    if (!this.isTemplate) return [];
    const { placeholders } = this.template;
    return placeholders.slice(
      countLeading(placeholders, (placeholder) => placeholder.end <= start),
      countLeading(placeholders, (placeholder) => placeholder.start < end)
    );
  }
  get template() {
    this.#template ??= hidePlaceholders(this.file.text);
    return this.#template;
  }
};

// parsers/cython/language.ts
var cython = {
  name: "Cython",
  grammar: grammar2,
  files: /\.(pyx|pxd|pxi)(\.in|\.tp)?$/,
  projectMarkers: ["setup.py", "meson.build", "CMakeLists.txt"],
  relatedFiles: /\.(py|toml|cfg|txt|in|build|cmake|c|h|cc|cpp|cxx|hh|hpp|hxx|cu|cuh|src)$/,
  settings: [],
  open: (file, project) => new CythonModel(file, project)
};

// parsers/cython/names/modules.ts
var INCLUDE = /include[ \t]*["']([^"'\n]+)["']/g;
var LIBRARIES = /^(?:libc|libcpp|cpython|posix|cython|openmp|numpy|scipy)(?:\.|$)/;
function modelAt(project, path) {
  const found = [path, `${path}.in`, `${path}.tp`, path.replace(/\.\w+$/, ".templ$&")].find(
    (candidate) => project.hasFile(candidate)
  );
  return found === void 0 ? void 0 : project.model(cython, found);
}
var modelsAt = (project, paths) => paths.flatMap((path) => project.model(cython, path) ?? []);
function stemOf({ file }) {
  return file.path.replace(cython.files, "").replace(/\.templ$/, "");
}
var projectFiles = oncePer((project) => modelsAt(project, project.files(cython.files)));
var implementationsIn = oncePerName((project, folder) => {
  const paths = project.filesIn(folder).filter((path) => /\.pyx(\.in|\.tp)?$/.test(path));
  return modelsAt(project, paths);
});
var searchFolders = oncePer(
  ({ project, file }) => project.foldersUpFrom((0, import_node_path6.dirname)(file.path)).flatMap((folder) => {
    return [folder, ...["src", "include"].map((name) => (0, import_node_path6.join)(folder, name)).filter((path) => project.hasFolder(path))];
  })
);
function firstFound(project, paths) {
  for (const path of paths) {
    const model = modelAt(project, path);
    if (model) return model;
  }
  return void 0;
}
var directIncludes = oncePer(
  (model) => [...model.code.matchAll(INCLUDE)].flatMap(({ index, 1: name = "" }) => {
    if (model.file.text[index - 1] === "#" || model.outline.codeAt(index)?.start !== index) return [];
    const paths = searchFolders(model).map((folder) => (0, import_node_path6.join)(folder, name));
    return firstFound(model.project, paths) ?? [];
  })
);
var withIncludes = oncePer((model) => {
  const files = /* @__PURE__ */ new Set([model]);
  for (const file of files) for (const included of directIncludes(file)) files.add(included);
  return [...files];
});
var includersByName = oncePer(
  (files) => groupBy(
    files.flatMap((model) => [...model.file.text.matchAll(INCLUDE)].map((match) => ({ model, path: match[1] ?? "" }))),
    ({ path }) => (0, import_node_path6.basename)(path)
  )
);
function directIncluders(model) {
  const { project, file, kind } = model;
  if (kind === "pxd") return [];
  const nearby = () => project.foldersUpFrom((0, import_node_path6.dirname)(file.path)).map((folder) => implementationsIn(project, folder));
  const name = `${(0, import_node_path6.basename)(stemOf(model))}.${kind}`;
  return (kind === "pyx" ? nearby() : [projectFiles(project)]).flatMap((files) => includersByName(files).get(name) ?? []).flatMap((includer) => directIncludes(includer.model).includes(model) ? includer.model : []);
}
var rootsOf = oncePer((model) => {
  const reached = /* @__PURE__ */ new Set([model]);
  const roots = [];
  for (const file of reached) {
    const includers = directIncluders(file);
    if (includers.length === 0) roots.push(file);
    for (const includer of includers) reached.add(includer);
  }
  return roots.length > 0 ? roots : [model];
});
var companionOf = oncePer(
  (model) => model.kind === "pxi" ? void 0 : modelAt(model.project, `${stemOf(model)}.${model.kind === "pyx" ? "pxd" : "pyx"}`)
);
function filesFrom(model, companions) {
  const starts = rootsOf(model).flatMap((root) => [companions(root) ?? [], root].flat());
  return [.../* @__PURE__ */ new Set([...starts.flatMap(withIncludes), model])];
}
var visibleFiles = oncePer(
  (model) => filesFrom(model, (root) => root.kind === "pyx" ? companionOf(root) : void 0)
);
var moduleFiles = oncePer((model) => filesFrom(model, companionOf));
function isInterface(model) {
  return model.kind !== "pyx" && rootsOf(model).some(({ kind }) => kind === "pxd");
}
function isPublicName(model, name) {
  if (/(?:^|\/)tests?\//.test(relativePath(model.project.root, model.file.path))) return false;
  const module = (0, import_node_path6.basename)(stemOf(model));
  const init = module.startsWith("_") ? model.project.read((0, import_node_path6.join)((0, import_node_path6.dirname)(model.file.path), "__init__.py")) : void 0;
  if (!init?.text.includes("import")) return true;
  return init.text.includes(`${module} import *`) || new RegExp(`\\b${name}\\b`).test(init.text);
}
function filesThatMayUse(declaredIn, name) {
  const exported = declaredIn.find(isInterface);
  const files = exported ? projectFiles(exported.project) : [...new Set(declaredIn.flatMap(moduleFiles))];
  return files.filter(({ file }) => file.text.includes(name));
}
var findModule = oncePerName((from, path) => {
  const { project } = from;
  const dots = path.search(/[^.]|$/);
  const relative4 = path.slice(dots).replaceAll(".", "/");
  const names = [`${relative4}.pxd`, `${relative4}/__init__.pxd`];
  const under = (folders) => firstFound(
    project,
    folders.flatMap((folder) => names.map((name) => (0, import_node_path6.join)(folder, name)))
  );
  if (dots > 0) {
    const packageOf = ({ file }) => (0, import_node_path6.join)((0, import_node_path6.dirname)(file.path), "../".repeat(dots - 1), ".");
    return under(rootsOf(from).map(packageOf));
  }
  if (LIBRARIES.test(path)) {
    return under(searchFolders(from).filter((folder) => !project.hasFile((0, import_node_path6.join)(folder, "__init__.py"))));
  }
  return under(searchFolders(from)) ?? onlyFileEndingIn(project, names);
});
function onlyFileEndingIn(project, names) {
  const isNamed = (path) => names.some((name) => path.replaceAll("\\", "/").endsWith(`/${name}`));
  const [only, other] = project.files(/\.pxd$/).filter(isNamed);
  return only === void 0 || other !== void 0 ? void 0 : project.model(cython, only);
}

// parsers/cython/build/scripts.ts
var import_node_path7 = __toESM(require_node_path(), 1);
var SCRIPT_NAMES = /^(?:(?:setup|_?build)\w*\.py|setup\.cfg|pyproject\.toml|meson\.build|CMakeLists\.txt|.*\.cmake|MANIFEST\.in)$/;
var HELPERS = ["_build_utils/__init__.py"];
var BuildScript = class {
  constructor(file) {
    this.file = file;
    this.name = (0, import_node_path7.basename)(file.path);
  }
  file;
  name;
  commands = once(() => {
    const { text: text2 } = this.file;
    const { lines, comments } = scanLines(text2);
    const code = blankOut(text2, { start: 0, end: text2.length }, comments);
    return lines.map(({ start, end }) => ({ script: this, start, end, text: code.slice(start, end) }));
  });
  /** The commands that hold this text. */
  mentions(text2) {
    return this.file.text.includes(text2) ? this.commands().filter((command) => command.text.includes(text2)) : [];
  }
};
var scriptsIn = oncePerName(
  (project, folder) => [
    ...project.filesIn(folder).filter((path) => SCRIPT_NAMES.test((0, import_node_path7.basename)(path))),
    ...HELPERS.map((name) => (0, import_node_path7.join)(folder, name))
  ].flatMap((path) => project.read(path) ?? []).map((file) => new BuildScript(file))
);
var buildScriptsOf = oncePer(
  ({ project, file }) => project.foldersUpFrom((0, import_node_path7.dirname)(file.path)).flatMap((folder) => scriptsIn(project, folder))
);
function variableSetBy({ text: text2 }) {
  const match = /^(\w+)\s*(?:\+?=|\[|\.(?:update|append|extend)\b)|^(?:set\s*\(|list\s*\(\s*APPEND|file\s*\(\s*GLOB\w*)\s*(\w+)/i.exec(
    text2
  );
  return match?.[1] ?? match?.[2];
}
function isUndoneLater(command) {
  const variable = variableSetBy(command);
  if (!variable) return false;
  const replaces = `(?:^|:\\s*)${variable}\\s*=(?!=)|^(?:un)?set\\s*\\(\\s*${variable}\\b`;
  const undoes = new RegExp(
    `(?:${replaces})(?![^]*\\b${variable}\\b)|(?:\\bdel|REMOVE_\\w+)\\s+${variable}\\b|\\b${variable}\\.(?:pop|clear|remove|update\\(\\s*[\\w.*]+\\s*[()])`
  );
  return command.script.mentions(variable).some(({ start, text: text2 }) => start > command.start && undoes.test(text2));
}
function withUsers(command, all) {
  const reached = /* @__PURE__ */ new Set([command]);
  const followed = /* @__PURE__ */ new Set();
  for (const user of reached) {
    const variable = variableSetBy(user);
    if (!variable || followed.has(variable)) continue;
    followed.add(variable);
    const use = new RegExp(`(?<![\\w'"])${variable}\\b(?!\\s*(?::|\\+?=[^=]))|[=:]\\s*${variable}\\b`);
    for (const other of all) if (other.text.includes(variable) && use.test(other.text)) reached.add(other);
  }
  return [...reached];
}
var NAMES_INTERFACES = /pxd|\*\.px?[*?]|[[,]\s*["'](?:[\w*]{1,80}\/){0,9}\*(?:\.\*)?["']\s*[,\]]/;
var DEPENDENCIES = /\bdepends\s*=\s*\[[^\]]*\]/g;
var shipsInterfaces = oncePer(
  (model) => buildScriptsOf(model).some((script) => {
    if (script.name === "MANIFEST.in")
      return /^\s*(?:[\w-]*include\b.*\.p(?:xd|\S*\*)|graft\s)/m.test(script.file.text);
    const mentions = script.mentions("pxd");
    if (/\.(?:py|cfg|toml)$/.test(script.name)) {
      if (!/package.data|data.files|include(?!_dir|_path|\()/.test(script.file.text)) return false;
      return script.commands().some(({ text: text2 }) => NAMES_INTERFACES.test(text2.replace(DEPENDENCIES, "")));
    }
    const installs = ({ text: text2 }) => /\binstall(?:_\w+)?\s*(?:\(|:\s*true)/i.test(text2);
    return script.mentions("install_subdir").some(({ text: text2 }) => !/\(\s*'tests?'/.test(text2)) || script.mentions("DIRECTORY").some(({ text: text2 }) => /^install\s*\(\s*DIRECTORY(?!.*FILES_MATCHING)/is.test(text2)) || mentions.some((command) => withUsers(command, script.commands()).some(installs));
  })
);

// parsers/cython/build/setup-py.ts
var import_node_path8 = __toESM(require_node_path(), 1);

// parsers/cython/expressions.ts
function withoutCasts2(node) {
  const bare2 = withoutParentheses(node);
  const value = bare2.type === "cast" ? bare2.field("value") : void 0;
  return value ? withoutCasts2(value) : bare2;
}
function withCasts(node) {
  return node.parent?.is("parenthesized_expression", "cast") ? withCasts(node.parent) : node;
}
function rootOf(node) {
  const bare2 = withoutCasts2(node);
  const base = bare2.type === "subscript" ? bare2.field("value") : bare2.field("object");
  return base ? rootOf(base) : bare2;
}
function operationOf(node) {
  if (node?.type !== "binary_operator" && node?.type !== "augmented_assignment") return void 0;
  const [left, right, operator] = [node.field("left"), node.field("right"), node.field("operator")];
  return left && right && operator && { operator: operator.type.replace("=", ""), left, right };
}
function positionalArguments(call) {
  const list = call.field("arguments");
  if (list?.type !== "argument_list") return list ? [list] : [];
  return list.children.filter((argument) => argument.type !== "keyword_argument");
}
function argumentOf(call, keyword, position = -1) {
  const isNamed = (argument) => argument.type === "keyword_argument" && argument.field("name")?.text === keyword;
  return call.field("arguments")?.children.find(isNamed)?.field("value") ?? positionalArguments(call)[position];
}
function callTaking2(node) {
  const list = node.parent?.type === "keyword_argument" ? node.parent.parent : node.parent;
  return list?.type === "argument_list" && list.parent?.type === "call" ? list.parent : void 0;
}
function dottedName(node) {
  return node.fieldName === "attribute" ? node.parent ?? node : node;
}
function isCalled(node) {
  return withParentheses(node).fieldName === "function";
}
function stringValue(node) {
  if (node?.type !== "string" || node.child("interpolation")) return void 0;
  return node.child("string_content")?.text ?? "";
}
function literalValue(node) {
  const bare2 = node && withoutParentheses(node);
  if (bare2?.is("true", "false")) return Number(bare2.type === "true");
  if (bare2?.is("integer", "float")) {
    const value = Number(bare2.text.replace(/_|[uUlL]+$/g, ""));
    return Number.isNaN(value) ? void 0 : value;
  }
  if (bare2?.type === "unary_operator") {
    const value = bare2.token("~") ? void 0 : literalValue(bare2.field("argument"));
    return value !== void 0 && bare2.token("-") ? -value : value;
  }
  const { operator = "", left, right } = bare2?.type === "binary_operator" && operationOf(bare2) || {};
  const b = /^[-+*]$/.test(operator) ? literalValue(right) : void 0;
  const a = b === void 0 ? void 0 : literalValue(left);
  if (a === void 0 || b === void 0) return void 0;
  return operator === "*" ? a * b : a + (operator === "+" ? b : -b);
}

// parsers/cython/build/setup-py.ts
function isConditional(node) {
  const statement = statementOf(node);
  const isBranch = ({ keyword, text: text2 }) => /^(?:if|elif|else|except|while)$/.test(keyword) && !/^if\s+__name__\s*==/.test(text2);
  return [statement, ...statement.ancestors].some(isBranch) || node.closest("conditional_expression", "boolean_operator") !== void 0;
}
function sourcesIn(expression, { script }) {
  const sources = [];
  const nodes = /* @__PURE__ */ new Set([expression]);
  const { model } = statementOf(expression);
  const names = /* @__PURE__ */ new Set();
  for (const node of nodes) {
    for (const part of node.findAll("string", "identifier")) {
      if (part.is("string"))
        sources.push(stringValue(part) ?? part.text.replace(/^\w*["']|["']$/g, "").replace(/\{.*\}/, "**"));
      else if (!names.has(part.text)) {
        names.add(part.text);
        const setters = script.mentions(part.text).filter((c) => variableSetBy(c) === part.text || c.text.startsWith(`def ${part.text}(`));
        for (const statement of setters.flatMap(({ start }) => model.regionsAt(start))) {
          for (const line of [statement, ...statement.descendants]) nodes.add(line.tree.root);
        }
      }
    }
  }
  return sources.filter((source) => source.endsWith(".pyx"));
}
function matches(pattern, path) {
  const escaped = pattern.replace(/^\.\//, "").replace(/%s|\{\}|^(?=\.pyx$)/g, "**").replace(/[.+^$(){}|[\]\\?]/g, "\\$&");
  const source = escaped.replace(/\*{2,}\/?|\*/g, (stars) => stars === "*" ? "[^/]*" : ".*");
  return new RegExp(`${pattern.includes("*") ? "^" : "(?:^|/)"}${source}$`).test(path);
}
function reachInPython(command, offset, module) {
  const { script } = command;
  const model = module.project.model(cython, script.file.path);
  const place = model && spanAt(model.regions(), offset)?.node?.parent?.nodeAt(offset);
  if (!model || !place) return "maybe";
  if (place.closest("string") && place.closest("expression_statement")?.children[0]?.is("string")) return "no";
  if (script.name !== "setup.py") return "maybe";
  const certainty = isConditional(place) ? "maybe" : "sure";
  const users = withUsers(command, script.commands());
  if (/directive_defaults/.test(command.text)) return certainty;
  const calls = model.identifiers("cythonize").flatMap((name) => {
    const callee = dottedName(name);
    return callee.fieldName === "function" ? callee.parent ?? [] : [];
  });
  const variables = users.map(variableSetBy);
  const receives = (call) => {
    const directives = argumentOf(call, "compiler_directives") ?? call.field("arguments")?.child("dictionary_splat");
    return Boolean(
      directives?.contains(place) || directives?.find((node) => node.is("identifier") && variables.includes(node.text))
    );
  };
  if (!calls.some(receives)) return "maybe";
  const path = (0, import_node_path8.relative)((0, import_node_path8.dirname)(script.file.path), `${stemOf(module)}.pyx`).replaceAll("\\", "/");
  const covers = (call) => {
    const modules = argumentOf(call, "module_list", 0);
    const sources = modules ? sourcesIn(modules, command) : [];
    if (sources.length > 0 && !sources.some((source) => matches(source, path))) return "no";
    return argumentOf(call, "exclude") || sources.length === 0 && calls.length > 1 ? "maybe" : "sure";
  };
  const covering = calls.filter((call) => covers(call) !== "no");
  if (covering.length === 0) return "maybe";
  if (!covering.some(receives)) return "no";
  return covering.every((call) => receives(call) && covers(call) === "sure") ? certainty : "maybe";
}

// parsers/cython/build/directives.ts
var mentionsIn = oncePerName(
  (script, name) => script.mentions(name).flatMap((command) => {
    const pattern = new RegExp(
      `(?:(?<![\\w.])|(?<=-X))${name}(["']\\s*(?::|\\]\\s*=)|\\s*=(?!=))\\s*(\\w*)(\\s+(?:if|and|or)\\b)?`,
      "g"
    );
    return [...command.text.matchAll(pattern)].flatMap(({ index, 1: sign = "", 2: word = "", 3: more }) => {
      const value = !more && /^(?:true|false|yes|no|0|1)$/i.test(word) ? /^[ty1]/i.test(word) : void 0;
      const isVariable2 = index === 0 && !/\.(?:toml|cfg)$/.test(script.name);
      return isVariable2 && !/["']/.test(sign) ? [] : { command, offset: command.start + index, value };
    });
  })
);
function isInBranch(command) {
  if (/\s\?\s|\$<\$</.test(command.text)) return true;
  let depth = 0;
  for (const { text: text2, start } of command.script.commands()) {
    if (start >= command.start) break;
    if (/^if\b/i.test(text2)) depth++;
    else if (/^endif\b/i.test(text2)) depth--;
  }
  return depth > 0;
}
var APPLIES_TO_ALL = /^add_(?:project|global)_arguments\b|^(?:set\s*\(|(?:list|string)\s*\(\s*APPEND)\s*CYTHON_(?:FLAGS|ARGS)\b/i;
function reachInCommands(command, module) {
  const all = buildScriptsOf(module).filter(({ name }) => !/\.(?:py|toml|cfg|in)$/.test(name)).flatMap((script) => script.commands());
  const users = withUsers(command, all);
  const stem = (0, import_node_path9.basename)(stemOf(module));
  const namesModule = ({ text: text2 }) => text2.includes(`${stem}.pyx`) && new RegExp(`\\b${stem.replace(/\W/g, ".")}\\.pyx`).test(text2);
  const carrier = users.find((user) => APPLIES_TO_ALL.test(user.text) || namesModule(user));
  if (carrier)
    return isInBranch(command) || APPLIES_TO_ALL.test(carrier.text) && isInBranch(carrier) ? "maybe" : "sure";
  return users.some(({ text: text2 }) => text2.includes(".pyx")) && all.some(namesModule) ? "no" : "maybe";
}
function reachOf({ command, offset }, module) {
  const { name } = command.script;
  if (/\.(?:toml|cfg|in)$/.test(name)) return "maybe";
  const reach = name.endsWith(".py") ? reachInPython(command, offset, module) : reachInCommands(command, module);
  return reach === "sure" && withUsers(command, command.script.commands()).some(isUndoneLater) ? "maybe" : reach;
}
function compiledWith(model) {
  if (model.kind !== "pxd") return [model];
  const stem = (0, import_node_path9.basename)(stemOf(model));
  const users = projectFiles(model.project).filter(
    (file) => file.kind === "pyx" && (file === companionOf(model) || file.code.includes(stem))
  );
  return users.length > 0 ? users : [model];
}
function buildValues(model, name) {
  const mentionsFor = (module) => buildScriptsOf(module).flatMap((script) => mentionsIn(script, name));
  if (mentionsFor(model).length === 0) return [void 0];
  return compiledWith(model).flatMap((module) => {
    const reaching = mentionsFor(module).map((mention) => ({ ...mention, reach: reachOf(mention, module) })).filter(({ reach }) => reach !== "no");
    const counted = reaching.filter(
      ({ reach, value }) => !/^(?:profile|linetrace)$/.test(name) || reach === "sure" && value
    );
    const values = counted.flatMap(({ value }) => value === void 0 ? [true, false] : value);
    return counted.some(({ reach }) => reach === "sure") ? values : [...values, void 0];
  });
}

// parsers/cython/build/requirements.ts
var import_node_path10 = __toESM(require_node_path(), 1);
function compareVersions(a, b) {
  const [left = [], right = []] = [a, b].map(
    (version2) => version2.split(".").map((part) => Number.parseInt(part, 10) || 0)
  );
  for (let place = 0; place < Math.max(left.length, right.length); place++) {
    const difference = (left[place] ?? 0) - (right[place] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
function readRequirement(source, script) {
  const text2 = source.split(";", 1)[0]?.trim() ?? "";
  const limits2 = [...text2.matchAll(/([<>=~!]=?=?)\s*(\d[\w.]*)/g)].map(([, sign = "", version2 = ""]) => ({
    sign,
    version: version2
  }));
  const isBelow = (than) => limits2.some(({ sign, version: version2 }) => {
    if (sign === "<") return compareVersions(version2, than) <= 0;
    if (sign !== "~=") return /^(?:<=|===?)$/.test(sign) && compareVersions(version2, than) < 0;
    const kept = version2.split(".").slice(0, -1);
    return compareVersions(kept.join("."), than.split(".").slice(0, kept.length).join(".")) < 0;
  });
  return { text: text2, script, floor: limits2.find(({ sign }) => /^[>=~]/.test(sign))?.version, isBelow };
}
var stringsIn = (text2) => [...text2.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map((match) => match[1] ?? match[2] ?? "");
var listedIn = oncePer((script) => {
  if (script.name === "setup.cfg") {
    const list = /^setup_requires\s*=(.*(?:\n[ \t]+.*)*)/m.exec(script.file.text)?.[1] ?? "";
    return list.split("\n").map((line) => line.trim());
  }
  if (script.name === "setup.py") {
    const lists = script.mentions("setup_requires").map(({ text: text2 }) => /setup_requires["']?\s*[=:]\s*[[(]([^\])]*)/.exec(text2)?.[1]);
    return lists.flatMap((list) => stringsIn(list ?? ""));
  }
  if (script.name !== "pyproject.toml") return [];
  const commands = script.commands();
  const table3 = commands.findIndex(({ text: text2 }) => /^\[\s*build-system\s*\]$/.test(text2));
  const entry = commands.slice(table3 + 1).find(({ text: text2 }) => /^\[|^requires\s*=/.test(text2));
  return table3 >= 0 && entry?.text[0] === "r" ? stringsIn(entry.text) : [];
});
function buildRequirements(model, distribution) {
  const scripts = buildScriptsOf(model).filter((script) => listedIn(script).some(Boolean));
  const folderOf = (script) => script && (0, import_node_path10.dirname)(script.file.path);
  const isWanted = (text2) => /^\s*([\w.-]+)/.exec(text2)?.[1]?.toLowerCase() === distribution;
  return scripts.filter((script) => folderOf(script) === folderOf(scripts[0])).flatMap(
    (script) => listedIn(script).filter(isWanted).map((text2) => readRequirement(text2, script))
  );
}
var isBuiltByOldCython = oncePer((model) => {
  const requirements = buildRequirements(model, "cython");
  return requirements.length > 0 && requirements.every((requirement) => requirement.isBelow("3"));
});
function pythonFloor(model) {
  for (const { file } of buildScriptsOf(model)) {
    const floor = /^[^#\n]*(?:requires-python|python_requires)\s*=\s*["']?[^"'\n]*?[>=~]=\s*(\d[\d.]*)/m.exec(
      file.text
    )?.[1];
    if (floor) return floor;
  }
  return void 0;
}

// parsers/cython/header.ts
var DIRECTIVE_NAMES = `allow_none_for_extension_args always_allow_keywords annotation_typing auto_cpdef auto_pickle
  autotestdict autotestdict.all autotestdict.cdef binding boundscheck c_api_binop_methods c_compile_guard
  c_string_encoding c_string_type callspec ccomplex cdivision cdivision_warnings control_flow.dot_annotate_defs
  control_flow.dot_output cpow cpp_locals embedsignature embedsignature.format emit_code_comments exceptval
  fast_getattr fast_gil formal_grammar freethreading_compatible gil infer_types infer_types.verbose initializedcheck
  iterable_coroutine language_level legacy_implicit_noexcept linetrace nogil nonecheck np_pythran old_style_globals
  optimize.inline_defnode_calls optimize.unpack_method_calls optimize.unpack_method_calls_in_pyinit
  optimize.use_switch overflowcheck overflowcheck.fold preliminary_late_includes_cy28 profile py2_import
  remove_unreachable set_initial_path show_performance_hints subinterpreters_compatible test_assert_c_code_has
  test_assert_path_exists test_body_needs_exception_handling test_fail_if_c_code_has test_fail_if_path_exists
  type_version_tag unraisable_tracebacks warn warn.all warn.deprecated.DEF warn.deprecated.IF
  warn.maybe_uninitialized warn.multiple_declarators warn.undeclared warn.unreachable warn.unused warn.unused_arg
  warn.unused_result with_gil wraparound optimize.all`.split(/\s+/);
var WELL_FORMED = /^#\s*cython\s*:\s*[\w.]+\s*=/;
var OPENING = /^#\s*cython\b\s*:?\s*/i;
var ITEM = /([\w.-]+)\s*([=:])\s*([\w.+-]+|"[^"]*"|'[^']*')\s*(?:,\s*|$|(?=#))/y;
function readComment(model, at, isOnTop) {
  const text2 = model.file.slice(at).trimEnd();
  const items = [];
  ITEM.lastIndex = OPENING.exec(text2)?.[0].length ?? text2.length;
  let done = 0;
  for (let match = ITEM.exec(text2); match; match = ITEM.exec(text2)) {
    const [whole, name = "", , value = ""] = match;
    const start = at.start + match.index;
    const end = start + whole.lastIndexOf(value) + value.length;
    items.push({ name, value, at: model.file.at(start, start + name.length), end });
    done = ITEM.lastIndex;
  }
  const isWellFormed = WELL_FORMED.test(text2);
  const isList = done === text2.length || text2[done] === "#";
  if (!isWellFormed && !(isList && items.some(({ name }) => DIRECTIVE_NAMES.includes(name)))) return void 0;
  if (items.length === 0 || !isOnTop && !isList) return void 0;
  const isIndented = at.start > 0 && model.code[at.start - 1] !== "\n";
  return { ...at, items, isWellFormed, place: isOnTop ? isIndented ? "indented" : "header" : "late" };
}
var headerEnd = oncePer(({ code }) => {
  const line = /[ \t\f]*(?:#.*)?(?:\n|$)/y;
  let end = 0;
  while (end < code.length && line.test(code)) end = line.lastIndex;
  return end;
});
var headerText = (model) => model.code.slice(0, headerEnd(model));
function commentsIn(model, end) {
  return [...model.code.slice(0, end).matchAll(/#[ \t]*cython\b.*/gi)].flatMap(({ index, 0: text2 }) => {
    const at = model.file.at(index, index + text2.length);
    const isOnTop = index < headerEnd(model);
    const isComment = isOnTop ? /^\s*$/.test(model.code.slice(model.code.lastIndexOf("\n", index) + 1, index)) : commentStarts(model).has(index);
    return isComment && readComment(model, at, isOnTop) || [];
  });
}
var commentStarts = oncePer((model) => new Set(model.comments().map(({ start }) => start)));
function directiveComments(model) {
  return commentsIn(model, model.code.length);
}
var headerComments = oncePer(
  (model) => commentsIn(model, headerEnd(model)).filter(({ place, isWellFormed }) => place === "header" && isWellFormed)
);
function headerValue(model, name) {
  for (const { items } of headerText(model).includes(name) ? headerComments(model) : []) {
    const item = items.findLast((candidate) => candidate.name === name);
    if (item) return item.value;
  }
  return void 0;
}

// parsers/cython/types/c-type.ts
var UNKNOWN2 = { kind: "unknown" };
var SCALAR = { kind: "scalar" };
var OBJECT = { kind: "object" };
var INTEGER = { kind: "integer" };
var DOUBLE = { kind: "float", dtype: "float64" };
function pointerTo2(target, levels = 1) {
  let type = target;
  for (let level = 0; level < levels; level++) type = { kind: "pointer", target: type };
  return type;
}
function alternativesOf(type) {
  return type.kind === "fused" ? type.members.flatMap(alternativesOf) : [type];
}
function isKind(type, ...kinds) {
  return alternativesOf(type).every(({ kind }) => kinds.includes(kind));
}
function isUnsigned(type) {
  return alternativesOf(type).every((member) => member.kind === "integer" && member.isUnsigned);
}
function isPythonObject(type) {
  return isKind(type, "object", "extension", "buffer");
}
function agreedType(types) {
  const [first = UNKNOWN2, ...others] = types;
  if (others.some(({ kind }) => kind !== first.kind)) {
    return types.every((type) => isKind(type, "integer", "float", "scalar")) ? SCALAR : UNKNOWN2;
  }
  if (first.kind !== "integer" && first.kind !== "float" && first.kind !== "complex") return first;
  return others.every((other) => "dtype" in other && other.dtype === first.dtype) ? first : { kind: first.kind };
}

// parsers/cython/types/library.ts
var BUILTIN_CLASSES = /^(?:object|bytes|bytearray|str|unicode|basestring|list|tuple|dict|set|frozenset|slice|type|bool|memoryview)$/;
var BUILTIN_NAMES = /^(?:NULL|cython|abs|all|any|bin|callable|chr|complex|divmod|enumerate|float|getattr|hasattr|hash|hex|id|int|isinstance|issubclass|iter|len|max|min|next|open|ord|pow|print|range|repr|reversed|round|setattr|sorted|sum|super|xrange|zip|\w+(?:Error|Exception|Warning))$/;
function isBuiltin(name) {
  return BUILTIN_CLASSES.test(name) || BUILTIN_NAMES.test(name);
}
var DTYPE_ALIASES = {
  byte: "int8",
  schar: "int8",
  ubyte: "uint8",
  uchar: "uint8",
  short: "int16",
  ushort: "uint16",
  intc: "int32",
  uintc: "uint32",
  longlong: "int64",
  ulonglong: "uint64",
  single: "float32",
  double: "float64",
  csingle: "complex64",
  floatcomplex: "complex64",
  cdouble: "complex128",
  doublecomplex: "complex128"
};
function typeOfDtype(name) {
  const dtype = Object.hasOwn(DTYPE_ALIASES, name) ? DTYPE_ALIASES[name] : name;
  if (/^u?(?:int(?:8|16|32|64|p)|long)$/.test(dtype ?? ""))
    return { kind: "integer", dtype, isUnsigned: dtype?.[0] === "u" };
  if (/^(?:float(?:32|64)|longdouble)$/.test(dtype ?? "")) return { kind: "float", dtype };
  return /^(?:complex(?:64|128)|clongdouble)$/.test(dtype ?? "") ? { kind: "complex", dtype } : void 0;
}
function primitiveType(spelling) {
  const words2 = spelling.replace(/(?<=(?:short|long)\s+)int|\bsigned\s+(?!char)/g, "").replace(/\s+/g, "");
  const name = words2.replace("unsigned", "u").replace("signed", "s");
  if (name === "void") return { kind: "void" };
  if (name === "bint") return typeOfDtype("intc");
  if (/^(?:char|s|Py_hash_t|Py_UCS4|Py_UNICODE|Py_tss_t)$/.test(name)) return INTEGER;
  if (/^(?:Py_ssize_t|ssize_t|ptrdiff_t|size_t)$/.test(name)) return typeOfDtype(name === "size_t" ? "uintp" : "intp");
  const dtype = name === "float" ? "single" : name.replace(/^(u?)int$|^(u)$/, "$1$2intc");
  const known2 = /\d|^(?:u?byte|c?single|cdouble|u?int[cp])$/.test(name) ? void 0 : typeOfDtype(dtype);
  return known2 ?? (/^(?:longdouble|u?int|u?long)?complex$/.test(name) ? { kind: "complex" } : void 0);
}
function builtinType(name) {
  if (BUILTIN_CLASSES.test(name)) return name === "object" ? OBJECT : { kind: "object", name };
  return /^(?:bint|Py_\w+|s?size_t|ptrdiff_t|complex)$/.test(name) ? primitiveType(name) : void 0;
}
function cythonType(name) {
  const fused = (...names) => ({
    kind: "fused",
    members: names.map((n) => primitiveType(n) ?? UNKNOWN2)
  });
  if (name === "floating") return fused("float", "double");
  if (name === "integral") return fused("short", "int", "long");
  if (name === "numeric") return fused("short", "int", "long", "float", "double", "float complex", "double complex");
  const [, stars = "", base = ""] = /^(?:(p+)_)?(?:const_)?(\w+)$/.exec(name) ?? [];
  const type = primitiveType(base);
  return type && pointerTo2(type, stars.length);
}
function numpyType(name) {
  if (/^(?:ndarray|dtype|flatiter|broadcast|ufunc)$/.test(name)) return { kind: "object", name };
  const base = /^npy_(\w+)$/.exec(name)?.[1];
  if (base !== void 0) {
    if (/^(?:c(?:float|double|longdouble)|complex\d+)$/.test(base)) return { kind: "struct" };
    return /^(?:bool|half|datetime|timedelta)$/.test(base) ? INTEGER : primitiveType(base) ?? typeOfDtype(base);
  }
  const stem = /^(\w+)_t$/.exec(name)?.[1] ?? "";
  return typeOfDtype(
    { int: "long", uint: "ulong", float: "double", complex: "cdouble", cfloat: "csingle" }[stem] ?? stem
  );
}
var BLAS_TYPES = { s: "single", d: "double", c: "csingle", z: "cdouble" };
function libraryType(path) {
  const dot = path.lastIndexOf(".");
  const [module, name] = [path.slice(0, dot).replace(/^builtins\.(?=cython)/, ""), path.slice(dot + 1)];
  if (module === "builtins") return builtinType(name);
  if (module === "cython") return cythonType(name);
  if (module === "numpy") return numpyType(name);
  if (module === "libcpp") return name === "bool" ? INTEGER : void 0;
  if (/^(?:libc|posix)\./.test(module)) {
    if (/^(?:FILE|l{0,2}div_t|tm|timespec|timeval|fpos_t)$/.test(name)) return { kind: "struct" };
    if (/^(?:u?int\w+|s?size|ptrdiff|wchar|time|clock|off|pid|mode|[ug]id)_t$/.test(name)) {
      return typeOfDtype(name.replace(/(?:tr)?_t$/, "")) ?? { kind: "integer", isUnsigned: /^(?:uint|size)/.test(name) };
    }
  }
  if (path === "libcpp.utility.pair") return libraryType("libcpp.pair.pair");
  if (/^libcpp\./.test(module)) {
    const isClass = module === `libcpp.${name}` || /^(?:\w+_ptr|priority_queue|\w*multi(?:map|set)|\w*iterator)$/.test(name);
    return isClass ? { kind: "cppclass", name: path, of: [] } : void 0;
  }
  if (/cython_(?:blas|lapack)$/.test(module))
    return name === "blas_int" ? INTEGER : typeOfDtype(BLAS_TYPES[name] ?? "");
  return path === "cpython.array.array" ? { kind: "object", name: "array" } : void 0;
}
function isLibraryType(path) {
  return libraryType(path) !== void 0;
}
var PLAIN_C = /^(?:libc|posix|openmp|numpy\.math|libcpp\.(?:limits|numbers))\.|(?:^|\.)cython_(?:blas|lapack)\.\w+$/;
var NUMPY_ACCESSORS = /^numpy\.(?:NPY_\w+|PyArray_(?:DATA|BYTES|DIMS?|STRIDES?|NDIM|SIZE|ITEMSIZE|TYPE|FLAGS|GETPTR\d))$/;
var RAW_MEMORY = /^cpython\.(?:mem\.)?PyMem_Raw\w+$/;
function isPlainC(path) {
  return PLAIN_C.test(path) || NUMPY_ACCESSORS.test(path) || RAW_MEMORY.test(path);
}
function libraryValueType(path) {
  if (path === "builtins.NULL" || path === "cython.NULL") return pointerTo2({ kind: "void" });
  if (/^cython\.parallel\.threadid$|^openmp\.omp_get_(?!wt)|^libc\.(?:limits|stdint)\.|^libc\.(?:stdlib\.(?:l{0,2}abs|rand|RAND_MAX)|string\.strlen)$/.test(
    path
  )) {
    return INTEGER;
  }
  if (/^(?:libc\.(?:math|float)|libcpp\.cmath|numpy\.math)\./.test(path)) {
    return /\.(?:is\w+|signbit|fpclassify|ilogb\w?|ll?r(?:int|ound)\w?|FP_\w+|\w+_(?:DIG|EXP|RADIX))$/.test(path) ? INTEGER : DOUBLE;
  }
  return isPlainC(path) ? SCALAR : UNKNOWN2;
}

// parsers/cython/names/declarations.ts
function joinPath(path, name) {
  return path.endsWith(".") ? path + name : `${path}.${name}`;
}
function innermost2(declarator) {
  const inner = declarator.field("inner");
  return inner ? innermost2(inner) : declarator;
}
function starsOf(declarator) {
  return declarator.allChildren.reduce(
    (stars, { type }) => stars + (type === "*" || type === "**" ? type.length : 0),
    0
  );
}
function ownSignature(declarator) {
  const named2 = innermost2(declarator);
  const isBracketedName = named2 !== declarator && starsOf(named2) === 0 && !named2.child("dimensions");
  return named2.child("signature") ?? (isBracketedName ? named2.parent?.child("signature") : void 0);
}
var declared = (at, statement) => ({ name: at.text.replaceAll(" ", ""), at, statement });
function fromDeclarators(declaration, statement) {
  const isMember = statement.container?.role === "enum" || statement.role === "enum";
  const isTypedef = declaration.token("ctypedef") !== void 0;
  return declaration.children.flatMap((syntax) => {
    const declarator = syntax.type === "init_declarator" ? syntax.children[0] : void 0;
    const at = declarator && innermost2(declarator).field("name");
    if (!at) return [];
    if (isTypedef) return { ...declared(at, statement), kind: "type", syntax };
    const signature = ownSignature(declarator);
    if (signature) return { ...declared(at, statement), kind: "function", syntax: signature };
    const origin = isMember ? "constant" : "declared";
    return { ...declared(at, statement), kind: "variable", origin, syntax, value: syntax.field("value") };
  });
}
function fromImport(node, statement) {
  const pathOf2 = (name) => name.text.replace(/[\s\\]/g, "");
  const module = node.field("module_name");
  const common = { kind: "import", isCimport: node.token("cimport") !== void 0 };
  const wildcard = node.child("wildcard_import");
  if (module && wildcard) return [{ ...declared(wildcard, statement), ...common, path: pathOf2(module) }];
  return node.fields("name").flatMap((item) => {
    const alias = item.field("alias");
    const at = alias ?? item.children[0];
    if (!at) return [];
    const path = pathOf2((alias && item.field("name")) ?? at);
    return { ...declared(at, statement), ...common, path: module ? joinPath(pathOf2(module), path) : path };
  });
}
function fromNode(node, statement) {
  const at = node.field("alias") ?? node.field("name");
  switch (node.type) {
    case "import_statement":
    case "import_from_statement":
      return fromImport(node, statement);
    case "c_declaration":
      return fromDeclarators(node, statement);
    case "function_definition":
      return at ? [{ ...declared(at, statement), kind: "function", syntax: node }] : [];
    case "constant_definition":
      return at ? [{ ...declared(at, statement), kind: "variable", origin: "constant", value: node.field("value") }] : [];
    case "expression_statement": {
      const syntax = node.child("assignment");
      const target = syntax?.field("type") && syntax.field("left");
      if (!syntax || target?.type !== "identifier") return [];
      return [
        { ...declared(target, statement), kind: "variable", origin: "declared", syntax, value: syntax.field("right") }
      ];
    }
    default: {
      const inline = node.type === "record_definition" ? void 0 : node.child("c_declaration");
      const members = inline ? fromDeclarators(inline, statement) : [];
      const isType2 = at && node.type.endsWith("_definition") && node.type !== "property_definition";
      return isType2 ? [{ ...declared(at, statement), kind: "type", syntax: node }, ...members] : members;
    }
  }
}
var declarationsIn2 = oncePer(
  (statement) => statement.node ? statement.tree.root.children.flatMap((node) => fromNode(node, statement)) : []
);
var NAME = /[\w\x80-\uffff]+/g;
var INTRODUCER = /^(?:c(?:p?|type)def\s+)?(?:(?:public|api|readonly|extern|inline)\s+)*/;
var BRACKETS = /\[[^[\]]*(?:\[[^[\]]*\][^[\]]*)?\]/g;
var PARAMETERS2 = /[\w"]\s*\((?!\s*(?:\*|__\w+|\w+\s*\)\s*\())/;
var INITIAL_VALUE = /=(?:[^,()]|\((?:[^()]|\([^()]*\)){0,500}\)){0,500}/g;
function namesThatMayBeDeclared(statement) {
  const { keyword, role } = statement;
  if (role === "plain") {
    if (keyword !== "from" && keyword !== "import" && keyword !== "cimport" && keyword !== "DEF") {
      const after = statement.start + keyword.length;
      const { code } = statement.model;
      return code[code[after] === " " ? after + 1 : after] === ":" && !statement.opensBlock ? [keyword] : [];
    }
    const { text: text2 } = statement;
    return [...text2.match(NAME) ?? [], ...text2.includes("*") ? ["*"] : []];
  }
  let head = statement.text.replace(INTRODUCER, "");
  if (head.includes("[")) head = head.replace(BRACKETS, " ");
  const parameters = head.search(PARAMETERS2);
  if (parameters >= 0 && head.lastIndexOf("=", parameters) < 0) head = head.slice(0, parameters + 1);
  else if (head.includes("=")) head = head.replace(INITIAL_VALUE, "");
  return head.replace(/^(?!operator\b)[\w.]+[ *]+(?=[a-zA-Z_])/, "").match(NAME) ?? [];
}

// parsers/cython/functions/classes.ts
function classesNamed(name, files) {
  return files.flatMap((file) => topScope(file).declared(name)).flatMap(({ kind, statement }) => kind === "type" && statement.role === "class" ? statement : []);
}
var nameOf = (statement) => declarationsIn2(statement)[0]?.name ?? "";
var CythonClass = class {
  /** `first` is the half in the `.pxd`, if there is one. */
  constructor(first) {
    this.first = first;
    this.name = nameOf(first);
  }
  first;
  name;
  #parts;
  get parts() {
    const { first, name } = this;
    this.#parts ??= [.../* @__PURE__ */ new Set([first, ...ownerOf(first) ? [] : classesNamed(name, moduleFiles(first.model))])];
    return this.#parts;
  }
  /** Whether it is a `cdef class`. */
  get isExtension() {
    return this.first.keyword !== "class" || decoratorOf(this.first, "cclass") !== void 0;
  }
  /** Whether a `.pxd` declares it, so that other modules can derive from it. */
  get isExported() {
    return isInterface(this.first.model);
  }
  /** The first base, if it is declared in the project. */
  get base() {
    const node = this.first.node?.field("superclasses")?.children[0];
    const base = node && resolve2(node).find((entity) => entity.kind === "type" && entity.statement.role === "class");
    return base?.kind === "type" ? classAt(base.statement) : void 0;
  }
  /** The class and its bases, nearest first. */
  get lineage() {
    return lineageOf(this);
  }
  /** The name of the furthest base, if its declaration was not found. */
  get unseenBase() {
    const name = this.lineage.at(-1)?.first.node?.field("superclasses")?.children[0]?.text.split(".").at(-1);
    return name === "object" ? void 0 : name;
  }
  hasDecorator(name) {
    return this.parts.some((part) => decoratorOf(part, name));
  }
  ownMembers(name) {
    const declared2 = scopeInside(this.first).declared(name);
    return declared2[0]?.kind === "variable" ? declared2 : this.parts.flatMap((part) => scopeInside(part).declared(name));
  }
  /** From the nearest class that has the name. */
  members(name) {
    for (const owner of this.lineage) {
      const members = owner.ownMembers(name);
      if (members.length > 0) return members;
    }
    return [];
  }
  /** The members with this name in the project's subclasses, at any depth. */
  overrides(name) {
    return overridesOf(this, name);
  }
};
var lineageOf = oncePer((first) => {
  const lineage = /* @__PURE__ */ new Set([first]);
  for (const { base } of lineage) if (base) lineage.add(base);
  return [...lineage];
});
var overridesOf = oncePerName((owner, name) => {
  if (owner.hasDecorator("final")) return [];
  const subclasses = filesThatMayUse([owner.first.model], name).flatMap((file) => classesIn(file).filter((line) => file.outline.occurrences(name, line.extent).length > 0)).map(classAt).filter((other) => other !== owner && (other.lineage.includes(owner) || other.unseenBase === owner.name));
  return [...new Set(subclasses)].flatMap((subclass) => subclass.ownMembers(name));
});
var classesIn = oncePer(
  (file) => topScope(file).statements.filter(({ role }) => role === "class")
);
var classStartingAt = oncePer((first) => new CythonClass(first));
var classAt = oncePer((statement) => {
  const halves = ownerOf(statement) ? [] : classesNamed(nameOf(statement), visibleFiles(statement.model));
  return classStartingAt(halves.find(({ node }) => node?.token(":")) ?? statement);
});

// parsers/cython/types/declared.ts
var MAX_TYPEDEF_CHAIN = 16;
function definedType(name, outer) {
  if (outer.includes(name) || outer.length > MAX_TYPEDEF_CHAIN) return UNKNOWN2;
  const { syntax, statement } = name;
  const trail = [...outer, name];
  switch (syntax.type) {
    case "class_definition": {
      const owner = classAt(statement);
      return owner.isExtension ? { kind: "extension", class: owner } : OBJECT;
    }
    case "record_definition":
      return syntax.token("cppclass") ? { kind: "cppclass", definition: statement, of: [] } : { kind: "struct", definition: statement };
    case "enum_definition":
      return { kind: "enum" };
    case "fused_definition": {
      if (outer.filter((other) => other.syntax.is("fused_definition")).length > 2) return UNKNOWN2;
      const members = statement.descendants.map(
        ({ node }) => node?.is("type_expression") ? heldType(node, trail) : UNKNOWN2
      );
      return members.length > 0 ? { kind: "fused", members } : UNKNOWN2;
    }
    default: {
      const type = heldType(syntax, trail);
      const isExtern = statement.ancestors.some(({ role }) => role === "extern");
      return isExtern && "dtype" in type ? { ...type, dtype: void 0 } : type;
    }
  }
}
function typeNamed(entities, trail = []) {
  const names = entities.filter((entity) => entity.kind === "type");
  const defined = names.filter(({ statement }) => statement.last !== statement);
  const types = (defined.length > 0 ? defined : names).map((name) => definedType(name, trail));
  const all = [
    ...types,
    ...entities.flatMap((entity) => entity.kind === "external" && libraryType(entity.path) || [])
  ];
  return all.length > 0 ? agreedType(all) : void 0;
}
function withBrackets(base, syntax, items, trail) {
  const typeOf3 = (item) => item.is("type_expression") ? heldType(item, trail) : UNKNOWN2;
  if (items.some((item) => item.is("slice"))) {
    const isContiguous2 = items.some((item) => /:\s*1$|contiguous/.test(item.text));
    return { kind: "view", element: base, dimensions: items.length, isContiguous: isContiguous2, syntax };
  }
  if (base.kind === "cppclass") return { ...base, of: items.map(typeOf3) };
  if (base.kind === "unknown") return literalValue(items[0]) === void 0 ? UNKNOWN2 : { kind: "array", target: base };
  if (base.kind !== "object" || base.name !== void 0 && !/array$/.test(base.name)) {
    return base.kind === "object" ? base : { kind: "array", target: base };
  }
  const option = (name) => items.find((item) => item.field("name")?.text === name)?.field("value");
  const element = option("dtype") ?? items[0];
  const dimensions = literalValue(option("ndim") ?? items[1]) ?? 1;
  const isContiguous = base.name === "array" || /^(?:c|fortran)$/.test(stringValue(option("mode")) ?? "");
  return { kind: "buffer", element: element ? typeOf3(element) : UNKNOWN2, dimensions, isContiguous, syntax };
}
function baseType(node, trail = []) {
  const [first, ...rest] = node.children;
  if (!first) return UNKNOWN2;
  let entities = [];
  let type;
  if (first.is("primitive_type")) type = primitiveType(first.text);
  else if (first.is("tuple_type"))
    type = { kind: "ctuple", members: first.children.map((item) => heldType(item, trail)) };
  else {
    type = /^(?:bool|type|slice|list|set|complex)$/.test(first.text) ? void 0 : builtinType(first.text);
    entities = type ? [] : resolveIn(scopeAround2(first), first.text, true);
    type ??= typeNamed(entities, trail);
  }
  for (const part of rest) {
    if (part.is("type_arguments")) type = withBrackets(type ?? UNKNOWN2, part, part.children, trail);
    else if (type?.kind === "cppclass") type = nestedType(type, part.text, trail);
    else {
      entities = resolveMember(entities, part.text);
      type = typeNamed(entities, trail);
    }
  }
  return type ?? UNKNOWN2;
}
function nestedType(owner, name, trail) {
  if (owner.definition) {
    const nested2 = scopeInside(owner.definition).declared(name);
    return typeNamed(nested2.filter(({ kind }) => kind === "type"), trail);
  }
  return name.endsWith("iterator") ? { ...owner, name: `${owner.name}.iterator` } : name === "size_type" ? INTEGER : void 0;
}
function heldType(holder, trail = [], upTo) {
  const base = (holder.is("init_declarator") ? holder.parent : holder)?.field("type");
  let type = base ? baseType(base, trail) : OBJECT;
  const abstract = holder.child("signature");
  if (abstract) return abstract === upTo ? type : { kind: "function", signature: signatureOf2(abstract) };
  for (let declarator = holder.child("declarator"); declarator; declarator = declarator.field("inner")) {
    type = pointerTo2(type, Math.min(starsOf(declarator), MAX_TYPEDEF_CHAIN));
    const signature = declarator.child("signature");
    if (signature && signature === upTo) break;
    if (signature) type = { kind: "function", signature: signatureOf2(signature) };
    else for (const child of declarator.children) if (child.is("dimensions")) type = { kind: "array", target: type };
  }
  return type;
}
function annotatedType(annotation) {
  const node = withoutParentheses(annotation);
  if (node.is("identifier") && /^(?:int|float)$/.test(node.text)) return node.text === "int" ? OBJECT : DOUBLE;
  if (node.is("tuple")) return { kind: "ctuple", members: node.children.map(annotatedType) };
  const base = node.is("subscript") ? node.field("value") : void 0;
  const [argument] = base ? node.fields("subscript") : positionalArguments(node);
  const members = base?.text === "tuple" ? node.fields("subscript").map(annotatedType) : [];
  if (members.length > 0 && !members.some((member) => isKind(member, "object", "extension", "unknown")))
    return { kind: "ctuple", members };
  const isPointer = calleeName(node) === "cython.pointer" || /\bpointer$/.test(base?.text ?? "");
  if (argument && isPointer) return pointerTo2(annotatedType(argument));
  if (argument && /\bconst$/.test(base?.text ?? "")) return annotatedType(argument);
  return base ? withBrackets(annotatedType(base), node, node.fields("subscript"), []) : typeNamed(resolve2(node)) ?? UNKNOWN2;
}
var declaredType2 = oncePer(({ origin, syntax, at }) => {
  if (!syntax) return origin === "parameter" ? OBJECT : void 0;
  if (origin === "constant") return INTEGER;
  if (syntax.is("assignment")) return annotatedType(syntax.field("type") ?? syntax);
  if (!syntax.field("type")?.contains(at)) return heldType(syntax);
  const annotation = syntax.field("annotation");
  return annotation ? annotatedType(annotation) : OBJECT;
});

// parsers/cython/types/libcpp.ts
var SEQUENCES = /^libcpp\.(?:vector|deque|stack|queue|string)\.\w+$/;
var LOOKUPS = /^libcpp\.(?:unordered_)?(?:map|set)\.\w+$/;
function isCleanMember(owner, member) {
  if (!owner.startsWith("libcpp.")) return false;
  if (owner.endsWith(".iterator")) return /^operator(?:[=!]=|\*|\+\+|--)$/.test(member);
  if (owner.startsWith("libcpp.memory.")) return /^(?:get|operator\*)$/.test(member);
  if (LOOKUPS.test(owner)) return /^(?:size|empty|clear|c?begin|c?end|count|find|operator\[\])$/.test(member);
  return SEQUENCES.test(owner) ? /^(?:size|length|capacity|empty|clear|data|c_str|c?begin|c?end|front|back|top|pop(?:_back|_front)?|operator\[\])$/.test(
    member
  ) : /^(?:size|empty|clear)$/.test(member);
}
function isThrowingMember(owner, member) {
  if (LOOKUPS.test(owner)) return /^(?:at|insert|emplace\w*)$/.test(member);
  return SEQUENCES.test(owner) && /^(?:push_back|push_front|emplace\w*|at|resize|reserve|insert|append|shrink_to_fit)$/.test(member);
}
function isThrowingFunction(path) {
  return /^libcpp\.(?:cmath\.|algorithm\.(?:\w*sort|nth_element|fill|copy|find|reverse|\w+_bound)$|memory\.make_|string\.(?:to_string|sto))/.test(
    path
  );
}
function libraryMemberType(owner, member) {
  const [first = UNKNOWN2, second = UNKNOWN2] = owner.of;
  if (/^(?:size|length|capacity|empty|count)$/.test(member)) return { kind: "integer", isUnsigned: true };
  if (/^(?:clear|pop|pop_back|pop_front|swap|push|push_back|resize|reserve)$/.test(member)) return { kind: "void" };
  if (owner.name === "libcpp.pair.pair") return member === "first" ? first : second;
  if (owner.name === "libcpp.string.string") {
    if (/^(?:front|back|at|operator\[\])$/.test(member)) return INTEGER;
    return /^(?:c_str|data)$/.test(member) ? pointerTo2(INTEGER) : UNKNOWN2;
  }
  if (/^(?:data|get)$/.test(member)) return pointerTo2(first);
  if (/^(?:c?begin|c?end|find)$/.test(member))
    return { kind: "cppclass", name: `${owner.name}.iterator`, of: owner.of };
  if (/map$/.test(owner.name ?? "")) return /^(?:at|operator\[\])$/.test(member) ? second : UNKNOWN2;
  if (/map\.iterator$/.test(owner.name ?? ""))
    return member === "operator*" ? { kind: "cppclass", name: "libcpp.pair.pair", of: owner.of } : UNKNOWN2;
  return /^(?:front|back|top|at|operator\[\]|operator\*)$/.test(member) ? first : UNKNOWN2;
}

// parsers/cython/types/type-of.ts
var MAX_INFERENCE = 3;
var MAX_NESTING3 = 200;
var COUNTING_LOOPS = /^(?:builtins\.x?range|cython\.parallel\.prange)$/;
function rangeOf(loop) {
  const iterable = loop.is("for_statement") ? loop.field("right") : void 0;
  const call = iterable && calleeName(iterable) === "builtins.reversed" ? positionalArguments(iterable)[0] : iterable;
  return COUNTING_LOOPS.test(calleeName(call) ?? "") ? call : void 0;
}
function inferredType(variable, depth) {
  if (variable.origin === "constant")
    return variable.value && depth < MAX_INFERENCE ? compute(variable.value, depth + 1) : UNKNOWN2;
  if (!isLocal(variable)) return OBJECT;
  const assignments = assignmentsOf(variable).filter(({ syntax }) => !syntax.is("augmented_assignment"));
  if (depth >= MAX_INFERENCE || assignments.length > 8) return UNKNOWN2;
  const types = assignments.map(({ syntax, value }) => {
    if (syntax.is("for_from_statement") || rangeOf(syntax)) return INTEGER;
    return value ? compute(value, depth + 1) : UNKNOWN2;
  });
  const type = agreedType(types);
  if (!functionAround2(variable.at)?.isNogil) return isKind(type, "integer", "enum", "scalar", "fused") ? UNKNOWN2 : type;
  const startsAsNumber = isKind(types[0] ?? UNKNOWN2, "integer", "float", "scalar");
  const mayWiden = type.kind === "integer" && assignments.length < assignmentsOf(variable).length;
  return startsAsNumber && (type.kind === "unknown" || mayWiden) ? SCALAR : type;
}
function entityType(entity, depth) {
  if (entity.kind === "function") return { kind: "function", signature: signatureOf2(entity.syntax) };
  if (entity.kind === "external") return libraryValueType(entity.path);
  if (entity.kind !== "variable") return UNKNOWN2;
  const type = declaredType2(entity) ?? inferredType(entity, depth);
  const method = entity.origin === "parameter" && type.kind === "object" ? signatureOf2(parametersOwner(entity)) : void 0;
  const owner = method?.parameters[0] === entity && !method.isStatic ? method.class : void 0;
  return owner?.isExtension ? { kind: "extension", class: owner } : type;
}
var parametersOwner = ({ at }) => at.closest("signature", "function_definition") ?? at;
function typeOfVariable(variable) {
  return entityType(variable, 0);
}
function recordMembers(definition, name) {
  const records = /* @__PURE__ */ new Set([definition]);
  for (const record of records) {
    const own = scopeInside(record).declared(name);
    if (own.length > 0) return own;
    for (const base of record.node?.fields("base") ?? []) {
      const type = baseType(base);
      if (type.kind === "cppclass" && type.definition) records.add(type.definition);
    }
  }
  return [];
}
function membersOf2(type, name) {
  return alternativesOf(type.kind === "pointer" ? type.target : type).flatMap((owner) => {
    if (owner.kind === "extension") return owner.class.members(name);
    return (owner.kind === "struct" || owner.kind === "cppclass") && owner.definition ? recordMembers(owner.definition, name) : [];
  });
}
function referentsOf(expression, depth = 0) {
  const node = withoutParentheses(expression);
  const [object2, name] = [node.field("object"), node.field("attribute")];
  const direct = resolve2(node);
  if (direct.length > 0 || !object2 || !name) return direct;
  return membersOf2(typeNamed(resolve2(object2)) ?? typeAt(object2, depth), name.text);
}
function calleeOf(call) {
  const callee = withoutParentheses(call.field("function") ?? call);
  const generic = callee.is("subscript") ? callee.field("value") : void 0;
  const [first] = generic ? resolve2(generic) : [];
  return generic && first && first.kind !== "variable" ? generic : callee;
}
function memberType(owner, name, depth) {
  const members = membersOf2(owner, name);
  if (members.length > 0) return agreedType(members.map((member) => entityType(member, depth)));
  const type = owner.kind === "pointer" ? owner.target : owner;
  if (type.kind === "cppclass" && !type.definition) return libraryMemberType(type, name);
  if (type.kind === "struct" && !type.definition) return SCALAR;
  if (/^(?:real|imag)$/.test(name) && isKind(type, "complex", "float", "integer")) return { kind: "float" };
  const isArray = isKind(type, "view", "buffer") || type.kind === "object" && type.name === "ndarray";
  if (isArray && /^(?:shape|strides|suboffsets)$/.test(name)) return { kind: "array", target: INTEGER };
  if (isArray && !isKind(type, "view") && name === "data") return pointerTo2(INTEGER);
  return type.kind === "object" ? OBJECT : UNKNOWN2;
}
function resultType(callee) {
  const target = callee.kind === "pointer" ? callee.target : callee;
  return target.kind === "function" ? target.signature.returns : target.kind === "object" ? OBJECT : UNKNOWN2;
}
function elementType(type, indices, depth, operator = "operator[]") {
  const isSliced = indices.some((index) => index.is("slice", "ellipsis", "none"));
  switch (type.kind) {
    case "pointer":
    case "array":
      return isSliced ? type : type.target;
    case "view":
    case "buffer": {
      const dimensions = type.dimensions - indices.filter((index) => !index.is("slice")).length;
      if (dimensions === 0 && !isSliced) return type.element;
      return type.kind === "view" ? { ...type, dimensions } : OBJECT;
    }
    case "ctuple":
      return type.members[Number(indices[0]?.text)] ?? UNKNOWN2;
    case "fused":
      return { kind: "fused", members: type.members.map((member) => elementType(member, indices, depth)) };
    case "cppclass":
      return type.definition ? resultType(memberType(type, operator, depth)) : libraryMemberType(type, operator);
    default:
      return type.kind === "scalar" ? SCALAR : type.kind === "object" ? OBJECT : UNKNOWN2;
  }
}
var isWideUnsigned = (type) => type.kind === "integer" && type.isUnsigned && !/8|16|32/.test(type.dtype ?? "");
function arithmeticType(types) {
  if (types.some(isPythonObject)) return OBJECT;
  const pointers = types.flatMap((type) => type.kind === "pointer" || type.kind === "array" ? type.target : []);
  if (pointers[0]) return pointers.length === 1 ? pointerTo2(pointers[0]) : INTEGER;
  if (!types.every((type) => isKind(type, "integer", "enum", "float", "complex", "scalar"))) return UNKNOWN2;
  if (types.some((type) => isKind(type, "complex"))) return { kind: "complex" };
  if (types.every((type) => isKind(type, "integer", "enum")))
    return { kind: "integer", isUnsigned: types.some(isWideUnsigned) };
  const mayBeComplex = types.some((type) => alternativesOf(type).some(({ kind }) => kind === "complex"));
  return !mayBeComplex && types.some((type) => isKind(type, "float")) ? { kind: "float" } : SCALAR;
}
function isConjugate(owner, method) {
  return method === "conjugate" && isKind(owner, "complex", "float");
}
function callType(call, depth) {
  const callee = calleeOf(call);
  const name = calleeName(call) ?? "";
  const [first, second] = positionalArguments(call);
  if (name === "builtins.len") return INTEGER;
  if (name === "builtins.float") return DOUBLE;
  if (/^builtins\.(?:min|max|abs)$|^cython\.(?:cdiv|cmod)$/.test(name)) {
    const type = arithmeticType(positionalArguments(call).map((argument) => typeAt(argument, depth)));
    return type.kind === "complex" ? DOUBLE : type;
  }
  if (name.startsWith("builtins."))
    return typeNamed(resolve2(callee))?.kind === "object" ? { kind: "object", name: name.slice(9) } : OBJECT;
  if (first && /^cython\.(?:cast|declare)$/.test(name) && (second || name.endsWith("declare")))
    return annotatedType(first);
  if (first && name === "cython.operator.dereference") return elementType(typeAt(first, depth), [], depth, "operator*");
  if (first && /^cython\.(?:operator\.(?:pre|post)|(?:un)?likely)/.test(name)) return typeAt(first, depth);
  if (first && /^cython\.(?:operator\.)?address$/.test(name)) return pointerTo2(typeAt(first, depth));
  if (name === "cython.sizeof") return INTEGER;
  const entities = resolve2(callee);
  const constructed = typeNamed(entities);
  if (constructed) return constructed;
  if (entities.length > 0 && entities.every(({ kind }) => kind === "external")) return typeAt(callee, depth);
  const object2 = callee.field("object");
  const owner = object2 && typeAt(object2, depth);
  if (owner && isConjugate(owner, callee.field("attribute")?.text)) return owner;
  const target = owner?.kind === "pointer" ? owner.target : owner;
  if (target?.kind === "cppclass" && !target.definition) return typeAt(callee, depth);
  const referents = referentsOf(callee, depth);
  const callees = referents.length > 0 ? referents.map((entity) => entityType(entity, depth)) : [typeAt(callee, depth)];
  return agreedType(callees.map(resultType));
}
function compute(node, depth) {
  const typeOfField = (name) => {
    const child = node.field(name);
    return child ? typeAt(child, depth) : UNKNOWN2;
  };
  switch (node.type) {
    case "integer":
    case "float":
      return /j$/i.test(node.text) ? { kind: "complex" } : node.type === "float" ? DOUBLE : INTEGER;
    case "true":
    case "false":
    case "char":
    case "size_of":
    case "not_operator":
    case "comparison_operator":
      return INTEGER;
    case "string":
    case "concatenated_string":
      return { kind: "object", name: /^r?b/i.test(node.text) ? "bytes" : "str" };
    case "list":
    case "list_comprehension":
      return { kind: "object", name: "list" };
    case "tuple":
    case "expression_list":
      return { kind: "ctuple", members: node.children.map((item) => typeAt(item, depth)) };
    case "identifier":
      return agreedType(resolve2(node).map((entity) => entityType(entity, depth)));
    case "attribute": {
      const referents = referentsOf(node, depth);
      if (referents.length > 0) return agreedType(referents.map((entity) => entityType(entity, depth)));
      return memberType(typeOfField("object"), node.field("attribute")?.text ?? "", depth);
    }
    case "subscript":
      return elementType(typeOfField("value"), node.fields("subscript"), depth);
    case "call":
      return callType(node, depth);
    case "cast":
      return heldType(node.field("type") ?? node);
    case "new_expression":
      return pointerTo2(baseType(node.field("type") ?? node));
    case "address_of":
      return pointerTo2(typeOfField("argument"));
    case "unary_operator":
      return arithmeticType([typeOfField("argument")]);
    case "binary_operator": {
      const type = arithmeticType([typeOfField("left"), typeOfField("right")]);
      return type.kind === "integer" && /^(?:\/|\*\*)$/.test(operationOf(node)?.operator ?? "") ? SCALAR : type;
    }
    case "parenthesized_expression":
    case "boolean_operator":
    case "conditional_expression": {
      const values = node.children.filter((_, index) => !node.is("conditional_expression") || index !== 1);
      const types = values.map((value) => typeAt(value, depth));
      return isKind(agreedType(types), "unknown", "scalar") && types.length > 1 ? arithmeticType(types) : agreedType(types);
    }
    default:
      return UNKNOWN2;
  }
}
var caches = Array.from(
  { length: MAX_INFERENCE + 1 },
  (_, depth) => oncePer((node) => compute(node, depth))
);
function typeAt(node, depth) {
  if (node.end - node.start > MAX_NESTING3 && node.ancestors().length > MAX_NESTING3) return UNKNOWN2;
  return caches[depth]?.(node) ?? UNKNOWN2;
}
function typeOf2(node) {
  return typeAt(node, 0);
}

// parsers/cython/functions/parameters.ts
function nameOf2(parameter, hasBody2) {
  const declarator = parameter.child("declarator");
  if (declarator) return innermost2(declarator).field("name");
  const type = parameter.field("type");
  const isLoneName = type?.children.length === 1 && (hasBody2 || type.text === "self");
  return isLoneName ? type.children[0] : parameter.field("name");
}
var parametersOf2 = oncePer((owner) => {
  const statement = statementOf(owner);
  const isOwn = !owner.closest("c_parameter", "block", "cast");
  const hasBody2 = isOwn && (statement.opensBlock || statement.node?.field("body") !== void 0);
  return (owner.field("parameters")?.children ?? []).flatMap((syntax) => {
    const at = nameOf2(syntax, hasBody2);
    const isTyped = syntax.field("type") !== void 0;
    if (!at) return isTyped ? [void 0] : [];
    const common = { kind: "variable", origin: "parameter", name: at.text, at, statement };
    return [isTyped ? { ...common, syntax, value: syntax.field("value") } : common];
  });
});

// parsers/cython/functions/signature.ts
function clauseFrom(syntax) {
  if (syntax.is("exception_clause")) {
    const value2 = syntax.field("value");
    if (value2) return { kind: syntax.token("?") ? "maybe" : "value", value: value2, syntax };
    return { kind: syntax.token("noexcept") ? "noexcept" : syntax.token("+") ? "cpp" : "star", syntax };
  }
  const [value] = positionalArguments(syntax);
  const check9 = argumentOf(syntax, "check")?.type;
  if (value) return { kind: check9 === "true" ? "maybe" : "value", value, syntax };
  return { kind: check9 === "false" ? "noexcept" : "star", syntax };
}
var Signature = class {
  /** `syntax` is a `signature` or a `function_definition`. */
  constructor(syntax) {
    this.syntax = syntax;
    this.statement = statementOf(syntax);
    for (let node = syntax.parent; node?.type === "declarator"; node = node.parent) this.declarator = node;
  }
  syntax;
  statement;
  /** The outermost declarator; nothing for a `def` or a nameless function type. */
  declarator;
  #returns;
  get isDef() {
    return this.syntax.type === "function_definition";
  }
  get name() {
    return (this.declarator ? innermost2(this.declarator) : this.syntax).field("name");
  }
  /** A "type" is a function type without a star: a typedef, a parameter or a field. */
  get form() {
    if (this.isDef) return "function";
    const inner = this.syntax.parent?.field("inner");
    if (inner && starsOf(inner) > 0) return "pointer";
    const declaration = this.declarator?.parent?.is("init_declarator") ? this.declarator.parent.parent : void 0;
    if (!this.declarator || !declaration || ownSignature(this.declarator) !== this.syntax) return "type";
    const owner = ownerOf(this.statement);
    return declaration.token("ctypedef") || owner?.role === "record" && !owner.node?.token("cppclass") ? "type" : "function";
  }
  get hasBody() {
    return this.form === "function" && (this.statement.opensBlock || this.statement.node?.field("body") !== void 0);
  }
  /** Whether Cython code calls it as a C function. */
  get isC() {
    return !this.isDef || this.hasDecorator("cfunc") || this.hasDecorator("ccall");
  }
  get isCallableFromPython() {
    return this.form === "function" && (this.isDef ? !this.hasDecorator("cfunc") : this.statement.keyword === "cpdef");
  }
  get isExtern() {
    const isMarked = this.statement.node?.children.some((child) => child.is("modifier") && child.text === "extern");
    return isMarked || this.statement.ancestors.some(({ role }) => role === "extern");
  }
  get isStatic() {
    return this.statement.decorators.some(({ text: text2 }) => /^@\s*(?:static|class)method$/.test(text2));
  }
  get isWithGil() {
    return this.isDef ? this.hasDecorator("with_gil") : this.syntax.child("with_gil") !== void 0;
  }
  get isNogil() {
    if (this.syntax.token("nogil") || this.form === "function" && this.hasDecorator("nogil")) return true;
    const isNogilBlock = ({ role, text: text2 }) => /^(?:block|extern|record)$/.test(role) && /\bnogil\s*:$/.test(text2);
    return !this.isDef && (this.statement.ancestors.some(isNogilBlock) || this.syntax.closest("c_block")?.token("nogil") !== void 0);
  }
  /** As written. */
  get clause() {
    const syntax = this.isDef ? decoratorOf(this.statement, "exceptval") : this.syntax.child("exception_clause");
    return syntax && clauseFrom(syntax);
  }
  get returns() {
    this.#returns ??= this.findReturnType();
    return this.#returns;
  }
  get returnsReference() {
    return this.syntax.parent?.token("&") !== void 0;
  }
  /** Whether Cython makes a copy of it for each member of some fused type. */
  get isFused() {
    const isFusedIn = (type, depth) => {
      if (type.kind === "function")
        return depth < 3 && type.signature.parameters.some((inner) => isFusedIn(typeOfVariable(inner), depth + 1));
      const inside = "target" in type ? type.target : "element" in type ? type.element : void 0;
      return inside ? isFusedIn(inside, depth) : type.kind === "fused";
    };
    return isFusedIn({ kind: "function", signature: this }, 0);
  }
  /** The class of which it is a method. */
  get class() {
    const owner = this.form === "function" ? ownerOf(this.statement) : void 0;
    return owner?.role === "class" ? classAt(owner) : void 0;
  }
  /** The named ones. */
  get parameters() {
    return parametersOf2(this.syntax).filter((parameter) => parameter !== void 0);
  }
  parameterAt(position) {
    return parametersOf2(this.syntax)[position];
  }
  /** Every declaration of the same function, in the `.pxd` and the `.pyx`, this one included. */
  get halves() {
    return halvesOf(this);
  }
  /** The half with the body. */
  get definition() {
    return this.hasBody ? this : this.halves.find(({ hasBody: hasBody2 }) => hasBody2);
  }
  hasDecorator(name) {
    const decorator = decoratorOf(this.statement, name);
    return decorator !== void 0 && positionalArguments(decorator)[0]?.type !== "false";
  }
  findReturnType() {
    if (!this.isDef) return heldType((this.declarator ?? this.syntax).parent ?? this.syntax, [], this.syntax);
    const returns = decoratorOf(this.statement, "returns");
    const annotation = returns ? positionalArguments(returns)[0] : this.syntax.field("return_type");
    return annotation && this.isC ? annotatedType(annotation) : OBJECT;
  }
};
var halvesOf = oncePer((signature) => {
  const name = signature.name?.text;
  if (name === void 0 || signature.form !== "function" || signature.isExtern) return [signature];
  const scopes = ownerOf(signature.statement) ? [scopeOf2(signature.statement)] : moduleFiles(signature.statement.model).map(topScope);
  const declarations = signature.class?.ownMembers(name) ?? scopes.flatMap((scope) => scope.declared(name));
  const others = signaturesAmong(declarations);
  return others.includes(signature) ? others : [signature, ...others];
});
var signatureOf2 = oncePer((syntax) => new Signature(syntax));
function signaturesAmong(entities) {
  return entities.flatMap((entity) => entity.kind === "function" ? signatureOf2(entity.syntax) : []);
}
function functionAt(statement) {
  const declaration = declarationsIn2(statement)[0];
  return declaration?.kind === "function" ? signatureOf2(declaration.syntax) : void 0;
}
function functionAround2(node) {
  const scope = scopeAround2(node);
  return scope.owner && scope.isFunction ? functionAt(scope.owner) : void 0;
}

// parsers/cython/names/scopes.ts
var TARGET_GROUPS = /* @__PURE__ */ new Set(["expression_list", "tuple", "list", "parenthesized_expression", "list_splat"]);
var AFTER_TARGET = /[ \t]*(?:[-+*/%&|^<>@:]*=(?!=)|in\b|from\b|([,)\]]))/y;
function assignmentTo(target) {
  let whole = target;
  while (whole.parent && TARGET_GROUPS.has(whole.parent.type)) whole = whole.parent;
  const syntax = whole.parent;
  if (!syntax) return void 0;
  const isTarget = whole.fieldName === "left" && !syntax.type.endsWith("_operator");
  const isNamed = syntax.type === "named_expression" && whole.fieldName === "name";
  if (!isTarget && !isNamed && syntax.type !== "as_pattern_target") return void 0;
  let value = syntax.type === "assignment" && whole === target ? syntax.field("right") : void 0;
  while (value?.type === "assignment") value = value.field("right");
  return { target, syntax, value };
}
var declarationsByName = oncePer((line) => groupBy(declarationsIn2(line), ({ name }) => name));
var opensScope = ({ role }) => role === "function" || role === "class" || role === "record" || role === "property";
function ownerOf(statement) {
  let owner = statement.parent;
  while (owner && !opensScope(owner)) owner = owner.parent;
  return owner;
}
function ownerAt(model, offset) {
  const line = model.outline.codeAt(offset);
  const hasInlineBody = line && line.role !== "plain" && !line.opensBlock && /^[^=]*\([\s\S]*\)[^()[\]]*:/.test(line.text.slice(0, 2e3));
  return hasInlineBody ? line : line && ownerOf(line);
}
var Scope = class {
  constructor(model, owner) {
    this.model = model;
    this.owner = owner;
  }
  model;
  owner;
  #candidates;
  #declared = /* @__PURE__ */ new Map();
  #assignments = /* @__PURE__ */ new Map();
  #undeclared = /* @__PURE__ */ new Map();
  get isFunction() {
    return this.owner?.role === "function" || this.owner?.role === "declaration";
  }
  get extent() {
    return this.owner?.extent ?? { start: 0, end: this.model.code.length };
  }
  /** Its own statements, without those of the scopes inside it. */
  get statements() {
    const all = this.model.outline.statements;
    const end = this.owner?.last.index ?? all.length;
    const own = [];
    let statement = all[(this.owner?.index ?? -1) + 1];
    for (; statement && statement.index <= end; ) {
      own.push(statement);
      statement = all[(opensScope(statement) ? statement.last : statement).index + 1];
    }
    return own;
  }
  /** Parameters, C declarations, definitions and imports. */
  declared(name) {
    return remember(this.#declared, name, () => {
      const header2 = this.isFunction && this.owner?.text.includes(name) ? this.owner : void 0;
      const parameters = (header2 && functionAt(header2)?.parameters) ?? [];
      const lines = this.linesThatMayDeclare(name);
      return [
        ...parameters.filter((parameter) => parameter.name === name),
        ...lines.flatMap((line) => declarationsByName(line).get(name) ?? [])
      ];
    });
  }
  /** Without parsing, and without parameters. */
  linesThatMayDeclare(name) {
    return this.candidates.get(name.startsWith("operator") ? /^operator(?=bool|\W)/.exec(name)?.[0] ?? name : name) ?? [];
  }
  /** The variable that assignments alone create, if they do. */
  undeclared(name) {
    return remember(this.#undeclared, name, () => {
      const at = this.assignments(name)[0]?.target;
      const isOuter = (offset) => /^(?:global|nonlocal)$/.test(this.model.outline.codeAt(offset)?.keyword ?? "");
      if (!at || this.owner && this.model.outline.occurrences(name, this.extent).some(isOuter)) return [];
      return [{ kind: "variable", origin: "assigned", name, at, statement: statementOf(at) }];
    });
  }
  /** In order, without initial values in C declarations. */
  assignments(name) {
    return remember(
      this.#assignments,
      name,
      () => this.model.outline.occurrences(name, this.extent).flatMap((offset) => {
        const node = this.mayAssignAt(offset, name) ? this.model.nodeAt(offset) : void 0;
        const assignment = node?.type === "identifier" && scopeAround2(node) === this ? assignmentTo(node) : void 0;
        return assignment && assignment.syntax.type !== "for_in_clause" ? assignment : [];
      })
    );
  }
  mayAssignAt(offset, name) {
    const { code, outline } = this.model;
    const statement = outline.codeAt(offset);
    if (!statement || code[offset - 1] === ".") return false;
    if (statement !== this.owner && ownerOf(statement) !== this.owner) return false;
    AFTER_TARGET.lastIndex = offset + name.length;
    const after = AFTER_TARGET.exec(code);
    if (statement.keyword === "with" || statement.keyword === "except" || after && !after[1]) return true;
    if (code[offset + name.length] === ":" && offset === statement.start) return true;
    return after !== null && (statement.keyword === "for" || /\s=\s|[\w)]=/.test(code.slice(offset, statement.end)));
  }
  get candidates() {
    if (this.#candidates) return this.#candidates;
    this.#candidates = /* @__PURE__ */ new Map();
    for (const statement of this.statements) {
      for (const name of namesThatMayBeDeclared(statement)) {
        const known2 = this.#candidates.get(name);
        if (!known2) this.#candidates.set(name, [statement]);
        else if (known2[known2.length - 1] !== statement) known2.push(statement);
      }
    }
    return this.#candidates;
  }
};
var topScope = oncePer((model) => new Scope(model, void 0));
var scopeInside = oncePer((owner) => new Scope(owner.model, owner));
function scopeOf2(statement) {
  const owner = ownerOf(statement);
  return owner ? scopeInside(owner) : topScope(statement.model);
}
function scopeAround2(node) {
  const statement = statementOf(node);
  const isInlineBody = statement.role !== "plain" && node.closest("block") !== void 0;
  return isInlineBody ? scopeInside(statement) : scopeOf2(statement);
}
function homeOf(variable) {
  return variable.origin === "parameter" ? scopeInside(variable.statement) : scopeAround2(variable.at);
}
function assignmentsOf(variable) {
  const { at, syntax, value, origin } = variable;
  const isInitialised = origin === "declared" && syntax?.type === "init_declarator" && value !== void 0;
  const later = homeOf(variable).assignments(variable.name);
  return isInitialised ? [{ target: at, syntax, value }, ...later] : later.filter((a) => a.value || !a.syntax.field("type"));
}

// parsers/cython/names/resolve.ts
var MAX_IMPORT_CHAIN = 12;
var COMPREHENSIONS = ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];
function follow(declarations, trail) {
  return declarations.flatMap((declaration) => {
    if (declaration.kind !== "import") return declaration;
    if (trail.has(declaration) || trail.size > MAX_IMPORT_CHAIN ** 2) return [];
    trail.add(declaration);
    const { path, isCimport, statement } = declaration;
    const external = { kind: "external", path, isCimport, from: statement.model };
    const [, module, name] = /^(\.+|.*[^.](?=\.))\.?(\w+)$/.exec(path) ?? [];
    return module && name ? memberOf({ ...external, path: module }, name, trail) : external;
  });
}
function memberOf(module, name, trail = /* @__PURE__ */ new Set()) {
  const file = module.isCimport ? findModule(module.from, module.path) : void 0;
  const found = file ? globals(file, name, trail) : [];
  return found.length > 0 ? found : [{ ...module, path: joinPath(module.path, name) }];
}
function globals(model, name, trail, searched = /* @__PURE__ */ new Set()) {
  if (searched.has(model)) return [];
  searched.add(model);
  const scopes = visibleFiles(model).map(topScope);
  const mentioning = scopes.filter((scope) => scope.model.code.includes(name));
  const declared2 = mentioning.flatMap((scope) => scope.declared(name));
  if (declared2.length > 0) return follow(declared2, trail);
  return wildcards(model).flatMap(({ from, path, isCimport }) => {
    const file = isCimport ? findModule(from, path) : void 0;
    if (file) return globals(file, name, trail, searched);
    const external = { kind: "external", path: joinPath(path, name), isCimport, from };
    return isLibraryType(external.path) ? external : [];
  });
}
var wildcards = oncePer(
  (model) => visibleFiles(model).filter(({ code }) => /import\s*\*/.test(code)).flatMap((file) => topScope(file).declared("*")).flatMap(
    (star) => star.kind === "import" ? { ...star, kind: "external", from: star.statement.model } : []
  )
);
function withoutShadowedImports(entities) {
  const isDeclared2 = entities.some(({ kind }) => kind !== "external");
  return isDeclared2 ? entities.filter((entity) => entity.kind !== "external" || entity.isCimport) : entities;
}
var resolveGlobal = oncePerName((model, name) => {
  const declared2 = globals(model, name, /* @__PURE__ */ new Set());
  if (declared2.length > 0) return withoutShadowedImports(declared2);
  const assigned = visibleFiles(model).flatMap((file) => topScope(file).undeclared(name));
  if (assigned.length > 0) return assigned;
  if (isBuiltin(name)) return [{ kind: "external", path: `builtins.${name}`, isCimport: false, from: model }];
  const unseen = wildcards(model).filter(({ from, path, isCimport }) => isCimport && !findModule(from, path));
  return unseen.map((module) => ({ ...module, path: joinPath(module.path, name) }));
});
function resolveIn(start, name, isType2 = false) {
  for (let scope = start; scope.owner; scope = scopeOf2(scope.owner)) {
    const isSeen = scope.isFunction || scope === start || scope.owner.role === "record";
    const declared2 = isSeen ? scope.declared(name).filter(({ kind }) => !isType2 || kind === "type") : [];
    if (declared2.length > 0) return follow(declared2, /* @__PURE__ */ new Set());
    const assigned = scope.isFunction && !isType2 ? scope.undeclared(name) : [];
    if (assigned.length > 0) return assigned;
  }
  return resolveGlobal(start.model, name);
}
function resolveMember(owners, name) {
  const members = owners.flatMap((owner) => {
    if (owner.kind === "external") return memberOf(owner, name);
    const isEnum = owner.kind === "type" && owner.statement.role === "enum";
    return isEnum ? follow(scopeOf2(owner.statement).declared(name), /* @__PURE__ */ new Set()) : [];
  });
  return withoutShadowedImports(members);
}
function isBoundByExpression(node) {
  return node.ancestors().some((ancestor) => {
    if (ancestor.type !== "lambda" && !COMPREHENSIONS.includes(ancestor.type)) return false;
    const targets = ancestor.children.flatMap(
      (child) => child.is("lambda_parameters") ? child : child.field("left") ?? []
    );
    return targets.some((target) => target.find((inner) => inner.is("identifier") && inner.text === node.text));
  });
}
var resolve2 = oncePer((node) => {
  if (node.type === "identifier") {
    const isLabel = node.fieldName === "attribute" || node.fieldName === "name" && node.parent?.is("keyword_argument");
    return isLabel || isBoundByExpression(node) ? [] : resolveIn(scopeAround2(node), node.text);
  }
  const object2 = node.type === "attribute" ? node.field("object") : void 0;
  return object2 ? resolveMember(resolve2(object2), node.field("attribute")?.text ?? "") : [];
});
function externalName(node) {
  const entities = node ? resolve2(node) : [];
  const [first] = entities;
  if (first?.kind !== "external") return void 0;
  const isUnanimous = entities.every((entity) => entity.kind === "external" && entity.path === first.path);
  return isUnanimous ? first.path.replace(/^(?:builtins\.(?=cython)|cython\.cimports\.)/, "") : void 0;
}
function calleeName(node) {
  return node?.type === "call" ? externalName(node.field("function")) : void 0;
}
function variableOf(node) {
  const [entity] = node?.type === "identifier" ? resolve2(node) : [];
  return entity?.kind === "variable" ? entity : void 0;
}
function isLocal(variable) {
  return homeOf(variable).isFunction;
}
function usesOf2(variable) {
  const { model, extent } = homeOf(variable);
  return model.identifiers(variable.name, extent).filter((node) => node !== variable.at && variableOf(node) === variable);
}
function importsCython(model) {
  return topScope(model).declared("cython").some((declaration) => declaration.kind === "import" && declaration.path === "cython");
}

// parsers/cython/directives.ts
var ON_BY_DEFAULT = /^(?:boundscheck|wraparound|initializedcheck|binding|always_allow_keywords|annotation_typing|auto_pickle|emit_code_comments|allow_none_for_extension_args|optimize\..*|show_performance_hints|unraisable_tracebacks)$/;
var LOST_IN_PXD = ["boundscheck", "wraparound"];
function isCythonName(expression, name) {
  return externalName(expression?.is("call") ? expression.field("function") : expression) === `cython.${name}`;
}
var isRenamed = oncePerName(
  ({ code }, name) => code.includes(name) && new RegExp(`\\b${name}\\s+as\\b`).test(code)
);
var maySpell = (line, name) => line.text.includes(name) || isRenamed(line.model, name);
function decoratorOf(statement, name) {
  return statement.decorators.filter((line) => maySpell(line, name)).map(({ node }) => node?.children[0]).find((expression) => isCythonName(expression, name));
}
function contextsOf(statement) {
  const items = statement.keyword === "with" ? statement.node?.child("with_clause")?.children : void 0;
  return items?.flatMap(
    (item) => item.children.flatMap((value) => value.is("tuple") ? value.children : withoutParentheses(value))
  ) ?? [];
}
var moduleDirective = oncePerName((model, name) => {
  const roots = /* @__PURE__ */ new Set([...rootsOf(model), ...model.kind === "pyx" ? [model] : []]);
  const values = [...roots].flatMap((root) => {
    const value = root.kind === "pxi" ? void 0 : headerValue(root, name);
    if (value === void 0) return buildValues(root, name);
    return value === "True" || value === "False" ? [value === "True"] : [true, false];
  });
  return new Set(values);
});
var isMentioned = oncePerName((model, name) => model.code.includes(name));
function mayBeSetIn(model, name) {
  return isMentioned(model, name) || [...moduleDirective(model, name)].some((value) => value !== void 0);
}
function directiveAt(place, name) {
  const statement = place instanceof Statement ? place : statementOf(place);
  const { model } = statement;
  if (!isMentioned(model, name)) return moduleDirective(model, name);
  for (const block of [statement, ...statement.ancestors]) {
    const isInside2 = block !== statement || place instanceof Statement || blocksAround(place)[0] === block;
    const contexts = isInside2 && block.keyword === "with" && maySpell(block, name) ? contextsOf(block) : [];
    const setter = contexts.find((context) => isCythonName(context, name)) ?? decoratorOf(block, name);
    if (!setter || contexts.length === 0 && LOST_IN_PXD.includes(name) && isInterface(model)) continue;
    const value = positionalArguments(setter)[0]?.type ?? "true";
    return new Set(value === "true" || value === "false" ? [value === "true"] : [true, false]);
  }
  return moduleDirective(model, name);
}
function isSurely(place, name, value) {
  return isAlways(directiveAt(place, name), name, value);
}
function isAlways(values, name, value) {
  return [...values].every((possible) => (possible ?? ON_BY_DEFAULT.test(name)) === value);
}
function legacyNoexcept(model) {
  const values = moduleDirective(model, "legacy_implicit_noexcept");
  return values.has(true) ? values.size === 1 ? "always" : "sometimes" : "never";
}
function gilChangeBy(context) {
  const match = /^(?:\w+\.)?(no)?gil(?:$|\s*\()/.exec(context.text);
  return match ? match[1] ? "nogil" : "gil" : void 0;
}
function gilBlockAround(node) {
  for (const block of blocksAround(node)) {
    if (block.role === "function") return void 0;
    if (block.keyword === "for" && /\bnogil\s*=\s*True\b/.test(block.text)) return "nogil";
    for (const context of contextsOf(block)) {
      const change = gilChangeBy(context);
      if (change) return change;
    }
  }
  return void 0;
}

// parsers/cython/flow/approximate.ts
function blocksInFunction(node) {
  const blocks = blocksAround(node);
  const end = blocks.findIndex(({ role }) => role !== "plain");
  return end < 0 ? blocks : blocks.slice(0, end);
}
function testsAround2(node) {
  const tests = node.ancestors().flatMap((ancestor) => {
    const test = ancestor.is("conditional_expression") ? ancestor.children[1] : ancestor.is("boolean_operator") ? ancestor.field("left") : void 0;
    return test && !test.contains(node) ? test : [];
  });
  for (const block of blocksInFunction(node)) {
    for (let branch = block; branch; branch = /^el/.test(branch.keyword) ? branch.previous : void 0) {
      const test = /^(?:if|elif|while)$/.test(branch.keyword) ? branch.node?.field("condition") : void 0;
      if (test) tests.push(test);
    }
  }
  return tests;
}
function alwaysPrecedes({ target, syntax }, node) {
  const block = blocksAround(target)[0];
  return syntax.is("assignment", "init_declarator") && (target === node || syntax.end <= node.start) && block !== void 0 && (block.role === "block" || blocksAround(node).includes(block));
}
function isSurelyBound(local, use) {
  return local.origin === "parameter" || assignmentsOf(local).some((assignment) => alwaysPrecedes(assignment, use));
}
function handlersFor(node) {
  return blocksInFunction(node).flatMap((block) => {
    const handlers = [];
    for (let next = block.keyword === "try" ? block.next : void 0; next?.keyword === "except"; next = next.next)
      handlers.push(next);
    return handlers;
  });
}
function isTested(node) {
  const user = node.parent;
  if (user?.is("parenthesized_expression")) return isTested(user);
  const isChoice = user?.is("conditional_expression") && user.children[1] === node;
  return isChoice || node.fieldName === "condition" || user?.is("comparison_operator", "not_operator", "boolean_operator", "assert_statement") === true;
}
function statementBefore(node) {
  return node.closest("block") ? void 0 : statementOf(node).previous;
}
function boundsOf(loop) {
  if (loop.is("for_from_statement")) {
    const bounds2 = loop.field("right");
    const isPlain = bounds2?.allChildren[1]?.type === "<=";
    return isPlain ? { first: bounds2.children[0], limit: bounds2.children[2], step: loop.field("step") } : void 0;
  }
  const range = rangeOf(loop);
  if (!range) return void 0;
  const [a, b] = positionalArguments(range);
  return { first: b && a, limit: b ?? a, step: argumentOf(range, "step", 2) };
}

// parsers/cython/functions/families.ts
var import_node_path11 = __toESM(require_node_path(), 1);
var inheritedSignatures = oncePer((method) => {
  const bases = method.class?.lineage.slice(1) ?? [];
  return bases.map((base) => signaturesAmong(base.ownMembers(method.name?.text ?? ""))).filter((halves) => halves.length > 0);
});
var withOverrides = oncePer((method) => {
  const overrides = signaturesAmong(method.class?.overrides(method.name?.text ?? "") ?? []);
  return [...method.halves, ...overrides.filter(({ isC }) => isC)];
});
function whyOpenToUnseenSubclasses(method) {
  const owner = method.class;
  if (!owner || owner.hasDecorator("final")) return void 0;
  const { model } = owner.first;
  if (owner.isExported && shipsInterfaces(model)) return `the build ships the \`.pxd\` that declares \`${owner.name}\``;
  const files = owner.isExported ? projectFiles(model.project) : moduleFiles(model);
  const template = files.find(
    ({ isTemplate, file }) => isTemplate && new RegExp(`\\b${owner.name}\\b`).test(file.text)
  );
  return template && `the template ${(0, import_node_path11.basename)(template.file.path)} names \`${owner.name}\``;
}
function isUsedAsValue(name) {
  const isDeclared2 = name.closest("import_from_statement", "c_type") || name.fieldName === "name" && !name.parent?.is("named_expression");
  const specialised = name.fieldName === "value" && name.parent?.is("subscript") ? name.parent : name;
  return !isDeclared2 && !isCalled(specialised) && !assignmentTo(name);
}
var valueUsesOf = oncePer((signature) => {
  const name = signature.name?.text ?? "";
  const { halves } = signature;
  return filesThatMayUse(
    halves.map(({ statement }) => statement.model),
    name
  ).flatMap((file) => {
    const aliases = [...file.code.matchAll(new RegExp(`\\b${name.replace(/\W/g, ".")}\\s+as\\s+(\\w+)`, "g"))].map(
      (match) => match[1] ?? ""
    );
    return [name, ...aliases].flatMap((word) => file.outline.occurrences(word).filter((offset) => file.code[offset + word.length] !== "(")).flatMap((offset) => file.nodeAt(offset) ?? []).map(dottedName).filter((use) => isUsedAsValue(use) && signaturesAmong(referentsOf(use)).some((other) => halves.includes(other)));
  });
});
function otherArms(use) {
  let whole = withParentheses(use.parent?.is("address_of") || use.parent?.is("subscript") ? use.parent : use);
  if (!whole.parent?.is("conditional_expression")) return void 0;
  while (whole.parent?.is("conditional_expression")) whole = withParentheses(whole.parent);
  const arms = (node) => {
    if (node.is("parenthesized_expression", "address_of")) return node.children.flatMap(arms);
    return node.is("conditional_expression") ? node.children.filter((_, index) => index !== 1).flatMap(arms) : [node];
  };
  return arms(whole).filter((arm) => arm !== use);
}
function describeType(type) {
  if (type.kind === "pointer" || type.kind === "array") return `${type.target.kind}*`;
  return type.kind === "unknown" || type.kind === "fused" ? "?" : type.kind;
}
var shapeOf = oncePer((signature) => {
  const count2 = signature.syntax.field("parameters")?.children.length ?? 0;
  const parameters = Array.from({ length: count2 }, (_, position) => signature.parameterAt(position));
  const syntaxes = signature.syntax.field("parameters")?.children ?? [];
  const types = parameters.map(
    (parameter, position) => parameter ? typeOfVariable(parameter) : heldType(syntaxes[position] ?? signature.syntax)
  );
  return [signature.returns, ...types].map(describeType);
});
function isAlike(a, b) {
  const [left, right] = [shapeOf(a), shapeOf(b)];
  const isOpen = (kind) => /^(?:\?|unknown\*|fused\*)$/.test(kind ?? "");
  return left.length === right.length && left.every((kind, place) => kind === right[place] || isOpen(kind) || isOpen(right[place]));
}
var pointerTypesIn = oncePer((file) => {
  const lines = new Set(
    [...file.code.matchAll(/\)\s*\(|\bnogil\s*[,)]|\bctypedef\b.*\(/g)].flatMap(({ index }) => file.regionsAt(index))
  );
  const signatures = [...lines].flatMap(({ node }) => node?.findAll("signature") ?? []).map(signatureOf2);
  return signatures.filter(({ form, isExtern }) => form !== "function" && !isExtern);
});
var functionValuesIn = oncePer((file) => {
  const names = new Set(file.code.match(/(?<=(?:[=,(&>[{:]|\breturn|\belse)\s{0,80})[a-zA-Z_][\w.]*\b(?![(.])/g));
  const isFunction = (name) => resolveGlobal(file, name.split(".")[0] ?? "").some(({ kind }) => kind !== "variable");
  return [...names].filter((name) => isFunction(name)).flatMap((name) => file.identifiers(name.split(".").at(-1) ?? "")).map(dottedName).filter(isUsedAsValue).flatMap((use) => signaturesAmong(referentsOf(use))).filter(({ isC }) => isC);
});
var pointerFamily = oncePer((pointer) => {
  const family = /* @__PURE__ */ new Set([pointer]);
  const files = /* @__PURE__ */ new Set();
  for (const member of family) {
    if (member.form === "function") continue;
    const { model } = member.statement;
    const users = isInterface(model) ? filesThatMayUse([model], (0, import_node_path11.basename)(stemOf(model))) : [];
    for (const file of [model, ...users].flatMap(moduleFiles)) {
      if (files.has(file)) continue;
      files.add(file);
      for (const other of [...pointerTypesIn(file), ...functionValuesIn(file)]) {
        if (other.isNogil && isAlike(pointer, other)) for (const half of other.halves) family.add(half);
      }
    }
  }
  return [...family];
});

// parsers/cython/types/destination.ts
function parameterFor(argument) {
  const keyword = argument.parent?.is("keyword_argument") ? argument.parent : void 0;
  const call = (keyword ?? argument).parent?.is("argument_list") ? argument.closest("call") : void 0;
  if (!call) return void 0;
  const callee = calleeOf(call);
  const signatures = signaturesAmong(referentsOf(callee));
  const signature = signatures.find(({ hasBody: hasBody2 }) => hasBody2) ?? signatures[0]?.definition ?? signatures[0];
  if (!signature) return void 0;
  if (keyword) return signature.parameters.find(({ name }) => name === keyword.field("name")?.text);
  const object2 = callee.field("object");
  const isBound = signature.class && !signature.isStatic && object2 && !typeNamed(resolve2(object2));
  return signature.parameterAt(positionalArguments(call).indexOf(argument) + Number(Boolean(isBound)));
}
function destinationType(expression) {
  const node = withParentheses(expression);
  const user = node.parent;
  if (user?.is("cast")) return typeOf2(user);
  if (user?.is("return_statement")) return functionAround2(user)?.returns;
  if (user?.is("init_declarator") && node.fieldName === "value") return heldType(user);
  if (user?.is("assignment") && node.fieldName === "right") {
    const target = user.field("left");
    const [variable] = target && assignmentTo(target) ? resolve2(target) : [];
    return variable?.kind === "variable" && variable.origin === "assigned" ? void 0 : target && typeOf2(target);
  }
  const parameter = parameterFor(node);
  if (parameter) return typeOfVariable(parameter);
  const name = user?.is("argument_list") ? calleeName(user.parent) : void 0;
  return name?.startsWith("libc.math.") && !/(?:ldexp|scalbl?n|[jy]n)[fl]?$/.test(name) ? DOUBLE : void 0;
}

// parsers/cython/types/sketch.ts
var LONGEST_LINE = 1e4;
var BASE = /^(?:cdef\s+)?(?:(?:const|public|readonly)\s+)*(?:[\w.]*ndarray\s*\[\s*)?((?:(?:unsigned|long)\s+(?=int\b|long\b|char\b|short\b|double\b))*[\w.]+(?:\s+complex\b)?)/;
var typeSpelled2 = oncePerName((model, spelling) => {
  if (/^(?:unsigned|long|short|int|char|float|double)\b(?!\.)/.test(spelling))
    return primitiveType(spelling) ?? UNKNOWN2;
  const [first = "", ...rest] = spelling.split(".");
  return builtinType(spelling) ?? typeNamed(rest.reduce((owners, name) => resolveMember(owners, name), resolveGlobal(model, first))) ?? UNKNOWN2;
});
function parameterText(header2, at) {
  let start = at;
  for (let depth = 0; start > 0 && (depth > 0 || !"(,".includes(header2[start - 1] ?? "")); start--) {
    depth += header2[start - 1] === "]" ? 1 : header2[start - 1] === "[" ? -1 : 0;
  }
  return header2.slice(start, at).replace(/#.*/g, "").trimStart();
}
function sketchFrom(model, prefix, isParameter) {
  const spelling = BASE.exec(prefix)?.[1];
  return {
    isParameter,
    prefix,
    get base() {
      return spelling ? typeSpelled2(model, spelling) : UNKNOWN2;
    }
  };
}
var sketchOf = oncePerName((scope, name) => {
  const { model, owner } = scope;
  const [line, other] = scope.linesThatMayDeclare(name);
  const place = line ?? (scope.isFunction ? owner : void 0);
  const from = line ? 0 : place?.text.indexOf("(") ?? 0;
  const [at] = place && !other && place.end - place.start < LONGEST_LINE ? model.outline.occurrences(name, { start: place.start + from, end: place.end }) : [];
  if (!place || at === void 0) return void 0;
  const prefix = line ? model.code.slice(line.start, at) : parameterText(place.text, at - place.start);
  return sketchFrom(model, prefix, !line);
});
var mayReturnPointer = oncePer(({ model, text: text2 }) => {
  if (/^[^(]*\*|->.*\b(?:p+_\w|pointer)/.test(text2)) return true;
  const spelling = /^(?:cp?def\s+)?(?:(?:inline|public|api|const)\s+)*(?!cp?def\b|inline\b)([\w.]+)\s+\w+\s*\(/.exec(
    text2
  )?.[1];
  return spelling !== void 0 && typeSpelled2(model, spelling).kind === "pointer";
});

// parsers/cython/functions/lifetimes.ts
var MAKING_METHODS = /^(?:encode|tobytes|tostring|copy|astype|join|format|read|dumps|pack|clone)$/;
var MAKING_FUNCTIONS = /^(?:builtins\.(?:bytes|bytearray)|os\.fsencode|(?:cpython\.)?array\.(?:array|clone)|numpy\.(?:(?:zeros|ones|empty|full)(?:_like)?|array|arange|linspace|concatenate)|cpython\.[\w.]*(?:PyBytes_From\w+|PyUnicode_(?:As\w+String|Encode\w+)))$/;
var DATA_FUNCTIONS = /\bPy(?:Bytes|ByteArray|String|Unicode|Array)_(?:AS_STRING|AsString|AsUTF8|DATA|BYTES)$/;
var isDataCall = (node) => node?.is("call") === true && DATA_FUNCTIONS.test(calleeOf(node).text);
function isBytes(node) {
  const type = typeOf2(node);
  return type.kind === "object" && type.name === "bytes";
}
function isFresh(expression) {
  const node = expression && withoutCasts2(expression);
  if (node?.is("binary_operator"))
    return node.children.some((side) => side.is("string") || isBytes(side) || isFresh(side));
  if (!node?.is("call")) return false;
  return MAKING_FUNCTIONS.test(calleeName(node) ?? "") || MAKING_METHODS.test(calleeOf(node).field("attribute")?.text ?? "");
}
function mayBeKept(owner) {
  return usesOf2(owner).some((use) => {
    const whole = withCasts(use);
    if (assignmentTo(use) || isTested(whole) || whole.parent?.is("subscript", "binary_operator")) return false;
    if (whole.parent?.is("attribute") || isDataCall(callTaking2(whole))) return false;
    if (whole !== use && isKind(typeOf2(whole), "pointer")) return /\b(?:void|PyObject)\b/.test(whole.text);
    if (/^(?:builtins\.len$|libc\.)/.test(calleeName(callTaking2(whole)) ?? "")) return false;
    const destination = destinationType(whole);
    return !destination || !isKind(destination, "pointer", "cppclass");
  });
}
function holderOf(place) {
  const node = withoutParentheses(place);
  const base = node.is("subscript") ? node.field("value") : node.field("object");
  if (!base) return variableOf(node);
  const type = typeOf2(base);
  const isInside2 = node.is("attribute") ? isKind(type, "struct") : !isKind(type, "pointer", "unknown") && (type.kind !== "cppclass" || !type.definition);
  return isInside2 ? holderOf(base) : void 0;
}
function pointeeOf(node) {
  if (node.is("address_of")) return holderOf(node.field("argument") ?? node);
  if (isDataCall(node)) return positionalArguments(node).map((argument) => variableOf(withoutCasts2(argument)))[0];
  const callee = node.is("call") ? calleeOf(node) : node;
  if (/^(?:c_str|data|as_\w+)$/.test(callee.field("attribute")?.text ?? "")) {
    const object2 = callee.field("object");
    const owner = variableOf(object2 && rootOf(object2));
    const type = owner ? typeOfVariable(owner) : UNKNOWN2;
    const ownsData = type.kind === "cppclass" ? /^libcpp\.(?:string|vector)\./.test(type.name ?? "") : isKind(type, "object", "buffer");
    return ownsData ? owner : void 0;
  }
  const variable = variableOf(node);
  return variable && isKind(typeOfVariable(variable), "array", "object", "unknown") ? variable : void 0;
}
function dyingOwnerOf(pointer, hops = 2) {
  const node = withoutCasts2(pointer);
  const offsetFrom = node.is("binary_operator") && node.token("+") ? node.field("left") : void 0;
  if (offsetFrom) return dyingOwnerOf(offsetFrom, hops);
  const alias = variableOf(node);
  if (alias && isKind(typeOfVariable(alias), "pointer")) {
    if (hops === 0 || alias.origin === "parameter" || !isLocal(alias)) return void 0;
    const values = assignmentsOf(alias).filter(({ value }) => value?.text !== "NULL");
    const owners = values.map(({ value }) => value && dyingOwnerOf(value, hops - 1));
    return owners.every(Boolean) ? owners[0] : void 0;
  }
  const owner = pointeeOf(node);
  if (!owner || !isLocal(owner) || owner.syntax?.child("declarator")?.token("&")) return void 0;
  if (!isKind(typeOfVariable(owner), "object", "buffer", "view", "extension", "unknown"))
    return owner.origin === "parameter" ? void 0 : owner;
  return isMadeHere(owner, node) && !mayBeKept(owner) ? owner : void 0;
}
function isMadeHere(owner, use) {
  const assignments = assignmentsOf(owner).filter(({ value }) => !value?.is("string", "none"));
  const makes = ({ syntax, value }) => syntax.is("augmented_assignment") ? assignmentsOf(owner).some((first) => first.value?.is("string")) : isFresh(value) && value?.parent === syntax && !syntax.parent?.is("assignment");
  const isSet = (assignment) => owner.origin === "parameter" ? alwaysPrecedes(assignment, use) : assignment.target.start < use.start;
  return assignments.some(isSet) && assignments.every(makes);
}
var POINTER_SOURCE = /[\s(\\]{0,200}(?:<[^>\n]{0,80}>[\s(]*)?(?:(?:\w+\.)?Py\w+\((?:<[^>\n]{0,80}>)?\s*)?(?:(&)[\s(]*(?=\w)|(?=\w+(?:[ \t]*(?:[\n#;)+=]|$)|[\w.[\]]{0,80}\.(?:data|c_str)\b)))(?!(?:self|None|True|False|NULL)\b)([a-zA-Z_]\w*)\b/y;
function pointerSourceAt(model, offset) {
  POINTER_SOURCE.lastIndex = offset;
  const [, address, name] = POINTER_SOURCE.exec(model.code) ?? [];
  return name === void 0 ? void 0 : { name, isAddress: address !== void 0 };
}
var MAKING_TEXT = /encode|bytes|tostring|copy|astype|join|format|read|dumps|pack|clone|array|zeros|ones|empty|full|arange|linspace|concat|Py|["']/;
var MAX_VALUES = 20;
var valueOffsets = oncePerName(
  ({ model, extent }, name) => model.outline.occurrences(name, extent).flatMap((at) => {
    const end = at + name.length;
    const equals = /^\s*\+?=(?!=)/.exec(model.code.slice(end, end + 20))?.[0];
    return equals && model.code[at - 1] !== "." ? end + equals.length : [];
  })
);
function mayPointIntoLocal(model, offset, hops = 2) {
  const source = pointerSourceAt(model, offset);
  const line = source && model.outline.codeAt(offset - 1);
  const scope = line && !line.text.startsWith("def ") ? scopeOf2(line) : void 0;
  if (!source || !scope?.isFunction) return false;
  const { name, isAddress: isAddress2 } = source;
  const values = valueOffsets(scope, name);
  if (values.length === 0 && scope.owner && model.outline.occurrences(name, scope.owner).length > 0) return false;
  if (isAddress2 || values.length > MAX_VALUES) return true;
  const declared2 = scope.linesThatMayDeclare(name).map(({ text: text2 }) => text2).join();
  if (/\[[^:=]*\]|string|bytes/.test(declared2)) return true;
  const isAlias2 = hops > 0 && declared2.includes("*") && sketchOf(scope, name)?.prefix.includes("*");
  return values.some(
    (start) => isAlias2 ? mayPointIntoLocal(model, start, hops - 1) : MAKING_TEXT.test(model.code.slice(start, model.outline.codeAt(start - 1)?.end))
  );
}
function temporaryBehind(pointer) {
  const node = withoutCasts2(pointer);
  const method = node.is("call") ? calleeOf(node) : void 0;
  const object2 = /^(?:c_str|data)$/.test(method?.field("attribute")?.text ?? "") ? method?.field("object") : void 0;
  const call = object2 && withoutParentheses(object2);
  const type = call?.is("call") ? typeOf2(call) : UNKNOWN2;
  if (!call || type.kind !== "cppclass" || !/^libcpp\.(?:string|vector)\./.test(type.name ?? "")) return void 0;
  const makers = signaturesAmong(referentsOf(calleeOf(call)));
  const isByValue = makers.length > 0 ? !makers.some(({ returnsReference }) => returnsReference) : calleeName(call) === type.name;
  return isByValue ? call : void 0;
}

// parsers/cython/functions/nogil.ts
var NO_SIGNATURE_BEFORE = /(?:noexcept|except[^()\n]*|\bwith)\s+$/;
var externBlocks = oncePer(({ code }) => {
  const nextAtMargin = /\n[^\s#]/g;
  return [...code.matchAll(/\ncdef extern from\b/g)].map(({ index }) => {
    nextAtMargin.lastIndex = index + 1;
    return { start: index, end: nextAtMargin.exec(code)?.index ?? code.length };
  });
});
function mayLackClause(model, offset) {
  if (NO_SIGNATURE_BEFORE.test(model.code.slice(Math.max(0, offset - 40), offset))) return false;
  if (model.code.startsWith("nogil=", offset) || spanAt(externBlocks(model), offset)) return false;
  const line = model.outline.codeAt(offset);
  if (!line || line.keyword === "with" || line.keyword === "for") return false;
  return ![line, ...line.ancestors].some(({ role }) => role === "extern");
}
function linesMadeNogil(line) {
  if (line.role === "block" || line.role === "record")
    return [line, ...line.descendants.filter(({ text: text2 }) => text2.includes("("))];
  let decorated = line;
  while (decorated?.text.startsWith("@")) decorated = decorated.next;
  return decorated ? [decorated] : [];
}
function nogilSignaturesWithoutClause(line) {
  return (line.text.includes("nogil") ? linesMadeNogil(line) : []).flatMap(({ node }) => node?.findAll("signature", "function_definition") ?? []).map(signatureOf2).filter(
    (signature) => signature.isNogil && !signature.clause && !signature.isWithGil && signature.isC && !signature.isExtern
  );
}
function runsWithoutGil(node) {
  const block = gilBlockAround(node);
  return block ? block === "nogil" : functionAround2(node)?.isNogil === true;
}

// parsers/cython/functions/pointers.ts
function receiverOf(value) {
  const user = value.parent;
  if (user?.is("assignment") && value.fieldName === "right") return variableOf(user.field("left"));
  if (user?.is("init_declarator")) {
    return declarationsIn2(statementOf(user)).find(
      (declared2) => declared2.kind === "variable" && declared2.value === value
    );
  }
  const parameter = parameterFor(value);
  const owner = parameter?.at.closest("signature", "function_definition");
  return owner && signatureOf2(owner).hasBody ? parameter : void 0;
}
function flowOf(pointer) {
  const uses = /* @__PURE__ */ new Set([withCasts(pointer)]);
  const followed = /* @__PURE__ */ new Set();
  for (const use of uses) {
    const receiver = receiverOf(use);
    if (!receiver || followed.has(receiver) || !isLocal(receiver)) continue;
    followed.add(receiver);
    for (const next of usesOf2(receiver)) if (!assignmentTo(next)?.value) uses.add(withCasts(next));
  }
  return [...uses];
}
function isWritten(node) {
  const isPart = node.fieldName === "object" || node.fieldName === "value" && node.parent?.is("subscript");
  return assignmentTo(node) !== void 0 || Boolean(isPart && node.parent && isWritten(node.parent));
}
var LIBRARY_OUTPUTS = [
  [/^libc\.string\.(?:mem(?:set|cpy|move)|strn?cpy)$/, 0],
  [/^libc\.math\.(?:modf|frexp)[fl]?$|^libc\.stdlib\.strto\w+$/, 1]
];
function writesThrough(use) {
  if (isWritten(use)) return !assignmentTo(use);
  const call = callTaking2(use);
  const name = calleeName(call) ?? "";
  return call !== void 0 && LIBRARY_OUTPUTS.some(([names, position]) => names.test(name) && positionalArguments(call)[position] === use);
}
function stepsPastFirst(use) {
  const user = use.parent;
  if (user?.is("subscript") && use.fieldName === "value") return literalValue(user.field("subscript")) !== 0;
  return operationOf(user)?.operator === "+";
}

// parsers/cython/types/power.ts
function constantValue(node) {
  const bare2 = withoutParentheses(node);
  if (bare2.is("cast")) return isKind(typeOf2(bare2), "float") ? literalValue(bare2.field("value")) : void 0;
  const variable = variableOf(bare2);
  return literalValue(variable?.origin === "constant" && !variable.syntax ? variable.value : node);
}
function mayBeComplexPower(node) {
  const power = operationOf(node);
  if (power?.operator !== "**") return false;
  const { left, right } = power;
  if (isKind(typeOf2(right), "integer", "enum", "complex") || Number.isInteger(constantValue(right))) return false;
  if ((constantValue(left) ?? -1) >= 0 || isUnsigned(typeOf2(left)) || isKind(typeOf2(left), "complex")) return false;
  const cpow = directiveAt(node, "cpow");
  if (cpow.has(false)) return true;
  const destination = node.is("augmented_assignment") ? typeOf2(left) : destinationType(node);
  return cpow.has(void 0) && !(destination && isKind(destination, "float"));
}

// parsers/cython/functions/c-sources.ts
var import_node_path12 = __toESM(require_node_path(), 1);
var STANDARD_HEADER = /^<[a-z_]+>$|^<?(?:math|stdlib|stdio|string|stdint|float|limits|complex|ctype|fenv|time|omp|unistd|pthread|numpy\/npy_math)\.h>?$|^c(?:math|stdlib|string)$/;
var PYTHON_HEADER = /^<?(?:Python\.h|py(?:thread|state|errors)\.h|datetime\.h|numpy\/)/;
var DEFINITION = /\b(\w+)\s*\((?:[^;{}()]|\([^;{}()]{0,200}\)){0,2000}\)[\w\s]{0,40}\{|#\s*define\s+(\w+)\(/g;
var KEYWORD2 = /^(?:if|for|while|switch|catch|return|sizeof|defined)$/;
var isGenerated = ({ text: text2 }) => text2.slice(0, 200).includes("Generated by Cython");
var cFiles = oncePer(
  (project) => project.files(/\.(?:[ch](?:pp|xx)?|cc|hh|cuh?)(?:\.in|\.src)?$/).flatMap((path) => project.read(path) ?? []).filter((file) => !isGenerated(file))
);
var definitionsIn2 = oncePer(({ text: text2 }) => {
  const heads = [...text2.matchAll(DEFINITION)].map((match) => ({
    name: match[1] ?? match[2] ?? "",
    start: match.index
  }));
  return heads.filter(({ name }) => !KEYWORD2.test(name)).map((head, index, all) => ({ ...head, text: text2.slice(head.start, all[index + 1]?.start) }));
});
var filesWithErrors = oncePer((project) => cFiles(project).filter(({ text: text2 }) => text2.includes("PyErr_")));
var errorSetters = oncePer((project) => {
  const definitions = filesWithErrors(project).flatMap(definitionsIn2);
  return new Set(definitions.filter(({ text: text2 }) => text2.includes("PyErr_")).map(({ name }) => name));
});
var fileThatMaySetError = oncePerName((project, name) => {
  if (filesWithErrors(project).length === 0) return void 0;
  const defining = cFiles(project).filter(
    (file) => file.text.includes(name) && definitionsIn2(file).some((d) => d.name === name)
  );
  const callsSetter = ({ text: text2 }) => text2.match(/\w+(?=\s*\()/g)?.some((callee) => errorSetters(project).has(callee));
  return defining.find((file) => file.text.includes("PyErr_") || callsSetter(file));
});
function cNameOf(signature) {
  return stringValue(signature.name?.parent?.field("c_name"))?.match(/\w+/g)?.at(-1) ?? signature.name?.text ?? "";
}
var externBlockOf = ({ statement }) => statement.ancestors.find(({ role }) => role === "extern");
var headerOf = (signature) => stringValue(externBlockOf(signature)?.node?.field("header")) ?? "";
function isKnownPlain(signature) {
  const name = cNameOf(signature);
  return STANDARD_HEADER.test(headerOf(signature)) || isPlainC(`numpy.${name}`) || isPlainC(`cpython.${name}`);
}
var comesFrom = (file) => file && `comes from ${(0, import_node_path12.basename)(file.path)}, which can set a Python error`;
function whyHeaderMaySetError(signature) {
  if (isKnownPlain(signature)) return void 0;
  const [header2, name] = [headerOf(signature), cNameOf(signature)];
  if (PYTHON_HEADER.test(header2) || /^_?Py[A-Z_]/.test(name)) return "is from Python's or NumPy's C API";
  if (externBlockOf(signature)?.descendants[0]?.text.match(/^r?["'][\s\S]*PyErr_/))
    return "comes with C code that mentions `PyErr_`";
  const { project, file } = signature.statement.model;
  const path = (0, import_node_path12.join)((0, import_node_path12.dirname)(file.path), header2);
  const beside = [path, ...[".c", ".cc", ".cpp", ".cxx"].map((suffix) => path.replace(/\.\w+$/, suffix))];
  return comesFrom(
    beside.map((candidate) => project.read(candidate)).find((source) => source?.text.includes("PyErr_") && source.text.includes(name) && !isGenerated(source))
  );
}
function whyDefinitionMaySetError(signature) {
  if (isKnownPlain(signature)) return void 0;
  const { project } = signature.statement.model;
  const header2 = filesWithErrors(project).find(({ path }) => (0, import_node_path12.basename)(path) === (0, import_node_path12.basename)(headerOf(signature)));
  return comesFrom(header2 ?? fileThatMaySetError(project, cNameOf(signature)));
}

// parsers/cython/functions/call-reader.ts
var HARMLESS_CYTHON = /^(?:builtins\.)?cython\.(?:parallel\.(?:prange|parallel|threadid)|operator\.(?:dereference|address|(?:pre|post)(?:in|de)crement)|address|sizeof|cdiv|cmod|(?:un)?likely)$/;
var CPP_OPERATORS = /* @__PURE__ */ new Map([
  ["cython.operator.dereference", "operator*"],
  ["cython.operator.preincrement", "operator++"],
  ["cython.operator.postincrement", "operator++"],
  ["cython.operator.predecrement", "operator--"],
  ["cython.operator.postdecrement", "operator--"]
]);
var someCythonSetsErrors = oncePer(
  (project) => projectFiles(project).some(({ code }) => code.includes("PyErr_"))
);
function isPythonImport(referent) {
  return referent.kind === "external" && !referent.isCimport && /^numpy\.(?!Py|npy_|import_)/.test(referent.path);
}
function isHarmless(path, call) {
  const [first, , step] = positionalArguments(call);
  if (isPlainC(path) || /^builtins\.(?:min|max|abs|reversed)$/.test(path)) return true;
  if (/^builtins\.x?range$/.test(path)) return !step || Boolean(constantValue(step));
  if (path === "builtins.len")
    return first !== void 0 && isKind(typeOf2(first), "view", "pointer", "array", "ctuple");
  return HARMLESS_CYTHON.test(path);
}
var CallReader = class {
  risks = [];
  edges = [];
  externs = [];
  /** Whether the code being read holds the GIL. */
  hasGil = false;
  add(kind, at, what) {
    this.risks.push({ kind, at, what });
  }
  addUnknown(at) {
    if (this.hasGil) this.add("raises", at, "runs Python code");
    else this.add("unknown", at, `has ${quote(at.text)}, which extlint cannot show to be free of exceptions`);
  }
  call(call) {
    const callee = calleeOf(call);
    const referents = referentsOf(callee);
    const object2 = callee.field("object");
    const constructed = typeNamed(resolve2(callee));
    if (/(?:^|\.)PyErr_\w+$/.test(callee.text)) this.add("sets-error", call, `calls ${quote(callee.text)}`);
    else if (constructed && !isPythonObject(constructed)) this.construct(constructed, call);
    else if (this.hasGil && referents.some(isPythonImport)) this.addUnknown(call);
    else if (referents.length > 0 && referents.every(({ kind }) => kind !== "variable")) {
      const isVirtual = object2 !== void 0 && !typeNamed(resolve2(object2));
      for (const referent of referents) this.callReferent(referent, call, isVirtual);
    } else if (object2 && referents.length === 0)
      this.callMember(typeOf2(object2), callee.field("attribute")?.text ?? "", call);
    else this.callValue(typeOf2(callee), call);
  }
  /** A method or operator of a C++ class. */
  callMember(through, name, at) {
    const type = through.kind === "pointer" ? through.target : through;
    const members = membersOf2(type, name);
    const library = type.kind === "cppclass" ? type.name ?? "" : "";
    if (members.length > 0) for (const member of members) this.callReferent(member, at, true);
    else if (isThrowingMember(library, name)) this.add("raises", at, `calls ${quote(name)}, which is \`except +\``);
    else if (!isConjugate(type, name) && !isCleanMember(library, name)) this.addUnknown(at);
  }
  /** An operator with a C++ operand: a member of the first, or a function of its own. */
  callOperator(first, name, at) {
    const free = resolveGlobal(statementOf(at).model, name).filter(({ kind }) => kind === "function");
    if (first.kind === "cppclass" && (free.length === 0 || membersOf2(first, name).length > 0))
      this.callMember(first, name, at);
    else if (free.length === 0) this.addUnknown(at);
    else for (const operator of free) this.callReferent(operator, at, false);
  }
  /** The truth of a C++ object, or its conversion by a cast. */
  test(type, at) {
    const operators = ["operatorbool", "operator!"].flatMap((name) => membersOf2(type, name));
    for (const operator of operators) this.callReferent(operator, at, true);
    if (operators.length === 0) this.addUnknown(at);
  }
  /** A `for` loop over a C++ container. */
  iterate(container, at) {
    for (const name of ["begin", "end"]) this.callMember(container, name, at);
    for (const begin of signaturesAmong(membersOf2(container, "begin"))) {
      if (begin.returns.kind === "pointer") continue;
      for (const name of ["operator*", "operator++", "operator!="]) this.callMember(begin.returns, name, at);
    }
  }
  construct(type, at) {
    if (isKind(type, "struct")) return;
    const name = type.kind === "cppclass" ? type.definition?.node?.field("name")?.text : void 0;
    if (name !== void 0) {
      for (const member of [...membersOf2(type, name), ...membersOf2(type, "__init__")])
        this.callReferent(member, at, false);
    } else if (type.kind === "cppclass" && /^libcpp\.(?:vector|pair|string|deque|list|(?:unordered_)?(?:map|set))\./.test(type.name ?? "")) {
      this.add("raises", at, "calls a constructor that is `except +`");
    } else this.addUnknown(at);
  }
  /** A function that is passed on or stored, and so may run. */
  mention(signature, at) {
    if (signature.isExtern) this.externs.push({ signature, at });
    else this.follow(signature.halves, at, true);
  }
  /** A function pointer that is called or handed on. Its targets are not traced, so any in the project may be one. */
  usePointer({ clause, isExtern }, at, isCalled2) {
    const canRaise = clause ? clause.kind !== "noexcept" : !isExtern;
    if (isCalled2 && canRaise || someCythonSetsErrors(statementOf(at).model.project)) {
      this.add("unseen-call", at, "uses a function pointer, whose targets are not known");
    }
  }
  follow(targets, at, onlyErrors) {
    for (const callee of targets) {
      if (callee.hasBody) this.edges.push({ callee, onlyErrors });
      else if (!callee.definition)
        this.add("unseen-call", at, `uses ${quote(callee.name?.text ?? "")}, whose body is not in the project`);
    }
  }
  callReferent(referent, at, isVirtual) {
    const signature = referent.kind === "function" ? signatureOf2(referent.syntax) : void 0;
    if (referent.kind === "external") this.callExternal(referent, at);
    else if (!signature?.isC) this.addUnknown(at);
    else if (signature.isExtern && !signature.hasBody) this.callExtern(signature, at);
    else this.callFunction(signature, at, isVirtual);
  }
  callExtern(signature, at) {
    const { clause } = signature;
    const name = quote(signature.name?.text ?? "");
    if (clause && clause.kind !== "noexcept")
      this.add("raises", at, `calls ${name}, which is ${quote(clause.syntax.text)}`);
    if (cNameOf(signature).startsWith("PyErr_")) this.add("sets-error", at, `calls ${name}`);
    this.externs.push({ signature, at });
  }
  callFunction(signature, at, isVirtual) {
    const name = quote(signature.name?.text ?? "");
    const { clause, class: owner } = signature;
    if (clause?.kind === "cpp" || clause?.kind === "value") {
      this.add(
        clause.kind === "cpp" ? "raises" : "implicit",
        at,
        `calls ${name}, which is ${quote(clause.syntax.text)}`
      );
    }
    this.follow(isVirtual ? withOverrides(signature) : signature.halves, at, false);
    if (!isVirtual || clause?.kind === "noexcept" || owner?.hasDecorator("final")) return;
    const isOpen = owner ? signature.isCallableFromPython || whyOpenToUnseenSubclasses(signature) : ownerOf(signature.statement);
    if (isOpen) this.add("implicit", at, `calls ${name}, which an unseen subclass may override`);
  }
  callExternal({ path, isCimport }, call) {
    const operator = CPP_OPERATORS.get(path.replace(/^builtins\./, ""));
    const operand = operator && positionalArguments(call).map(typeOf2)[0];
    if (/\.PyErr_\w+$/.test(path)) this.add("sets-error", call, `calls ${quote(path)}`);
    else if (operand && operand.kind === "cppclass") this.callMember(operand, operator, call);
    else if (isThrowingFunction(path)) this.add("raises", call, `calls ${quote(path)}, which is \`except +\``);
    else if (isHarmless(path, call)) return;
    else if (path.startsWith("builtins.") && !this.hasGil)
      this.add("implicit", call, `calls ${quote(path.slice(9))}, which can raise`);
    else if (!isCimport || libraryType(path) || HARMLESS_CYTHON.test(path)) this.addUnknown(call);
    else this.add("unseen-call", call, `calls ${quote(path)}, whose body is not in the project`);
  }
  /** A call through a pointer, or of a Python object. */
  callValue(type, call) {
    const target = type.kind === "pointer" ? type.target : type;
    if (target.kind === "cppclass") this.callMember(target, "operator()", call);
    else if (target.kind === "function") this.usePointer(target.signature, call, true);
    else if (this.hasGil) this.addUnknown(call);
    else this.add("unseen-call", call, `calls ${quote(calleeOf(call).text)}, whose declaration was not found`);
  }
};

// parsers/cython/functions/body-reader.ts
var TRANSPARENT = new Set(
  `module block expression_statement return_statement pass_statement break_statement continue_statement if_statement
  elif_clause else_clause while_statement for_from_statement try_statement finally_clause c_block argument_list slice
  parenthesized_expression conditional_expression boolean_operator not_operator address_of integer float true false
  none char pair`.split(/\s+/)
);
var CHECKING_DIRECTIVES = ["overflowcheck", "nonecheck", "profile", "linetrace"];
var NUMBERS = ["integer", "float", "complex", "enum", "scalar", "pointer", "array"];
var BodyReader = class extends CallReader {
  constructor(definition) {
    super();
    this.definition = definition;
  }
  definition;
  read() {
    const { statement, syntax, isNogil, isWithGil } = this.definition;
    for (const name of CHECKING_DIRECTIVES) {
      if (directiveAt(statement, name).has(true))
        this.add("implicit", syntax, `is compiled with \`${name}\`, which adds checks`);
    }
    if (!isNogil || isWithGil) this.add("implicit", syntax, "starts a function that holds the GIL");
    const [fault] = statement.model.unread();
    if (fault) this.add("unseen-call", statement.file.at(fault.start), "could not be read");
    const mayBlock = statement.model.code.slice(statement.start, statement.last.end).includes("gil");
    for (const root of bodyOf2(statement)) {
      const line = statementOf(root);
      const first = root.is("block") ? root.children[0] : line.node;
      const gil = mayBlock && first ? gilBlockAround(first) : void 0;
      this.hasGil = gil ? gil === "gil" : !isNogil || isWithGil;
      if (!line.node && line.tree.errors.length > 0) this.add("unseen-call", root, "could not be read");
      else if (line.model.placeholdersIn(line).length > 0) this.add("unseen-call", root, "depends on the template");
      this.visitAll([root]);
    }
    return this;
  }
  visitAll(nodes) {
    for (const node of nodes) if (node) this.visitAll(TRANSPARENT.has(node.type) ? node.children : this.judge(node));
  }
  /** Notes the risks of the node itself, and returns the parts of it that are still to be judged. */
  judge(node) {
    switch (node.type) {
      case "global_statement":
      case "size_of":
        return [];
      case "raise_statement":
      case "assert_statement":
        this.add("raises", node, node.is("raise_statement") ? "raises an exception" : "has an `assert`");
        return this.withGil(true, node.children);
      case "with_statement":
        return this.withStatement(node);
      case "for_statement":
        if (!rangeOf(node)) this.iteration(node);
        return node.children;
      case "c_declaration":
        return this.declaration(node);
      case "assignment":
        return this.assignment(node);
      case "delete_statement":
        return node.children.every((item) => isKind(typeOf2(item), "pointer")) ? node.children : this.other(node);
      case "keyword_argument":
        return [node.field("value")];
      case "string":
      case "concatenated_string": {
        const isObject = this.hasGil && !node.parent?.is("expression_statement");
        return isObject || node.findAll("interpolation").length > 0 ? this.other(node) : [];
      }
      case "tuple":
      case "expression_list":
      case "list":
      case "dictionary":
        return this.hasGil ? this.other(node) : node.children;
      case "cast":
        if (node.token("?")) this.add("raises", node, "has a checked cast");
        this.value(node);
        return [node.field("value")];
      case "new_expression":
        this.construct(baseType(node.field("type") ?? node), node);
        return [node.field("arguments")];
      case "unary_operator":
      case "binary_operator":
      case "augmented_assignment":
      case "comparison_operator":
        this.operation(node);
        return node.children;
      case "subscript":
        this.subscript(node);
        this.value(node);
        return node.children;
      case "call": {
        const [callee, name = ""] = [calleeOf(node), calleeName(node)];
        const [, converted] = name === "cython.cast" && !argumentOf(node, "typecheck") ? positionalArguments(node) : [];
        if (converted && [node, converted].every((side) => isKind(typeOf2(side), ...NUMBERS))) return [converted];
        this.call(node);
        if (isKind(typeOf2(node), "view")) this.add("implicit", node, "gets a memoryview, which may not be initialised");
        if (!/\.(?:x?range|prange|parallel|reversed)$/.test(name)) this.value(node);
        return [
          resolve2(callee).length > 0 ? void 0 : callee,
          name === "cython.sizeof" ? void 0 : node.field("arguments")
        ];
      }
      case "identifier":
      case "attribute":
        this.reference(node);
        return [];
      default:
        return this.other(node);
    }
  }
  /** Something that is not on the list. What it calls still counts. */
  other(node) {
    this.addUnknown(node);
    for (const call of node.findAll("call")) this.call(call);
    return [];
  }
  withGil(hasGil, nodes) {
    const before = this.hasGil;
    this.hasGil = hasGil;
    this.visitAll(nodes);
    this.hasGil = before;
    return [];
  }
  withStatement(node) {
    let { hasGil } = this;
    for (const context of contextsOf(statementOf(node))) {
      const gil = gilChangeBy(context);
      const name = calleeName(context) ?? "";
      if (gil) hasGil = gil === "gil";
      if (gil === "gil") this.add("implicit", context, "takes the GIL to run code that may raise");
      else if (name === "cython.parallel.parallel") this.visitAll([context]);
      else if (!gil && !/^cython\.(?:boundscheck|wraparound|initializedcheck|cdivision|cpow)$/.test(name))
        this.other(context);
    }
    return this.withGil(hasGil, [node.field("body")]);
  }
  iteration(loop) {
    const iterable = loop.field("right") ?? loop;
    const type = typeOf2(iterable);
    if (type.kind === "view") this.add("implicit", iterable, "iterates over a memoryview, which has an error path");
    else if (type.kind === "cppclass") this.iterate(type, iterable);
    else if (!isKind(type, "array", "pointer")) this.addUnknown(iterable);
  }
  declaration(node) {
    for (const declaration of declarationsIn2(statementOf(node))) {
      if (declaration.kind !== "variable") this.addUnknown(node);
      else {
        this.cppLocal(typeOfVariable(declaration), declaration.at);
        if (declaration.value) this.store(typeOfVariable(declaration), declaration.at, declaration.value);
        this.visitAll([declaration.value]);
      }
    }
    return node.children.filter(({ type }) => type.endsWith("_statement"));
  }
  cppLocal(type, at) {
    if (type.kind === "cppclass" && directiveAt(at, "cpp_locals").has(true)) {
      this.add("implicit", at, "has a C++ object that may be unbound under `cpp_locals`");
    }
  }
  assignment(node) {
    const [left, right] = [node.field("left"), node.field("right")];
    for (const target of left?.is("expression_list", "tuple", "list") ? left.children : left ? [left] : []) {
      if (right) this.store(typeOf2(target), target, right);
    }
    return [left, right];
  }
  store(type, at, value) {
    if (isKind(type, "view")) {
      const isAlias2 = at.is("identifier") && value.is("identifier", "attribute") && isKind(typeOf2(value), "view");
      if (!isAlias2) this.add("implicit", at, "copies a memoryview, which has an error path");
    } else if (isPythonObject(type) || type.kind === "unknown") this.addUnknown(at);
    else if (type.kind === "cppclass" && !/^libcpp\.(?:vector|pair)\./.test(type.name ?? "")) {
      if (!type.definition || membersOf2(type, "operator=").length > 0) this.callMember(type, "operator=", at);
    }
  }
  operation(node) {
    const types = node.children.map(typeOf2);
    const [first = UNKNOWN2] = types;
    const symbol = node.allChildren.find((child) => !child.isNamed)?.type ?? "";
    const isSwitch = /\bin$/.test(symbol) && node.children[1]?.is("tuple", "list", "string") && isKind(first, ...NUMBERS);
    if (/^is\b/.test(symbol) || isSwitch) return;
    const isNumber = (type, index) => isKind(type, ...NUMBERS) || node.children[index]?.is("string");
    const { operator = "", right } = operationOf(node) ?? {};
    if (types.some(({ kind }) => kind === "cppclass")) this.callOperator(first, `operator${symbol}`, node);
    else if (!types.every(isNumber)) this.addUnknown(node);
    else if (right && /^(?:\/\/?|%)$/.test(operator)) {
      const places = node.is("augmented_assignment") ? [node, this.definition.statement] : [node];
      if (!constantValue(right) && !places.every((place) => isSurely(place, "cdivision", true)))
        this.add("implicit", node, "can raise ZeroDivisionError");
      if (directiveAt(node, "cdivision_warnings").has(true))
        this.add("implicit", node, "can warn under `cdivision_warnings`");
    } else if (mayBeComplexPower(node))
      this.add("implicit", node, "can raise TypeError if `**` gives a complex number");
  }
  subscript(node) {
    const base = typeOf2(node.field("value") ?? node);
    const isSliced = node.fields("subscript").some((index) => index.is("slice", "ellipsis", "none"));
    if (isKind(base, "view", "buffer")) {
      if (isSliced || isKind(typeOf2(node), "view"))
        this.add("implicit", node, "slices a memoryview, which has an error path");
      else if (!isSurely(node, "boundscheck", false)) this.add("implicit", node, "can raise IndexError");
    } else if (base.kind === "cppclass") this.callMember(base, "operator[]", node);
    else if (base.kind === "object" && !this.hasGil) this.add("implicit", node, "can raise IndexError");
    else if (!isKind(base, "pointer", "array", "ctuple", "scalar")) this.addUnknown(node);
    else if (isSliced && !(node.fieldName === "right" && node.parent?.is("for_statement")))
      this.add("implicit", node, "slices a C array, which can raise ValueError");
  }
  reference(node) {
    if (node.parent?.is("comparison_operator") && (typeNamed(resolve2(node)) || /^(?:float|double|int|long|short|char)$/.test(node.text)))
      return;
    const referents = referentsOf(node);
    const object2 = resolve2(node).length === 0 ? node.field("object") : void 0;
    if (object2 && !typeNamed(resolve2(object2))) this.visitAll([object2]);
    if (isCalled(node) && !isKind(typeOf2(node), "pointer")) return;
    for (const signature of signaturesAmong(referents)) {
      if (signature.statement.decorators.some(({ text: text2 }) => text2.includes("property"))) this.addUnknown(node);
      else this.mention(signature, node);
    }
    const type = typeOf2(node);
    if (type.kind === "pointer" && type.target.kind === "function" && callTaking2(withCasts(node)))
      this.usePointer(type.target.signature, node, false);
    const variable = variableOf(node);
    const isOwn = variable && isLocal(variable);
    if (isKind(type, "view") && !isOwn && !isSurely(node, "initializedcheck", false)) {
      this.add("implicit", node, `can raise if the memoryview ${quote(node.text)} is not initialised`);
    }
    if (isOwn && isKind(type, "view") && !isSurelyBound(variable, node))
      this.add("implicit", node, "has a local memoryview, which may be unbound");
    if (variable?.origin !== "parameter") this.cppLocal(type, node);
    this.value(node);
  }
  /** Checks that what uses a value needs no conversion or check. */
  value(node) {
    const type = typeOf2(node);
    const whole = withParentheses(node);
    const user = whole.parent;
    if (type.kind === "unknown") {
      const isHandedOn = node.is("call") && user?.is("return_statement", "assignment", "init_declarator", "argument_list");
      if (this.hasGil || !(isHandedOn || user?.is("expression_statement", "address_of", "cast"))) this.addUnknown(node);
    } else if (type.kind === "cppclass") {
      const isTested2 = user?.is("not_operator", "boolean_operator", "conditional_expression", "cast") || whole.fieldName === "condition";
      if (isTested2) this.test(type, node);
    } else if (isPythonObject(type) && (this.hasGil || !this.isOnlyPassed(withoutParentheses(node), whole)))
      this.addUnknown(node);
  }
  /** Without the GIL an object may be compared by identity, handed on, or have its C fields read. */
  isOnlyPassed(node, whole) {
    const user = whole.parent;
    if (user?.is("attribute", "subscript") || user?.token("is") || user?.token("is not")) return true;
    const destination = callTaking2(whole) || user?.is("cast") ? destinationType(node) : void 0;
    if (destination?.kind === "pointer")
      return user?.is("cast") === true && isKind(destination.target, "void", "unknown", "struct");
    return destination !== void 0 && isPythonObject(destination);
  }
};

// parsers/cython/functions/risks.ts
var readBody = oncePer((definition) => new BodyReader(definition).read());
function swallowsExceptions(signature) {
  const { clause, statement } = signature;
  return clause ? clause.kind === "noexcept" : legacyNoexcept(statement.model) === "always";
}
function firstExternRisk(uses) {
  for (const reasonFor of [whyHeaderMaySetError, whyDefinitionMaySetError]) {
    for (const { signature, at } of uses) {
      const reason = reasonFor(signature);
      if (reason)
        return { kind: "unseen-call", at, what: `uses ${quote(signature.name?.text ?? "")}, which ${reason}` };
    }
  }
  return void 0;
}
function risksOf(definitions) {
  const found = /* @__PURE__ */ new Map();
  const queue = definitions.map((callee) => ({ callee, onlyErrors: false }));
  const visited = /* @__PURE__ */ new Map();
  const externUses = [];
  for (const edge of queue) {
    const { callee } = edge;
    const onlyErrors = edge.onlyErrors || swallowsExceptions(callee);
    const before = visited.get(callee);
    if (before === false || before === onlyErrors) continue;
    visited.set(callee, onlyErrors);
    const { risks, edges, externs } = readBody(callee);
    for (const use of externs) externUses.push(use);
    for (const risk of risks) {
      const escapes = !onlyErrors || risk.kind === "sets-error" || risk.kind === "unseen-call";
      if (escapes && !found.has(risk.kind)) found.set(risk.kind, risk);
    }
    if (found.has("sets-error")) return found;
    for (const next of edges) queue.push({ callee: next.callee, onlyErrors: onlyErrors || next.onlyErrors });
  }
  const external = found.has("unseen-call") ? void 0 : firstExternRisk(externUses);
  return external ? found.set(external.kind, external) : found;
}

// parsers/cython/parallel.ts
var isPrange = ({ node }) => node !== void 0 && calleeName(rangeOf(node)) === "cython.parallel.prange";
var parallelCall = (block) => contextsOf(block).find((context) => calleeName(context) === "cython.parallel.parallel");
function parallelLoops(model) {
  const aliases = [...model.code.matchAll(/prange\s+as\s+(\w+)/g)].map((match) => match[1] ?? "");
  const lines = ["prange", ...aliases].flatMap((word) => model.outline.occurrences(word)).flatMap((offset) => model.regionsAt(offset));
  const loops = [...new Set(lines)].filter((line) => line.keyword === "for" && isPrange(line));
  return loops.filter(({ ancestors }) => !ancestors.some((outer) => loops.includes(outer))).map((loop) => new ParallelLoop(loop));
}
var ParallelLoop = class {
  constructor(loop) {
    this.loop = loop;
    this.region = loop.ancestors.find(parallelCall) ?? loop;
  }
  loop;
  /** Where assigned variables are private to a thread: the `parallel()` block, or else the loop. */
  region;
  get isSingleThreaded() {
    const calls = [this.loop.node && rangeOf(this.loop.node), parallelCall(this.region)];
    return calls.some((call) => call && literalValue(argumentOf(call, "num_threads")) === 1);
  }
  assignmentsTo(variable) {
    return assignmentsOf(variable).filter(({ target }) => spanContains(this.region.extent, target.start));
  }
  /** Whether an expression is the loop's own variable, or the number of the thread. */
  isIdentity(node) {
    const isThreadId = (value) => /^(?:cython\.parallel\.threadid|openmp\.omp_get_thread_num)$/.test(calleeName(value) ?? "");
    const variable = variableOf(node);
    const assignments = variable ? this.assignmentsTo(variable) : [];
    return isThreadId(node) || assignments.some(({ syntax, value }) => syntax === this.loop.node || isThreadId(value));
  }
  /** Whether an expression may differ between threads. `followed` holds the variables already looked at. */
  variesByThread(expression, followed = /* @__PURE__ */ new Set()) {
    const varies = (node) => node !== void 0 && this.variesByThread(node, followed);
    const part = expression.find((node) => {
      if (node.is("call")) return !/^builtins\.(?:len|min|max|abs)$/.test(calleeName(node) ?? "");
      const variable = variableOf(node);
      if (!variable || followed.has(variable)) return false;
      followed.add(variable);
      if (followed.size > 200 || this.isFilledByCallee(variable)) return true;
      return this.assignmentsTo(variable).some(({ syntax, target, value }) => {
        if (isPrange(statementOf(syntax)) || this.testsOf(target).some(varies)) return true;
        const bounds2 = boundsOf(syntax);
        if (bounds2)
          return [bounds2.first, bounds2.limit].every((bound) => bound && this.variesByThread(bound, new Set(followed)));
        return varies(value ?? syntax.field("right") ?? syntax);
      });
    });
    return part !== void 0;
  }
  /** The tests inside the region that decide whether a node runs. */
  testsOf(node) {
    return testsAround2(node).filter(({ start }) => spanContains(this.region.extent, start));
  }
  isFilledByCallee(variable) {
    const { model, extent } = this.region;
    return model.identifiers(variable.name, extent).some((use) => use.parent?.is("address_of"));
  }
};

// parsers/hosts.ts
var hosts = [];

// parsers/julia/expressions.ts
var QUOTES = ["quote_statement", "quote_expression"];
var TUPLES = ["tuple_expression", "open_tuple"];
var ASSIGNMENTS = ["assignment", "compound_assignment_expression"];
var LOOPS2 = ["for_statement", "while_statement", "generator"];
var TASK_MACROS = ["@spawn", "@async", "@task", "@spawnat", "@tspawnat"];
function bare(node) {
  return node && withoutParentheses(node);
}
function nameOf3(expression) {
  const node = bare(expression);
  if (node?.is("identifier", "operator")) return node.text;
  if (node?.is("parametrized_type_expression")) return nameOf3(node.field("value"));
  if (!node?.is("field_expression")) return void 0;
  const name = node.field("name");
  return name?.is("symbol") ? name.text.slice(1) : nameOf3(name?.is("quote_expression") ? name.children[0] : name);
}
function operationOf2(expression, ...operators) {
  const [left, middle, right] = bare(expression)?.children ?? [];
  if (!left || !right || middle?.fieldName !== "operator") return void 0;
  return operators.length === 0 || operators.includes(middle.text) ? { left, operator: middle.text, right } : void 0;
}
function subscriptsOf(node) {
  return node.children.slice(1);
}
function integerOf(expression) {
  const node = bare(expression);
  return node?.is("integer_literal") ? Number(node.text.replaceAll("_", "")) : void 0;
}
function textOf2(expression) {
  const node = bare(expression);
  if (node?.is("symbol")) return node.text.slice(1);
  return node?.is("string_literal") && node.children.length === 0 ? node.text.replace(/^"+|"+$/g, "") : void 0;
}
function isLiteral(expression) {
  const node = bare(expression);
  if (node?.is("unary_expression")) return isLiteral(node.field("right"));
  if (node?.is("identifier")) return ["nothing", "missing", "NaN", "Inf"].includes(node.text);
  return Boolean(node?.is("boolean_literal", "integer_literal", "float_literal")) || textOf2(node) !== void 0;
}
function callOf2(expression, ...names) {
  const node = bare(expression);
  const [callee, list, block] = node?.type === "call_expression" ? node.children : [];
  if (!node || !callee || !list) return void 0;
  const name = nameOf3(callee) ?? "";
  if (names.length > 0 && !names.includes(name)) return void 0;
  const semicolon = list.token(";")?.start ?? list.end;
  const isKeyword3 = (item) => item.start > semicolon || item.is("assignment");
  const args = list.children.filter((item) => !isKeyword3(item));
  return { node, callee, name, args: block ? [block, ...args] : args, keywords: list.children.filter(isKeyword3) };
}
function accessNamedBy(name) {
  return name.fieldName === "name" && name.parent?.is("field_expression") ? name.parent : void 0;
}
function callNamedBy(name) {
  const callee = accessNamedBy(name) ?? name;
  return callee.fieldName === "function" ? callOf2(callee.parent) : void 0;
}
function keywordOf({ keywords }, name) {
  const keyword = keywords.find((item) => (item.field("left") ?? item).text === name);
  return keyword?.field("right") ?? keyword;
}
function callGiven(argument, ...names) {
  const node = withParentheses(argument);
  const call = callOf2(node.is("do_clause") ? node.parent : node.parent?.parent, ...names);
  return call?.args.includes(node) ? call : void 0;
}
function macroOf(expression, ...names) {
  const node = bare(expression);
  const nameNode = node?.type === "macrocall_expression" ? node.field("name") : void 0;
  if (!node || !nameNode) return void 0;
  const name = nameNode.text.replace(/^@[^.].*\./, "@");
  if (names.length > 0 && !names.includes(name)) return void 0;
  const args = node.children.flatMap((child) => {
    if (child.fieldName === "arguments") return child.children;
    return child.fieldName === null ? [child] : [];
  });
  return { node, name, nameNode, args };
}
function macroGiven(argument, ...names) {
  const { parent } = withParentheses(argument);
  return parent?.fieldName === "arguments" && parent.parent?.is("macrocall_expression") ? macroOf(parent.parent, ...names) : void 0;
}
function macrosAround(node, ...names) {
  return node.ancestors().flatMap((outer) => outer.is("macrocall_expression") && macroOf(outer, ...names) || []);
}
var TAKES_OPTIONS = /^@(debug|info|warn|error|logmsg|test\w*|show)$/;
var TAKES_A_STATEMENT = /^@(lock|lock_nofail|preserve|timeit|eval|spawn|spawnat|time)$/;
function isKeyword2(assignment) {
  const { parent } = assignment;
  if (parent?.fieldName !== "arguments" || !parent.parent?.is("macrocall_expression")) {
    return Boolean(parent?.is("argument_list", "tuple_expression", "index_expression"));
  }
  const macro = macroGiven(assignment);
  if (!macro || macro.args.length === 1 || !assignment.field("left")?.is("identifier")) return false;
  if (assignment !== macro.args.at(-1) || TAKES_OPTIONS.test(macro.name)) return true;
  return !TAKES_A_STATEMENT.test(macro.name) && (parent.is("argument_list") || !/^\S+ =/.test(assignment.text));
}
function assignmentTo2(target) {
  const left = target.parent?.is(...TUPLES) ? target.parent : target;
  return left.fieldName === "left" && left.parent?.is(...ASSIGNMENTS) ? left.parent : void 0;
}
function isBroadcast(assignment) {
  const hasDot = assignment.field("operator")?.text.startsWith(".");
  return hasDot || macrosAround(assignment, "@.", "@..", "@__dot__").length > 0;
}
var TRANSPARENT_MACROS = "@inbounds @preserve @fastmath @views @inline @noinline @static @lock @sync @time".split(
  " "
);
function plain2(expression) {
  const macro = macroOf(expression, ...TRANSPARENT_MACROS);
  return macro ? plain2(macro.args.at(-1)) : bare(expression);
}
function resultsOf(expression) {
  const node = plain2(expression);
  if (!node) return [];
  if (node.is("block", "sequence_expression")) return resultsOf(node.children.at(-1));
  if (node.is("ternary_expression")) return node.children.slice(1).flatMap(resultsOf);
  const hasBody2 = ["compound_statement", "let_statement", "if_statement", "try_statement"];
  if (!node.is(...hasBody2, "elseif_clause", "else_clause", "catch_clause")) return [node];
  return node.children.filter((part) => part.fieldName === "body" || part.type.endsWith("_clause")).flatMap(resultsOf);
}

// parsers/julia/flow.ts
var SEQUENCES2 = ["block", "sequence_expression", "source_file"];
var BRANCHING = ["if_statement", "elseif_clause", "ternary_expression", "while_statement"];
var pickedFrom = oncePer((pick) => oncePer((block) => block.children.filter(pick)));
function statementsBefore(node, pick, within) {
  return [node, ...node.ancestors()].flatMap((inner) => {
    const { parent } = inner;
    if (!parent?.is(...SEQUENCES2) || within && !within.contains(parent)) return [];
    return pickedFrom(pick)(parent).filter((statement) => statement.end <= inner.start);
  });
}
function leaves(statement) {
  const node = plain2(statement);
  if (node?.is("return_statement", "break_statement", "continue_statement")) return true;
  if (node?.is("compound_statement")) return leaves(node.field("body"));
  if (node?.is(...SEQUENCES2)) return node.children.some(leaves);
  if (node?.is("if_statement")) return node.child("else_clause") !== void 0 && branchesOf(node).every(leaves);
  return /^(_?throw\w*|rethrow|error)$/.test(callOf2(node)?.name ?? "");
}
function branchesOf(ifStatement) {
  return clausesOf(ifStatement).map((clause) => clause.field("body"));
}
function clausesOf(ifStatement) {
  return [ifStatement, ...ifStatement.children.filter((child) => child.is("elseif_clause", "else_clause"))];
}
function factsIn(clauses, index) {
  return clauses.slice(0, index + 1).map((clause, at) => ({ condition: clause.field("condition"), holds: at === index }));
}
function factsAfter(statement) {
  const node = plain2(statement);
  const assertion = macroOf(node, "@assert", "@argcheck", "@check");
  if (assertion) return [{ condition: assertion.args[0], holds: true }];
  const shortCircuit = operationOf2(node, "&&", "||");
  if (shortCircuit) {
    const { left, operator, right } = shortCircuit;
    const alternatives3 = [];
    let last = right;
    for (let more = operationOf2(last, operator); more; more = operationOf2(last, operator)) {
      alternatives3.push(more.left);
      last = more.right;
    }
    return leaves(last) ? [{ condition: left, holds: operator === "||", alternatives: alternatives3 }] : [];
  }
  if (node?.is("while_statement") && node.findAll("break_statement").length === 0) {
    return [{ condition: node.field("condition"), holds: false }];
  }
  if (!node?.is("if_statement")) return [];
  const clauses = clausesOf(node);
  const lastToStay = node.child("else_clause") ? clauses.findLastIndex((clause) => !leaves(clause.field("body"))) : clauses.length;
  const firstToStay = clauses.findIndex((clause) => !leaves(clause.field("body")));
  const facts = factsIn(clauses, firstToStay < 0 ? clauses.length : firstToStay);
  return firstToStay === lastToStay ? facts : facts.filter(({ holds }) => !holds);
}
var hasFacts = (statement) => factsAfter(statement).length > 0;
function factsFromParent(node) {
  const { parent, fieldName } = node;
  if (parent?.is("if_statement") && node.is("elseif_clause", "else_clause")) {
    const clauses = clausesOf(parent);
    return factsIn(clauses, clauses.indexOf(node)).slice(0, -1);
  }
  if (parent?.is(...BRANCHING) && fieldName !== "condition") {
    return [{ condition: parent.field("condition"), holds: fieldName !== "alternative" }];
  }
  const shortCircuit = fieldName === "right" ? operationOf2(parent, "&&", "||") : void 0;
  return shortCircuit ? [{ condition: shortCircuit.left, holds: shortCircuit.operator === "&&" }] : [];
}
function isGuarded(node, evidence) {
  const facts = [
    ...[node, ...node.ancestors()].flatMap(factsFromParent),
    ...statementsBefore(node, hasFacts).flatMap(factsAfter)
  ];
  return facts.some(
    ({ condition, holds, alternatives: alternatives3 = [] }) => [condition, ...alternatives3].every((one) => implies(one, holds, evidence))
  );
}
function implies(condition, holds, evidence) {
  const node = bare(condition);
  if (!node) return false;
  if (node.is("interpolation_expression")) return implies(node.children[0], holds, evidence);
  const isNegation = node.is("unary_expression") && node.field("operator")?.text === "!";
  const negated2 = isNegation ? node.field("right") : callOf2(node, "!")?.args[0];
  if (negated2) return implies(negated2, !holds, evidence);
  const both = operationOf2(node, "&&", "||");
  if (!both) return evidence(node, holds);
  const check9 = (side) => implies(side, holds, evidence);
  return holds === (both.operator === "&&") ? [both.left, both.right].some(check9) : [both.left, both.right].every(check9);
}

// parsers/julia/program.ts
var import_node_path13 = __toESM(require_node_path(), 1);

// parsers/julia/functions.ts
var FUNCTION_NODES = ["function_definition", "macro_definition", "arrow_function_expression", "do_clause"];
function definitionOf(node) {
  return node.type === "assignment" || FUNCTION_NODES.includes(node.type) ? readDefinition(node) : void 0;
}
var readDefinition = oncePer((node) => {
  const isShort = node.is("assignment");
  const body = node.field(isShort ? "right" : "body");
  const typeParameters = [];
  let returnType;
  let head = node.field(isShort ? "left" : "signature");
  while (head?.is("where_expression", "typed_expression", "parenthesized_expression")) {
    const [inner] = head.children;
    const isWrapper = inner?.is("call_expression", "where_expression", "tuple_expression");
    if (head.is("where_expression")) typeParameters.push(...declaredBy2(head));
    else if (head.is("typed_expression") && isWrapper) returnType = head.field("type");
    else if (!isWrapper) break;
    head = inner;
  }
  if (isShort && (!head?.is("call_expression") || isKeyword2(node))) return void 0;
  const definition = { node, typeParameters, returnType, body };
  if (head?.is("call_expression")) {
    const callee = head.field("function");
    const parameters2 = parametersIn(head.field("arguments"));
    if (!bare(callee)?.is("typed_expression", "unary_typed_expression"))
      return { ...definition, name: callee, parameters: parameters2 };
    return { ...definition, name: void 0, parameters: [...parameters2, parameterOf(callee, true)] };
  }
  if (node.is("function_definition") && !head?.is(...LISTS)) return { ...definition, name: head, parameters: [] };
  const items = node.is("do_clause") ? node.fields("parameter") : [head];
  const parameters = head?.is(...LISTS) ? parametersIn(head) : items.map((item) => parameterOf(item, false));
  return { ...definition, name: void 0, parameters };
});
var LISTS = ["tuple_expression", "sequence_expression", "parenthesized_expression"];
function declaredBy2(where) {
  const right = where.field("right");
  return right?.is("curly_expression") ? right.children : right ? [right] : [];
}
function parametersIn(list) {
  const semicolon = list?.token(";")?.start ?? Number.POSITIVE_INFINITY;
  return list?.children.map((item) => parameterOf(item, item.start > semicolon)) ?? [];
}
function parameterOf(item, isKeyword3) {
  let [pattern, type, initial] = [item];
  let isVararg = false;
  for (; pattern && !pattern.is("identifier", ...TUPLES); ) {
    if (pattern.is("assignment")) initial = pattern.field("right");
    else if (pattern.is("splat_expression")) isVararg = true;
    else if (pattern.is("typed_expression", "unary_typed_expression")) type = pattern.field("type");
    else if (!pattern.is("parenthesized_expression", "macrocall_expression", "where_expression")) break;
    pattern = pattern.is("unary_typed_expression") ? void 0 : (macroOf(pattern)?.args ?? pattern.children)[0];
  }
  return { pattern, type, initial, isKeyword: isKeyword3, isVararg };
}
function positionalParameters({ parameters }) {
  return parameters.filter((parameter) => !parameter.isKeyword);
}
function functionsAround(node) {
  return node.ancestors().flatMap((outer) => definitionOf(outer) ?? []);
}
function isGenerated2({ node }) {
  const asksIfGenerated = (inner) => macroOf(inner.field("condition"), "@generated");
  return macrosAround(node, "@generated").length > 0 || node.find(asksIfGenerated) !== void 0;
}
function returnedBy({ node, body }) {
  const returns = (body?.findAll("return_statement") ?? []).filter((exit) => functionsAround(exit)[0]?.node === node);
  return [body, ...returns.map((exit) => exit.children[0])].flatMap(resultsOf).filter((result) => !plain2(result)?.is("return_statement"));
}

// parsers/julia/literals.ts
function endOfNext(pattern, text2, from) {
  pattern.lastIndex = from;
  return pattern.test(text2) ? pattern.lastIndex : -1;
}
var WORD_CHARACTER = /[\w!]|[^\0-\x7f\p{Sm}\p{Z}]|[∂∇∞∅]/u;
function isWordCharacter2(character) {
  return character !== void 0 && WORD_CHARACTER.test(character);
}
var COMMENT_DELIMITER = /#=|=#/g;
function commentEnd(text2, start) {
  if (text2[start + 1] !== "=") {
    const lineEnd = text2.indexOf("\n", start);
    return lineEnd < 0 ? text2.length : lineEnd;
  }
  let at = start + 2;
  for (let depth = 1; depth > 0 && at >= 0; depth += text2[at - 1] === "=" ? 1 : -1) {
    at = endOfNext(COMMENT_DELIMITER, text2, at);
  }
  return at;
}
var CHARACTER = /'(?:[^\\]|\\.[^'\n]{0,16})'/uy;
function apostropheEnd(text2, start) {
  const before = text2[start - 1] ?? " ";
  if (")]}'.".includes(before) || before !== "!" && isWordCharacter2(before)) return start + 1;
  return Math.max(endOfNext(CHARACTER, text2, start), start + 1);
}
function quotesAt(text2, start) {
  const mark = text2.charAt(start);
  const isTriple = text2[start + 1] === mark && text2[start + 2] === mark;
  return {
    delimiter: isTriple ? mark.repeat(3) : mark,
    interpolates: mark === '"' && !isWordCharacter2(text2[start - 1])
  };
}
var TEXT_STOP = /["`\\$]/g;
function textEnd(text2, from, { delimiter, interpolates }) {
  for (let at = endOfNext(TEXT_STOP, text2, from); at >= 0; at = endOfNext(TEXT_STOP, text2, at)) {
    const stop = text2[at - 1];
    if (stop === "\\") at++;
    else if (stop === "$" && interpolates && text2[at] === "(") return at + 1;
    else if (text2.startsWith(delimiter, at - 1)) return at - 1 + delimiter.length;
  }
  return -1;
}

// parsers/julia/outline.ts
var KEYWORDS2 = /\b(?:end|if|for|function|begin|let|do|while|try|quote|struct|macro|module|baremodule|(?:abstract|primitive)[ \t]+type)\b/;
var PLAIN_GROUP = /\([^#"`'()[\]{}]*\)|\[[^#"`'()[\]{}]*\]|\{[^#"`'()[\]{}]*\}/;
var IN_BRACKETS = /[#"`'()[\]{}]/g;
var IN_BLOCK = new RegExp(`${IN_BRACKETS.source}|${KEYWORDS2.source}`, "g");
var AT_TOP_LEVEL = new RegExp(`\\n|${IN_BLOCK.source}`, "g");
var PLAIN_GROUP_HERE = new RegExp(PLAIN_GROUP, "y");
var MODULE_HEADER = /(bare)?module[ \t]+([^\s;#$("]+)(?=[\s;#])/y;
var WRAPPER = /@(?:\w+\.)*(?:muladd|fastmath)[ \t]+begin/y;
var NOT_SPACE2 = /\S/g;
var COMPLETE_LINE = /(?:[\w!)\]}"`';]|[^\0-\x7f\p{Sm}])$/u;
var UNFINISHED_WORD = /(?:^|[^\w@.:])(?:in|isa|where|const|global|local|using|import|export|public|as)$/;
var CLOSERS2 = { "(": ")", "[": "]", "{": "}" };
function outlineOf(text2) {
  return new Outliner(text2).run();
}
var Outliner = class {
  constructor(text2) {
    this.text = text2;
  }
  text;
  statements = [];
  modules = [];
  comments = [];
  texts = [];
  unread = [];
  /** Where each open bracket and block starts. */
  brackets = [];
  blocks = [];
  /** The open modules and wrappers, each with the module around it. */
  containers = [];
  /** The strings that an open `$(` has interrupted, by the place of its bracket. */
  interrupted = /* @__PURE__ */ new Map();
  module;
  /** Where the next statement starts, or white space before it. */
  start = 0;
  run() {
    const { text: text2, statements, comments, texts, unread, brackets, blocks } = this;
    for (let at = 0; at >= 0; ) {
      const pattern = brackets.length > 0 ? IN_BRACKETS : blocks.length > 0 ? IN_BLOCK : AT_TOP_LEVEL;
      at = endOfNext(pattern, text2, at);
      if (at >= 0) at = this.step(at);
    }
    const open = brackets[0] ?? blocks[0];
    if (open === void 0) this.cut(text2.length);
    else if (this.start < text2.length) this.giveUp(brackets.length > 0 ? "bracket" : "block", open);
    for (const { start, what } of this.start < text2.length || unread.length === 0 ? this.containers.slice(0, 1) : []) {
      unread.push({ start, end: start + 1, reason: `a ${what} is never closed` });
    }
    return { statements, modules: this.modules, comments, texts, unread };
  }
  /** Handles the token that ends at `end`, and says where to go on; -1 to stop. */
  step(end) {
    const { text: text2 } = this;
    const start = end - 1;
    switch (text2[start]) {
      case "(":
      case "[":
      case "{": {
        const groupEnd = endOfNext(PLAIN_GROUP_HERE, text2, start);
        if (groupEnd < 0) this.brackets.push(start);
        return Math.max(groupEnd, end);
      }
      case ")":
      case "]":
      case "}":
        return this.closeBracket(start);
      case "\n":
        this.endLine(start);
        return end;
      case "#":
        return this.comment(start);
      case "'":
        return this.record(this.texts, start, apostropheEnd(text2, start));
      case '"':
      case "`": {
        const quotes = quotesAt(text2, start);
        return this.literalText(start, start + quotes.delimiter.length, quotes);
      }
      default:
        return this.keyword(end);
    }
  }
  record(spans, start, end) {
    spans.push({ start, end });
    return end;
  }
  comment(start) {
    const end = commentEnd(this.text, start);
    if (end < 0) return this.giveUp("comment", start);
    if (this.isFirstInStatement(start)) this.start = end;
    return this.record(this.comments, start, end);
  }
  literalText(start, from, quotes) {
    const end = textEnd(this.text, from, quotes);
    if (end < 0) return this.giveUp("string", start);
    if (this.text[end - 1] === "(") {
      this.brackets.push(end - 1);
      this.interrupted.set(end - 1, quotes);
    }
    return this.record(this.texts, start, end);
  }
  closeBracket(at) {
    const open = this.brackets.pop();
    if (open === void 0 || CLOSERS2[this.text.charAt(open)] !== this.text[at]) this.stray(at, at + 1);
    const quotes = open === void 0 ? void 0 : this.interrupted.get(open);
    return quotes ? this.literalText(at, at + 1, quotes) : at + 1;
  }
  keyword(end) {
    const { text: text2 } = this;
    let start = end - 1;
    while (text2.charCodeAt(start - 1) >= 97 && text2.charCodeAt(start - 1) <= 122) start--;
    if (isPartOfName(text2, start, end)) return end;
    if (!text2.startsWith("end", start)) return this.openBlock(start, end);
    if (this.blocks.pop() !== void 0) return end;
    const container = this.containers.pop();
    if (!container) this.stray(start, end);
    this.cut(start);
    this.start = end;
    this.module = container?.outer;
    return end;
  }
  openBlock(start, end) {
    MODULE_HEADER.lastIndex = start;
    const header2 = this.isFirstInStatement(start) ? MODULE_HEADER.exec(this.text) : null;
    if (header2) {
      this.containers.push({ start, what: "module", outer: this.module });
      this.module = { name: header2[2] ?? "", isBare: header2[1] !== void 0, parent: this.module };
      this.modules.push(this.module);
      this.start = MODULE_HEADER.lastIndex;
      return this.start;
    }
    if (this.isAtTopLevel() && endOfNext(WRAPPER, this.text, this.start) === end) {
      this.containers.push({ start, what: "block", outer: this.module });
      this.start = end;
    } else this.blocks.push(start);
    return end;
  }
  isAtTopLevel() {
    return this.brackets.length === 0 && this.blocks.length === 0;
  }
  /** Also moves the statement's start past white space. */
  isFirstInStatement(offset) {
    if (!this.isAtTopLevel()) return false;
    this.start = Math.min(offset, endOfNext(NOT_SPACE2, this.text, this.start) - 1);
    return this.start === offset;
  }
  endLine(at) {
    const comment = this.comments.at(-1);
    let end = comment?.end === at ? comment.start : at;
    while (end > this.start && this.text.charCodeAt(end - 1) <= 32 && this.text[end - 1] !== "\n") end--;
    if (end <= this.start) this.start = at;
    const tail = this.text.slice(Math.max(this.start, end - 8), end);
    if (COMPLETE_LINE.test(tail) && !UNFINISHED_WORD.test(tail)) this.cut(end, at);
  }
  /** Ends the current statement. */
  cut(end, next = end) {
    const start = endOfNext(NOT_SPACE2, this.text, this.start) - 1;
    if (start >= 0 && start < end) this.statements.push({ start, end, module: this.module });
    this.start = next;
  }
  stray(start, end) {
    this.unread.push({ start, end, reason: `syntax error: unexpected \`${this.text.slice(start, end)}\`` });
  }
  giveUp(what, start) {
    this.unread.push({ start, end: this.text.length, reason: `a ${what} is never closed` });
    this.statements.push({ start: this.start, end: this.text.length, module: this.module, isUnclosed: true });
    this.start = this.text.length;
    return -1;
  }
};
function isPartOfName(text2, start, end) {
  const before = text2[start - 1] ?? " ";
  const after = text2[end] ?? " ";
  if (after > "~" ? isWordCharacter2(after) : after === "!" && text2[end + 1] !== "=") return true;
  if (before <= " ") return false;
  const earlier = text2[start - 2];
  if (before === ":") return earlier === void 0 || !(isWordCharacter2(earlier) || ")]:<>".includes(earlier));
  if (before === ".") return earlier !== ".";
  return before === "@" || isWordCharacter2(before === "!" ? earlier : before);
}

// parsers/julia/model.ts
var grammar3 = new Grammar("julia", ["comment"]);
var JuliaModel = class {
  constructor(file, project) {
    this.file = file;
    this.project = project;
  }
  file;
  project;
  outline = once(() => outlineOf(this.file.text));
  matches = /* @__PURE__ */ new Map();
  offsets = /* @__PURE__ */ new Map();
  regionOf = oncePer((statement) => new JuliaRegion(this, statement));
  regions() {
    return this.outline().statements.map(this.regionOf);
  }
  regionsAt(offset) {
    const { statements, comments, texts } = this.outline();
    const statement = spanAt(statements, offset);
    return statement && !spanAt(comments, offset) && !spanAt(texts, offset) ? [this.regionOf(statement)] : [];
  }
  comments() {
    return this.outline().comments;
  }
  unread() {
    return this.outline().unread;
  }
  fileHas(pattern) {
    return remember(this.matches, pattern.source, () => pattern.test(this.file.text));
  }
  /** Whether the text of the region at `offset` matches every pattern. The whole file is tried first, which is cheap. */
  regionHas(offset, ...patterns) {
    if (!patterns.every((pattern) => this.fileHas(pattern))) return false;
    return this.regionsAt(offset).some(
      (region2) => patterns.every(
        (pattern) => remember(this.matches, `${region2.start} ${pattern.source}`, () => pattern.test(this.file.slice(region2)))
      )
    );
  }
  modules() {
    return this.outline().modules;
  }
  /** The innermost module of this file around a top-level statement. */
  moduleAt(offset) {
    return spanAt(this.outline().statements, offset)?.module;
  }
  /**
   * The tokens that spell `name`, in order. Only the regions that hold one are parsed, and a sticky pattern
   * for the text that must follow can spare more of them.
   */
  *mentions(name, followedBy) {
    const { text: text2 } = this.file;
    for (const start of remember(this.offsets, name, () => offsetsOf(name, text2))) {
      const end = start + name.length;
      if (followedBy && endOfNext(followedBy, text2, end) < 0) continue;
      if (isWordCharacter2(text2[end]) && text2[end] !== "!" || /\w/.test(text2.charAt(start - 1))) continue;
      const node = this.regionsAt(start)[0]?.tree.root.nodeAt(start);
      if (node?.end === end && (node.start === start || node.is("import_path"))) yield node;
    }
  }
};
var JuliaRegion = class extends Region {
  constructor(model, statement) {
    super(model, statement.start, statement.end);
    this.statement = statement;
  }
  statement;
  /** Nothing is known about a statement with a syntax error, so its tree is empty. */
  parse() {
    const { model, start } = this;
    const tree = grammar3.parse(model, this.statement.isUnclosed ? "" : model.file.slice(this), start);
    return tree.errors.length === 0 ? tree : { root: grammar3.parse(model, "", start).root, errors: tree.errors };
  }
};

// parsers/julia/settings.ts
var MAX_RANK = defineSetting({
  key: "julia.max-rank",
  description: "The highest rank at which an `@nloops` nest counts as bounded.",
  example: "6",
  read: positiveInteger,
  default: 8
});
var THREAD_MACROS = defineSetting({
  key: "julia.thread-macros",
  description: "The project's own wrappers of `Threads.@threads`. Their loops are checked for races too.",
  example: '["@threaded"]',
  read: listOf((value, key) => `@${text(value, key).split(/[@.]/).at(-1)}`),
  default: []
});

// parsers/julia/language.ts
var julia = {
  name: "Julia",
  grammar: grammar3,
  files: /\.jl$/,
  projectMarkers: ["Project.toml", "JuliaProject.toml"],
  relatedFiles: /\.(toml|cuh|h|hh|hpp|hxx|inl|inc|ipp|tpp|tcc)$/,
  settings: [MAX_RANK, THREAD_MACROS],
  open: (file, project) => new JuliaModel(file, project)
};

// parsers/julia/program.ts
var TOP = { path: "", isBare: false };
function* filesWith(model) {
  yield model;
  for (const other of programOf(model).files.keys()) if (other !== model) yield other;
}
function moduleOf(node) {
  const model = node.model;
  return moduleWithin(programOf(model).files.get(model)?.module ?? TOP, node);
}
function moduleAround(node) {
  const model = node.model;
  const files = model.moduleAt(node.start) ? includeTree([model]) : programOf(model).files;
  const outerOf = (file) => files.get(file)?.module ?? TOP;
  const { path, isBare } = moduleWithin(outerOf(model), node);
  return {
    isBare,
    files: [.../* @__PURE__ */ new Set([model, ...files.keys()])],
    holds: (other) => moduleWithin(outerOf(other.model), other).path === path,
    isParentOf: (file, header2) => nested(outerOf(file), header2.parent).path === path
  };
}
function isPrecompiled(model) {
  if (!packageFolderOf(model)) return false;
  const program = programOf(model);
  const placement = program.isPackage ? program.files.get(model) : void 0;
  if (!placement?.isLoadedFirst) return false;
  return !entriesOptingOut(program).some((entry) => entry === placement.entry || !isExtension(entry));
}
var entriesOptingOut = oncePer(
  ({ files }) => [...files].flatMap(
    ([file, { entry }]) => [...file.mentions("__precompile__")].some((name) => callNamedBy(name)?.args[0]?.text === "false") ? [entry] : []
  )
);
function isExtension(model) {
  const { path } = model.file;
  const ext = (0, import_node_path13.join)(packageFolderOf(model) ?? "", "ext");
  return (0, import_node_path13.dirname)(path) === ext || path === (0, import_node_path13.join)(ext, (0, import_node_path13.basename)(path, ".jl"), (0, import_node_path13.basename)(path));
}
function nested(outer, header2) {
  const names = [];
  for (let module = header2; module; module = module.parent) names.unshift(module.name);
  return header2 ? { path: [outer.path, ...names].filter(Boolean).join("."), isBare: header2.isBare } : outer;
}
function moduleWithin(outer, node) {
  const header2 = node.ancestors().filter((ancestor) => ancestor.is("module_definition")).reduceRight(
    (parent, module) => ({ name: module.field("name")?.text ?? "", isBare: !module.token("module"), parent }),
    node.model.moduleAt(node.start)
  );
  return nested(outer, header2);
}
var programsIn = oncePer((_) => /* @__PURE__ */ new Map());
var programOf = oncePer((model) => {
  const programs = programsIn(model.project);
  const folder = packageFolderOf(model);
  const inPackage = folder ? remember(programs, folder, () => loadPackage(model.project, folder)) : void 0;
  if (inPackage?.files.has(model)) return inPackage;
  const chain = /* @__PURE__ */ new Set([model]);
  for (const file of chain) chain.add(includerOf(file) ?? file);
  const top = [...chain].at(-1) ?? model;
  return remember(programs, top.file.path, () => ({ isPackage: false, files: includeTree([top]) }));
});
function projectFileIn(project, folder) {
  return (project.read((0, import_node_path13.join)(folder, "JuliaProject.toml")) ?? project.read((0, import_node_path13.join)(folder, "Project.toml")))?.text;
}
var SOURCE_FOLDERS = ["src", "ext"];
function isSourceOf(folder, path, names = SOURCE_FOLDERS) {
  return names.some((name) => path.startsWith((0, import_node_path13.join)(folder, name) + import_node_path13.sep));
}
var packageFolderOf = oncePer(
  ({ project, file }) => project.foldersUpFrom((0, import_node_path13.dirname)(file.path)).find((folder) => {
    const ownKeys = isSourceOf(folder, file.path) ? projectFileIn(project, folder)?.split(/^\s*\[/m)[0] : void 0;
    return /^\s*uuid\s*=/m.test(ownKeys ?? "");
  })
);
function loadPackage(project, folder) {
  const name = /^\s*name\s*=\s*["'](.+?)["']/m.exec(projectFileIn(project, folder) ?? "")?.[1];
  const main2 = project.model(julia, (0, import_node_path13.join)(folder, "src", `${name}.jl`));
  const modelsIn = (...names) => project.files(/\.jl$/).flatMap((path) => isSourceOf(folder, path, names) && project.model(julia, path) || []);
  const extensions = project.hasFolder((0, import_node_path13.join)(folder, "ext")) ? modelsIn("ext").filter(isExtension) : [];
  const files = includeTree(main2 ? [main2, ...extensions] : extensions);
  if (!main2 || [...files.keys()].some((file) => includesOf2(file).some(({ path }) => !path))) {
    for (const file of modelsIn(...SOURCE_FOLDERS).filter((source) => !files.has(source))) {
      const module = file.modules().length > 0 ? TOP : { ...TOP, path: name ?? "" };
      files.set(file, { entry: main2 ?? file, module, isLoadedFirst: true });
    }
  }
  return { isPackage: true, files };
}
function includeTree(entries) {
  const files = new Map(entries.map((entry) => [entry, { entry, module: TOP, isLoadedFirst: true }]));
  for (const [file, { entry, module, isLoadedFirst }] of files) {
    for (const { node, path } of includesOf2(file)) {
      const included = path ? file.project.model(julia, path) : void 0;
      if (!included || files.has(included)) continue;
      const isDeferred = functionsAround(node).some((outer) => outer.name);
      files.set(included, { entry, module: moduleWithin(module, node), isLoadedFirst: isLoadedFirst && !isDeferred });
    }
  }
  return files;
}
function includerOf({ project, file }) {
  const quotedName = `${(0, import_node_path13.basename)(file.path)}"`;
  return project.foldersUpFrom((0, import_node_path13.dirname)(file.path)).slice(0, 2).flatMap((folder) => project.filesIn(folder)).filter((path) => path.endsWith(".jl") && project.read(path)?.text.includes(quotedName)).map((path) => project.model(julia, path)).find((model) => model && includesOf2(model).some(({ path }) => path === file.path));
}
var USED_AS_FUNCTION = /[(,]|\.\(/y;
var includesOf2 = oncePer((model) => {
  const folder = (0, import_node_path13.dirname)(model.file.path);
  return [...model.mentions("include", USED_AS_FUNCTION)].map((node) => {
    const path = pathOf(callNamedBy(node)?.args.at(-1), folder);
    return { node, path: path && (0, import_node_path13.resolve)(folder, path) };
  });
});
function pathOf(node, folder) {
  if (macroOf(node, "@__DIR__") || macroOf(callOf2(node, "dirname")?.args[0], "@__FILE__")) return folder;
  const parts = callOf2(node, "joinpath", "normpath", "abspath")?.args.map((part) => pathOf(part, folder));
  if (!parts) return textOf2(node);
  return parts.every((part) => part !== void 0) ? (0, import_node_path13.join)(...parts) : void 0;
}

// parsers/julia/resolver.ts
var SCOPING_MACROS = ["@testset", "@setup_workload", "@compile_workload", ...TASK_MACROS];
var Scope2 = class {
  constructor(node, parent, kind = "local") {
    this.node = node;
    this.parent = parent;
    this.kind = kind;
  }
  node;
  parent;
  kind;
  /** `undefined` for a name that is declared global. */
  names = /* @__PURE__ */ new Map();
  mentions = [];
  declare(name) {
    remember(
      this.names,
      name,
      () => this.kind === "global" ? void 0 : { scope: this.node, writes: [], reads: [] }
    );
  }
};
var Resolver = class {
  locals = /* @__PURE__ */ new Map();
  writes = /* @__PURE__ */ new Map();
  scopes = [];
  parameters = /* @__PURE__ */ new Set();
  constructor(root) {
    this.visit(root, this.open(root, void 0, "global"));
    for (const scope of this.scopes) {
      for (const name of scope.mentions) {
        if (this.writes.has(name) && !this.owner(name.text, scope)) scope.declare(name.text);
      }
    }
    const mentions = this.scopes.flatMap((scope) => scope.mentions.map((name) => ({ name, scope })));
    for (const { name, scope } of mentions.sort((a, b) => a.name.start - b.name.start)) {
      const local = this.owner(name.text, scope)?.names.get(name.text);
      const write = this.writes.get(name);
      this.locals.set(name, local);
      if (write) local?.writes.push(write);
      if (!write || write.kind === "update") local?.reads.push(name);
    }
  }
  owner(name, from) {
    let seesOnlyParameters = false;
    for (let scope = from; scope && scope.kind !== "global"; scope = scope.parent) {
      if (scope.names.has(name) && (!seesOnlyParameters || this.parameters.has(scope.names.get(name)))) return scope;
      if (scope.kind === "quote") break;
      seesOnlyParameters ||= scope.kind === "generated";
    }
    return void 0;
  }
  open(node, parent, kind) {
    const scope = new Scope2(node, parent, kind);
    this.scopes.push(scope);
    return scope;
  }
  visitAll(nodes, scope) {
    for (const node of nodes) if (node) this.visit(node, scope);
  }
  visit(node, scope) {
    if (node.type === "identifier") scope.mentions.push(node);
    if (node.allChildren.length === 0) return;
    const definition = definitionOf(node);
    if (definition) this.visitFunction(definition, scope);
    else this.visitAll(...this.enter(node, scope));
  }
  /** Deals with what a node binds, and gives the rest of it with the scope that it is in. */
  enter(node, scope) {
    const { children } = node;
    const [first] = children;
    switch (node.type) {
      case "assignment":
      case "compound_assignment_expression":
        return [this.assign(node, scope), scope];
      case "field_expression":
        return [children.filter((child) => child === first || !child.is("identifier")), scope];
      case "local_statement":
      case "global_statement":
        return [this.declareAll(node, scope), scope];
      case "let_statement":
        return [
          [node.field("body")],
          node.fields("binding").reduce((outer, item) => this.let(item, node, outer), this.open(node, scope))
        ];
      case "for_statement":
      case "generator":
        return this.loop(node, scope);
      case "try_statement":
        for (const part of children) this.visit(part, this.open(part, scope));
        return [[], scope];
      case "catch_clause":
        this.bind(node.field("parameter"), scope, { kind: "parameter", node }, true);
        return [[node.field("body")], scope];
      case "while_statement":
        return [children, this.open(node, scope)];
      case "where_expression":
        return [[first], this.bindTypes(declaredBy2(node), node, this.open(node, scope))];
      case "struct_definition":
      case "abstract_definition":
      case "primitive_definition":
        return this.defineType(node, scope);
      case "module_definition":
        return [[node.field("body")], this.open(node, void 0, "global")];
      case "quote_statement":
      case "quote_expression":
        return [children, this.open(node, scope, isInGenerator(scope) ? "generated" : "quote")];
      case "interpolation_expression":
        return [children, outsideQuote(scope)];
      case "macrocall_expression":
        if (macroOf(node, "@eval")) return [children, this.open(node, scope, "global")];
        return [children, macroOf(node, ...SCOPING_MACROS) ? this.open(node, scope) : scope];
      default:
        return [children, scope];
    }
  }
  assign(node, scope) {
    const { left, operator, right } = operationOf2(node) ?? {};
    if (operator === "=" && isKeyword2(node)) return [right];
    if (isBroadcast(node)) return [left, right];
    this.bind(left, scope, operator === "=" ? { kind: "assignment", node, value: right } : { kind: "update", node });
    return [right];
  }
  declareAll(node, scope) {
    const [first] = node.children;
    const statement = first?.is("const_statement") ? first.children[0] : first;
    const assigned = statement?.field("left");
    const name = statement && definitionOf(statement)?.name;
    for (const variable of namesIn(name ?? assigned ?? statement)) {
      if (node.is("global_statement")) scope.names.set(variable.text, void 0);
      else scope.declare(variable.text);
    }
    if (name || assigned) return [statement];
    this.bind(statement, scope, { kind: "declaration", node });
    return [];
  }
  let(item, node, outer) {
    const scope = this.open(node, outer);
    const { left = item, right } = operationOf2(item, "=") ?? {};
    if (definitionOf(item)) {
      this.visit(item, scope);
      return scope;
    }
    this.visitAll([right], outer);
    this.bind(left, scope, { kind: right ? "assignment" : "declaration", node: item, value: right }, true);
    return scope;
  }
  loop(node, outer) {
    let scope = outer;
    const parts = node.children.flatMap((child) => child.is("for_clause") ? child.children : [child]);
    for (const binding of parts.filter((part) => part.is("for_binding"))) {
      const value = binding.field("right");
      this.visitAll([value], scope);
      scope = this.open(node, scope);
      this.bind(binding.field("left"), scope, { kind: "loop", node: binding, value }, !binding.token("outer"));
    }
    return [parts.filter((part) => !part.is("for_binding")), scope];
  }
  defineType(node, outer) {
    this.bind(
      node.field("name")?.find((part) => part.is("identifier")),
      outer,
      { kind: "definition", node }
    );
    const head = operationOf2(node.field("name"), "<:")?.left ?? node.field("name");
    const parameters = head?.is("parametrized_type_expression") ? head.children.slice(1) : [];
    const members = node.field("body")?.children ?? [];
    const code = members.map(
      (member) => member.is("assignment") && !definitionOf(member) ? member.field("right") : member
    );
    return [code, this.bindTypes(parameters, node, this.open(node, outer))];
  }
  visitFunction({ node, name, parameters, typeParameters, returnType, body }, outer) {
    const isConstructor = outer.node.is("struct_definition");
    if (!node.is("macro_definition") && !isConstructor) this.bind(name, outer, { kind: "definition", node });
    const scope = this.bindTypes(typeParameters, node, this.open(node, outer));
    for (const { pattern, type, initial, isVararg } of parameters) {
      this.bind(pattern, scope, { kind: "parameter", node, type: isVararg ? void 0 : type }, true);
      this.visitAll([type, initial], scope);
    }
    for (const local of scope.names.values()) this.parameters.add(local);
    this.visitAll([returnType, body], scope);
  }
  bindTypes(declarations, node, scope) {
    for (const declaration of declarations) {
      const { left = declaration, operator, right } = operationOf2(declaration, "<:", ">:") ?? {};
      const name = operationOf2(left, "<:")?.right ?? left;
      this.bind(name, scope, { kind: "type parameter", node, type: operator === "<:" ? right : void 0 }, true);
      this.visitAll([right], scope);
    }
    return scope;
  }
  /** Records the writes of a left-hand side. Whatever else it holds, as in `a[i] = x`, is read. */
  bind(pattern, scope, write, isNew = false) {
    const node = bare(pattern);
    const { kind, value } = write;
    if (node?.is("identifier")) {
      if (node.text === "_") return;
      if (isNew) scope.declare(node.text);
      scope.mentions.push(node);
      this.writes.set(node, { ...write, name: node });
    } else if (node?.is("typed_expression")) {
      this.visitAll([node.field("type")], scope);
      this.bind(node.field("value"), scope, { ...write, type: node.field("type") }, isNew);
    } else if (node?.is("parametrized_type_expression") && kind === "assignment" && scope.kind === "global") {
      this.bind(node.field("value"), scope, write);
    } else if (node?.is(...TUPLES, "splat_expression")) {
      const whole = kind === "assignment" && !node.token(";") && !hasSplat(node) ? bare(value) : void 0;
      const values = whole?.is(...TUPLES) && !hasSplat(whole) ? whole.children : void 0;
      for (const [index, item] of node.children.entries()) {
        const partOf = whole && !values ? { whole, index } : void 0;
        this.bind(item, scope, { kind, node: write.node, value: values?.[index], partOf }, isNew);
      }
    } else this.visitAll([node], scope);
  }
};
function hasSplat(node) {
  return [node, ...node.children].some((item) => item.is("splat_expression"));
}
function namesIn(pattern) {
  if (pattern?.is("identifier")) return [pattern];
  if (pattern?.is("typed_expression")) return namesIn(pattern.field("value"));
  return pattern?.is(...TUPLES, "parenthesized_expression") ? pattern.children.flatMap(namesIn) : [];
}
function isInGenerator(scope) {
  const definition = scope && definitionOf(scope.node);
  return definition ? isGenerated2(definition) : scope !== void 0 && isInGenerator(scope.parent);
}
function outsideQuote(from) {
  let scope = from;
  while (scope.kind === "local" && scope.parent) scope = scope.parent;
  return scope.parent ?? from;
}

// parsers/julia/scopes.ts
var resolve4 = oncePer((root) => new Resolver(root));
function localOf2(name) {
  return name?.type === "identifier" ? resolve4(name.root).locals.get(name) : void 0;
}
function callsLocal({ callee }) {
  return localOf2(callee.is("field_expression") ? callee.field("value") : callee) !== void 0;
}
function writeAt(name) {
  return resolve4(name.root).writes.get(name);
}
function isVariable(name) {
  return resolve4(name.root).locals.has(name);
}
function localNamed2(name, near) {
  return localsByName(near.root).get(name)?.find((local) => local?.scope.contains(near));
}
var localsByName = oncePer(
  (root) => groupBy(new Set(resolve4(root).locals.values()), (local) => local?.writes[0]?.name.text)
);

// parsers/julia/variables.ts
var WRITTEN = /(?<=(?:struct|type) \w{1,80})|\s*(?:[^\s\w=!<>]{0,2}=(?![=>])|::|,[\w\s,]{0,200}=(?!=)|\{[^\n=]{0,200}=(?!=))/y;
var globalWrites = oncePerName(
  (model, name) => [...model.mentions(name, WRITTEN)].flatMap((node) => !localOf2(node) && writeAt(node) || [])
);
function writesOf(name) {
  if (!name?.is("identifier")) return [];
  const local = localOf2(name);
  if (local) return local.writes;
  const model = name.model;
  const header2 = model.moduleAt(name.start);
  const near = globalWrites(model, name.text).filter((write) => model.moduleAt(write.name.start) === header2);
  if (near.length > 0) return near;
  const writes = [...filesWith(model)].flatMap((file) => globalWrites(file, name.text));
  const paths = new Set(writes.map((write) => moduleOf(write.name).path));
  return paths.size <= 1 ? writes : writes.filter((write) => moduleOf(write.name).path === moduleOf(name).path);
}
function soleAssignment(name) {
  const [write, ...others] = writesOf(bare(name)).filter(({ kind }) => kind !== "declaration");
  return write?.kind === "assignment" && others.length === 0 ? write : void 0;
}
function valuesOf(name) {
  return writesOf(name).flatMap(({ kind, value }) => {
    if (kind === "declaration") return [];
    return kind === "assignment" && value ? resultsOf(value) : [void 0];
  });
}
function follow2(expression, { globals: globals2 = false } = {}) {
  const seen = /* @__PURE__ */ new Set();
  let node = plain2(expression);
  while (!seen.has(node)) {
    seen.add(node);
    node = plain2(globals2 || localOf2(node) ? soleAssignment(node)?.value : void 0) ?? node;
  }
  return node;
}
function isSameVariable(first, second) {
  const [a, b] = [bare(first), bare(second)];
  return Boolean(a?.is("identifier") && b?.is("identifier")) && a?.text === b?.text && localOf2(a) === localOf2(b);
}
function* usesOf3(name) {
  const local = localOf2(name);
  if (local) yield* /* @__PURE__ */ new Set([...local.writes.map((write) => write.name), ...local.reads]);
  else {
    const home = moduleOf(writesOf(name)[0]?.name ?? name).path;
    for (const use of globalMentions(name.text, name.model)) {
      const hasItsOwn = (write) => moduleOf(write.name).path !== home;
      if (use.is("field_expression") || !writesOf(use).some(hasItsOwn)) yield use;
    }
  }
}
function* globalMentions(name, model) {
  for (const file of filesWith(model)) {
    for (const node of file.mentions(name)) {
      const field = accessNamedBy(node);
      if (field ? isModuleName(field.field("value")) : isVariable(node) && !localOf2(node)) yield field ?? node;
    }
  }
}
function isModuleName(node) {
  const last = node?.field("name") ?? node;
  return /^[A-Z]/.test(last?.text ?? "") && !localOf2(last);
}

// parsers/julia/foreign-calls.ts
var CONVENTIONS = ["cdecl", "stdcall", "fastcall", "thiscall", "llvmcall"];
function foreignCallOf(expression) {
  const node = bare(expression);
  const macro = macroOf(node, "@ccall", "@threadcall");
  if (macro?.name === "@ccall") return readAnnotated(macro.node, bare(macro.args.at(-1)));
  const [target, ...rest] = macro?.args ?? callOf2(node, "ccall")?.args ?? [];
  const [returnType, list, ...values] = CONVENTIONS.includes(rest[0]?.text ?? "") ? rest.slice(1) : rest;
  if (!node || !target || !returnType || !list) return void 0;
  const [nameNode = target, library] = target.is(...TUPLES) ? target.children : [];
  const types = list.is(...TUPLES) && !list.find(isSplicedList) ? list.children : [];
  const variadic = types.at(-1)?.is("splat_expression") ? types.at(-1) : void 0;
  return {
    node,
    form: macro ? "@threadcall" : "ccall",
    name: textOf2(nameNode),
    nameNode,
    library,
    returnType,
    list,
    args: types.map((type, index) => ({ type: type === variadic && type.children[0] || type, value: values[index] })),
    fixedCount: types.length - Number(variadic !== void 0),
    values
  };
}
function isSplicedList(node) {
  return node.is("interpolation_expression") && Boolean(bare(node.children[0])?.is("splat_expression"));
}
function readAnnotated(node, typed) {
  const [call, returnType] = typed?.is("typed_expression") ? typed.children : [];
  const [callee, list] = call?.is("call_expression") ? call.children : [];
  if (!callee || !list || !returnType) return void 0;
  const items = list.children.every((item) => item.is("typed_expression")) ? list.children : [];
  const args = items.map((item) => ({ type: item.field("type") ?? item, value: item.field("value") }));
  const semicolon = list.token(";")?.start ?? list.end;
  const library = callee.is("field_expression") ? callee.field("value") : void 0;
  return {
    node,
    form: "@ccall",
    name: nameOf3(callee),
    nameNode: callee.field("name") ?? callee,
    library,
    returnType,
    list,
    args,
    fixedCount: items.filter((item) => item.start < semicolon).length,
    values: args.flatMap(({ value }) => value ?? [])
  };
}
function foreignCallGiven(value) {
  const candidates = value.ancestors().filter((outer) => outer.is("call_expression", "macrocall_expression"));
  return candidates.slice(0, 2).map(foreignCallOf).find((call) => call?.values.includes(value));
}
var C_LIBRARY = /^(?:(?:lib)?(?:c|m|system)|msvcrt|ucrtbase)(?:\.[\w.]+)?$/i;
function isInCLibrary({ library }) {
  return !library || C_LIBRARY.test(textOf2(follow2(library, { globals: true })) ?? nameOf3(library) ?? "");
}
var NAME_AFTER_KEYWORD = /(?<=@)ccall[\s(]+(?:\w+\s*=\s*\w+[\s,]+)?(?:[\w.]+\.)?(\w+)\(|(?:(?<!@)ccall|threadcall)(?:[\s(]+[:"](\w+)|\(+[\w$@]|[^\s(])/y;
function glanceAtName(text2, offset) {
  NAME_AFTER_KEYWORD.lastIndex = offset;
  const match = NAME_AFTER_KEYWORD.exec(text2);
  return match ? match[1] ?? match[2] ?? "" : void 0;
}
var FOREIGN_CALL = /\b(?:ccall|threadcall)\b/;
function isForWindows({ node }) {
  return isGuarded(node, (condition, holds) => callOf2(condition, holds ? "iswindows" : "isunix") !== void 0);
}

// parsers/julia/c-functions.ts
var LIBC = `
  strlen: size_t (char*)
  strnlen: size_t (char*, size_t)
  wcslen: size_t (void*)
  strcmp strcoll strcasecmp: int (char*, char*)
  strncmp strncasecmp: int (char*, char*, size_t)
  strcpy strcat strstr strpbrk strtok realpath: char* (char*, char*)
  strncpy strncat: char* (char*, char*, size_t)
  strspn strcspn: size_t (char*, char*)
  strchr strrchr: char* (char*, int)
  strdup getenv mkdtemp: char* (char*)
  strerror: char* (int)
  memcmp: int (void*, void*, size_t)
  memcpy memmove: void* (void*, void*, size_t)
  memset memchr memrchr: void* (void*, int, size_t)
  malloc: void* (size_t)
  calloc aligned_alloc: void* (size_t, size_t)
  realloc: void* (void*, size_t)
  free: void (void*)
  posix_memalign: int (void**, size_t, size_t)
  qsort: void (void*, size_t, size_t, void*)
  bsearch: void* (void*, void*, size_t, size_t, void*)
  atoi puts system unlink remove rmdir chdir unsetenv mkstemp: int (char*)
  atol: long (char*)
  atoll: long long (char*)
  atof: double (char*)
  strtol: long (char*, char**, int)
  strtoul: unsigned long (char*, char**, int)
  strtoll: long long (char*, char**, int)
  strtoull: unsigned long long (char*, char**, int)
  strtod: double (char*, char**)
  strtof: float (char*, char**)
  abs toupper tolower isalpha isalnum isdigit isspace isupper islower putchar close dup isatty fsync raise: int (int)
  labs: long (long)
  llabs: long long (long long)
  rand getchar getpid getppid getpagesize fork: int ()
  getuid geteuid getgid getegid: unsigned ()
  srand: void (unsigned)
  sleep alarm: unsigned (unsigned)
  usleep: int (unsigned)
  exit _exit: void (int)
  clock random: long ()
  sysconf: long (int)
  time: time_t (time_t*)
  dup2 kill flock: int (int, int)
  pipe: int (int*)
  access: int (char*, int)
  rename: int (char*, char*)
  setenv: int (char*, char*, int)
  getcwd: char* (char*, _)
  gethostname: int (char*, _)
  read write: ssize_t (int, void*, size_t)
  pread pwrite: ssize_t (int, void*, size_t, off_t)
  lseek: off_t (int, off_t, int)
  ftruncate: int (int, off_t)
  mmap: void* (void*, size_t, int, int, int, off_t)
  munmap mlock munlock: int (void*, size_t)
  mprotect msync madvise: int (void*, size_t, int)
  fopen popen: void* (char*, char*)
  fdopen: void* (int, char*)
  fclose pclose fflush fileno feof ferror fgetc: int (void*)
  fputs: int (char*, void*)
  fgets: char* (char*, int, void*)
  fread fwrite: size_t (void*, size_t, size_t, void*)
  fseek: int (void*, long, int)
  ftell: long (void*)
  sin cos tan asin acos atan sinh cosh tanh exp exp2 expm1 log log2 log10 log1p sqrt cbrt: double (double)
  fabs floor ceil round trunc erf erfc tgamma lgamma: double (double)
  sinf cosf tanf expf logf sqrtf cbrtf fabsf floorf ceilf roundf erff erfcf tgammaf lgammaf: float (float)
  pow atan2 hypot fmod fmin fmax copysign nextafter: double (double, double)
  powf atan2f hypotf fmodf: float (float, float)
  asinh acosh atanh rint nearbyint logb: double (double)
  asinf acosf atanf sinhf coshf tanhf exp2f expm1f log2f log10f log1pf truncf: float (float)
  fma: double (double, double, double)
  fmaf: float (float, float, float)
  lround lrint: long (double)
  llround llrint: long long (double)
  ilogb: int (double)
  ldexp scalbn: double (double, int)
  frexp: double (double, int*)
  modf: double (double, double*)
  printf scanf: int (char*, ...)
  sprintf sscanf: int (char*, char*, ...)
  fprintf fscanf: int (void*, char*, ...)
  dprintf: int (int, char*, ...)
  snprintf: int (char*, size_t, char*, ...)
  asprintf: int (char**, char*, ...)
  wprintf wscanf: int (void*, ...)
  fwprintf fwscanf swscanf: int (void*, void*, ...)
  swprintf: int (void*, size_t, void*, ...)
  open: int (char*, int, ...)
  openat: int (int, char*, int, ...)
  fcntl: int (int, int, ...)
  ioctl: int (int, _, ...)
  syslog: void (int, char*, ...)`;
var libc = once(() => {
  const prototypes = /* @__PURE__ */ new Map();
  for (const [, names = "", result = "", list = ""] of LIBC.matchAll(/ +(.+): (.+) \((.*)\)/g)) {
    const types = list.split(", ").filter((type) => type && type !== "...");
    const read = () => ({
      returns: standardType(result),
      parameters: types.map(standardType),
      isVariadic: list.endsWith("...")
    });
    for (const name of names.split(" ")) prototypes.set(name, read);
  }
  return prototypes;
});
function prototypeFor(call) {
  if (!call.name) return void 0;
  const known2 = libc().get(call.name);
  if (known2 && isInCLibrary(call)) return known2();
  return prototypeOf(call.node.model.project, call.name);
}
function mayHavePrototype({ file, project }, offset, mustBeVariadic = false) {
  const name = glanceAtName(file.text, offset);
  if (!name) return name === void 0;
  const known2 = libc().get(name)?.();
  return known2 !== void 0 && (known2.isVariadic || !mustBeVariadic) || mayBeDeclared(project, name);
}

// parsers/julia/fields.ts
function structName(struct) {
  const head = struct?.field("name");
  return nameOf3(operationOf2(head, "<:")?.left ?? head);
}
function fieldsIn(struct) {
  return (struct.field("body")?.children ?? []).flatMap((member) => {
    const inner = member.is("const_statement") ? member.children[0] : macroOf(member)?.args.at(-1) ?? member;
    if (!inner || definitionOf(inner)) return [];
    const { left = inner, right: initial } = operationOf2(inner, "=") ?? {};
    const [name, type] = left.is("typed_expression") ? left.children : [left];
    return name?.is("identifier") ? [{ struct, name: name.text, type, initial }] : [];
  });
}
var TYPED_OR_ALONE = /\s*::|[ \t]*(?:[#=]|$)/my;
function fieldsOf(access, owner) {
  const name = nameOf3(access);
  if (!name) return [];
  const fields = [];
  for (const file of filesWith(access.model)) {
    if (owner && !file.file.text.includes(`struct ${owner}`)) continue;
    const mentions = [...file.mentions(name, TYPED_OR_ALONE)];
    const structs = new Set(mentions.flatMap((mention) => mention.closest("struct_definition") ?? []));
    const candidates = [...structs].filter((struct) => !owner || structName(struct) === owner);
    fields.push(...candidates.flatMap(fieldsIn).filter((field) => field.name === name));
    if (owner && fields.length > 0) break;
  }
  return fields;
}
var ASSIGNED_OR_PASSED = /\s*(?:=(?!=)|[,)])/y;
function namesakesOf(access) {
  const name = nameOf3(access);
  return name ? [...filesWith(access.model)].flatMap((file) => [...file.mentions(name, ASSIGNED_OR_PASSED)]) : [];
}
function valuesOfField(access, owner) {
  return [...fieldsOf(access, owner).flatMap(constructedValues), ...namesakesOf(access).flatMap(valueGivenAt)];
}
function valueGivenAt(name) {
  const { parent } = name;
  const access = accessNamedBy(name);
  const assignment = assignmentTo2(access ?? name);
  if (assignment) return access || isKeyword2(assignment) ? [assignment.field("right")] : [];
  const semicolon = parent?.is("tuple_expression", "argument_list") ? parent.token(";") : void 0;
  return semicolon && semicolon.start < name.start ? [name] : [];
}
function constructedValues({ struct, name, initial }) {
  const names = fieldsIn(struct).map((field) => field.name);
  const inner = struct.findAll("call_expression").flatMap((node) => callOf2(node, "new") ?? []);
  const mentions = inner.length > 0 ? [] : [...globalMentions(structName(struct) ?? "", struct.model)];
  const outer = mentions.flatMap((type) => {
    const callee = type.fieldName === "value" && type.parent?.is("parametrized_type_expression") ? type.parent : type;
    return functionsAround(callee)[0]?.name !== callee && callNamedBy(callee) || [];
  });
  const calls = [...inner, ...outer].filter(({ args }) => args.length === names.length);
  return [...initial ? [initial] : [], ...calls.map(({ args }) => args[names.indexOf(name)])];
}

// parsers/julia/types.ts
var words = (list) => list.split(/\s+/);
var ABSTRACT_ARRAYS = words("AbstractArray AbstractVector AbstractMatrix AbstractVecOrMat");
var MANAGED_TYPES = [
  ...ABSTRACT_ARRAYS,
  ...words(`Any Array Vector Matrix VecOrMat DenseArray DenseVector DenseMatrix DenseVecOrMat StridedArray StridedVector
    StridedMatrix StridedVecOrMat SubArray ReshapedArray ReinterpretArray Memory GenericMemory String SubString
    AbstractString CodeUnits`)
];
var WELL_KNOWN = /* @__PURE__ */ new Set([
  ...MANAGED_TYPES,
  ...words(
    "Nothing Missing Union Tuple NTuple Val Int Integer Real Number Dict Set Ptr Ref RawFD ReentrantLock SpinLock"
  )
]);
function typesOf(annotation, seen = /* @__PURE__ */ new Set()) {
  const node = bare(annotation);
  if (!node || seen.has(node)) return [];
  seen.add(node);
  if (node.is("where_expression")) return typesOf(node.field("left"), seen);
  const name = nameOf3(node);
  if (!name) return [];
  const isApplied = node.is("parametrized_type_expression");
  const parameters = isApplied ? subscriptsOf(node) : [];
  if (name === "Union") return parameters.flatMap((member) => typesOf(member, seen));
  const head = isApplied ? node.field("value") : node;
  const variable = localOf2(head)?.writes[0];
  if (variable?.kind === "type parameter")
    return variable.type ? typesOf(variable.type, seen) : [{ name: "Any", parameters }];
  const alias = aliasOf(head);
  return alias ? typesOf(alias, seen) : [{ name, parameters }];
}
function aliasOf(name) {
  if (WELL_KNOWN.has(nameOf3(name) ?? "")) return void 0;
  const [write, ...others] = writesOf(name?.is("field_expression") ? name.field("name") : name);
  const isAgreed = others.every(({ value }) => value?.spelling === write?.value?.spelling);
  return write?.kind === "assignment" && isAgreed ? write.value : void 0;
}
function annotationOf(name) {
  return writesOf(bare(name)).find(({ type, kind }) => type && kind !== "type parameter")?.type;
}
function typeNameOf(expression, depth = 0) {
  const declared2 = annotationOf(expression);
  if (declared2) return onlyName([declared2]);
  const node = follow2(expression, { globals: true });
  if (node?.is("field_expression") && depth < 4) {
    return onlyName(fieldsOf(node, typeNameOf(node.field("value"), depth + 1)).map(({ type }) => type));
  }
  const name = callOf2(node)?.name;
  if (name === "new") return structName(node?.closest("struct_definition"));
  return name && /^[A-Z]/.test(name) ? name : void 0;
}
function onlyName(annotations) {
  const names = new Set(
    annotations.map(
      (annotation) => typesOf(annotation).map((type) => type.name).join("|")
    )
  );
  const [name] = names;
  return names.size === 1 && name && name !== "Any" ? name : void 0;
}

// parsers/julia/c-types.ts
var SPELLINGS = `Cvoid=void Nothing=void Cchar=char Cuchar=unsigned_char Cshort=short Cushort=unsigned_short Cint=int
  Cuint=unsigned_int Clong=long Culong=unsigned_long Clonglong=long_long Culonglong=unsigned_long_long Csize_t=size_t
  Cssize_t=ssize_t Cptrdiff_t=ptrdiff_t Cintmax_t=intmax_t Cuintmax_t=uintmax_t Cfloat=float Cdouble=double Bool=bool
  Int8=int8_t UInt8=uint8_t Int16=int16_t UInt16=uint16_t Int32=int32_t UInt32=uint32_t Int64=int64_t UInt64=uint64_t
  Int=intptr_t UInt=uintptr_t Float32=float Float64=double Cstring=char* Cwstring=void* Cwchar_t=int`;
var spellings = () => SPELLINGS.split(/\s+/).map((pair) => pair.replace(/_(?!t\b)/g, " ").split("="));
var byJuliaName = once(() => new Map(spellings().map(([julia2, c = ""]) => [julia2, standardType(c)])));
var UNKNOWN3 = { kind: "unknown" };
var MAX_DEPTH = 12;
function cTypeOf(annotation, depth = 0) {
  const node = bare(annotation);
  const name = nameOf3(node);
  if (!node || !name || depth > MAX_DEPTH) return UNKNOWN3;
  const isApplied = node.is("parametrized_type_expression");
  if (name === "Ptr" || name === "Ref") {
    return { kind: "pointer", to: isApplied ? cTypeOf(subscriptsOf(node)[0], depth + 1) : UNKNOWN3 };
  }
  if (isApplied || localOf2(node)) return UNKNOWN3;
  return byJuliaName().get(name) ?? cTypeOf(aliasOf(node), depth + 1);
}
function spellInJulia(type) {
  if (type.kind === "pointer") return `Ptr{${spellInJulia(type.to)}}`;
  if (type.kind !== "integer" && type.kind !== "float") return "Cvoid";
  return spellings().find(([, c]) => c === type.name)?.[0] ?? `Int${type.bits}`;
}
var SAME_EVERYWHERE = {
  int: "int32_t",
  "unsigned int": "uint32_t",
  "long long": "int64_t",
  "unsigned long long": "uint64_t"
};
function isSameType(first, second) {
  const [a, b] = [first, second].map((annotation) => {
    const type = cTypeOf(annotation);
    return "name" in type ? SAME_EVERYWHERE[type.name] ?? type.name : annotation?.spelling;
  });
  return a === b;
}

// parsers/julia/cartesian.ts
function nestOf(node) {
  const macro = macroOf(node, "@nloops");
  const [rank, counter, , ...rest] = macro?.args ?? [];
  const body = rest.pop();
  return macro && rank && counter && body && { macro, rank, counter: counter.text, pre: rest[0], post: rest[1], body };
}
function familyAt(node, lambda) {
  const dimension = bare(bare(lambda)?.field("signature"))?.text;
  if (!node || !dimension) return void 0;
  const isIndexed = node.is("parametrized_type_expression") && node.find((part) => part.text === dimension);
  const [name, suffix] = isIndexed ? [node.field("value"), "_"] : [node, `_${dimension}`];
  return name?.is("identifier") && name.text.endsWith(suffix) ? name.text.slice(0, -suffix.length) : void 0;
}
function familiesIn(code, lambda) {
  return code?.findAll("identifier", "parametrized_type_expression").flatMap((node) => familyAt(node, lambda) ?? []) ?? [];
}
function familyWritesIn(lambda) {
  return (lambda?.findAll(...ASSIGNMENTS) ?? []).flatMap((assignment) => {
    const [target, value] = [bare(assignment.field("left")), assignment.field("right")];
    const family = familyAt(target, lambda);
    const isUpdate = !assignment.is("assignment") || value?.find((part) => part.spelling === target?.spelling);
    return family ? [{ family, value, isUpdate: Boolean(isUpdate) }] : [];
  });
}
function familiesReadBy(expression) {
  const args = macroOf(expression, "@ntuple", "@nref", "@ncall", "@nexprs")?.args ?? [];
  const last = bare(args.at(-1));
  if (integerOf(args[0]) === 1) return [];
  return last?.is("identifier") ? [last.text] : familiesIn(last, last);
}

// parsers/julia/containers.ts
var KINDS = [
  [/^(Vector|Matrix|Array|Memory|zeros|ones|fill|collect)$/, "Array"],
  [/^(Ordered|Sorted|Id|Bit)?Set$/, "Set"],
  [/^(Ordered|Sorted|Id|Default|Little)?Dict$/, "Dict"],
  [/^(falses|trues|Bit(Array|Vector|Matrix))$/, "BitArray"]
];
function kindNamed(name) {
  return KINDS.find(([names]) => names.test(name ?? ""))?.[1];
}
function isTypedLiteral(node) {
  if (!node.is("index_expression")) return false;
  const type = node.field("value");
  if (node.child("generator") || type?.is("parametrized_type_expression") || callOf2(type, "eltype", "typeof"))
    return true;
  const local = localOf2(type);
  if (local) {
    const kind = local.writes[0]?.kind;
    const isPassedType = kind === "parameter" && (type?.text === "T" || nameOf3(annotationOf(type)) === "Type");
    return kind === "type parameter" || isPassedType || callOf2(follow2(type), "eltype", "typeof") !== void 0;
  }
  return /^[A-Z]\w*[a-z]/.test(nameOf3(type) ?? "") && !node.child("range_expression");
}
function kindBuiltBy(expression) {
  const node = plain2(expression);
  if (!node) return void 0;
  if (node.is("vector_expression", "matrix_expression", "comprehension_expression") || isTypedLiteral(node))
    return "Array";
  const call = callOf2(node);
  return call?.name === "sizehint!" ? kindBuiltBy(call.args[0]) : kindNamed(call?.name);
}
function kindHeldBy(name) {
  const declared2 = typesOf(annotationOf(name)).map((type) => kindNamed(type.name));
  const kinds = new Set(declared2.length > 0 ? declared2 : valuesOf(name).map(kindBuiltBy));
  return kinds.size === 1 ? [...kinds][0] : void 0;
}
var ALLOCATORS = "similar copy rand randn vcat hcat repeat map StringVector".split(" ");
function allocatesArray(expression) {
  const node = plain2(expression);
  const operator = node?.is("binary_expression") ? operationOf2(node)?.operator : void 0;
  const isBroadcast2 = node?.is("broadcast_call_expression") || /^\.[^.]/.test(operator ?? "");
  return isBroadcast2 || callOf2(node, ...ALLOCATORS) !== void 0 || isSliceCopy(node) || kindBuiltBy(node) === "Array";
}
function isGenerator(expression) {
  const node = follow2(expression);
  return Boolean(node?.is("generator")) || nameOf3(callOf2(node, "map")?.callee.field("value")) === "Iterators";
}
function isSliceCopy(node) {
  if (!node?.is("index_expression") || macrosAround(node, "@view", "@views").length > 0) return false;
  return subscriptsOf(node).some((index) => index.is("range_expression") || index.text === ":");
}

// parsers/julia/liveness.ts
function assigns(statement, local) {
  const node = plain2(statement);
  if (!node) return false;
  const writes = local.writes.filter((write) => write.kind !== "declaration" && node.contains(write.name));
  if (writes.length === 0) return false;
  if (writes.some((write) => write.node === node)) return true;
  if (node.is("if_statement")) {
    const isCovered = (body) => assigns(body, local) || leaves(body);
    return assigns(node.field("condition"), local) || node.child("else_clause") !== void 0 && branchesOf(node).every(isCovered);
  }
  if (node.is("ternary_expression")) return node.children.slice(1).every((branch) => assigns(branch, local));
  if (node.is("try_statement")) {
    const handler = node.child("catch_clause");
    const isCovered = !handler || leaves(handler.field("body")) || assigns(handler.field("body"), local);
    return isCovered && assigns(node.field("body"), local);
  }
  if (node.is(...LOOPS2, "macrocall_expression") || definitionOf(node)) return false;
  const shortCircuit = operationOf2(node, "&&", "||");
  return (shortCircuit ? [shortCircuit.left] : node.children).some((child) => assigns(child, local));
}
var assigning = oncePer((local) => (statement) => assigns(statement, local));
var ending = oncePer((local) => (statement) => leaves(statement) || assigns(statement, local));
function isAssignedBefore(local, node, within = local.scope) {
  const isBoundOnEntry = local.writes.some(
    ({ kind, node: site }) => within.contains(site) && (kind === "parameter" || kind === "loop" || site.fieldName === "binding" && kind === "assignment")
  );
  const conditions = [node, ...node.ancestors()].flatMap(factsFromParent).map(({ condition }) => condition);
  return isBoundOnEntry || statementsBefore(node, assigning(local), within).length > 0 || conditions.some((test) => test && within.contains(test) && assigns(test, local));
}
function liveAfter(local, node) {
  const later = [];
  let isOver = false;
  for (let inner = node; inner.parent && inner !== local.scope; inner = inner.parent) {
    const { parent } = inner;
    const rest = { start: inner.end, end: parent.end };
    const overwrites = local.writes.some((write) => write.node === parent && write.kind === "assignment");
    if (parent.is("try_statement")) later.push(rest);
    if (definitionOf(parent)) isOver = false;
    else if (parent.is("return_statement") || overwrites) isOver = true;
    else if (isOver) continue;
    else if (parent.is(...SEQUENCES2)) {
      const last = pickedFrom(ending(local))(parent).find((statement) => statement.start >= inner.end);
      later.push({ start: inner.end, end: (last ?? parent).end });
      isOver = last !== void 0 && !plain2(last)?.is("break_statement", "continue_statement");
    } else if (parent.is(...BRANCHING) || operationOf2(parent, "&&", "||")) {
      if (parent.is("while_statement") && parent !== local.scope) later.push(parent);
      else if (inner === parent.children[0]) later.push(rest);
    } else if (parent.is(...LOOPS2)) later.push(parent === local.scope ? rest : parent);
    else if (inner.fieldName !== "body" && !parent.is("try_statement"))
      later.push({ start: parent.start, end: inner.start }, rest);
  }
  return later;
}
function isDiscarded(node) {
  const { parent } = node;
  if (!parent || parent.is("source_file", "finally_clause")) return true;
  if (operationOf2(parent, "=")?.left.text === "_") return isDiscarded(parent);
  if (parent.is(...SEQUENCES2) && parent.children.at(-1) !== node) return true;
  if (parent.is("for_statement", "while_statement")) return node.fieldName === "body";
  const outer = parent.fieldName === "arguments" ? parent.parent : parent;
  if (outer && outer !== plain2(outer) && plain2(outer) === plain2(node)) return isDiscarded(outer);
  const passesValueOn = parent.is(
    ...SEQUENCES2,
    ...BRANCHING,
    "compound_statement",
    "let_statement",
    "try_statement",
    "else_clause",
    "catch_clause"
  ) || operationOf2(parent, "&&", "||")?.right === node;
  return passesValueOn && node.fieldName !== "condition" && isDiscarded(parent);
}

// parsers/julia/loading.ts
function globalSetBy(assignment, value) {
  const left = bare(assignment.field("left"));
  if (!left) return void 0;
  const isCell = left.is("index_expression") && left.children.length === 1;
  const names = isCell ? left.children : left.findAll("identifier").filter((name) => writeAt(name));
  const gets = (name) => !left.is(...TUPLES) || (writeAt(name)?.value?.contains(value) ?? true);
  return names.find((name) => name.is("identifier") && !localOf2(name) && gets(name));
}
function precompiledInitialiserAround(node) {
  const ancestors = node.ancestors();
  if (ancestors.some((outer) => definitionOf(outer) || outer.is(...QUOTES, "struct_definition"))) return void 0;
  for (const assignment of ancestors.filter(
    (outer) => outer.is("assignment") && outer.field("right")?.contains(node)
  )) {
    const global = globalSetBy(assignment, node);
    if (global) return isPrecompiled(node.model) ? { global, assignment } : void 0;
  }
  return void 0;
}
function runsOnLoad(node) {
  const namesAround = (inner) => functionsAround(inner).flatMap(({ name }) => name?.text ?? []);
  const names = new Set(namesAround(node));
  for (const name of names) {
    if (names.has("__init__")) return true;
    for (const use of globalMentions(name, node.model)) {
      if (!writeAt(use)) for (const caller of namesAround(use)) names.add(caller);
    }
  }
  return false;
}
function placeAt(use) {
  const { parent, fieldName } = use;
  return parent?.is("index_expression", "field_expression") && fieldName === "value" ? placeAt(parent) : use;
}
function isStore(use) {
  return Boolean(writeAt(use) ?? assignmentTo2(placeAt(use)));
}
function isMutation(use) {
  const place = placeAt(use);
  return !place.previous && Boolean(callGiven(place)?.name.endsWith("!"));
}
var DEFINES_ONLY = /(?:@\w+\s+)*(?:function|macro|struct|mutable)\s/y;
function mayRunWhenPrecompiled(model, offset) {
  if (!packageFolderOf(model)) return false;
  return model.regionsAt(offset).some(({ start }) => endOfNext(DEFINES_ONLY, model.file.text, start) < 0);
}

// parsers/julia/methods.ts
var OPENS_PARAMETERS = /(?<=function [^\s(]{1,80}|^[^\s(]{1,80})\(|\([^\n]{0,300}?[^\n=!<>]=(?![=>])/my;
var OPENS_ARGUMENTS = /\(/y;
function methodsOf(callee, argumentCount) {
  const node = bare(callee) ?? callee;
  const lambda = definitionOf(follow2(node) ?? node);
  if (lambda) return [lambda];
  const name = nameOf3(node);
  return [...name ? node.model.mentions(name, OPENS_PARAMETERS) : []].flatMap((mention) => {
    const method = methodNamedBy(mention);
    return method && localOf2(mention) === localOf2(node) && takes(method, argumentCount) ? [method] : [];
  });
}
function dispatch(methods, type) {
  const [first] = methods;
  if (!first?.name) return methods;
  if (!type) return methods.length === 1 && first.name.is("identifier") ? methods : [];
  const declared2 = (method) => typesOf(positionalParameters(method)[0]?.type).map(({ name }) => name);
  const exact = methods.filter((method) => declared2(method).includes(type));
  const isGeneral = (method) => declared2(method).every((name) => /^(Any$|Abstract)/.test(name));
  return exact.length > 0 ? exact : methods.filter(isGeneral);
}
function parameterNamed(name) {
  const [write, ...others] = localOf2(name)?.writes ?? [];
  const method = write?.kind === "parameter" && others.length === 0 ? definitionOf(write.node) : void 0;
  const parameter = method?.parameters.find(({ pattern }) => pattern === write?.name);
  return method && parameter && { method, parameter };
}
function defaultOf(name) {
  return parameterNamed(name)?.parameter.initial;
}
function valuesPassedFor(name) {
  const { method, parameter } = parameterNamed(name) ?? {};
  const index = method && parameter ? positionalParameters(method).indexOf(parameter) : -1;
  if (!method?.name?.is("identifier") || index < 0) return [];
  return [...name.model.mentions(method.name.text, OPENS_ARGUMENTS)].flatMap((mention) => {
    const call = methodNamedBy(mention) ? void 0 : callNamedBy(mention);
    return call && takes(method, call.args.length) ? [call.args[index]] : [];
  });
}
function methodNamedBy(mention) {
  const [definition] = functionsAround(mention);
  return definition?.name?.end === mention.end ? definition : void 0;
}
function takes(method, count2) {
  const parameters = positionalParameters(method);
  const required = parameters.filter(({ initial, isVararg }) => !initial && !isVararg).length;
  return required <= count2 && (count2 <= parameters.length || parameters.some(({ isVararg }) => isVararg));
}

// parsers/julia/namespaces.ts
var NOT_A_QUALIFIER = /(?!\.[\w@])/y;
function isHiddenAt(name, near) {
  if (localNamed2(name, near)) return true;
  return remember(
    hiddenNames(near.closest("module_definition") ?? near.root),
    name,
    () => isHiddenInModule(name, near)
  );
}
var hiddenNames = oncePer((_) => /* @__PURE__ */ new Map());
function isHiddenInModule(name, near) {
  const module = moduleAround(near);
  if (module.isBare) return true;
  return module.files.some(
    (file) => [...file.mentions(name, NOT_A_QUALIFIER)].some(
      (node) => isListed(node) || mayBind(node) && module.holds(node)
    ) || file.file.text.includes(`module ${name}`) && file.modules().some((header2) => header2.name === name && module.isParentOf(file, header2))
  );
}
function mayBind(name) {
  if (name.is("import_path")) {
    const statement = name.closest("using_statement", "import_statement");
    return statement !== void 0 && (name.parent !== statement || !/^(Base|Core)\b/.test(statement.children[0]?.text ?? ""));
  }
  if (localOf2(name) || name.closest(...QUOTES)) return false;
  const item = assignmentTo2(name) ?? name;
  const block = item.parent?.is("block") ? item.parent.parent : void 0;
  return Boolean(writeAt(name) ?? macroGiven(block ?? item));
}
function isListed(name) {
  return Boolean(name.parent?.is("export_statement", "public_statement"));
}
function isExported(name, model) {
  return [...filesWith(model)].some((file) => [...file.mentions(name)].some(isListed));
}

// parsers/julia/pointers.ts
var CASTS = "Ptr Cstring Cwstring UInt Int convert reinterpret unsafe_convert bitcast oftype".split(" ");
function operandsOf2(node) {
  if (node?.is("typed_expression")) return [node.field("value")];
  if (node?.is("ternary_expression")) return node.children.slice(1);
  const { left, operator, right } = operationOf2(node, "+", "-", "|>") ?? {};
  if (operator === "+") return [left, right];
  if (operator === "-") return isAddress(right) ? [] : [left];
  if (operator === "|>") return CASTS.includes(nameOf3(right) ?? "") ? [left] : [];
  return callOf2(node, ...CASTS)?.args.slice(-1) ?? [];
}
function isAddress(node) {
  return callOf2(node, "pointer") !== void 0 || operandsOf2(bare(node)).some(isAddress);
}
function uncast(expression, depth = 0) {
  const node = follow2(expression);
  const inner = depth < 16 ? operandsOf2(node).flatMap((operand) => uncast(operand, depth + 1)) : [];
  return inner.length > 0 || !node ? inner : [node];
}
function castsAround(pointer) {
  const node = withParentheses(pointer);
  const outer = callGiven(node)?.node ?? node.parent;
  return outer && operandsOf2(outer).includes(node) ? [node, ...castsAround(outer)] : [node];
}
var VIEWS = "view parent reshape vec reinterpret codeunits SubString getfield getproperty transpose adjoint cconvert".split(" ");
function wholeOf(expression) {
  const node = plain2(expression);
  if (node?.is("identifier")) return localOf2(node) && soleAssignment(node)?.value;
  if (node?.is("index_expression") && allocatesArray(node)) return void 0;
  if (node?.is("field_expression", "index_expression", "typed_expression")) return node.field("value");
  const call = callOf2(node, ...VIEWS);
  return call ? call.args.at(["reinterpret", "cconvert"].includes(call.name) ? -1 : 0) : macroOf(node, "@view")?.args[0];
}
function ownersOf(expression) {
  const owners = /* @__PURE__ */ new Set();
  for (let node = plain2(expression); node && !owners.has(node); node = plain2(wholeOf(node))) owners.add(node);
  return [...owners];
}
var beginsPreserving = (statement) => macroOf(statement.field("right"), "@_gc_preserve_begin");
function isPreservedAt(node, variable) {
  const begun = statementsBefore(node, beginsPreserving).flatMap(
    (statement) => beginsPreserving(statement)?.args ?? []
  );
  const named2 = [...macrosAround(node, "@preserve").flatMap(({ args }) => args.slice(0, -1)), ...begun];
  return named2.some((name) => {
    const value = follow2(name);
    const held = value?.is(...TUPLES, "vector_expression") ? value.children : callOf2(value, ...VIEWS, "Ref")?.args;
    const isSpliced2 = name.is("interpolation_expression");
    return isSpliced2 || [name, soleAssignment(name)?.value, ...held ?? []].some((kept) => isSameVariable(kept, variable));
  });
}
function hasOwnPointerMethod(pointer) {
  if (callsLocal(pointer)) return true;
  const source = bare(pointer.args[0]);
  const declared2 = localOf2(source)?.writes[0]?.kind === "parameter" ? annotationOf(source) : void 0;
  return declared2 !== void 0 && !typesOf(declared2).some(({ name }) => MANAGED_TYPES.includes(name));
}

// parsers/julia/ranks.ts
var MEASURES = ["ndims", "length", "Val"];
var MEASURED_BY = {
  ndims: [
    [/^(BitArray|CartesianIndices|LinearIndices)$/, 0],
    [/Array$/, 1]
  ],
  length: [
    [/^(NTuple|Dims|CartesianIndex)$/, 0],
    [/^Vararg$/, 1]
  ],
  Val: [[/^Val$/, 0]]
};
var MAX_STEPS = 8;
var constant = (offset) => ({ unknown: "", offset });
function spliced(expression) {
  const node = bare(expression);
  return node?.is("interpolation_expression") ? spliced(node.children[0]) : node;
}
function termOf(expression, steps = 0) {
  const node = spliced(expression);
  const literal2 = integerOf(node);
  if (literal2 !== void 0) return constant(literal2);
  const unknown = { unknown: `${node?.spelling}@${localOf2(node)?.scope.start ?? ""}`, offset: 0 };
  if (steps > MAX_STEPS) return unknown;
  const value = soleAssignment(node)?.value;
  if (value) return termOf(value, steps + 1);
  const call = callOf2(node, "ndims", "length");
  if (call?.args[0]) return measureOf(call.args[0], call.name === "ndims" ? "ndims" : "length", steps + 1);
  const sum = operationOf2(node, "+", "-");
  if (!sum) return unknown;
  const [left, right] = [termOf(sum.left, steps + 1), termOf(sum.right, steps + 1)];
  if (right.unknown && (left.unknown || sum.operator === "-")) return unknown;
  return {
    unknown: left.unknown + right.unknown,
    offset: left.offset + (sum.operator === "+" ? 1 : -1) * right.offset
  };
}
function measureOf(expression, measure, steps = 0) {
  const node = follow2(expression) ?? expression;
  const call = callOf2(node);
  if (measure === "Val" && call?.name === "Val") return termOf(call.args[0] ?? call.callee.children[1], steps);
  const isShape = call?.args.length === 1 && ["size", "axes", "strides"].includes(call.name);
  if (measure === "length" && isShape && call.args[0]) return measureOf(call.args[0], "ndims", steps);
  if (measure === "length" && node.is(...TUPLES) && !node.child("splat_expression"))
    return constant(node.children.length);
  const unknown = { unknown: `${measure} ${node.spelling}@${localOf2(node)?.scope.start}`, offset: 0 };
  return measureByType(annotationOf(node), measure, steps) ?? unknown;
}
function measureByType(annotation, measure, steps = 0) {
  const types = typesOf(annotation);
  const fixedRanks = types.map(({ name }) => /Vector$/.test(name) ? 1 : /(Matrix|VecOrMat)$/.test(name) ? 2 : 0);
  if (measure === "ndims" && types.length > 0 && !fixedRanks.includes(0)) return constant(Math.max(...fixedRanks));
  const [type] = types.length === 1 ? types : [];
  const index = MEASURED_BY[measure].find(([names]) => names.test(type?.name ?? ""))?.[1];
  const parameter = index === void 0 ? void 0 : type?.parameters[index];
  return parameter && termOf(parameter, steps);
}
function isRankAtMost(rank, site, limit) {
  if (isAtMost(rank, site, limit, 0)) return true;
  const assignment = site.closest(...QUOTES)?.parent;
  const holder = assignment?.is("assignment") ? assignment.field("left") : void 0;
  const uses = localOf2(holder)?.reads ?? [];
  return uses.length > 0 && uses.every((use) => isAtMost(rank, use, limit, 0));
}
function isAtMost(expression, site, limit, steps) {
  if (!expression || steps > MAX_STEPS) return false;
  if (isTermAtMost(termOf(expression), site, limit, steps)) return true;
  const node = spliced(follow2(spliced(expression)));
  const sum = operationOf2(node, "+", "-");
  const added = integerOf(sum?.right);
  if (sum && added !== void 0)
    return isAtMost(sum.left, site, sum.operator === "+" ? limit - added : limit + added, steps + 1);
  const holdsFor = (part) => isAtMost(part, site, limit, steps + 1);
  const [write, ...others] = writesOf(node);
  if (write?.kind === "loop" && others.length === 0) return largestItemsOf(write.value)?.every(holdsFor) ?? false;
  return callOf2(node, "min")?.args.some(holdsFor) ?? false;
}
function largestItemsOf(collection) {
  const node = follow2(collection, { globals: true });
  if (node?.is(...TUPLES, "vector_expression")) return node.children;
  const range = operationOf2(node, ":");
  return range && [operationOf2(range.left, ":")?.left ?? range.left, range.right];
}
function isTermAtMost({ unknown, offset }, site, limit, steps) {
  if (!unknown) return offset <= limit;
  if (isGuarded(site, (condition, holds) => bounds(condition, holds, unknown, limit - offset))) return true;
  const owner = functionsAround(site).find(({ name }) => name);
  return steps < MAX_STEPS && owner !== void 0 && isBoundedByCallers(owner, unknown, limit - offset, steps + 1);
}
var NEGATED = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "==": "!=",
  "!=": "==",
  in: "\u2209",
  "\u2209": "in"
};
var PLAIN_SPELLING = {
  "\u2264": "<=",
  "\u2265": ">=",
  "===": "==",
  "\u2261": "==",
  "!==": "!=",
  "\u2260": "!=",
  "\u2208": "in"
};
function comparisonOf(node) {
  const operation = node.is("binary_expression") ? operationOf2(node) : void 0;
  const operator = PLAIN_SPELLING[operation?.operator ?? ""] ?? operation?.operator ?? "";
  return operation && operator in NEGATED ? { ...operation, operator } : void 0;
}
function bounds(condition, holds, unknown, limit) {
  const comparison = comparisonOf(condition);
  if (!comparison) return false;
  const chained = comparisonOf(comparison.left);
  if (chained && !holds) return false;
  if (chained && bounds(comparison.left, holds, unknown, limit)) return true;
  const [left, { right }] = [chained?.right ?? comparison.left, comparison];
  const isBelow = (small, large, slack) => {
    const [term, bound] = [termOf(small), termOf(large)];
    return term.unknown === unknown && !bound.unknown && bound.offset - slack - term.offset <= limit;
  };
  const operator = holds ? comparison.operator : NEGATED[comparison.operator];
  if (operator === "in") return largestItemsOf(right)?.every((item) => isBelow(left, item, 0)) ?? false;
  if (operator === "==") return isBelow(left, right, 0) || isBelow(right, left, 0);
  if (operator === "<" || operator === "<=") return isBelow(left, right, Number(operator === "<"));
  return (operator === ">" || operator === ">=") && isBelow(right, left, Number(operator === ">"));
}
function isBoundedByCallers(callee, unknown, limit, steps) {
  const { name, node } = callee;
  if (!name?.is("identifier") || node.is("macro_definition") || isExported(name.text, node.model)) return false;
  const uses = [...globalMentions(name.text, node.model)].filter(
    (use) => !writeAt(use) && !node.contains(use) && !isOnlyNamed(use)
  );
  const isBounded = (use) => {
    const call = use.fieldName === "function" ? callOf2(use.parent) : void 0;
    return call && passedTerms(callee, unknown, call).some((term) => isTermAtMost(term, call.node, limit, steps));
  };
  return uses.length > 0 && uses.every(isBounded);
}
function isOnlyNamed(use) {
  return Boolean(use.parent?.is("source_file")) || use.ancestors().some((outer) => definitionOf(outer)?.name === use);
}
function passedTerms(callee, unknown, { args }) {
  return positionalParameters(callee).flatMap(({ pattern, type, isVararg }, index) => {
    const argument = args[index];
    if (!argument || args.slice(0, index).some((earlier) => earlier.is("splat_expression"))) return [];
    const isTheUnknown = (term) => term?.unknown === unknown && term.offset === 0;
    const measures = MEASURES.filter(
      (measure) => isTheUnknown(pattern ? measureOf(pattern, measure) : measureByType(type, measure))
    );
    const [expected] = typesOf(type);
    if (isVararg || expected?.name === "Vararg") {
      const rest = args.slice(index);
      if (!measures.includes("length")) return [];
      if (!rest.some((item) => item.is("splat_expression"))) return [constant(rest.length)];
      return rest.length === 1 && argument.children[0] ? [measureOf(argument.children[0], "length")] : [];
    }
    const given = typesOf(annotationOf(argument)).find(({ name }) => name === expected?.name);
    const matching = given?.parameters.filter((_, at) => isTheUnknown(termOf(expected?.parameters[at]))) ?? [];
    return [
      ...measures.map((measure) => measureOf(argument, measure)),
      ...matching.map((parameter) => termOf(parameter))
    ];
  });
}

// parsers/julia/sizes.ts
function endOfOneBasedRange(expression) {
  const node = follow2(expression);
  const range = operationOf2(node, ":");
  const [first, last, step] = range ? [range.left, range.right] : callOf2(node, "range")?.args ?? [];
  return integerOf(first) === 1 && !step ? last : callOf2(node, "OneTo")?.args[0];
}
function dimensionsBuiltBy(expression) {
  const node = plain2(expression);
  const generator = node?.is("generator") ? node : node?.is("comprehension_expression", "index_expression") ? node.child("generator") : void 0;
  if (generator) {
    const bindings = generator.children.slice(1);
    return bindings.every((part) => part.is("for_binding")) ? bindings.map((part) => endOfOneBasedRange(part.field("right"))) : [];
  }
  const broadcast = node?.is("broadcast_call_expression") ? node.field("arguments")?.children : void 0;
  if (broadcast?.length === 1) return dimensionsBuiltBy(broadcast[0]);
  const { name = "", args = [] } = callOf2(node) ?? {};
  if (name === "map") return args.length === 2 ? [endOfOneBasedRange(args[1])] : [];
  if (["collect", "Tuple", "Ref"].includes(name)) return dimensionsBuiltBy(args.at(-1));
  if (name === "ntuple") return [callOf2(args[1], "Val")?.args[0] ?? args[1]];
  const hasLeadingArgument = ["fill", "similar"].includes(name) || args[0]?.text === "undef";
  if (!hasLeadingArgument && !["zeros", "ones", "falses", "trues"].includes(name)) return [];
  const rest = args.slice(Number(hasLeadingArgument));
  const sizes = rest.slice(Number(rest.length > 1 && isType(rest[0])));
  return sizes.length === 1 && sizes[0]?.is(...TUPLES) ? sizes[0].children : sizes;
}
function isType(node) {
  if (callOf2(follow2(node), "eltype", "typeof", "promote_type", "float", "real")) return true;
  return /^(T\d?|[A-Z]+[a-z]\w*|[A-Z]T)$/.test(nameOf3(node) ?? "") && integerOf(follow2(node, { globals: true })) === void 0;
}
function literalLengthOf(expression, depth = 0) {
  const node = depth < 8 ? follow2(expression, { globals: true }) : void 0;
  if (!node || node.child("splat_expression")) return void 0;
  const generator = node.is("generator") ? node : node.child("generator");
  if (generator && !node.is(...TUPLES)) {
    const bindings = generator.children.slice(1).flatMap((part) => part.is("for_clause") ? part.children : [part]);
    const lengths = bindings.filter((part) => part.is("for_binding")).map((part) => literalLengthOf(part.field("right"), depth + 1));
    return lengths.reduce(
      (total2, length) => total2 === void 0 || length === void 0 ? void 0 : total2 * length,
      1
    );
  }
  if (node.is(...TUPLES, "vector_expression", "matrix_expression")) return node.children.length;
  if (isTypedLiteral(node)) return subscriptsOf(node).length || void 0;
  const range = operationOf2(node, ":");
  const stepped = operationOf2(range?.left, ":");
  const [first, last, step] = [stepped?.left ?? range?.left, range?.right, stepped?.right].map(
    (end) => signedInteger(end)
  );
  if (first === void 0 || last === void 0 || stepped && !step) return void 0;
  return Math.max(0, Math.floor((last - first) / (step ?? 1)) + 1);
}
function signedInteger(expression) {
  const node = follow2(expression, { globals: true });
  const size = node?.is("unary_expression") && node.text.startsWith("-") ? integerOf(node.field("right")) : void 0;
  return size === void 0 ? integerOf(node) : -size;
}
var MAX_CALLERS = 2;
var knownSizes = oncePer((_) => /* @__PURE__ */ new Map());
function sizesOf(expression, dimension, callers = 0) {
  if (expression.is("field_expression")) return sizesOfField(expression, dimension);
  const isCell = expression.is("index_expression") && expression.children.length === 1;
  const buffer = writesOf(isCell ? expression.children[0] : expression)[0]?.name;
  if (!buffer) return [];
  return remember(knownSizes(buffer), `${dimension} ${isCell} ${callers}`, () => {
    const later = [...usesOf3(buffer)].flatMap((use) => sizesSetAt(isCell ? use.parent : use, dimension));
    if (later.length > 0) return later;
    const passed = callers < MAX_CALLERS ? valuesPassedFor(buffer) : [];
    return (passed.length > 0 ? passed : valuesOf(buffer)).flatMap((value) => {
      const sizes = passed.length > 0 && value?.is("identifier") ? sizesOf(value, dimension, callers + 1) : [];
      return sizes.length > 0 ? sizes : [dimensionsBuiltBy(value).at(dimension)];
    });
  });
}
function sizesSetAt(holder, dimension) {
  const isCellStore = holder?.is("index_expression") && holder.fieldName === "left";
  if (isCellStore) return [dimensionsBuiltBy(holder?.parent?.field("right")).at(dimension)];
  const call = holder && callGiven(holder, "resize!", "push!", "append!", "resize_nthreads!");
  if (!call || call.args[0] !== holder) return [];
  if (call.name === "resize!") return [call.args[1]];
  if (call.name !== "push!") return [dimensionsBuiltBy(call.args[1])[0]];
  return [endOfOneBasedRange(call.node.closest("for_statement")?.children[0]?.field("right"))];
}
function sizesOfField(access, dimension) {
  const owner = typeNameOf(access.field("value"));
  return remember(knownSizes(access.model), `${owner}.${nameOf3(access)} ${dimension}`, () => {
    const later = namesakesOf(access).flatMap((name) => sizesSetAt(accessNamedBy(name), dimension));
    if (later.length > 0) return later;
    return valuesOfField(access, owner).flatMap(
      (value) => value?.is("identifier") ? sizesOf(value, dimension) : dimensionsBuiltBy(value).at(dimension)
    ).filter(Boolean);
  });
}

// parsers/julia/threads.ts
function threadMacros(settings) {
  return ["@threads", ...settings.get(THREAD_MACROS)];
}
function threadedLoopOf(node, settings) {
  const macro = node.is("macrocall_expression") ? macroOf(node, ...threadMacros(settings)) : void 0;
  const loop = plain2(macro?.args.at(-1));
  const body = loop?.is("for_statement") ? loop.field("body") : void 0;
  return macro && loop && body && { macro: macro.name, loop, body, isStatic: textOf2(macro.args[0]) === "static" };
}
function callBehind(expression, name, options) {
  const value = follow2(expression, options);
  return callOf2(defaultOf(value) ?? value, name);
}
function isDefaultPoolSize(expression) {
  const call = callBehind(expression, "nthreads", { globals: true });
  return call?.args.every((pool) => textOf2(pool) === "default") ?? false;
}
function isOwnThreadId(expression) {
  return callBehind(expression, "threadid")?.args.length === 0;
}
function locksTakenBy(statement) {
  const cleanup = statement.is("try_statement") ? statement.child("finally_clause")?.field("body") : void 0;
  if (cleanup) return locksTakenByAll(cleanup.children);
  const call = callOf2(statement, "lock", "lock!", "acquire", "unlock", "unlock!", "release");
  if (call?.args.length !== 1) return 0;
  return /^(lock|acquire)/.test(call.name) ? 1 : -1;
}
function locksTakenByAll(statements) {
  return statements.reduce((count2, statement) => count2 + locksTakenBy(statement), 0);
}
function isUnderLock(node, within) {
  const isLockedBlock = (outer) => /^@(\w*lock|lock_\w+|critical)$/.test(macroGiven(outer)?.name ?? "") || definitionOf(outer) && /^(\w*lock!?|acquire)$/.test(callGiven(outer)?.name ?? "");
  if ([node, ...node.ancestors()].some((outer) => within.contains(outer) && isLockedBlock(outer))) return true;
  return locksTakenByAll(statementsBefore(node, locksTakenBy, within)) > 0 || isAfterTrylock(node);
}
function isAfterTrylock(node, lock) {
  const tries = (call) => call && (!lock || call.args.at(-1)?.spelling === lock.spelling);
  return isGuarded(node, (condition, holds) => holds && Boolean(tries(callOf2(follow2(condition), "trylock")))) || node.ancestors().some((outer) => definitionOf(outer) && tries(callGiven(outer, "trylock")));
}
function isForOneIteration(node, { loop }) {
  const [binding] = loop.children;
  const isOwn = (side) => localOf2(side)?.writes[0]?.node === binding || isOwnThreadId(side);
  const isFixed = (side) => !side.find((part) => loop.contains(localOf2(part)?.scope ?? part.file.at(0)));
  return isGuarded(node, (condition, holds) => {
    const { left, right } = operationOf2(condition, ...holds ? ["==", "==="] : ["!=", "!=="]) ?? {};
    return Boolean(left && right && (isOwn(left) && isFixed(right) || isOwn(right) && isFixed(left)));
  });
}

// rules/cpp/banned-name.ts
var SETTINGS = `[[cpp.banned]]
name = "cudaMemcpyAsync"
message = "Use the copy that knows pinned memory."
replacement = "lib::copy_async"
`;
var banned_name_default = defineRule({
  id: "cpp/banned-name",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Names and includes that the project's settings ban.",
    why: `It enforces house rules that would otherwise need a \`grep\` hook, and is silent until \`cpp.banned\` lists something. A
\`name\` matches each use of that qualified name, or of a name inside that namespace, also through using-directives and
namespace aliases. An \`include\` is a glob, in which \`*\` stops at a slash and \`**\` does not.`,
    exempt: "Comments, strings, `#if 0`, declarations of the name itself, members, and other things of the same name.",
    fix: `Writes the entry's \`replacement\`. It is unsafe because nothing checks that it takes the same arguments or is declared.
There is none inside the replacement's own definition.`,
    bad: {
      "extlint.toml": SETTINGS,
      "load.cu": "void load(int* to, int* from) { cudaMemcpyAsync(to, from, 4, cudaMemcpyDefault); }\n"
    },
    good: { "extlint.toml": SETTINGS, "load.cu": "void load(int* to, int* from) { lib::copy_async(to, from, 4); }\n" }
  },
  triggers: (settings) => settings.get(BANNED).length > 0 ? /\w/ : void 0,
  checkFile({ model, settings, report }) {
    for (const ban of settings.get(BANNED)) {
      const found = ban.name === void 0 ? bannedIncludes(model, ban) : bannedUses(model, ban, partsOf2(ban.name));
      for (const finding2 of found) report({ ...finding2, advice: adviceOf(ban) });
    }
  }
});
function partsOf2(name) {
  return name.split("::").filter(Boolean);
}
function adviceOf({ message: message2, replacement }) {
  const sentence = message2?.trim().replace(/\s+/g, " ");
  if (sentence) return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
  return replacement ? `Use ${quote(replacement)}.` : "See `cpp.banned` in the settings.";
}
function outcome(at, text2) {
  if (text2 === void 0) return { noFixBecause: "the settings give no replacement" };
  const unsafeBecause = "nothing checks that the replacement fits here";
  return { fix: { title: `Use ${quote(text2)}`, edits: [replace(at, text2)], unsafeBecause } };
}
function bannedUses(model, { replacement }, banned) {
  if (!model.file.text.includes(banned.at(-1) ?? "")) return [];
  const wanted = partsOf2(replacement ?? "");
  const isReplacement = ({ name }) => wanted.length > 0 && `${spell(name)}::`.startsWith(`${wanted.join("::")}::`);
  return referencesTo(model, banned).flatMap((use) => {
    if (isReplacement(use)) return [];
    const noFixBecause = replacement && obstacleAt(model, use, banned, wanted);
    return {
      at: use.name,
      message: `The project bans ${quote(banned.join("::"))}.`,
      ...noFixBecause ? { noFixBecause } : outcome(use, replacement)
    };
  });
}
function obstacleAt(model, use, banned, wanted) {
  const [item] = model.outline.itemsAt(use.start);
  const owner = model.outline.macroAt(use.start)?.name ?? [...scopeAt(model, use.start), ...item?.kind === "function" ? item.name?.parts.slice(-1) ?? [] : []].join("::");
  const isInReplacement = `::${owner}`.endsWith(`::${wanted.join("::")}`) && (item?.kind === "function" || item?.source.macro) && use.name.end === use.end;
  if (isInReplacement) return "this is the replacement's own definition";
  return use.isImport && banned.at(-1) !== wanted.at(-1) ? "a using-declaration of the replacement would declare another name" : void 0;
}
function bannedIncludes(model, { include = "", replacement }) {
  if (!model.file.text.includes("include")) return [];
  const bare2 = (header2) => header2.replace(/^[<"]|[>"]$/g, "");
  const pattern = globPattern(bare2(include));
  return includesOf(model).filter(({ header: header2 }) => pattern.test(header2) && header2 !== bare2(replacement ?? "")).map(({ spelling, header: header2, isAngled }) => {
    const isDelimited = replacement === void 0 || replacement !== bare2(replacement);
    const text2 = isDelimited ? replacement : isAngled ? `<${replacement}>` : `"${replacement}"`;
    return { at: spelling, message: `The project bans including ${quote(header2)}.`, ...outcome(spelling, text2) };
  });
}
var WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
function globPattern(glob) {
  return new RegExp(`^${glob.replace(/\*\*\/?|\W/g, (token2) => WILDCARDS[token2] ?? `\\${token2}`)}$`);
}

// rules/cpp/shared/body-rule.ts
function defineBodyRule({ check: check9, ...rule }) {
  const visit = {};
  for (const [type, findingsAt] of Object.entries(check9)) {
    visit[type] = (node, { model, report }) => {
      const found = findingsAt(node, model);
      for (const finding2 of found ? [found].flat() : []) if (isReadWhole(model, node)) report(finding2);
    };
  }
  return { ...rule, language: cpp, visit };
}

// rules/cpp/float-min-as-lowest.ts
var peak = (start) => ({
  "peak.cpp": `#include <algorithm>
#include <limits>

float peak(const float* v, int n)
{
  float best = std::numeric_limits<float>::${start}();
  for (int i = 0; i < n; ++i) best = std::max(best, v[i]);
  return best;
}
`
});
var float_min_as_lowest_default = defineBodyRule({
  id: "cpp/float-min-as-lowest",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A running maximum that starts at the smallest positive `float` or `double`.",
    why: "`FLT_MIN`, `DBL_MIN` and `numeric_limits<float>::min()` are tiny positive numbers, not the most negative ones. A maximum that starts there comes out as about zero whenever every value is negative. Start at `lowest()` or `-FLT_MAX`.",
    exempt: "Maxima of absolute values, squares and other values that cannot be negative; a single clamp; a variable that is later compared with the same constant, which is then a sentinel; `numeric_limits` of a template parameter. The start and the updates must be in one function, or in the body of one class.",
    fix: "Starts at `lowest()`, `-FLT_MAX` or `-DBL_MAX`. It is unsafe, because later code may count on a positive result.",
    bad: peak("min"),
    good: peak("lowest")
  },
  appliesTo: mentionsAny("FLT_MIN", "DBL_MIN", ">::min"),
  triggers: /_MIN\b|>::min\b/,
  worthParsing(model, { 0: trigger, index }) {
    const [before] = statementText(model, index);
    const isInteger = /<\s*(?:\w+::)*(?:u?int\d*(?:_t)?|size_type|long|char|short)\s*$/.test(before);
    if (trigger === "_MIN" ? !/(?:FLT|DBL)$/.test(before) : isInteger) return false;
    if (hasReadEnough(model, index)) return true;
    const variable = VARIABLE_BEING_SET.exec(before.slice(-200).replace(CAST, ""))?.[1];
    return variable !== void 0 && isAssignedIn(textThatMayUpdate(model, index), variable);
  },
  // In `float best(FLT_MIN);` the grammar takes the constant for a type.
  check: { identifier: checkStart, type_identifier: checkStart, call_expression: checkStart }
});
var LONGEST_SEARCH2 = 3e4;
var CAST = /static_cast<[^>]*>|\([\w:\s]+\)|(?<==\s*)[\w:]+(?=[({])/g;
var VARIABLE_BEING_SET = /\b(\w+)\s*(?:\[[^=]*\]\s*)?[=({][\s({]*[\w:]+(?:<[\w:\s]*)?$/;
function textThatMayUpdate({ file: { text: text2 } }, offset) {
  const before = text2.slice(Math.max(0, offset - LONGEST_SEARCH2), offset);
  const classStart = Math.max(before.lastIndexOf("class "), before.lastIndexOf("struct "));
  return (classStart < 0 ? "" : before.slice(classStart)) + text2.slice(offset, offset + LONGEST_SEARCH2);
}
function isAssignedIn(text2, variable) {
  return new RegExp(`\\b${variable}(?<!(?<!else)(?<=\\w) +\\w+)\\s*(?:\\[[^=;]{0,200}\\]\\s*)?=(?!=)`).test(text2);
}
function toLowest(model, node) {
  if (node.is("identifier", "type_identifier"))
    return /^L?(?:FLT|DBL)_MIN$/.test(node.text) ? replace(node, `-${node.text.replace("MIN", "MAX")}`) : void 0;
  const [limits2, member] = partsOf(callOf(node)?.callee).slice(-2);
  const [argument] = limits2?.text === "numeric_limits" && member?.text === "min" ? limits2.arguments : [];
  const isFloating = argument && /float|double/.test(numberKindOf(typeSpelled(model, argument)) ?? "");
  return member && isFloating ? replace(member.node, "lowest") : void 0;
}
function checkStart(constant2, model) {
  const edit = toLowest(model, constant2);
  const value = edit && withParentheses(castAround(model, constant2) ?? constant2);
  const variable = value && variableSetTo(value);
  if (!edit || !variable) return void 0;
  const member = memberNamed(model, variable);
  const uses = [...usesAfter(variable, constant2), ...member ? usesInOtherMethods(model, member, constant2) : []];
  const candidates = uses.filter(isWrite).map((write) => ({ write, values: valuesTakenIfLarger(model, write) }));
  const stop = candidates.findIndex(({ write, values }) => values.length === 0 && write.root === constant2.root);
  const updates = (stop < 0 ? candidates : candidates.slice(0, stop)).filter(({ values }) => values.length > 0);
  const isRunning = updates.length > 1 || updates.some(
    ({ write, values }) => isRepeatedAfter(write, constant2) || values.some(subscriptOf) && loopsAround(constant2).length === 0
  );
  if (!isRunning || updates.every(({ values }) => values.every((one) => isNeverNegative(model, one)))) return void 0;
  if (uses.some((use) => isComparedWithConstant(model, use))) return void 0;
  return {
    at: constant2,
    anchor: variable.start,
    message: `${quote(constant2.text)} is positive, so the maximum in ${quote(variable.text)} is wrong whenever all values are negative.`,
    advice: `Start from ${quote(edit.text === "lowest" ? "lowest()" : edit.text)}, the most negative value.`,
    fix: {
      title: "Start from the lowest value",
      edits: [edit],
      unsafeBecause: "later code may count on a positive result"
    }
  };
}
function usesAfter(variable, start) {
  const local = localOf(variable);
  const isLater = (use) => use.start >= start.end;
  if (local) return usesOf(local).filter(isLater);
  const { type, spelling } = variable;
  return start.root.findAll(type).filter((use) => isLater(use) && use.spelling === spelling && !localOf(use));
}
function variableSetTo(value) {
  const initializer = value.parent?.parent;
  if (initializer?.is("field_initializer")) return initializer.children[0];
  const isAssigned = value.fieldName === "right" && value.parent?.is("assignment_expression") && operatorOf(value.parent) === "=";
  return isAssigned ? value.parent?.field("left") : variableInitializedBy(value)?.nameNode;
}
function isRepeatedAfter(write, start) {
  return loopsAround(write).some((loop) => !loop.field("body")?.contains(start)) || functionAround(write) !== functionAround(start);
}
function valuesTakenIfLarger(model, write) {
  const assignment = withParentheses(write).parent;
  const right = assignment?.is("assignment_expression") && operatorOf(assignment) === "=" ? assignment.field("right") : void 0;
  if (!assignment || !right) return [];
  const value = withoutCasts(model, right);
  const isVariable2 = (node) => withoutCasts(model, node).spelling === write.spelling;
  const operands = operandsOfMaximum(value);
  if (operands.length > 1 && operands.some(isVariable2)) return operands.filter((operand) => !isVariable2(operand));
  const tests = pathUp(assignment).flatMap(
    ({ parent, fieldName }) => fieldName === "consequence" && parent?.field("condition") || []
  );
  const isLarger = (node) => {
    const [smaller, larger] = orderedOperands(node) ?? [];
    return smaller && larger && isVariable2(smaller) && withoutCasts(model, larger).spelling === value.spelling;
  };
  return tests.some((test) => test.find(isLarger)) ? [value] : [];
}
function orderedOperands(test) {
  return operandsOf(test, ["<", "<="]) ?? operandsOf(test, [">", ">="])?.toReversed();
}
function operandsOfMaximum(expression) {
  const node = withoutParentheses(expression);
  const call = callOf(node);
  if (call && /^(?:\w+_)?f?max(?:f|l|imum)?$/i.test(call.name))
    return call.arguments.flatMap((one) => one.is("initializer_list") ? one.children : one).flatMap(operandsOfMaximum);
  if (node.is("cast_expression") && /\bmax$/.test(node.field("type")?.text ?? ""))
    return withoutParentheses(node.field("value") ?? node).children.map(withoutParentheses);
  const [test, chosen, other] = node.is("conditional_expression") ? node.children.map(withoutParentheses) : [];
  const [smaller, larger] = (test && orderedOperands(test)) ?? [];
  return chosen && other && larger?.spelling === chosen.spelling && smaller?.spelling === other.spelling ? [chosen, other] : [node];
}
var NEVER_NEGATIVE = /^(?:__|\w+_)?(?:[fc]?abs|sqrt|hypot|exp2?|norm\d?d?|length|magnitude|distance)[fl]?$/i;
function isNeverNegative(model, expression, depth = 0) {
  const node = originOf(model, expression);
  const arms = node.is("conditional_expression") ? node.children.slice(1).map(withoutParentheses) : [];
  if (arms.some((arm) => arms.some(({ spelling }) => spelling === signedOperand(arm)?.spelling))) return true;
  const [left, right] = operandsOf(node, ["+", "*", "/"]) ?? [];
  if (!left || !right) return NEVER_NEGATIVE.test(callOf(node)?.name ?? "") || /^[\d.]/.test(node.text);
  if (operatorOf(node) === "*" && left.spelling === right.spelling) return true;
  const holds = (operand) => depth < 6 && isNeverNegative(model, operand, depth + 1);
  return operatorOf(node) === "/" ? holds(left) : holds(left) && holds(right);
}
function isComparedWithConstant(model, use) {
  const { parent } = withParentheses(use);
  const sides = (parent && operandsOf(parent, COMPARISONS)) ?? [];
  return sides.some((side) => toLowest(model, originOf(model, side)) !== void 0 && side !== use);
}

// rules/cpp/reduce-int-init.ts
var total = (start) => ({
  "total.cpp": `#include <numeric>
#include <vector>

double total(const std::vector<double>& weights)
{
  return std::accumulate(weights.begin(), weights.end(), ${start});
}
`
});
var reduce_int_init_default = defineBodyRule({
  id: "cpp/reduce-int-init",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A sum of floating or 64-bit elements that starts from an `int`.",
    why: "`std::accumulate`, `std::reduce` and `thrust::reduce` compute in the type of their initial value, not in that of the elements or of the variable that takes the result. From `0`, four times `0.5f` adds up to 0, and sizes overflow at 2^31. Give the initial value the type of the elements.",
    exempt: "Ranges of `int`, and ranges whose element type is not visibly declared; an operation of your own, unless it is a lambda that visibly computes with the elements, or takes a wider running value; 64-bit integers in test code, whose sizes are small: files in a folder such as `tests`, or named like `test_x.cpp` or `x_test.cpp`.",
    fix: "Writes `T{0}` for elements of type `T`. It is unsafe, because the type and the value of the result change.",
    bad: total("0"),
    good: total("double{0}")
  },
  triggers: /(?:accumulate|reduce)\s*\(/,
  worthParsing(model, { 0: opening, index }) {
    const [before, after] = statementText(model, index);
    if (/(?:[\w.]|->|(?<!std|thrust)::)$/.test(before) || !/[,/][-+(\s]*\d/.test(after)) return false;
    const texts = argumentTexts(model, index + opening.length - 1);
    if (!texts) return true;
    const position = texts.findIndex((text2, at) => at > 1 && /^[-+(\s]*(?:0[xb][\da-f']+|[\d']+)[\s)]*$/i.test(text2));
    if (position < 0 || isNoFoldOfNumbers(texts.slice(position + 1).join())) return false;
    return mayHaveElements(model, index, texts[position - 2] ?? "", harmedKinds(model));
  },
  check: {
    call_expression(node, model) {
      const call = callOf(node);
      if (!call || !/^(?:accumulate|reduce)$/.test(call.name) || call.receiver) return;
      const position = [2, 3].find((index) => isPlainInteger(call.arguments[index])) ?? -1;
      const [first, , start, operation] = position < 0 ? [] : call.arguments.slice(position - 2);
      const element = first && elementOf(typeOf(model, first));
      if (!start || !element || !harmedKinds(model).includes(numberKindOf(element) ?? "narrow") || !isLibraryFold(model, call))
        return;
      if (operation && !keepsElementType(model, operation)) return;
      const type = spellingAt(element, node);
      const cost = numberKindOf(element) === "wide" ? "overflows at 2^31" : "drops the fraction at every step";
      const fitsBraces = /^[\w:]+$/.test(type) && /^\d{1,7}$/.test(start.text);
      return {
        at: start,
        anchor: node.start,
        message: `Starting from the \`int\` ${quote(start.text)}, ${quote(call.name)} computes in \`int\` and ${cost}, though the elements are ${quote(type)}.`,
        advice: "Give the initial value the type of the elements.",
        fix: {
          title: `Give the initial value the type ${quote(type)}`,
          edits: fitsBraces ? surround(start, `${type}{`, "}") : surround(start, `static_cast<${type}>(`, ")"),
          unsafeBecause: "the type and the value of the result change"
        }
      };
    }
  }
});
function harmedKinds(model) {
  return isTestCode(model) ? ["float", "double"] : ["float", "double", "wide"];
}
function isNoFoldOfNumbers(lambda) {
  const [, running = "", element] = /^\[[^\]]*\]\s*(?:\w+\s*)?\(([^,()]*),[^()]*?(\w+)\s*\)/.exec(lambda) ?? [];
  if (!element) return false;
  const computes = new RegExp(`(?:[-+*/?:]|return|(?:m(?:in|ax)|abs|sqrt|pow)[^;]*?)[\\s(]*\\b${element}\\b`).test(
    lambda
  );
  const keepsInt = /^\s*(?:const )?(?:auto|int|u?int32_t)\b/.test(running);
  return keepsInt && !computes || new RegExp(`\\b${element}(?:\\.|->)`).test(lambda);
}
function isPlainInteger(argument) {
  const number3 = argument && numberOf(withoutParentheses(argument));
  return number3?.isFloating === false && number3.suffix === "" && Math.abs(number3.value) < 2 ** 31;
}
function isWiderThanInt(type) {
  return (numberKindOf(type) ?? "narrow") !== "narrow";
}
function isLibraryFold(model, { name, scope, callee }) {
  return scope === "" ? callee.text === name && !localOf(callee) && !isDefinedByProject(model, name) : /^(?:(?:cuda::)?std|thrust)$/.test(scope);
}
function keepsElementType(model, operation) {
  const origin = originOf(model, operation);
  const owner = origin.is("lambda_expression") ? origin : functionNamed(model, origin)?.declared.declaration;
  if (!owner) return /^(?:plus|minus|multiplies|maximum|minimum|Sum|Max|Min)$/.test(callOf(origin)?.name ?? "");
  const [running, element] = parametersOf(owner).flatMap(declaredBy);
  if (running && isWiderThanInt(typeOfDeclared(model, running))) return true;
  const holdsElement = (value) => operandsPassedOn(withoutParentheses(value))?.some(holdsElement) ?? (element !== void 0 && localOf(value) === element);
  let computes = false;
  walkOwnCode(owner, (node) => {
    computes ||= node.is("return_statement") && node.children.some(holdsElement);
  });
  return computes && numberKindOf(returnTypeOf(model, owner)) !== "narrow" && numberKindOf(element && typeOfDeclared(model, element)) !== "narrow";
}
function operandsPassedOn(node) {
  const call = callOf(node);
  if (call && isOverloadedMath(call)) return call.arguments;
  return node.is("conditional_expression") ? node.children.slice(1) : operandsOf(node, ARITHMETIC);
}

// rules/cuda/shared/add-includes.ts
function isIncludedAt(model, offset, header2) {
  return includesFor(model, offset).some((include) => include.header === header2);
}
function addIncludes(model, offset, headers) {
  return remember(
    knownEdits(model),
    `${placeOf(model, offset)} ${headers}`,
    () => includeEdits(model, offset, headers)
  );
}
var knownEdits = oncePer((_) => /* @__PURE__ */ new Map());
var knownIncludes = oncePer((_) => /* @__PURE__ */ new Map());
function placeOf(model, offset) {
  return `${includesAbove(model, offset)} ${model.outline.branches.at(offset)?.start}`;
}
function includesAbove(model, offset) {
  const limit = model.outline.macroAt(offset) ? Math.max(offset, model.outline.startOfCode()) : offset;
  return countLeading(includesOf(model), ({ start }) => start < limit);
}
function includeEdits(model, offset, headers) {
  const missing = headers.filter((header2) => !isIncludedAt(model, offset, header2)).sort();
  const slots = missing.map((header2) => ({ header: header2, ...slotFor(model, offset, header2) }));
  return [...groupBy(slots, ({ at }) => at).values()].flatMap((shared) => {
    const [{ at, before = "", after = "" }] = shared;
    const lines = shared.map(({ header: header2 }) => `#include <${header2}>
`);
    const place = model.file.at(at);
    if (before + after === "") return lines.map((line) => ({ ...replace(place, line), sortKey: line }));
    return replace(place, before + lines.join("") + after);
  });
}
function isAtFileScope({ outline }, offset) {
  return offset < outline.startOfCode() || !outline.itemAround(offset);
}
function includesFor(model, offset) {
  return remember(
    knownIncludes(model),
    placeOf(model, offset),
    () => includesOf(model).slice(0, includesAbove(model, offset)).filter(({ start }) => isImpliedAt(model, start, model, offset) && isAtFileScope(model, start))
  );
}
function outermost2(model, includes) {
  const depth = ({ start }) => conditionsAt(model, start).length;
  const least = includes.reduce((fewest, include) => Math.min(fewest, depth(include)), Number.POSITIVE_INFINITY);
  const shallow = includes.filter((include) => depth(include) === least);
  const leading = shallow.filter(({ start }) => start < model.outline.startOfCode());
  return leading.length > 0 ? leading : shallow;
}
function slotFor(model, offset, header2) {
  const includes = includesFor(model, offset);
  const kin = outermost2(
    model,
    includes.filter((include) => CCCL_HEADER.test(include.header))
  );
  if (kin.length > 0) return besideKin(model, includes, kin, header2);
  const conditions = conditionsAt(model, offset);
  const isForCudaOnly = () => isCudaFile(model.file) && !/HIP|ROCM/.test(conditions.join()) && !hostSourceReaching(model);
  if (conditions.length === 0 || reachesCccl(model, -1) || isForCudaOnly())
    return amongOthers(model, outermost2(model, includes), header2);
  const alike = includes.filter(({ start }) => conditionsAt(model, start).length === conditions.length);
  if (alike.length > 0) return amongOthers(model, alike, header2);
  const branch = model.outline.branches.at(offset);
  if (branch && isAtFileScope(model, branch.start)) return { at: branch.start + 1 };
  const last = outermost2(model, includes).at(-1);
  const { at, before = "", after = "" } = last ? { at: lineAfter(last) } : atTop(model);
  const test = conditions.map(
    (condition) => conditions.length > 1 && condition.includes("|") ? `(${condition})` : condition
  );
  return { at, before: `${before}#if ${test.join(" && ")}
`, after: `#endif
${after}` };
}
function lineAfter({ end }) {
  return end + 1;
}
function groupsOf({ file }, includes) {
  const groups = [];
  includes.forEach((include, index) => {
    const previous = includes[index - 1];
    const isAdjacent = previous && /^\n(?:[ \t]*\/\/.*\n)*[ \t]*$/.test(file.text.slice(previous.end, include.start));
    if (isAdjacent) groups.at(-1)?.push(include);
    else groups.push([include]);
  });
  return groups;
}
function isSorted(includes) {
  return includes.every(({ header: header2 }, index) => index === 0 || includes[index - 1].header <= header2);
}
function inOrder({ file }, includes, header2) {
  const previous = includes.findLast((include) => include.header < header2);
  return { at: previous ? lineAfter(previous) : file.lineAround(includes[0]?.start ?? 0).start };
}
function besideKin(model, includes, kin, header2) {
  const folder = header2.slice(0, header2.lastIndexOf("/") + 1);
  const library = header2.slice(0, header2.indexOf("/") + 1);
  const inFolder = (prefix) => kin.find((include) => include.header.startsWith(prefix));
  const anchor = inFolder(folder) ?? inFolder(library) ?? inFolder("thrust/") ?? kin[0];
  const group = groupsOf(model, includes).find((members) => members.includes(anchor)) ?? [anchor];
  const choices = [
    group.filter((include) => include.header.startsWith(library)),
    isSorted(group) && group.every(({ isAngled }) => isAngled) ? group : [],
    group.filter((include) => CCCL_HEADER.test(include.header))
  ];
  return inOrder(model, choices.find((choice) => choice.length > 0) ?? [anchor], header2);
}
function amongOthers(model, includes, header2) {
  const groups = groupsOf(model, includes);
  const last = includes.at(-1);
  if (!last) return atTop(model);
  const runtime = groups.findLast(
    (group) => group.some((include) => /^(?:cuda\w*|cooperative_groups)\.h$/.test(include.header))
  );
  const angled = (runtime ?? (groups.length === 1 ? includes : [])).filter(({ isAngled }) => isAngled);
  const mayLead = angled.every((include) => !include.header.endsWith(".h") || /^cuda/.test(include.header));
  if (angled.length > 0 && isSorted(angled) && mayLead) return inOrder(model, angled, header2);
  if (runtime || groups.length === 1) return { at: lineAfter(runtime?.at(-1) ?? last) };
  const standard2 = groups.findLastIndex((group) => group.every((include) => isStandardHeader(include.header)));
  const above2 = standard2 === groups.length - 1 ? groups.at(-2)?.at(-1) : void 0;
  const isPlainGap = above2 && model.file.text.slice(above2.end, groups.at(-1)?.[0]?.start).trim() === "";
  return { at: lineAfter(isPlainGap ? above2 : last), before: "\n" };
}
function atTop(model) {
  const { outline, file } = model;
  const guard2 = includeGuardOf(model);
  const once2 = outline.directives("pragma").find((pragma) => outline.operandOf(pragma).trim() === "once");
  const opening = (guard2 && spansWithin(outline.macros(), guard2)[0]) ?? (once2 && !outline.branches.at(once2.start) ? once2 : void 0);
  if (opening)
    return { at: lineAfter(opening), before: "\n", after: file.text[lineAfter(opening)] === "\n" ? "" : "\n" };
  const first = Math.min(outline.startOfCode(), outline.lexical.directives[0]?.start ?? file.text.length);
  const heading = spansWithin(model.comments(), { start: 0, end: first }).find(
    ({ end }) => /^[ \t]*\n[ \t]*\n/.test(file.text.slice(end, end + 100))
  );
  return heading ? { at: file.lineAround(heading.end).end + 1, before: "\n" } : { at: 0, after: "\n" };
}

// rules/cuda/shared/codemod.ts
var import_node_path14 = __toESM(require_node_path(), 1);

// rules/cuda/shared/rewrites.ts
function rename(model, name, target) {
  const { file, start } = name;
  const isGlobal = file.text.startsWith("::", start) || target.startsWith("cuda::") && needsGlobalCuda(model, start);
  const gap = isGlobal && file.text[start - 1] === ":" ? " " : "";
  return replace(name, `${gap}${isGlobal ? "::" : ""}${target}`);
}
function rewriteUse(model, use) {
  const { from, to, rewrite } = use.row;
  const isUsingDeclaration = codeBefore(model, use.start, /\busing$/) && codeAfter(model, use.end, /^[;,]/);
  if (isUsingDeclaration && shortName(from) !== shortName(to)) {
    return `the uses of ${quote(shortName(from))} that this declaration allows must change too`;
  }
  const more = rewrite ? REWRITES[rewrite](model, use) : [];
  return typeof more === "string" || to === "" ? more : [rename(model, use, to), ...more];
}
var UNREADABLE = "its arguments are not written out here";
var REWRITES = {
  call: (model, { end }) => codeAfter(model, end, /^\(/) ? [] : "only a call can be rewritten",
  "drop-template-arguments"(model, { file, end }) {
    const list = templateArgumentsAfter(model, end);
    return list ? [replace(file.at(end, list.end), "")] : [];
  },
  "drop-base-class"(model, { file, start, end }) {
    const list = templateArgumentsAfter(model, end);
    const lead = codeBefore(model, start, /(?:(?<!:):|,)\s*(?:(?:public|protected|private|virtual)\s*)*$/);
    const next = list && codeAfter(model, list.end, /^(?:\{|,\s*)/);
    const isBase = model.outline.itemsAt(start).some(({ kind }) => kind === "class") || /\b(?:struct|class)\b[^;{}()]*$/.test(codeBefore(model, start, /[^;{}]*$/)?.[0] ?? "");
    if (!list || !lead || !next || !isBase) return "it is not used as a base class here";
    if (next[0] === "{") {
      const headEnd = skipSpaceBack(model.outline.code(), lead.index);
      return [
        replace(file.at(file.text.slice(headEnd, lead.index).trim() === "" ? headEnd : lead.index, list.end), "")
      ];
    }
    const own = lead.index + (/^.\s*/.exec(file.text.slice(lead.index, start))?.[0].length ?? 1);
    return [replace(file.at(own, next.index + next[0].length), "")];
  },
  "drop-nested-type"(model, { file, start, end }) {
    const list = templateArgumentsAfter(model, end);
    const nested2 = list && codeAfter(model, list.end, /^::\s*type\b/);
    if (!list || !nested2) return "only its `::type` has a counterpart";
    const keyword = codeAfter(model, nested2.index + nested2[0].length, /^::/) ? void 0 : codeBefore(model, start, /\btypename$/);
    const edits = [replace(file.at(list.end, nested2.index + nested2[0].length), "")];
    return keyword ? [replace(file.at(keyword.index, start), ""), ...edits] : edits;
  },
  "drop-offset-type"(model, { file, end }) {
    const [value, offset] = templateArgumentsAfter(model, end)?.items ?? [];
    if (!value) return UNREADABLE;
    return offset ? [replace(file.at(value.end, offset.end), "")] : [];
  },
  "reorder-transform"(model, { file, end }) {
    const [value, operation, input, offset = input] = templateArgumentsAfter(model, end)?.items ?? [];
    if (!value || !operation || !input || !offset) return UNREADABLE;
    const type = file.slice(value);
    return [
      replace(file.at(value.start, operation.start), ""),
      replace(file.at(input.end, offset.end), `, ${type}, ${type}`)
    ];
  },
  "integral-constant"(model, { file, end }) {
    const list = templateArgumentsAfter(model, end);
    if (!list?.items[0]) return UNREADABLE;
    return [insertBefore(file.at(list.items[0].start), "int, "), ...renameMember(model, list.end, /^::\s*(VALUE)\b/)];
  },
  "limits-members"(model, { end }) {
    const list = templateArgumentsAfter(model, end);
    const edits = list ? renameMember(model, list.end, /^::\s*(Max|Lowest)\b/) : [];
    return edits.length > 0 ? edits : "its members `Max` and `Lowest` must be renamed where they are used";
  },
  "mask-first"(model, { file, end, row }) {
    const items = argumentsAfter(model, end)?.items ?? [];
    const [first, previous, mask2] = [items[0], items.at(-2), items.at(-1)];
    if (!first || !previous || !mask2 || items.length !== (row.to === "__shfl_sync" ? 3 : 2)) return UNREADABLE;
    return [insertBefore(file.at(first.start), `${file.slice(mask2)}, `), replace(file.at(previous.end, mask2.end), "")];
  }
};
function renameMember(model, offset, pattern) {
  const match = codeAfter(model, offset, pattern);
  if (!match?.[1]) return [];
  const end = match.index + match[0].length;
  return [replace(model.file.at(end - match[1].length, end), match[1].toLowerCase())];
}

// rules/cuda/shared/codemod.ts
function isTooNew({ since }, settings) {
  const oldest = settings.get(CCCL_MIN);
  return since !== void 0 && oldest !== void 0 && versionNumber(oldest) < versionNumber(since);
}
function isAlias({ safe }, settings) {
  if (safe === void 0 || safe === "built-in") return false;
  return safe === "always" || isOldestAtLeast(settings, safe);
}
function isOldestAtLeast(settings, version2) {
  return versionNumber(settings.get(CCCL_MIN) ?? "0") >= versionNumber(version2);
}
function headersFor(uses, settings) {
  return [...new Set(uses.flatMap(({ row }) => isTooNew(row, settings) ? [] : row.header ?? []))];
}
function withEdits(outcome2, more) {
  return outcome2.fix ? { fix: { ...outcome2.fix, edits: [...outcome2.fix.edits, ...more] } } : outcome2;
}
function allOrNone(renames) {
  const stuck = renames.find(({ fix: fix2 }) => !fix2)?.use;
  if (!stuck) return renames;
  const noFixBecause = `it must move together with ${quote(stuck.row.from)} on line ${stuck.file.lineOf(stuck.start)}, which has no fix`;
  return renames.map((rename2) => rename2.fix ? { use: rename2.use, noFixBecause } : rename2);
}
function fixUse(model, settings, use, company) {
  const { row } = use;
  const noFixBecause = obstacleAt2(model, settings, use);
  const edits = noFixBecause ?? rewriteUse(model, use);
  if (typeof edits === "string") return { noFixBecause: edits };
  const headers = company?.headers ?? headersFor([use], settings);
  const risk = riskOf(model, settings, use) ?? headerRisk(model, use, company);
  const speller = risk ? void 0 : macroSpelling(model, use.start);
  return {
    fix: {
      title: row.to === "" ? "Remove the base class" : `Use ${quote(row.to)}`,
      edits: [...edits, ...addIncludes(model, use.start, headers)],
      // Where both names are one, the family need not wait for a place that a macro spells out.
      migration: speller ? void 0 : company?.migration,
      unsafeBecause: risk ?? (speller && `the macro ${quote(speller)} makes a string or a name of this argument`)
    }
  };
}
function headerRisk(model, { row: { header: header2 }, start }, company) {
  if (!header2?.startsWith("cuda/") || !company && isIncludedAt(model, start, header2)) return void 0;
  const compiler = compilerWithoutCccl(model.project) ?? (!company && mayBeBuiltWithHip(model, start) ? "HIP" : void 0);
  return compiler && `the project also builds with ${compiler}, which cannot find <${header2}>`;
}
function obstacleAt2(model, settings, use) {
  const { row } = use;
  if (row.unfixable) return row.unfixable;
  if (isTooNew(row, settings))
    return `${quote(row.to)} needs CCCL ${row.since}, and \`cuda.cccl-min\` is ${settings.get(CCCL_MIN)}`;
  if (row.safe === "built-in" && /\blong double\b|\bdouble long\b/.test(meaningOf(model, argumentOf2(model, use)))) {
    return "`cuda::std::numeric_limits<long double>` has no values in CCCL 3.0";
  }
  if (isInheritedByName(model, use)) return `the class also calls its base ${quote(shortName(row.from))}`;
  const includer = row.header ? includerInsideScope(model) : void 0;
  if (includer)
    return `${(0, import_node_path14.basename)(includer.file.path)} includes this file inside a scope, where <${row.header}> cannot go`;
  const needsCccl = !row.from.startsWith("std::") && !model.outline.macroAt(use.start);
  const source = row.header && !needsCccl ? hostSourceWithoutCccl(model, use.start) : void 0;
  if (!source) return void 0;
  const compiled = source === model ? "this file" : `this file through ${(0, import_node_path14.basename)(source.file.path)}`;
  return `a host compiler gets ${compiled} and may not find <${row.header}>, so choose an alias with \`#ifdef __CUDACC__\``;
}
var ARITHMETIC2 = /^(?:(?:const|signed|unsigned|short|long|int|char|wchar_t|char16_t|char32_t|bool|float|double)\b ?)+$|^(?:(?:::)?(?:cuda::)?std::|::)?(?:u?int(?:_fast|_least)?(?:8|16|32|64|ptr|max)_t|size_t|ptrdiff_t)$/;
function argumentOf2(model, { end }) {
  const [argument] = templateArgumentsAfter(model, end)?.items ?? [];
  return argument ? model.file.slice(argument).replace(/\s+/g, " ") : "";
}
function meaningOf(model, type) {
  const [alias] = /^\w+$/.test(type) && !isKeyword(type) ? declarationsIn(model, type) : [];
  const words2 = alias?.item.tokens.map(({ text: text2 }) => text2).filter((text2) => !/^(?:using|typedef|=|;)$/.test(text2));
  if (!words2 || words2.at(-2) === "::") return type;
  return words2.toSpliced(words2.indexOf(type), 1).join(" ").replace(/ ?:: /g, "::");
}
function riskOf(model, settings, use) {
  const { row } = use;
  if (row.safe === "built-in") {
    const type = argumentOf2(model, use);
    if (!ARITHMETIC2.test(type) || !ARITHMETIC2.test(meaningOf(model, type)) || isTemplateParameter(model.outline.itemsAt(use.start)[0], type))
      return `\`cuda::std\` ignores a \`${row.from}\` that is specialized for ${quote(type || "T")}, and gives zero`;
    const needsCccl = row.status === "removed" || isCudaFile(model.file) && !isReachedFromCython(model, use.start);
    return needsCccl ? void 0 : "a host compiler that gets this header may not find <cuda/std/limits>";
  }
  if (isAlias(row, settings)) {
    return isSpecializedTwice(model, use) ? `the file may now declare the same thing twice for ${quote(row.to)}` : void 0;
  }
  const isVersionUnknown = row.safe !== void 0 && settings.get(CCCL_MIN) === void 0;
  return isVersionUnknown ? `${row.risk}; set \`cuda.cccl-min\` if the project needs ${row.safe} or later` : row.risk;
}
function isInheritedByName(model, { row, start }) {
  if (!row.to.endsWith("<>")) return false;
  const bare2 = new RegExp(`(?<!cub::)\\b${shortName(row.from)}\\b`);
  return model.outline.itemsAt(start).some(
    ({ kind, body, source }) => kind === "class" && body && start < body.start && bare2.test(source.code.slice(body.start, body.end))
  );
}
function isSpecializedTwice(model, { row, start }) {
  if (!row.to.endsWith("<>") || !model.file.text.includes(shortName(row.to).slice(0, -1))) return false;
  const isInSignature = (offset) => model.outline.itemsAt(offset).some((item) => offset < item.head.end && (item.kind === "class" || item.name?.isFunction));
  const others = model.file.text.matchAll(new RegExp(`\\b${shortName(row.to).slice(0, -1)}\\s*(?:void\\s*)?>`, "g"));
  return isInSignature(start) && [...others].some(({ index }) => model.outline.isCode(index) && isInSignature(index));
}

// rules/cpp/shared/shim-users.ts
var import_node_path15 = __toESM(require_node_path(), 1);
var FILES_PER_GUEST = 10;
var RECENT_HEADER = /<(?:any|bit|charconv|compare|concepts|expected|filesystem|format|mdspan|numbers|optional|ranges|source_location|span|string_view|variant|version|experimental\/\w+)>/;
function usersOfShim(model, blocks, supplies) {
  const isForCuda = blocks.every(
    ({ start }) => isOnlyFor(model, start, "cuda") || !testsAround(model, start).some((test) => RECENT_HEADER.test(test))
  );
  const isForNvrtc = blocks.every(({ start }) => isOnlyFor(model, start, "device") || !isOnlyFor(model, start, "cuda"));
  const files = [...filesReaching(model)].filter(({ file }) => !(isForCuda && isHostSource(file))).sort((a, b) => compareText(a.file.path, b.file.path));
  const usesIn2 = (some) => some.flatMap((user) => stdUsesIn(user, user === model ? blocks : []));
  const isHostCode = (user) => isForCuda && user !== model && (isForNvrtc || !isCudaFile(user.file)) && needsHostHeaders(user);
  const dependent = usesIn2(files.filter((user) => !isHostCode(user)));
  const uses = dependent.some(({ word }) => supplies(word)) ? dependent : usesIn2(files);
  const needing = uses.filter(({ word }) => supplies(word));
  const loose = needing.find(({ namespace }) => namespace === void 0 || /^(?:std|cuda|thrust|cub)$/.test(namespace));
  if (loose) return `${loose.place} looks for ${quote(`std::${loose.word}`)} outside any namespace of the project`;
  const homes = [
    ...groupBy(
      uniqueBy(needing, ({ namespace, path }) => `${namespace} ${path}`),
      ({ namespace }) => namespace
    ).values()
  ];
  const [main2, ...others] = homes.sort((a, b) => b.length - a.length);
  if (!main2?.[0].namespace) return "no namespace of the project uses it, so there is none to move it into";
  if (others[0] && others.flat().length * FILES_PER_GUEST > main2.length) {
    return `${main2[0].place} and ${others[0][0].place} use it from different top-level namespaces`;
  }
  return {
    namespace: main2[0].namespace,
    guests: others.flatMap(([{ namespace }]) => namespace ?? []),
    words: new Set(uses.map(({ word }) => word))
  };
}
function stdUsesIn(user, blocks) {
  return namesWith(user, "std").flatMap(({ parts: [library, member], start, isMember, isGlobal }) => {
    if (library?.text !== "std" || !member || isMember || blocks.some((block) => spanContains(block, start))) return [];
    if (isOnlyFor(user, start, "host") || user.outline.macroAt(start)) return [];
    const [namespace] = isGlobal ? [] : scopeOf(user, user.outline.itemsAt(start)[0], false, start);
    return {
      word: member.text,
      namespace,
      path: user.file.path,
      place: `${(0, import_node_path15.basename)(user.file.path)}:${user.file.lineOf(start)}`
    };
  });
}
function needsHostHeaders(user) {
  const isAlways2 = (includer, { start }) => conditionsAt(includer, start).length === 0;
  const includesOne = (reached) => includesOf(reached).some(
    (include) => (isStandardHeader(include.header) || /^Python\.h$|^numpy\//.test(include.header)) && isAlways2(reached, include)
  );
  return someFileReached(user, includesOne, isAlways2);
}

// rules/cpp/shared/shim-fix.ts
var SHIM_TEST = /\b(?:__CUDACC__|__CUDACC_RTC__|__has_include)\b/;
var BUILT_INTO_NVRTC = {
  move: "cuda/std/utility",
  forward: "cuda/std/utility",
  initializer_list: "cuda/std/initializer_list"
};
function isShim(model, block) {
  if (!block || block.source.macro || scopeOf(model, block).join() !== "std") return false;
  return block.ancestors().every(({ kind }) => kind === "linkage") && testsAround(model, block.start).some((test) => SHIM_TEST.test(test)) && !isOnlyFor(model, block.start, "host", "hip");
}
function shimFix(model, settings, additions) {
  const blocks = uniqueBy(
    additions.flatMap(({ block }) => isShim(model, block) ? block : []),
    ({ start }) => start
  );
  const starts = new Set(blocks.map(({ start }) => start));
  const members = uniqueBy(
    model.outline.allItems().filter(({ parent }) => parent && starts.has(parent.start)),
    ({ start }) => start
  );
  const declared2 = new Set(
    members.flatMap(({ name }) => name?.templateArguments.at(-1) ? [] : name?.parts.at(-1) ?? [])
  );
  const foreign = members.find(
    ({ name, kind }) => (kind === "namespace" || name?.templateArguments.some(Boolean)) && !declared2.has(name?.parts[0] ?? "")
  );
  if (foreign)
    return {
      noFixBecause: `line ${model.file.lineOf(foreign.start)} specializes a template of the real \`std\`, and cannot move`
    };
  const hasDirective = members.some(
    ({ tokens: [first, second] }) => first?.text === "using" && second?.text === "namespace"
  );
  const supplies = (word) => declared2.has(word) || hasDirective && cudaStdNames().has(word);
  const users = usersOfShim(model, blocks, supplies);
  if (typeof users === "string") return { noFixBecause: users };
  const builtIn = Object.entries(BUILT_INTO_NVRTC).filter(([word]) => users.words.has(word) && !supplies(word));
  const edits = blocks.flatMap((block) => {
    const own = members.filter(({ parent }) => parent?.start === block.start);
    const { edits: edits2, headers } = aliasMembers(model, settings, own);
    const opening = [...openGlobalStd(model, block), ...builtIn.map(([word]) => `using ::cuda::std::${word};`)];
    return [
      ...edits2,
      ...wrap(model, block, users, [...headers, ...builtIn.map(([, header2]) => header2)], opening, own[0])
    ];
  });
  return {
    fix: {
      title: `Move the shim into ${quote(`${users.namespace}::std`)} and onto \`cuda::std\``,
      edits,
      unsafeBecause: `users outside ${quote(users.namespace)} lose the shim, a global ${quote(`using namespace ${users.namespace}`)} makes \`std\` ambiguous, and callers may have to convert Thrust's types`
    }
  };
}
function wrap(model, block, { namespace, guests }, headers, opening, first) {
  const { file } = model;
  const indent = file.indentAt(block.start);
  const includes = [...new Set(headers)].filter((header2) => !isIncludedAt(model, block.start, header2)).sort();
  const above2 = includes.map((header2) => `#include <${header2}>
`).join("") + (includes.length > 0 ? "\n" : "");
  const startsLine2 = file.textBefore(block.start).trim() === "";
  const inner = first ? file.indentAt(first.start) : indent;
  const lines = opening.map((line) => `
${line.startsWith("#") ? "" : inner}${line}`).join("");
  const aliases = guests.map((guest) => `
${indent}namespace ${guest} { namespace std = ::${namespace}::std; }`);
  const afterBrace = block.head.end + 1;
  const restOfLine2 = file.text.slice(block.end, file.lineAround(block.end).end);
  const closeAt = /^\s*(?:\/\/.*|\/\*.*\*\/\s*)?$/.test(restOfLine2) ? block.end + restOfLine2.length : block.end;
  return [
    insertBefore(
      startsLine2 ? file.lineAround(block.start) : file.at(block.start),
      `${startsLine2 ? "" : "\n"}${above2}${indent}namespace ${namespace} {
`
    ),
    ...lines ? [insertBefore(file.at(afterBrace), lines + (file.text[afterBrace] === "\n" ? "" : "\n"))] : [],
    insertBefore(
      file.at(closeAt),
      `
${indent}} // namespace ${namespace}${aliases.join("")}${closeAt === block.end + restOfLine2.length ? "" : "\n"}`
    )
  ];
}
function openGlobalStd(model, block) {
  const before = includesOf(model).filter(
    ({ start }) => start < block.start && isImpliedAt(model, start, model, block.start)
  );
  if (before.some(({ header: header2 }) => isStandardHeader(header2) && !header2.endsWith(".h")))
    return ["using namespace ::std;"];
  const isForNvccToo = isOnlyFor(model, block.start, "cuda") && !isOnlyFor(model, block.start, "device");
  return isForNvccToo ? ["#ifndef __CUDACC_RTC__", "using namespace ::std;", "#endif"] : [];
}
function aliasMembers(model, settings, members) {
  const edits = [];
  const headers = [];
  for (const [word, namesakes] of groupBy(members, ({ name }) => name?.parts.at(-1) ?? "")) {
    const replaced = namesakes.flatMap((item) => {
      const row = counterpartOf2(settings, item, word);
      return row?.header ? { item, header: row.header } : [];
    });
    if (replaced.length < namesakes.length && namesakes.some(({ name }) => !name?.isFunction)) continue;
    const written = [];
    for (const { item, header: header2 } of replaced) {
      const isRepeat = written.some(({ start }) => isImpliedAt(model, start, model, item.start));
      const place = model.file.at(item.start, item.end);
      edits.push(isRepeat ? removeWithGap(place) : replace(place, `using ::cuda::std::${word};`));
      headers.push(header2);
      if (!isRepeat) written.push(item);
    }
  }
  return { edits, headers };
}
function removeWithGap(place) {
  const edit = remove(place);
  const { text: text2 } = place.file;
  return text2.startsWith("\n\n", edit.start - 2) && text2[edit.end] === "\n" ? { ...edit, end: edit.end + 1 } : edit;
}
function counterpartOf2(settings, item, word) {
  const { tokens, source, name } = item;
  if (!name || item.kind === "namespace" || tokens.some(({ text: text2 }) => text2 === "namespace" || text2 === ","))
    return void 0;
  const code = source.code.slice(item.start, item.end);
  const [standard2, thrust] = [table().get(`std::${word}`), table().get(`thrust::${word}`)];
  const row = /\bcomplex\b/.test(code) && thrust?.family === "complex" ? thrust : standard2 ?? (thrust?.family === "complex" ? void 0 : thrust);
  if (!row || row.to !== `cuda::std::${word}` || isTooNew(row, settings)) return void 0;
  const isKept = row.family && settings.get(KEEP_THRUST).includes(row.family) && (row.family === "complex" || /\bthrust\b/.test(code));
  const isOverloadOfKept = settings.get(KEEP_THRUST).includes("complex") && /\bcomplex\b/.test(code);
  return isKept || isOverloadOfKept || isForOwnType(item) ? void 0 : row;
}
function isForOwnType(item) {
  const { name, tokens, source } = item;
  const list = name?.isFunction ? tokens.find(({ text: text2, start }) => text2 === "(" && start >= name.end) : name?.templateArguments.at(-1);
  if (!list) return false;
  return argumentsOf(tokenize(source.code, list), 0).some((argument) => {
    const last = argument.at(-1);
    const type = name?.isFunction && argument.length > 1 && last?.isWord && !isKeyword(last.text) ? argument.slice(0, -1) : argument;
    const span = spanOf(type);
    return span !== void 0 && namesProgramType(item, span, true, ["thrust"]);
  });
}

// rules/cpp/shared/std-additions.ts
var STANDARD_NAMESPACES2 = wordSet(
  "chrono ranges views filesystem pmr numbers execution experimental tr1 literals placeholders __1 __cxx11 __ndk1"
);
var TRAIT = /^(?:is_(?!error_code_enum|error_condition_enum|placeholder|bind_expression|execution_policy)\w+|(?:has_(?!facet)|remove_|add_|aligned_|reference_con)\w+|(?:make_(?:un)?signed|decay|enable_if|conditional|underlying_type|invoke_result|result_of|rank|extent|alignment_of|conjunction|disjunction|negation|integral_constant|common_reference|type_identity|unwrap_reference|unwrap_ref_decay)(?:_v)?)$/;
var OPENS_STD = /std(?:(?=[\s{/]|::[\w:]+\s*\{)(?<=(?<!using\s+)\bnamespace\s+(?:(?:\w+|\/\*[^*]*\*\/|\[\[[^\]]*\]\])\s+)?(?:cuda\s*::\s*)?std)|(?=\s*::[\s\w:]+<)(?<=\b(?:struct|class|union|bool|auto|int|size_t)\s+(?:(?:[A-Z_]+|constexpr|const|inline|\[\[[^\]]*\]\])\s+){0,3}(?:::)?(?:cuda::)?std))/g;
function withDescendants(item) {
  return item.kind === "class" ? [item] : [item, ...item.children.flatMap(withDescendants)];
}
function stdAdditions(model) {
  const { outline, file } = model;
  const roots = new Set(
    Array.from(file.text.matchAll(OPENS_STD)).flatMap(
      ({ index }) => outline.isCode(index) ? outline.itemsAt(index) : []
    )
  );
  const all = [...new Set([...roots].flatMap(withDescendants))].flatMap((item) => {
    const isInNamespace = item.parent === void 0 || item.parent.kind === "namespace" || item.parent.kind === "linkage";
    if (!isInNamespace || item.kind === "linkage") return [];
    const scope = scopeAround(model, item);
    return [item, ...itemsOfMacroCalled(model, item, scope)].flatMap(
      (judged) => additionOf(model, judged, scope, item) ?? []
    );
  });
  return uniqueBy(all, ({ at }) => at.start);
}
function itemsOfMacroCalled({ outline }, call, scope) {
  if (!scope.includes("std") || call.isDeclaration) return [];
  return outline.macros().flatMap((macro) => macro.name === call.tokens[0]?.text ? outline.itemsIn(macro) : []);
}
function keyOfUnnamedType({ tokens }) {
  const key = tokens.find(({ text: text2 }) => text2 === "enum" || CLASS_KEYS.has(text2));
  return key && { start: key.start, end: key.end, parts: [key.text], templateArguments: [], isFunction: false };
}
function additionOf(model, item, scope, place) {
  const { tokens, kind } = item;
  const name = item.name ?? keyOfUnnamedType(item);
  const path = [...scope, ...name?.parts ?? []];
  const depth = path[0] === "std" ? 1 : path[0] === "cuda" && path[1] === "std" ? 2 : 0;
  const isUsing = tokens[0]?.text === "using";
  const isInStd = depth > 0 && scope.length >= depth;
  if (depth === 0 || !name || item.name && !item.isDeclaration || isUsing && !isInStd) return void 0;
  if (!scope.slice(depth).every((inner) => STANDARD_NAMESPACES2.has(inner))) return void 0;
  const block = place.ancestors().findLast((outer) => outer.kind === "namespace" && scopeOf(model, outer).length >= depth);
  if (block?.ancestors().some((outer) => outer.kind === "namespace" && !outer.name)) return void 0;
  const found = { item, at: name, name: name.parts.at(-1) ?? "", library: path.slice(0, depth).join("::"), block };
  const own = path.findIndex((part, index) => index >= depth && !STANDARD_NAMESPACES2.has(part));
  if (kind === "namespace") return own >= 0 && item.children.length > 0 ? { ...found, kind: "declaration" } : void 0;
  if (isUsing) return { ...found, kind: "declaration" };
  const template = templateHeadOf(item);
  const isInstantiation = !template && tokens.some(({ text: text2 }) => text2 === "template");
  const isMember = own >= 0 && own < path.length - 1;
  if (isInstantiation || isMember) return void 0;
  if (name.isFunction && template?.isFullSpecialization) return void 0;
  const list = name.templateArguments.at(-1);
  if (!list || !template) {
    return isInStd ? { ...found, kind: "declaration" } : void 0;
  }
  if (TRAIT.test(found.name)) return { ...found, kind: "trait" };
  const isForProgram = [list, ...template.constraints].some((span) => namesProgramType(item, span, isInStd));
  return isForProgram ? void 0 : { ...found, kind: "specialization" };
}

// rules/cpp/std-injection.ts
var std_injection_default = defineRule({
  id: "cpp/std-injection",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Declarations added to `namespace std` or `cuda::std`.",
    why: `Adding to \`std\` is undefined behaviour, and no compiler warns of it. It works until a release of the library declares
the same name, or, as libc++ now does for type traits, rejects the specialization. The rule reports every function,
variable, class, alias, using-declaration and namespace there, in every \`#if\` branch, and specializations of a type trait
or for standard types only.

Put functions beside their argument types, where lookup finds them. A shim that gives NVRTC a standard library belongs in
the project's own namespace, on top of \`cuda::std\`.`,
    exempt: `What the standard allows: a class specialization that names a type of the program at any depth, and its members; also
full specializations of functions, \`static_assert\`, calls of unknown macros, and a nested \`lib::std\`. A name that
extlint does not know counts as the program's. One suppression above \`namespace std\` covers the block.`,
    fix: `Only for a shim: a block under a test of \`__CUDACC__\`, \`__CUDACC_RTC__\` or \`__has_include\` whose users all lie in one
top-level namespace \`lib\`. It becomes \`lib::std\`, so no caller changes, and members that \`cuda::std\` has too become
using-declarations. If a few stray files (one in ten or fewer) are in another namespace, it gets an alias of
\`lib::std\`. Families in \`cuda.keep-thrust\` stay. It is unsafe: users outside the repository may lie outside
\`lib\`, a global \`using namespace lib\` makes \`std\` ambiguous, and callers that pass a \`thrust::complex\` must convert.`,
    bad: {
      "buffer.h": `template <typename T> struct Buffer { T* data; };

namespace std {
template <typename T> void swap(Buffer<T>& a, Buffer<T>& b);
}
`
    },
    good: {
      "buffer.h": `template <typename T> struct Buffer { T* data; };

template <typename T> void swap(Buffer<T>& a, Buffer<T>& b);
`
    }
  },
  triggers: OPENS_STD,
  checkFile({ model, settings, report }) {
    const additions = stdAdditions(model);
    const move = once(() => shimFix(model, settings, additions));
    for (const addition of additions) {
      const { at, item, block } = addition;
      report({
        at: model.file.at(at.start, at.end),
        anchor: item.start,
        block: block?.source.macro === item.source.macro ? block : void 0,
        ...describe(addition, isShim(model, block)),
        ...isShim(model, block) ? move() : { noFixBecause: "only a shim for a CUDA compiler can be moved without knowing its purpose" }
      });
    }
  }
});
function describe({ kind, name, library }, isInShim) {
  const messages = {
    declaration: `Adding ${quote(name)} to \`${library}\` is undefined behaviour, and can clash with any release of the library.`,
    trait: `Specializing the trait ${quote(`${library}::${name}`)} is undefined behaviour, and newer libraries reject it.`,
    specialization: `Specializing ${quote(`${library}::${name}`)} without a type of the program is undefined behaviour, and clashes with any other code that does.`
  };
  const advice = {
    declaration: "Declare it in the project's own namespace, or include the standard header that has it.",
    trait: "Define a trait of the project's own that falls back on the standard one.",
    specialization: "Wrap the type in one of the project's own, or pass a class of the project's in its place."
  };
  return {
    message: messages[kind],
    advice: isInShim ? "Move the shim into the project's own namespace, on top of `cuda::std`." : advice[kind]
  };
}

// rules/cpp/index.ts
var cppRules = [banned_name_default, float_min_as_lowest_default, reduce_int_init_default, std_injection_default];

// rules/cuda/arch-in-host-code.ts
var arch_in_host_code_default = defineRule({
  id: "cuda/arch-in-host-code",
  language: cpp,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A test of `__CUDA_ARCH__` in a host function.",
    why: "`__CUDA_ARCH__` is not defined while host code is compiled, so it counts as 0 there. Built for sm_90, `#if __CUDA_ARCH__ >= 800` still takes its `#else` branch, and no compiler warns. Ask the device at run time.",
    exempt: "Device functions and device lambdas; `constexpr` functions, which device code may call; a function whose head has a macro that the project does not define; a file without any execution-space keyword; tests that only tell host from device, such as `__CUDA_ARCH__ > 0`, or that let the host in with `!defined(__CUDA_ARCH__) ||`; a branch that holds only an `#error`.",
    fix: "None: the choice has to move to run time or into the kernel.",
    bad: {
      "launch.cu": `__global__ void work() {}

void launch()
{
#if __CUDA_ARCH__ >= 800
  work<<<1, 1024>>>();
#else
  work<<<1, 256>>>();
#endif
}
`
    },
    good: {
      "launch.cu": `__global__ void work() {}

void launch(int device)
{
  int major = 0;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
  work<<<1, major >= 8 ? 1024 : 256>>>();
}
`
    }
  },
  appliesTo: mentionsAny("__CUDA_ARCH__"),
  triggers: /__CUDA_ARCH__/,
  checkFile({ model, report }) {
    for (const branch of model.outline.branches.all) {
      if (branch.isDead || !branch.test.includes("__CUDA_ARCH__") || !comparesArchitecture(conditionOf(branch)))
        continue;
      if ([...branchesBefore(branch), branch].some((one) => admitsHost(conditionOf(one))) || onlyRefuses(model, branch))
        continue;
      const owner = hostFunctionAround(model, branch);
      if (!owner || !statesExecutionSpaces(model)) continue;
      report({
        at: model.file.at(
          branch.directive.start,
          branch.directive.start + model.file.slice(branch.directive).trimEnd().length
        ),
        message: `In the host function ${quote(owner.name?.parts.join("::") ?? "")}, \`__CUDA_ARCH__\` counts as 0 whatever the GPU, so this test always goes the same way.`,
        advice: "Ask `cudaDeviceGetAttribute` for the compute capability, or move the test into device code."
      });
    }
  }
});
function comparesArchitecture(condition) {
  if (condition?.kind === "not") return comparesArchitecture(condition.operand);
  if (condition?.kind !== "binary") return false;
  const sides = [condition.left, condition.right];
  if (!COMPARISONS.includes(condition.operator)) return sides.some(comparesArchitecture);
  return sides.some(isArchitecture) && !sides.some((side) => side.kind === "number" && side.value <= 1);
}
function isArchitecture(value) {
  return value.kind === "binary" ? isArchitecture(value.left) : value.kind === "name" && value.name === "__CUDA_ARCH__";
}
function admitsHost(condition) {
  if (condition?.kind === "binary")
    return condition.operator === "||" && [condition.left, condition.right].some(admitsHost);
  return condition?.kind === "not" && condition.operand.kind === "defined" && condition.operand.name === "__CUDA_ARCH__";
}
function onlyRefuses({ file }, branch) {
  return /^\s*#\s*(?:error|warning)\b.*\s*$/.test(file.slice(branch));
}
function isHostOnly(model, item) {
  const { space, words: words2 } = headOfItem(model, item);
  return space === "host" && !words2.has("constexpr") && !words2.has("consteval");
}
function isInMacroLambda(item, offset) {
  return headsOfBlocksAround(item, offset).some((head) => {
    const macro = /[(,=]\s*(\w+)\s*\([^()]*\)\s*$/.exec(head.slice(-400))?.[1];
    return macro !== void 0 && looksLikeMacro(macro);
  });
}
function hostFunctionAround(model, { directive }) {
  const item = model.outline.itemAround(directive.start);
  const body = item?.kind === "function" ? item.body : void 0;
  if (!item || !body || directive.start < body.start || isOnlyFor(model, body.start, "device")) return void 0;
  if (!model.outline.itemsAt(body.start).every((version2) => isHostOnly(model, version2))) return void 0;
  const { root, errors } = model.regionOf(item).tree;
  const node = root.nodeAt(directive.start);
  if (errors.length > 0 || isInMacroLambda(item, directive.start) || executionSpaceOf(model, node) !== "host")
    return void 0;
  if (node.ancestors().some((outer) => outer.is("lambda_expression") && headOf(model, outer).words.has("constexpr")))
    return void 0;
  const prototypes = declarationsNamed(model, item.name?.parts.at(-1) || "operator").filter(
    (found) => found.item.kind === "other"
  );
  return prototypes.every((found) => !found.item.name?.isFunction || isHostOnly(found.model, found.item)) ? item : void 0;
}
function statesExecutionSpaces(model) {
  if (namesMatching(model, /\b__(?:device|global|host)__\b/g).length > 0) return true;
  return model.outline.allItems().some((item) => /device|global/.test(headOfItem(model, item).space));
}

// rules/cuda/broken-version-check.ts
var MINOR = /_MINOR(?<=(?:CUDA|CCCL|CUB_|THRUST|NVCC|NVRTC)\w*MINOR)/g;
var broken_version_check_default = defineRule({
  id: "cuda/broken-version-check",
  language: cpp,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "Version tests that compare the major and the minor number separately.",
    why: `\`MAJOR >= 12 && MINOR >= 4\` reads as "12.4 or later", but it is false on 13.0. The newest toolkit then takes the
fallback meant for old ones, without a warning. \`MAJOR < 12 || MINOR < 4\` has the same fault.`,
    exempt: `Tests of one major version (\`MAJOR == 12\`), and those where another operand or an earlier branch has already dealt
with every higher one. Only macros of CUDA and CCCL are checked.`,
    fix: "Compares the minor number only within the given major version. It is unsafe because newer toolkits then compile the other branch.",
    bad: {
      "feature.cuh": "#if __CUDACC_VER_MAJOR__ >= 12 && __CUDACC_VER_MINOR__ >= 4\n#define HAS_FAST_PATH\n#endif\n"
    },
    good: {
      "feature.cuh": `#if __CUDACC_VER_MAJOR__ > 12 || (__CUDACC_VER_MAJOR__ == 12 && __CUDACC_VER_MINOR__ >= 4)
#define HAS_FAST_PATH
#endif
`
    }
  },
  triggers: MINOR,
  checkFile({ model, report }) {
    for (const found of conditionsNaming(model, MINOR)) {
      for (const { major, minor, path } of separateTests(found)) {
        if (isHigherMajorHandled(model, found, major, path)) continue;
        const place = ({ start, end }) => model.file.at(found.offset + start, found.offset + end);
        const [first, last] = [major.node, minor.node].sort((a, b) => a.start - b.start);
        const isNumeric = /^\d+$/.test(major.bound) && /^\d+$/.test(minor.bound);
        const version2 = isNumeric ? `${major.bound}.${minor.bound}` : "the version asked for";
        const later = isNumeric ? `${Number(major.bound) + 1}.0` : "the next major release";
        const test = model.file.slice(place(minor.node));
        report({
          at: model.file.at(place(first).start, place(last).end),
          anchor: found.anchor,
          message: `This test takes ${later} for older than ${version2}, so newer toolkits get the wrong branch.`,
          advice: "Compare the minor numbers only when the major ones are equal.",
          fix: {
            title: "Compare the versions in order",
            edits: [
              replace(
                place(minor.node),
                major.isLowerBound ? `(${major.name} > ${major.bound} || ${test})` : `(${major.name} == ${major.bound} && ${test})`
              )
            ],
            unsafeBecause: "newer toolkits then take the other branch"
          }
        });
      }
    }
  }
});
function boundOf(node, text2) {
  if (node.kind !== "binary" || !MIRRORED[node.operator]) return void 0;
  const isMirrored = !(node.left.kind === "name" && /_M(?:AJ|IN)OR/.test(node.left.name));
  const [subject, limit] = isMirrored ? [node.right, node.left] : [node.left, node.right];
  if (subject.kind !== "name") return void 0;
  const operator = isMirrored ? MIRRORED[node.operator] : node.operator;
  const isStrict = operator === ">" || operator === "<=";
  if (limit.kind !== "number" && isStrict) return void 0;
  const bound = limit.kind === "number" ? String(limit.value + Number(isStrict)) : text2.slice(limit.start, limit.end);
  return { node, name: subject.name, bound, isLowerBound: operator === ">" || operator === ">=" };
}
function separateTests({ condition, text: text2 }) {
  const pairs = [];
  const visit = (node, path) => {
    if (node.kind === "not") visit(node.operand, [...path, node]);
    if (node.kind !== "binary" || node.operator !== "&&" && node.operator !== "||") return;
    const operands = operandsOf3(node, node.operator);
    const bounds2 = operands.flatMap((operand) => boundOf(operand, text2) ?? []).filter(({ isLowerBound }) => isLowerBound === (node.operator === "&&"));
    for (const minor of bounds2.filter(({ name, bound }) => name.search(MINOR) >= 0 && bound !== "0")) {
      const major = bounds2.find(({ name }) => name === minor.name.replace("_MINOR", "_MAJOR"));
      if (major) pairs.push({ major, minor, path: [...path, node] });
    }
    for (const operand of operands) visit(operand, [...path, node]);
  };
  visit(condition, []);
  return pairs;
}
function operandsOf3(node, operator) {
  const isLink = node.kind === "binary" && node.operator === operator;
  return isLink ? [...operandsOf3(node.left, operator), ...operandsOf3(node.right, operator)] : [node];
}
function isHigherMajorHandled(model, found, major, path) {
  if (!/^\d+$/.test(major.bound))
    return found.text.split(major.name).length > 2 + Number(found.text.includes("defined"));
  const facts = [
    [new RegExp(`^${major.name}$`), atLeast(Number(major.bound) + 1)],
    [new RegExp(`^${major.name.replace("_MAJOR", "_MINOR")}$`), atLeast(0)],
    [CUDA_COMPILER, TRUE]
  ];
  const isDecided = (node) => {
    const value = valueWith(model, node, facts);
    return !canBeTrue(value) || !canBeFalse(value);
  };
  return path.some(isDecided) || !mayCompileWith(model, found.reachedAt, facts);
}

// rules/cuda/shared/statement-edits.ts
function insertStatement(model, statement, code, needsBlock = false) {
  const { file } = model;
  if (!/[;}]/.test(file.text.charAt(statement.end - 1))) return void 0;
  if (needsBlock || !statement.parent?.is("compound_statement", "case_statement")) {
    return statement.is("declaration") ? void 0 : surround(statement, `{ ${code} `, " }");
  }
  const startsLine2 = file.textBefore(statement.start).trim() === "" && !model.outline.macroAt(statement.start);
  return [startsLine2 ? insertLineAbove(statement, code) : insertBefore(statement, `${code} `)];
}

// rules/cuda/call-in-assert.ts
var allocator = (statements) => ({
  "pool.cu": `#include <cassert>

float* grab(int n)
{
  float* p = nullptr;
${statements}
  return p;
}
`
});
var CUDA_CALL = /cu(?:da|blas|dnn|fft|rand|solver|sparse)?[A-Z]\w*/;
var WHOLE_CUDA_CALL = new RegExp(`^${CUDA_CALL.source}$`);
var EFFECT = /Malloc|Alloc|Free|Memcpy|Memset|Set(?![a-z])|Create(?!ChannelDesc)|Destroy|Launch|(?:R|Unr)egister/;
var call_in_assert_default = defineBodyRule({
  id: "cuda/call-in-assert",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A CUDA call that does work inside `assert`.",
    why: "With `NDEBUG`, which release builds define, `assert` drops its whole argument. The allocation, copy or launch is then never made, and the program goes on with a null pointer or stale data. Make the call first, and assert on its result. A macro of the project's that only hands its argument to `assert` is treated alike.",
    exempt: "Calls that only ask or wait, such as `cudaGetLastError` and `cudaDeviceSynchronize`; code after `#undef NDEBUG` or under `#ifndef NDEBUG`; a project's own `assert`.",
    fix: "Moves the call into a variable before the `assert`. It is unsafe, because release builds then make the call. There is none if the call is made only after `&&` or `||`, or if the `assert` is no statement of its own.",
    bad: allocator("  assert(cudaMalloc(&p, n * sizeof(float)) == cudaSuccess);"),
    good: allocator(
      "  [[maybe_unused]] const auto status = cudaMalloc(&p, n * sizeof(float));\n  assert(status == cudaSuccess);"
    )
  },
  triggers: CUDA_CALL,
  worthParsing(model, { 0: name, index }) {
    if (!hasEffect(name)) return false;
    const callers = statementText(model, index)[0].match(/\b\w+(?=\s*\()/g) ?? [];
    return callers.some((caller) => mayAssert(model, caller));
  },
  check: {
    call_expression(call, model) {
      const assertion = assertionAround(model, call);
      if (!assertion || isOnlyFor(model, call.start, "debug") || keepsAssertions(model, call.start)) return;
      return {
        at: call.field("function") ?? call,
        anchor: assertion.start,
        message: `With \`NDEBUG\`, ${quote(callOf(assertion)?.name ?? "")} drops this call to ${quote(callOf(call)?.name ?? "")}, so a release build never makes it.`,
        advice: "Make the call first, and check its result afterwards.",
        ...hoist(model, call, assertion)
      };
    }
  }
});
function hasEffect(name) {
  return WHOLE_CUDA_CALL.test(name) && EFFECT.test(name) && !/Get(?![a-z])/.test(name);
}
function macrosNamingAssert({ text: text2 }) {
  if (!text2.includes("define") || !/assert\b/.test(text2)) return [];
  return Array.from(text2.matchAll(/define\s+(\w+)\((?:.*\\\n){0,50}?.*\bassert\b/g), ([, name = ""]) => name);
}
var ownMacros = oncePer(macrosNamingAssert);
var headerMacros = oncePer((project) => new Set(headersOf(project).flatMap(macrosNamingAssert)));
function mayAssert({ file, project }, name) {
  return name === "assert" || ownMacros(file).includes(name) || headerMacros(project).has(name);
}
function isAssertion(model, name) {
  if (name === "assert") return macrosNamed(model, name).length === 0;
  const macros = macrosNamed(model, name);
  return macros.length > 0 && macros.every(onlyAsserts) && macrosNamed(model, "assert").length === 0;
}
function onlyAsserts(macro) {
  const body = bodyOf(macro);
  const start = /\bassert(?=\s*\()/.exec(body);
  const operand = start && groupAfter(body, start.index + start[0].length, "(");
  if (!operand || isOnlyFor(macro.model, macro.start, "debug")) return false;
  const mentions = (code) => code.replace(/#\s*\w+/g, "").split(/\W+/).includes(macro.parameters?.[0] ?? " ");
  return mentions(body.slice(operand.start, operand.end)) && !mentions(body.slice(0, operand.start) + body.slice(operand.end));
}
function assertionAround(model, node) {
  const call = callOf(node);
  if (!call || call.receiver || !hasEffect(call.name)) return void 0;
  const path = pathUp(node);
  if (path.some((outer) => outer.is("sizeof_expression", "decltype"))) return void 0;
  return path.find((outer) => {
    const { callee, arguments: [first] = [] } = callOf(outer) ?? {};
    return callee?.is("identifier") && first?.contains(node) && isAssertion(model, callee.text);
  });
}
function keepsAssertions(model, offset) {
  return someFileReached(
    model,
    (reached) => reached.outline.directives("undef").some(
      (undef) => reached.outline.operandOf(undef).trim() === "NDEBUG" && (reached !== model || undef.start < offset)
    )
  );
}
function hoist(model, call, assertion) {
  const statement = assertion.parent;
  if (pathUp(call, assertion).some(isArm))
    return { noFixBecause: "the call is made only if the test before it allows" };
  const assignment = pathUp(call, assertion).find((node) => node.is("assignment_expression"));
  const moved = withoutParentheses(assignment ?? call);
  const name = statusNames(model)(call.root).get(call) ?? "status";
  const code = `[[maybe_unused]] const auto ${name} = ${model.file.slice(moved)};`;
  const mayBeJumpedOver = statement?.parent?.is("case_statement") || hasGoto(call.root);
  const edits = statement?.is("expression_statement") && (insertStatement(model, statement, code, mayBeJumpedOver) ?? surround(assertion, `do { ${code} `, "; } while (0)"));
  if (!edits) return { noFixBecause: "the assertion is no statement of its own" };
  return {
    fix: {
      title: "Make the call before the assertion",
      edits: [...edits, replace(moved, name)],
      unsafeBecause: "release builds then make the call"
    }
  };
}
var hasGoto = oncePer((root) => root.findAll("goto_statement").length > 0);
var statusNames = oncePer(
  (model) => oncePer((root) => {
    const taken = new Set(model.file.slice(root).split(/\W+/));
    const names = /* @__PURE__ */ new Map();
    let count2 = 1;
    for (const call of root.findAll("call_expression").filter((node) => assertionAround(model, node))) {
      let name = "status";
      while (taken.has(name)) name = `status${++count2}`;
      taken.add(name);
      names.set(call, name);
    }
    return names;
  })
);

// rules/cuda/divergent-barrier.ts
var kernel = (statements) => ({
  "stage.cu": `__global__ void stage(float* v)
{
  __shared__ float first;
${statements}
  v[threadIdx.x] -= first;
}
`
});
var divergent_barrier_default = defineBodyRule({
  id: "cuda/divergent-barrier",
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `__syncthreads()` that only some threads of the block reach.",
    why: "Every thread of a block must reach the same barrier. Under an `if` that tests `threadIdx`, the others run on: they read shared memory that is not written yet, or meet the waiting threads at a later barrier, and the kernel can hang. Move the barrier out of the `if`.",
    exempt: "Conditions that are the same for the whole block, such as those on `blockIdx` or `__syncthreads_or(...)`; a barrier in both arms; threads that return early. Only `threadIdx` itself, an unmodified local copy, a sum with either, and a lane or warp number taken from it are followed: a bounds test of a global index is not reported.",
    fix: "None: the code around the barrier has to be split.",
    bad: kernel("  if (threadIdx.x == 0) {\n    first = v[0];\n    __syncthreads();\n  }"),
    good: kernel("  if (threadIdx.x == 0) first = v[0];\n  __syncthreads();")
  },
  appliesTo: mentionsAny("__syncthreads"),
  triggers: /__syncthreads/,
  worthParsing: (model, { index }) => someItemAt(model, index, (item) => ifsThatMaySplit(item).some((statement) => spanContains(statement, index))),
  check: {
    call_expression(barrier, model) {
      if (!/^__syncthreads(?:_and|_or|_count)?$/.test(callOf(barrier)?.name ?? "")) return;
      for (const arm of pathUp(barrier)) {
        const condition = arm.fieldName === "condition" ? void 0 : conditionFor(arm);
        if (!condition || !splitsBlock(model, condition) || othersAreAccountedFor(model, arm)) continue;
        return {
          at: barrier,
          message: `The threads of a block disagree on ${quote(condition.text)}, so only some reach this barrier and the kernel can hang or race.`,
          advice: "Move the barrier out of the `if`, to where every thread reaches it."
        };
      }
      return void 0;
    }
  }
});
function conditionFor({ parent }) {
  return parent?.is("if_statement") ? parent.field("condition")?.field("value") : void 0;
}
function othersAreAccountedFor(model, arm) {
  const other = arm.parent?.field(arm.fieldName === "consequence" ? "alternative" : "consequence");
  const returns = (block) => exitOf(block)?.is("return_statement") === true;
  const isBarrier = (node) => mayBeCall(node) && (node.is("gnu_asm_expression") || reaches(model, callOf(node)?.name ?? node.text, BLOCK_BARRIER));
  if (other && (returns(other) || other.find(isBarrier))) return true;
  return exitOf(arm) !== void 0 && functionAround(arm)?.find((node) => node.start >= arm.end && isBarrier(node)) !== void 0;
}

// rules/cuda/double-literal.ts
var kernel2 = (factor) => ({
  "blend.cu": `__global__ void blend(float* out, const float* in, float bias)
{
  out[threadIdx.x] = in[threadIdx.x] * ${factor} + bias;
}
`
});
var double_literal_default = defineBodyRule({
  id: "cuda/double-literal",
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A `double` literal that turns `float` arithmetic on the GPU into FP64.",
    why: "`0.1` is a `double`, so `x * 0.1` converts `x`, multiplies in double precision and converts back, only for the result to be rounded to `float`. Most GPUs run FP64 at 1/32 or 1/64 of their FP32 rate. Write `0.1f`.",
    exempt: "Host code; functions that mention `double`; plain initialisers, comparisons and constant expressions; operands or destinations that are not visibly `float`; literals outside the range of `float`; a lone operation with a literal that `float` holds exactly, such as `x * 0.5`, which the compiler narrows by itself.",
    fix: "Adds `f` to the expression's literals. It is unsafe, because the last bits of the result can change.",
    bad: kernel2("0.1"),
    good: kernel2("0.1f")
  },
  appliesTo: mayHoldDeviceCode,
  // A literal with an operator beside it. `Apache-2.0` heads a great many files.
  triggers: /(?:\d[.eE]|\.\d)(?=[-+\d.eE']{0,40}(?<![eE])(?![\w.]))(?<!Apache-2\..?|LICENSE-2\..?)(?:(?<=[\w)\]][\s\\]*[-+*/]=?[-+\s(\\]{0,200}(?:[\w:]{1,20}\()?[\d']{0,40}..)|(?=[-+\d.eE']{0,40}?(?<![eE])[\s)\\]*[-+*/]))/,
  worthParsing: (model, { index }) => !isPlainlyProse(model, index) && someItemAt(model, index, (item) => mayBeFloatDeviceCode(model)(item) && mayBeInDeviceBlock(model, item, index)),
  check: { binary_expression: checkExpression, assignment_expression: checkExpression }
});
var MENTIONS_DOUBLE = /\bdouble(?:[1-4](?:_\d+a)?)?\b/;
var mayBeFloatDeviceCode = oncePer(
  (model) => oncePer((item) => !MENTIONS_DOUBLE.test(codeOf(item)) && mayRunOnDevice(model, item.end - 1))
);
function mayBeInDeviceBlock(model, item, offset) {
  if (runsOnDevice(headOfItem(model, item).space) || hasReadEnough(model, offset)) return true;
  const words2 = headsOfBlocksAround(item, offset).flatMap((head) => head.match(/\w+/g) ?? []);
  return [...new Set(words2)].some((word) => wordsBehind(model, word).has("__device__"));
}
var mentionsDouble = oncePer((root) => MENTIONS_DOUBLE.test(root.text));
function operandsOfArithmetic(node) {
  const isCompound = node.is("assignment_expression") && ARITHMETIC.includes(operatorOf(node).slice(0, -1));
  return isCompound ? node.children.map(withoutParentheses) : operandsOf(node, ARITHMETIC);
}
function passedOperand(node) {
  const call = callOf(node);
  return call?.arguments.length === 1 && isOverloadedMath(call) ? call.arguments[0] : signedOperand(node);
}
function isPartOfLarger(node) {
  const outer = withParentheses(node);
  const parent = callTaking(outer) ?? outer.parent;
  if (!parent || node.is("assignment_expression")) return false;
  return operandsOfArithmetic(parent) !== void 0 || passedOperand(parent) !== void 0 && isPartOfLarger(parent);
}
function checkExpression(node, model) {
  if (!operandsOfArithmetic(node) || isPartOfLarger(node) || !node.find(isDoubleLiteral)) return void 0;
  if (mentionsDouble(node.root)) return void 0;
  if (!runsOnDevice(executionSpaceOf(model, node))) return void 0;
  const whole = withPassingParents(node);
  const { kind, literals, operations, widensFloat, isExact: isExact2 } = termOf2(model, whole);
  const [first] = literals;
  if (!first || !widensFloat || operations === 1 && isExact2 || !goesToFloat(model, whole)) return void 0;
  if (kind === "double" || literals.some(isOutOfRange2)) return void 0;
  return {
    at: first,
    anchor: whole.parent?.start,
    message: `The \`double\` literal ${quote(first.text)} makes the GPU do this \`float\` arithmetic in FP64, which is up to 64 times slower.`,
    advice: `Write ${quote(`${first.text}f`)}, or cast to \`double\` if the precision is meant.`,
    fix: {
      title: literals.length > 1 ? "Add `f` to the literals" : "Add `f` to the literal",
      edits: literals.map((literal2) => insertAfter(literal2, "f")),
      unsafeBecause: "the last bits of the result can change"
    }
  };
}
function withPassingParents(node) {
  const outer = withParentheses(node);
  const parent = callTaking(outer) ?? outer.parent;
  return parent && passedOperand(parent) && !node.is("assignment_expression") ? withPassingParents(parent) : node;
}
function isDoubleLiteral(node) {
  const number3 = numberOf(node);
  return number3?.isFloating === true && number3.suffix === "" && !/x/i.test(node.text);
}
var SMALLEST_NORMAL_FLOAT = 2 ** -126;
function isOutOfRange2(literal2) {
  const size = Math.abs(numberOf(literal2)?.value ?? 0);
  return size !== 0 && (size < SMALLEST_NORMAL_FLOAT || !Number.isFinite(Math.fround(size)));
}
function goesToFloat(model, value) {
  const outer = withParentheses(value);
  if (value.is("assignment_expression")) return numberKindOf(typeOf(model, value)) === "float";
  if (outer.parent?.is("conditional_expression") && outer.fieldName !== "condition")
    return goesToFloat(model, outer.parent);
  const taker = callTaking(outer);
  const call = taker && callOf(taker);
  if (call && (isFloatMath(call) || /^make_float[1-4]$/.test(call.name))) return true;
  const [first] = call?.arguments ?? [];
  if (first && first !== outer && /^atomic(?:Add|Exch)/.test(call?.name ?? ""))
    return numberKindOf(elementOf(typeOf(model, first))) === "float";
  const isFloat2 = (argument) => argument === outer || numberKindOf(typeOf(model, argument)) === "float";
  if (taker && call && isOverloadedMath(call)) return call.arguments.every(isFloat2) && goesToFloat(model, taker);
  if (numberKindOf(parameterTypeFor(model, outer)) === "float") return true;
  const variable = variableInitializedBy(outer);
  return !(variable && hasSpecifier(variable, "constexpr")) && numberKindOf(destinationOf(model, value)) === "float";
}
var LEAF = { literals: [], operations: 0, widensFloat: false, isExact: true };
function termOf2(model, expression) {
  const node = withoutParentheses(expression);
  const [left, right] = operandsOfArithmetic(node)?.map((operand2) => termOf2(model, operand2)) ?? [];
  if (left && right) return combine(operatorOf(node).charAt(0), left, right);
  const operand = passedOperand(node);
  const inner = operand && termOf2(model, operand);
  if (inner?.literals.length) {
    const isCall = callOf(node) !== void 0;
    const value = isCall ? Number.NaN : inner.value && inner.value * (operatorOf(node) === "-" ? -1 : 1);
    return { ...inner, value, operations: inner.operations + Number(isCall && inner.kind !== "constant") };
  }
  if (isDoubleLiteral(node)) return { ...LEAF, kind: "constant", value: numberOf(node)?.value, literals: [node] };
  const kind = numberKindOf(typeOf(model, node));
  if (!kind || kind === "double") return { ...LEAF, kind: kind ?? "unknown" };
  const local = localOf(node);
  const number3 = numberOf(!local || hasSpecifier(local, "const", "constexpr") ? originOf(model, node) : node);
  if (number3 || local && hasSpecifier(local, "constexpr")) return { ...LEAF, kind: "constant", value: number3?.value };
  return { ...LEAF, kind: kind === "float" ? "float" : "integer" };
}
var FOLDS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b
};
function combine(operator, left, right) {
  const both = [left, right];
  const kind = ["double", "unknown", "float", "integer"].find((one) => both.some((term) => term.kind === one)) ?? "constant";
  const literals = both.flatMap((term) => term.literals);
  const isDouble = literals.length > 0 && kind !== "constant";
  const isExact2 = ({ kind: own, value, literals: held, isExact: inside }) => own === "constant" && held.length > 0 ? value === void 0 || Math.fround(value) === value : inside;
  return {
    kind,
    value: left.value === void 0 || right.value === void 0 ? void 0 : FOLDS[operator]?.(left.value, right.value),
    literals,
    operations: left.operations + right.operations + Number(isDouble),
    widensFloat: left.widensFloat || right.widensFloat || isDouble && kind === "float",
    isExact: kind === "constant" || both.every(isExact2)
  };
}

// rules/cuda/shared/nvrtc-input.ts
var configured = oncePer((settings) => new PathPatterns(settings.get(NVRTC_SOURCES)));
function isNvrtcInput(model, settings) {
  const { path, text: text2 } = model.file;
  if (configured(settings).match(settings.folder, path)) return true;
  return text2.includes("__CUDACC_RTC__") && model.outline.branches.all.some(({ test, isDead }) => !isDead && /\b__CUDACC_RTC__\b/.test(test));
}

// rules/cuda/header-kernel-linkage.ts
var header = (specifiers) => ({
  "fill.cuh": `template <typename T>
${specifiers} void fill(T* p, T v)
{
  p[threadIdx.x] = v;
}
`
});
var header_kernel_linkage_default = defineRule({
  id: "cuda/header-kernel-linkage",
  language: cpp,
  severity: "error",
  optIn: true,
  fixes: "unsafe",
  docs: {
    summary: "A kernel defined in a header with external linkage.",
    why: "Before CUDA 13, each library that includes the header exports the kernel's host stub under one name. The loader keeps one of them, so a library can launch another's build of the kernel, made for other GPUs or from another version. Make the kernel `static` or hidden. The rule is opt-in, because CUDA 13 does that for templates by default.",
    exempt: 'Declarations; kernels that are `static`, hidden or in an unnamed namespace, also through a macro; `extern "C"` kernels and headers for NVRTC, whose kernels are looked up by name.',
    fix: "Adds `static`. It is unsafe, because each source file then has a kernel of its own, with its own address and attributes. There is none for a specialization, or for a kernel that is also declared in another file or as a friend.",
    bad: header("__global__"),
    good: header("static __global__")
  },
  triggers: /void/,
  checkFile({ model, settings, report }) {
    if (!isHeader(model.file) || isNvrtcInput(model, settings)) return;
    for (const item of model.outline.allItems(true)) {
      if (item.kind !== "function" || headOfItem(model, item).space !== "global" || !item.name) continue;
      if (hasInternalLinkage(model, item) || hasCLinkage2(model, item) || isOnlyFor(model, item.start, "hip")) continue;
      const name = item.name.parts.at(-1) ?? "";
      const others = declarationsNamed(model, name).filter(
        (found) => found.item.name?.start !== item.name?.start || found.model !== model
      );
      const isSpecialization = /^template\s*<\s*>/.test(item.source.code.slice(item.start, item.head.end));
      const prototypes = others.filter((found) => found.item.kind === "other");
      if ((isSpecialization ? others : prototypes).some((found) => hasInternalLinkage(found.model, found.item)))
        continue;
      report({
        at: model.file.at(item.name.start, item.name.end),
        anchor: item.start,
        message: `Every library that includes this header exports the kernel ${quote(name)}, so one can end up launching another's build of it.`,
        advice: "Make the kernel `static`, or give it hidden visibility.",
        ...makeStatic(model, item, isSpecialization, prototypes)
      });
    }
  }
});
function hasCLinkage2(model, item) {
  return headOfItem(model, item).words.has("extern") || item.ancestors().some(({ kind, head }) => kind === "linkage" && model.file.slice(head).includes('"C"'));
}
function makeStatic(model, item, isSpecialization, prototypes) {
  if (isSpecialization) return { noFixBecause: "a specialization has the linkage of its template" };
  const declarations = [item, ...prototypes.map((found) => found.item)];
  const isAllHere = prototypes.every((found) => found.model === model);
  const keywords = (isAllHere ? declarations : []).flatMap(
    (one) => one.name?.parts.length === 1 && one.parent?.kind !== "class" && !/^template\s*[^<\s]|extern/.test(model.file.slice(one.head)) && headOfItem(model, one).tokens.find(({ text: text2 }) => wordsBehind(model, text2).has("__global__")) || []
  );
  if (keywords.length < declarations.length) return { noFixBecause: "the kernel is also declared elsewhere" };
  return {
    fix: {
      title: "Add `static`",
      edits: [...new Set(keywords.map(({ start }) => start))].map(
        (start) => insertBefore(model.file.at(start), "static ")
      ),
      unsafeBecause: "each source file then has its own kernel, with its own address and attributes"
    }
  };
}

// rules/cuda/implicit-warp-sync.ts
var implicit_warp_sync_default = defineBodyRule({
  id: "cuda/implicit-warp-sync",
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A reduction in shared memory that counts on a warp running in lockstep.",
    why: "Since Volta the threads of a warp are scheduled apart, so in `a[i] += a[i + 2]; a[i] += a[i + 1];` a thread can read a neighbour's element before or after the neighbour's step. `volatile` does not order them. Use `__shfl_down_sync`, or put `__syncwarp()` between each read and each write.",
    exempt: "Steps with any other statement between them; arrays that are private to a thread; steps that one thread runs alone, or on its own stretch of the array. A run of steps is reported once, at its second.",
    fix: "None: the reads and the writes have to be split.",
    bad: {
      "tail.cu": `__device__ void finish(volatile float* part, unsigned lane)
{
  part[lane] += part[lane + 2];
  part[lane] += part[lane + 1];
}
`
    },
    good: {
      "tail.cu": `__device__ float finish(float part)
{
  part += __shfl_down_sync(0xffffffff, part, 2);
  return part + __shfl_down_sync(0xffffffff, part, 1);
}
`
    }
  },
  appliesTo: mentionsAny("volatile", "__shared__"),
  triggers: /\]\s*(?:[-+*/%|&^]|<<|>>)?=(?!=)[^;[]{0,300}\[/,
  worthParsing: (model, { index }) => mayStartRun(model, index),
  // The statements of a macro need stand in no block.
  check: { compound_statement: checkBlock, translation_unit: checkBlock }
});
function checkBlock(block, model) {
  const steps = block.children.map(stepOf);
  const continues = (at) => areSuccessive(steps[at - 1], steps[at]);
  return steps.flatMap((step, index) => {
    if (!step || !continues(index) || continues(index - 1) || !isSharedByThreads(model, step)) return [];
    return {
      at: step.assignment,
      message: `Nothing makes the other lanes finish the step before, so ${quote(step.read.text)} can be stale on Volta and later GPUs.`,
      advice: "Use `__shfl_down_sync`, or put `__syncwarp()` between each read and each write."
    };
  });
}
function mayStartRun(model, offset) {
  const [before, value] = statementText(model, offset);
  const [, array2, index] = /\b(\w+)[\])]*\s*\[([^[]*)$/.exec(before.slice(-200)) ?? [];
  if (!array2 || !index || !value.includes(array2)) return false;
  const place = `[${withoutSpace(index)}`;
  const reads = [`${place}+`, `${place}-`, `+${place.slice(1)}]`].some((read) => withoutSpace(value).includes(read));
  return reads && withoutSpace(statementText(model, offset + value.length + 1)[1]).includes(`${place}]`);
}
function withoutSpace(code) {
  return code.replace(/\s+/g, "");
}
function stepOf(statement) {
  const isGuard = statement.is("if_statement") && !statement.field("alternative");
  if (isGuard || statement.is("compound_statement") && statement.children.length === 1) {
    const inner = statement.children.at(-1);
    return inner && stepOf(inner);
  }
  const [assignment] = statement.is("expression_statement") ? statement.children : [];
  const [left, right] = assignment?.is("assignment_expression") ? assignment.children : [];
  const target = left && subscriptOf(left);
  if (!assignment || !target || right?.find((node) => /sync/i.test(callOf(node)?.name ?? ""))) return void 0;
  const read = right?.find((node) => {
    const { array: array2, index } = subscriptOf(node) ?? {};
    const [base, distance2] = (index && operandsOf(index, ["+", "-"])) ?? [];
    return array2?.spelling === target.array.spelling && [base, distance2].some((term) => term?.spelling === target.index.spelling);
  });
  return read && { assignment, ...target, read };
}
function areSuccessive(first, second) {
  if (!first || !second || first.read.spelling === second.read.spelling) return false;
  return first.array.spelling === second.array.spelling && first.index.spelling === second.index.spelling;
}
function isSharedByThreads(model, { assignment, array: array2, index }) {
  const place = originOf(model, index);
  const isOwnStretch = !mayDifferByThread(index) || operandsOf(place, ["*", "<<"]) !== void 0;
  if (isOwnStretch || executionSpaceOf(model, assignment) === "host" || isRunAlone(model, assignment)) return false;
  const home = homeOf2(model, array2);
  return home === "shared" || home !== "private" && typeOf(model, array2)?.isVolatile === true;
}
function isRunAlone(model, assignment) {
  return pathUp(assignment).some(({ parent, fieldName }) => {
    const condition = fieldName === "consequence" ? parent?.field("condition")?.field("value") : void 0;
    const [left, right] = (condition && operandsOf(condition, ["=="])) ?? [];
    const isThread = left && (assignment.children[0]?.find(({ spelling }) => spelling === left.spelling) || /threadIdx/.test(originOf(model, left).text));
    return isThread && right && numberOf(right) && !/\/|>>/.test(originOf(model, left).text);
  });
}
var MOST_POINTERS = 4;
function homeOf2(model, array2) {
  let value = array2;
  let home;
  for (let pointers = 0; value && pointers < MOST_POINTERS; pointers++) {
    const name = value.find((node) => node.is("identifier") && !/_cast$/.test(node.text));
    const declared2 = name && resolve(model, name, [name.text], false)[0]?.declared;
    if (!name || !declared2) break;
    if (hasSpecifier(declared2, "__shared__")) return "shared";
    if (declared2.kind === "variable" && declared2.isArray && localOf(name)) return "private";
    if (hasSpecifier(declared2, "volatile")) home = "shared";
    value = localOf(name) && initialValue(declared2);
  }
  return home;
}

// rules/cuda/index-overflow.ts
var kernel3 = (index) => ({
  "scale.cu": `__global__ void scale(float* v, size_t n)
{
  size_t i = ${index} * blockDim.x + threadIdx.x;
  if (i < n) v[i] *= 2.0f;
}
`
});
var index_overflow_default = defineBodyRule({
  id: "cuda/index-overflow",
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A 64-bit thread index that is computed in 32 bits.",
    why: "`blockIdx.x`, `gridDim.x` and `blockDim.x` are 32-bit, so their product wraps at 2^32 before it reaches a 64-bit variable, cast or return value. Past that many threads the kernel works on the first elements again and never on the rest. nvcc does not warn. Widen a factor, not the result.",
    exempt: "A 32-bit destination, or one whose type is a template parameter; `.y` and `.z`, whose products cannot wrap; a product that starts with a 64-bit factor or one of unknown type; an index of which only the low bits are kept; test code, whose grids are small: files in a folder such as `tests`, or named like `test_x.cu` or `x_test.cu`.",
    fix: "Casts the first factor to the type of the destination. It is safe if the whole value is the product, alone or plus `threadIdx.x`. In a larger expression it is unsafe: `min(product, n)` has `n` cast too and may pick another overload, `product - halo` may change sign, and a hash changes.",
    bad: kernel3("blockIdx.x"),
    good: kernel3("static_cast<size_t>(blockIdx.x)")
  },
  // Of `blockDim`. A search that starts at a capital is several times as fast.
  triggers: /Dim/,
  worthParsing(model, { index }) {
    const [before, after] = statementText(model, index);
    if (!before.endsWith("block") || !/^Dim\s*\.\s*x/.test(after)) return false;
    const statement = before + after.split(/\)\s*\{/, 1)[0];
    const isProduct = statement.includes("*") && /(?:blockIdx|gridDim)\s*\.\s*x/.test(statement);
    return isProduct && !isTestCode(model) && mayConvertTo(model, index, statement, ["wide"]);
  },
  check: {
    binary_expression(product, model) {
      const [first] = isNarrowGridProduct(model, product) ? factorsOf(product) : [];
      if (!first || isTestCode(model)) return;
      const value = valueHolding(product);
      const type = value && destinationOf(model, value);
      if (!value || !type || numberKindOf(type) !== "wide") return;
      const spelling = spellingAt(type, product);
      return {
        at: product,
        anchor: value.parent?.start,
        message: `${quote(product.text)} wraps at 2^32 before it is widened to ${quote(spelling)}, so a large grid gets wrong indices.`,
        advice: "Widen the first factor, so that the multiplication is done in 64 bits.",
        fix: {
          title: `Cast ${quote(first.text)} to ${quote(spelling)}`,
          edits: [first, ...otherOperandsOfCalls(model, product, value)].flatMap(
            (node) => surround(node, `static_cast<${spelling}>(`, ")")
          ),
          unsafeBecause: riskOfWidening(model, product, value, type)
        }
      };
    }
  }
});
var MOST_FACTORS = 16;
function factorsOf(product) {
  const factors = [];
  const pending = [product];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const operands = operandsOf(node, ["*"]);
    if (operands) pending.push(operands[1], operands[0]);
    else factors.push(node);
    if (factors.length + pending.length > MOST_FACTORS) return [];
  }
  return factors;
}
function isNarrowGridProduct(model, node) {
  const [left, right] = operandsOf(node, ["*"])?.map(factorsOf) ?? [];
  if (!left || !right) return false;
  const has = (factors, ...names) => factors.some((factor) => names.some((name) => axisOf(withoutCasts(model, factor), name) === "x"));
  const meet = (a, b) => has(b, "blockDim") && has(a, "blockIdx", "gridDim") && !has(a, "blockDim");
  return (meet(left, right) || meet(right, left)) && numberKindOf(typeOf(model, node)) === "narrow";
}
function valueHolding(product) {
  for (let value = product; ; ) {
    const operand = withParentheses(value);
    const call = callTaking(operand);
    const { parent } = operand;
    if (call && /^(?:u?l*(?:min|max)|MIN|MAX)$/.test(callOf(call)?.name ?? "")) value = call;
    else if (parent && keepsOnlyLowBits(parent)) return void 0;
    else if (parent && (operandsOf(parent, INTEGER_ARITHMETIC) || signedOperand(parent))) value = parent;
    else if (parent?.is("conditional_expression") && operand.fieldName !== "condition") value = parent;
    else return value;
  }
}
function otherOperandsOfCalls(model, product, value) {
  return pathUp(product, value.parent).flatMap((node) => callOf(node)?.arguments ?? []).filter(
    (operand) => !operand.find((node) => isNarrowGridProduct(model, node)) && numberKindOf(typeOf(model, operand)) !== "wide"
  );
}
function keepsOnlyLowBits(node) {
  const [, right] = operandsOf(node, ["%", "&"]) ?? [];
  const value = right?.text === "warpSize" ? 32 : right && numberOf(right)?.value;
  return value !== void 0 && value < 2 ** 32 && (operatorOf(node) === "&" || Number.isInteger(Math.log2(value)));
}
function riskOfWidening(model, product, value, { written }) {
  const terms = operandsOf(withoutParentheses(value), ["+"]);
  const isIndex = value === product || terms?.includes(product) && terms.some((term) => axisOf(term, "threadIdx") === "x");
  const isPlain = factorsOf(product).every((factor, index) => index < 2 && factor.is("field_expression"));
  const isMixedIn = /^[^-+].*=$/.test(operatorOf(withParentheses(value).parent ?? value));
  if (!isIndex || !isPlain || isMixedIn) return "the rest of the expression is then computed in 64 bits too";
  const branch = written && written.root === product.root && model.outline.branches.at(written.start);
  if (branch && !spanContains(branch, product.start)) return "the destination has this type in one `#if` branch only";
  const macro = macroSpelling(model, product.start);
  return macro && `${quote(macro)} uses the spelling of its argument`;
}

// rules/cuda/shared/launches.ts
var LAUNCH = /< ?< ?</;
var mayLaunch = mentionsAny("<<<", "< <");

// rules/cuda/launch-ignores-stream.ts
var launcher = (configuration) => ({
  "bump.cu": `__global__ void bump(int* p) { ++*p; }

void reset_and_bump(int* p, cudaStream_t stream)
{
  cudaMemsetAsync(p, 0, sizeof(int), stream);
  bump<<<${configuration}>>>(p);
}
`
});
var launch_ignores_stream_default = defineBodyRule({
  id: "cuda/launch-ignores-stream",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A kernel launch that leaves out the stream that is in scope.",
    why: "A launch without a fourth argument goes to the default stream. With a non-blocking stream, or with a default stream for each thread, it is then not ordered with the copies and kernels around it, and reads data that is not there yet. Tests that run on the default stream never show it. Pass the stream.",
    exempt: "A launch that names any stream, `0` included; a macro call or a pack among the launch's arguments; a local stream that is the default one, is not created yet, or has other work that synchronization keeps apart from the launch. Streams in members and arrays are not considered.",
    fix: "Passes the stream, if just one is in scope. It is unsafe, because later code may count on the default stream's order.",
    bad: launcher("1, 1"),
    good: launcher("1, 1, 0, stream")
  },
  appliesTo: mayLaunch,
  triggers: LAUNCH,
  worthParsing: (model, { index }) => !isPlainlyProse(model, index) && !hasFourArguments(model.file.text.slice(index + 3, index + 400)),
  check: {
    launch_configuration(configuration, model) {
      const given = configuration.children;
      if (given.length < 2 || given.length > 3 || given.some((argument) => mayBeSeveral(model, argument))) return;
      const streams = streamsAt(model, configuration);
      if (streams.length === 0) return;
      const names = streams.map(({ variable }) => quote(variable.name)).join(" or ");
      return {
        at: configuration,
        anchor: configuration.parent?.start,
        message: `This kernel runs on the default stream, so it can race with the work on ${names}.`,
        advice: "Pass the stream as the launch's fourth argument, or `0` if the default stream is meant.",
        ...repair2(configuration, streams)
      };
    }
  }
});
function hasFourArguments(text2) {
  const configuration = /^(?:[^<"'#;]|<[\w: ]+>)*?(?=>>>)/.exec(text2)?.[0] ?? "";
  let flat = /\/[/*]/.test(configuration) ? "" : configuration;
  for (let depth = 0; depth < 4; depth++) flat = flat.replace(/[({[][^(){}[\]]*[)}\]]/g, "");
  return !/[({[]/.test(flat) && flat.split(",").length > 3;
}
function mayBeSeveral(model, argument) {
  if (argument.is("parameter_pack_expansion") || argument.text === "__VA_ARGS__") return true;
  const called = argument.findAll("call_expression").flatMap((call) => callOf(call)?.name || []);
  if (called.some((name) => looksLikeMacro(name) || macrosNamed(model, name).length > 0)) return true;
  const macros = argument.is("identifier") ? [...wordsBehind(model, argument.text)].flatMap((word) => macrosNamed(model, word)) : [];
  return macros.some(
    (macro) => bodyOf(macro).replace(/\(.*\)/s, "").includes(",")
  );
}
function repair2(configuration, [stream, another]) {
  const last = configuration.children.at(-1);
  if (!stream || !last || another) return { noFixBecause: "more than one stream is in scope" };
  if (!isCapturedAt(stream.variable, configuration)) return { noFixBecause: "the lambda does not capture the stream" };
  return {
    fix: {
      title: `Launch on ${quote(stream.variable.name)}`,
      edits: [insertAfter(last, `${configuration.children.length === 2 ? ", 0" : ""}, ${stream.handle}`)],
      unsafeBecause: "later code may count on the order of the default stream"
    }
  };
}

// rules/cuda/legacy-warp-intrinsic.ts
var INTRINSICS = /__(?:shfl(?:_up|_down|_xor)?|ballot|any|all)\b/g;
var legacy_warp_intrinsic_default = defineRule({
  id: "cuda/legacy-warp-intrinsic",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Warp shuffles and votes without `_sync`.",
    why: `\`__shfl\`, \`__shfl_up\`, \`__shfl_down\`, \`__shfl_xor\`, \`__ballot\`, \`__any\` and \`__all\` assume that a warp runs in lockstep,
which no GPU since Volta does, so they do not build for one. Their \`_sync\` forms take the mask of participating lanes as
their *first* argument. A rename alone can still compile, with the value taken for the mask.`,
    exempt: "Code for HIP, for CUDA before 13 or for GPUs before Volta, and names that the project defines itself.",
    fix: "Adds `_sync` and a full mask. It is unsafe because a full mask is wrong where only some lanes reach the call.",
    bad: { "sum.cu": "__device__ int pair_sum(int v) { return v + __shfl_xor(v, 1); }\n" },
    good: { "sum.cu": "__device__ int pair_sum(int v) { return v + __shfl_xor_sync(0xffffffffu, v, 1); }\n" }
  },
  triggers: INTRINSICS,
  checkFile({ model, report }) {
    for (const name of namesMatching(model, INTRINSICS)) {
      const call = codeAfter(model, name.end, /^\(/);
      if (!call || name.isMember || spell(name).match(INTRINSICS)?.[0] !== spell(name)) continue;
      if (isOnlyFor(model, name.start, "hip", "old-version", "old-architecture")) continue;
      if (isDefinedByProject(model, spell(name)) || isWrittenForHip(model)) continue;
      const modern = quote(`${spell(name)}_sync`);
      report({
        at: name,
        message: `${quote(spell(name))} has no mask of lanes, so it does not build for Volta or any later GPU.`,
        advice: `Call ${modern}, with the mask of the participating lanes first.`,
        fix: {
          title: `Call ${modern} with a full mask`,
          edits: [insertAfter(name, "_sync"), insertBefore(model.file.at(call.index + 1), "0xffffffffu, ")],
          unsafeBecause: "a full mask is wrong where only some lanes of the warp get here"
        }
      });
    }
  }
});
function isWrittenForHip(model) {
  return reachesHeader(model, /^hip\/hip_runtime\.h$/, (includer, { start }) => isAlwaysOutside(includer, start));
}

// rules/cuda/nvrtc-host-include.ts
var import_node_path16 = __toESM(require_node_path(), 1);
var nvrtc_host_include_default = defineRule({
  id: "cuda/nvrtc-host-include",
  language: cpp,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "Standard headers in a file that NVRTC compiles.",
    why: `NVRTC has none of the host's headers, not even \`<cstdint>\`. nvcc accepts the file, so the failure comes at run time, on a
user's machine. A file is taken for NVRTC's input if it tests \`__CUDACC_RTC__\` or matches \`cuda.nvrtc-sources\`.`,
    exempt: `Includes under a condition that NVRTC may not meet, such as \`__has_include\`, headers of which the project ships its own
copy, and projects that use Jitify, which supplies them.`,
    fix: `Moves the file's standard headers, and its \`std::\` names, to \`cuda::std\`. It is unsafe because files that include this
one may count on the old headers and types. There is none if libcu++ lacks the header, or a host compiler gets the file
without CCCL.`,
    bad: {
      "bits.cuh": `#include <cstdint>
#ifndef __CUDACC_RTC__
#include <cstdio>
#endif

__device__ inline std::uint32_t low_bit(std::uint32_t v) { return v & -v; }
`
    },
    good: {
      "bits.cuh": `#include <cuda/std/cstdint>
#ifndef __CUDACC_RTC__
#include <cstdio>
#endif

__device__ inline cuda::std::uint32_t low_bit(cuda::std::uint32_t v) { return v & -v; }
`
    }
  },
  triggers: (settings) => settings.get(NVRTC_SOURCES).length > 0 ? /include/ : /__CUDACC_RTC__/,
  checkFile({ model, settings, report }) {
    if (!isNvrtcInput(model, settings)) return;
    const includes = includesOf(model).filter(
      ({ header: header2, isAngled, start }) => isAngled && isStandardHeader(header2) && isAlwaysOutside(model, start, "ahead-of-time") && !shipsHeader(model.project, header2)
    );
    if (includes.length === 0 || usesJitify(model.project)) return;
    const movable = includes.filter(({ header: header2 }) => counterpartOf(header2));
    const shared = movable[0] && fixOf(model, movable, movable[0]);
    for (const include of includes) {
      const counterpart = counterpartOf(include.header);
      report({
        at: include.spelling,
        message: `NVRTC cannot open <${include.header}>, so this file fails to compile at run time.`,
        advice: `${counterpart ? `Include <${counterpart}>, or put` : "Put"} it under \`#ifndef __CUDACC_RTC__\`.`,
        ...counterpart && shared || { noFixBecause: "libcu++ has no such header" }
      });
    }
  }
});
function fixOf(model, includes, first) {
  const source = hostSourceWithoutCccl(model, first.start);
  if (source)
    return {
      noFixBecause: `a host compiler gets this file${source === model ? "" : ` through ${(0, import_node_path16.basename)(source.file.path)}`} and may not find <cuda/std/...>`
    };
  const needed = /* @__PURE__ */ new Set();
  const renames = namesWith(model, "std").flatMap((name) => {
    const [library, word = ""] = fullNameOf(model, name) ?? [];
    const written = name.file.at(name.start, name.parts[1]?.end);
    if (library !== "std" || isOnlyFor(model, name.start, "ahead-of-time")) return [];
    if (GLOBAL_MATH.has(word)) return [replace(written, `::${word}`)];
    const header2 = cudaStdNames().get(word);
    if (header2 && !isIncludedAt(model, name.start, header2)) needed.add(header2);
    return header2 ? [rename(model, written, `cuda::std::${word}`)] : [];
  });
  const replaced = includes.map((include) => ({ include, header: counterpartOf(include.header) ?? "" }));
  const more = [...needed].filter((header2) => !replaced.some((entry) => entry.header === header2)).sort();
  const moves = replaced.map(({ include, header: header2 }, index) => {
    const extra = index === 0 ? more.map((other) => `
#include <${other}>`).join("") : "";
    const isRepeat = replaced.findIndex((entry) => entry.header === header2) < index || isIncludedAt(model, include.start, header2);
    return isRepeat && !extra ? remove(model.file.at(include.start, include.end)) : replace(include.spelling, `<${header2}>${extra}`);
  });
  return {
    fix: {
      title: "Use the headers and names of `cuda::std`",
      edits: [...moves, ...renames],
      unsafeBecause: "files that include this one may count on the standard headers and their types"
    }
  };
}

// rules/cuda/shared/host-only-renames.ts
var import_node_path18 = __toESM(require_node_path(), 1);

// rules/cuda/shared/host-only-uses.ts
var hostOnlyPattern = once(() => {
  const names = rowsWith("host-only", "companion").map(({ from }) => shortName(from));
  return new RegExp(`std\\s*::\\s*(?:${names.join("|")})\\b(?<!\\bcuda::std::\\w+)`, "g");
});
var deviceUses = oncePer((model) => {
  if (buildsWithRelaxedConstexpr(model.project) || !usesCuda(model)) return [];
  return namesMatching(model, hostOnlyPattern()).flatMap((name) => {
    const macro = model.outline.macroAt(name.start);
    if (!(macro || mayRunOnDevice(model, name.start)) || !isForDevice(model, name.start)) return [];
    const use = useOf(model, name);
    if (use && isRedeclared(model, use.row)) return [];
    const node = use && model.nodeAt(use.end - 1);
    if (!use || !node || node.end !== use.end) return [];
    const isLoose = macro && !use.row.family && !mayRunOnDevice(model, name.start);
    const space = isLoose ? deviceSpaceOfExpansions(model, macro.name) : deviceSpaceAt(model, node);
    if (!space || usesRelaxedConstexpr(model)) return [];
    return { ...use, space, owner: outermostDeviceFunction(model, node), runsHostCode: runsHostCode(model, use, node) };
  });
});
function isForDevice(model, offset) {
  return !isOnlyFor(model, offset, "hip", "old-version", "host", "relaxed-constexpr");
}
function deviceSpaceAt(model, node) {
  const space = executionSpaceOf(model, node);
  return runsOnDevice(space) && !isForHostTarget(node) ? space : void 0;
}
function deviceSpaceOfExpansions(home, macro) {
  if (macrosNamed(home, macro).length > 1) return void 0;
  const words2 = /* @__PURE__ */ new Set([macro]);
  for (const word of words2) {
    for (const user of isHeader(home.file) ? filesReaching(home) : [home]) {
      for (const { start } of namesWith(user, word)) {
        if (!isForDevice(user, start)) continue;
        const node = mayRunOnDevice(user, start) ? user.nodeAt(start) : void 0;
        const space = node && deviceSpaceAt(user, node);
        if (space) return space;
        const outer = user.outline.macroAt(start);
        if (outer && words2.size < MOST_MACROS) words2.add(outer.name);
      }
    }
  }
  return void 0;
}
var MOST_MACROS = 16;
function outermostDeviceFunction(model, node) {
  const owners = node.ancestors().filter((ancestor) => functionAround(ancestor) === ancestor);
  return owners.findLast((owner) => runsOnDevice(executionSpaceOf(model, owner))) ?? node;
}
function isForHostTarget(node) {
  return node.ancestors().some((argument) => {
    const list = argument.parent;
    if (!list?.is("argument_list") || !/^NV_(?:IF|IF_ELSE|DISPATCH)_TARGET$/.test(list.previous?.text ?? ""))
      return false;
    const test = argument.previous;
    return test?.text === "NV_IS_HOST" || test?.previous?.text === "NV_IS_DEVICE" && argument === list.children[2];
  });
}
var MEMBER_CALL = /^(?:\(\s*\)|\{\s*\})?\s*(?:::|\.)\s*\w+\s*\)?\s*\(/;
function isAliasCalled(model, node) {
  const alias = node.closest("alias_declaration", "type_definition", "using_declaration");
  const name = (alias?.field("name") ?? alias?.field("declarator") ?? node).text;
  const isCalled2 = (other) => other.text === name && codeAfter(model, templateArgumentsAfter(model, other.end)?.end ?? other.end, MEMBER_CALL);
  return alias?.parent?.find(isCalled2) !== void 0;
}
function runsHostCode(model, use, node) {
  const ancestors = node.ancestors();
  const inside = ancestors.slice(0, ancestors.indexOf(functionAround(node)));
  if (inside.some(
    (ancestor) => ancestor.is("sizeof_expression", "alignof_expression", "decltype", "noexcept", "cuda_specifier")
  ))
    return false;
  if (inside.some(({ fieldName }) => fieldName === "default_value")) return false;
  const end = templateArgumentsAfter(model, use.end)?.end ?? use.end;
  const { from, family } = use.row;
  if (from === "std::numeric_limits")
    return codeAfter(model, end, MEMBER_CALL) !== void 0 || isAliasCalled(model, node);
  const list = node.closest("template_argument_list");
  if (/^(?:is_\w+|same_as)$/.test(list?.previous?.text ?? "")) return false;
  if (!family || use.row.status === "companion") return true;
  const isMentioned2 = codeAfter(model, end, from === "std::pair" ? /^(?:const\s*)?[*&]|^::/ : /^(?:const\s*)?\*|^::/);
  const isArgument = inside.some((ancestor) => ancestor.is("template_argument_list"));
  return !isMentioned2 && !isArgument;
}

// rules/cuda/shared/migrations.ts
var import_node_path17 = __toESM(require_node_path(), 1);
var known = oncePer((_) => /* @__PURE__ */ new Map());
function migration({ project }, name, takesPart) {
  return remember(known(project), name, () => ({
    name,
    files() {
      const vendored = new PathPatterns(VENDORED_FOLDERS);
      return sourcesOf(project).flatMap((file) => {
        const model = cpp.files.test(file.path) && project.model(cpp, file.path);
        if (!model || cpp.isGenerated?.(file) || !takesPart(model, project.settingsIn((0, import_node_path17.dirname)(file.path)))) return [];
        return vendored.match(project.root, file.path) ? [] : file.path;
      });
    }
  }));
}

// rules/cuda/shared/host-only-renames.ts
function hostOnlyRenames(model, settings) {
  if (deviceUses(model).length === 0) return [];
  const alone = deviceUses(model).filter(({ row, runsHostCode: runsHostCode2 }) => !row.family && runsHostCode2);
  return [
    ...alone.map((use) => ({ use, ...fixUse(model, settings, use) })),
    ...[...groupsIn(model).keys()].flatMap((family) => renameFamily(model, settings, family))
  ];
}
var groupsIn = oncePer((model) => {
  const members = deviceUses(model).filter(({ row }) => row.family);
  const groups = groupBy(members, ({ row, owner }) => `${row.family} ${owner.start}`).values();
  return groupBy(groups, ([{ row }]) => row.family);
});
function reportedAmong(uses) {
  const running = uses.filter(({ runsHostCode: runsHostCode2 }) => runsHostCode2);
  const types = running.filter(({ row }) => row.status === "host-only");
  return types.length > 0 ? types : running.filter(({ row }) => /make_|tie/.test(row.from));
}
function renameFamily(model, settings, family) {
  const groups = groupsIn(model).get(family) ?? [];
  const name = `the move of the standard \`${family}\` family in device code`;
  const company = {
    headers: headersFor(groups.flat(), settings),
    migration: migration(
      model,
      name,
      (other, own) => groupsIn(other).has(family) && renameFamily(other, own, family).some(({ fix: fix2 }) => fix2)
    )
  };
  const bodyEdits = (uses) => [
    ...uses.map((use) => rename(model, use, use.row.to)),
    ...helperEdits(model, family, uses[0].owner)
  ];
  const followers = groups.filter(
    (uses) => uses.every(({ row }) => row.status === "companion") && reportedAmong(uses).length === 0
  );
  const renames = groups.flatMap((uses) => {
    const reported = reportedAmong(uses);
    if (reported.length === 0) return [];
    const item = itemWithChangedSignature(model, uses);
    const outside = item ? signatureEdits(model, settings, item, uses) : [];
    if (typeof outside === "string") return reported.map((use) => ({ use, noFixBecause: outside }));
    const callers = followers.filter(([{ owner }]) => item?.name && owner.text.includes(item.name.parts.at(-1) ?? ""));
    const more = [...outside, ...[uses, ...callers].flatMap(bodyEdits)];
    return reported.map((use) => ({ use, ...withEdits(fixUse(model, settings, use, company), more) }));
  });
  return allOrNone(renames);
}
function itemWithChangedSignature(model, uses) {
  const item = itemAround(model, uses[0].owner);
  const isOwn = item?.kind === "function" && item.body?.start === uses[0].owner.field("body")?.start;
  const isDeduced = uses[0].owner.field("type")?.is("placeholder_type_specifier") && uses.some(({ start }) => model.nodeAt(start)?.closest("return_statement"));
  return isOwn && (isDeduced || uses.some(({ start }) => start < item.head.end)) ? item : void 0;
}
function signatureEdits(model, settings, item, uses) {
  const [{ row, space }] = uses;
  const caller = space === "device" || uses.every((use) => use.row.from.endsWith("pair")) ? void 0 : hostCallerOf(model, item);
  if (caller) return `host code at ${caller} uses this function with the \`std\` type, and must move with it`;
  const edits = [];
  for (const { model: other, item: prototype } of prototypesOf(model, item)) {
    if (hostSourceWithoutCccl(other, prototype.start))
      return `a host compiler gets its prototype in ${(0, import_node_path18.basename)(other.file.path)}, and may not find ${quote(row.to)}`;
    const named2 = namesWith(other, "std").flatMap(
      (name) => spanContains(prototype, name.start) && useOf(other, name) || []
    );
    const moved = named2.filter((use) => use.row.family === row.family);
    edits.push(
      ...moved.map((use) => rename(other, use, use.row.to)),
      ...addIncludes(other, prototype.start, headersFor(moved, settings))
    );
  }
  return edits;
}
function hostCallerOf(model, item) {
  const word = item.name?.parts.at(-1) ?? "";
  if (!/^\w+$/.test(word)) return void 0;
  const homes = [model, ...prototypesOf(model, item).map((prototype) => prototype.model)];
  for (const user of new Set(homes.flatMap((home) => [...filesReaching(home)]))) {
    const isInHostBody = ({ start }) => user.outline.itemsAt(start).some(({ kind, head }) => kind === "function" && start >= head.end) && !mayRunOnDevice(user, start);
    const call = namesWith(user, word).find(isInHostBody);
    if (call) return `${(0, import_node_path18.basename)(user.file.path)}:${user.file.lineOf(call.start)}`;
  }
  return void 0;
}
function helpersOf(family) {
  if (family === "array") return ["get"];
  if (family === "tuple") return ["apply", "tuple_cat", "forward_as_tuple", "ignore", "tuple_(?:size|element)\\w*"];
  if (family !== "complex") return [];
  const functions = rowsWith("working").filter((row) => row.family === "complex" && row.from !== "thrust::complex");
  return ["real", "imag", ...functions.map(({ from }) => shortName(from))];
}
function helperEdits(model, family, owner) {
  const words2 = helpersOf(family);
  return (words2.length > 0 ? namesMatching(model, new RegExp(`\\bstd::(?:${words2.join("|")})\\b`, "g")) : []).filter((name) => spanContains(owner, name.start) && fullNameOf(model, name)?.[0] === "std").map(({ file, start, parts: [, word] }) => rename(model, file.at(start, word?.end), `cuda::std::${word?.text}`));
}

// rules/cuda/shared/thrust-uses.ts
var TYPES = /* @__PURE__ */ new Set(["complex", "tuple", "reverse_iterator"]);
var usesByFamily = oncePer(
  (model) => groupBy(
    libraryUses(model).filter(
      ({ row, start }) => row.status === "working" && !isOnlyFor(model, start, "hip", "old-version", "non-cuda")
    ),
    ({ row }) => row.family
  )
);
function thrustRenames(model, settings) {
  if (!mayUseLibrary(model)) return [];
  return [...usesByFamily(model).keys()].flatMap((family) => renamesOf(model, settings, family));
}
var knownRenames = oncePer((_) => /* @__PURE__ */ new Map());
function renamesOf(model, settings, family) {
  return remember(knownRenames(model), family, () => renameFamily2(model, settings, family));
}
function renameFamily2(model, settings, family) {
  const uses = settings.get(KEEP_THRUST).includes(family) ? void 0 : usesByFamily(model).get(family);
  if (!uses) return [];
  const isReported = ({ start }) => !isOnlyFor(model, start, "hip", "old-version", "host");
  const reported = uses.filter(isReported);
  const blocker = blockerOf(model, settings, uses[0]);
  if (blocker) return reported.map((use) => ({ use, noFixBecause: blocker }));
  const linked = isLinked(uses[0], settings);
  const moving = (linked ? uses : reported).filter((use) => !staysBehind(model, settings, use));
  const company = { headers: headersFor(moving, settings), migration: migrationOf(model, family) };
  const each = moving.map((use) => ({ use, ...fixUse(model, settings, use, company) }));
  const renames = linked ? allOrNone(each) : each;
  const more = renames.flatMap(({ use, fix: fix2 }) => isReported(use) ? [] : fix2?.edits ?? []);
  return [
    ...renames.flatMap(({ use, ...outcome2 }) => isReported(use) ? { use, ...withEdits(outcome2, more) } : []),
    ...reported.flatMap((use) => staysBehind(model, settings, use) ? { use, noFixBecause: REJECTS_ZIP } : [])
  ];
}
var REJECTS_ZIP = "before CCCL 3.2, `cuda::std::reverse_iterator` rejects some kinds of `zip_iterator`";
function staysBehind(model, settings, use) {
  return use.row.family === "reverse_iterator" && !isOldestAtLeast(settings, "3.2") && takesZipIterator(model, use);
}
function migrationOf(model, family) {
  return migration(model, `the move of Thrust's \`${family}\` family`, (other, settings) => {
    const first = usesByFamily(other).get(family)?.find((use) => !staysBehind(other, settings, use));
    if (!first) return false;
    return isLinked(first, settings) || renamesOf(other, settings, family).some(({ fix: fix2 }) => fix2?.migration);
  });
}
function isLinked({ row }, settings) {
  return TYPES.has(row.family) && !isAlias(row, settings);
}
function blockerOf(model, settings, use) {
  if (!isLinked(use, settings)) return void 0;
  const { family } = use.row;
  const own = rowsWith("working").find((row) => row.family === family && isRedeclared(model, row));
  if (own) return `the project declares its own ${quote(own.from)}, which must move with the family`;
  if (!OPENS_THRUST.test(model.file.text)) return void 0;
  const types = new RegExp(`\\b(?:${family === "tuple" ? "pair|tuple" : family})(?=\\s*<)`, "g");
  const bare2 = namesMatching(model, types).find(
    ({ parts, isMember, start }) => parts.length === 1 && !isMember && namespacesOpenAt(model, start).includes("thrust")
  );
  const word = bare2?.parts[0]?.text;
  return word && `line ${model.file.lineOf(bare2.start)} names Thrust's ${quote(word)} through \`using namespace thrust\``;
}

// rules/cuda/prefer-cuda-std.ts
var prefer_cuda_std_default = defineRule({
  id: "cuda/prefer-cuda-std",
  language: cpp,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "Host-only `std::` names in device code, and Thrust names that `cuda::std` has too.",
    why: `\`std::min\`, \`std::numeric_limits<T>::max()\`, \`std::pair\` and their kin are host functions. In a \`__device__\` function
they do not compile. In a \`__host__ __device__\` template nvcc only warns, and the kernel's code that uses the result
vanishes. These findings are warnings. One in a macro is reported there, if device code expands the macro.

Thrust's vocabulary (\`pair\`, \`tuple\`, the functors, \`min\`, \`distance\`, \`complex\`) works, but CCCL is folding it into
\`cuda::std\` and deprecating it name by name. These findings are \`info\`, and warnings once \`cuda.cccl-min\` makes their
fix safe.`,
    exempt: `- Thrust's algorithms, containers and fancy iterators, and the families in \`cuda.keep-thrust\`.
- What compiles on the device: \`std::move\`, math functions, traits, \`numeric_limits<T>::digits\`, and a type that is only
  mentioned, as in a pointer or a trait's argument.
- All \`std::\` names if a build file passes \`--expt-relaxed-constexpr\` or builds a PyTorch extension.
- Files and branches for HIP, and branches for versions before CUDA 13 and CCCL 3, and for the host only.
- A \`std\` or \`thrust\` that the project defines itself, and Thrust names with no Thrust header in reach.`,
    fix: `Renames, and adds the \`<cuda/...>\` include in the file's own order. The old include stays. \`::cuda::std\` is written
where another \`cuda\` could be found first. A family, such as \`pair\`, \`tuple\` and \`get\`, moves across the whole
repository or not at all.

| Names | Safe |
|---|---|
| \`std::numeric_limits\` of a built-in type | in \`.cu\` and \`.cuh\` files |
| Thrust's \`pair\`, \`tuple\`, functors, \`min\`, \`max\`, \`swap\` | if \`cuda.cccl-min\` is 3.0 or later |
| \`complex\`, the iterator functions, other \`std::\` names | never |

No fix is safe if the project also builds with HIP or with clang as its CUDA compiler. There is none in a header that a
host compiler gets without CCCL, where the oldest CCCL lacks the target, or where a function's signature would change
under a caller on the host. One such use keeps the rest of its type's family in place. A reversed \`zip_iterator\` stays in
Thrust until \`cuda.cccl-min\` is 3.2, while the other reverse iterators move.`,
    bad: {
      "cap.cu": `#include <algorithm>

template <typename T>
__host__ __device__ T cap(T x, T top) { return std::min(x, top); }
`
    },
    good: {
      "cap.cu": `#include <cuda/std/functional>

template <typename T>
__host__ __device__ T cap(T x, T top) { return cuda::std::min(x, top); }
`
    }
  },
  // A header may give Thrust any other name.
  triggers: /\w/,
  checkFile({ model, settings, report }) {
    for (const { use, ...outcome2 } of thrustRenames(model, settings)) {
      report({
        at: use,
        severity: outcome2.fix && !outcome2.fix.unsafeBecause ? "warning" : "info",
        message: `${quote(use.row.from)} ties this code to vocabulary that Thrust is giving up.`,
        advice: `Use ${quote(use.row.to)} from <${use.row.header}>.`,
        ...outcome2
      });
    }
    for (const { use, ...outcome2 } of hostOnlyRenames(model, settings)) {
      const cost = use.space === "host-device" ? "nvcc may only warn here, and drop the device code that uses it" : "device code cannot call it";
      report({
        at: use,
        message: `${quote(use.row.from)} is for the host only: ${cost}.`,
        advice: use.row.header ? `Use ${quote(use.row.to)} from <${use.row.header}>.` : "Use `cuda::std::min` and `cuda::std::max`.",
        ...outcome2
      });
    }
  }
});

// rules/cuda/removed-cccl-api.ts
var removedHeaders = once(
  () => new Map(
    rowsWith("removed").flatMap((row) => row.removedHeader ? [[row.removedHeader, row]] : []).reverse()
  )
);
var removedHeaderPattern = once(() => new RegExp([...removedHeaders().keys()].join("|")));
var removed_cccl_api_default = defineRule({
  id: "cuda/removed-cccl-api",
  language: cpp,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "Names and headers of Thrust and CUB that CCCL 3.0 removed.",
    why: `CUDA 13 ships CCCL 3.0, in which \`cub::Sum\`, \`thrust::optional\` and some forty other names no longer exist. The obvious
repairs go wrong without a word from the compiler:

- \`cub::DivideAndRoundUp(10, 4)\` is 3, and \`cuda::round_up(10, 4)\` is 12. The counterpart is \`cuda::ceil_div\`.
- \`cub::WARP_BALLOT\` and its kin take the mask last, the intrinsics first.
- \`cub::Min\` and \`cuda::minimum\` differ when an argument is NaN.`,
    exempt: `Branches for HIP or for older versions, code behind a test for the header or macro, members such as \`BlockReduce::Sum\`, and
names that the project declares in \`cub\` or \`thrust\` itself.`,
    fix: `Rewrites the use with its arguments, adds the new include and drops a removed one. It is safe for \`cub::Sum\` and the other
arithmetic functors, \`CTA_SYNC\`, \`WARP_SYNC\`, the traits, \`numeric_limits\` of a built-in type, and from
\`cuda.cccl-min = "2.5"\` the lane and warp registers. A using-declaration of a name that changes has no fix. The conditions
of \`cuda/prefer-cuda-std\` on HIP, host compilers and the oldest CCCL apply here too.`,
    bad: {
      "grid.cu": `#include <cub/cub.cuh>

int blocks(int n) { return cub::DivideAndRoundUp(n, 256); }
`
    },
    good: {
      "grid.cu": `#include <cuda/cmath>

int blocks(int n) { return cuda::ceil_div(n, 256); }
`
    }
  },
  // A header may give CUB any other name.
  triggers: /\w/,
  checkFile({ model, settings, report }) {
    if (!mayUseLibrary(model)) return;
    for (const { use, ...outcome2 } of renamesIn(model, settings)) {
      const { from, to, header: header2 } = use.row;
      report({
        at: use,
        message: `${quote(from)} is gone from CCCL 3.0, so this does not compile with CUDA 13.`,
        advice: to === "" ? "Remove the base class." : `Use ${quote(to)}${header2 ? ` from <${header2}>` : ""}${HINTS[use.row.rewrite ?? ""] ?? ""}.`,
        ...outcome2
      });
    }
    for (const { include, row } of removedIncludes(model)) {
      report({
        at: include.spelling,
        message: `<${include.header}> is gone from CCCL 3.0, so this does not compile with CUDA 13.`,
        advice: `Include <${row.header}> and use ${quote(row.to)}.`,
        ...fixOfInclude(model, settings, include, row)
      });
    }
  }
});
var HINTS = {
  "mask-first": ", which takes the mask first",
  "reorder-transform": ", whose template arguments are `<Op, Iterator, Value, Value>`"
};
var removedUses = oncePer(
  (model) => libraryUses(model).filter(({ row, start }) => row.status === "removed" && !isGuarded2(model, start))
);
var removedIncludes = oncePer(
  (model) => (mayUseLibrary(model) ? includesOf(model) : []).flatMap((include) => {
    const row = removedHeaders().get(include.header);
    return row && !isGuarded2(model, include.start) && !includedFile(model, include) ? { include, row } : [];
  })
);
function isGuarded2(model, offset) {
  const probesRemoved = (condition) => condition.startsWith("__has_include") ? removedHeaderPattern().test(condition) : table().has(/^defined\((\w+)\)$/.exec(condition)?.[1] ?? "");
  return isOnlyFor(model, offset, "hip", "old-version") || conditionsAt(model, offset).some(probesRemoved);
}
function migrationOf2(model, row) {
  const kindOf = ({ removedHeader, rewrite, safe }) => safe ? void 0 : rewrite === "integral-constant" ? rewrite : removedHeader;
  if (!kindOf(row)) return void 0;
  const name = `the move from ${quote(removedHeaders().get(row.removedHeader ?? "")?.from ?? row.from)}`;
  return migration(
    model,
    name,
    (other) => [...removedUses(other), ...removedIncludes(other)].some((found) => kindOf(found.row) === kindOf(row))
  );
}
function renamesIn(model, settings) {
  return [...groupBy(removedUses(model), ({ row }) => migrationOf2(model, row))].flatMap(([shared, uses]) => {
    const renames = uses.map((use) => ({
      use,
      ...fixUse(model, settings, use, shared && { migration: shared, headers: headersFor([use], settings) })
    }));
    return shared ? allOrNone(renames) : renames;
  });
}
function fixOfInclude(model, settings, include, row) {
  const uses = renamesIn(model, settings).filter(({ use }) => use.row.removedHeader === include.header);
  const stuck = uses.find(({ fix: fix2 }) => !fix2)?.use;
  if (stuck) return { noFixBecause: `line ${model.file.lineOf(stuck.start)} has no fix and still needs it` };
  const fixes = uses.flatMap(({ fix: fix2 }) => fix2 ?? []);
  const isReplaced = uses.length === 0 && !isIncludedAt(model, model.file.text.length, row.header ?? "");
  const own = isReplaced ? replace(include.spelling, `<${row.header}>`) : remove(model.file.at(include.start, include.end));
  return {
    fix: {
      title: `Include <${row.header}> in its place`,
      edits: [own, ...fixes.flatMap(({ edits }) => edits)],
      migration: migrationOf2(model, row),
      unsafeBecause: fixes.find(({ unsafeBecause }) => unsafeBecause)?.unsafeBecause ?? (isHeader(model.file) || uses.length === 0 ? "other files may count on this include" : void 0)
    }
  };
}

// rules/cuda/removed-runtime-api.ts
var ATTRIBUTES = /* @__PURE__ */ new Map([
  ["clockRate", "cudaDevAttrClockRate"],
  ["memoryClockRate", "cudaDevAttrMemoryClockRate"],
  ["computeMode", "cudaDevAttrComputeMode"],
  ["deviceOverlap", "cudaDevAttrGpuOverlap"],
  ["kernelExecTimeoutEnabled", "cudaDevAttrKernelExecTimeout"],
  ["singleToDoublePrecisionPerfRatio", "cudaDevAttrSingleToDoublePrecisionPerfRatio"],
  ["maxTexture1DLinear", "cudaDevAttrMaxTexture1DLinearWidth"],
  ["cooperativeMultiDeviceLaunch", void 0]
]);
var REMOVED_MEMBER = new RegExp([...ATTRIBUTES.keys()].join("|"));
var OLD_SYNCHRONIZE = "cudaThreadSynchronize";
var removed_runtime_api_default = defineBodyRule({
  id: "cuda/removed-runtime-api",
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A part of the runtime API that CUDA 13 removed.",
    why: `CUDA 13 has no \`${OLD_SYNCHRONIZE}\`, and its \`cudaDeviceProp\` lacks ${[...ATTRIBUTES.keys()].map(quote).join(", ")}. Code that uses them stops compiling. \`cudaDeviceSynchronize\` and \`cudaDeviceGetAttribute\` work in every version.`,
    exempt: `Branches for older versions of CUDA and for HIP; members of the same name in other types, or of an object whose type is not visibly \`cudaDeviceProp\`; a \`${OLD_SYNCHRONIZE}\` that the project defines.`,
    fix: `Renames \`${OLD_SYNCHRONIZE}\`, which is safe. A member has no fix, because its replacement is a call that can fail.`,
    bad: {
      "info.cu": `int clock_khz(int device)
{
  cudaDeviceProp prop;
  cudaGetDeviceProperties(&prop, device);
  return prop.clockRate;
}
`
    },
    good: {
      "info.cu": `int clock_khz(int device)
{
  int khz = 0;
  cudaDeviceGetAttribute(&khz, cudaDevAttrClockRate, device);
  return khz;
}
`
    }
  },
  // Pieces of the names. A search that starts at a few capitals is much faster than one for the whole names.
  triggers: /[RMOT](?:ate|ode|verlap|imeout|atio|exture1D|ultiDev|hreadSync)/,
  worthParsing: ({ file }, { index }) => REMOVED_MEMBER.test(file.text.slice(Math.max(0, index - 40), index + 40)),
  checkFile({ model, report }) {
    for (const name of namesMatching(model, /cudaThreadSynchronize\b/g)) {
      const [part, qualified] = name.parts;
      if (!part || qualified || name.isMember || isGuarded3(model, name.start)) continue;
      if (macrosNamed(model, OLD_SYNCHRONIZE).length + declarationsNamed(model, OLD_SYNCHRONIZE).length > 0) return;
      const macro = macroSpelling(model, name.start);
      report({
        at: part,
        message: `CUDA 13 removed \`${OLD_SYNCHRONIZE}\`, so this does not compile there.`,
        advice: "Call `cudaDeviceSynchronize`, which does the same.",
        fix: {
          title: "Use `cudaDeviceSynchronize`",
          edits: [replace(part, "cudaDeviceSynchronize")],
          unsafeBecause: macro && `${quote(macro)} uses the spelling of its argument`
        }
      });
    }
  },
  check: {
    field_expression(access, model) {
      const [object2, member] = access.children;
      if (!object2 || !member || !ATTRIBUTES.has(member.text) || isGuarded3(model, member.start)) return;
      const type = typeOf(model, object2);
      if ((operatorOf(access) === "->" ? elementOf(type) : type)?.name !== "cudaDeviceProp") return;
      const attribute = ATTRIBUTES.get(member.text);
      return {
        at: member,
        anchor: access.start,
        message: `CUDA 13 removed ${quote(member.text)} from \`cudaDeviceProp\`, so this does not compile there.`,
        advice: attribute ? `Ask \`cudaDeviceGetAttribute\` for ${quote(attribute)}.` : "Drop it, and launch on each device with `cudaLaunchCooperativeKernel`.",
        noFixBecause: attribute ? "its replacement is a call that can fail" : "CUDA 13 has no launch on several devices"
      };
    }
  }
});
function isGuarded3(model, offset) {
  return isOnlyFor(model, offset, "hip", "old-version");
}

// rules/cuda/shared/only-with-cuda.ts
var gated = oncePer(
  (context) => ({
    ...context,
    report: (report) => usesCuda(context.model) && context.report(report)
  })
);
function onlyWithCuda(rule) {
  const visitors = Object.entries(rule.visit ?? {}).map(([type, visit]) => [
    type,
    (node, context) => visit(node, gated(context))
  ]);
  return {
    ...rule,
    ...rule.visit && { visit: Object.fromEntries(visitors) },
    checkFile: (context) => rule.checkFile?.(gated(context))
  };
}

// rules/cuda/temp-storage-reuse.ts
var kernel4 = (between) => ({
  "moments.cu": `#include <cub/block/block_reduce.cuh>

__global__ void moments(const float* x, float* out)
{
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ Reduce::TempStorage scratch;
  float v = x[threadIdx.x];
  float sum = Reduce(scratch).Sum(v);${between}
  float squares = Reduce(scratch).Sum(v * v);
  if (threadIdx.x == 0) *out = squares - sum * sum;
}
`
});
var temp_storage_reuse_default = defineBodyRule({
  id: "cuda/temp-storage-reuse",
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "CUB's `TempStorage` used again with no barrier between.",
    why: "A block primitive returns while other warps still read its `TempStorage`. A fast warp that starts the next collective on the same storage, or on another member of the same union, overwrites what they read, and the result is wrong now and then. The next round of a loop is such a use too. Put `__syncthreads()` between them.",
    exempt: "Uses in branches that may exclude each other, or that may run in one round of a loop only; other storage; a collective on other storage between them, which holds a barrier; any call between them that is not known to be free of barriers; `BlockLoad` and `BlockStore` unless they transpose, and atomic histograms, which leave their storage alone. Uses in different functions are not connected.",
    fix: "Inserts `__syncthreads()` before the second use. It is unsafe, because every thread of the block must get there. There is none if both uses are in one statement.",
    bad: kernel4(""),
    good: kernel4("\n  __syncthreads();")
  },
  appliesTo: mentionsAny("Block", "TempStorage", "Sum", "Scan", "Reduce"),
  triggers: COLLECTIVE_CALL,
  worthParsing: (model, { index }) => someItemAt(model, index, mayReuseStorage),
  check: {
    function_definition: checkBody,
    lambda_expression: checkBody,
    translation_unit: (root, model) => model.outline.macroAt(root.children[0]?.start ?? 0) ? checkBody(root, model) : void 0
  }
});
function checkBody(owner, model) {
  const steps = stepsOf(model, owner);
  return steps.flatMap(({ use }) => {
    const earlier = use && (useBefore(model, steps, use) ?? useInLastRound(model, steps, use));
    return use && earlier ? describe2(model, earlier, use) : [];
  });
}
function stepsOf(model, body) {
  const steps = [];
  walkOwnCode(body, (node) => mayBeCall(node) && steps.push({ node, use: collectiveOf(model, node) }));
  const constructions = new Set(
    steps.flatMap(
      ({ node, use }) => use ? [callOf(node)?.receiver, use.storage.parent?.parent, ...functorsPassedTo(node)] : []
    )
  );
  return steps.filter(({ node }) => !constructions.has(node)).sort((a, b) => a.node.end - b.node.end);
}
function functorsPassedTo(collective) {
  const [, ...others] = callOf(collective)?.arguments ?? [];
  return others.filter((argument) => callOf(argument)?.arguments.length === 0 && !callOf(argument)?.receiver);
}
function mayPart(model, { node, use }) {
  return use !== void 0 || maySynchronize(model, node);
}
function useBefore(model, steps, use) {
  const earlier = steps.findLast(
    (step) => step.node.end < use.call.end && !(step.use && areExclusive(step.node, use.call)) && mayPart(model, step)
  )?.use;
  if (earlier?.memory !== use.memory || use.varies && !isNextStatement(earlier.call, use.call)) return void 0;
  const common = commonAncestor(earlier.call, use.call);
  return isConditionalIn(earlier.call, common) && isConditionalIn(use.call, common) ? void 0 : earlier;
}
function isNextStatement(earlier, later) {
  const next = statementRunning(earlier)?.next;
  return next !== void 0 && next === statementRunning(later);
}
function useInLastRound(model, steps, use) {
  const [loop] = loopsAround(use.call);
  if (!loop || use.varies || mayRunInOneRound(use.call, loop)) return void 0;
  const parts = (step) => loop.contains(step.node) && mayPart(model, step);
  const last = steps.find(parts)?.use === use ? steps.findLast(parts)?.use : void 0;
  return last?.memory === use.memory ? last : void 0;
}
function describe2(model, earlier, { call, storage }) {
  const statement = statementRunning(call);
  const isLastRound = earlier.call.end >= call.end;
  const edits = statement && (isLastRound || !statement.contains(earlier.call)) && insertStatement(model, statement, "__syncthreads();");
  const first = isLastRound ? "the loop's last round" : `line ${model.file.lineOf(earlier.call.start)}`;
  return {
    at: callOf(call)?.callee ?? call,
    anchor: statement?.start,
    message: `This collective overwrites ${quote(storage.text)} while other warps may still read it for ${first}, so results are wrong now and then.`,
    advice: "Put `__syncthreads()` between the two uses, or give each its own storage.",
    ...edits ? {
      fix: {
        title: "Insert `__syncthreads()`",
        edits,
        unsafeBecause: "every thread of the block must reach the new barrier"
      }
    } : { noFixBecause: "the statement has to be split first" }
  };
}

// rules/cuda/unchecked-launch.ts
var launcher2 = (check9) => ({
  "run.cu": `__global__ void touch(int* p) { p[threadIdx.x] = 1; }

cudaError_t run(int* p, int threads)
{
  touch<<<1, threads>>>(p);
  return ${check9}();
}
`
});
var unchecked_launch_default = defineBodyRule({
  id: "cuda/unchecked-launch",
  severity: "error",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "A kernel launch whose error is never asked for.",
    why: "A launch that fails, say with too many threads or too much shared memory, returns nothing: the kernel does not run and its output keeps the old values. `cudaDeviceSynchronize` does not report that error. Call `cudaGetLastError` or `cudaPeekAtLastError` after the launch. The rule is opt-in, because a caller may check.",
    exempt: "A launch that is followed in its function by either call, by a macro or function of the project's that comes to one, or by an unknown macro that is named like a check. A launch in a macro is judged by that macro's uses in the same file.",
    fix: "None: projects differ in how they handle an error.",
    bad: launcher2("cudaDeviceSynchronize"),
    good: launcher2("cudaGetLastError")
  },
  appliesTo: mayLaunch,
  triggers: LAUNCH,
  check: {
    launch_expression(launch, model) {
      if (isChecked(model, launch) || isLeftToUsers(model, launch)) return;
      return {
        at: launch.field("function") ?? launch,
        message: `If the launch of ${quote(launch.field("function")?.text ?? "")} fails, nothing reports it and the kernel's output is stale.`,
        advice: "Check `cudaGetLastError()` after the launch."
      };
    }
  }
});
var ERROR_QUERY = /^(?:cuda|hip)(?:GetLastError|PeekAtLastError)$/;
var NAMED_LIKE_CHECK = /check|chk|err|try|verify|assert|safe|status|(?:cuda|cu|gpu)_?call/i;
var MIXED_CASE_MACRO = /^(?:(?:check|getLast)cuda|(?:cuda|gpu|cutil)\w*(?:check|chk|safe))/i;
function isCheck(model, word) {
  if (reaches(model, word, ERROR_QUERY)) return true;
  const isMacroName = looksLikeMacro(word) || MIXED_CASE_MACRO.test(word);
  return isMacroName && NAMED_LIKE_CHECK.test(word) && macrosNamed(model, word).length === 0;
}
function isChecked(model, launch) {
  const wrappers = launch.ancestors().flatMap((node) => callOf(node)?.name || []);
  if (wrappers.some((name) => isCheck(model, name))) return true;
  const later = model.outline.code().slice(launch.end, launch.root.end);
  const called = new Set(namesCalledIn(later));
  return [...later.matchAll(/[A-Za-z_]\w*/g)].some(
    ({ 0: word, index }) => (called.has(word) || looksLikeMacro(word) && standsAlone(later, index, word)) && isCheck(model, word)
  );
}
function standsAlone(code, offset, word) {
  const isOperand = /[-+*/=<>,(]/.test(code.charAt(skipSpaceBack(code, offset) - 1));
  return !isOperand && /^\s*[;}\n]/.test(code.slice(offset + word.length));
}
function isLeftToUsers(model, launch) {
  const macro = launch.closest("function_definition") ? void 0 : model.outline.macroAt(launch.start);
  if (!macro) return false;
  return namesWith(model, macro.name).every(({ start }) => {
    const use = model.nodeAt(start);
    return !use?.closest("function_definition") || isChecked(model, use);
  });
}

// rules/cuda/uncommented-noinline.ts
var TOPICS = [
  /(?<![a-z_])(?:no|non|un|force)?-?inlin(?!\w*_)/,
  /\bout[- ]of[- ]line\b|\boutlin(?:ed|ing)\b/,
  /\b(?:compil\w+|build)(?:[- ]\w+)?[- ]times?\b|\b(?:to|when) (?:compile|build)\b|\b(?:slow|speed|fast)\w* (?:\w+ ){0,2}(?:compil|build)/,
  /\b(?:code|binary|library|kernel|ptx|sass|cubin|fatbin)[- ](?:size|bloat)|\bsize of the (?:\w+ )?(?:code|binary|library)/,
  /\bregisters?\b(?! (?:an?|the)\b)|\bspill|\bunroll/,
  /\bstack\b(?<!\b(?:push|pop)[^.]{0,200})/,
  /\bwork(?:s|ed|ing)?[- ]?around|\b(?:nv)?bugs?\b|\bmiscompil/,
  /https?:\/\/|\bwww\.|\b[\w-]+\.(?:com|org|io|net)\/|#\d+/
];
var uncommented_noinline_default = defineRule({
  id: "cuda/uncommented-noinline",
  language: cpp,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A device function kept from inlining, with no word on why.",
    why: `\`__noinline__\` trades run time for build time. On one functor in \`thrust::reduce_by_key\` it can cut the build several
times over, and make the kernel several times slower. No compiler says so, and the next reader cannot tell whether it is
still needed. Say what it buys, or remove it. Every spelling is checked, the project's own macros too.`,
    exempt: `Host functions, debug-only branches, macros that only define the spelling, and uses with an explanation. That is a comment
of three or more words that mentions inlining, compile or build time, code or binary size, registers, spills, the stack,
unrolling, a workaround, a bug, a URL or \`#123\`. It may stand directly above the declaration, in its head, at the end of
the line, first in the body, on an earlier prototype or on the enclosing class.`,
    fix: "None: only the author knows the reason.",
    bad: { "order.cu": "__noinline__ __device__ bool before(int a, int b) { return a < b; }\n" },
    good: {
      "order.cu": `// Inlined into the sort, this takes the build from 1 to 9 minutes.
__noinline__ __device__ bool before(int a, int b) { return a < b; }
`
    }
  },
  // The project's macro for it may have any name.
  triggers: /\w/,
  checkFile({ model, report }) {
    if (!usesCuda(model)) return;
    for (const { at, target } of noinlineMarks(model)) {
      if (isOnlyFor(model, at.start, "debug") || commentsOn(model, target, at.start).some(isExplanation)) continue;
      report({
        at,
        anchor: target.start,
        message: `${quote(model.file.slice(at))} shortens the build but makes each use a real call on the GPU, and nothing says why that pays.`,
        advice: "Add a comment with the reason, such as build time, code size or registers, or remove it."
      });
    }
  }
});
function isExplanation(comment) {
  if (/\b(?:Copyright|SPDX-|Licensed under)/.test(comment)) return false;
  const prose2 = comment.replace(/extlint:.*|^.*\b__(?:device|host)__\b.*[;{})]\s*$/gm, "").replace(/\b__(\w+?)__\b/g, "$1").replace(/\s*\n[\s*/!]*/g, " ").toLowerCase();
  return prose2.split(/\s+/).filter((word) => /[a-z\d]/.test(word)).length >= 3 && TOPICS.some((topic) => topic.test(prose2));
}

// rules/cuda/index.ts
var cudaRules = [
  arch_in_host_code_default,
  broken_version_check_default,
  call_in_assert_default,
  divergent_barrier_default,
  double_literal_default,
  header_kernel_linkage_default,
  implicit_warp_sync_default,
  index_overflow_default,
  launch_ignores_stream_default,
  legacy_warp_intrinsic_default,
  nvrtc_host_include_default,
  prefer_cuda_std_default,
  removed_cccl_api_default,
  removed_runtime_api_default,
  temp_storage_reuse_default,
  unchecked_launch_default,
  uncommented_noinline_default
].map(onlyWithCuda);

// rules/cython/buffer-dtype-mismatch.ts
var CHARACTER_CODES = {
  b: "byte",
  B: "ubyte",
  h: "short",
  H: "ushort",
  i: "intc",
  I: "uintc",
  l: "long",
  L: "ulong",
  q: "longlong",
  Q: "ulonglong",
  f: "single",
  d: "double",
  F: "csingle",
  D: "cdouble"
};
var PYTHON_TYPES = /* @__PURE__ */ new Map([
  ["float", "float64"],
  ["int", "intp"],
  ["int_", "intp"],
  ["uint", "uintp"],
  ["complex", "complex128"]
]);
var SIZED_KINDS = { i: "int", u: "uint", f: "float", c: "complex" };
function dtypeNamed(name) {
  if (/^bool_?$/.test(name)) return { kind: "integer", dtype: "bool" };
  const [, kind = "", bytes] = /^[<=]?([iufc])(\d+)$/.exec(name) ?? [];
  if (bytes) return typeOfDtype(`${SIZED_KINDS[kind]}${Number(bytes) * 8}`);
  return typeOfDtype((name.length === 1 ? CHARACTER_CODES[name] : PYTHON_TYPES.get(name)) ?? name);
}
function dtypeOf(argument) {
  if (!argument || argument.is("none")) return typeOfDtype("float64");
  return dtypeNamed(
    stringValue(argument) ?? /^(?:numpy|builtins)\.(\w+)$/.exec(externalName(argument) ?? "")?.[1] ?? ""
  );
}
var widthOf = (dtype) => dtype.replace(/(?:intp|long)$/, "int64").replace("bool", "uint8");
function differ(element, made) {
  return element.kind !== made.kind || element.dtype !== void 0 && widthOf(element.dtype) !== widthOf(made.dtype ?? "");
}
function fixFor(call, given, dtype) {
  const module = calleeOf(call).field("object")?.text;
  const spelled = /^u?long$/.test(dtype) ? `"${dtype === "long" ? "l" : "L"}"` : module ? `${module}.${dtype}` : `"${dtype}"`;
  const last = call.field("arguments")?.children.at(-1);
  return given ? replace(given, spelled) : last && insertAfter(last, `, dtype=${spelled}`);
}
var buffer_dtype_mismatch_default = defineRule({
  id: "cython/buffer-dtype-mismatch",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A typed buffer set from a new NumPy array of another dtype.",
    why: "`np.zeros(n)` makes doubles. Assigning it to `int[:]` compiles, and raises `ValueError: Buffer dtype mismatch` whenever the line runs.",
    exempt: "Dtypes that are not literals, arrays that are converted first, fused element types and `cast=True`. `long` and `intp` are taken to have 64 bits.",
    fix: "Unsafe: passes the dtype of the declaration, although the declaration may be the one that is wrong.",
    bad: {
      "bins.pyx": "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n)\n    return counts\n"
    },
    good: {
      "bins.pyx": "import numpy as np\n\ndef bins(n):\n    cdef int[::1] counts = np.zeros(n, dtype=np.intc)\n    return counts\n"
    }
  },
  triggers: /(?:zeros|ones|empty)\s*\(/,
  worthParsing(model, { index }) {
    const [, dot, name] = /(\.?)(\w+)(?:\s*:[^=\n]*\])?\s*=[\s\\(]*(?:\w+\.)?$/.exec(model.code.slice(Math.max(0, index - 100), index)) ?? [];
    const line = name === void 0 ? void 0 : model.outline.codeAt(index);
    if (!line || !name) return false;
    const spelled = model.code.slice(index, Math.min(line.end, index + 400));
    const given = /dtype\s*=\s*(?:\w+\.)?["']?(\w+)/.exec(spelled)?.[1];
    const made = dtypeNamed(given ?? "float64");
    if (!made && !spelled.match(/["']/)) return false;
    const sketch = dot ? void 0 : sketchOf(scopeOf2(line), name);
    if (!sketch)
      return Boolean(dot) || scopeOf2(line).linesThatMayDeclare(name).length > 1 || model.code.includes("global ");
    if (sketch.prefix && !sketch.prefix.includes("[") && sketch.base.kind !== "view") return false;
    const isPositional = given === void 0 && /,\s*(?!order)[^,()]*\)\s*$/.test(spelled);
    const { base } = sketch;
    return base.kind !== "fused" && (isPositional || !made || !("dtype" in base) || differ(base, made));
  },
  visit: {
    call(call, { report }) {
      const user = withParentheses(call).parent;
      if (!user?.is("assignment", "init_declarator") || !/^numpy\.(?:zeros|ones|empty)$/.test(calleeName(call) ?? ""))
        return;
      if (user.field("left")?.is("subscript") || call.field("arguments")?.child("dictionary_splat", "list_splat"))
        return;
      const type = destinationType(call);
      if (!type || !("element" in type) || type.syntax.text.includes("cast")) return;
      const { element } = type;
      const given = argumentOf(call, "dtype", 1);
      const made = dtypeOf(given);
      if (!made || element.kind !== "integer" && element.kind !== "float" && element.kind !== "complex" || !differ(element, made))
        return;
      const edit = element.dtype === void 0 ? void 0 : fixFor(call, given, element.dtype);
      report({
        at: call,
        message: `This array holds \`${made.dtype}\` but the buffer is declared with ${element.dtype ? `\`${element.dtype}\`` : "another kind of number"}, so the assignment raises ValueError.`,
        advice: "Pass the `dtype` that matches the declaration.",
        fix: edit && {
          title: `Make an array of \`${element.dtype}\``,
          edits: [edit],
          unsafeBecause: "the declaration may be the one that is wrong"
        },
        noFixBecause: "the size of the declared type is not known"
      });
    }
  }
});

// rules/cython/cdivision-negative-modulo.ts
function countsFromBelow(counter, limit) {
  const variable = variableOf(counter);
  if (!variable || !isKind(typeOf2(counter), "integer") || isUnsigned(typeOf2(counter))) return false;
  const loop = blocksInFunction(counter).find(
    ({ keyword, node }) => keyword === "for" && variableOf(node?.field("left") ?? node?.field("right")?.children[1]) === variable
  );
  const bounds2 = loop?.node && boundsOf(loop.node);
  if (!bounds2) return false;
  const isTestedInLoop = (use) => use.start > loop.end && use.start < counter.end && use.closest("comparison_operator") !== void 0;
  const isGuarded6 = testsAround2(counter).some(
    (test) => test.start > loop.start && test.find((part) => variableOf(part) === variable)
  );
  const skips = loop.descendants.some(({ text: text2, start }) => start < counter.start && /\bcontinue$/.test(text2));
  if (isGuarded6 || skips && usesOf2(variable).some(isTestedInLoop)) return false;
  const isDownward = (literalValue(bounds2.step) ?? 1) < 0;
  const lowest = isDownward ? (literalValue(bounds2.limit) ?? limit) + 1 : bounds2.first ? literalValue(bounds2.first) : 0;
  return (lowest ?? limit) < limit;
}
function isUnwrappedIndex(value) {
  const node = withParentheses(value);
  const base = node.fieldName === "subscript" ? node.parent?.field("value") : void 0;
  const type = base ? typeOf2(base) : UNKNOWN2;
  if (isKind(type, "pointer", "array") || type.kind === "cppclass" && type.name === "libcpp.vector.vector")
    return true;
  return (isKind(type, "view", "buffer") || type.kind === "object" && /^(?:list|tuple)$/.test(type.name ?? "")) && isSurely(node, "wraparound", false);
}
function becomesIndex(remainder) {
  const user = withParentheses(remainder).parent;
  const variable = user?.is("assignment") ? variableOf(user.field("left")) : void 0;
  if (!variable) return isUnwrappedIndex(remainder);
  const uses = usesOf2(variable).filter(({ start }) => start > remainder.end);
  return !uses.some(isTested) && uses.some(isUnwrappedIndex) && !uses.some((use) => assignmentTo(use));
}
var cdivision_negative_modulo_default = defineRule({
  id: "cython/cdivision-negative-modulo",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The index `(i - 1) % n` under `cdivision=True`, which is -1 when `i` is 0.",
    why: "With `cdivision=True`, `%` keeps the sign of its left side, as in C. The usual way to reach the previous element of a ring then reads before the start of a pointer, or of an array under `wraparound=False`.",
    exempt: "Loops that start high enough or test the counter, unsigned counters, and indices that already add `n`.",
    fix: "Unsafe: adds `n` before the remainder is taken.",
    bad: {
      "ring.pyx": "# cython: cdivision=True\ncdef void shift(double* ring, double* out, int n):\n    cdef int i\n    for i in range(n):\n        out[i] = ring[(i - 1) % n]\n"
    },
    good: {
      "ring.pyx": "# cython: cdivision=True\ncdef void shift(double* ring, double* out, int n):\n    cdef int i\n    for i in range(n):\n        out[i] = ring[(i - 1 + n) % n]\n"
    }
  },
  triggers: /-\s*\d+\s*\)\s*%/,
  visit: {
    binary_operator(node, { model, report }) {
      const remainder = operationOf(node);
      const shifted = remainder?.operator === "%" ? withoutParentheses(remainder.left) : void 0;
      const difference = operationOf(shifted);
      const back = difference?.operator === "-" && difference.right.is("integer") ? literalValue(difference.right) : void 0;
      if (!remainder || !shifted || !difference || !back || !isSurely(node, "cdivision", true)) return;
      if (isPythonObject(typeOf2(remainder.right)) || !countsFromBelow(difference.left, back) || !becomesIndex(node))
        return;
      const size = model.file.slice(remainder.right);
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} is negative at the start of the loop, so the index is out of bounds.`,
        advice: `Add ${quote(size)} before taking the remainder.`,
        fix: {
          title: `Add ${quote(size)}`,
          edits: [insertAfter(shifted, ` + ${size}`)],
          unsafeBecause: "the result changes"
        }
      });
    }
  }
});

// rules/cython/cdivision-truncates.ts
var isFloat = (type) => type !== void 0 && isKind(type, "float", "complex");
function isExact({ left, right }) {
  const [dividend, divisor] = [constantValue(left), constantValue(right)];
  if (dividend !== void 0 && divisor !== void 0) return dividend % divisor === 0;
  const product = operationOf(withoutParentheses(left));
  if (divisor !== 2 || product?.operator !== "*") return false;
  const isNeighbour = (a, b) => {
    const step = operationOf(withoutParentheses(a));
    return step?.left.spelling === withoutParentheses(b).spelling && literalValue(step.right) === 1;
  };
  return isNeighbour(product.left, product.right) || isNeighbour(product.right, product.left);
}
function isUsedAsFloat(quotient, divisor) {
  const node = withParentheses(quotient);
  const user = node.parent;
  if (user?.is("unary_operator") || user?.is("conditional_expression") && user.children[1] !== node)
    return isUsedAsFloat(user, divisor);
  if (user?.is("binary_operator", "augmented_assignment", "comparison_operator")) {
    const others = user.children.filter((operand) => operand !== node);
    if (others.some((operand) => isFloat(typeOf2(operand)))) return true;
    const isComplement = user.token("-") && node.fieldName === "right";
    const factor = user.token("*") || isComplement ? literalValue(others[0]) : void 0;
    return factor !== void 0 && factor !== literalValue(divisor) && isUsedAsFloat(user, divisor);
  }
  if (/\.(?:floor|trunc)[fl]?$/.test(calleeName(callTaking2(node)) ?? "")) return false;
  return isFloat(destinationType(node));
}
var cdivision_truncates_default = defineRule({
  id: "cython/cdivision-truncates",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`/` on two C integers under `cdivision=True`, where the result is used as a float.",
    why: "`cdivision=True` is usually set to drop the check for zero, but it also makes `/` on integers truncate as in C. `x ** (1 / 3)` becomes `x ** 0`, and `hits / tries` becomes 0.",
    exempt: "`//`, integer targets,  divisions that are exact, and a float further left (`m * 1 / 2`).",
    fix: "Unsafe: casts the dividend to `<double>`, which changes the result.",
    bad: { "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return hits / tries\n" },
    good: {
      "rate.pyx": "# cython: cdivision=True\ncdef double rate(int hits, int tries):\n    return <double>hits / tries\n"
    }
  },
  triggers: /\/(?<!\/\/|\d\.\d* ?\/)(?![/=]| ?\d*\.\d| ?\d+\.| ?<(?:double|float)>)/,
  appliesTo: (model) => model.code.includes("/") && mayBeSetIn(model, "cdivision"),
  worthParsing(model, { index }) {
    const line = model.outline.codeAt(index);
    if (!line) return false;
    const divisor = /^\/[ (-]*([a-zA-Z_]\w*)(?![\w.(])/.exec(model.code.slice(index, index + 80))?.[1];
    const dividend = /(?:=|[-+(*]|\breturn) *([a-zA-Z_]\w*)(?:\[[^[\]]*\])? *$/.exec(
      model.code.slice(Math.max(line.start, index - 60), index)
    )?.[1];
    const isPlainFloat = (name) => name && isKind(sketchOf(scopeOf2(line), name)?.base ?? UNKNOWN2, "float");
    return !isPlainFloat(divisor) && !isPlainFloat(dividend) && directiveAt(line, "cdivision").has(true);
  },
  visit: {
    binary_operator(node, { report }) {
      const division = operationOf(node);
      if (division?.operator !== "/" || !isSurely(node, "cdivision", true)) return;
      const { left, right } = division;
      if (![right, left].every((operand) => isKind(typeOf2(operand), "integer", "enum"))) return;
      if (isExact(division) || !isUsedAsFloat(node, right)) return;
      const edits = left.is("binary_operator") ? surround(left, "<double>(", ")") : [insertBefore(left, "<double>")];
      report({
        at: node,
        message: `Under \`cdivision=True\`, ${quote(node.text)} drops the fraction before the result is used as a float.`,
        advice: "Make one side a float, or write `//` if the fraction is meant to go.",
        fix: { title: "Cast the dividend to `double`", edits, unsafeBecause: "the result changes" }
      });
    }
  }
});

// rules/cython/cimport-missing-noexcept.ts
var SCIPY_MODULE = /^scipy\.(?:linalg\.cython_(?:blas|lapack)|special\.cython_special)\b/;
var FIRST_MARKED = "1.11";
function isCalledWithoutGil({ name, path, statement }) {
  return moduleFiles(statement.model).some((file) => {
    const names = name === "*" ? new Set(file.code.match(/\w+(?=\()/g)) : [name];
    return [...names].flatMap((word) => file.identifiers(word)).some((use) => {
      const call = use.closest("call");
      const callee = call && calleeOf(call);
      const target = callee?.contains(use) ? externalName(callee) ?? "" : "";
      return target.startsWith(path) && SCIPY_MODULE.test(target) && runsWithoutGil(use);
    });
  });
}
var cimport_missing_noexcept_default = defineRule({
  id: "cython/cimport-missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "SciPy's BLAS, LAPACK or special functions, in a build that allows a SciPy whose `.pxd` files lack `noexcept`.",
    why: "Before SciPy 1.11 these declarations had no `noexcept`, so Cython 3 takes the GIL after every call to them. Marking your own functions does not help, and since Cython 3.0.10 neither does `legacy_implicit_noexcept` in a header comment. Require `scipy>=1.11` at build time; the module still runs with older releases.",
    exempt: "Builds that set `legacy_implicit_noexcept` for all files, require a Cython older than 3 or Python 3.12 and later, or give SciPy no version. Only build requirements count.",
    fix: "None: the change belongs in the build requirements.",
    bad: {
      "norm.pyx": "from scipy.linalg.cython_blas cimport dnrm2\n\ncdef double norm(int n, double* x, int step) noexcept nogil:\n    return dnrm2(&n, x, &step)\n",
      "pyproject.toml": '[build-system]\nrequires = ["cython>=3", "scipy>=1.6"]\n'
    },
    good: {
      "norm.pyx": "from scipy.linalg.cython_blas cimport dnrm2\n\ncdef double norm(int n, double* x, int step) noexcept nogil:\n    return dnrm2(&n, x, &step)\n",
      "pyproject.toml": '[build-system]\nrequires = ["cython>=3", "scipy>=1.11"]\n'
    }
  },
  triggers: /cython_(?:blas|lapack|special)/,
  checkFile({ model, report }) {
    const isOld = (requirement) => requirement.isBelow(FIRST_MARKED) || compareVersions(requirement.floor ?? FIRST_MARKED, FIRST_MARKED) < 0;
    const old = buildRequirements(model, "scipy").find(isOld);
    if (!old || isBuiltByOldCython(model) || compareVersions(pythonFloor(model) ?? "0", "3.12") >= 0) return;
    if (rootsOf(model).some((root) => buildValues(root, "legacy_implicit_noexcept").includes(true))) return;
    for (const line of topScope(model).statements.filter(({ text: text2 }) => /^(?:from|cimport)\s+scipy\b/.test(text2))) {
      const used = declarationsIn2(line).find(
        (item) => item.kind === "import" && item.isCimport && isCalledWithoutGil(item)
      );
      if (!used) continue;
      report({
        at: line,
        message: `The build requirement ${quote(old.text)} in ${old.script.name} allows a SciPy whose declarations lack \`noexcept\`, so that every call into it takes the GIL.`,
        advice: `Require \`scipy>=${FIRST_MARKED}\` at build time.`
      });
    }
  }
});

// rules/cython/shared/directive-edits.ts
function addHeaderLine(model, settings) {
  const line = `# cython: ${settings}`;
  const last = headerComments(model).at(-1);
  if (last) return insertAfter(last, `
${line}`);
  const fixed = /^(?:#!.*\n)?(?:#.*coding[:=].*\n)?/.exec(model.file.text)?.[0] ?? "";
  return insertBefore(model.file.at(fixed.length), `${line}
`);
}
function addDecorator(target, directive) {
  const { model } = target;
  const decorator = `@cython.${directive}`;
  const top = target.decorators.at(-1) ?? target;
  const first = model.regions().find(({ text: text2, parent }) => !parent && !/^(?:\w{0,2}["']|from\s+__future__\b)/.test(text2));
  if (importsCython(model) || !first) return [insertLineAbove(top, decorator)];
  if (first === top) return [insertLineAbove(top, `cimport cython


${decorator}`)];
  return [insertLineAbove(first, "cimport cython"), insertLineAbove(top, decorator)];
}

// rules/cython/complex-pow.ts
function fixFor2(node, model) {
  const target = blocksAround(node).findLast(({ role }) => role === "function");
  const isDecoratable = target !== void 0 && !isInterface(model);
  const edits = isDecoratable ? addDecorator(target, "cpow(True)") : rootsOf(model).map((root) => addHeaderLine(root, "cpow=True"));
  const unsafeBecause = "a negative base then gives nan, and an integer to a negative integer power gives 0";
  return { title: "Set `cpow=True`", edits, unsafeBecause };
}
var complex_pow_default = defineRule({
  id: "cython/complex-pow",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "`a ** b` on C numbers that Cython 3 computes in complex arithmetic.",
    why: "If the base may be negative and the exponent a fraction, Cython 3 follows Python and uses complex numbers, then converts back. That takes about twice as long as `pow`, and a negative base raises TypeError, or silently gives 0 in a `noexcept` function, where 0.29 gave nan.",
    exempt: "A base that is a positive literal, unsigned or `abs(...)`; a whole exponent; a result that goes straight into a C float; any explicit `cpow`; packages that require a Cython older than 3.",
    fix: "Unsafe: sets `cpow=True` on the function, which gives C's results for every `**` in it.",
    bad: { "drag.pyx": "cdef double drag(double speed, double n):\n    return 0.5 * speed ** n\n" },
    good: {
      "drag.pyx": "from libc.math cimport pow\n\ncdef double drag(double speed, double n):\n    return 0.5 * pow(speed, n)\n"
    }
  },
  triggers: /\*\*(?<=[\w)\]]\s{0,40}\*\*)(?<!\b(?:char|void|int|double|float)\s?\*\*)(?!\s*-?\d+(?![\d.eE])|\s*[>,)*])/,
  worthParsing: (model, { index }) => model.outline.codeAt(index)?.role !== "function",
  visit: {
    binary_operator(node, { model, report }) {
      const power = operationOf(node);
      if (power?.operator !== "**") return;
      const user = withParentheses(node).parent;
      if (!user?.is(
        "binary_operator",
        "unary_operator",
        "augmented_assignment",
        "comparison_operator",
        "conditional_expression",
        "argument_list"
      ))
        return;
      const exponent = withoutParentheses(power.right);
      const fraction = operationOf(exponent);
      const isLiteralFraction = fraction?.operator === "/" && literalValue(fraction.left) !== void 0 && !isSurely(node, "cdivision", true);
      if (!(isKind(typeOf2(exponent), "float") || isLiteralFraction) || !isKind(typeOf2(power.left), "float", "integer"))
        return;
      if (/\.f?abs[fl]?$/.test(calleeName(withoutParentheses(power.left)) ?? "") || !mayBeComplexPower(node)) return;
      const cpow = directiveAt(node, "cpow");
      if (cpow.size > 1 || !cpow.has(void 0) || isBuiltByOldCython(model)) return;
      if (user.is("argument_list") && !/^builtins\.(?:min|max|abs)$/.test(calleeName(user.parent) ?? "")) return;
      report({
        at: node,
        message: `Cython 3 computes ${quote(node.text)} in complex numbers, which is slower than \`pow\` and raises TypeError for a negative base.`,
        advice: "Set `cpow=True`, or call `pow` from `libc.math`.",
        fix: fixFor2(node, model)
      });
    }
  }
});

// rules/cython/dangling-pointer.ts
function outlivesCall(target) {
  const variable = variableOf(rootOf(target));
  if (!variable || !functionAround2(target)) return false;
  if (!isLocal(variable)) return true;
  if (target.is("identifier") || !isKind(typeOfVariable(variable), "extension", "pointer")) return false;
  return variable.origin === "parameter" || usesOf2(variable).some(({ parent }) => parent?.is("return_statement"));
}
function isResetLater(target) {
  const { model, extent } = scopeAround2(target);
  const name = target.field("attribute")?.text ?? rootOf(target).text;
  return model.identifiers(name, { start: target.end, end: extent.end }).some((later) => {
    const whole = dottedName(later);
    const isOtherBranch = !statementOf(target).ancestors.includes(statementOf(whole).parent ?? statementOf(whole)) && statementOf(whole).parent?.keyword !== "finally";
    return whole.spelling === target.spelling && assignmentTo(whole) && !isOtherBranch;
  });
}
function checkEscape(value, how, { report }) {
  const owner = dyingOwnerOf(value);
  if (!owner) return;
  const isObject = isKind(typeOfVariable(owner), "object", "buffer", "view", "unknown");
  report({
    at: value,
    message: `The pointer that is ${how} points into ${quote(owner.name)}, which is freed when the function returns.`,
    advice: isObject ? `Keep a reference to ${quote(owner.name)} for as long as the pointer is used, or copy the data.` : "Copy the value, or put it in memory that outlives the call."
  });
}
function checkTemporary(value, { report }) {
  const call = temporaryBehind(value);
  if (!call || !isKind(destinationType(value) ?? typeOf2(value), "pointer")) return;
  report({
    at: value,
    message: `The pointer outlives the temporary that ${quote(call.text)} returns, and then reads freed memory.`,
    advice: "Store the result in a variable first, and take the pointer from that."
  });
}
function checkAssignment(node, context) {
  const [target, value] = [node.field("left"), node.field("right")];
  if (!target || !value || !node.is("assignment")) return;
  checkTemporary(value, context);
  if (dyingOwnerOf(value) && isKind(typeOf2(target), "pointer") && outlivesCall(target) && !isResetLater(target)) {
    checkEscape(value, `stored in ${quote(target.text)}`, context);
  }
}
var dangling_pointer_default = defineRule({
  id: "cython/dangling-pointer",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A pointer that outlives the local object or temporary that it points into.",
    why: "A `char*` taken from a bytes object holds no reference to it. If the pointer is returned or stored and the object is a local, the memory is freed on return, and later reads give garbage or crash. The same goes for NumPy arrays, C and C++ locals, and `f().c_str()`.",
    exempt: "Owners that are parameters or literals, or that are also stored or passed on; a pointer used within one expression, or reset before the function ends; copies into a `string`.",
    fix: "None: someone must decide who owns the memory.",
    bad: { "label.pyx": "cdef const char* to_c(str text):\n    encoded = text.encode()\n    return encoded\n" },
    good: { "label.pyx": "cdef bytes to_c(str text):\n    encoded = text.encode()\n    return encoded\n" }
  },
  triggers: /return\b|\.\w+(?:\[[^\]\n]*\])? *=(?!=)|global\b|\)\.(?:c_str|data)\(/,
  worthParsing(model, { index, 0: text2 }) {
    if (text2.endsWith("(")) return true;
    if (text2 !== "return") return text2 !== "global" && mayPointIntoLocal(model, index + text2.length);
    const owner = pointerSourceAt(model, index + text2.length) && ownerAt(model, index);
    if (!owner || owner.keyword === "def" && !owner.text.includes("->")) return false;
    return mayReturnPointer(owner) && mayPointIntoLocal(model, index + text2.length);
  },
  checkFile(context) {
    const { model } = context;
    for (const line of model.outline.occurrences("global").flatMap((offset) => model.regionsAt(offset))) {
      for (const name of line.text.match(/\w+/g)?.slice(1) ?? []) {
        for (const offset of model.outline.occurrences(name, scopeOf2(line).extent)) {
          const equals = /^\w+ *=/.exec(model.code.slice(offset, offset + name.length + 20))?.[0];
          const assignment = equals && mayPointIntoLocal(model, offset + equals.length) ? model.nodeAt(offset)?.parent : void 0;
          if (assignment) checkAssignment(assignment, context);
        }
      }
    }
  },
  visit: {
    return_statement(node, context) {
      const [value] = node.children;
      if (!value || !isKind(functionAround2(node)?.returns ?? UNKNOWN2, "pointer")) return;
      checkEscape(value, "returned", context);
      checkTemporary(value, context);
    },
    init_declarator(node, context) {
      const value = node.field("value");
      if (value) checkTemporary(value, context);
    },
    assignment: checkAssignment
  }
});

// rules/cython/dealloc-cleared-attribute.ts
function canBeCleared(type) {
  return type.kind === "object" ? !/^(?:bytes|bytearray|str|unicode|bool)$/.test(type.name ?? "") : type.kind === "extension";
}
var isSpared = (owner) => owner.hasDecorator("no_gc_clear") || owner.hasDecorator("no_gc");
function isCalledThrough(node) {
  const whole = withCasts(node);
  const isBase = whole.fieldName === "object" || whole.fieldName === "value" && whole.parent?.is("subscript");
  return isCalled(whole) || Boolean(isBase && whole.parent && isCalledThrough(whole.parent));
}
function checkDealloc(method, owner, { report }) {
  const [self] = method.parameters;
  const attributes = (self ? usesOf2(self) : []).flatMap(({ parent }) => parent?.is("attribute") ? parent : []);
  for (const [name, uses] of groupBy(attributes, (use) => use.field("attribute")?.text ?? "")) {
    const called = uses.find(isCalledThrough);
    const [field] = owner.members(name);
    if (!called || field?.kind !== "variable" || !canBeCleared(typeOfVariable(field))) continue;
    if (uses.some(
      (use) => isTested(use) || callTaking2(use)?.parent?.field("condition") || assignmentTo(use)?.value?.is("call")
    ))
      continue;
    if (owner.lineage.some((holder) => holder.ownMembers(name).length > 0 && isSpared(holder))) continue;
    const part = ownerOf(method.statement) ?? owner.first;
    const fix2 = {
      title: "Add `@cython.no_gc_clear`",
      edits: addDecorator(part, "no_gc_clear"),
      unsafeBecause: "a cycle made only of such objects is then never freed"
    };
    report({
      at: called,
      message: `In a reference cycle the collector sets ${quote(called.text)} to None before \`__dealloc__\` runs, so this clean-up fails.`,
      advice: "Decorate the class with `@cython.no_gc_clear`, or test the attribute for None.",
      fix: fix2
    });
  }
}
var dealloc_cleared_attribute_default = defineRule({
  id: "cython/dealloc-cleared-attribute",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`__dealloc__` calls through a Python attribute that the garbage collector may have cleared.",
    why: "To break a reference cycle, the collector sets an object's Python attributes to None before `__dealloc__` runs. The clean-up then fails with an ignored AttributeError and the resource leaks, or the process crashes if the method is a C one.",
    exempt: "Classes with `@cython.no_gc_clear` or `@cython.no_gc` (on a base, these spare only its own attributes), attributes that are tested first, and C and C++ members.",
    fix: "Unsafe: adds `@cython.no_gc_clear`, after which some other object in the cycle must break it.",
    bad: {
      "lease.pyx": "cdef class Lease:\n    cdef object pool\n\n    def __dealloc__(self):\n        self.pool.release()\n"
    },
    good: {
      "lease.pyx": "cimport cython\n\n@cython.no_gc_clear\ncdef class Lease:\n    cdef object pool\n\n    def __dealloc__(self):\n        self.pool.release()\n"
    }
  },
  triggers: /__dealloc__/,
  worthParsing(model, { index }) {
    const method = model.outline.codeAt(index);
    return method !== void 0 && /^\w+\s*\(\s*(?:\w+\s+)?(\w+)[^)]*\)[\s\S]*\b\1\.[^\s(]{1,200}\(/.test(model.code.slice(index, method.last.end));
  },
  visit: {
    function_definition(node, context) {
      const method = signatureOf2(node);
      const owner = method.name?.text === "__dealloc__" ? method.class : void 0;
      if (owner?.isExtension && !isSpared(owner)) checkDealloc(method, owner, context);
    }
  }
});

// rules/cython/freethreading-undeclared.ts
var import_node_path19 = __toESM(require_node_path(), 1);
var DIRECTIVE = "freethreading_compatible";
var freethreading_undeclared_default = defineRule({
  id: "cython/freethreading-undeclared",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A module that does not declare `freethreading_compatible`, beside one that does.",
    why: "Importing one module without the declaration turns the GIL back on for the whole process on free-threaded Python, which undoes the work on all the others.",
    exempt: "Modules that set the directive to False, included files, and builds that set it.",
    fix: "Unsafe: adds the directive, which claims that the module is thread-safe.",
    bad: { "fast.pyx": "# cython: freethreading_compatible=True\n", "extra.pyx": "ANSWER = 2\n" },
    good: {
      "fast.pyx": "# cython: freethreading_compatible=True\n",
      "extra.pyx": "# cython: freethreading_compatible=True\nANSWER = 2\n"
    }
  },
  triggers: /^/,
  checkFile({ model, report }) {
    if (model.kind !== "pyx" || headerValue(model, DIRECTIVE) !== void 0) return;
    const declares = (other) => headerValue(other, DIRECTIVE) === "True";
    const sibling = implementationsIn(model.project, (0, import_node_path19.dirname)(model.file.path)).find(declares);
    if (!sibling || !rootsOf(model).includes(model) || buildValues(model, DIRECTIVE).some((value) => value !== void 0))
      return;
    report({
      at: model.file.line(1),
      message: `Unlike ${(0, import_node_path19.basename)(sibling.file.path)}, this module does not declare \`${DIRECTIVE}\`, so importing it turns the GIL back on.`,
      advice: `Set \`${DIRECTIVE}\` to True if the module is thread-safe, and to False if it is not.`,
      fix: {
        title: `Set \`${DIRECTIVE}=True\``,
        edits: [addHeaderLine(model, `${DIRECTIVE}=True`)],
        unsafeBecause: "it claims that the module is thread-safe"
      }
    });
  }
});

// rules/cython/ignored-directive.ts
var import_node_path20 = __toESM(require_node_path(), 1);
var import_fastest_levenshtein2 = __toESM(require_fastest_levenshtein(), 1);
var TAKES_EFFECT = "the directive then takes effect";
function intendedName({ name }) {
  if (DIRECTIVE_NAMES.includes(name)) return name;
  const plain5 = name.toLowerCase().replaceAll("-", "_");
  const nearest2 = (0, import_fastest_levenshtein2.closest)(plain5, DIRECTIVE_NAMES);
  return (0, import_fastest_levenshtein2.distance)(plain5, nearest2) <= Math.min(3, plain5.length / 3) ? nearest2 : void 0;
}
var respelledValue = ({ value }) => value.replace(/^true$/i, "True").replace(/^false$/i, "False");
function holdsIn(root, name, value) {
  if (value === "True" || value === "False") return isAlways(moduleDirective(root, name), name, value === "True");
  return headerValue(root, name) === value;
}
function moveFix(comment, roots, keep) {
  const settings = comment.items.map((item) => ({ name: intendedName(item), value: respelledValue(item) }));
  if (settings.some(({ name }) => !name)) return { noFixBecause: "it names a directive that Cython does not have" };
  const isContradicted = roots.some(
    (root) => settings.some(({ name = "", value }) => (headerValue(root, name) ?? value) !== value)
  );
  const edits = roots.flatMap((root) => {
    const missing = settings.filter(({ name = "" }) => headerValue(root, name) === void 0);
    if (missing.length === 0) return [];
    const text2 = missing.map(({ name, value }) => `${name}=${value}`).join(", ");
    return comment.place !== "late" && root.file === comment.file ? replace(comment.file.at(comment.file.lineAround(comment.start).start, comment.end), `# cython: ${text2}`) : addHeaderLine(root, text2);
  });
  const isReplaced = edits.some(({ file, end }) => file === comment.file && end === comment.end);
  const isKept = isReplaced || keep && !isContradicted;
  const title = edits.length === 0 ? "Remove the comment" : isReplaced ? "Respell the comment" : "Move the directive to the header";
  const unsafeBecause = edits.length === 0 ? "the header says otherwise, and may be the one that is wrong" : TAKES_EFFECT;
  return { fix: { title, edits: isKept ? edits : [...edits, removeComment(comment)], unsafeBecause } };
}
function removeComment(comment) {
  const before = comment.file.textBefore(comment.start);
  return before.trim() ? remove(comment.file.at(comment.start - before.length + before.trimEnd().length, comment.end)) : remove(comment);
}
function checkNames(comment, { model, report }) {
  for (const item of comment.items.filter(({ name }) => !DIRECTIVE_NAMES.includes(name))) {
    const name = intendedName(item);
    const value = respelledValue(item);
    const isContradicted = name !== void 0 && (headerValue(model, name) ?? value) !== value;
    const edits = [replace(model.file.at(item.at.start, item.end), `${name}=${value}`)];
    report({
      at: item.at,
      message: `Cython has no directive ${quote(item.name)}, and ignores it without a warning.`,
      advice: name ? `Write \`${name}\`.` : "Remove it, or put it where it belongs, such as in a `# distutils:` comment.",
      fix: name && !isContradicted ? { title: `Write \`${name}\``, edits, unsafeBecause: TAKES_EFFECT } : void 0,
      noFixBecause: name ? `the header gives \`${name}\` another value` : "no directive has a similar name"
    });
  }
}
function checkComment(comment, context) {
  const { model, report } = context;
  const roots = rootsOf(model);
  const isIncluded = !roots.includes(model);
  const isInPlace = comment.place === "header" && comment.isWellFormed;
  if (isIncluded ? model.kind === "pyx" : model.kind === "pxi") return;
  if (isInPlace && !isIncluded) {
    checkNames(comment, context);
    return;
  }
  const isLost = (root, item) => {
    const [name = item.name, value] = [intendedName(item), respelledValue(item)];
    if (isIncluded && !/^(?:True|False)$/.test(value) && headerValue(root, name) === void 0) return false;
    return !holdsIn(root, name, value) || !isIncluded && moduleDirective(root, name).has(void 0);
  };
  const differing = roots.filter((root) => comment.items.some((item) => isLost(root, item)));
  if (!differing[0]) return;
  const place = comment.place === "late" ? "after a docstring or code" : comment.isWellFormed ? "if it is indented" : "unless it is spelled `# cython: name=value`";
  const includer = (0, import_node_path20.basename)(differing[0].file.path);
  report({
    at: comment,
    message: isIncluded ? `An included file is compiled with the directives of its includer, and those of ${includer} differ from these.` : `Cython ignores a directive comment ${place}, so this one has no effect.`,
    advice: isIncluded ? `Set them in the header of ${includer}, or by decorators.` : "Write it as `# cython: name=value`, unindented, at the very top of the file.",
    ...moveFix(comment, differing, isIncluded && isInPlace)
  });
}
function indexesChecked(definition) {
  const subscripts = bodyOf2(definition).flatMap((line) => line.findAll("subscript"));
  return subscripts.some((node) => isKind(typeOf2(node.field("value") ?? node), "view", "buffer", "object"));
}
function checkDecorators({ model, report }) {
  for (const line of topScope(model).statements.filter(({ decorators }) => decorators.length > 0)) {
    for (const name of line.role === "function" || line.role === "declaration" ? LOST_IN_PXD : []) {
      const decorator = decoratorOf(line, name);
      const value = decorator && positionalArguments(decorator)[0]?.text;
      if (!decorator || !value || !/^(?:True|False)$/.test(value) || holdsIn(model, name, value)) continue;
      if (!indexesChecked(line)) continue;
      const edits = [addHeaderLine(model, `${name}=${value}`), remove(statementOf(decorator))];
      const fix2 = {
        title: "Move the directive to the header",
        edits,
        unsafeBecause: "it then applies to every function in the file"
      };
      report({
        at: decorator,
        message: `In a \`.pxd\`, Cython ignores \`${name}\` as a decorator, so the function is compiled without it.`,
        advice: `Put \`# cython: ${name}=${value}\` at the top of the \`.pxd\`.`,
        fix: headerValue(model, name) === void 0 ? fix2 : void 0,
        noFixBecause: `the header gives \`${name}\` another value`
      });
    }
  }
}
var ignored_directive_default = defineRule({
  id: "cython/ignored-directive",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A compiler directive that Cython ignores without a warning.",
    why: "Cython reads `# cython: name=value` only above all code, the docstring included, unindented and in exactly that spelling, and passes over names that it does not know. An included file gets its includer's directives. In a `.pxd`, `@cython.boundscheck` and `@cython.wraparound` do nothing. The checks that were meant to be off stay on.",
    exempt: "`##cython:`, strings and prose, misplaced directives that the header or the build repeats, and decorators on functions that index only pointers.",
    fix: "Unsafe: moves or respells the directive, so that it takes effect on code that has never run with it.",
    bad: { "fast.pyx": '"""Fast loops."""\n# cython: boundscheck=False\n' },
    good: { "fast.pyx": '# cython: boundscheck=False\n"""Fast loops."""\n' }
  },
  triggers: /#[ \t]*cython\b|boundscheck|wraparound/i,
  checkFile(context) {
    for (const comment of directiveComments(context.model)) checkComment(comment, context);
    if (context.model.kind === "pxd") checkDecorators(context);
  }
});

// rules/cython/legacy-binop.ts
var OPERATORS = "add|sub|mul|matmul|truediv|floordiv|div|mod|divmod|pow|lshift|rshift|and|or|xor";
var OPERATOR_METHOD = new RegExp(`__(${OPERATORS})__`);
function isTypeTest(use) {
  const call = callTaking2(use);
  if (!call) return use.next?.text === "__class__" && use.parent !== void 0 && isTested(use.parent);
  if (positionalArguments(call)[0] !== use) return false;
  const name = calleeOf(call).text;
  return /^(?:isinstance|typecheck|PyObject_TypeCheck|Py\w+_Check(?:Exact)?)$/.test(name) || /^(?:type|Py_TYPE)$/.test(name) && isAskedOfAClass(call);
}
function isAskedOfAClass(call) {
  const comparison = call.parent?.is("comparison_operator") ? call.parent : void 0;
  return comparison?.children.some((side) => !side.is("call")) === true;
}
function onlyRejects(use) {
  const test = callTaking2(use);
  const line = statementOf(use);
  const isFirstStep = line.keyword === "if" && /^return NotImplemented$/.test(line.last.text.replace(/^if.*: */, ""));
  if (test?.parent?.is("not_operator") && isFirstStep && line.descendants.length <= 1 && !test.parent.parent?.token("and"))
    return true;
  const classOf = (call) => positionalArguments(call)[1]?.spelling;
  const both = test?.parent?.token("and") ? test.parent.children : [];
  return both.length === 2 && both.every((side) => side.is("call") && classOf(side) === functionAround2(use)?.class?.name);
}
var legacy_binop_default = defineRule({
  id: "cython/legacy-binop",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "An operator of a `cdef class` that expects Cython 0.29's order of arguments.",
    why: "Cython 0.29 called `__mul__` for `v * 2` and for `2 * v`, so the method had to test which argument was `self`. Cython 3 follows Python and looks for `__rmul__`, so `2 * v` now raises TypeError.",
    exempt: "Methods that only turn away other types, classes with the reflected method or `c_api_binop_methods=True`, and packages that require a Cython older than 3.",
    fix: "Unsafe: adds `@cython.c_api_binop_methods(True)`, which applies to all of the class's operators and switches off its reflected methods.",
    bad: {
      "length.pyx": "cdef class Length:\n    def __mul__(a, b):\n        return a.times(b) if isinstance(a, Length) else b.times(a)\n"
    },
    good: {
      "length.pyx": "cdef class Length:\n    def __mul__(self, b):\n        return self.times(b)\n\n    def __rmul__(self, a):\n        return self.times(a)\n"
    }
  },
  triggers: OPERATOR_METHOD,
  worthParsing(model, { index }) {
    const method = model.outline.codeAt(index);
    const first = method?.keyword === "def" ? /(\w+)\s*[,:)]/.exec(method.text.slice(method.text.indexOf("(")))?.[1] : void 0;
    if (!method || !first) return false;
    const test = new RegExp(`(?:isinstance|type|TYPE|[cC]heck\\w*)\\s*\\(\\s*${first}\\b|${first}\\.__class__`);
    return test.test(model.code.slice(index, method.last.end));
  },
  visit: {
    function_definition(node, { model, report }) {
      const method = signatureOf2(node);
      const operator = OPERATOR_METHOD.exec(method.name?.text ?? "")?.[1];
      const owner = operator ? method.class : void 0;
      const part = ownerOf(method.statement);
      const [first] = method.parameters;
      if (!owner?.isExtension || !part || !first || !method.name) return;
      const isDefined = (name) => owner.members(name).length > 0 || scopeInside(part).assignments(name).length > 0;
      if (isDefined(`__r${operator}__`) || !usesOf2(first).some((use) => isTypeTest(use) && !onlyRejects(use))) return;
      if (directiveAt(part, "c_api_binop_methods").has(true) || owner.hasDecorator("c_api_binop_methods") || isBuiltByOldCython(model))
        return;
      const isPartlyModern = OPERATORS.split("|").some((other) => isDefined(`__r${other}__`));
      const fix2 = {
        title: "Add `@cython.c_api_binop_methods(True)`",
        edits: addDecorator(part, "c_api_binop_methods(True)"),
        unsafeBecause: isPartlyModern ? "the class's reflected methods are then no longer called" : "the class's other operators then get swapped arguments too"
      };
      report({
        at: method.name,
        message: `${quote(method.name.text)} expects to be called with the object on either side, but Cython 3 raises TypeError when it is on the right.`,
        advice: `Add \`__r${operator}__\`, or decorate the class with \`@cython.c_api_binop_methods(True)\`.`,
        fix: fix2
      });
    }
  }
});

// rules/cython/shared/clauses.ts
var import_node_path21 = __toESM(require_node_path(), 1);
function sentinelFor({ returns, returnsReference }) {
  if (returnsReference) return void 0;
  if (returns.kind === "pointer") return returns.target.kind === "fused" ? void 0 : "except? NULL";
  return returns.kind === "integer" || returns.kind === "float" ? "except? -1" : void 0;
}
function hasValueOf({ value }, sentinel) {
  return sentinel === "except? -1" ? literalValue(value) === -1 : sentinel === "except? NULL" && /\bNULL$/.test(value?.text ?? "");
}
function cythonPrefix(signature) {
  const written = /^\w+\./.exec(
    (decoratorOf(signature.statement, "nogil") ?? decoratorOf(signature.statement, "cfunc"))?.text ?? ""
  )?.[0];
  return written ?? (importsCython(signature.statement.model) ? "cython." : void 0);
}
var EXCEPTVAL_ARGUMENTS = {
  noexcept: "check=False",
  "except *": "check=True",
  "except? -1": "-1, check=True",
  "except? NULL": "cython.NULL, check=True"
};
function setClause(signature, clause) {
  const { syntax, statement } = signature;
  if (signature.isDef) {
    const prefix = cythonPrefix(signature);
    if (prefix === void 0) return void 0;
    const call = `${prefix}exceptval(${EXCEPTVAL_ARGUMENTS[clause].replace("cython.", prefix)})`;
    return signature.clause ? replace(signature.clause.syntax, call) : insertLineAbove(statement, `@${call}`);
  }
  if (signature.clause) return replace(signature.clause.syntax, clause);
  const parameters = syntax.field("parameters") ?? syntax;
  const nogil = syntax.token("nogil");
  if (!nogil) return insertAfter(parameters, ` ${clause}`);
  return insertBefore(nogil, `${nogil.start === parameters.end ? " " : ""}${clause} `);
}
function lineName({ file, start }, from) {
  return `line ${file.lineOf(start)}${file === from ? "" : ` of ${(0, import_node_path21.basename)(file.path)}`}`;
}

// rules/cython/shared/noexcept-plan.ts
var relatives = oncePer((signature) => {
  if (!signature.class) return { members: signature.halves, bases: [] };
  const inherited = inheritedSignatures(signature);
  const marked = inherited.findIndex((halves) => halves.some(({ clause }) => clause));
  const unmarked = marked < 0 ? inherited : inherited.slice(0, marked);
  return { members: withOverrides(unmarked.at(-1)?.[0] ?? signature), bases: inherited[marked] ?? [] };
});
var wholeValue = (use) => withParentheses(use.parent?.is("address_of", "subscript") ? use.parent : use);
function isConverted(use) {
  const whole = wholeValue(use);
  return Boolean(isCalled(whole) || whole.parent?.is("list", "cast") || destinationType(whole));
}
function matchedPointer(member, use) {
  const whole = wholeValue(use);
  const parameter = parameterFor(whole);
  const isFused = member.isFused || parameter && functionAt(parameter.statement)?.isFused;
  const chosen = whole.parent?.is("conditional_expression", "list") ? whole.parent : whole;
  let type = destinationType(chosen) ?? UNKNOWN2;
  while (isFused && (type.kind === "pointer" || type.kind === "array")) type = type.target;
  return type.kind === "function" ? type.signature : void 0;
}
function familyOf(signature) {
  const members = new Set(signature.form === "function" ? [signature] : pointerFamily(signature));
  const bases = /* @__PURE__ */ new Set();
  const added = /* @__PURE__ */ new Set();
  const problems = [];
  for (const member of members) {
    if (member.form !== "function" || member.isExtern) continue;
    const related = relatives(member);
    if (!added.has(related.members)) for (const other of related.members) members.add(other);
    added.add(related.members);
    for (const base of related.bases) bases.add(base);
    for (const use of member.clause ? [] : valueUsesOf(member)) {
      const arms = otherArms(use);
      const partners = arms?.filter((arm) => arm.text !== "NULL").map((arm) => signaturesAmong(referentsOf(arm)));
      if (partners?.some((partner) => partner.length === 0)) {
        problems.push({ at: use, what: "pairs it with a pointer whose type must stay the same", isFatal: true });
      } else if (member.isFused && !wholeValue(use).parent?.is("cast") ? !matchedPointer(member, use) : !arms && !isConverted(use)) {
        problems.push({ at: use, what: "depends on its exact type", isFatal: false });
      }
      for (const partner of partners?.flat() ?? []) members.add(partner);
      const matched = matchedPointer(member, use);
      if (matched && !members.has(matched)) for (const other of pointerFamily(matched)) members.add(other);
    }
  }
  const byPlace = (a, b) => compareText(a.file.path, b.file.path) || a.start - b.start;
  problems.sort((a, b) => byPlace(a.at, b.at));
  return {
    members: [...members].sort((a, b) => byPlace(a.syntax, b.syntax)),
    bases: [...bases].filter((base) => !members.has(base)),
    obstacle: problems.find(({ isFatal }) => isFatal),
    doubt: problems[0]
  };
}
function firstConflict({ members, bases }, clause) {
  const fitsAsMember = (member) => {
    if (!member.clause) return clause === "noexcept" || !swallowsExceptions(member);
    if (member.clause.kind !== "noexcept") return hasValueOf(member.clause, clause);
    return clause === "noexcept" || member.halves.every((half) => half.clause);
  };
  const fitsAsBase = ({ clause: own }) => !own || own.kind === "star" || (clause === "noexcept" ? own.kind !== "cpp" : own.kind === "maybe" && hasValueOf(own, clause));
  return members.find((member) => !fitsAsMember(member)) ?? bases.find((base) => !fitsAsBase(base));
}
function firstDoubt({ members, doubt }) {
  if (members.some(({ form }) => form !== "function"))
    return { what: "every function assigned to the pointer must have the same clause" };
  const unmarked = members.filter(({ clause }) => !clause);
  for (const member of unmarked) {
    const { definition, syntax, statement } = member;
    if (!definition) return { at: syntax, what: "declares a function whose body is not in the project" };
    if (ownerOf(statement)?.role === "record") return { what: "C++ subclasses may override the method" };
    if (statement.model.placeholdersIn(statement).length > 0) return { at: syntax, what: "depends on the template" };
    const open = whyOpenToUnseenSubclasses(member);
    if (open) return { what: `${open}, and subclasses that extlint cannot see would stop compiling` };
  }
  return doubt;
}
function planFor(signature) {
  const family = familyOf(signature);
  const { members } = family;
  const risks = risksOf(members.filter(({ hasBody: hasBody2 }) => hasBody2));
  const setsError = risks.get("sets-error");
  if (setsError)
    return {
      obstacle: { at: setsError.at, what: `${setsError.what}, and a caller that stops checking would miss the error` },
      isRaising: true
    };
  const overridable = members.find(
    (member) => member.class && member.isCallableFromPython && !member.class.hasDecorator("final")
  );
  const implicit = risks.get("implicit") ?? (overridable && { at: overridable.syntax, what: "declares a method that Python code may override" });
  const unseen = risks.get("unseen-call") ?? risks.get("unknown");
  const raises = risks.get("raises");
  const lacksBody = members.some((member) => member.form === "function" && !member.isExtern && !member.definition);
  const sentinel = members.every((member) => sentinelFor(member) && isKind(member.returns, signature.returns.kind)) ? sentinelFor(signature) : void 0;
  const mayRaise = raises || implicit || unseen || lacksBody || firstConflict(family, "noexcept");
  const isAlreadyNoexcept = !raises && !implicit && sentinel && firstConflict(family, sentinel) && !firstConflict(family, "noexcept");
  const clause = sentinel && mayRaise && !isAlreadyNoexcept ? sentinel : "noexcept";
  if (clause === "noexcept" && raises) return { obstacle: raises, isRaising: true };
  const conflict = firstConflict(family, clause);
  if (conflict) {
    const own = quote(conflict.clause?.syntax.text ?? "noexcept");
    return { obstacle: { at: conflict.syntax, what: `has ${own}, which does not compile beside \`${clause}\`` } };
  }
  if (family.obstacle) return { obstacle: family.obstacle };
  const unmarked = members.filter((member) => !member.clause && !member.isExtern);
  const edits = unmarked.flatMap((member) => setClause(member, clause) ?? []);
  if (edits.length < unmarked.length)
    return { obstacle: { what: "the decorator needs the `cython` module to be imported" } };
  return { clause, edits, doubt: (clause === "noexcept" ? implicit : void 0) ?? firstDoubt(family) ?? unseen };
}

// rules/cython/missing-noexcept.ts
var FIRST_WITH_NOEXCEPT = "0.29.31";
var lacksClause = (signature) => !signature.clause && legacyNoexcept(signature.statement.model) === "never";
function forcesGilCheck(signature) {
  const { returns, form, hasBody: hasBody2, statement } = signature;
  if (isKind(returns, "void", "struct", "enum", "ctuple", "complex", "cppclass")) return true;
  if (returns.kind === "fused")
    return !returns.members.some((member) => isKind(member, "view", "buffer", "object", "extension"));
  if (!isKind(returns, "integer", "float", "pointer")) return false;
  if (form === "pointer" || signature.class) return true;
  if (!hasBody2 && isInterface(statement.model)) return true;
  return signature.halves.some((half) => !half.hasBody && isInterface(half.statement.model) && lacksClause(half));
}
function check(signature, { model, report, note }) {
  if (!lacksClause(signature) || isBuiltByOldCython(model) || !forcesGilCheck(signature)) return;
  if (signature.halves.some(({ clause: clause2, hasBody: hasBody2 }) => !hasBody2 && clause2 && clause2.kind !== "noexcept")) return;
  const plan = planFor(signature);
  if ("obstacle" in plan && !plan.isRaising && signature.syntax.closest("cast")) return;
  const explain = (reason) => reason.at ? `${lineName(reason.at, model.file)} ${reason.what}` : reason.what;
  const name = signature.name ? quote(signature.name.text) : "this type";
  const finding2 = {
    at: signature.name ?? signature.syntax,
    message: `Every call ${signature.form === "function" ? "to" : "through"} ${name} takes the GIL to check for an exception, which is slow and stalls other threads.`,
    anchor: signature.statement.decorators.at(-1)?.start ?? signature.statement.start
  };
  if ("obstacle" in plan) {
    const advice2 = plan.isRaising ? "Report errors through the result, as in `int ... except -1`, or write `except *` to accept the cost." : "Give all its declarations the same clause, `noexcept` if none can raise.";
    report({ ...finding2, advice: advice2, noFixBecause: explain(plan.obstacle) });
    return;
  }
  const { clause, edits, doubt } = plan;
  const advice = clause === "noexcept" ? `Declare it \`noexcept\`${doubt ? " if it cannot raise" : ", since it cannot raise"}.` : `Declare it \`${clause}\`, so that callers look for an exception only after that result.`;
  report({ ...finding2, advice, fix: { title: `Add \`${clause}\``, edits, unsafeBecause: doubt && explain(doubt) } });
  const old = buildRequirements(model, "cython").find(
    ({ floor }) => compareVersions(floor ?? "0", FIRST_WITH_NOEXCEPT) < 0
  );
  if (old && clause === "noexcept") {
    note(
      `\`noexcept\` needs Cython ${FIRST_WITH_NOEXCEPT}, but ${old.script.name} allows an older one (\`${old.text}\`): raise the floor.`
    );
  }
}
var missing_noexcept_default = defineRule({
  id: "cython/missing-noexcept",
  language: cython,
  severity: "warning",
  fixes: "safe",
  docs: {
    summary: "A `nogil` function whose every call takes the GIL to check for an exception.",
    why: `Since Cython 3, C functions pass exceptions on unless they are declared \`noexcept\`. Where there is no error value to test first, the caller takes the GIL after every call. That costs tens of nanoseconds a call, and threads queue for the lock, so a parallel loop can run slower than a serial one.

| Result | Module function, or inline in a \`.pxd\` | Method, \`.pxd\` declaration, function pointer |
|---|---|---|
| integer, float, pointer | free | takes the GIL |
| \`void\`, struct, union, enum, ctuple, complex, C++ class, fused type | takes the GIL | takes the GIL |
| memoryview | free | free |

Marking everything \`noexcept\` is no answer, since an exception in such a function is printed and lost.`,
    exempt: `Extern declarations, signatures with any exception clause, \`with gil\` functions, and results whose type is not found. Also modules with \`legacy_implicit_noexcept=True\` in their header or build file, and packages that require a Cython older than 3. The header form does not reach a \`.pxd\`.`,
    fix: `One fix changes all that must agree: the \`.pxd\` and the \`.pyx\`, a method and its overrides, both arms of \`f if c else g\`, a pointer type and its targets, a callback and the fused function that takes it.

- **Safe:** \`noexcept\`, if neither the body nor anything that it calls can raise, under the directives in force. Whatever extlint does not understand counts as able to.
- **Safe:** \`except? -1\` or \`except? NULL\`, if the function can raise and returns a number or pointer. Exceptions still propagate.
- **Unsafe:** when only an inserted check can raise (bounds, division by zero, an uninitialised memoryview), a callee is unseen or may set a Python error from C, the signature is a pointer type, or subclasses outside the project may exist.
- **None:** when the function raises and has no result to signal with, calls \`PyErr_*\`, or has a relative whose own clause rejects the new one.`,
    bad: { "scale.pyx": "cdef void halve(double* x) nogil:\n    x[0] *= 0.5\n" },
    good: { "scale.pyx": "cdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n" }
  },
  triggers: /nogil/,
  worthParsing: (model, { index }) => mayLackClause(model, index),
  visit: {
    module(line, context) {
      for (const signature of nogilSignaturesWithoutClause(statementOf(line))) check(signature, context);
    }
  }
});

// rules/cython/negative-index.ts
var SEQUENCES3 = /^(?:list|tuple|bytes|bytearray|str|unicode)$/;
var isRepeatable = (node) => !node.find((part) => part.is("call", "named_expression", "list", "list_comprehension", "cast", "string"));
function checkShape(array2, index, back, { report, model }) {
  const type = typeOf2(array2);
  const axis = "dimensions" in type ? String(type.dimensions - back) : `${model.file.slice(array2)}.ndim - ${back}`;
  const canFix = !axis.startsWith("-") && isRepeatable(array2);
  report({
    at: index.parent ?? index,
    message: "The shape of a typed array is a C array, so a negative index reads the memory before it.",
    advice: "Count the axis from the front.",
    fix: canFix ? { title: `Use axis ${quote(axis)}`, edits: [replace(index, axis)], unsafeBecause: "the result changes" } : void 0,
    noFixBecause: "the axis cannot be written from here"
  });
}
function mayBeSequence(base) {
  if (base.is("call")) return /^(?:r?split|splitlines)$/.test(calleeOf(base).field("attribute")?.text ?? "");
  if (base.field("attribute")?.text === "shape") return true;
  const variable = variableOf(base);
  if (!variable) return false;
  const values = assignmentsOf(variable).map(({ value }) => value);
  if (values.length > 0) return values.some((value) => value?.is("list", "tuple", "list_comprehension"));
  const isArrayMember = (use) => /^(?:shape|dtype|ndim|size|astype|get|keys|items)$/.test(use.next?.text ?? "");
  return variable.origin === "parameter" && !usesOf2(variable).some(isArrayMember);
}
function losesWraparound(base) {
  const type = typeOf2(base);
  if (type.kind === "array") return variableOf(base)?.origin === "declared";
  if (type.kind === "cppclass") return /^libcpp\.(?:vector|string|deque)\.\w+$/.test(type.name ?? "");
  if (type.kind === "object" && type.name !== void 0) return SEQUENCES3.test(type.name);
  if (isKind(type, "object", "unknown")) return isSurely(base, "boundscheck", false) && mayBeSequence(base);
  return isKind(type, "view", "buffer");
}
var negative_index_default = defineRule({
  id: "cython/negative-index",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A negative index where Cython does not count from the end.",
    why: "Under `wraparound=False`, `a[-1]` reads the memory before the first element: a wrong number from a memoryview, a crash from a list, or an IndexError if bounds are checked. `a.shape[-1]` does so under any directives when `a` is a typed memoryview or `ndarray`, since its shape is a C array.",
    exempt: "Slices, raw pointers, dicts, and untyped objects that are bounds-checked or used as NumPy arrays.",
    fix: "Unsafe: counts from the length instead.",
    bad: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[-1]\n" },
    good: { "grid.pyx": "def width(double[:, ::1] grid):\n    return grid.shape[1]\n" }
  },
  triggers: /[[,][\s(]*- *\d+[\s)]*[\],]/,
  worthParsing(model, { index }) {
    if (/(?:shape|strides)\s*$/.test(model.code.slice(Math.max(0, index - 12), index))) return true;
    const line = mayBeSetIn(model, "wraparound") ? model.outline.codeAt(index) : void 0;
    return line?.text.includes("[") === true && directiveAt(line, "wraparound").has(false);
  },
  visit: {
    subscript(node, context) {
      const base = withoutParentheses(node.field("value") ?? node);
      const indices = node.fields("subscript");
      for (const [axis, index] of indices.entries()) {
        const back = withoutParentheses(index).is("unary_operator") ? -(literalValue(index) ?? 0) : 0;
        if (back <= 0) continue;
        const array2 = /^(?:shape|strides)$/.test(base.field("attribute")?.text ?? "") ? base.field("object") : void 0;
        if (array2 && isKind(typeOf2(base), "array") && !isKind(typeOf2(array2), "struct", "pointer", "extension")) {
          checkShape(array2, index, back, context);
          continue;
        }
        if (!isSurely(node, "wraparound", false) || !losesWraparound(base)) continue;
        const type = typeOf2(base);
        if (type.kind === "buffer" && isKind(typeOf2(node), "object")) continue;
        const source = context.model.file.slice(base);
        const length = isKind(type, "view", "buffer") ? `${source}.shape[${axis}]` : type.kind === "cppclass" ? `${source}.size()` : `len(${source})`;
        const canFix = isRepeatable(base) && !indices.some((other) => other.is("ellipsis", "none"));
        context.report({
          at: node,
          message: `Under \`wraparound=False\`, ${quote(node.text)} does not count from the end, and may read outside the data.`,
          advice: `Index from the length, as in ${quote(`${length} - ${back}`)}.`,
          fix: canFix ? {
            title: "Index from the length",
            edits: [replace(index, `${length} - ${back}`)],
            unsafeBecause: "the result changes"
          } : void 0,
          noFixBecause: "the length cannot be taken without repeating work"
        });
      }
    }
  }
});

// rules/cython/noexcept-swallows.ts
var swallowsByDefault = oncePer(
  (model) => legacyNoexcept(model) === "always" || isBuiltByOldCython(model)
);
function swallows({ clause, statement }) {
  return clause ? clause.kind === "noexcept" : swallowsByDefault(statement.model);
}
function whyPinned(signature) {
  if (ownerOf(signature.statement)) return "a method's clause must agree with those of its base and overrides";
  if (valueUsesOf(signature).length > 0) return "the function is a callback, whose type must not change";
  const isForC = signature.halves.some(
    ({ statement }) => statement.node?.children.some((child) => /^(?:public|api)$/.test(child.text))
  );
  return isForC ? "C code calls the function, and would not check for the exception" : void 0;
}
var noexcept_swallows_default = defineRule({
  id: "cython/noexcept-swallows",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A `raise` in a `noexcept` function, where the exception is printed and lost.",
    why: "The function prints a traceback and returns zero, and its caller carries on as if all were well. The same holds for a function with no clause under `legacy_implicit_noexcept=True` or Cython 0.29.",
    exempt: "A `raise` inside a `try` that has a handler, and functions that return a Python object or a memoryview, which always propagate.",
    fix: "Unsafe: `except? -1`, `except? NULL` or `except *` takes the place of `noexcept`, so callers now see the exception. There is no fix for methods, callbacks and functions exported to C.",
    bad: {
      "stock.pyx": 'cdef int take(int n) noexcept:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n'
    },
    good: {
      "stock.pyx": 'cdef int take(int n) except -1:\n    if n < 0:\n        raise ValueError("negative")\n    return n\n'
    }
  },
  triggers: /raise\b/,
  appliesTo: (model) => model.code.includes("raise") && (/noexcept|exceptval/.test(model.code) || swallowsByDefault(model)),
  worthParsing(model, { index }) {
    const owner = ownerAt(model, index);
    if (!owner) return false;
    if (owner.keyword === "def") return owner.decorators.some(({ text: text2 }) => /cfunc|ccall/.test(text2));
    return owner.text.includes("noexcept") || swallowsByDefault(model);
  },
  visit: {
    raise_statement(node, { report }) {
      const signature = functionAround2(node);
      if (!signature?.name || !signature.isC || !swallows(signature) || handlersFor(node).length > 0) return;
      if (alternativesOf(signature.returns).some((type) => isPythonObject(type) || isKind(type, "view", "unknown")))
        return;
      const clause = sentinelFor(signature) ?? "except *";
      const edits = signature.halves.flatMap((half) => setClause(half, clause) ?? []);
      const pinned = edits.length < signature.halves.length ? "the decorator needs the `cython` module to be imported" : whyPinned(signature);
      report({
        at: node,
        message: `This exception is printed and lost, since ${quote(signature.name.text)} is \`noexcept\`${signature.clause ? "" : " by default"}, and the caller carries on.`,
        advice: pinned ? "Report the error through the result or a flag, or handle it here." : `Declare the function \`${clause}\`.`,
        anchor: signature.statement.start,
        fix: pinned ? void 0 : {
          title: `Declare the function \`${clause}\``,
          edits,
          unsafeBecause: "callers now get an exception where they got a result"
        },
        noFixBecause: pinned
      });
    }
  }
});

// rules/cython/none-argument.ts
function isAlwaysReached(node, { statement }) {
  if (functionAround2(node)?.statement !== statement || testsAround2(node).length > 0 || node.closest(
    "lambda",
    "for_in_clause",
    "generator_expression",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension"
  ))
    return false;
  const line = statementOf(node);
  if (/^(?:elif|except|assert)$/.test(line.keyword) || blocksInFunction(node).some(({ keyword }) => keyword !== "with"))
    return false;
  const leavesAt = (word, end) => statement.model.outline.occurrences(word, { start: statement.start, end }).length > 0;
  return !leavesAt("return", line.start) && !leavesAt("yield", statement.last.end);
}
function isCMember(use) {
  const members = use.fieldName === "object" && use.parent ? referentsOf(use.parent) : [];
  return members.length > 0 && members.every(
    (member) => member.kind === "variable" || member.kind === "function" && signatureOf2(member.syntax).isC
  );
}
var none_argument_default = defineRule({
  id: "cython/none-argument",
  language: cython,
  severity: "error",
  optIn: true,
  fixes: "safe",
  docs: {
    summary: "A parameter of an extension type that accepts None and is used as if it could not be.",
    why: "`def f(Node node)` lets None through, and Cython then reads C fields and calls C methods on it unchecked. A caller's mistake gives garbage or a crash instead of a TypeError.",
    exempt: "Parameters with `not None`, `or None` or a default that may be None, annotations (which reject None), functions that test or pass on the parameter first or may leave before using it, and `nonecheck=True`.",
    fix: "Safe: adds `not None`, which turns undefined behaviour into a TypeError.",
    bad: { "node.pyx": "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node):\n    return node.weight\n" },
    good: {
      "node.pyx": "cdef class Node:\n    cdef double weight\n\ndef weigh(Node node not None):\n    return node.weight\n"
    }
  },
  triggers: /\bdef\s/,
  worthParsing: (model, { index }) => /\([\s\S]*\w\s+\w/.test(model.outline.codeAt(index)?.text ?? ""),
  visit: {
    function_definition(node, { report }) {
      const signature = signatureOf2(node);
      const { statement } = signature;
      if (signature.isC || statement.keyword === "async" || directiveAt(statement, "nonecheck").has(true) || directiveAt(statement, "allow_none_for_extension_args").has(false))
        return;
      for (const parameter of signature.parameters.slice(signature.class && !signature.isStatic ? 1 : 0)) {
        const { syntax, at, value, name } = parameter;
        if (!syntax?.child("declarator") || syntax.field("nullness") || value && !value.is("call") || !isKind(typeOfVariable(parameter), "extension"))
          continue;
        const uses = usesOf2(parameter);
        const [first] = uses;
        if (!first || uses.some((use) => isTested(use) || assignmentTo(use)) || !isCMember(first) || !isAlwaysReached(first, signature))
          continue;
        report({
          at,
          message: `${quote(name)} accepts None, and ${quote(first.parent?.text ?? name)} then reads invalid memory.`,
          advice: `Declare ${quote(name)} with \`not None\`.`,
          anchor: statement.start,
          fix: { title: "Add `not None`", edits: [insertAfter(at, " not None")] }
        });
      }
    }
  }
});

// rules/cython/numpy2-removed.ts
var table2 = (pairs) => new Map(pairs.split(/\s+/).map((pair) => pair.split(":")));
var ALIASES = table2(`NaN:nan NAN:nan Inf:inf Infinity:inf infty:inf PINF:inf float_:float64 complex_:complex128
  cfloat:complex128 singlecomplex:complex64 longfloat:longdouble longcomplex:clongdouble clongfloat:clongdouble
  string_:bytes_ unicode_:str_ bool8:bool_ int0:intp uint0:uintp object0:object_ str0:str_ bytes0:bytes_ void0:void
  product:prod cumproduct:cumprod alltrue:all sometrue:any round_:round row_stack:vstack mat:asmatrix`);
var OTHERS = table2(`NINF:-inf PZERO:0.0 NZERO:-0.0 in1d:isin trapz:trapezoid msort:sort asfarray:asarray cast:asarray
  find_common_type:result_type issubsctype:issubdtype issubclass_:issubclass obj2sctype:dtype sctype2char:dtype
  int:int_ float:float64 complex:complex128 object:object_ str:str_ unicode:str_ recfromcsv:genfromtxt
  recfromtxt:genfromtxt seterrobj:errstate geterrobj:geterr set_string_function:set_printoptions issctype sctypes
  maximum_sctype byte_bounds compare_chararrays format_parser DataSource deprecate deprecate_with_doc safe_eval
  fastCopyAndTranspose get_array_wrap set_numeric_ops add_newdoc add_docstring lookfor who`);
function isGuarded4(node) {
  const isForOldRelease = (handler) => /^except\s*:|AttributeError|ImportError/.test(handler.text);
  const isFallback = blocksInFunction(node).some((block) => block.keyword === "except" && isForOldRelease(block));
  return isFallback || handlersFor(node).some(isForOldRelease) || testsAround2(node).some(({ text: text2 }) => /hasattr|version|(?:numpy|np)_?(?:\d|[lg][te])/i.test(text2));
}
function check2(name, spell2, { report }) {
  const alias = ALIASES.get(name.text);
  if (isGuarded4(name)) return;
  const instead = alias ?? OTHERS.get(name.text);
  report({
    at: name,
    message: `NumPy 2 has no ${quote(name.text)}, so this line compiles and then fails when it runs.`,
    advice: instead ? `Use \`${instead}\`.` : "See NumPy's migration guide for a replacement.",
    fix: alias ? { title: `Use \`${alias}\``, edits: [replace(name, spell2(alias))] } : void 0,
    noFixBecause: "no other name means exactly the same"
  });
}
var isRemoved = (name) => ALIASES.has(name) || OTHERS.has(name);
var numpy2_removed_default = defineRule({
  id: "cython/numpy2-removed",
  language: cython,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A name that NumPy 2 no longer has, such as `np.NaN` or `np.float_`.",
    why: "Cython looks these up at run time, so the module compiles and raises AttributeError only when the line runs. Python linters do not read `.pyx` files.",
    exempt: "C types such as `np.float_t`, strings, and code behind a test of the version or a handler for AttributeError.",
    fix: "Safe, where the name was an exact alias of one that both NumPy 1 and 2 have.",
    bad: { "mean.pyx": "import numpy as np\n\nEMPTY = np.NaN\n" },
    good: { "mean.pyx": "import numpy as np\n\nEMPTY = np.nan\n" }
  },
  triggers: new RegExp(`\\.(?:${[...ALIASES.keys(), ...OTHERS.keys()].join("|")})\\b|from\\s+numpy\\s+import`),
  worthParsing: (model, { index }) => !/\bcython$/.test(model.code.slice(Math.max(0, index - 7), index)),
  visit: {
    attribute(node, context) {
      const [object2, name] = [node.field("object"), node.field("attribute")];
      if (!object2 || !name || !isRemoved(name.text) || externalName(object2) !== "numpy" || assignmentTo(node)) return;
      if (resolve2(object2).some((entity) => entity.kind === "external" && !entity.isCimport))
        check2(name, (alias) => alias, context);
    },
    import_from_statement(node, context) {
      if (node.field("module_name")?.text !== "numpy" || !node.token("import")) return;
      for (const item of node.fields("name")) {
        const name = item.field("name") ?? item;
        if (isRemoved(name.text)) check2(name, (alias) => name === item ? `${alias} as ${name.text}` : alias, context);
      }
    }
  }
});

// rules/cython/prange-shared-write.ts
var LOCKING = /(?<![bB]|[cC])lock|mutex|critical|atomic|acquire|omp_ordered/i;
function isGuarded5(node, parallel) {
  if (gilBlockAround(node) === "gil") return true;
  const holds = (test) => [statementOf(node), ...blocksAround(node)].includes(statementOf(test));
  const picksOne = (test) => holds(test) && test.find(
    (part) => part.is("comparison_operator") && part.token("==") && part.children.some((side) => parallel.isIdentity(side))
  );
  return parallel.testsOf(node).some(picksOne) || locksBefore(node, parallel.loop);
}
function locksBefore(node, block) {
  const earlier = block.descendants.filter(({ start, text: text2 }) => start < node.start && LOCKING.test(text2));
  return earlier.some(
    (line) => line.keyword === "with" || line.node?.find((part) => part.is("call") && LOCKING.test(calleeOf(part).text))
  );
}
function sharedLocalIn(argument, parallel) {
  const bare2 = withoutCasts2(argument);
  const target = bare2.is("address_of") ? withoutParentheses(bare2.field("argument") ?? bare2) : bare2;
  const isFirstElement = bare2 !== target && target.is("subscript") && literalValue(target.field("subscript")) === 0;
  const variable = variableOf(isFirstElement ? target.field("value") : target);
  if (!variable || !isLocal(variable) || parallel.assignmentsTo(variable).length > 0) return void 0;
  const isArray = variable.origin === "declared" && isKind(typeOfVariable(variable), "array");
  return (isFirstElement || bare2 === target ? isArray : !isArray) ? variable : void 0;
}
function isOverwritten(argument, isArray, parallel) {
  return flowOf(withoutCasts2(argument)).some((use) => {
    const callee = functionAround2(use)?.statement;
    const isOwnLine = statementOf(use) === statementOf(argument);
    if (!writesThrough(use) || !isOwnLine && (!callee || locksBefore(use, callee) || gilBlockAround(use) === "gil"))
      return false;
    const index = isArray && use.parent?.is("subscript") ? use.parent.field("subscript") : void 0;
    return !index?.find(
      (part) => part.is("call") || variableOf(part)?.origin === "parameter" || parallel.isIdentity(part)
    );
  });
}
function checkLoop(parallel, { report }) {
  const reported = /* @__PURE__ */ new Set();
  const lines = parallel.loop.node?.field("body") ? [parallel.loop] : parallel.loop.descendants;
  for (const { node } of lines.filter(({ text: text2 }) => /[-+*/%&|^<>]=|\(/.test(text2))) {
    for (const update of node?.findAll("augmented_assignment") ?? []) {
      const target = update.field("left");
      if (!target?.is("subscript", "attribute") || parallel.variesByThread(target) || isGuarded5(update, parallel))
        continue;
      report({
        at: target,
        message: `All threads of the \`prange\` update the same ${quote(target.text)}, so updates are lost.`,
        advice: "Add up in a plain variable, which Cython reduces, or give each thread its own element by `threadid()`."
      });
    }
    for (const argument of node?.findAll("argument_list").flatMap(({ children }) => children) ?? []) {
      const variable = withoutCasts2(argument).is("address_of", "identifier") ? sharedLocalIn(argument, parallel) : void 0;
      if (!variable || reported.has(variable)) continue;
      const isArray = isKind(typeOfVariable(variable), "array");
      if (!isOverwritten(argument, isArray, parallel) || isGuarded5(argument, parallel)) continue;
      reported.add(variable);
      report({
        at: argument,
        message: `All threads of the \`prange\` share ${quote(variable.name)}, and overwrite each other's values through this pointer.`,
        advice: isArray ? "Move the loop's body into a function that declares the array, so that each thread has its own." : `Assign to ${quote(variable.name)} inside the loop first, which makes it private to each thread.`
      });
    }
  }
}
var prange_shared_write_default = defineRule({
  id: "cython/prange-shared-write",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "Threads of a `prange` loop that write to the same memory.",
    why: "Cython makes a variable private to each thread only if the loop assigns to it by name, and reduces only plain variables. So `total[0] += x` loses updates, and a scratch variable that a callee fills through `&scratch` is shared. Results are wrong, a little differently on each run.",
    exempt: "Reductions of plain variables; targets that depend on the loop variable, `threadid()` or a call; code under `with gil`, a lock or `if i == k`; `num_threads=1`. An index read from an array, as in a histogram, is taken to differ between threads.",
    fix: "None: the cure depends on the algorithm.",
    bad: {
      "total.pyx": "from cython.parallel cimport prange\n\ndef add(double[::1] values, double[::1] total):\n    cdef Py_ssize_t i\n    for i in prange(values.shape[0], nogil=True):\n        total[0] += values[i]\n"
    },
    good: {
      "total.pyx": "from cython.parallel cimport prange\n\ndef add(double[::1] values):\n    cdef Py_ssize_t i\n    cdef double total = 0\n    for i in prange(values.shape[0], nogil=True):\n        total += values[i]\n    return total\n"
    }
  },
  triggers: /prange/,
  checkFile(context) {
    for (const parallel of parallelLoops(context.model)) if (!parallel.isSingleThreaded) checkLoop(parallel, context);
  }
});

// rules/cython/private-name-mangling.ts
var PRIVATE_NAME = /\b__[a-zA-Z]\w*\b(?<!__)/;
function usesIn(owner, name) {
  return owner.parts.flatMap(({ model, extent }) => model.identifiers(name, extent)).filter(({ fieldName }) => fieldName === "attribute");
}
function checkName(owner, part, name, { report }) {
  const base = owner.lineage.slice(1).find((ancestor) => ancestor.ownMembers(name).length > 0);
  if (!base) return;
  const own = owner.ownMembers(name);
  const uses = usesIn(owner, name);
  const advice = "Name it with one leading underscore, in both classes.";
  const method = signaturesAmong(own).find(
    ({ hasBody: hasBody2, statement }) => hasBody2 && spanContains(part.extent, statement.start) && statement.model === part.model
  );
  if (method?.name && uses.length === 0) {
    const message2 = `Cython 3 makes ${quote(name)} private to each class, so this method does not override that of ${quote(base.name)} and is never called.`;
    report({ at: method.name, message: message2, advice });
  }
  const isAssigned = uses.some(({ parent }) => parent && assignmentTo(parent));
  if (own.length > 0 || isAssigned || scopeInside(part).assignments(name).length > 0) return;
  for (const use of uses.filter(({ file }) => file === part.file)) {
    const message2 = `Cython 3 makes ${quote(name)} private to ${quote(base.name)}, so looking it up here raises AttributeError.`;
    report({ at: use, message: message2, advice });
  }
}
var private_name_mangling_default = defineRule({
  id: "cython/private-name-mangling",
  language: cython,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A `__name` member that a `cdef class` shares with its base.",
    why: "Cython 3 mangles class-private names as Python does; 0.29 did not. An override of `__name` is now a separate method that the base never calls, and a subclass that uses the base's `__name` raises AttributeError.",
    exempt: "Special methods, classes that each use their own `__name`, and packages that require a Cython older than 3.",
    fix: "None: the name must change in every class and caller.",
    bad: {
      "reader.pyx": "cdef class Reader:\n    cdef __open(self):\n        pass\n\ncdef class ZipReader(Reader):\n    def read(self):\n        return self.__open()\n"
    },
    good: {
      "reader.pyx": "cdef class Reader:\n    cdef _open(self):\n        pass\n\ncdef class ZipReader(Reader):\n    def read(self):\n        return self._open()\n"
    }
  },
  triggers: PRIVATE_NAME,
  checkFile(context) {
    const { model } = context;
    for (const part of classesIn(model).filter(({ text: text2 }) => text2.includes("("))) {
      const names = new Set(model.code.slice(part.start, part.last.end).match(new RegExp(PRIVATE_NAME, "g")));
      if (names.size === 0 || !classAt(part).isExtension || isBuiltByOldCython(model)) continue;
      for (const name of names) checkName(classAt(part), part, name, context);
    }
  }
});

// rules/cython/readonly-memoryview.ts
function readsElement(use) {
  const element = use.fieldName === "value" && use.parent?.is("subscript") ? use.parent : void 0;
  if (!element || isKind(typeOf2(element), "view") || isWritten(element)) return false;
  const whole = withParentheses(element.parent?.is("attribute") ? element.parent : element);
  if (whole.parent?.is("address_of", "delete_statement")) return false;
  const call = callTaking2(whole);
  if (!call) return true;
  const parameter = parameterFor(whole);
  if (parameter) return !parameter.syntax?.child("declarator")?.token("&");
  return /^(?:builtins|libc)\./.test(calleeName(call) ?? "") || isPythonObject(typeOf2(calleeOf(call)));
}
function onlyMeasures(use) {
  if (use.parent?.is("attribute")) return /^(?:shape|strides|ndim)$/.test(use.next?.text ?? "");
  return calleeName(callTaking2(use)) === "builtins.len" || Boolean(use.parent?.is("comparison_operator") && use.parent.child("none"));
}
function isConstTypedef(declared2) {
  const [name] = declared2.children;
  return name !== void 0 && resolve2(name).some(
    (entity) => entity.kind === "type" && [entity.statement, ...entity.statement.descendants].some(({ text: text2 }) => /\bconst\b/.test(text2))
  );
}
var readonly_memoryview_default = defineRule({
  id: "cython/readonly-memoryview",
  language: cython,
  severity: "warning",
  optIn: true,
  fixes: "safe",
  docs: {
    summary: "A memoryview parameter that is only read but is not `const`.",
    why: "Without `const`, Cython asks for a writable buffer, so the function raises ValueError for read-only input: a memory-mapped file, a broadcast array, bytes, or data shared between processes.",
    exempt: "Views that are written, sliced, passed on or have an element's address taken, and views of anything but integers and floats.",
    fix: "Safe: adds `const`.",
    bad: { "head.pyx": "def head(double[::1] values):\n    return values[0]\n" },
    good: { "head.pyx": "def head(const double[::1] values):\n    return values[0]\n" }
  },
  triggers: /\[\s*:/,
  worthParsing: (model, { index }) => /^(?:def|async)$/.test(model.outline.codeAt(index)?.keyword ?? ""),
  visit: {
    function_definition(node, { report }) {
      const signature = signatureOf2(node);
      for (const parameter of signature.isC ? [] : signature.parameters) {
        const declared2 = parameter.syntax?.field("type");
        const type = typeOfVariable(parameter);
        if (!declared2 || type.kind !== "view" || type.syntax.parent !== declared2 || declared2.token("const")) continue;
        if (!isKind(type.element, "integer", "float") || isConstTypedef(declared2)) continue;
        const uses = usesOf2(parameter);
        if (!uses.some(readsElement) || !uses.every((use) => readsElement(use) || onlyMeasures(use))) continue;
        report({
          at: parameter.at,
          message: `${quote(parameter.name)} is only read, but without \`const\` a read-only array raises ValueError.`,
          advice: `Declare ${quote(parameter.name)} as \`const\`.`,
          anchor: signature.statement.start,
          fix: { title: "Add `const`", edits: [insertBefore(declared2, "const ")] }
        });
      }
    }
  }
});

// rules/cython/returns-error-value.ts
function isSameValue(a, b) {
  const [left, right] = [withoutCasts2(a), withoutCasts2(b)];
  const value = constantValue(left);
  return value === void 0 ? left.spelling === right.spelling : value === constantValue(right);
}
function maySetError(call, isUnchecked2) {
  const referents = referentsOf(calleeOf(call));
  if (referents.length === 0) return !isPythonObject(typeOf2(calleeOf(call)));
  return referents.some((referent) => {
    if (referent.kind === "external") return referent.isCimport && !isPlainC(referent.path);
    if (referent.kind !== "function") return referent.kind === "variable" && !isPythonObject(typeOfVariable(referent));
    const callee = signatureOf2(referent.syntax);
    if (callee.isExtern || !callee.definition || callee.clause?.kind === "value") return true;
    const risks = callee.isC || isUnchecked2 ? risksOf([callee.definition]) : void 0;
    return Boolean(risks?.has("sets-error") || risks?.has("unseen-call") || isUnchecked2 && risks?.has("raises"));
  });
}
function passesErrorOn(node) {
  const before = statementBefore(node)?.node;
  if (before?.is("raise_statement")) return true;
  const isBareCall = (call) => call.parent === before;
  if (before?.is("expression_statement") && before.findAll("call").some((call) => maySetError(call, isBareCall(call))))
    return true;
  const tested = testsAround2(node).flatMap((test) => {
    const variables = test.findAll("identifier").flatMap((name) => variableOf(name) ?? []);
    const values = variables.filter(isLocal).flatMap((variable) => assignmentsOf(variable).flatMap(({ syntax }) => syntax));
    return [test, ...values];
  });
  return tested.some((part) => part.findAll("call").some((call) => maySetError(call, false)));
}
function isCalledFromCython(signature) {
  if (signature.halves.length > 1 || inheritedSignatures(signature).length > 0) return true;
  const name = signature.name?.text ?? "";
  return moduleFiles(signature.statement.model).flatMap((file) => file.identifiers(name)).some((use) => isCalled(dottedName(use)));
}
function fixFor3(signature) {
  const root = inheritedSignatures(signature).filter((halves) => halves[0]?.clause?.kind === "value").at(-1)?.[0] ?? signature;
  const family = withOverrides(root).filter(({ clause }) => clause?.kind === "value");
  if (root.class?.unseenBase) return { noFixBecause: "a base class outside the project may declare the method" };
  if (family.some((member) => valueUsesOf(member).length > 0))
    return { noFixBecause: "the function is assigned to a pointer, whose type must match" };
  const edits = family.flatMap(({ clause }) => {
    const keyword = clause?.syntax.token("except");
    if (keyword || !clause?.value) return keyword ? insertAfter(keyword, "?") : [];
    const check9 = argumentOf(clause.syntax, "check");
    return check9 ? replace(check9, "True") : insertAfter(clause.value, ", check=True");
  });
  return {
    fix: {
      title: "Use `except?`",
      edits,
      unsafeBecause: "the value then reaches callers as a result, which they may not expect"
    }
  };
}
function check3(node, { model, report }) {
  const signature = functionAround2(node);
  const sentinel = signature?.clause?.kind === "value" ? signature.clause.value : void 0;
  const [result] = node.children.map(withoutParentheses);
  if (!signature || !sentinel || !result) return;
  const arms = result.is("conditional_expression") ? result.children.filter((_, index) => index !== 1) : [result];
  const returned = arms.find((arm) => isSameValue(arm, sentinel));
  const { extent } = signature.statement;
  if (!returned || model.code.slice(extent.start, extent.end).includes("PyErr_")) return;
  if (passesErrorOn(returned) || !isCalledFromCython(signature)) return;
  report({
    at: node,
    message: `The function is declared ${quote(`except ${sentinel.text}`)}, so callers take this result for an exception that was never set, and may crash.`,
    advice: `Declare it ${quote(`except? ${sentinel.text}`)}, or raise an exception here.`,
    ...fixFor3(signature)
  });
}
var returns_error_value_default = defineRule({
  id: "cython/returns-error-value",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`return V` in a function declared `except V`.",
    why: "`except -1` promises that -1 always means an exception. A caller that gets -1 with none set unwinds anyway, which ends in SystemError or a crash.",
    exempt: "Functions that use `PyErr_*`, a `return` that follows or tests a call that may have set an error, and functions that no Cython code calls.",
    fix: "Unsafe: `except? V`, on the function and all that must agree with it, so that callers check before they unwind.",
    bad: {
      "find.pyx": "cdef int find(list items, x) except -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n"
    },
    good: {
      "find.pyx": "cdef int find(list items, x) except? -1:\n    if x in items:\n        return items.index(x)\n    return -1\n\ndef has(items, x):\n    return find(items, x) >= 0\n"
    }
  },
  triggers: /except(?:val| *[-\d(<]| +\w[\w.]*(?:\s+nogil|\s+with gil)?\s*:)/,
  checkFile(context) {
    const { model } = context;
    const isMarked = ({ text: text2, keyword, decorators }) => keyword === "def" ? decorators.some((line) => line.text.includes("exceptval")) : /\bexcept\b\s*[^\s?*+]/.test(text2);
    for (const header2 of model.regions().filter((line) => line.role !== "plain" && isMarked(line))) {
      const value = /\bexcept\b\W*([\w.]+?)(?:\.0*)?\b/.exec(header2.text)?.[1] ?? "";
      const mayMatch = ({ text: text2 }) => text2.includes("return") && (text2.includes(value) || /[A-Z]{2}|True|False/.test(text2));
      const lines = header2.opensBlock ? header2.descendants : [header2];
      for (const node of lines.filter(mayMatch).flatMap((line) => line.node?.findAll("return_statement") ?? []))
        check3(node, context);
    }
  }
});

// rules/cython/strided-pointer.ts
var POINTER_TEXT = /&[ (]*(\w+)\[(?:[^\]\n]*,)? *0 *\]|\.data\b/g;
var ARRAY_FUNCTIONS = /(?:^|\.)cython_(?:blas|lapack)\.|^libc\.(?:string\.mem|stdlib\.qsort|stdio\.f(?:read|write))/;
function pointerFrom(use) {
  const user = use.parent;
  if (user?.is("attribute"))
    return user.field("attribute")?.text === "data" && isKind(typeOf2(user), "pointer") ? user : void 0;
  const isStart = user?.is("subscript") && use.fieldName === "value" && literalValue(user.fields("subscript").at(-1)) === 0;
  const address = isStart ? withParentheses(user).parent : void 0;
  return address?.is("address_of") ? address : void 0;
}
function isSizeOf(array2, expression, isDirect = false) {
  const part = expression.find((node) => {
    const variable = variableOf(node);
    if (variable === array2)
      return /^(?:shape|size)$/.test(node.next?.text ?? "") || calleeName(callTaking2(node)) === "builtins.len";
    return !isDirect && variable && assignmentsOf(variable).some(({ value }) => value && isSizeOf(array2, value, true));
  });
  return part !== void 0;
}
function isReadAsArray(pointer, array2) {
  if (flowOf(pointer).some((use) => stepsPastFirst(use) || ARRAY_FUNCTIONS.test(calleeName(callTaking2(use)) ?? "")))
    return true;
  const call = callTaking2(withCasts(pointer));
  const isExtern = call && signaturesAmong(referentsOf(calleeOf(call))).some((callee) => callee.isExtern);
  return Boolean(isExtern && call.field("arguments")?.children.some((argument) => isSizeOf(array2, argument)));
}
var isPublicAndUnwary = oncePer(({ model, text: text2, extent }) => {
  if (!/^(?:def|cpdef)\s(?:[^(]*[\s*])?(?:[a-zA-Z]\w*|__c?init__|__call__)\s*\(/.test(text2)) return false;
  const mentions = model.code.slice(extent.start, extent.end).matchAll(/stride|contig|\.flags\b|\brequire\(|asfortran|PyArray_IS[CF]/gi);
  return ![...mentions].some(({ index }) => model.outline.codeAt(extent.start + index));
});
function mayBeStridedParameter(model, offset) {
  const owner = ownerAt(model, offset);
  if (!owner || !isPublicAndUnwary(owner)) return false;
  const sketch = sketchOf(scopeInside(owner), /^\w*/.exec(model.code.slice(offset, offset + 80))?.[0] ?? "");
  const isTyped = sketch?.prefix !== "" || owner.text.includes("[");
  return sketch?.isParameter === true && isTyped && !/::1|mode/.test(sketch.prefix);
}
function fixFor4(signature, parameter, { kind, syntax }) {
  const last = syntax.children.at(-1);
  if (!last || !parameter.syntax?.contains(syntax) || syntax.file !== parameter.at.file)
    return "the layout is part of a typedef";
  const name = signature.name?.text ?? "";
  const { model } = signature.statement;
  if (!signature.isDef && (signature.halves.length > 1 || signature.class || model.outline.occurrences(name).length > 1)) {
    return "Cython code that declares or calls the function would have to change too";
  }
  if (kind === "buffer")
    return syntax.text.includes("mode") ? "the layout is spelled out" : insertAfter(last, ', mode="c"');
  return /^::?$/.test(last.text) ? replace(last, "::1") : "the layout is spelled out";
}
var strided_pointer_default = defineRule({
  id: "cython/strided-pointer",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A pointer into an array that may be strided, read as if it were contiguous.",
    why: "`double[:]`, and `ndarray[double]` without a `mode`, accept any stride: `a[::2]`, a column, a reversed array. Code that gets `&a[0]` and steps through it then reads the wrong elements, with no error.",
    exempt: "Contiguous declarations, private functions (the name starts with `_`, or that of the module does and `__init__.py` imports other names), modules under `tests/`, functions that mention strides or contiguity, and callees that use only the first element. An extern callee counts if it also gets the array's length.",
    fix: 'Unsafe: declares the parameter `[::1]` or `mode="c"`, so that strided input raises ValueError.',
    bad: {
      "copy.pyx": "from libc.string cimport memset\n\ndef clear(double[:] values):\n    memset(&values[0], 0, values.shape[0] * sizeof(double))\n"
    },
    good: {
      "copy.pyx": "from libc.string cimport memset\n\ndef clear(double[::1] values):\n    memset(&values[0], 0, values.shape[0] * sizeof(double))\n"
    }
  },
  triggers: POINTER_TEXT,
  checkFile({ model, report }) {
    const offsets = [...model.code.matchAll(POINTER_TEXT)].map(
      ({ index, 0: text2, 1: name }) => name ? index + text2.indexOf(name) : index - (/\w*$/.exec(model.code.slice(Math.max(0, index - 60), index))?.[0].length ?? 0)
    );
    const reported = /* @__PURE__ */ new Set();
    for (const offset of offsets.filter((candidate) => mayBeStridedParameter(model, candidate))) {
      const use = model.nodeAt(offset);
      const [parameter, signature, pointer] = use ? [variableOf(use), functionAround2(use), pointerFrom(use)] : [];
      if (!parameter || !signature?.isCallableFromPython || !pointer || reported.has(parameter)) continue;
      const type = typeOfVariable(parameter);
      if (!signature.parameters.includes(parameter) || !("isContiguous" in type) || type.isContiguous) continue;
      if (!isPublicName(model, signature.class?.name ?? signature.name?.text ?? "")) continue;
      if (assignmentsOf(parameter).length > 0 || !isReadAsArray(pointer, parameter)) continue;
      reported.add(parameter);
      const edit = fixFor4(signature, parameter, type);
      report({
        at: pointer,
        message: `${quote(parameter.name)} accepts strided arrays, but this pointer is read as contiguous, which gives the wrong elements.`,
        advice: `Declare ${quote(parameter.name)} with ${type.kind === "view" ? "`::1`" : '`mode="c"`'}, or make a contiguous copy.`,
        anchor: signature.statement.start,
        ...typeof edit === "string" ? { noFixBecause: edit } : {
          fix: {
            title: "Require a contiguous array",
            edits: [edit],
            unsafeBecause: "strided input now raises ValueError"
          }
        }
      });
    }
  }
});

// rules/cython/index.ts
var cythonRules = [
  buffer_dtype_mismatch_default,
  cdivision_negative_modulo_default,
  cdivision_truncates_default,
  cimport_missing_noexcept_default,
  complex_pow_default,
  dangling_pointer_default,
  dealloc_cleared_attribute_default,
  freethreading_undeclared_default,
  ignored_directive_default,
  legacy_binop_default,
  missing_noexcept_default,
  negative_index_default,
  noexcept_swallows_default,
  none_argument_default,
  numpy2_removed_default,
  prange_shared_write_default,
  private_name_mangling_default,
  readonly_memoryview_default,
  returns_error_value_default,
  strided_pointer_default
];

// rules/hygiene/index.ts
var hygieneRules = [];

// rules/julia/ccall-signature.ts
var import_node_path22 = __toESM(require_node_path(), 1);
var ccall_signature_default = defineRule({
  id: "julia/ccall-signature",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A type in a `ccall` differs in width or kind from the C prototype.",
    why: `Nothing checks a \`ccall\` against the function that it calls. \`strcmp\` declared to return \`Int\` gives 4294967295 in place
of -1, \`Cfloat\` for a \`double\` passes noise, and \`Ref{Cint}\` for a \`size_t*\` lets C write past the variable.

The rule compares the result, the arguments and what they point to with the prototype in the repository's own headers,
typedefs and aliases resolved, or in a built-in table of common functions of the C library. Widths are those of 64-bit
Linux and macOS.`,
    exempt: `- Differences of sign alone, a pointer for an integer of its width, and \`Ptr{Cvoid}\` or \`void*\` for any pointer.
- A result that is declared \`Cvoid\` or is not used, and what a \`C_NULL\` argument would point to.
- Types that cannot be resolved, structs and enums.
- Functions with conflicting prototypes, as under \`#if\`, or with another number of parameters.
- Calls in a branch for Windows.`,
    fix: "Writes the C type. It is unsafe: the result changes type, or an argument may no longer fit. A pointer's target has none, since the memory behind it must change too.",
    bad: { "order.jl": "sorts_before(a, b) = ccall(:strcmp, Int, (Cstring, Cstring), a, b) < 0\n" },
    good: { "order.jl": "sorts_before(a, b) = ccall(:strcmp, Cint, (Cstring, Cstring), a, b) < 0\n" }
  },
  triggers: FOREIGN_CALL,
  worthParsing: (model, { index }) => mayHavePrototype(model, index),
  visit: { call_expression: check4, macrocall_expression: check4 }
});
function check4(node, { report }) {
  const call = foreignCallOf(node);
  const prototype = call && prototypeFor(call);
  if (!call || !prototype || isForWindows(call)) return;
  const { parameters, isVariadic } = prototype;
  if (isVariadic ? call.args.length < parameters.length : call.args.length !== parameters.length) return;
  if (!isDiscarded(node) && differs(cTypeOf(call.returnType), prototype.returns)) {
    report(describe3(call, prototype, call.returnType, prototype.returns, "returns"));
  }
  for (const [index, { type, value }] of call.args.slice(0, call.fixedCount).entries()) {
    const [expected, declared2] = [parameters[index], cTypeOf(type)];
    const isNull = declared2.kind === "pointer" && expected?.kind === "pointer" && value?.text === "C_NULL";
    if (expected && !isNull && differs(declared2, expected)) report(describe3(call, prototype, type, expected, "takes"));
  }
}
function differs(declared2, expected) {
  if (declared2.kind === "pointer" && expected.kind === "pointer") return differs(declared2.to, expected.to);
  const [a, b] = [layoutOf(declared2), layoutOf(expected)];
  return a !== void 0 && b !== void 0 && a !== b;
}
function layoutOf(type) {
  if (type.kind === "pointer") return "integer 64";
  return "bits" in type ? `${type.kind} ${type.bits}` : void 0;
}
function spellInC(type) {
  return type.kind === "pointer" ? `${spellInC(type.to)}*` : "name" in type ? type.name : "void";
}
function describe3(call, { header: header2 }, type, expected, verb) {
  const isPointee = expected.kind === "pointer" && cTypeOf(type).kind === "pointer";
  const right = spellInJulia(expected);
  const cost = isPointee ? "memory is read or written with the wrong layout" : verb === "returns" ? "the result can be garbage" : "it can be given a wrong value";
  return {
    at: type,
    anchor: call.node.start,
    message: `\`${call.name}\` ${verb} \`${spellInC(expected)}\` ${header2 ? `in ${(0, import_node_path22.basename)(header2)}` : "in the C library"}, not ${quote(type.text)}, so ${cost}.`,
    advice: `Declare it as \`${right}\`${isPointee ? ", and give it memory of that type" : ""}.`,
    noFixBecause: "the memory that it points to must change too",
    fix: isPointee ? void 0 : {
      title: `Use \`${right}\``,
      edits: [replace(type, right)],
      unsafeBecause: verb === "returns" ? "the result changes type" : "the argument is converted differently"
    }
  };
}

// rules/julia/ccall-variadic.ts
var ccall_variadic_default = defineRule({
  id: "julia/ccall-variadic",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "The extra arguments of a variadic C function are declared as fixed.",
    why: `Variadic arguments have their own calling convention. Declared as fixed ones, floating-point values reach \`printf\` as
zeros on x86-64, and on Apple Silicon every extra argument is garbage. In \`@ccall\`, put \`;\` before the extra arguments;
in \`ccall\`, end the types with \`T...\`.

The rule knows the \`printf\` and \`scanf\` families, \`open\`, \`openat\`, \`fcntl\`, \`ioctl\` and \`syslog\`, and every function that
a header of the repository declares with \`...\`.`,
    exempt: "Calls with no extra arguments, and a function of another library that has the name of one in the C library.",
    fix: `Puts \`;\` after the last fixed argument of \`@ccall\`, or replaces the extra types of \`ccall\` by one \`T...\` if they are all the
same. It is safe. There is none for mixed types in \`ccall\`, for \`@threadcall\`, or if an extra is a \`Cfloat\`, is narrower
than \`Cint\` or cannot be resolved: C promotes such arguments, and Julia does not.`,
    bad: { "show.jl": 'show_ratio(x) = @ccall printf("%.3f\\n"::Cstring, x::Cdouble)::Cint\n' },
    good: { "show.jl": 'show_ratio(x) = @ccall printf("%.3f\\n"::Cstring; x::Cdouble)::Cint\n' }
  },
  triggers: FOREIGN_CALL,
  worthParsing: (model, { index }) => mayHavePrototype(model, index, true),
  visit: { call_expression: check5, macrocall_expression: check5 }
});
function check5(node, { report }) {
  const call = foreignCallOf(node);
  const prototype = call && prototypeFor(call);
  const fixed = prototype?.parameters.length ?? 0;
  if (!call || !prototype?.isVariadic || fixed === 0 || call.fixedCount <= fixed) return;
  const obstacle = whyNotFixable(call, fixed);
  const isAnnotated = call.form === "@ccall";
  report({
    at: call.nameNode,
    anchor: node.start,
    message: `\`${call.name}\` is variadic, but its extra arguments are declared as fixed, so it can read garbage in their place.`,
    advice: `${isAnnotated ? "Put" : "Use `@ccall` and put"} \`;\` after argument ${fixed}, and pass nothing narrower than \`Cint\` or \`Cdouble\` behind it.`,
    noFixBecause: obstacle,
    fix: obstacle ? void 0 : {
      title: "Declare the extra arguments as variadic",
      edits: isAnnotated ? moveSemicolon(call, fixed) : splatType(call, fixed)
    }
  });
}
function whyNotFixable({ form, args, list }, fixed) {
  if (form === "@threadcall") return "`@threadcall` cannot call a variadic function";
  const extras = args.slice(fixed).map(({ type }) => type);
  for (const extra of extras) {
    const type = cTypeOf(extra);
    if (type.kind === "pointer") continue;
    if (!("bits" in type)) return `it is not known whether C promotes ${quote(extra.text)}`;
    if (type.bits < (type.kind === "float" ? 64 : 32)) return `C expects ${quote(extra.text)} promoted to a wider type`;
  }
  if (form === "@ccall") return void 0;
  if (extras.some((extra) => !isSameType(extra, extras[0]))) return "`ccall` takes variadic arguments of only one type";
  const dropped = list.file.text.slice(extras[0]?.end, extras.at(-1)?.end);
  return dropped.includes("#") ? "a comment stands between the types" : void 0;
}
function moveSemicolon({ list }, fixed) {
  const comma = list.allChildren.filter(({ type }) => type === ",")[fixed - 1];
  const late = list.token(";");
  const isAfterComma = late && list.allChildren[list.allChildren.indexOf(late) - 1]?.type === ",";
  return [...comma ? [replace(comma, ";")] : [], ...late ? [replace(late, isAfterComma ? "" : ",")] : []];
}
function splatType({ list }, fixed) {
  const [first, last] = [list.children[fixed], list.children.at(-1)];
  if (!first || !last) return [];
  return [first === last ? insertAfter(first, "...") : replace(list.file.at(first.end, last.end), "...")];
}

// rules/julia/finalizer-yields.ts
var SWITCHES = ["sleep", "wait", "yield", "lock"];
var DEFERRERS = ["Task", "Timer", "finalizer", "atexit", "AsyncCondition", "push!"];
var ticket = (cleanup) => ({
  "tickets.jl": `const LOCK = ReentrantLock()
const LIVE = Set{Int}()

function watch(ticket)
    finalizer(ticket) do t
        ${cleanup}
    end
end
`
});
var finalizer_yields_default = defineRule({
  id: "julia/finalizer-yields",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A finalizer sleeps, waits or takes a `ReentrantLock`.",
    why: `A finalizer runs inside the garbage collector, where a task switch is not allowed. \`sleep\`, \`wait\` and \`yield\` switch
tasks, and so does \`lock\` on a \`ReentrantLock\` that another task holds. Julia prints an error and abandons the
finalizer, so the cleanup never happens. Hand the work to \`@async\`, or use \`trylock\` and register the finalizer again
when it fails.

The rule reads lambdas, \`do\` blocks and functions of the same file, and the functions of that file that they call.`,
    exempt: `- Calls inside \`@async\` or \`@spawn\`.
- Taking a lock after \`trylock\` has got it.
- A \`SpinLock\`, and a lock whose type no constructor or declaration shows.`,
    fix: "None: the cleanup has to be deferred or retried.",
    bad: ticket("@lock LOCK delete!(LIVE, t.id)"),
    good: ticket("@async @lock LOCK delete!(LIVE, t.id)")
  },
  triggers: /finalizer\(/,
  worthParsing: (model) => model.fileHas(/(?:sleep|wait|yield|lock)\(|@(?:\w+\.)*lock/),
  visit: {
    call_expression(node, { report }) {
      const [finalizer, object2] = callOf2(node, "finalizer")?.args ?? [];
      if (!finalizer || !object2) return;
      const methods = methodsOf(finalizer, 1);
      if (!canReachSwitch(methods)) return;
      const type = typeNameOf(object2);
      const typeOfFirstArgument = new Map(dispatch(methods, type).map((method) => [method, type]));
      for (const [method, ownType] of typeOfFirstArgument) {
        for (const call of immediateCalls(method)) {
          const finding2 = describe4(call);
          if (finding2) report(finding2);
          const callees = calleesOf(call);
          if (finding2 || !canReachSwitch(callees) || isAfterTrylock(call)) continue;
          const first = callOf2(call)?.args[0];
          const passed = isSameVariable(first, method.parameters[0]?.pattern) && ownType || typeNameOf(first);
          for (const callee of dispatch(callees, passed)) {
            if (!typeOfFirstArgument.has(callee)) typeOfFirstArgument.set(callee, passed);
          }
        }
      }
    }
  }
});
var calleesOf = oncePer((node) => {
  const call = callOf2(node);
  return call ? methodsOf(call.callee, call.args.length) : [];
});
function canReachSwitch(methods) {
  const reached = new Set(methods);
  for (const method of reached) {
    const calls = immediateCalls(method);
    if (calls.some((call) => callOf2(call, ...SWITCHES) ?? macroOf(call, "@lock"))) return true;
    for (const callee of calls.flatMap(calleesOf)) reached.add(callee);
  }
  return false;
}
var immediateCalls = oncePer(({ body }) => {
  const calls = [];
  body?.walk((node) => {
    const isDeferred = definitionOf(node) ? !callGiven(node) || callGiven(node, ...DEFERRERS) : macroOf(node, ...TASK_MACROS);
    if (node.is("call_expression", "macrocall_expression")) calls.push(node);
    return !isDeferred;
  });
  return calls.filter(
    (call) => !isGuarded(call, (condition, holds) => !holds && callOf2(condition, "in_finalizer") !== void 0)
  );
});
function describe4(node) {
  const [call, macro] = [callOf2(node, ...SWITCHES), macroOf(node, "@lock")];
  const at = call?.callee ?? macro?.nameNode;
  if (!at || call && callsLocal(call)) return void 0;
  if (call && call.name !== "lock") {
    return {
      at,
      message: `\`${call.name}\` switches tasks, which a finalizer may not do, so the rest of the cleanup never runs.`,
      advice: "Move the work into `@async`."
    };
  }
  const lock = macro?.args[0] ?? call?.args.at(-1);
  if (!lock || typeNameOf(lock) !== "ReentrantLock" || isAfterTrylock(node, lock)) return void 0;
  return {
    at,
    message: `Waiting for ${quote(lock.text)} switches tasks, which a finalizer may not do, so under contention the cleanup never runs.`,
    advice: "Use `trylock` and register the finalizer again when it fails, or move the work into `@async`."
  };
}

// rules/julia/inbounds-one-based.ts
var CHECKS = ["require_one_based_indexing", "has_offset_axes", "checkbounds"];
var inbounds_one_based_default = defineRule({
  id: "julia/inbounds-one-based",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`@inbounds` indexes an abstract array by `1:length(a)`.",
    why: `The indices of an \`AbstractArray\` need not start at 1: think of an \`OffsetArray\`, or of a view by
\`Base.IdentityUnitRange\`. A loop over \`1:length(a)\` or \`1:size(a, d)\` then leaves the array, and \`@inbounds\` turns the
\`BoundsError\` into wrong numbers or a crash. Loop over \`eachindex(a)\` or \`axes(a, d)\`, or reject such arrays with
\`Base.require_one_based_indexing(a)\`.`,
    exempt: `- Functions that call \`require_one_based_indexing\`, \`has_offset_axes\` or \`checkbounds\`, or compare \`firstindex\` with 1.
- Arrays that are not declared \`AbstractArray\`, \`AbstractVector\`, \`AbstractMatrix\` or \`AbstractVecOrMat\` (directly, by
  \`where\` or through an alias), and those that the function assigns again.
- \`1:length(a)\` on an array known to have two or more dimensions: its linear indices do start at 1.
- An index other than the bare loop variable, and the bodies of \`@kernel\` functions.`,
    fix: "Loops over `eachindex(a)` or `axes(a, d)`. It is unsafe: the loop variable may also count, or index another array, and `eachindex` may give a `CartesianIndex`.",
    bad: {
      "energy.jl": `function energy(signal::AbstractVector)
    total = 0.0
    @inbounds for i in 1:length(signal)
        total += signal[i]^2
    end
    total
end
`
    },
    good: {
      "energy.jl": `function energy(signal::AbstractVector)
    total = 0.0
    @inbounds for i in eachindex(signal)
        total += signal[i]^2
    end
    total
end
`
    }
  },
  triggers: /@(?:\w+\.)*inbounds/,
  worthParsing: (model, { index }) => model.regionHas(index, /\b1\s*:/, /\b(?:length|size)\(/, /\bfor\b/),
  visit: {
    for_binding(binding, { report }) {
      const range = binding.field("right");
      const counter = localOf2(binding.field("left"));
      const { array: array2, dimension } = extentOf(range) ?? {};
      if (!range || !array2 || counter?.writes.length !== 1 || localOf2(array2)?.writes.length !== 1) return;
      const access = counter.reads.find(
        (index) => indexes(withParentheses(index), array2, dimension) && isUnchecked(index)
      );
      if (!access || isChecked2(binding) || !typesOf(annotationOf(array2)).some((type) => canBeOffset(type, dimension)))
        return;
      const [name, axis] = dimension ? ["axes", `, ${dimension}`] : ["eachindex", ""];
      const indices = `${name}(${array2.text}${axis})`;
      report({
        at: range,
        message: `The indices of ${quote(array2.text)} need not start at 1, and \`@inbounds\` then makes ${quote(access.closest("index_expression")?.text ?? "")} reach outside it.`,
        advice: `Loop over ${quote(indices)}, or call ${quote(`Base.require_one_based_indexing(${array2.text})`)} first.`,
        ...!localNamed2(name, range) ? {
          fix: {
            title: `Loop over ${quote(indices)}`,
            edits: [replace(range, indices)],
            unsafeBecause: `${quote(access.text)} may also serve as a count, or index another array`
          }
        } : { noFixBecause: `\`${name}\` means something else here` }
      });
    }
  }
});
function extentOf(range) {
  const { left, right } = operationOf2(follow2(range), ":") ?? {};
  if (integerOf(left) !== 1) return void 0;
  const last = follow2(right);
  const { whole, index } = localOf2(last) && soleAssignment(last)?.partOf || {};
  const shape = callOf2(whole ?? (last?.is("index_expression") ? last.field("value") : void 0), "size");
  const axis = index === void 0 ? integerOf(last?.children[1]) : index + 1;
  if (shape?.args.length === 1 && axis) return { array: shape.args[0], dimension: String(axis) };
  const { name, args = [] } = callOf2(last, "length", "size") ?? {};
  return args.length === (name === "size" ? 2 : 1) ? { array: args[0], dimension: args[1]?.text } : void 0;
}
function indexes(index, array2, dimension) {
  const access = index.parent;
  if (!access?.is("index_expression") || !isSameVariable(access.field("value"), array2)) return false;
  const subscripts = subscriptsOf(access);
  if (!dimension) return subscripts.length === 1;
  return !/^\d+$/.test(dimension) || subscripts.indexOf(index) + 1 === Number(dimension);
}
function canBeOffset({ name, parameters }, dimension) {
  const hasLinearIndicesFromOne = name === "AbstractMatrix" || (integerOf(parameters[1]) ?? 1) > 1;
  return ABSTRACT_ARRAYS.includes(name) && (dimension !== void 0 || !hasLinearIndicesFromOne);
}
function isUnchecked(node) {
  const boundary = node.ancestors().find((outer) => definitionOf(outer) || outer.is("generator") || macroOf(outer, "@inbounds", ...TASK_MACROS));
  return macroOf(boundary, "@inbounds") !== void 0;
}
function isChecked2(loop) {
  const checks = (node) => callOf2(node, ...CHECKS) || isComparedWithOne(node);
  return macrosAround(loop, "@kernel").length > 0 || functionsAround(loop).some(({ node }) => node.find(checks));
}
function isComparedWithOne(node) {
  const call = node.is("call_expression", "identifier") ? callOf2(follow2(node), "firstindex", "first") : void 0;
  if (!call || call.name === "first" && !callOf2(call.args[0], "axes", "eachindex", "LinearIndices")) return false;
  let test = withParentheses(node);
  while (test.parent && operationOf2(test.parent, "==", "!=", "\u2260", "===", "!==", "<", ">")) test = test.parent;
  return callGiven(node, "isone") !== void 0 || test !== node && test.findAll("integer_literal").some((literal2) => literal2.text === "1" && !literal2.parent?.is("argument_list"));
}

// rules/julia/shared/nests.ts
var NLOOPS = /@(?:\w+\.)*nloops/;
function hasUnboundedRank({ rank, macro }, settings) {
  return !isRankAtMost(rank, macro.node, settings.get(MAX_RANK));
}
function cutoffAdvice(settings) {
  return `Use the nest up to rank ${settings.get(MAX_RANK)}, and loop over \`CartesianIndices\` above that.`;
}
function carriedFamily(nest2) {
  const code = nest2.body.findAll("macrocall_expression", "call_expression");
  const read = code.flatMap(familiesReadBy);
  const counter = familyWritesIn(nest2.post).find(({ family, isUpdate }) => isUpdate && read.includes(family));
  const summed = code.flatMap(familiesSummedBy);
  return counter?.family ?? varyingFamilies(nest2).find((family) => summed.includes(family));
}
function varyingFamilies({ counter, pre, post: post2, body }) {
  const varying = /* @__PURE__ */ new Set([counter, ...familyWritesIn(post2).map(({ family }) => family)]);
  const scalars = [pre, post2, body].flatMap((part) => part?.findAll(...ASSIGNMENTS) ?? []).map((write) => write.field("left")?.text);
  const writes = familyWritesIn(pre);
  for (const { family, value, isUpdate } of writes) {
    const readsChange = familiesIn(value, pre).some((read) => varying.has(read)) || value?.find((part) => scalars.includes(part.text));
    if (isUpdate || readsChange) varying.add(family);
  }
  return writes.map(({ family }) => family).filter((family) => varying.has(family));
}
function familiesSummedBy(node) {
  const macro = macroOf(node, "@ncall", "@nexprs");
  if (macro?.name === "@ncall") return isPlus(macro.args[1]) ? familiesReadBy(node) : [];
  if (macro) {
    const lambda = macro.args[1];
    const terms = (lambda?.findAll(...ASSIGNMENTS) ?? []).filter(accumulates).map((sum) => sum.field("right"));
    return familiesReadBy(node).filter((family) => terms.some((term) => familiesIn(term, lambda).includes(family)));
  }
  const { name = "", args = [] } = callOf2(node) ?? {};
  const isFold = /^(map)?(reduce|fold[lr])$/.test(name) && isPlus(args.at(-2));
  const splatted = name === "+" ? args.map((item) => item.is("splat_expression") ? item.children[0] : void 0) : [];
  const tuples = name === "sum" || isFold ? [args.at(-1)] : splatted;
  return tuples.flatMap((tuple2) => follow2(tuple2)?.findAll("macrocall_expression") ?? []).flatMap((inner) => macroOf(inner, "@ntuple") ? familiesReadBy(inner) : []);
}
function isPlus(node) {
  return nameOf3(node) === "+";
}
function accumulates(assignment) {
  const { left, operator, right } = operationOf2(assignment) ?? {};
  return operator === "+=" || Boolean(operationOf2(right, "+") && right?.find((part) => part.spelling === left?.spelling));
}

// rules/julia/nloops-any-rank.ts
var nloops_any_rank_default = defineRule({
  id: "julia/nloops-any-rank",
  language: julia,
  severity: "warning",
  optIn: true,
  fixes: "none",
  docs: {
    summary: "Any other `@nloops` nest whose rank has no small upper bound.",
    why: `Even a plain nest can take seconds to compile at rank 20. That harms nobody whose arrays have three or four
dimensions, so the rule is opt-in: select it in a library for tensors. Generate the nest up to a small rank, and loop
over \`CartesianIndices\` above it.`,
    exempt: "The nests that `julia/unbounded-nloops` reports, and ranks that are bounded in one of the ways which that rule accepts.",
    fix: "None: in one loop over `CartesianIndices`, `break` would leave every dimension.",
    bad: {
      "total.jl": `using Base.Cartesian

@generated function total(data::Array{T,N}) where {T,N}
    quote
        s = zero(T)
        @nloops $N i data s += @nref $N data i
        s
    end
end
`
    },
    good: {
      "total.jl": `function total(data::Array{T}) where {T}
    s = zero(T)
    for I in CartesianIndices(data)
        s += data[I]
    end
    s
end
`
    }
  },
  triggers: NLOOPS,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const nest2 = nestOf(node);
      if (!nest2 || carriedFamily(nest2) || !hasUnboundedRank(nest2, settings)) return;
      report({
        at: nest2.macro.nameNode,
        message: "The rank of this nest has no small upper bound, and at a high rank it can take seconds to compile.",
        advice: cutoffAdvice(settings)
      });
    }
  }
});

// rules/julia/precompile-nthreads.ts
var PROJECT = 'name = "Pools"\nuuid = "5a0c7a3e-2a53-4f0b-8f5e-6d1f0f1b9c21"\n';
var precompile_nthreads_default = defineRule({
  id: "julia/precompile-nthreads",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A package's global is computed from the number of threads during precompilation.",
    why: `A package's top level runs once, in the single-threaded process that precompiles it. \`nthreads()\` and \`maxthreadid()\`
are frozen there at 1, however Julia is started later: work is not split, and buffers for each thread are too short.
Call them where the value is needed, or set the global in \`__init__\`.

A package's files are those that \`src/\` and \`ext/\` include, beside a \`Project.toml\` with a \`uuid\`.`,
    exempt: `- Calls inside a function, a lambda or a field's default.
- Globals that \`__init__\`, or a function that it calls, resizes or sets again.
- Scripts, tests, and packages with \`__precompile__(false)\`.`,
    fix: "None: the value has to be computed at another time.",
    bad: {
      "Project.toml": PROJECT,
      "src/Pools.jl": "module Pools\nconst WORKERS = Threads.nthreads()\nchunk_length(n) = cld(n, WORKERS)\nend\n"
    },
    good: {
      "Project.toml": PROJECT,
      "src/Pools.jl": "module Pools\nchunk_length(n) = cld(n, Threads.nthreads())\nend\n"
    }
  },
  triggers: /(?:nthreads|maxthreadid)\(/,
  worthParsing: (model, { index }) => mayRunWhenPrecompiled(model, index),
  visit: {
    call_expression(node, { report }) {
      const call = callOf2(node, "nthreads", "maxthreadid");
      const initialiser = call && precompiledInitialiserAround(node);
      if (!call || !initialiser) return;
      if ([...usesOf3(initialiser.global)].some((use) => canChangeLength(use) && runsOnLoad(use))) return;
      report({
        at: node,
        anchor: initialiser.assignment.start,
        message: `${quote(initialiser.global.text)} is computed during precompilation, so \`${call.name}()\` is frozen at that process's value whatever \`--threads\` says later.`,
        advice: `Call \`${call.name}()\` where the value is needed, or set the global in \`__init__\`.`
      });
    }
  }
});
function canChangeLength(use) {
  const { parent } = withParentheses(use);
  const isElement = parent?.is("index_expression") && parent.children.length > 1;
  return (isStore(use) || isMutation(use)) && !isElement && !callGiven(use, "fill!");
}

// rules/julia/precompile-pointer.ts
var SOURCES = "dlopen dlopen_e dlsym dlsym_e cglobal malloc calloc realloc pointer pointer_from_objref".split(" ");
var CELLS = ["Ref", "RefValue"];
var PROJECT2 = 'name = "Scratch"\nuuid = "0b1d3c52-6f0e-4a57-9d55-3f3f1c1f7a10"\n';
var precompile_pointer_default = defineRule({
  id: "julia/precompile-pointer",
  language: julia,
  severity: "error",
  fixes: "none",
  docs: {
    summary: "A package's global holds an address from the process that precompiled it.",
    why: `A package's top level runs once, when it is precompiled. An address from \`@cfunction\`, \`dlopen\`, \`dlsym\`, \`cglobal\`,
\`malloc\`, \`pointer\` or a \`ccall\` means nothing in the process that later loads the package: it is null inside a \`Ref\`,
and may be stale in a bare \`const\`. The code works under \`include\` and crashes under \`using\`. Declare the global as
\`Ref(C_NULL)\` and set it in \`__init__\`.

A package's files are those that \`src/\` and \`ext/\` include, beside a \`Project.toml\` with a \`uuid\`.`,
    exempt: `- Globals that \`__init__\`, or a function that it calls, sets again, and a \`Ref\` that a function sets when it finds it null.
- Globals that no function reads.
- Sentinels such as \`Ptr{Cvoid}(-1)\`.
- Scripts, tests, and packages with \`__precompile__(false)\`.`,
    fix: "None: every use of the global has to change.",
    bad: {
      "Project.toml": PROJECT2,
      "src/Scratch.jl": `module Scratch
const BLOCK = Libc.calloc(64, 1)
first_byte() = unsafe_load(Ptr{UInt8}(BLOCK))
end
`
    },
    good: {
      "Project.toml": PROJECT2,
      "src/Scratch.jl": `module Scratch
const BLOCK = Ref(C_NULL)
__init__() = BLOCK[] = Libc.calloc(64, 1)
first_byte() = unsafe_load(Ptr{UInt8}(BLOCK[]))
end
`
    }
  },
  triggers: /cfunction|dlopen|dlsym|cglobal|alloc\(|pointer|ccall/,
  worthParsing: (model, { index }) => mayRunWhenPrecompiled(model, index),
  visit: {
    assignment(assignment, { report }) {
      if (functionsAround(assignment).length > 0) return;
      const values = [
        assignment.field("right"),
        ...(assignment.field("left")?.children ?? []).map((name) => writeAt(name)?.value)
      ];
      for (const value of values) {
        const source = addressIn(value);
        const initialiser = value && source ? precompiledInitialiserAround(value) : void 0;
        if (!source || initialiser?.assignment !== assignment || !isReadStale(initialiser.global, value)) continue;
        report({
          at: initialiser.global,
          message: `${quote(initialiser.global.text)} keeps the address that ${quote(source)} gave during precompilation, which is null or dangling once the package is loaded.`,
          advice: "Make it a `Ref(C_NULL)`, and set it in `__init__`."
        });
      }
    }
  }
});
function addressIn(value, isInRef = false) {
  return resultsOf(value).flatMap((result) => uncast(result)).map((node) => {
    const cell = isInRef ? void 0 : callOf2(node, ...CELLS);
    if (cell) return addressIn(cell.args[0], true);
    if (node.child("do_clause")) return void 0;
    const foreign = foreignCallOf(node);
    const givesPointer = typesOf(foreign?.returnType).some(
      ({ name }) => ["Ptr", "Cstring", "Cwstring"].includes(name)
    );
    return givesPointer ? foreign?.name ?? "ccall" : (macroOf(node, "@cfunction") ?? callOf2(node, ...SOURCES))?.name;
  }).find(Boolean);
}
function isReadStale(global, value) {
  const isCell = callOf2(value, ...CELLS) !== void 0;
  const sets = (use) => isStore(use) || isCell && callGiven(use) !== void 0 && isMutation(use);
  const isRefreshed = (use) => runsOnLoad(use) || !writeAt(use) && functionsAround(use)[0]?.body?.find(testsForNull);
  const uses = [...usesOf3(global)].filter((use) => functionsAround(use).length > 0);
  return !uses.every(sets) && !uses.filter(sets).some(isRefreshed);
}
function testsForNull(node) {
  return nameOf3(operationOf2(node, "==", "!=", "===", "!==")?.right) === "C_NULL";
}

// rules/julia/quadratic-concat.ts
var FEW = 16;
var quadratic_concat_default = defineRule({
  id: "julia/quadratic-concat",
  language: julia,
  severity: "info",
  fixes: "unsafe",
  docs: {
    summary: "A reduction with `vcat` or `hcat` misses Base's fast method.",
    why: `\`reduce(vcat, xs)\` and \`reduce(hcat, xs)\` allocate their result once, but only when \`xs\` is a vector of arrays and there
is no \`init\`. \`mapreduce\`, a generator and \`init\` all concatenate pair by pair, copying what they have so far again and
again: for thousands of pieces, seconds and gigabytes in place of milliseconds. Collect the pieces first.`,
    exempt: `A literal tuple, array or range of at most ${FEW} items, or a generator over such, and calls with a keyword other than \`init\`.`,
    fix: `Writes \`reduce(op, map(f, xs))\`, or turns the generator into a comprehension. It is unsafe: all the pieces are then in
memory at once, \`map\` rejects a \`Set\` or a \`Dict\`, and \`hcat\` of a single vector gives a matrix. With \`init\` there is
none, since an empty input would throw without it.`,
    bad: { "rows.jl": "doubled(rows) = mapreduce(r -> 2r, vcat, rows)\n" },
    good: { "rows.jl": "doubled(rows) = reduce(vcat, map(r -> 2r, rows))\n" }
  },
  triggers: /reduce\(/,
  worthParsing: (model, { index }) => model.regionHas(index, /[vh]cat\b/),
  visit: {
    call_expression(node, { report }) {
      const call = callOf2(node, "reduce", "mapreduce");
      const isMapped = call?.name === "mapreduce";
      const [operator, pieces] = call?.args.slice(Number(isMapped)) ?? [];
      const name = nameOf3(operator);
      if (!call || !operator || !pieces || name !== "vcat" && name !== "hcat") return;
      if (call.keywords.length > (keywordOf(call, "init") ? 1 : 0)) return;
      const isSlow = isMapped || keywordOf(call, "init") || isGenerator(pieces);
      if (!isSlow || (literalLengthOf(pieces) ?? Number.POSITIVE_INFINITY) <= FEW) return;
      const cause = isMapped ? "`mapreduce`" : keywordOf(call, "init") ? "`reduce` with `init`" : "`reduce` over a generator";
      report({
        at: call.callee,
        message: `${cause} calls \`${name}\` pair by pair, copying the growing result each time, which is slow for many pieces.`,
        advice: `Collect the pieces in a vector and call \`reduce(${name}, pieces)\` without \`init\`.`,
        ...fixFor5(call, operator, pieces)
      });
    }
  }
});
function fixFor5(call, operator, pieces) {
  if (call.keywords.length > 0) return { noFixBecause: "without `init` an empty input would throw" };
  const isMapped = call.name === "mapreduce";
  const hidden = (isMapped ? ["reduce", "map"] : ["collect"]).find((name) => localNamed2(name, call.node));
  if (hidden) return { noFixBecause: `\`${hidden}\` means something else here` };
  return {
    fix: {
      title: isMapped ? "Use `reduce` and `map`" : "Collect the pieces first",
      edits: isMapped ? mapFirst(call, operator, pieces) : collect(pieces),
      unsafeBecause: "all the pieces are then in memory at once, and the result's type can differ"
    }
  };
}
function mapFirst({ node, callee }, operator, pieces) {
  const { file } = node;
  return [
    replace(callee, `reduce(${operator.text}, map`),
    replace(file.at(operator.start, pieces.start), ""),
    insertAfter(node, ")")
  ];
}
function collect(pieces) {
  if (pieces.is("generator")) return surround(pieces, "[", "]");
  if (!bare(pieces)?.is("generator")) return surround(pieces, "collect(", ")");
  const generator = bare(pieces) ?? pieces;
  const { file } = pieces;
  const inside = generator.parent ?? pieces;
  return [replace(file.at(inside.start, inside.start + 1), "["), replace(file.at(inside.end - 1, inside.end), "]")];
}

// rules/julia/threadid-buffer.ts
var PER_TASK = "Split the work into chunks, and give each task its own buffer.";
var threadid_buffer_default = defineRule({
  id: "julia/threadid-buffer",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A buffer is indexed by `threadid()` although the id can exceed its size, or change.",
    why: `\`nthreads()\` counts only the default pool, while thread ids also number the interactive pool, which comes first and
since Julia 1.12 has a thread by default. A buffer of \`nthreads()\` slots is then too short: a \`BoundsError\`, or under
\`@inbounds\` a stray write.

In \`@spawn\`, \`b[threadid()] += f(x)\` is wrong at any size. If \`f\` yields, another task on the thread updates the slot
between the read and the write, and its update is lost.

Give each task its own buffer. With \`@threads :static\` it is enough to allocate \`maxthreadid()\` slots.

The buffer may be a local, a global, a parameter or a field.`,
    exempt: `- Buffers sized by \`maxthreadid()\` or by both pools, outside \`@spawn\`.
- Ids that are only stored or printed.
- Buffers whose allocation cannot be seen, such as parameters that no call in the file supplies.`,
    fix: "Under `@threads :static`, allocates `Threads.maxthreadid()` slots. It is unsafe: other code may rely on the buffer's length, and it needs Julia 1.9. Under other schedules a task can change threads, so there is none.",
    bad: {
      "total.jl": `function total(xs)
    partial = zeros(Threads.nthreads())
    Threads.@threads :static for x in xs
        partial[Threads.threadid()] += x
    end
    sum(partial)
end
`
    },
    good: {
      "total.jl": `function total(xs)
    chunks = Iterators.partition(xs, cld(length(xs), Threads.nthreads()))
    sum(fetch, [Threads.@spawn(sum(chunk)) for chunk in chunks])
end
`
    }
  },
  triggers: /threadid\(/,
  visit: {
    index_expression: (node, context) => check6(node, node.field("value"), subscriptsOf(node), context),
    call_expression(node, context) {
      const [buffer, ...indices] = callOf2(node, "view")?.args ?? [];
      check6(node, buffer, indices, context);
    }
  }
});
function check6(node, buffer, indices, { settings, report }) {
  const position = indices.findIndex(isOwnThreadId);
  if (position < 0 || !buffer) return;
  if (isUpdateThatCanYield(node)) {
    report({
      at: node,
      message: `If the right-hand side yields, another task updates this slot of ${quote(buffer.text)} meanwhile, and its update is lost.`,
      advice: PER_TASK,
      noFixBecause: "the tasks need buffers of their own"
    });
    return;
  }
  const sizes = sizesOf(buffer, position - indices.length);
  if (sizes.length === 0 || !sizes.every(isDefaultPoolSize)) return;
  const isStatic = node.ancestors().flatMap((outer) => threadedLoopOf(outer, settings) ?? [])[0]?.isStatic;
  report({
    at: node,
    message: `${quote(buffer.text)} has \`nthreads()\` slots, but \`threadid()\` exceeds that when there is an interactive thread, as there is by default since Julia 1.12.`,
    advice: isStatic ? "Allocate `Threads.maxthreadid()` slots." : PER_TASK,
    ...isStatic ? { fix: resize(sizes) } : { noFixBecause: "without `@threads :static` a task can also change threads" }
  });
}
function isUpdateThatCanYield(slot) {
  const update = slot.fieldName === "left" && slot.parent?.is("compound_assignment_expression") ? slot.parent : void 0;
  const [task] = macrosAround(slot, "@spawn");
  const calls = update?.field("right")?.find((part) => callOf2(part) && !callOf2(part, "threadid"));
  return Boolean(task && calls && update?.field("operator")?.text !== ".=" && !isUnderLock(slot, task.node));
}
function resize(sizes) {
  return {
    title: "Allocate `maxthreadid()` slots",
    edits: [...new Set(sizes)].flatMap((size) => {
      const module = callOf2(size)?.callee.field("value")?.text ?? "Threads";
      return size ? [replace(size, `${module}.maxthreadid()`)] : [];
    }),
    unsafeBecause: "other code may rely on the buffer's length"
  };
}

// rules/julia/shared/threaded-loops.ts
var threadMacroPattern = oncePer((settings) => {
  const names = threadMacros(settings).map((name) => name.slice(1).replace(/\W/g, "."));
  return new RegExp(`@(?:\\w+\\.)*(?:${names.join("|")})`);
});
function canRace(node, threaded) {
  return !isUnderLock(node, threaded.body) && !isForOneIteration(node, threaded);
}

// rules/julia/threads-shared-container.ts
var RESIZERS = "push! append! pop! delete! pushfirst! popfirst! prepend! insert! deleteat! union! merge! get!".split(
  " "
);
var threads_shared_container_default = defineRule({
  id: "julia/threads-shared-container",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The body of a `@threads` loop grows a shared collection, or stores into a shared `BitArray`.",
    why: `\`Vector\`, \`Set\` and \`Dict\` are not thread-safe. Concurrent calls of \`push!\`, \`append!\`, \`pop!\`, \`delete!\` and their
kin, or of \`d[k] = v\` on a \`Dict\`, lose entries, throw or corrupt memory. A \`BitArray\` packs 64 elements into one word,
so stores to different elements race too.

Fill one collection for each chunk and merge them afterwards, or take a lock. For bits, use an \`Array{Bool}\`.`,
    exempt: `- Changes under \`lock\` or \`@lock\`, or that only one iteration reaches.
- Collections built in the body, and elements of an outer one: \`push!(rows[i], x)\`.
- A \`Channel\`, and any variable whose kind no constructor or declared type shows.
- Reads, and stores into the elements of an \`Array\`.`,
    fix: "Builds bits with `fill(false, n)` or `fill(true, n)`. It is unsafe: the type changes, and the array takes eight times the memory. Other collections have none.",
    bad: {
      "primes.jl": `function matching(test, xs)
    kept = Int[]
    Threads.@threads for i in eachindex(xs)
        test(xs[i]) && push!(kept, i)
    end
    kept
end
`
    },
    good: {
      "primes.jl": `function matching(test, xs)
    keep = fill(false, length(xs))
    Threads.@threads for i in eachindex(xs)
        keep[i] = test(xs[i])
    end
    findall(keep)
end
`
    }
  },
  triggers: threadMacroPattern,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const threaded = threadedLoopOf(node, settings);
      if (!threaded) return;
      for (const name of threaded.body.findAll("identifier")) {
        const call = callGiven(name, ...RESIZERS, "setindex!");
        const isChanged = call?.args.find((argument) => !argument.is("do_clause")) === name;
        const at = isChanged ? call?.callee : storeInto(name);
        const scope = localOf2(name)?.scope;
        if (!at || !isVariable(name) || scope && threaded.loop.contains(scope)) continue;
        const kind = kindHeldBy(name);
        const isStore2 = !isChanged || call?.name === "setindex!";
        if (!kind || isStore2 && kind === "Array" || !canRace(name, threaded)) continue;
        report({ at, ...isStore2 && kind === "BitArray" ? describeBits(name) : describeGrowth(name, kind) });
      }
    }
  }
});
function storeInto(name) {
  const element = name.fieldName === "value" && name.parent?.is("index_expression") ? name.parent : void 0;
  const assignment = element && assignmentTo2(element);
  return assignment && !(isBroadcast(assignment) && kindHeldBy(name) === "Dict") ? element : void 0;
}
function describeGrowth(name, kind) {
  return {
    message: `All threads change the ${kind === "Array" ? "Vector" : kind} ${quote(name.text)} at once, which loses entries or corrupts it.`,
    advice: "Fill one collection for each chunk and merge them after the loop, or take a lock.",
    noFixBecause: "the loop needs restructuring"
  };
}
function describeBits(name) {
  const described = {
    message: `${quote(name.text)} packs 64 elements into a word, so threads that store different elements lose each other's stores.`,
    advice: "Use an `Array{Bool}`, such as `fill(false, n)`."
  };
  const call = callOf2(plain2(soleAssignment(name)?.value));
  const [first, second] = call?.args ?? [];
  const size = first?.text === "undef" ? second : call && ["falses", "trues"].includes(call.name) ? first : void 0;
  if (!call || !size || annotationOf(name) || localNamed2("fill", call.node)) {
    return { ...described, noFixBecause: "its type does not come from one `falses`, `trues` or `undef` constructor" };
  }
  const filled = `fill(${call.name === "trues"}, `;
  return {
    ...described,
    fix: {
      title: `Build it with \`${filled}...)\``,
      edits: [replace(size.file.at(call.node.start, size.start), filled)],
      unsafeBecause: "other code may need a `BitArray`"
    }
  };
}

// rules/julia/threads-shared-variable.ts
var threads_shared_variable_default = defineRule({
  id: "julia/threads-shared-variable",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "The body of a `@threads` loop assigns a variable of the enclosing function.",
    why: `If the function binds a name anywhere outside the loop, even below it, the body's assignments go to that one
variable, which all threads share. An accumulator loses updates. A temporary that merely has the same name is
overwritten by other threads between its assignment and its use, so a few results are silently wrong.

Declare a temporary \`local\`. For a result, compute one value for each chunk and combine them afterwards, or take a lock.
Each variable is reported once a loop. \`julia.thread-macros\` names your own wrappers of \`@threads\`.`,
    exempt: `- Variables declared \`local\`, and names that are otherwise bound only in a sibling scope or as a keyword argument.
- Assignments under \`lock\` or \`@lock\`, or that only one iteration reaches (\`if i == 1\`).
- A flag: the body stores only literals, and either always the same one or without reading the variable.
- Broadcasts, such as \`v .= x\` and \`@. v = x\`, which do not assign the variable.
- Globals.`,
    fix: "Adds `local` if the body always assigns the variable before it reads it. It is unsafe: code after the loop no longer sees the value.",
    bad: {
      "scale.jl": `function normalise!(out, xs)
    Threads.@threads for i in eachindex(xs)
        scale = abs(xs[i]) + 1
        out[i] = xs[i] / scale
    end
    scale = maximum(out)
    out ./= scale
end
`
    },
    good: {
      "scale.jl": `function normalise!(out, xs)
    Threads.@threads for i in eachindex(xs)
        local scale = abs(xs[i]) + 1
        out[i] = xs[i] / scale
    end
    scale = maximum(out)
    out ./= scale
end
`
    }
  },
  triggers: threadMacroPattern,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const threaded = threadedLoopOf(node, settings);
      if (!threaded) return;
      const { loop, body, macro } = threaded;
      for (const local of new Set(body.findAll("identifier").map(localOf2))) {
        if (!local || loop.contains(local.scope)) continue;
        const writes = local.writes.filter(({ name: name2 }) => body.contains(name2) && canRace(name2, threaded));
        const [first] = writes;
        if (!first || isFlag(writes, local, body)) continue;
        const name = quote(first.name.text);
        const outer = local.writes.find((write) => !loop.contains(write.name)) ?? first;
        const obstacle = whyNotPrivate(local, body);
        report({
          at: first.name,
          message: `${name} is the same variable as on line ${node.file.lineOf(outer.name.start)}, so all threads of this ${quote(macro)} loop share it and overwrite each other's values.`,
          advice: obstacle ? "Compute a value for each chunk and combine them after the loop, or take a lock." : `Declare ${name} \`local\` in the loop.`,
          noFixBecause: obstacle,
          fix: obstacle ? void 0 : {
            title: "Add `local`",
            edits: [declareLocal(first, body)],
            unsafeBecause: "code after the loop no longer sees the value"
          }
        });
      }
    }
  }
});
function isFlag(writes, { reads }, body) {
  if (!writes.every(({ value }) => isLiteral(value))) return false;
  return new Set(writes.map(({ value }) => value?.text)).size === 1 || !reads.some((read) => body.contains(read));
}
function whyNotPrivate(local, body) {
  const reads = local.reads.filter((read) => body.contains(read));
  if (!reads.every((read) => isAssignedBefore(local, read, body)))
    return "the loop can read the value that another iteration left";
  const isResult = reads.length === 0 && local.reads.some((read) => read.start >= body.end && !isReassigned(local, read, body));
  return isResult ? "the value is used only after the loop" : void 0;
}
function isReassigned(local, read, body) {
  return local.writes.some(({ node }) => body.end <= node.start && node.end <= read.start);
}
function declareLocal({ name, node }, body) {
  if (node.parent === body && plain2(node.field("left")) === name) return insertBefore(node, "local ");
  const declaration = `local ${name.text}`;
  return body.file.textBefore(body.start).trim() ? insertBefore(body, `${declaration}; `) : insertLineAbove(body, declaration);
}

// rules/julia/unbounded-nloops.ts
var nest = `quote
        total = 0
        @nloops $N i grid d->(part_d = i_d * step[d]) begin
            total += sum(@ntuple $N part)
        end
        total
    end`;
var unbounded_nloops_default = defineRule({
  id: "julia/unbounded-nloops",
  language: julia,
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "An `@nloops` nest of any rank that carries one counter for each dimension.",
    why: `When the innermost loop of a nest reads a variable for each dimension, and those variables change from loop to
loop, compile time can grow exponentially with the rank. Base's \`permutedims!\` had this shape until Julia 1.7
(JuliaLang/julia#42438): tests pass at rank 3, and a tensor of rank 25 seems to hang. Which shapes blow up differs
between Julia versions, and small edits switch it on or off.

Add a cutoff with a fallback: generate the nest up to a small rank, and above it return code that loops over
\`CartesianIndices\`, whose compile time does not depend on the rank. The \`else\` branch of \`if @generated\` is no such
fallback, because Julia chooses between the branches without regard to the rank.

The rule reports a nest whose POST expression updates a family (\`c_d += ...\`) that the body reads whole, with
\`@ntuple\`, \`@nref\`, \`@ncall\` or \`@nexprs\`, and one whose PRE expression assigns a family that the body adds up.`,
    exempt: `- A rank that is provably at most \`julia.max-rank\` (8): a literal or constant, the variable of \`for N in 1:4\` around
  \`@eval\`, or one with an upper bound from a branch, an early return or an \`@assert\`. The bound may stand in the
  generator, in the quote, or in every caller of a function that is not exported. A lower bound does not count.
- Sums outside the nest, and sums of values that do not change in it.
- One running offset, or a chain of offsets of which the body reads only the last.

\`julia/nloops-any-rank\` reports the remaining nests of unbounded rank.`,
    fix: "None: in one loop over `CartesianIndices`, `break` would leave every dimension, and a running offset goes wrong after `continue`.",
    bad: {
      "offsets.jl": `using Base.Cartesian

@generated function offset_total(grid::Array{T,N}, step) where {T,N}
    ${nest}
end
`
    },
    good: {
      "offsets.jl": `using Base.Cartesian

@generated function offset_total(grid::Array{T,N}, step) where {T,N}
    N > 8 && return :(sum(I -> sum(Tuple(I) .* step), CartesianIndices(grid)))
    ${nest}
end
`
    }
  },
  triggers: NLOOPS,
  visit: {
    macrocall_expression(node, { settings, report }) {
      const nest2 = nestOf(node);
      const family = nest2 && carriedFamily(nest2);
      if (!nest2 || !family || !hasUnboundedRank(nest2, settings)) return;
      report({
        at: nest2.macro.nameNode,
        message: `This nest carries one ${quote(`${family}_d`)} for each dimension and its rank has no small upper bound, so compile time can grow exponentially with the rank.`,
        advice: cutoffAdvice(settings)
      });
    }
  }
});

// rules/julia/unrooted-pointer.ts
var CONSUMERS = ["load", "store!", "string", "copyto!", "read", "write"].map((verb) => `unsafe_${verb}`);
var STRING_MAKERS = ["string", "String", "join", "uppercase", "lowercase", "replace", "reverse", "transcode"];
var NOT_USES = ["length", "size", "sizeof", "pointer"];
var unrooted_pointer_default = defineRule({
  id: "julia/unrooted-pointer",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "`pointer(x)` is used while nothing keeps `x` alive.",
    why: `A raw pointer does not root its object. After the last use of \`x\` the compiler may free it, keep it on the stack
or drop the stores into it, and the call then sees other bytes. Code that worked on Julia 1.10 gives wrong results on
1.12, which optimises arrays further. Wrap the call in \`GC.@preserve x\`, or pass \`x\` itself to \`ccall\`.

The rule reports \`pointer(x, ...)\`, perhaps cast or offset, as an argument of \`ccall\`, \`@ccall\`, \`unsafe_load\`,
\`unsafe_store!\`, \`unsafe_string\`, \`unsafe_copyto!\`, \`unsafe_read\` or \`unsafe_write\`.`,
    exempt: `- \`x\`, or the object that it is a view or a field of, is named by a surrounding \`@preserve\`, is itself an argument of
  the call, or is used after it. \`length\`, \`size\`, \`sizeof\` and \`pointer\` are not uses.
- \`x\` is a global, a field, or a parameter whose type is not one of Base's.

A pointer that is stored in a variable before it is used is not followed.`,
    fix: `Wraps the call in \`GC.@preserve(x, ...)\`. It is unsafe where the call is the argument of a macro, with no \`begin\`,
function or loop between: \`@inferred\` and \`@invoke\` accept only a call. There is none for the result of a call, for
an \`x\` that may be unassigned, or where \`GC\` is not Base's.`,
    bad: { "text.jl": "text(bytes) = unsafe_string(pointer(bytes))\n" },
    good: { "text.jl": "text(bytes) = GC.@preserve bytes unsafe_string(pointer(bytes))\n" }
  },
  triggers: /\bpointer\(/,
  worthParsing: (model, { index }) => model.regionHas(index, /call\b|unsafe_(?:load|store|string|copyto|read|write)/),
  visit: {
    call_expression(node, { report }) {
      const use = unrootedUse(node);
      if (!use) return;
      const { source, consumer } = use;
      const name = quote(source.text);
      report({
        at: use.pointer.callee,
        anchor: consumer.start,
        message: `Nothing keeps ${name} alive while its pointer is in use, so the call can read or write freed memory.`,
        advice: source.is("identifier") ? `Wrap the call in ${quote(`GC.@preserve ${source.text}`)}.` : "Assign the value to a variable, and wrap the call in `GC.@preserve`.",
        ...fixFor6(source, consumer)
      });
    }
  }
});
function unrootedUse(node) {
  const pointer = callOf2(node, "pointer");
  const source = bare(pointer?.args[0]);
  if (!pointer || !source || !(localOf2(source) || callOf2(source))) return void 0;
  const [given] = castsAround(node).flatMap((argument) => consumerOf(argument) ?? []);
  if (!given) return void 0;
  const { node: consumer, values } = given;
  const isAlive2 = (variable) => {
    const local = localOf2(variable);
    if (!local) return true;
    return isPreservedAt(node, variable) || values.some((value) => isSameVariable(value, variable)) || isUsedAfter(local, consumer);
  };
  const owners = ownersOf(source);
  const opaque = allocatesArray(owners.at(-1)) || callOf2(owners.at(-1), ...STRING_MAKERS) ? void 0 : callOf2(owners.at(-1));
  if (opaque?.args.some((value) => value.is("identifier") && isPreservedAt(node, value))) return void 0;
  if (owners.some((owner) => owner.is("identifier") && isAlive2(owner)) || hasOwnPointerMethod(pointer))
    return void 0;
  return { pointer, source, consumer };
}
function consumerOf(argument) {
  const call = callGiven(argument, ...CONSUMERS);
  return call ? { node: call.node, values: call.args } : foreignCallGiven(argument);
}
var realUses = oncePer((local) => local.reads.filter((read) => !callGiven(read, ...NOT_USES)));
function isUsedAfter(local, consumer) {
  const later = liveAfter(local, consumer);
  return realUses(local).some((use) => !consumer.contains(use) && later.some((code) => spanContains(code, use.start)));
}
function fixFor6(source, consumer) {
  const obstacle = whyNotPreservable(source, consumer);
  if (obstacle) return { noFixBecause: obstacle };
  if (isHiddenAt("GC", consumer)) return { noFixBecause: "`GC` may not be Base's module here" };
  const sources = consumer.findAll("call_expression").flatMap((node) => {
    const use = unrootedUse(node);
    return use?.consumer === consumer && !whyNotPreservable(use.source, consumer) ? [use.source.text] : [];
  });
  const names = [...new Set(sources)].join(", ");
  const macro = macroReceiving(consumer);
  return {
    fix: {
      title: `Add ${quote(`GC.@preserve ${names.replaceAll(",", "")}`)}`,
      edits: surround(consumer, `GC.@preserve(${names}, `, ")"),
      unsafeBecause: macro && `${quote(macro)} may accept only a plain call`
    }
  };
}
function whyNotPreservable(source, consumer) {
  const local = localOf2(source);
  if (!local) return "the value has no name to preserve it by";
  if (callOf2(consumer, "unsafe_store!")?.args[1]?.contains(source))
    return "the pointer is stored, and outlives the call";
  const isAssigned = isAssignedBefore(local, consumer) && !local.writes.some((write) => consumer.contains(write.name));
  return isAssigned ? void 0 : `${quote(source.text)} may be unassigned before the call`;
}
function macroReceiving(call) {
  for (const node of [call, ...call.ancestors()]) {
    if (node.is("compound_statement", "for_statement", "while_statement", ...QUOTES) || definitionOf(node)) break;
    const macro = macroGiven(node);
    if (macro) return macro.name;
  }
  return void 0;
}

// rules/julia/unsafe-wrap-gc-memory.ts
var unsafe_wrap_gc_memory_default = defineRule({
  id: "julia/unsafe-wrap-gc-memory",
  language: julia,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "`unsafe_wrap` takes ownership of a Julia array's memory, or outlives that array.",
    why: `\`unsafe_wrap(Array, pointer(x), n)\` makes a second array over the memory of \`x\`, and does not keep \`x\` alive.

- With \`own = true\` the garbage collector calls \`free\` on memory that \`malloc\` never gave out, and the process crashes.
- Returned from the function that allocated \`x\`, the array outlives its memory and shows whatever is put there next.

Use \`reshape\`, \`reinterpret\` or \`view\`, which keep their parent alive, or copy the result under \`GC.@preserve x\`.`,
    exempt: `- Memory from C, also behind an array that wraps it or a type with its own \`pointer\` method.
- A result that is copied or consumed in the function.
- An \`x\` that is returned too, stored somewhere or captured by a closure.`,
    fix: "Changes `own = true` to `own = false`. It is unsafe: `x` must then be kept alive for as long as the result is used. A result that escapes has none.",
    bad: { "weights.jl": "function weights(n)\n    w = ones(n, n)\n    unsafe_wrap(Array, pointer(w), n * n)\nend\n" },
    good: { "weights.jl": "function weights(n)\n    w = ones(n, n)\n    reshape(w, n * n)\nend\n" }
  },
  triggers: /unsafe_wrap\(/,
  worthParsing: (model, { index }) => model.regionHas(index, /\bpointer\(/),
  visit: {
    call_expression(node, { report }) {
      const wrap2 = callOf2(node, "unsafe_wrap");
      const pointer = wrap2 && uncast(wrap2.args[1]).flatMap((origin) => callOf2(origin, "pointer") ?? [])[0];
      const source = bare(pointer?.args[0]);
      if (!wrap2 || !pointer || !source || isForeign(pointer)) return;
      const own = keywordOf(wrap2, "own");
      if (own && follow2(own)?.text === "true") {
        const escapes = outlives(node, source);
        const setting = own.fieldName === "right" ? "false" : "own = false";
        report({
          at: wrap2.callee,
          message: `With \`own = true\`, Julia will \`free\` the memory of ${quote(source.text)}, which the garbage collector owns, and crash.`,
          advice: "Pass `own = false` and keep the array alive with `GC.@preserve`, or use `reshape` or `reinterpret`.",
          noFixBecause: "the result would still outlive the array",
          fix: escapes ? void 0 : {
            title: "Pass `own = false`",
            edits: [replace(own, setting)],
            unsafeBecause: `${quote(source.text)} must stay alive for as long as the result is used`
          }
        });
      } else if (outlives(node, source)) {
        report({
          at: wrap2.callee,
          message: `The returned array points into ${quote(source.text)}, which can be freed as soon as this function returns.`,
          advice: "Return a `reshape`, a `reinterpret` or a copy of the array.",
          noFixBecause: "the right replacement depends on the element type and the shape"
        });
      }
    }
  }
});
function isForeign(pointer) {
  const wrapsC = (owner) => callOf2(owner, "unsafe_wrap", "mmap");
  return hasOwnPointerMethod(pointer) || ownersOf(pointer.args[0]).some(wrapsC);
}
function outlives(wrapper, source) {
  const [definition] = functionsAround(wrapper);
  const owners = ownersOf(source);
  const allocation = owners.at(-1);
  if (!definition || !allocation || !definition.node.contains(allocation) || !allocatesArray(allocation)) return false;
  const returned = returnedBy(definition).flatMap(itemsOf);
  const isKept = (read) => functionsAround(read)[0] !== definition || isStored(read) || returned.some((item) => ownersOf(item).includes(read));
  const reads = owners.flatMap((owner) => localOf2(owner)?.reads ?? []).filter((read) => !owners.includes(read));
  return returned.some((item) => sharesMemory(item, wrapper)) && !reads.some(isKept);
}
function sharesMemory(value, wrapper) {
  const owners = ownersOf(value);
  return owners.includes(wrapper) && !owners.some((owner) => owner.is("index_expression") && macrosAround(owner, "@view", "@views").length === 0);
}
function itemsOf(value) {
  const node = follow2(value);
  const items = node?.is(...TUPLES) ? node.children : [];
  return [...value ? [value] : [], ...items.map((item) => item.is("assignment") && item.field("right") || item)];
}
function isStored(read) {
  const call = callGiven(read);
  const isHeld = call && (/^[A-Z]|^(new|finalizer|preserve_handle)$/.test(call.name) || /^(push|set\w+|insert)!$/.test(call.name) && call.args[0] !== read);
  return Boolean(isHeld || read.fieldName === "right" && read.parent?.is("assignment") || read.parent?.is(...TUPLES));
}

// rules/julia/index.ts
var juliaRules = [
  ccall_signature_default,
  ccall_variadic_default,
  finalizer_yields_default,
  inbounds_one_based_default,
  nloops_any_rank_default,
  precompile_nthreads_default,
  precompile_pointer_default,
  quadratic_concat_default,
  threadid_buffer_default,
  threads_shared_container_default,
  threads_shared_variable_default,
  unbounded_nloops_default,
  unrooted_pointer_default,
  unsafe_wrap_gc_memory_default
];

// rules/extlint/invalid-suppression.ts
var invalid_suppression_default = {
  id: "extlint/invalid-suppression",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A suppression comment that is malformed or names an unknown rule.",
    why: "Such a comment hides nothing, although it looks as if it did. Write `extlint: ignore[RULE] reason` or `extlint: ignore-file[RULE] reason`, with full rule ids separated by commas.",
    exempt: "Prose that only mentions extlint.",
    fix: "None: only the author knows which rule was meant.",
    bad: { "mod.pyx": "cdef void halve(double* x) nogil:  # extlint: ignore\n    x[0] *= 0.5\n" },
    good: {
      "mod.pyx": "cdef void halve(double* x) nogil:  # extlint: ignore[cython/missing-noexcept] called once\n    x[0] *= 0.5\n"
    }
  }
};

// rules/extlint/unused-suppression.ts
var unused_suppression_default = {
  id: "extlint/unused-suppression",
  severity: "warning",
  fixes: "none",
  docs: {
    summary: "A suppression comment that hides no finding.",
    why: "It misleads readers, and will hide the next real finding on that line. Remove it, or move it onto or directly above the line that it was meant for.",
    exempt: "Suppressions of rules that did not run, and files with code that could not be read.",
    fix: "None: the comment may belong on another line.",
    bad: {
      "mod.pyx": "# extlint: ignore[cython/missing-noexcept]\ncdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n"
    },
    good: { "mod.pyx": "cdef void halve(double* x) noexcept nogil:\n    x[0] *= 0.5\n" }
  }
};

// rules/extlint/index.ts
var engineRules = [invalid_suppression_default, unused_suppression_default];

// rules/index.ts
var rules = [...cythonRules, ...cudaRules, ...cppRules, ...juliaRules, ...hygieneRules];

// src/report/printable.ts
var CONTROL_CHARACTERS = /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
function printable(text2) {
  return text2.replace(CONTROL_CHARACTERS, "\uFFFD").replaceAll("##[", "##\u200B[");
}
function printablePath(path) {
  return printable(displayPath(path)).replace(/^(?=\s*::)/, "./");
}

// src/report/statistics.ts
function countFixes(findings) {
  const countOf = (safety) => findings.filter(({ fix: fix2 }) => fix2?.safety === safety).length;
  return { safe: countOf("safe"), unsafe: countOf("unsafe") };
}
function statistics(findings) {
  const rows2 = [...groupBy(findings, (finding2) => finding2.rule)].map(([rule, own]) => ({
    rule,
    count: own.length,
    ...countFixes(own)
  }));
  return rows2.sort((a, b) => b.count - a.count);
}

// src/report/summary.ts
var MAX_STALE_ENTRIES_SHOWN = 10;
var MAX_UNREAD_SHOWN_FOR_A_FILE = 5;
var asLines = (lines) => lines.map((line) => `${line}
`).join("");
function formatRemarks({ unread, stale, notes }) {
  return asLines([
    ...[...groupBy(unread, ({ path }) => path)].flatMap(([path, stretches]) => listUnread(path, stretches)),
    ...[...groupBy(stale, (entry) => entry.baseline)].flatMap(([baseline, entries]) => [
      `note: ${count(entries.length, "entry", "entries")} of the baseline ${printablePath(baseline)} no longer needed; run --update-baseline`,
      ...entries.slice(0, MAX_STALE_ENTRIES_SHOWN).map(({ path, rule, code }) => `  ${printablePath(path)}: ${printable(`${rule}: ${code}`)}`)
    ]),
    ...notes.map((note) => `note: ${printable(note)}`)
  ]);
}
function listUnread(path, stretches) {
  const shown2 = stretches.slice(0, MAX_UNREAD_SHOWN_FOR_A_FILE).map(({ line, endLine, reason }) => {
    const lines = endLine > line ? `${line}-${endLine}` : line;
    return `unread: ${printablePath(path)}:${lines}: ${printable(reason)}`;
  });
  const more = stretches.length - shown2.length;
  if (more > 0) shown2.push(`unread: ${printablePath(path)}: ${more} more, which --output-format json lists`);
  return shown2;
}
function formatFailures(failures) {
  return asLines(failures.map((failure) => `extlint: ${printable(failure)}`));
}
function formatSummary({ fileCount, findings, fixed, known: known2 }) {
  const lines = (fixed?.companions ?? []).map((path) => `Also edited ${printablePath(path)}, which a fix needed.`);
  if (fixed?.findings) lines.push(`Fixed ${count(fixed.findings, "finding")} in ${count(fixed.files.length, "file")}.`);
  const found = findings.length > 0 ? count(findings.length, "finding") : "No findings";
  const hidden = known2.length > 0 ? `, apart from ${known2.length} already known` : "";
  lines.push(`${found}${fixed?.findings ? " left" : ""} in ${count(fileCount, "file")}${hidden}.`);
  const { safe, unsafe } = countFixes(findings);
  if (!fixed && findings.length > 0)
    lines.push(`--fix would mend ${safe}; --fix --unsafe-fixes would mend ${unsafe} more.`);
  else if (unsafe > 0) lines.push(`${unsafe} of them can be mended only with --fix --unsafe-fixes.`);
  return asLines(lines);
}
function formatPatchSummary({ findings, fixed }) {
  const mended = `${count(fixed?.findings ?? 0, "finding")} in ${count(fixed?.files.length ?? 0, "file")}`;
  return `The patch would mend ${mended}, and leave ${findings.length}.
`;
}
function formatBaselineUpdates(updates) {
  return asLines(
    updates.map(
      ({ path, total: total2, added, removed }) => `${printablePath(path)} lists ${count(total2, "finding")}: ${added} added, ${removed} removed.`
    )
  );
}
function formatParseSummary({ fileCount, unread }) {
  const partly = new Set(unread.map(({ path }) => path)).size;
  return `Read ${Math.max(0, fileCount - partly)} of ${count(fileCount, "file")} whole.
`;
}

// src/cli/arguments.ts
var import_node_util2 = __toESM(require_node_util(), 1);

// src/cli/options.ts
var OUTPUT_FORMATS = ["text", "concise", "json", "sarif", "github", "gitlab", "rdjson"];
var SELECTION_OPTIONS = {
  select: { type: "list", describe: "Rules to run: ids, groups or ALL, separated by commas" },
  "extend-select": { type: "list", describe: "Rules to run as well" },
  ignore: { type: "list", describe: "Rules not to run" },
  "fail-on": { type: "string", choices: SEVERITIES, describe: "The lowest severity that counts (default: warning)" },
  since: { type: "string", describe: "Report only findings that are new since the merge base with this git ref" },
  baseline: { type: "string", describe: "Hide the findings listed in this file" }
};
var INPUT_OPTIONS = {
  config: { type: "string", describe: "Use this settings file instead of the nearest" },
  "force-exclude": { type: "boolean", describe: "Apply excludes to paths given by name too" },
  jobs: { type: "string", describe: "The most threads to use (default: one a core)" }
};
var OUTPUT_OPTIONS = {
  "output-format": { type: "string", choices: OUTPUT_FORMATS, describe: "How to report (default: text)" },
  strict: { type: "boolean", describe: "Fail if any code could not be read" },
  "stdin-filename": { type: "string", describe: "Read this file's contents from standard input" }
};
var COMMANDS = {
  lint: {
    usage: "$0 [paths..]",
    describe: "Lint files and folders (default: .)",
    options: {
      fix: { type: "boolean", describe: "Apply safe fixes, and report what remains" },
      "unsafe-fixes": { type: "boolean", describe: "With --fix or --diff: unsafe fixes too" },
      diff: { type: "boolean", describe: "Print the fixes as a patch, and write nothing" },
      ...SELECTION_OPTIONS,
      "update-baseline": { type: "boolean", describe: "Write the current findings to the baseline file" },
      statistics: { type: "boolean", describe: "Count the findings of each rule" },
      ...OUTPUT_OPTIONS,
      ...INPUT_OPTIONS
    }
  },
  rule: { usage: "rule [id]", describe: "List the rules, or explain one", options: {} },
  parse: {
    usage: "parse [paths..]",
    describe: "Parse everything, run no rule, and report what is unread",
    options: { ...OUTPUT_OPTIONS, ...INPUT_OPTIONS }
  },
  review: {
    usage: "review [paths..]",
    describe: "Comment on a pull request's new findings",
    options: {
      repo: { type: "string", describe: "OWNER/NAME (default: GITHUB_REPOSITORY)" },
      pr: { type: "string", describe: "The pull request's number (default: the workflow's)" },
      "dry-run": { type: "boolean", describe: "With --since: print the review's request, using no network" },
      save: { type: "string", describe: "Write the findings to this file instead of posting them" },
      from: { type: "string", describe: "Post the findings that --save wrote" },
      ...SELECTION_OPTIONS,
      ...INPUT_OPTIONS
    }
  }
};

// src/cli/arguments.ts
var SWITCH = { type: "boolean", describe: "" };
function parseCommandLine(argv) {
  const named2 = Object.keys(COMMANDS).find((name) => name !== "lint" && name === argv[0]);
  const command = named2 ?? "lint";
  const options = new Map(Object.entries({ ...COMMANDS[command].options, help: SWITCH, version: SWITCH }));
  const withValues = [...options].flatMap(
    ([name, { type }]) => type === "boolean" ? [] : [[name, { type: "string" }]]
  );
  const { positionals, tokens } = (0, import_node_util2.parseArgs)({
    args: argv.slice(named2 ? 1 : 0),
    options: { ...Object.fromEntries(withValues), help: { type: "boolean", short: "h" } },
    strict: false,
    tokens: true
  });
  const flags = {};
  for (const token2 of tokens) {
    if (token2.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token2;
    const option = options.get(name);
    if (!option)
      throw new UserError(
        `unknown option \`${rawName}\`; ${didYouMean(
          rawName,
          [...options.keys()].map((known2) => `--${known2}`)
        )}`
      );
    flags[name] = readValue(rawName, option, !inlineValue && value?.startsWith("--") ? void 0 : value, flags[name]);
  }
  return { command, operands: positionals, flags };
}
function readValue(flag, { type, choices }, value, earlier) {
  if (type === "boolean") {
    if (value !== void 0) throw new UserError(`\`${flag}\` takes no value`);
    return true;
  }
  if (!value) throw new UserError(`\`${flag}\` needs a value`);
  if (type === "list") return [earlier ?? [], value.match(/[^\s,]+/g) ?? []].flat();
  return choices ? oneOf(choices)(value, flag) : value;
}

// src/cli/help.ts
var import_yargs = __toESM(require_yargs(), 1);
function helpText(command) {
  const cli = (0, import_yargs.default)(command === "lint" ? [] : [command]).scriptName("extlint").locale("en").wrap(Math.min(110, process.stdout.columns ?? 110)).epilogue("Exit codes: 0 clean or all fixed, 1 findings, 2 the run itself failed.");
  for (const { usage, describe: describe5, options } of Object.values(COMMANDS)) {
    cli.command(usage, describe5, (builder) => {
      for (const [name, option] of Object.entries(options)) {
        builder.option(name, { ...option, type: option.type === "boolean" ? "boolean" : "string" });
      }
    });
  }
  return cli.getHelp();
}

// src/engine/lint.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);

// src/core/syntax/runtime.ts
var import_node_v8 = __toESM(require_node_v8(), 1);
var import_web_tree_sitter2 = __toESM(require_web_tree_sitter(), 1);
var startParsers = once(() => {
  (0, import_node_v8.setFlagsFromString)("--liftoff-only --no-turbo-inlining");
  (0, import_node_v8.setFlagsFromString)("--heap-growing-percent=100");
  return import_web_tree_sitter2.Parser.init();
});

// src/engine/lint-file.ts
var import_node_path24 = __toESM(require_node_path(), 1);

// src/workspace/file-tree.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path23 = __toESM(require_node_path(), 1);
var FileTooLargeError = class extends UserError {
  static reason = `the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`;
};
function readSourceFile(path) {
  const cannotRead = `cannot read ${displayPath(path)}`;
  try {
    const stats = (0, import_node_fs3.statSync)(path);
    if (!stats.isFile()) throw new UserError(`${cannotRead}: it is not a file`);
    if (stats.size > MAX_FILE_BYTES) throw new FileTooLargeError(`${cannotRead}: ${FileTooLargeError.reason}`);
    return new SourceFile(path, (0, import_node_fs3.readFileSync)(path, "utf8"));
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${cannotRead}: ${causeOf(error)}`);
  }
}
function realPath(path) {
  try {
    return import_node_fs3.realpathSync.native(path);
  } catch {
    return void 0;
  }
}
function canonicalPath(name) {
  const path = (0, import_node_path23.resolve)(name);
  return (0, import_node_path23.join)(realPath((0, import_node_path23.dirname)(path)) ?? (0, import_node_path23.dirname)(path), (0, import_node_path23.basename)(path));
}
var FileTree = class {
  constructor(overlay) {
    this.overlay = overlay;
    for (const [path, contents] of overlay) {
      if (contents === null) this.listing((0, import_node_path23.dirname)(path)).delete((0, import_node_path23.basename)(path));
      else this.add(path, "file");
    }
  }
  overlay;
  /** Why a folder that exists could not be listed. */
  unlisted = /* @__PURE__ */ new Map();
  listings = /* @__PURE__ */ new Map();
  /** Empty for a folder that does not exist. */
  entries(folder) {
    return this.listing(folder);
  }
  kindOf(path) {
    return this.listing((0, import_node_path23.dirname)(path)).get((0, import_node_path23.basename)(path));
  }
  read(path) {
    const isLink = this.overlay.size > 0 && !this.overlay.has(path) && this.kindOf(path) === "link";
    const contents = this.overlay.get(isLink ? realPath(path) ?? path : path);
    return typeof contents === "string" ? new SourceFile(path, contents) : readSourceFile(path);
  }
  add(path, kind) {
    if ((0, import_node_path23.dirname)(path) === path || this.kindOf(path)) return;
    this.listing((0, import_node_path23.dirname)(path)).set((0, import_node_path23.basename)(path), kind);
    this.add((0, import_node_path23.dirname)(path), "folder");
  }
  listing(folder) {
    return remember(this.listings, folder, () => {
      const listing = /* @__PURE__ */ new Map();
      try {
        for (const entry of (0, import_node_fs3.readdirSync)(folder, { withFileTypes: true })) {
          if (entry.isFile()) listing.set(entry.name, "file");
          else if (entry.isDirectory()) listing.set(entry.name, "folder");
          else if (entry.isSymbolicLink()) listing.set(entry.name, "link");
        }
      } catch (error) {
        const { code } = error;
        if (code !== "ENOENT" && code !== "ENOTDIR") this.unlisted.set(folder, causeOf(error));
      }
      return listing;
    });
  }
};

// src/workspace/text-check.ts
function whyNotText({ text: text2 }) {
  if (text2.includes("\0")) {
    const isUtf16 = text2.startsWith("\uFFFD\uFFFD") || /^\0?(?:[^\0]\0){4}/.test(text2);
    const reason = isUtf16 ? "the file is UTF-16; save it as UTF-8" : "the file is binary: it holds NUL bytes";
    return { start: 0, end: 0, reason };
  }
  const conflict = text2.includes("<<<<<<< ") && /^>{7} /m.test(text2) ? /^<{7} /m.exec(text2) : null;
  if (!conflict) return void 0;
  return { start: conflict.index, end: conflict.index, reason: "the file has merge-conflict markers; resolve them" };
}
function requireText(file) {
  const problem = whyNotText(file);
  if (problem) throw new UserError(`${displayPath(file.path)}:${file.lineOf(problem.start)}: ${problem.reason}`);
}

// src/engine/result.ts
function unreadLines(file, { start, end }, reason) {
  return { path: file.path, line: file.lineOf(start), endLine: file.lineOf(Math.max(start, end - 1)), reason };
}

// src/engine/run-rules.ts
var searchPattern = oncePer((pattern) => new RegExp(pattern, `${pattern.flags.replace("g", "")}g`));
function runRules(rules2, model, settings) {
  const { usesShortcuts } = model.project;
  const runs = [];
  const wanted = /* @__PURE__ */ new Map();
  for (const rule of rules2) {
    if (rule.appliesTo?.(model) === false || usesShortcuts && rule.worthReading?.(model) === false) continue;
    const triggers = typeof rule.triggers === "function" ? rule.triggers(settings) : rule.triggers;
    const first = triggers ? model.file.text.search(triggers) : -1;
    if (first < 0 && usesShortcuts) continue;
    const run = startRun(rule, model, settings);
    runs.push(run);
    guard(run, () => {
      rule.checkFile?.(run.context);
      if (!rule.visit) return;
      const regions = !usesShortcuts || !triggers ? model.regions() : triggeredRegions(run, triggers, first);
      for (const region2 of regions) remember(wanted, region2, () => []).push(run);
    });
  }
  for (const [region2, interested] of wanted) visitRegion(region2, interested);
  return { runs, regions: [...wanted.keys()] };
}
function startRun(rule, model, settings) {
  const reports = [];
  const notes = [];
  const report = (made) => {
    if (made.at.file !== model.file) throw new Error("it reported a finding in another file");
    reports.push(made);
  };
  return {
    rule,
    reports,
    notes,
    limitsMet: [],
    context: { model, settings, report, note: (text2) => notes.push(text2) }
  };
}
function triggeredRegions({ rule, context: { model, settings } }, triggers, from) {
  const regions = /* @__PURE__ */ new Set();
  const pattern = searchPattern(triggers);
  pattern.lastIndex = from;
  for (let match = pattern.exec(model.file.text); match; match = pattern.exec(model.file.text)) {
    pattern.lastIndex = match.index + 1;
    if (rule.worthParsing && !rule.worthParsing(model, match, settings)) continue;
    for (const region2 of model.regionsAt(match.index)) regions.add(region2);
  }
  return regions;
}
function visitRegion(region2, runs) {
  if (region2.tree.errors.length > 0) return;
  const visitors = /* @__PURE__ */ new Map();
  for (const run of runs) {
    for (const [type, visit] of Object.entries(run.rule.visit ?? {})) {
      remember(visitors, type, () => []).push((node) => guard(run, () => visit?.(node, run.context)));
    }
  }
  region2.tree.root.walk((node) => {
    const interested = visitors.get(node.type);
    if (interested) for (const visit of interested) visit(node);
  });
}
function guard(run, action) {
  if (run.crash) return;
  try {
    action();
  } catch (error) {
    if (error instanceof LimitError) run.limitsMet.push(error);
    else run.crash = error;
  }
}

// src/engine/suppressions.ts
var INVALID = "extlint/invalid-suppression";
var UNUSED = "extlint/unused-suppression";
var ATTEMPT = /(?<=(?:^|[#/*=;])[ \t]*)extlint(?:[ \t]*:|[ \t-]+(?:ignore|disable))[^\n]*/gim;
var WELL_FORMED2 = /^extlint: ?ignore(-file)?\[([^\]]*[^\]\s,][^\]]*)\]/;
var Suppressions = class {
  constructor(ruleIds, file, commentsOf) {
    this.ruleIds = ruleIds;
    if (!file.text.includes("xtlint")) return;
    const comments = commentsOf();
    comments.forEach((comment, index) => {
      for (const attempt of file.slice(comment).matchAll(ATTEMPT)) {
        const start = comment.start + attempt.index;
        this.add(file.at(start, start + attempt[0].trimEnd().length), () => coveredLine(file, comments, index));
      }
    });
  }
  ruleIds;
  suppressions = [];
  invalid = [];
  /** Also marks the suppressions that cover the finding as used. */
  hides({ rule, file, start, end, anchor = start, block }) {
    const covers = (line) => line === void 0 || file.lineOf(anchor) <= line && line <= file.lineOf(Math.max(start, end - 1)) || block !== void 0 && line === file.lineOf(block.start);
    const covering = this.suppressions.filter((suppression) => suppression.rule === rule && covers(suppression.line));
    for (const suppression of covering) suppression.isUsed = true;
    return covering.length > 0;
  }
  unused(rulesRun) {
    return this.suppressions.filter(({ isUsed, rule }) => !isUsed && rule !== UNUSED && rulesRun.has(rule)).map(
      ({ at, rule }) => finding(
        UNUSED,
        at,
        `This suppression of \`${rule}\` hides no finding, and would hide the next one.`,
        "Remove it, or move it onto or directly above the line that it was meant for."
      )
    );
  }
  add(attempt, lineCovered) {
    const { file, start } = attempt;
    const [directive, wholeFile, list] = WELL_FORMED2.exec(file.slice(attempt)) ?? [];
    if (!directive || !list) {
      const advice = "Write `extlint: ignore[RULE] reason` or `extlint: ignore-file[RULE] reason`.";
      this.invalid.push(finding(INVALID, attempt, "This suppression is malformed and hides nothing.", advice));
      return;
    }
    const at = file.at(start, start + directive.length);
    for (const rule of list.match(/[^\s,]+/g) ?? []) {
      if (this.ruleIds.includes(rule)) {
        this.suppressions.push({ at, rule, line: wholeFile ? void 0 : lineCovered(), isUsed: false });
      } else {
        const message2 = `There is no rule ${quote(rule)}, so this suppression hides nothing.`;
        this.invalid.push(finding(INVALID, at, message2, `Give a full rule id: ${didYouMean(rule, this.ruleIds)}`));
      }
    }
  }
};
function finding(rule, at, message2, advice) {
  return { ...at, rule, severity: "warning", message: message2, advice, related: [] };
}
function coveredLine(file, comments, index) {
  let line = 0;
  for (const comment of comments.slice(index)) {
    if (line > 0 && file.lineOf(comment.start) !== line) break;
    if (file.textBefore(comment.start).trim() !== "") return file.lineOf(comment.start);
    line = file.lineOf(comment.end - 1);
    if (/[^\s\\]/.test(file.text.slice(comment.end, file.line(line).end))) return line;
    line += 1;
  }
  return line;
}

// src/engine/to-finding.ts
function toFinding(rule, report) {
  const { at, message: message2, advice, related = [], anchor, block } = report;
  return {
    rule: rule.id,
    severity: report.severity ?? rule.severity,
    ...inWholeFile(at),
    message: message2,
    advice,
    related: related.map((place) => ({ at: inWholeFile(place.at), label: place.label })),
    ...fixOf2(report),
    anchor,
    block: block && { start: block.start, end: block.end }
  };
}
function fixOf2({ fix: fix2, noFixBecause }) {
  if (!fix2) return { fix: fix2, caveat: noFixBecause };
  const edits = fix2.edits.flatMap((edit) => embedded(edit) ?? []);
  if (edits.length < fix2.edits.length) return { fix: void 0, caveat: "the edit cannot be spelled in this string" };
  return {
    fix: { safety: fix2.unsafeBecause ? "unsafe" : "safe", title: fix2.title, edits, migration: fix2.migration?.name },
    caveat: fix2.unsafeBecause
  };
}
function embedded(edit) {
  if (!(edit.file instanceof Unit)) return edit;
  const text2 = edit.file.embed(edit);
  return text2 === void 0 ? void 0 : { ...edit, file: edit.file.whole, text: text2 };
}
function inWholeFile({ file, start, end }) {
  return wholeFileOf(file).at(start, end);
}

// src/engine/lint-file.ts
function lintFile(workspace, target, options = {}) {
  const { path } = target;
  const result = {
    target,
    isLinted: false,
    findings: [],
    suppressed: [],
    unread: [],
    notes: [],
    migrations: /* @__PURE__ */ new Map()
  };
  try {
    const project = workspace.projectAt(target.root);
    const file = project.readOrFail(path);
    const language = workspace.registry.languageOf(path);
    if (!target.isNamed && language?.isGenerated?.(file)) return result;
    if (!language && project.modelsIn(path).length === 0) return result;
    result.isLinted = true;
    const notText = whyNotText(file);
    if (notText) result.unread.push(unreadLines(file, notText, notText.reason));
    else if (options.mode !== "parse") check7(result, project, file, options);
    else for (const { model } of project.modelsIn(path)) addUnread(result, model, allErrors(model, model.regions()));
  } catch (error) {
    if (error instanceof FileTooLargeError) giveUp(result, FileTooLargeError.reason);
    else if (error instanceof UserError) result.failure = error.message;
    else giveUp(result, `extlint failed on this file: ${describeCrash(error)}`);
  }
  return result;
}
function check7(result, project, file, options) {
  const settings = project.settingsIn((0, import_node_path24.dirname)(file.path));
  const { registry: registry2 } = settings;
  const selected = settings.ruleIdsFor(file.path);
  const units = project.modelsIn(file.path);
  const found = units.flatMap(({ language, model }) => {
    const wanted = registry2.rules.filter((rule) => rule.language === language && selected.has(rule.id));
    return checkUnit(result, model, wanted, settings, options);
  });
  const comments = () => {
    const outside = registry2.hostsOf(file.path).flatMap((host) => host.comments?.(file) ?? []);
    const all = [...units.flatMap(({ model }) => model.comments()), ...outside];
    return uniqueBy(all, ({ start }) => start).sort((a, b) => a.start - b.start);
  };
  const suppressions = new Suppressions(registry2.ruleIds, file, comments);
  const sort = (findings) => {
    for (const finding2 of findings.filter(({ rule }) => selected.has(rule))) {
      const severity = settings.severityOf(finding2.rule) ?? finding2.severity;
      (suppressions.hides(finding2) ? result.suppressed : result.findings).push({ ...finding2, severity });
    }
  };
  sort([...found, ...suppressions.invalid]);
  if (result.unread.length === 0) sort(suppressions.unused(selected));
  result.findings.sort(
    (a, b) => a.start - b.start || a.end - b.end || compareText(a.rule, b.rule) || compareText(a.message, b.message)
  );
}
function checkUnit(result, model, rules2, settings, options) {
  const { runs, regions } = runRules(rules2, model, settings);
  const found = [];
  for (const run of runs) {
    for (const { at, message: message2 } of run.limitsMet)
      addUnread(result, at, [{ start: at.start, end: at.end, reason: message2 }]);
    if (run.crash) giveUp(result, `the rule ${run.rule.id} failed on this file: ${describeCrash(run.crash)}`);
    else found.push(...collect2(result, run, options));
  }
  const broken = [...brokenRegionsOf(model)];
  if (regions.length + found.length + broken.length > 0) addUnread(result, model, allErrors(model, broken));
  return found;
}
var filesOf = oncePer((migration2) => [...migration2.files()]);
function collect2(result, run, { isFixing }) {
  result.notes.push(...run.notes);
  const reports = uniqueBy(run.reports, ({ at, message: message2 }) => `${at.start} ${at.end} ${message2}`);
  for (const migration2 of isFixing ? reports.flatMap(({ fix: fix2 }) => fix2?.migration ?? []) : []) {
    if (!result.migrations.has(migration2.name)) result.migrations.set(migration2.name, filesOf(migration2));
  }
  return reports.map((report) => toFinding(run.rule, report));
}
function allErrors(model, regions) {
  return [...model.unread(), ...regions.flatMap((region2) => region2.tree.errors)];
}
function addUnread(result, { file }, errors) {
  const lines = errors.sort((a, b) => a.start - b.start).map((error) => unreadLines(file, error, error.reason));
  result.unread = uniqueBy([...result.unread, ...lines], ({ path, line, endLine }) => `${path} ${line} ${endLine}`);
}
function giveUp(result, reason) {
  result.unread.push({ path: result.target.path, line: 1, endLine: 1, reason });
}
function describeCrash(error) {
  return process.env.EXTLINT_DEBUG && error instanceof Error ? String(error.stack) : causeOf(error);
}

// src/engine/work-queue.ts
function newClaims(targets) {
  return new Int32Array(new SharedArrayBuffer((targets.length + 1) * Int32Array.BYTES_PER_ELEMENT));
}
function claimedCount({ claims, targets }) {
  return Atomics.load(claims, targets.length);
}
function* claimTargets({ claims, targets, startAt }) {
  for (let step = 0; step < targets.length; step++) {
    const index = (startAt + step) % targets.length;
    if (Atomics.exchange(claims, index, 1) === 1) continue;
    Atomics.add(claims, targets.length, 1);
    yield [index, targets[index]];
  }
}

// src/engine/lint.ts
var BYTES_PER_THREAD = 3e6;
var PARSE_SLOWDOWN = 8;
async function lint(workspace, targets, { jobs = 1, onProgress, ...options } = {}) {
  const job = { workspace: workspace.options, targets, options, claims: newClaims(targets), startAt: 0 };
  const threads = threadsWorthUsing(targets, jobs, BYTES_PER_THREAD / (options.mode ? PARSE_SLOWDOWN : 1));
  const helpers = hire(threads - 1);
  for (const [index, worker] of helpers.entries()) {
    worker.postMessage({ ...job, startAt: Math.floor((index + 1) * targets.length / threads) });
  }
  const results = new Array(targets.length);
  let missing = targets.length;
  const answers = new Promise((resolve11, reject) => {
    const receive = (batch) => {
      for (const [index, result] of batch) results[index] = revive(result);
      missing -= batch.length;
      if (missing === 0) resolve11();
    };
    for (const worker of helpers) worker.on("error", reject).on("message", receive).ref();
  });
  if (targets.length > 0) await startParsers();
  for (const [index, target] of claimTargets(job)) {
    results[index] = lintFile(workspace, target, options);
    missing -= 1;
    onProgress?.(claimedCount(job), targets.length);
  }
  if (missing > 0) await answers;
  for (const worker of helpers) worker.removeAllListeners("error").removeAllListeners("message").unref();
  return results;
}
var workers = [];
function hire(count2) {
  while (workers.length < count2) workers.push(new import_node_worker_threads.Worker(packageFile("dist/worker.js")));
  return workers.slice(0, count2);
}
function threadsWorthUsing(targets, jobs, bytesPerThread) {
  const most = Math.min(jobs, targets.length);
  let bytes = 0;
  for (const { path } of most > 1 ? targets : []) {
    bytes += (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.size ?? 0;
    if (bytes >= most * bytesPerThread) return most;
  }
  return Math.max(1, Math.floor(bytes / bytesPerThread));
}
var reviveFile = oncePer(({ path, raw }) => new SourceFile(path, raw));
function revive(result) {
  const located = (location) => ({ ...location, file: reviveFile(location.file) });
  const reviveFinding = ({ fix: fix2, ...finding2 }) => ({
    ...located(finding2),
    related: finding2.related.map(({ at, label }) => ({ at: located(at), label })),
    fix: fix2 && { ...fix2, edits: fix2.edits.map(located) }
  });
  return { ...result, findings: result.findings.map(reviveFinding), suppressed: result.suppressed.map(reviveFinding) };
}

// src/git/repository.ts
var import_node_path25 = __toESM(require_node_path(), 1);

// src/git/git.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
function tryGit(folder, args, input) {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0" };
  const { error, status, stdout, stderr } = (0, import_node_child_process.spawnSync)("git", args, { cwd: folder, env, input, maxBuffer: 2 ** 31 });
  if (error) throw new UserError(`cannot run git: ${causeOf(error)}`);
  return { ok: status === 0, stdout, complaint: stderr.toString().split("\n")[0] };
}
function git(folder, args, input) {
  const { ok, stdout, complaint } = tryGit(folder, args, input);
  if (!ok) throw new UserError(`git failed: ${complaint}`);
  return stdout;
}
function gitLine(folder, args) {
  const { ok, stdout } = tryGit(folder, args);
  return ok ? stdout.toString().replace(/\n$/, "") : void 0;
}

// src/git/repository.ts
var FETCH_ADVICE = "fetch the full history (`git fetch --unshallow`; with actions/checkout, `fetch-depth: 0`)";
var DIFF = ["diff", "--find-renames", "-l0", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative"];
var Repository = class _Repository {
  constructor(top) {
    this.top = top;
  }
  top;
  static at(folder) {
    const { ok, stdout, complaint } = tryGit(folder, ["rev-parse", "--show-toplevel"]);
    if (!ok) throw new UserError(`cannot compare ${displayPath(folder)} with an earlier commit: ${complaint}`);
    return new _Repository((0, import_node_path25.resolve)(stdout.toString().replace(/\n$/, "")));
  }
  findCommit(ref) {
    return gitLine(this.top, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }
  commit(ref) {
    const commit = this.findCommit(ref);
    if (commit) return commit;
    throw new UserError(
      `this clone has no commit \`${ref}\`; ${this.isShallow() ? `it is shallow, so ${FETCH_ADVICE}` : "check the name, or fetch it"}`
    );
  }
  mergeBase(ref, head) {
    const base = gitLine(this.top, ["merge-base", this.commit(ref), this.commit(head)]);
    if (base) return base;
    throw new UserError(
      `\`${ref}\` and \`${head}\` share no history${this.isShallow() ? ` in this shallow clone; ${FETCH_ADVICE}` : ""}`
    );
  }
  /** From `base` to `head`, or else to the working tree with its untracked files. */
  changes(base, head) {
    const changes = [];
    const fields = this.fields([
      ...DIFF,
      "--raw",
      "--no-abbrev",
      "--ignore-submodules",
      "-z",
      base,
      ...head ? [head] : [],
      "--"
    ]);
    for (let at = 0; at < fields.length; ) {
      const [oldMode = "", , blob = "", , status = ""] = fields[at++].slice(1).split(" ");
      const oldPath = (0, import_node_path25.join)(this.top, fields[at++]);
      const path = status.startsWith("R") ? (0, import_node_path25.join)(this.top, fields[at++]) : oldPath;
      const wasFile = oldMode.startsWith("100");
      changes.push({ before: wasFile ? { path: oldPath, blob } : void 0, path: status === "D" ? void 0 : path });
    }
    const untracked = head ? [] : this.fields(["ls-files", "--others", "--exclude-standard", "-z"]);
    return [...changes, ...untracked.map((name) => ({ path: (0, import_node_path25.join)(this.top, name) }))];
  }
  readBlobs(blobs) {
    if (blobs.length === 0) return [];
    const output = git(this.top, ["cat-file", "--batch"], `${blobs.join("\n")}
`);
    let at = 0;
    return blobs.map((blob) => {
      const start = output.indexOf("\n", at) + 1;
      const size = Number(output.toString("utf8", at, start).split(" ")[2]);
      if (Number.isNaN(size)) throw new UserError(`this clone lacks the object ${blob}; ${FETCH_ADVICE}`);
      at = start + size + 1;
      return output.toString("utf8", start, start + size);
    });
  }
  /** One file's hunks against the working tree, as GitHub would show them. */
  patch(base, { before, path }) {
    const shape = ["--unified=3", "--inter-hunk-context=0", "--diff-algorithm=myers"];
    const paths = [before?.path, path].flatMap((name) => name ?? []);
    return git(this.top, [
      "--literal-pathspecs",
      "-c",
      "diff.suppressBlankEmpty=false",
      ...DIFF,
      ...shape,
      base,
      "--",
      ...paths
    ]).toString();
  }
  isShallow() {
    return gitLine(this.top, ["rev-parse", "--is-shallow-repository"]) === "true";
  }
  fields(args) {
    return git(this.top, args).toString().split("\0").slice(0, -1);
  }
};

// src/git/overlay.ts
function affects({ before, path }, { files, relatedFiles }) {
  return [before?.path, path].some((name) => name && (files.test(name) || relatedFiles.test(name)));
}
function undoing(registry2, repository, allChanges) {
  const changes = allChanges.filter(
    (change) => touchesHost(registry2, change) || registry2.languages.some((language) => affects(change, language))
  );
  const overlay = new Map(changes.flatMap(({ path }) => path ? [[path, null]] : []));
  const earlier = changes.flatMap(({ before }) => before ?? []);
  const contents = repository.readBlobs(earlier.map(({ blob }) => blob));
  for (const [index, { path }] of earlier.entries()) overlay.set(path, contents[index]);
  return overlay;
}
function touchesHost(registry2, { before, path }) {
  return [before?.path, path].some((name) => name && registry2.hostsOf(name).length > 0);
}

// src/workspace/discover.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path26 = __toESM(require_node_path(), 1);
function discover(workspace, given, forceExclude = false) {
  const { registry: registry2 } = workspace;
  const found = /* @__PURE__ */ new Map();
  const discovery = { targets: [], scope: [], notes: [], failures: [] };
  const addFile = (path, root, isNamed) => {
    const real = workspace.tree.kindOf(path) === "link" ? realPath(path) : path;
    if (!real || real !== path && !(0, import_node_fs5.statSync)(real).isFile()) return;
    const target = isInside(root, real) && registry2.languageOf(real) === registry2.languageOf(path) ? real : path;
    if (isNamed || !found.has(target)) found.set(target, { path: target, root, isNamed });
  };
  const walk = (folder, fallbackRoot, filters) => {
    const root = workspace.rootOf(folder) ?? fallbackRoot;
    const settings = workspace.settingsIn(folder);
    const entries = workspace.tree.entries(folder);
    const failure = workspace.tree.unlisted.get(folder);
    if (failure) discovery.failures.push(`cannot read ${displayPath(folder)}: ${failure}`);
    const project = workspace.projectAt(root);
    for (const [name, kind] of entries) {
      const isFolder = kind === "folder";
      if (!isFolder && !registry2.mayHoldCode(name)) continue;
      const path = (0, import_node_path26.join)(folder, name);
      if (filters.excludes && settings.excludes(path, isFolder)) continue;
      if (filters.ignores && (isFolder ? project.isForeign(path, folder) : project.isIgnored(path, folder, false)))
        continue;
      if (isFolder) walk(path, root, filters);
      else addFile(path, root, false);
    }
  };
  for (const argument of given) {
    const { path, isFolder } = locate(workspace, argument);
    const parent = (0, import_node_path26.dirname)(path);
    const root = rootFor(workspace, isFolder ? path : parent);
    discovery.scope.push(path);
    if (forceExclude && isLeftOut(workspace, root, path, isFolder, false)) continue;
    if (isFolder) {
      walk(path, root, {
        ignores: path === root || !workspace.projectAt(root).isIgnored(path, parent, true),
        excludes: path === root || !workspace.settingsIn(path).excludes(path, true)
      });
    } else if (registry2.mayHoldCode(path)) addFile(path, root, !forceExclude);
    else {
      const kinds = new Intl.ListFormat("en", { type: "disjunction" }).format(
        registry2.languages.map(({ name }) => name)
      );
      discovery.notes.push(`${displayPath(path)} was skipped: it is not a ${kinds} file`);
    }
  }
  return { ...discovery, targets: [...found.values()].sort((a, b) => compareText(a.path, b.path)) };
}
function isLeftOut(workspace, root, path, isFolder = false, byGit = true) {
  return foldersUpFrom(path, root).some((step) => {
    if (step === root) return false;
    const parent = (0, import_node_path26.dirname)(step);
    const stepIsFolder = isFolder || step !== path;
    if (workspace.settingsIn(parent).excludes(step, stepIsFolder)) return true;
    if (!byGit) return false;
    const project = workspace.projectAt(root);
    return stepIsFolder ? project.isForeign(step, parent) : project.isIgnored(step, parent, false);
  });
}
function rootFor(workspace, folder) {
  const cwd = process.cwd();
  const couldBeProject = isInside(cwd, folder) && !isInside(cwd, (0, import_node_os.homedir)());
  return workspace.rootOf(folder) ?? (couldBeProject ? cwd : folder);
}
function locate(workspace, argument) {
  const path = canonicalPath(argument);
  if (typeof workspace.tree.overlay.get(path) === "string") return { path, isFolder: false };
  let stats;
  try {
    stats = (0, import_node_fs5.statSync)(path);
  } catch (error) {
    throw new UserError(`cannot read ${argument}: ${causeOf(error)}`);
  }
  return stats.isDirectory() ? { path: realPath(path) ?? path, isFolder: true } : { path, isFolder: false };
}

// src/known/fingerprint.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var MAX_CONTEXT = 200;
function codeOf2({ file, start }) {
  const line = file.lineAround(start);
  const before = file.text.slice(line.start, start).slice(-MAX_CONTEXT);
  const after = file.text.slice(start, line.end).slice(0, MAX_CONTEXT);
  return (before + after).replace(/\s+/g, " ").trim();
}
function identity(rule, code) {
  return `${rule} ${code.replace(/\s/g, "")}`;
}
function identityOf2(finding2) {
  return identity(finding2.rule, codeOf2(finding2));
}
function digest(text2) {
  return (0, import_node_crypto.createHash)("sha256").update(text2).digest("hex").slice(0, 16);
}
function fingerprints(findings, folder) {
  const seen = /* @__PURE__ */ new Map();
  return new Map(
    findings.map((finding2) => {
      const key = `${relativePath(folder, finding2.file.path)}\0${identityOf2(finding2)}`;
      const occurrence = seen.get(key) ?? 0;
      seen.set(key, occurrence + 1);
      return [finding2, digest(`${key}\0${occurrence}`)];
    })
  );
}
function pairOff([first, second], keyOfFirst, keyOfSecond) {
  const unpaired = (keys, otherKeys) => {
    const available = /* @__PURE__ */ new Map();
    for (const key of otherKeys) if (key !== void 0) available.set(key, (available.get(key) ?? 0) + 1);
    return keys.map((key) => {
      const left = available.get(key) ?? 0;
      available.set(key, left - 1);
      return left <= 0;
    });
  };
  const firstKeys = first.map(keyOfFirst);
  const secondKeys = second.map(keyOfSecond);
  const firstLeft = unpaired(firstKeys, secondKeys);
  const secondLeft = unpaired(secondKeys, firstKeys);
  return [first.filter((_, index) => firstLeft[index]), second.filter((_, index) => secondLeft[index])];
}

// src/known/subtract.ts
var import_diff = __toESM(require_diff(), 1);
var MAX_EDIT_LENGTH = 5e3;
function subtract(now, before) {
  if (!now[0] || !before[0]) return [[...now], [...before]];
  const [placesNow, placesBefore] = placesOfLines(now[0].file, before[0].file);
  const inPlace = (places, keyOf) => (finding2) => {
    const place = places[finding2.file.lineOf(finding2.start) - 1];
    return place === void 0 ? void 0 : `${place} ${keyOf(finding2)}`;
  };
  const moved = pairOff([now, before], inPlace(placesNow, identityOf2), inPlace(placesBefore, identityOf2));
  const edited = pairOff(moved, identityOf2, identityOf2);
  return pairOff(edited, inPlace(placesNow, subjectOf), inPlace(placesBefore, subjectOf));
}
function subjectOf(finding2) {
  return `${finding2.rule} ${finding2.file.slice(finding2).replace(/\s/g, "")} ${finding2.message.replace(/\blines? \d+/g, "")}`;
}
function placesOfLines(now, before) {
  const linesOf = (file) => file.text.split("\n").map((line) => line.trim());
  const places = [[], []];
  let place = 0;
  for (const { added, removed, count: count2 } of (0, import_diff.diffArrays)(linesOf(before), linesOf(now), {
    maxEditLength: MAX_EDIT_LENGTH
  }) ?? []) {
    for (let line = 0; line < count2; line++) {
      const stayed = !added && !removed;
      if (stayed) place += 1;
      if (!removed) places[0].push(place);
      if (!added) places[1].push(place);
      if (stayed) place += 1;
    }
  }
  return places;
}

// src/known/since.ts
var Since = class {
  constructor(workspace, run, repository, ref, head) {
    this.workspace = workspace;
    this.run = run;
    this.repository = repository;
    this.base = repository.mergeBase(ref, head ?? "HEAD");
    this.changes = repository.changes(this.base, head);
    this.changeAt = new Map(this.changes.map((change) => [change.path, change]));
  }
  workspace;
  run;
  repository;
  base;
  changes;
  changeAt;
  earlierFindings = /* @__PURE__ */ new Map();
  earlier = once(
    () => this.workspace.withOverlay(undoing(this.workspace.registry, this.repository, this.changes))
  );
  /** Leaves out the languages that nothing in the change can affect. */
  affected(targets) {
    const { registry: registry2 } = this.workspace;
    const touched = registry2.languages.filter((language) => this.changes.some((change) => affects(change, language)));
    return targets.filter(
      ({ path }) => registry2.hostsOf(path).length > 0 || touched.some(({ files }) => files.test(path))
    );
  }
  changeOf(path) {
    return this.changeAt.get(path);
  }
  async fresh(results) {
    const withFindings = results.filter(({ findings }) => findings.length > 0);
    await this.lintEarlier(withFindings.flatMap(({ target }) => this.earlierTarget(target) ?? []));
    const compared = withFindings.map(
      ({ target, findings }) => subtract(findings, this.findingsBefore(this.earlierTarget(target)))
    );
    const fresh = compared.flatMap(([added]) => added);
    if (fresh.length === 0) return fresh;
    const emptied = this.emptiedFiles(results);
    await this.lintEarlier(emptied);
    const vanished = [
      ...compared.flatMap(([, gone]) => gone),
      ...emptied.flatMap((target) => this.findingsBefore(target))
    ];
    return pairOff([fresh, vanished], identityOf2, identityOf2)[0];
  }
  /** The earlier versions of files that were deleted, or changed and now have no finding. */
  emptiedFiles(results) {
    const changed = results.filter(({ target, findings }) => findings.length === 0 && this.changeAt.has(target.path));
    const root = results[0]?.target.root ?? this.repository.top;
    const deleted = this.changes.flatMap(
      ({ before, path }) => before && !path && this.workspace.registry.mayHoldCode(before.path) && !isLeftOut(this.earlier(), this.repository.top, before.path) ? [{ path: before.path, root, isNamed: false }] : []
    );
    return [...changed.flatMap(({ target }) => this.earlierTarget(target) ?? []), ...deleted];
  }
  earlierTarget(target) {
    const change = this.changeAt.get(target.path);
    return change ? change.before && { ...target, path: change.before.path } : target;
  }
  findingsBefore(target) {
    return (target && this.earlierFindings.get(target.path)) ?? [];
  }
  async lintEarlier(targets) {
    const missing = targets.filter(({ path }) => !this.earlierFindings.has(path));
    if (missing.length === 0) return;
    for (const { target, findings } of await lint(this.earlier(), missing, this.run))
      this.earlierFindings.set(target.path, findings);
  }
};

// src/cli/fixing.ts
var import_node_buffer2 = __toESM(require_node_buffer(), 1);

// src/fix/apply.ts
function editKey({ file, start, end, text: text2 }) {
  return `${file.path}\0${start}\0${end}\0${text2}`;
}
function editsByFile(edits) {
  const sorted = uniqueBy(edits, editKey).sort(
    (a, b) => a.start - b.start || a.end - b.end || compareText(a.sortKey ?? "", b.sortKey ?? "")
  );
  return groupBy(sorted, (edit) => edit.file.path);
}
function applyEdits(file, edits) {
  let result = "";
  let done = 0;
  for (const { start, end, text: text2 } of edits) {
    result += file.raw.slice(done, file.rawOffset(start)) + file.withLineEnds(text2, start);
    done = file.rawOffset(end);
  }
  return result + file.raw.slice(done);
}
function editedSpans(edits) {
  let shift = 0;
  return edits.map(({ start, end, text: text2 }) => {
    const span = { start: start + shift, end: start + shift + text2.length };
    shift += text2.length - (end - start);
    return span;
  });
}

// src/workspace/project.ts
var import_node_path27 = __toESM(require_node_path(), 1);

// src/workspace/word-search.ts
var SEARCHES_BEFORE_INDEXING = 60;
var WORD3 = /^\w+$/;
var WordSearch = class {
  constructor(files) {
    this.files = files;
  }
  files;
  answers = /* @__PURE__ */ new Map();
  index;
  pathsWith(word) {
    return remember(this.answers, word, () => {
      if (!WORD3.test(word)) return this.search((text2) => text2.includes(word));
      if (this.answers.size >= SEARCHES_BEFORE_INDEXING) this.index ??= this.indexAll();
      if (this.index) return this.index.get(word) ?? [];
      const whole = new RegExp(`\\b${word}\\b`);
      return this.search((text2) => text2.includes(word) && whole.test(text2));
    });
  }
  search(holds) {
    return this.files.filter(({ text: text2 }) => holds(text2)).map(({ path }) => path);
  }
  indexAll() {
    const index = /* @__PURE__ */ new Map();
    for (const { path, text: text2 } of this.files) {
      for (const word of text2.match(/\w+/g) ?? []) {
        const paths = index.get(word);
        if (!paths) index.set(word, [path]);
        else if (paths.at(-1) !== path) paths.push(path);
      }
    }
    return index;
  }
};

// src/workspace/project.ts
var TOOL_FOLDERS = /* @__PURE__ */ new Set([".git", ".hg", ".svn", ".eggs", "node_modules", "site-packages", "__pycache__"]);
var ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "meson-private"];
var Project = class {
  constructor(root, workspace) {
    this.root = root;
    this.workspace = workspace;
    this.usesShortcuts = workspace.options.usesShortcuts ?? true;
  }
  root;
  workspace;
  usesShortcuts;
  searches = oncePer(
    (pattern) => new WordSearch(this.files(pattern).flatMap((path) => this.read(path) ?? []))
  );
  units = /* @__PURE__ */ new Map();
  sources = /* @__PURE__ */ new Map();
  models = /* @__PURE__ */ new Map();
  ignoreFiles = /* @__PURE__ */ new Map();
  allFiles = once(() => {
    const files = [];
    const isUnmarked = this.workspace.rootOf(this.root) === void 0;
    const isOtherProject = (folder) => isUnmarked && this.workspace.rootOf(folder) !== void 0;
    const visit = (folder) => {
      for (const [name, kind] of this.workspace.tree.entries(folder)) {
        const path = (0, import_node_path27.join)(folder, name);
        if (kind !== "folder") files.push(path);
        else if (!this.isForeign(path, folder) && !isOtherProject(path)) visit(path);
      }
    };
    visit(this.root);
    return files.sort();
  });
  read(path) {
    return remember(this.sources, path, () => {
      try {
        return this.hasFile(path) ? this.readOrFail(path) : void 0;
      } catch {
        return void 0;
      }
    });
  }
  readOrFail(path) {
    const known2 = this.sources.get(path);
    if (known2) return known2;
    const file = this.workspace.read(path);
    this.sources.set(path, file);
    return file;
  }
  model(language, path) {
    const models = remember(this.models, language, () => /* @__PURE__ */ new Map());
    return remember(models, path, () => {
      if (!language.files.test(path) && this.workspace.registry.hostsOf(path).length > 0) {
        return this.unitsIn(path).find((unit) => unit.language === language)?.model;
      }
      const file = this.read(path);
      return file && language.open(file, this);
    });
  }
  modelsIn(path) {
    const language = this.workspace.registry.languageOf(path);
    const model = language && this.model(language, path);
    return [...model ? [{ language, model }] : [], ...this.unitsIn(path)];
  }
  unitsIn(path) {
    return remember(this.units, path, () => {
      const file = this.read(path);
      return file ? openUnits(this, file) : [];
    });
  }
  filesMentioning(pattern, word) {
    return this.searches(pattern).pathsWith(word);
  }
  hasFile(path) {
    const kind = this.workspace.tree.kindOf(path);
    return kind === "file" || kind === "link";
  }
  hasFolder(path) {
    return this.workspace.tree.kindOf(path) === "folder";
  }
  filesIn(folder) {
    const entries = [...this.workspace.tree.entries(folder)];
    return entries.flatMap(([name, kind]) => kind === "folder" ? [] : [(0, import_node_path27.join)(folder, name)]).sort();
  }
  files(pattern) {
    return this.allFiles().filter((path) => pattern.test(path));
  }
  foldersUpFrom(folder) {
    return foldersUpFrom(folder, this.root);
  }
  settingsIn(folder) {
    return this.workspace.settingsIn(folder);
  }
  /** Whether a folder holds something other than the project's own source. */
  isForeign(path, parent) {
    if (TOOL_FOLDERS.has((0, import_node_path27.basename)(path)) || this.isIgnored(path, parent, true)) return true;
    const entries = this.workspace.tree.entries(path);
    if (ENVIRONMENT_MARKERS.some((marker) => entries.has(marker))) return true;
    return entries.has(".git") && this.workspace.tree.entries(this.root).has(".git");
  }
  /** By `.gitignore`, or as a submodule. */
  isIgnored(path, parent, isFolder) {
    for (const { folder, patterns } of this.ignoreFilesIn(parent)) {
      const verdict = patterns.match(folder, path, isFolder);
      if (verdict !== void 0) return verdict;
    }
    return false;
  }
  /** Nearest first. */
  ignoreFilesIn(folder) {
    return remember(this.ignoreFiles, folder, () => {
      const [, parent] = this.foldersUpFrom(folder);
      const linesOf = (name) => this.read((0, import_node_path27.join)(folder, name))?.text.split("\n") ?? [];
      const submodules = linesOf(".gitmodules").flatMap((line) => /^\s*path\s*=\s*(.*\S)/.exec(line)?.[1] ?? []);
      const lines = [
        ...parent ? [] : linesOf(".git/info/exclude"),
        ...linesOf(".gitignore"),
        ...submodules.map((path) => `/${path}/`)
      ];
      const own = lines.length > 0 ? [{ folder, patterns: new PathPatterns(lines) }] : [];
      return [...own, ...parent ? this.ignoreFilesIn(parent) : []];
    });
  }
};
function openUnits(project, file) {
  const units = project.workspace.registry.hostsOf(file.path).flatMap((host) => host.unitsIn(file, project));
  return units.map((unit) => ({ language: unit.language, model: unit.language.open(unit, project) }));
}

// src/fix/verify.ts
function damagesFile(project, edits) {
  if (edits.some((edit, index) => edit.start < (edits[index - 1]?.end ?? 0))) return true;
  const { file } = edits[0];
  const after = errorsAround(project, new SourceFile(file.path, applyEdits(file, edits)), editedSpans(edits));
  return after > 0 && after > errorsAround(project, file, edits);
}
function errorsAround(project, file, spans) {
  const own = project.workspace.registry.languageOf(file.path)?.open(file, project);
  const models = [...own ? [own] : [], ...openUnits(project, file).map(({ model }) => model)];
  const touches = (region2) => spans.some(({ start, end }) => start <= region2.end && region2.start <= end);
  return models.flatMap((model) => allErrors(model, model.regions().filter(touches))).length;
}

// src/fix/choose.ts
function choose(workspace, changes) {
  const chosen = withoutOverlaps(changes.filter((change) => !change.obstacle));
  const path = firstDamagedFile(workspace, chosen);
  if (!path) return { chosen, held: changes.filter((change) => change.obstacle) };
  const suspects = chosen.filter(({ edits }) => edits.some(({ file }) => file.path === path));
  const guilty = suspects.filter((change) => firstDamagedFile(workspace, [change]));
  const blamed = guilty.length > 0 ? guilty : suspects;
  const obstacle = `${displayPath(path)} would no longer parse; please report it`;
  const withBlame = changes.map((change) => blamed.includes(change) ? { ...change, obstacle } : change);
  return choose(workspace, withBlame);
}
function firstDamagedFile(workspace, changes) {
  return fileEditsOf(changes).find(({ root, edits }) => damagesFile(workspace.projectAt(root), edits))?.path;
}
function fileEditsOf(changes) {
  const roots = new Map(changes.flatMap(({ edits, root }) => edits.map(({ file }) => [file.path, root])));
  const byFile = editsByFile(changes.flatMap((change) => change.edits));
  return [...byFile].map(([path, edits]) => ({ path, root: roots.get(path), edits }));
}
function withoutOverlaps(changes) {
  const taken = /* @__PURE__ */ new Map();
  const editsIn = ({ file }) => remember(taken, file.path, () => []);
  return changes.filter(({ edits }) => {
    if (edits.some((edit) => editsIn(edit).some((other) => clash(edit, other)))) return false;
    for (const edit of edits) editsIn(edit).push(edit);
    return true;
  });
}
function clash(a, b) {
  if (a.start === b.start && a.end === b.end) return a.text !== b.text && !(a.sortKey && b.sortKey);
  return a.start < b.end && b.start < a.end;
}

// src/fix/permission.ts
var import_node_buffer = __toESM(require_node_buffer(), 1);
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_node_path28 = __toESM(require_node_path(), 1);
function whyNotEditable(workspace, root, file, isTarget) {
  const { path } = file;
  const name = displayPath(path);
  if (!isTarget && (!isInside(root, path) || isLeftOut(workspace, root, path))) return `${name} is excluded`;
  if (workspace.tree.overlay.has(path)) return void 0;
  const real = realPath(path) ?? path;
  if (real !== path)
    return isInside(root, real) ? `${name} is a link to ${displayPath(real)}` : `${name} is a link out of the project`;
  if (file.raw.includes("\uFFFD") && !(0, import_node_buffer.isUtf8)((0, import_node_fs6.readFileSync)(path))) return `${name} is not valid UTF-8; convert it first`;
  const notText = whyNotText(file);
  return notText && `${name} cannot be read: ${notText.reason}`;
}
function whyNotWritable(path) {
  try {
    if (((0, import_node_fs6.statSync)(path).mode & 146) === 0) return `${displayPath(path)} is read-only`;
    (0, import_node_fs6.accessSync)(path, import_node_fs6.constants.W_OK);
    (0, import_node_fs6.accessSync)((0, import_node_path28.dirname)(path), import_node_fs6.constants.W_OK);
    return void 0;
  } catch (error) {
    return `${displayPath(path)} cannot be written: ${causeOf(error)}`;
  }
}

// src/fix/plan.ts
function changesFor(results, wanted, allowUnsafe) {
  const members = results.flatMap(
    (result) => [...result.findings, ...result.suppressed].flatMap(
      (finding2, index) => finding2.fix ? [{ finding: finding2, fix: finding2.fix, result, isSuppressed: index >= result.findings.length }] : []
    )
  );
  const isAllowed = ({ fix: fix2 }) => allowUnsafe || fix2.safety === "safe";
  const groups = groupBy(
    members,
    ({ fix: fix2, result }) => fix2.migration ? `${result.target.root}\0${fix2.migration}` : fix2.edits.map(editKey).sort().join("\0")
  );
  return [...groups].flatMap(([key, group]) => {
    const asked = group.filter((member) => wanted.has(member.finding) && isAllowed(member));
    if (!asked[0]) return [];
    const { fix: fix2, finding: finding2, result } = asked[0];
    const suppressed = group.find((member) => member.isSuppressed);
    const unsafe = group.find((member) => !isAllowed(member));
    let obstacle = suppressed && `it would change ${placeOf2(suppressed.finding)}, where the finding is suppressed`;
    obstacle ??= unsafe && `it is unsafe at ${placeOf2(unsafe.finding)}; add --unsafe-fixes`;
    if (fix2.migration) obstacle ??= uncovered(result.migrations.get(fix2.migration) ?? [], asked, group, results);
    return [
      {
        key,
        name: fix2.migration ?? `the fix for ${placeOf2(finding2)}`,
        root: result.target.root,
        findings: asked.map((member) => member.finding),
        edits: fix2.migration ? asked.flatMap((member) => member.fix.edits) : fix2.edits,
        obstacle
      }
    ];
  });
}
function uncovered(files, asked, all, results) {
  if (asked.length < all.length) return "it must also change findings that --baseline or --since hides";
  const reached = new Set(asked.map(({ finding: finding2 }) => finding2.file.path));
  const [first, ...others] = files.filter((path) => !reached.has(path));
  if (!first) return void 0;
  const more = others.length > 0 ? ` and ${count(others.length, "more file")}` : "";
  const why = results.some(({ target }) => target.path === first) ? "where no fix is on offer" : "which this run does not cover";
  return `it must also change ${displayPath(first)}${more}, ${why}`;
}
function placeOf2({ file, start }) {
  return `${displayPath(file.path)}:${file.lineOf(start)}`;
}

// src/fix/fix.ts
var MAX_PASSES = 50;
async function fix(original, targets, options) {
  const { allowUnsafe, select: select2, veto, ...run } = options;
  const lintForFixes = (workspace2, some) => lint(workspace2, some, { ...run, isFixing: true });
  const targetPaths = new Set(targets.map(({ path }) => path));
  const refusals = /* @__PURE__ */ new Map();
  const whyRefused = (root, file) => remember(
    refusals,
    file.path,
    () => whyNotEditable(original, root, file, targetPaths.has(file.path)) ?? veto?.(file.path)
  );
  const changed = /* @__PURE__ */ new Map();
  const notes = /* @__PURE__ */ new Set();
  let workspace = original;
  let results = await lintForFixes(workspace, targets);
  let fixedCount = 0;
  for (let pass = 1; ; pass++) {
    for (const note of results.flatMap((result) => result.notes)) notes.add(note);
    const wanted = new Set(await select2?.(results) ?? results.flatMap((result) => result.findings));
    const companions = await lintForFixes(
      workspace,
      companionsOf(changesFor(results, wanted, allowUnsafe), targetPaths)
    );
    const changes = changesFor([...results, ...companions.map(onlySuppressed)], wanted, allowUnsafe).map((change) => ({
      ...change,
      obstacle: change.obstacle ?? change.edits.map(({ file }) => whyRefused(change.root, file)).find(Boolean)
    }));
    const { chosen, held } = choose(workspace, changes);
    if (chosen.length === 0) {
      const reasons = held.map(({ name, obstacle }) => `${name} was not applied: ${obstacle}`);
      return { results, changed: [...changed.values()], fixedCount, notes: [...notes], held: reasons };
    }
    if (pass > MAX_PASSES)
      throw new UserError(`${chosen[0]?.name} does not settle, so nothing was written; please report it`);
    const edited = apply2(chosen, changed, targetPaths);
    fixedCount += chosen.reduce((sum, change) => sum + change.findings.length, 0);
    workspace = workspace.withOverlay(edited);
    const changesMeaning = chosen.some(({ findings }) => findings.some((finding2) => finding2.fix?.safety === "unsafe"));
    const stale = results.filter(
      ({ target, findings, suppressed }) => changesMeaning || edited.has(target.path) || findings.length + suppressed.length > 0
    );
    const fresh = await lintForFixes(
      workspace,
      stale.map(({ target }) => target)
    );
    const byPath = new Map(fresh.map((result) => [result.target.path, result]));
    results = results.map((result) => byPath.get(result.target.path) ?? result);
  }
}
function companionsOf(changes, targetPaths) {
  const companions = /* @__PURE__ */ new Map();
  for (const { edits, root } of changes) {
    for (const { file } of edits) {
      if (!targetPaths.has(file.path)) companions.set(file.path, { path: file.path, root, isNamed: true });
    }
  }
  return [...companions.values()];
}
function onlySuppressed(result) {
  return { ...result, findings: [] };
}
function apply2(changes, changed, targetPaths) {
  const edited = /* @__PURE__ */ new Map();
  for (const { path, root, edits } of fileEditsOf(changes)) {
    const { file } = edits[0];
    if (edits.some((edit) => edit.file.raw !== file.raw)) throw changedMeanwhile(path);
    const after = applyEdits(file, edits);
    const before = changed.get(path)?.before ?? file.raw;
    changed.set(path, { path, root, before, after, isCompanion: !targetPaths.has(path) });
    edited.set(path, after);
  }
  return edited;
}
function changedMeanwhile(path) {
  return new UserError(
    `${displayPath(path)} changed while extlint was running, so the fix was not applied; run it again`
  );
}

// src/fix/patch.ts
var import_diff2 = __toESM(require_diff(), 1);
function formatPatch(changed, folder) {
  const lines = changed.toSorted((a, b) => compareText(a.path, b.path)).flatMap(({ path, before, after }) => {
    const name = relativePath(folder, path);
    const { hunks } = (0, import_diff2.structuredPatch)(name, name, before, after, void 0, void 0, { context: 3 });
    return [
      `--- ${headerName(`a/${name}`)}`,
      `+++ ${headerName(`b/${name}`)}`,
      ...hunks.flatMap((hunk) => [
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
        ...hunk.lines
      ])
    ];
  });
  return lines.map((line) => `${line}
`).join("");
}
function headerName(name) {
  if (/["\\\t\n]/.test(name)) return JSON.stringify(name);
  return name.includes(" ") ? `${name}	` : name;
}

// src/fix/write.ts
var import_node_fs7 = __toESM(require_node_fs(), 1);
var import_node_path29 = __toESM(require_node_path(), 1);
var import_node_zlib = __toESM(require_node_zlib(), 1);
var JOURNAL_NAME = /^\.extlint-fix-(\d+)\.(staging|staged)$/;
var journalPath = (root, state) => (0, import_node_path29.join)(root, `.extlint-fix-${process.pid}.${state}`);
var stagedPath = (path, pid = process.pid) => (0, import_node_path29.join)((0, import_node_path29.dirname)(path), `.extlint-${pid}-${(0, import_node_zlib.crc32)((0, import_node_path29.basename)(path))}.tmp`);
function writeChanges(changed) {
  for (const [root, files] of groupBy(changed, (file) => file.root)) writeTogether(root, files);
}
function writeTogether(root, files) {
  const replaced = [];
  let current = journalPath(root, "staging");
  try {
    const entries = files.map(({ path, before }) => [relativePath(root, path), (0, import_node_zlib.crc32)(before)]);
    writeDurably(current, JSON.stringify(entries));
    for (const { path, after } of files) {
      current = path;
      stage(path, after);
    }
    const moved = files.find(({ path, before }) => !import_node_fs7.default.readFileSync(path).equals(Buffer.from(before)));
    if (moved) throw changedMeanwhile(moved.path);
    import_node_fs7.default.renameSync(journalPath(root, "staging"), journalPath(root, "staged"));
    for (const file of files) {
      current = file.path;
      import_node_fs7.default.renameSync(stagedPath(file.path), file.path);
      replaced.push(file);
    }
  } catch (error) {
    for (const { path, before } of replaced) {
      stage(path, before);
      import_node_fs7.default.renameSync(stagedPath(path), path);
    }
    cleanUp(root, files);
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot write ${displayPath(current)}: ${causeOf(error)}; the fix was not applied`);
  }
  cleanUp(root, []);
}
function cleanUp(root, files) {
  const leftovers = [
    ...files.map(({ path }) => stagedPath(path)),
    journalPath(root, "staging"),
    journalPath(root, "staged")
  ];
  for (const path of leftovers.filter((leftover) => import_node_fs7.default.existsSync(leftover))) import_node_fs7.default.unlinkSync(path);
}
function writeDurably(path, contents, like) {
  import_node_fs7.default.rmSync(path, { force: true });
  const descriptor = import_node_fs7.default.openSync(path, "wx", like ? 384 : 438);
  try {
    import_node_fs7.default.writeFileSync(descriptor, contents);
    if (like && process.getuid?.() === 0) import_node_fs7.default.fchownSync(descriptor, like.uid, like.gid);
    if (like) import_node_fs7.default.fchmodSync(descriptor, like.mode);
    import_node_fs7.default.fsyncSync(descriptor);
  } finally {
    import_node_fs7.default.closeSync(descriptor);
  }
}
function stage(path, contents) {
  writeDurably(stagedPath(path), contents, import_node_fs7.default.statSync(path, { throwIfNoEntry: false }));
}
function replaceFile(link, contents) {
  const path = realPath(link) ?? link;
  try {
    stage(path, contents);
    import_node_fs7.default.renameSync(stagedPath(path), path);
  } catch (error) {
    import_node_fs7.default.rmSync(stagedPath(path), { force: true });
    throw new UserError(`cannot write ${displayPath(link)}: ${causeOf(error)}`);
  }
}
function abandonedJournals(root) {
  return (import_node_fs7.default.existsSync(root) ? import_node_fs7.default.readdirSync(root) : []).filter((name) => {
    const pid = JOURNAL_NAME.exec(name)?.[1];
    return pid !== void 0 && !isAlive(Number(pid));
  });
}
function isAlive(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
function recover(root, journalName) {
  const [, pid, state] = JOURNAL_NAME.exec(journalName) ?? [];
  const notes = [];
  for (const [path, checksum] of readJournal(root, journalName)) {
    const staged = stagedPath(path, Number(pid));
    if (!import_node_fs7.default.lstatSync(staged, { throwIfNoEntry: false })?.isFile()) continue;
    if (state === "staged" && realPath(path) === path && (0, import_node_zlib.crc32)(import_node_fs7.default.readFileSync(path)) === checksum) {
      import_node_fs7.default.renameSync(staged, path);
      notes.push(`finished the interrupted fix of ${displayPath(path)}`);
    } else {
      import_node_fs7.default.unlinkSync(staged);
      if (state === "staged")
        notes.push(`${displayPath(path)} changed after a fix of it was interrupted, and was left as it is`);
    }
  }
  import_node_fs7.default.unlinkSync((0, import_node_path29.join)(root, journalName));
  return notes;
}
function readJournal(root, name) {
  try {
    const entries = JSON.parse(import_node_fs7.default.readFileSync((0, import_node_path29.join)(root, name), "utf8"));
    return entries.flatMap(([relative4, checksum]) => {
      const path = (0, import_node_path29.resolve)(root, relative4);
      return isInside(root, realPath((0, import_node_path29.dirname)(path)) ?? "") && !relative4.includes(".git/") ? [[path, checksum]] : [];
    });
  } catch {
    return [];
  }
}

// src/cli/fixing.ts
async function runFixes(inputs, targets, flags, select2) {
  const { workspace, stdin } = inputs;
  const options = { ...inputs.run, allowUnsafe: flags["unsafe-fixes"] === true, select: select2 };
  if (stdin && !(0, import_node_buffer2.isUtf8)(stdin.bytes)) throw new UserError("standard input is not valid UTF-8, so it cannot be fixed");
  if (flags.diff) return printPatch(await fix(workspace, targets, options));
  if (stdin) {
    const veto2 = (path) => path === stdin.path ? void 0 : `it also edits ${displayPath(path)}; run \`extlint --fix\``;
    const outcome3 = await fix(workspace, targets, { ...options, veto: veto2 });
    process.stdout.write(outcome3.changed[0]?.after ?? stdin.bytes);
    return { ...outcome3, failures: [] };
  }
  const failures = [];
  const veto = (path) => {
    const reason = whyNotWritable(path);
    if (reason) failures.push(reason);
    return reason;
  };
  const outcome2 = await fix(workspace, targets, { ...options, veto });
  writeChanges(outcome2.changed);
  return { ...outcome2, failures };
}
function printPatch(outcome2) {
  const holdsAll = (folder2) => outcome2.changed.every(({ path }) => isInside(folder2, path));
  const { root = process.cwd() } = outcome2.changed[0] ?? {};
  const folder = [process.cwd(), ...foldersUpFrom(root)].find(holdsAll) ?? root;
  process.stdout.write(formatPatch(outcome2.changed, folder));
  const notes = folder === process.cwd() ? [] : [`apply the patch in ${displayPath(folder)}`];
  return { ...outcome2, notes: [...outcome2.notes, ...notes], failures: [] };
}
function recoverInterruptedFixes(targets, mayWrite) {
  return [...new Set(targets.map(({ root }) => root))].flatMap(
    (root) => abandonedJournals(root).flatMap(
      (name) => mayWrite ? recover(root, name) : `a fix in ${displayPath(root)} was interrupted; \`extlint --fix\` completes it`
    )
  );
}

// src/cli/inputs.ts
var import_node_os2 = __toESM(require_node_os(), 1);
var import_node_path33 = __toESM(require_node_path(), 1);

// src/settings/core.ts
var SELECT = defineSetting({
  key: "select",
  description: "The rules to run, in place of the default ones: ids, groups or `ALL`.",
  example: '["cython", "cuda/index-overflow"]',
  read: listOf(text),
  default: void 0
});
var EXTEND_SELECT = defineSetting({
  key: "extend-select",
  description: "Rules to run as well. An opt-in rule must be named by id.",
  example: '["cython/none-argument"]',
  read: listOf(text),
  default: []
});
var IGNORE = defineSetting({
  key: "ignore",
  description: "Rules not to run.",
  example: '["cuda/double-literal"]',
  read: listOf(text),
  default: []
});
var PER_FILE_IGNORES = defineSetting({
  key: "per-file-ignores",
  description: "Rules not to run on the files that match a pattern.",
  example: '{ "tests/" = ["cython/missing-noexcept"] }',
  read: entriesOf(text, listOf(text)),
  default: []
});
var SEVERITY = defineSetting({
  key: "severity",
  description: "Another severity (`error`, `warning` or `info`) for a rule or group.",
  example: '{ "cython/missing-noexcept" = "error" }',
  read: entriesOf(text, oneOf(SEVERITIES)),
  default: []
});
var FAIL_ON = defineSetting({
  key: "fail-on",
  description: "The lowest severity that fails a run and that the review bot comments on.",
  example: '"error"',
  read: oneOf(SEVERITIES),
  default: "warning"
});
var EXCLUDE = defineSetting({
  key: "exclude",
  description: "Patterns that a walk leaves out, in place of the default list of vendored folders.",
  example: '["bundled/"]',
  read: listOf(text),
  default: VENDORED_FOLDERS
});
var EXTEND_EXCLUDE = defineSetting({
  key: "extend-exclude",
  description: "Patterns that a walk leaves out as well.",
  example: '["benchmarks/", "*_generated.h"]',
  read: listOf(text),
  default: []
});
var BASELINE = defineSetting({
  key: "baseline",
  description: "The baseline file, relative to the settings file.",
  example: '"extlint-baseline.json"',
  read: text,
  default: void 0
});
var ROOT2 = defineSetting({
  key: "root",
  description: "Makes this folder a project of its own, although it lies inside a repository.",
  example: "true",
  read: boolean,
  default: false
});
var coreSettings = [
  SELECT,
  EXTEND_SELECT,
  IGNORE,
  PER_FILE_IGNORES,
  SEVERITY,
  FAIL_ON,
  EXCLUDE,
  EXTEND_EXCLUDE,
  BASELINE,
  ROOT2
];
function selectorsIn(values) {
  const get = (setting) => values.get(setting) ?? setting.default;
  const under = (key, selectors = []) => selectors.map((name) => [key, name]);
  return [
    ...[SELECT, EXTEND_SELECT, IGNORE].flatMap((setting) => under(setting.key, get(setting))),
    ...get(PER_FILE_IGNORES).flatMap(([pattern, ignored]) => under(`${PER_FILE_IGNORES.key}.${pattern}`, ignored)),
    ...under(
      SEVERITY.key,
      get(SEVERITY).map(([selector]) => selector)
    )
  ];
}

// src/settings/selection.ts
function readSelector({ ruleIds }, value, key) {
  const selector = text(value, key);
  const known2 = [...ruleIds, ...ruleIds.map(groupOf), "ALL"];
  if (known2.includes(selector)) return selector;
  throw new UserError(`unknown rule \`${selector}\` in \`${key}\`; ${didYouMean(selector, known2)}`);
}
function specificity(selectors, ruleId) {
  if (selectors.includes(ruleId)) return 3;
  return selectors.includes(groupOf(ruleId)) ? 2 : Number(selectors.includes("ALL"));
}
function selectedRuleIds(registry2, layers) {
  return new Set(registry2.allRules.filter((rule) => isSelected(registry2, rule, layers)).map(({ id }) => id));
}
function isSelected({ engineRules: engineRules2, allRules }, rule, layers) {
  const group = groupOf(rule.id);
  const groupSelectsIt = !rule.optIn || allRules.every(({ id, optIn }) => optIn || groupOf(id) !== group);
  let selected = !rule.optIn;
  for (const { select: select2, extendSelect = [], ignore: ignore2 = [] } of layers) {
    if (select2 && !engineRules2.includes(rule)) selected = false;
    const selectors = [...select2 ?? [], ...extendSelect].filter((name) => groupSelectsIt || name !== group);
    const wanted = specificity(selectors, rule.id);
    const unwanted = specificity(ignore2, rule.id);
    if (wanted + unwanted > 0) selected = wanted > unwanted;
  }
  return selected;
}

// src/workspace/workspace.ts
var import_node_path32 = __toESM(require_node_path(), 1);

// src/settings/parse.ts
var import_node_path30 = __toESM(require_node_path(), 1);
var import_smol_toml = __toESM(require_smol_toml(), 1);
function allSettings({ languages }) {
  return [...coreSettings, ...languages.flatMap((language) => language.settings)];
}
function parseSettings(registry2, file) {
  const isShared = (0, import_node_path30.basename)(file.path) === "pyproject.toml";
  if (isShared && !file.text.replaceAll("\0", "").includes("extlint")) return void 0;
  requireText(file);
  try {
    const document = (0, import_smol_toml.parse)(file.text);
    const table3 = isShared ? isTable(document.tool) && document.tool.extlint : document;
    if (!table3) return void 0;
    const values = new Map(readTable(allSettings(registry2), table3, ""));
    for (const [key, selector] of selectorsIn(values)) readSelector(registry2, selector, key);
    return values;
  } catch (error) {
    const name = displayPath(file.path);
    if (error instanceof import_smol_toml.TomlError) throw new UserError(`${name}:${error.line}: ${error.message.split("\n")[0]}`);
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  }
}
function readTable(settings, table3, prefix) {
  if (!isTable(table3)) throw invalid(prefix.slice(0, -1) || "tool.extlint", "a table");
  const keys = settings.map(({ key }) => key);
  return Object.entries(table3).flatMap(([name, value]) => {
    const key = prefix + name;
    const setting = settings.find((known2) => known2.key === key);
    if (setting) return [[setting, setting.read(value, key)]];
    if (keys.some((known2) => known2.startsWith(`${key}.`))) return readTable(settings, value, `${key}.`);
    const misplaced = keys.find((known2) => known2.split(".").at(-1) === name);
    throw new UserError(`unknown setting \`${key}\`; ${didYouMean(key, misplaced ? [misplaced] : keys)}`);
  });
}

// src/settings/settings.ts
var import_node_path31 = __toESM(require_node_path(), 1);
var Settings = class {
  constructor(registry2, folder, values, commandLine) {
    this.registry = registry2;
    this.folder = folder;
    this.values = values;
    this.commandLine = commandLine;
  }
  registry;
  folder;
  values;
  commandLine;
  selections = once(() => [
    { select: this.get(SELECT), extendSelect: this.get(EXTEND_SELECT), ignore: this.get(IGNORE) },
    this.commandLine
  ]);
  selected = once(() => selectedRuleIds(this.registry, this.selections()));
  perFileIgnores = once(
    () => this.get(PER_FILE_IGNORES).map(([pattern, ignore2]) => ({ files: new PathPatterns([pattern]), ignore: ignore2 }))
  );
  ownExcludes = once(
    () => new PathPatterns([...this.values.has(EXCLUDE) ? this.get(EXCLUDE) : [], ...this.get(EXTEND_EXCLUDE)])
  );
  get(setting) {
    return this.values.has(setting) ? this.values.get(setting) : setting.default;
  }
  ruleIdsFor(path) {
    const ignore2 = this.perFileIgnores().flatMap((entry) => entry.files.match(this.folder, path) ? entry.ignore : []);
    return ignore2.length === 0 ? this.selected() : selectedRuleIds(this.registry, [...this.selections(), { ignore: ignore2 }]);
  }
  isSelectedById(ruleId) {
    return this.selections().some(
      ({ select: select2, extendSelect }) => select2?.includes(ruleId) || extendSelect?.includes(ruleId)
    );
  }
  severityOf(ruleId) {
    const named2 = this.get(SEVERITY).filter(([selector]) => specificity([selector], ruleId) > 0);
    return named2.sort(([a], [b]) => specificity([b], ruleId) - specificity([a], ruleId))[0]?.[1];
  }
  /** Ask about each folder on the way down from the project's root too: only those, and not the ones above it, count. */
  excludes(path, isFolder) {
    const isVendored = isFolder && !this.values.has(EXCLUDE) && EXCLUDE.default.includes(`${(0, import_node_path31.basename)(path)}/`);
    return this.ownExcludes().match(this.folder, path, isFolder) ?? isVendored;
  }
};

// src/workspace/workspace.ts
var SETTINGS_FILES = ["extlint.toml", "pyproject.toml"];
var CACHE_BUDGET = 48e6;
var Workspace = class _Workspace {
  constructor(registry2, options = {}) {
    this.registry = registry2;
    this.options = options;
    this.tree = new FileTree(options.overlay ?? /* @__PURE__ */ new Map());
    this.disk = this.tree.overlay.size > 0 ? new FileTree(/* @__PURE__ */ new Map()) : this.tree;
  }
  registry;
  options;
  tree;
  /** Settings ignore the overlay: an earlier commit is judged by today's settings. */
  disk;
  settings = /* @__PURE__ */ new Map();
  roots = /* @__PURE__ */ new Map();
  project;
  /** Characters read for the current project: before the last call of `projectAt`, since, and the most at once. */
  reads = { earlier: 0, latest: 0, most: 0 };
  fallbackSettings = once(() => {
    const { configFile, selection = {} } = this.options;
    const values = configFile ? parseSettings(this.registry, this.disk.read(configFile)) : void 0;
    return new Settings(this.registry, process.cwd(), values ?? /* @__PURE__ */ new Map(), selection);
  });
  withOverlay(overlay) {
    return new _Workspace(this.registry, { ...this.options, overlay: new Map([...this.tree.overlay, ...overlay]) });
  }
  read(path) {
    const file = this.tree.read(path);
    this.reads.latest += file.raw.length;
    return file;
  }
  /** One project is kept at a time. Its models are valid until the next call. */
  projectAt(root) {
    const { earlier, latest, most } = this.reads;
    this.reads = { earlier: earlier + latest, latest: 0, most: Math.max(most, latest) };
    if (this.project?.root !== root || this.reads.earlier > CACHE_BUDGET + this.reads.most) {
      this.project = new Project(root, this);
      this.reads = { earlier: 0, latest: 0, most: 0 };
    }
    return this.project;
  }
  settingsIn(folder) {
    if (this.options.configFile) return this.fallbackSettings();
    return remember(this.settings, folder, () => {
      for (const path of SETTINGS_FILES.map((name) => (0, import_node_path32.join)(folder, name))) {
        const values = this.disk.kindOf(path) && realPath(path) && parseSettings(this.registry, this.disk.read(path));
        if (values) return new Settings(this.registry, folder, values, this.options.selection ?? {});
      }
      return (0, import_node_path32.dirname)(folder) === folder ? this.fallbackSettings() : this.settingsIn((0, import_node_path32.dirname)(folder));
    });
  }
  /** The repository that holds a folder; outside one, the outermost folder with a build or settings file. */
  rootOf(folder) {
    return remember(this.roots, folder, () => {
      const folders = foldersUpFrom(folder);
      const markers = [...SETTINGS_FILES, ...this.registry.languages.flatMap((language) => language.projectMarkers)];
      return folders.find((candidate) => this.isDeclaredRoot(candidate)) ?? folders.findLast((candidate) => markers.some((marker) => this.tree.entries(candidate).has(marker)));
    });
  }
  isDeclaredRoot(folder) {
    if (this.tree.entries(folder).has(".git")) return true;
    const settings = this.settingsIn(folder);
    return settings.folder === folder && settings.get(ROOT2);
  }
};

// src/cli/progress.ts
var QUIET_MILLISECONDS = 1e3;
var MILLISECONDS_BETWEEN_UPDATES = 100;
var ERASE_LINE = "\r\x1B[K";
var isShown = false;
function progressMeter() {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return void 0;
  let nextUpdate = QUIET_MILLISECONDS;
  return (done, total2) => {
    if (performance.now() < nextUpdate) return;
    nextUpdate = performance.now() + MILLISECONDS_BETWEEN_UPDATES;
    isShown = true;
    process.stderr.write(`${ERASE_LINE}Checking file ${done} of ${total2}`);
  };
}
function eraseProgress() {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}

// src/cli/inputs.ts
async function readInputs(registry2, operands, flags, overlay) {
  const selection = readSelection(registry2, flags);
  const jobs = flags.jobs === void 0 ? (0, import_node_os2.availableParallelism)() : positiveInteger(Number(flags.jobs), "--jobs");
  const stdin = await readStdin(operands, flags["stdin-filename"]);
  const workspace = new Workspace(registry2, {
    selection,
    configFile: flags.config && (0, import_node_path33.resolve)(flags.config),
    overlay: stdin ? /* @__PURE__ */ new Map([[stdin.path, stdin.bytes.toString()]]) : overlay
  });
  const paths = stdin ? [stdin.path] : operands.length > 0 ? operands : ["."];
  const discovery = discover(workspace, paths, flags["force-exclude"]);
  for (const { path } of discovery.targets) workspace.settingsIn((0, import_node_path33.dirname)(path));
  const { scope } = discovery;
  const holdsAll = (folder) => workspace.tree.entries(folder).size > 0 && scope.every((path) => isInside(folder, path));
  const settingsOf = ({ file }) => workspace.settingsIn((0, import_node_path33.dirname)(file.path));
  const counts = (finding2) => isAtLeast(finding2.severity, flags["fail-on"] ?? settingsOf(finding2).get(FAIL_ON));
  return {
    ...discovery,
    workspace,
    run: { jobs, onProgress: progressMeter() },
    folder: foldersUpFrom(scope[0] ?? process.cwd()).find(holdsAll) ?? process.cwd(),
    stdin,
    counts,
    isFolded: (finding2) => finding2.severity === "info" && !counts(finding2) && !settingsOf(finding2).isSelectedById(finding2.rule)
  };
}
function readSelection(registry2, flags) {
  const selectors = (flag) => flags[flag]?.map((name) => readSelector(registry2, name, `--${flag}`));
  return { select: selectors("select"), extendSelect: selectors("extend-select"), ignore: selectors("ignore") };
}
async function readStdin(operands, name) {
  if (name === void 0) {
    if (operands.includes("-"))
      throw new UserError("to read standard input, give the file's name with --stdin-filename");
    return void 0;
  }
  if (operands.some((operand) => operand !== "-")) throw new UserError("--stdin-filename takes no other paths");
  return { path: canonicalPath(name), bytes: Buffer.concat(await process.stdin.toArray()) };
}

// src/known/baseline.ts
var import_node_fs8 = __toESM(require_node_fs(), 1);
var import_node_path34 = __toESM(require_node_path(), 1);

// src/known/baseline-file.ts
var FORMAT_VERSION = 1;
function parseBaseline(file) {
  requireText(file);
  if (file.text.trim() === "") return [];
  const name = displayPath(file.path);
  const notBaseline = (cause) => new UserError(`${name} is not an extlint baseline: ${cause}`);
  let document;
  try {
    document = JSON.parse(file.text);
  } catch (error) {
    throw notBaseline(causeOf(error).replace(/\s+/g, " "));
  }
  if (!isTable(document) || typeof document.version !== "number") throw notBaseline("it has no `version` number");
  if (document.version !== FORMAT_VERSION) {
    throw new UserError(
      `${name} has format version ${document.version}, and this release reads version ${FORMAT_VERSION}; upgrade extlint`
    );
  }
  if (!isTable(document.findings)) throw notBaseline("it has no `findings` object");
  return Object.entries(document.findings).flatMap(([path, entries]) => {
    if (!Array.isArray(entries)) throw notBaseline(`the findings of ${path} are not a list`);
    return entries.map((entry) => {
      const { rule, code } = isTable(entry) ? entry : {};
      if (typeof rule === "string" && typeof code === "string") return { path, rule, code };
      throw notBaseline(`a finding of ${path} lacks its \`rule\` or \`code\``);
    });
  });
}
function formatBaseline(entries) {
  const sorted = entries.toSorted(
    (a, b) => compareText(a.path, b.path) || compareText(a.rule, b.rule) || compareText(a.code, b.code)
  );
  const files = [...groupBy(sorted, (entry) => entry.path)].map(([path, own]) => {
    const lines = own.map(
      ({ rule, code }) => `      { "rule": ${JSON.stringify(rule)}, "code": ${JSON.stringify(code)} }`
    );
    return `
    ${JSON.stringify(path)}: [
${lines.join(",\n")}
    ]`;
  });
  return `{
  "version": ${FORMAT_VERSION},
  "findings": {${files.join(",")}
  }
}
`;
}

// src/known/baseline.ts
var Baselines = class {
  constructor(workspace, scope, targets, given, isUpdating) {
    this.workspace = workspace;
    this.scope = scope;
    this.given = given;
    const folders = /* @__PURE__ */ new Set([...scope, ...targets.map(({ path }) => (0, import_node_path34.dirname)(path))]);
    for (const path of new Set([...folders].flatMap((folder) => this.pathFor(folder) ?? []))) {
      const exists = (0, import_node_fs8.existsSync)(path);
      if (!exists && !isUpdating)
        throw new UserError(`there is no baseline ${displayPath(path)}; write it with --update-baseline`);
      this.entries.set(path, exists ? parseBaseline(readSourceFile(path)) : []);
    }
    if (isUpdating && this.entries.size === 0)
      throw new UserError("--update-baseline needs --baseline FILE, or `baseline` in the settings");
  }
  workspace;
  scope;
  given;
  entries = /* @__PURE__ */ new Map();
  /** The findings that no baseline lists, and the entries that no finding needs. */
  compare(results) {
    const comparisons = [...this.entries.keys()].map((path) => this.compareWith(path, results));
    const known2 = new Set(comparisons.flatMap((comparison) => comparison.known));
    return {
      fresh: results.flatMap(({ findings }) => findings.filter((finding2) => !known2.has(finding2))),
      stale: comparisons.flatMap(
        ({ baseline, stale }) => stale.map((entry) => ({ ...entry, baseline, path: (0, import_node_path34.resolve)((0, import_node_path34.dirname)(baseline), entry.path) }))
      )
    };
  }
  /** Writes each baseline, and says how it changed. */
  update(results) {
    return [...this.entries].map(([path, entries]) => {
      const { fresh, stale } = this.compareWith(path, results);
      const dropped = new Set(stale);
      const updated = [
        ...entries.filter((entry) => !dropped.has(entry)),
        ...fresh.map((finding2) => ({
          path: relativePath((0, import_node_path34.dirname)(path), finding2.file.path),
          rule: finding2.rule,
          code: codeOf2(finding2)
        }))
      ];
      const saved = (0, import_node_fs8.existsSync)(path) ? readSourceFile(path) : void 0;
      const text2 = formatBaseline(updated);
      if (saved?.text !== text2) replaceFile(path, saved?.withLineEnds(text2, 0) ?? text2);
      this.entries.set(path, updated);
      return { path, total: updated.length, added: fresh.length, removed: stale.length };
    });
  }
  compareWith(baseline, allResults) {
    const results = allResults.filter(({ target }) => this.pathFor((0, import_node_path34.dirname)(target.path)) === baseline);
    const findings = results.flatMap((result) => result.findings);
    const folder = (0, import_node_path34.dirname)(baseline);
    const [fresh, unmatched] = pairOff(
      [findings, this.entries.get(baseline) ?? []],
      (finding2) => `${relativePath(folder, finding2.file.path)}\0${identityOf2(finding2)}`,
      ({ path, rule, code }) => `${path}\0${identity(rule, code)}`
    );
    const isFresh2 = new Set(fresh);
    const linted = new Map(results.map((result) => [result.target.path, result]));
    const stale = [...groupBy(unmatched, (entry) => (0, import_node_path34.resolve)(folder, entry.path))].flatMap(
      ([path, entries]) => this.noLongerNeeded(entries, path, linted.get(path))
    );
    return { baseline, fresh, stale, known: findings.filter((finding2) => !isFresh2.has(finding2)) };
  }
  /** An entry without a finding is stale only if this run would have seen the finding. */
  noLongerNeeded(entries, path, result) {
    if (result) {
      const rulesRun = this.workspace.settingsIn((0, import_node_path34.dirname)(path)).ruleIdsFor(path);
      return result.failure || result.unread.length > 0 ? [] : entries.filter(({ rule }) => rulesRun.has(rule));
    }
    const covering = this.scope.find((given) => isInside(given, path));
    const isUnseen = (top) => foldersUpFrom(path, top).some((folder) => this.workspace.tree.unlisted.has(folder));
    if (!covering || isUnseen(covering)) return [];
    return !this.workspace.tree.kindOf(path) || isLeftOut(this.workspace, covering, path) ? entries : [];
  }
  pathFor(folder) {
    if (this.given) return this.given;
    const settings = this.workspace.settingsIn(folder);
    const name = settings.get(BASELINE);
    return name && (0, import_node_path34.resolve)(settings.folder, name);
  }
};

// src/cli/new-findings.ts
async function newFindings(results, baselines, since) {
  const { fresh, stale } = baselines.compare(results);
  if (!since || fresh.length === 0) return { fresh, stale };
  const added = new Set(await since.fresh(results));
  return { fresh: fresh.filter((finding2) => added.has(finding2)), stale };
}
function openBaselines({ workspace, scope, targets }, given, isUpdating = false) {
  return new Baselines(workspace, scope, targets, given && canonicalPath(given), isUpdating);
}

// src/report/colors.ts
var import_chalk = __toESM(require_chalk(), 1);
var plain3 = (text2) => text2;
var NO_COLORS = { error: plain3, warning: plain3, info: plain3, strong: plain3, faint: plain3 };
function terminalColors() {
  if (process.env.NO_COLOR || !(process.stdout.isTTY || process.env.FORCE_COLOR)) return NO_COLORS;
  const chalk = new import_chalk.Chalk();
  return {
    error: chalk.bold.red,
    warning: chalk.bold.yellow,
    info: chalk.bold.cyan,
    strong: chalk.bold,
    faint: chalk.blue
  };
}

// src/report/position.ts
var COLUMN_UNITS = {
  characters: (text2) => text2.length - (text2.match(/[\uDC00-\uDFFF]/g)?.length ?? 0),
  utf16: (text2) => text2.length,
  bytes: (text2) => Buffer.byteLength(text2)
};
function rangeOf2({ file, start, end }, unit = "characters") {
  const columnOf = (offset) => bomWidth(file, offset, unit) + COLUMN_UNITS[unit](file.textBefore(offset)) + 1;
  return { line: file.lineOf(start), column: columnOf(start), endLine: file.lineOf(end), endColumn: columnOf(end) };
}
function bomWidth(file, offset, unit) {
  return unit === "bytes" && file.lineOf(offset) === 1 ? Buffer.byteLength(file.raw.slice(0, file.rawOffset(0))) : 0;
}

// src/report/github.ts
var COMMANDS2 = { error: "error", warning: "warning", info: "notice" };
var escapeData = (text2) => text2.replace(/[%\r\n]/g, encodeURIComponent);
var escapeProperty = (text2) => text2.replace(/[%\r\n:,]/g, encodeURIComponent);
function formatGithub({ findings }) {
  const lines = findings.map((finding2) => {
    const { line, endLine, column, endColumn } = rangeOf2(finding2);
    const file = displayPath(finding2.file.path);
    const properties = {
      file,
      line,
      endLine,
      ...line === endLine && { col: column, endColumn },
      title: `extlint (${finding2.rule})`
    };
    const list = Object.entries(properties).map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
    const message2 = printable(`${file}:${line}:${column}: ${finding2.message} ${finding2.advice}`);
    return `::${COMMANDS2[finding2.severity]} ${list.join(",")}::${escapeData(message2)}
`;
  });
  return lines.join("");
}

// src/report/run-report.ts
function fingerprintsIn({ known: known2, findings }, folder = process.cwd()) {
  const all = fingerprints([...known2, ...findings], folder);
  return (finding2) => all.get(finding2);
}
function toJson(value) {
  return `${JSON.stringify(value, null, 2)}
`;
}

// src/report/gitlab.ts
var SEVERITIES2 = { error: "major", warning: "minor", info: "info" };
function formatGitlab(report) {
  const fingerprintOf = fingerprintsIn(report);
  return toJson(
    report.findings.map((finding2) => {
      const { line, endLine } = rangeOf2(finding2);
      return {
        description: `${finding2.message} ${finding2.advice}`,
        check_name: finding2.rule,
        fingerprint: fingerprintOf(finding2),
        severity: SEVERITIES2[finding2.severity],
        location: { path: displayPath(finding2.file.path), lines: { begin: line, end: endLine } }
      };
    })
  );
}

// src/report/json.ts
function formatJson(report, withStatistics) {
  const { fileCount, findings, known: known2, stale, unread, notes, failures, fixed } = report;
  return toJson({
    files: fileCount,
    findings: findings.map(findingToJson),
    unread: unread.map((lines) => ({ ...lines, path: displayPath(lines.path) })),
    known: known2.length,
    staleBaselineEntries: stale.map(({ path, rule, code }) => ({ path: displayPath(path), rule, code })),
    fixed: fixed && { ...fixed, files: fixed.files.map(displayPath), companions: fixed.companions.map(displayPath) },
    statistics: withStatistics ? statistics(findings) : void 0,
    notes,
    errors: failures
  });
}
function findingToJson(finding2) {
  const { rule, severity, file, message: message2, advice, fix: fix2, caveat } = finding2;
  const edits = fix2?.edits.map((edit) => ({
    path: displayPath(edit.file.path),
    ...rangeOf2(edit),
    text: edit.file.withLineEnds(edit.text, edit.start)
  }));
  return {
    rule,
    severity,
    path: displayPath(file.path),
    ...rangeOf2(finding2),
    message: message2,
    advice,
    fix: fix2 ? { safety: fix2.safety, title: fix2.title, migration: fix2.migration, edits } : null,
    caveat: caveat ?? null
  };
}

// src/fix/standalone.ts
function hasStandaloneFix({ file, fix: fix2 }) {
  return fix2?.safety === "safe" && !fix2.migration && fix2.edits.every((edit) => edit.file.path === file.path);
}
function joinEdits(edits) {
  const [sorted] = editsByFile(edits).values();
  return sorted?.reduce((joined, next) => ({
    file: joined.file,
    start: joined.start,
    end: next.end,
    text: joined.text + joined.file.text.slice(joined.end, next.start) + next.text
  }));
}

// src/report/rdjson.ts
function byteRange(location) {
  const { line, column, endLine, endColumn } = rangeOf2(location, "bytes");
  return { start: { line, column }, end: { line: endLine, column: endColumn } };
}
function formatRdjson({ findings }) {
  const diagnostics = findings.map((finding2) => {
    const edit = hasStandaloneFix(finding2) && joinEdits(finding2.fix?.edits ?? []);
    return {
      message: `${finding2.message} ${finding2.advice}`,
      severity: finding2.severity.toUpperCase(),
      code: { value: finding2.rule },
      location: { path: displayPath(finding2.file.path), range: byteRange(finding2) },
      suggestions: edit ? [{ range: byteRange(edit), text: edit.text }] : []
    };
  });
  return toJson({ source: { name: "extlint" }, diagnostics });
}

// src/report/rule-page.ts
var import_node_path35 = __toESM(require_node_path(), 1);
var FENCE_LANGUAGES = { ".toml": "toml", ".py": "python", ".jl": "julia" };
var FIXES = { safe: "Has a safe fix.", unsafe: "Has an unsafe fix.", none: "No fix." };
function rulePage({ id, severity, optIn, fixes, docs }) {
  const sections = [
    `# ${id}`,
    docs.summary,
    `Severity: ${severity}. ${optIn ? `Off by default: select it by id.` : "On by default."} ${FIXES[fixes]}`,
    "## Why it matters",
    docs.why,
    "## Example",
    ...codeBlocks(docs.bad, {}),
    "Instead:",
    ...codeBlocks(docs.good, docs.bad),
    "## Not reported",
    docs.exempt,
    "## Fix",
    docs.fix
  ];
  return `${sections.map((section) => section.trim()).join("\n\n")}
`;
}
function codeBlocks(example, shown2) {
  const files = Object.entries(example);
  return files.flatMap(([name, code]) => {
    if (shown2[name] === code) return [];
    const extension = (0, import_node_path35.extname)(name);
    const language = FENCE_LANGUAGES[extension] ?? (/^\.p[xy]/.test(extension) ? "cython" : /^\.[ch]/.test(extension) ? "cpp" : "");
    const block = `\`\`\`${language}
${code.replace(/^\n/, "").trimEnd()}
\`\`\``;
    return files.length > 1 ? [`\`${name}\`:`, block] : [block];
  });
}

// src/report/sarif.ts
var LEVELS2 = { error: "error", warning: "warning", info: "note" };
var MAX_DESCRIPTION_LENGTH = 1e3;
var artifact = (path) => ({ uri: displayPath(path).split("/").map(encodeURIComponent).join("/") });
var message = (text2) => ({ text: text2.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") });
function region(location) {
  const { line, column, endLine, endColumn } = rangeOf2(location, "utf16");
  return { startLine: line, startColumn: column, endLine, endColumn };
}
function formatSarif(report) {
  const fingerprintOf = fingerprintsIn(report);
  const rules2 = report.rules.filter(({ id }) => report.findings.some(({ rule }) => rule === id));
  const results = report.findings.map((finding2) => ({
    ruleId: finding2.rule,
    ruleIndex: rules2.findIndex(({ id }) => id === finding2.rule),
    level: LEVELS2[finding2.severity],
    message: message(`${finding2.message} ${finding2.advice}`),
    locations: [{ physicalLocation: { artifactLocation: artifact(finding2.file.path), region: region(finding2) } }],
    // Not `primaryLocationLineHash`: GitHub computes that itself, and warns if ours differs.
    partialFingerprints: { "extlint/v1": fingerprintOf(finding2) },
    fixes: safeFixes(finding2)
  }));
  const toolExecutionNotifications = [
    ...report.failures.map((failure) => ({ level: "error", message: message(failure) })),
    ...report.unread.map(({ path, line, endLine, reason }) => ({
      level: "warning",
      message: message(`Unread: ${reason}`),
      locations: [{ physicalLocation: { artifactLocation: artifact(path), region: { startLine: line, endLine } } }]
    }))
  ];
  const run = {
    tool: { driver: { name: "extlint", version: version(), rules: rules2.map(describeRule) } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: report.failures.length === 0, toolExecutionNotifications }],
    results
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
function describeRule(rule) {
  const { summary, why } = rule.docs;
  return {
    id: rule.id,
    shortDescription: { text: summary },
    fullDescription: { text: why.trim().split("\n\n")[0]?.slice(0, MAX_DESCRIPTION_LENGTH) },
    help: { text: why.trim(), markdown: rulePage(rule) },
    defaultConfiguration: { level: LEVELS2[rule.severity] }
  };
}
function safeFixes({ fix: fix2 }) {
  if (fix2?.safety !== "safe" || fix2.migration) return void 0;
  const artifactChanges = [...editsByFile(fix2.edits)].map(([path, edits]) => ({
    artifactLocation: artifact(path),
    replacements: edits.map((edit) => ({
      deletedRegion: region(edit),
      insertedContent: { text: edit.file.withLineEnds(edit.text, edit.start) }
    }))
  }));
  return [{ description: message(fix2.title), artifactChanges }];
}

// src/report/blocks.ts
function inBlocks(findings) {
  const keyOf = (finding2) => finding2.block ? `${finding2.rule} ${finding2.block.start} ${finding2.file.path}` : finding2;
  return [...groupBy(findings, keyOf).values()];
}
function describeFix({ fix: fix2, caveat }) {
  if (!fix2) return caveat && `No fix: ${caveat}.`;
  return fix2.safety === "safe" ? `Safe fix: ${fix2.title}.` : `Unsafe fix: ${fix2.title}. It is unsafe because ${caveat}.`;
}

// src/report/code-frame.ts
var MAX_CONTEXT2 = 100;
var shown = (text2) => printable(text2).replaceAll("	", "    ");
var width = (text2) => COLUMN_UNITS.characters(text2.replace(new RegExp("\\p{Mark}", "gu"), ""));
function frameLine({ file, start, end }) {
  const line = file.lineAround(start);
  const markEnd = Math.min(end, line.end, start + MAX_CONTEXT2);
  const from = Math.max(line.start, start - MAX_CONTEXT2);
  const to = Math.min(line.end, markEnd + MAX_CONTEXT2);
  const before = (from > line.start ? "..." : "") + shown(file.text.slice(from, start));
  const marked = shown(file.text.slice(start, markEnd));
  const after = shown(file.text.slice(markEnd, to)) + (to < line.end ? "..." : "");
  return {
    number: file.lineOf(start),
    code: before + marked + after,
    marker: " ".repeat(width(before)) + "^".repeat(Math.max(1, width(marked)))
  };
}

// src/report/text.ts
var MAX_FRAMES_IN_BLOCK = 5;
function formatText(report, { colors, isFolded }) {
  const blocks = inBlocks(report.findings.filter((finding2) => !isFolded(finding2)));
  const folded = [...groupBy(report.findings.filter(isFolded), (finding2) => finding2.rule)].map(([rule, findings]) => {
    const files = count(new Set(findings.map(({ file }) => file.path)).size, "file");
    return `${colors.info(`info[${rule}]`)}: ${count(findings.length, "finding")} in ${files}; see them with --select ${rule}
`;
  });
  return [...blocks.map((block) => formatBlock(block, colors)), ...folded].join("");
}
function formatConcise({ findings }, { colors }) {
  const lines = findings.map((finding2) => {
    const fix2 = finding2.fix ? ` [${finding2.fix.safety} fix]` : "";
    return `${placeOf3(finding2)}: ${labelOf(finding2, colors)} ${printable(finding2.message)}${fix2}
`;
  });
  return lines.join("");
}
function formatStatistics({ findings }, { colors }) {
  const rows2 = statistics(findings);
  const countWidth = String(rows2[0]?.count).length;
  const ruleWidth = Math.max(...rows2.map(({ rule }) => rule.length));
  const lines = rows2.map((row) => {
    const fixes = ["safe", "unsafe"].flatMap(
      (safety) => row[safety] > 0 ? count(row[safety], `${safety} fix`, `${safety} fixes`) : []
    );
    const name = colors.strong(fixes.length > 0 ? row.rule.padEnd(ruleWidth) : row.rule);
    return `${[String(row.count).padStart(countWidth), name, fixes.join(", ")].join("  ").trimEnd()}
`;
  });
  return lines.join("");
}
function formatBlock(findings, colors) {
  const [first] = findings;
  const frames = findings.slice(0, MAX_FRAMES_IN_BLOCK).map(frameLine);
  const margin = " ".repeat(String(frames.at(-1)?.number).length);
  const hidden = findings.length - frames.length;
  const remarks = [hidden > 0 && `And ${hidden} more in this block.`, first.advice, describeFix(first)];
  const lines = [
    `${labelOf(first, colors)}: ${colors.strong(printable(first.message))}`,
    `${margin}${colors.faint("-->")} ${placeOf3(first)}`,
    ...frames.flatMap(({ number: number3, code, marker }) => [
      `${colors.faint(`${String(number3).padStart(margin.length)} |`)} ${code}`,
      `${margin} ${colors.faint("|")} ${colors[first.severity](marker)}`
    ]),
    ...remarks.flatMap((remark) => remark ? `${margin} ${colors.faint("=")} ${printable(remark)}` : [])
  ];
  return `${lines.join("\n")}

`;
}
function labelOf({ severity, rule }, colors) {
  return colors[severity](`${severity}[${rule}]`);
}
function placeOf3(finding2) {
  const { line, column } = rangeOf2(finding2);
  return `${printablePath(finding2.file.path)}:${line}:${column}`;
}

// src/cli/output.ts
var CI_FORMATTERS = { sarif: formatSarif, github: formatGithub, gitlab: formatGitlab, rdjson: formatRdjson };
function toReport(inputs, results, sifted) {
  const all = results.flatMap((result) => result.findings);
  const { fresh = all, stale = [] } = sifted ?? {};
  const isFresh2 = new Set(fresh);
  return {
    rules: inputs.workspace.registry.allRules,
    fileCount: results.filter((result) => result.isLinted).length,
    findings: fresh,
    known: all.filter((finding2) => !isFresh2.has(finding2)),
    stale,
    unread: results.flatMap((result) => result.unread),
    notes: [.../* @__PURE__ */ new Set([...inputs.notes, ...results.flatMap((result) => result.notes)])],
    failures: [...inputs.failures, ...results.flatMap((result) => result.failure ?? [])]
  };
}
function printReport(report, summary, inputs, flags, stream = process.stdout) {
  eraseProgress();
  const format = flags["output-format"] ?? "text";
  if (format === "text" || format === "concise") {
    const formatter = flags.statistics ? formatStatistics : { text: formatText, concise: formatConcise }[format];
    stream.write(
      formatter(report, { colors: terminalColors(), isFolded: inputs.isFolded }) + formatRemarks(report) + summary
    );
    printToStderr(formatFailures(report.failures));
  } else if (format === "json") {
    stream.write(formatJson(report, flags.statistics === true));
    printToStderr(formatFailures(report.failures));
  } else {
    stream.write(CI_FORMATTERS[format](report));
    printRemarks(report, flags.statistics ? formatStatistics(report, { colors: terminalColors() }) : "");
  }
}
function printRemarks(report, summary) {
  eraseProgress();
  printToStderr(formatRemarks(report) + summary + formatFailures(report.failures));
}
function printToStderr(text2) {
  if (text2) process.stderr.write(text2);
}
function exitCode(report, hasFindings, { strict }) {
  if (report.failures.length > 0) return 2;
  return Number(hasFindings || strict === true && report.unread.length > 0);
}

// src/cli/lint-command.ts
async function lintCommand(registry2, operands, flags) {
  const isUpdating = flags["update-baseline"] === true;
  const clash2 = ["since", "diff", "stdin-filename"].find((flag) => isUpdating && flags[flag]);
  if (clash2) throw new UserError(`--update-baseline cannot be combined with --${clash2}`);
  if (flags.since && flags["stdin-filename"]) throw new UserError("--since cannot be combined with --stdin-filename");
  const inputs = await readInputs(registry2, operands, flags);
  inputs.notes.push(...recoverInterruptedFixes(inputs.targets, flags.fix === true && !flags.diff && !inputs.stdin));
  const baselines = openBaselines(inputs, flags.baseline, isUpdating);
  const since = flags.since ? new Since(inputs.workspace, inputs.run, Repository.at(inputs.folder), flags.since) : void 0;
  const targets = since?.affected(inputs.targets) ?? inputs.targets;
  const select2 = async (all) => (await newFindings(all, baselines, since)).fresh;
  const fixing = flags.fix || flags.diff ? await runFixes(inputs, targets, flags, select2) : void 0;
  const results = fixing?.results ?? await lint(inputs.workspace, targets, inputs.run);
  const updates = isUpdating ? baselines.update(results) : [];
  const report = withFixes(toReport(inputs, results, await newFindings(results, baselines, since)), fixing);
  const hasFindings = report.findings.some(inputs.counts);
  if (flags.diff) {
    printRemarks(report, formatPatchSummary(report));
    return exitCode(report, hasFindings || Boolean(report.fixed?.findings), flags);
  }
  const stream = fixing && inputs.stdin ? process.stderr : process.stdout;
  printReport(report, formatBaselineUpdates(updates) + formatSummary(report), inputs, flags, stream);
  return exitCode(report, hasFindings, flags);
}
function withFixes(report, fixing) {
  if (!fixing) return report;
  const { changed, fixedCount, notes, held, failures } = fixing;
  const companions = changed.filter((file) => file.isCompanion).map(({ path }) => path);
  return {
    ...report,
    notes: [.../* @__PURE__ */ new Set([...report.notes, ...notes, ...held])],
    failures: [...report.failures, ...failures],
    fixed: { findings: fixedCount, files: changed.map(({ path }) => path), companions }
  };
}

// src/cli/parse-command.ts
async function parseCommand(registry2, operands, flags) {
  const inputs = await readInputs(registry2, operands, flags);
  const report = toReport(inputs, await lint(inputs.workspace, inputs.targets, { ...inputs.run, mode: "parse" }));
  printReport(report, formatParseSummary(report), inputs, flags);
  return exitCode(report, false, flags);
}

// src/cli/review-command.ts
var import_node_path36 = __toESM(require_node_path(), 1);

// src/review/client.ts
var import_core158 = __toESM(require_core(), 1);
var import_plugin_paginate_rest = __toESM(require_plugin_paginate_rest(), 1);
var import_plugin_retry = __toESM(require_plugin_retry(), 1);
var import_plugin_throttling = __toESM(require_plugin_throttling(), 1);
var MAX_WAIT_SECONDS = 120;
var MAX_WAITS = 2;
var TIMEOUT_MILLISECONDS = 6e4;
var isExhausted = ({ response }) => response?.headers["x-ratelimit-remaining"] === "0";
function isRateLimit(error) {
  const saysWait = isExhausted(error) || error.response?.headers["retry-after"] !== void 0 || /rate limit/i.test(error.message);
  return error.status === 429 || error.status === 403 && saysWait;
}
function nameRateLimits(octokit) {
  octokit.hook.error("request", (error) => {
    const hasOwnDelay = error.response?.headers["retry-after"] !== void 0 || !isExhausted(error);
    if (isRateLimit(error) && hasOwnDelay) error.message += " (secondary rate limit)";
    throw error;
  });
}
function token() {
  return (process.env.GITHUB_TOKEN || process.env.GH_TOKEN)?.trim();
}
function connect() {
  if (!token()) throw new UserError("set GITHUB_TOKEN to a token that may write pull requests, or use --dry-run");
  const mayWait = (seconds, _request, _client, waits) => seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
  const silent = () => {
  };
  const ClientClass = import_core158.Octokit.plugin(nameRateLimits, import_plugin_paginate_rest.paginateRest, import_plugin_throttling.throttling, import_plugin_retry.retry);
  return new ClientClass({
    auth: token(),
    baseUrl: process.env.GITHUB_API_URL?.replace(/\/+$/, "") || void 0,
    userAgent: `extlint/${version()}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: {
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) })
    },
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
    retry: { doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] }
  });
}
function statusOf(error) {
  return error instanceof Error ? error.status : void 0;
}
function safeCauseOf(error) {
  const secret = token();
  const cause = causeOf(error);
  return (secret ? cause.replaceAll(secret, "***") : cause).replace(/\s+/g, " ").slice(0, 300);
}
function explainFailure(error, isFork) {
  const status = statusOf(error);
  if (status === void 0) return error;
  const failure = error;
  if (isRateLimit(failure)) {
    const { "retry-after": delay, "x-ratelimit-reset": reset } = failure.response?.headers ?? {};
    const resetTime = new Date(Number(reset) * 1e3).toJSON();
    const when = Number(delay) > 0 ? `in ${Number(delay)} seconds` : isExhausted(failure) && resetTime ? `after ${resetTime}` : "in a few minutes";
    return new UserError(`GitHub's rate limit is used up; run the job again ${when}`);
  }
  const permission = isFork ? "a fork's pull request gets a read-only token, so use the two-step workflow (--save, then --from in a `workflow_run` job with `pull-requests: write`)" : "give the job the permission `pull-requests: write`";
  const advice = {
    401: "check GITHUB_TOKEN",
    403: permission,
    404: "check --repo and --pr, and that the token may read the repository"
  };
  const what = failure.response ? `GitHub answered ${status}` : "GitHub could not be reached";
  return new UserError(
    `${what} (${safeCauseOf(error)}); ${advice[status] ?? "check GITHUB_API_URL, or run the job again"}`
  );
}

// src/review/markdown.ts
var ZERO_WIDTH_SPACE = "\u200B";
function longestBacktickRun(text2) {
  return (text2.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function codeSpan(text2) {
  const ticks = "`".repeat(longestBacktickRun(text2) + 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + printable(text2) + padding + ticks;
}
function fenced(info, text2) {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text2) + 1));
  return `${fence}${info}
${text2}
${fence}`;
}
function prose(text2) {
  const parts = printable(text2).split(/(?<!`)`([^`]+)`(?!`)/);
  return parts.map((part, index) => index % 2 === 1 ? codeSpan(part) : plain4(part)).join("");
}
function plain4(text2) {
  return text2.replace(/[\\`*_[\]~|$!]/g, "\\$&").replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[character]).replace(/[@#]|:(?=\S)|\bwww|\bGH(?=-)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

// src/review/marker.ts
var MAX_FINGERPRINTS = 1500;
function formatMarker({ job, fingerprints: fingerprints2 }) {
  return `<!-- extlint job=${job} findings=${fingerprints2.slice(0, MAX_FINGERPRINTS).join(",")} -->`;
}
function parseMarker(body) {
  const [, job, list] = /^<!-- extlint job=([0-9a-f]+) findings=([0-9a-f,]+) -->/.exec(body ?? "") ?? [];
  return job && list ? { job, fingerprints: list.split(",") } : void 0;
}

// src/review/compose.ts
var MAX_COMMENTS = 30;
var MAX_BODY_BYTES = 6e4;
var MAX_UNREAD_SHOWN = 5;
function composeReview(findings, diffOf, posted) {
  const { commit, job } = findings;
  const setFingerprint = digest(
    findings.remarks.flatMap((remark) => remark.fingerprints).sort().join()
  );
  const remarks = findings.remarks.filter(({ fingerprints: fingerprints3 }) => fingerprints3.some((fingerprint) => !posted.has(fingerprint))).sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (remarks.length === 0 || posted.has(setFingerprint)) return void 0;
  const comments = [];
  const listed = [];
  for (const remark of remarks) {
    const diff = comments.length < MAX_COMMENTS ? diffOf(remark.path) : void 0;
    if (diff?.has(remark.line)) comments.push(toComment(remark, diff, job));
    else listed.push(remark);
  }
  const fingerprints2 = [setFingerprint, ...listed.flatMap((remark) => remark.fingerprints)];
  const head = [formatMarker({ job, fingerprints: fingerprints2 }), `**extlint** has ${count(remarks.length, "new finding")}.`];
  if (findings.unreadPaths.length > 0) {
    const names = findings.unreadPaths.slice(0, MAX_UNREAD_SHOWN).map(codeSpan).join(", ");
    head.push(`${count(findings.unreadPaths.length, "changed file")} could not be read whole: ${names}.`);
  }
  return { commit_id: commit, event: "COMMENT", body: withList(head.join("\n\n"), listed), comments };
}
function toComment(remark, diff, job) {
  const { path, line, fingerprints: fingerprints2, message: message2, advice, fixNote } = remark;
  const { suggestion: offered } = remark;
  const fits = offered && offered.startLine <= line && line <= offered.endLine && diff.canSuggest(offered.startLine, offered.endLine);
  const suggestion = fits ? offered : void 0;
  const command = commandFor(remark);
  const paragraphs = [
    formatMarker({ job, fingerprints: fingerprints2 }),
    `${labelOf2(remark)}: ${prose(`${message2} ${advice}`)}`,
    fixNote && prose(fixNote).replace(/^(?![A-Z])/, "\u200B"),
    suggestion ? fenced("suggestion", suggestion.text) : command && fenced("sh", command),
    `<sub>Details: \`extlint rule ${remark.rule}\`. If it is deliberate, say why in a comment: \`extlint: ignore[${remark.rule}] reason\`.</sub>`
  ];
  const { startLine = line, endLine = line } = suggestion ?? {};
  const range = startLine < endLine ? { start_line: startLine, start_side: "RIGHT" } : {};
  return { path, body: paragraphs.filter(Boolean).join("\n\n"), line: endLine, side: "RIGHT", ...range };
}
function withList(head, remarks) {
  if (remarks.length === 0) return head;
  let body = `${head}

These have no comment of their own: they are outside the diff, in a file that GitHub shows no diff for, or past the first ${MAX_COMMENTS}.
`;
  let size = Buffer.byteLength(body);
  for (const [index, remark] of remarks.entries()) {
    const command = commandFor(remark);
    const place = codeSpan(`${remark.path}:${remark.line}`);
    const item = `
- ${place} ${labelOf2(remark)}: ${prose(`${remark.message} ${remark.advice}`)}${command ? ` To fix: ${codeSpan(command)}` : ""}`;
    size += Buffer.byteLength(item);
    if (size > MAX_BODY_BYTES)
      return `${body}

And ${remarks.length - index} more; \`extlint --since BRANCH\` lists them all.`;
    body += item;
  }
  return body;
}
function labelOf2({ severity, rule }) {
  return `**${severity}** \`${rule}\``;
}
function commandFor({ fix: fix2, rule, path }) {
  if (!fix2) return void 0;
  const operand = fix2.isMigration ? "." : shellWord(printable(path).replace(/^(?=-)/, "./"));
  return `extlint --fix${fix2.isSafe ? "" : " --unsafe-fixes"} --select ${rule} ${operand}`;
}
function shellWord(text2) {
  return /^[\w./+-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
}

// src/review/diff-lines.ts
var DiffLines = class {
  /** Lines get the same number while no hunk ends and no deleted line lies between them. */
  stretches = /* @__PURE__ */ new Map();
  constructor(patch) {
    let line = 0;
    let stretch = 0;
    for (const text2 of patch.split("\n")) {
      const start = /^@@ -\d+(?:,\d+)? \+(\d+)/.exec(text2)?.[1];
      if (start !== void 0) line = Number(start);
      if (start !== void 0 || text2.startsWith("-")) stretch += 1;
      else if (text2.startsWith("diff ")) line = 0;
      else if (line > 0 && /^[ +]/.test(text2)) this.stretches.set(line++, stretch);
    }
  }
  has(line) {
    return this.stretches.has(line);
  }
  /** GitHub rejects a range that spans hunks, and cannot commit a suggestion over deleted lines. */
  canSuggest(startLine, endLine) {
    return this.has(startLine) && this.stretches.get(startLine) === this.stretches.get(endLine);
  }
};

// src/review/event.ts
var v = __toESM(require_valibot(), 1);
function eventSchema() {
  const commit = v.optional(v.object({ sha: v.string() }));
  const owned = v.object({ owner: v.object({ login: v.string() }) });
  return v.object({
    number: v.optional(v.number()),
    pull_request: v.optional(v.object({ number: v.optional(v.number()), head: commit, base: commit })),
    issue: v.optional(v.object({ number: v.number() })),
    workflow_run: v.optional(v.object({ head_sha: v.string(), head_branch: v.string(), head_repository: owned }))
  });
}
function readEvent() {
  const path = process.env.GITHUB_EVENT_PATH;
  try {
    return path ? v.parse(eventSchema(), JSON.parse(readSourceFile(path).text)) : {};
  } catch (error) {
    throw new UserError(`GITHUB_EVENT_PATH does not name a workflow event: ${causeOf(error)}`);
  }
}
function repositoryName(flag) {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(flag ?? process.env.GITHUB_REPOSITORY ?? "") ?? [];
  if (!owner || !repo) throw new UserError("give the repository with --repo OWNER/NAME");
  return { owner, repo };
}
function pullRequestNumber(flag, event) {
  if (flag !== void 0) return positiveInteger(Number(flag), "--pr");
  const fromRef = /^refs\/pull\/(\d+)\//.exec(process.env.GITHUB_REF ?? "")?.[1];
  return event.pull_request?.number ?? event.number ?? event.issue?.number ?? (fromRef ? Number(fromRef) : void 0);
}

// src/review/findings-file.ts
var v2 = __toESM(require_valibot(), 1);
var MAX_TEXT_LENGTH = 2e3;
var MAX_SUGGESTION_LENGTH = 1e4;
function findingsSchema() {
  const hash = v2.pipe(v2.string(), v2.regex(/^[0-9a-f]{16}$/));
  const lineNumber = v2.pipe(v2.number(), v2.safeInteger(), v2.minValue(1));
  const prose2 = v2.pipe(
    v2.string(),
    v2.transform((text2) => text2.slice(0, MAX_TEXT_LENGTH))
  );
  const path = v2.pipe(
    v2.string(),
    v2.maxLength(1e3),
    v2.check((name) => name.split("/").every((part) => !["", ".", ".."].includes(part)), "a path leaves the repository")
  );
  const remark = v2.strictObject({
    rule: v2.pipe(v2.string(), v2.regex(/^[a-z]{1,20}\/[a-z0-9-]{1,60}$/)),
    severity: v2.picklist(SEVERITIES),
    path,
    line: lineNumber,
    /** Several where one remark stands for a block of findings. */
    fingerprints: v2.pipe(v2.array(hash), v2.minLength(1)),
    message: prose2,
    advice: prose2,
    /** What the fix does, or why there is none. */
    fixNote: v2.optional(prose2),
    fix: v2.optional(v2.strictObject({ isSafe: v2.boolean(), isMigration: v2.boolean() })),
    suggestion: v2.optional(
      v2.pipe(
        v2.strictObject({
          startLine: lineNumber,
          endLine: lineNumber,
          text: v2.pipe(v2.string(), v2.maxLength(MAX_SUGGESTION_LENGTH))
        }),
        v2.check(({ startLine, endLine }) => startLine <= endLine, "a range is reversed")
      )
    )
  });
  return v2.strictObject({
    version: v2.literal(1),
    commit: v2.pipe(v2.string(), v2.regex(/^[0-9a-f]{40,64}$/)),
    /** Tells apart jobs that review other paths or rules, so that one does not resolve another's threads. */
    job: hash,
    remarks: v2.array(remark),
    /** New findings that get no remark. Their threads stay open, like those in files that were not read whole. */
    quiet: v2.array(hash),
    unreadPaths: v2.array(path)
  });
}
function readFindingsFile(file) {
  const { text: text2 } = readSourceFile(file);
  const refuse = (cause) => new UserError(`${displayPath(file)} was not written by \`extlint review --save\`: ${cause.slice(0, 200)}`);
  let data;
  try {
    data = JSON.parse(text2);
  } catch (error) {
    throw refuse(causeOf(error));
  }
  const { success, output, issues } = v2.safeParse(findingsSchema(), data, { abortEarly: true });
  if (!success) throw refuse(`at ${v2.getDotPath(issues[0]) ?? "the top"}: ${issues[0].message}`);
  return output;
}

// src/review/threads.ts
var THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved viewerCanResolve comments(first: 1) { nodes { body } } }
      }
    }
  }
}`;
var RESOLVE = "mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }";
async function threadsOf(pull, after) {
  const { owner, repo, pull_number: number3 } = pull.address;
  const page = await pull.client.graphql(THREADS, { owner, repo, number: number3, after });
  const { pageInfo, nodes } = page.repository.pullRequest.reviewThreads;
  return pageInfo.hasNextPage ? [...nodes, ...await threadsOf(pull, pageInfo.endCursor)] : nodes;
}
async function resolveMendedThreads(pull, findings) {
  const present = /* @__PURE__ */ new Set([...findings.quiet, ...findings.remarks.flatMap((remark) => remark.fingerprints)]);
  const isMended = ({ isResolved, path, comments }) => {
    const marker = parseMarker(comments.nodes[0]?.body);
    if (isResolved || marker?.job !== findings.job || findings.unreadPaths.includes(path)) return false;
    return !marker.fingerprints.some((fingerprint) => present.has(fingerprint));
  };
  const leftOpen = "Threads whose finding is gone were left open";
  const permission = "resolving needs the permission `contents: write`";
  try {
    const mended = (await threadsOf(pull)).filter(isMended);
    const allowed = mended.filter((thread) => thread.viewerCanResolve);
    for (const { id } of allowed) await pull.client.graphql(RESOLVE, { threadId: id });
    return [
      ...allowed.length > 0 ? [`Resolved ${count(allowed.length, "thread")} whose finding is gone.`] : [],
      ...allowed.length < mended.length ? [`${leftOpen}: ${permission}.`] : []
    ];
  } catch (error) {
    return [`${leftOpen} (${safeCauseOf(error)}); ${permission}.`];
  }
}

// src/review/post.ts
var MAX_ATTEMPTS = 4;
async function publish(pull, findings) {
  const posted = await pull.posted();
  const outcome2 = findings.remarks.length > 0 ? await postReview(pull, findings, posted) : "No new findings, so no review.";
  return [outcome2, ...posted.size > 0 ? await resolveMendedThreads(pull, findings) : []];
}
async function postReview(pull, findings, postedBefore) {
  let posted = postedBefore;
  let diffs = await pull.diffs();
  for (let attempt = 1; ; attempt++) {
    const review = composeReview(findings, (path) => diffs.get(path), posted);
    if (!review) return "The pull request has a review of these findings already.";
    try {
      await pull.createReview(review);
      return `Posted a review with ${count(review.comments.length, "comment")}.`;
    } catch (error) {
      const status = statusOf(error) ?? 0;
      const rejectsComments = status === 422 && review.comments.length > 0;
      if (attempt === MAX_ATTEMPTS || !(rejectsComments || status >= 500)) throw error;
      if (rejectsComments) diffs = /* @__PURE__ */ new Map();
      posted = await pull.posted();
    }
  }
}

// src/review/pull-request.ts
var PAGE = { per_page: 100 };
var PullRequest = class _PullRequest {
  constructor(client, address, head, base, isFork) {
    this.client = client;
    this.address = address;
    this.head = head;
    this.base = base;
    this.isFork = isFork;
  }
  client;
  address;
  head;
  base;
  isFork;
  viewer;
  /** Nothing if the run that handed over its findings no longer belongs to an open pull request. */
  static async find(client, flags, event) {
    const repository = repositoryName(flags.repo);
    const run = event.workflow_run;
    let pull_number = pullRequestNumber(flags.pr, event);
    if (pull_number === void 0) {
      if (!run) throw new UserError("give the pull request with --pr NUMBER, or run on a `pull_request` event");
      const head2 = `${run.head_repository.owner.login}:${run.head_branch}`;
      const open = await client.paginate("GET /repos/{owner}/{repo}/pulls", {
        ...repository,
        head: head2,
        state: "open",
        ...PAGE
      });
      pull_number = open.find((pull) => pull.head.sha === run.head_sha)?.number;
      if (pull_number === void 0) return void 0;
    }
    const address = { ...repository, pull_number };
    const { head, base } = (await client.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", address)).data;
    return new _PullRequest(client, address, head.sha, base.sha, head.repo?.full_name !== base.repo?.full_name);
  }
  /** The lines that take comments, by path. Binary and very large files have none, nor do any past the 3,000th. */
  async diffs() {
    const files = await this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", {
      ...this.address,
      ...PAGE
    });
    return new Map(files.flatMap(({ filename, patch }) => patch ? [[filename, new DiffLines(patch)]] : []));
  }
  /** The fingerprints in our earlier reviews and comments. */
  async posted() {
    const lists = await Promise.all([
      this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", { ...this.address, ...PAGE }),
      this.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", { ...this.address, ...PAGE })
    ]);
    const posted = /* @__PURE__ */ new Set();
    for (const { body, user } of lists.flat()) {
      const marker = parseMarker(body);
      if (!marker || user?.type === "User" && user.login !== await this.viewerLogin()) continue;
      for (const fingerprint of marker.fingerprints) posted.add(fingerprint);
    }
    return posted;
  }
  /** Never retried here: a request that seemed to fail may have gone through. */
  async createReview(review) {
    const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
    await this.client.request(route, { ...this.address, ...review, request: { retries: 0 } });
  }
  /** Nothing for a workflow's or an app's token, which belongs to no user. */
  viewerLogin() {
    this.viewer ??= this.client.request("GET /user").then(
      ({ data }) => data.login,
      (error) => {
        if (statusOf(error) !== 403 && statusOf(error) !== 404) throw error;
        return void 0;
      }
    );
    return this.viewer;
  }
};

// src/review/remarks.ts
function toRemarks(findings, { workspace, results, top, fingerprintOf }) {
  const changes = changesFor(results, new Set(findings.filter(hasStandaloneFix)), false).filter(
    (change) => !change.obstacle
  );
  return inBlocks(findings).map((block) => {
    const [first] = block;
    const { rule, severity, file, start, message: message2, advice, fix: fix2 } = first;
    const others = block.slice(1).map((finding2) => file.lineOf(finding2.start));
    return {
      rule,
      severity,
      path: relativePath(top, file.path),
      line: file.lineOf(start),
      fingerprints: block.map(fingerprintOf),
      message: others.length > 0 ? `${message2} This block has ${others.length} more, up to line ${others.at(-1)}.` : message2,
      advice,
      fixNote: describeFix(first),
      fix: fix2 && { isSafe: fix2.safety === "safe", isMigration: fix2.migration !== void 0 },
      suggestion: suggestionFor(first, changes, workspace)
    };
  });
}
function suggestionFor(finding2, changes, workspace) {
  const own = changes.find((change) => change.findings.includes(finding2));
  const ownEdit = own && joinEdits(own.edits);
  if (!ownEdit) return void 0;
  const { file } = finding2;
  const start = file.lineAround(Math.min(finding2.start, ownEdit.start)).start;
  const end = file.lineAround(Math.max(finding2.start, ownEdit.end)).end;
  const saved = file.raw.slice(start === 0 ? 0 : file.rawOffset(start), file.rawOffset(end));
  if (/[\uFEFF\uFFFD]/.test(saved) || /\r(?!\n)/.test(file.raw)) return void 0;
  const isWithin = (span) => start <= span.start && span.end <= end;
  const neighbours = changes.filter(
    ({ edits: edits2 }) => edits2.every((edit2) => edit2.file.path === file.path && isWithin(edit2))
  );
  const [edits] = editsByFile(withoutOverlaps([own, ...neighbours]).flatMap((change) => change.edits)).values();
  const edit = edits && !damagesFile(workspace.projectAt(own.root), edits) && joinEdits(edits);
  if (!edit) return void 0;
  const text2 = file.text.slice(start, edit.start) + edit.text + file.text.slice(edit.end, end);
  return text2.length > MAX_SUGGESTION_LENGTH ? void 0 : { startLine: file.lineOf(start), endLine: file.lineOf(end), text: text2 };
}

// src/cli/review-command.ts
var checkout = once(() => Repository.at(process.cwd()));
async function reviewCommand(registry2, operands, flags) {
  const modes = ["dry-run", "save", "from"].filter((mode) => flags[mode]);
  if (modes.length > 1) throw new UserError(`--${modes[0]} cannot be combined with --${modes[1]}`);
  if (flags["dry-run"]) return dryRun(registry2, operands, flags);
  const event = readEvent();
  return flags.save ? save(flags.save, registry2, operands, flags, event) : post(registry2, operands, flags, event);
}
async function dryRun(registry2, operands, flags) {
  if (!flags.since)
    throw new UserError("--dry-run needs --since REF, the branch that the pull request would merge into");
  const { findings, since, status } = await lintChange(registry2, operands, flags, flags.since);
  const diffs = /* @__PURE__ */ new Map();
  const diffOf = (path) => remember(diffs, path, () => {
    const change = since.changeOf((0, import_node_path36.resolve)(checkout().top, path));
    return change && new DiffLines(checkout().patch(since.base, change));
  });
  const review = composeReview(findings, diffOf, /* @__PURE__ */ new Set());
  if (review) process.stdout.write(toJson(review));
  else say("No new findings, so no review.");
  return status;
}
async function save(file, registry2, operands, flags, event) {
  const base = flags.since ?? event.pull_request?.base?.sha;
  if (!base) throw new UserError("--save needs --since REF, or a `pull_request` event");
  const { findings, status } = await lintChange(
    registry2,
    operands,
    flags,
    base,
    event.pull_request?.head?.sha ?? "HEAD"
  );
  replaceFile((0, import_node_path36.resolve)(file), toJson(findings));
  say(`Saved ${count(findings.remarks.length, "new finding")} in ${file}.`);
  return status;
}
async function post(registry2, operands, flags, event) {
  const handedOver = flags.from === void 0 ? void 0 : readFindingsFile((0, import_node_path36.resolve)(flags.from));
  const expectedHead = event.workflow_run?.head_sha ?? event.pull_request?.head?.sha ?? handedOver?.commit;
  if (handedOver && handedOver.commit !== expectedHead)
    throw new UserError(`${flags.from} is about another commit than the run that made it`);
  let isReadOnlyFork = false;
  try {
    const pull = await PullRequest.find(connect(), flags, event);
    if (!pull || (expectedHead ?? pull.head) !== pull.head) {
      say("The pull request has moved on since this run began, so nothing was posted.");
      return 0;
    }
    isReadOnlyFork = pull.isFork && !handedOver;
    const base = () => flags.since ?? [pull.base, event.pull_request?.base?.sha].find((sha) => sha && checkout().findCommit(sha)) ?? pull.base;
    const { findings, status } = handedOver ? { findings: handedOver, status: 0 } : await lintChange(registry2, operands, flags, base(), pull.head);
    for (const line of await publish(pull, findings)) say(line);
    return status;
  } catch (error) {
    throw explainFailure(error, isReadOnlyFork);
  }
}
async function lintChange(registry2, operands, flags, base, head) {
  const repository = checkout();
  const commit = repository.commit(head ?? "HEAD");
  const inputs = await readInputs(
    registry2,
    operands,
    flags,
    head ? undoing(registry2, repository, repository.changes(commit)) : void 0
  );
  const { workspace, scope } = inputs;
  const since = new Since(workspace, inputs.run, repository, base, head && commit);
  const results = await lint(workspace, since.affected(inputs.targets), inputs.run);
  const report = toReport(inputs, results, await newFindings(results, openBaselines(inputs, flags.baseline), since));
  printRemarks(report, "");
  const { top } = repository;
  const fingerprintOf = fingerprintsIn(report, top);
  const partlyRead = results.filter(
    ({ target, unread, failure }) => (failure || unread.length > 0) && since.changeOf(target.path)
  );
  const findings = {
    version: 1,
    commit,
    job: digest(JSON.stringify([scope.map((path) => relativePath(top, path)), workspace.options.selection])),
    remarks: toRemarks(report.findings.filter(inputs.counts), { workspace, results, top, fingerprintOf }),
    quiet: report.findings.filter((finding2) => !inputs.counts(finding2)).map(fingerprintOf),
    unreadPaths: partlyRead.map(({ target }) => relativePath(top, target.path))
  };
  return { findings, since, status: exitCode(report, findings.remarks.length > 0, {}) };
}
function say(line) {
  process.stderr.write(`${printable(line)}
`);
}

// src/cli/rule-command.ts
function ruleCommand(registry2, [selector = "ALL", ...extra]) {
  if (extra.length > 0) throw new UserError("`extlint rule` explains one rule at a time");
  const { allRules, ruleIds } = registry2;
  readSelector(registry2, selector, "extlint rule");
  const rule = allRules.find(({ id }) => id === selector);
  const idWidth = Math.max(...ruleIds.map((id) => id.length));
  const rows2 = allRules.filter(({ id }) => specificity([selector], id) > 0).map(
    ({ id, severity, optIn, docs }) => `${id.padEnd(idWidth)}  ${severity.padEnd(7)}  ${docs.summary}${optIn ? " (opt-in)" : ""}
`
  );
  process.stdout.write(rule ? rulePage(rule) : rows2.join(""));
  return 0;
}

// src/cli/main.ts
async function dispatch2(registry2, argv) {
  const { command, operands, flags } = parseCommandLine(argv);
  if (flags.help) {
    process.stdout.write(`${await helpText(command)}
`);
    return 0;
  }
  if (flags.version) {
    process.stdout.write(`extlint ${version()}
`);
    return 0;
  }
  switch (command) {
    case "lint":
      return lintCommand(registry2, operands, flags);
    case "parse":
      return parseCommand(registry2, operands, flags);
    case "review":
      return reviewCommand(registry2, operands, flags);
    case "rule":
      return ruleCommand(registry2, operands);
  }
}
function fail(error) {
  if (process.env.EXTLINT_DEBUG) console.error(error);
  eraseProgress();
  const isExpected = error instanceof UserError || error instanceof Error && "errno" in error;
  process.stderr.write(
    formatFailures([isExpected ? error.message : `internal error: ${causeOf(error)}; please report it`])
  );
  return 2;
}
async function runCommandLine(registry2, argv) {
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") process.exitCode = fail(new UserError(`cannot write the report: ${causeOf(error)}`));
  });
  const exitCode2 = await dispatch2(registry2, argv).catch(fail);
  process.exitCode ??= exitCode2;
}

// src/core/registry.ts
var Registry = class {
  languages;
  hosts;
  rules;
  /** Reported by the engine itself, whatever is selected, unless they are ignored. */
  engineRules;
  allRules;
  ruleIds;
  constructor(parts) {
    ({ languages: this.languages, hosts: this.hosts, rules: this.rules, engineRules: this.engineRules } = parts);
    this.allRules = [...this.rules, ...this.engineRules];
    this.ruleIds = this.allRules.map(({ id }) => id);
  }
  ruleNamed(id) {
    return this.allRules.find((rule) => rule.id === id);
  }
  /** The language that a file's name shows. */
  languageOf(path) {
    return this.languages.find(({ files }) => files.test(path));
  }
  hostsOf(path) {
    return this.hosts.filter(({ files }) => files.test(path));
  }
  /** Whether a file of this name is, or may hold, code to lint. */
  mayHoldCode(path) {
    return this.languageOf(path) !== void 0 || this.hosts.some(({ files }) => files.test(path));
  }
};

// src/engine/worker.ts
var import_node_worker_threads2 = __toESM(require_node_worker_threads(), 1);
async function serveJobs(registry2) {
  await startParsers();
  import_node_worker_threads2.parentPort?.on("message", (job) => {
    const workspace = new Workspace(registry2, job.workspace);
    const batch = Array.from(claimTargets(job), ([index, target]) => [
      index,
      lintFile(workspace, target, job.options)
    ]);
    if (batch.length > 0) import_node_worker_threads2.parentPort?.postMessage(batch);
  });
}

// src/transform.ts
async function transformWith(registry2, file, api, options) {
  const list = (name) => options[name] === void 0 ? void 0 : String(options[name]).split(",");
  const selection = readSelection(registry2, {
    select: list("select"),
    "extend-select": list("extend-select"),
    ignore: list("ignore")
  });
  const workspace = new Workspace(registry2, { selection });
  const { targets } = discover(workspace, [file.path], true);
  const veto = (path) => path === targets[0]?.path ? void 0 : `it also edits ${displayPath(path)}`;
  const { changed, held, results } = await fix(workspace, targets, {
    allowUnsafe: options["unsafe-fixes"] === true,
    veto
  });
  const [result] = results;
  if (result?.failure) throw new Error(result.failure);
  for (const { line, reason } of result?.unread ?? []) api.report(printable(`line ${line} is unread: ${reason}`));
  for (const reason of held) api.report(printable(`${reason}; run \`extlint --fix\``));
  return changed[0]?.before === file.source ? changed[0].after : file.source;
}

// src/main.ts
var registry = new Registry({ languages: [cython, cpp, julia], hosts, rules, engineRules });
var main = (argv) => runCommandLine(registry, argv);
var work = () => serveJobs(registry);
var transform2 = transformWith.bind(void 0, registry);
export {
  main,
  registry,
  transform2 as transform,
  work
};
/** Whether `GC.@preserve` keeps a variable alive at `node`: by its name, or through something that holds it. */
