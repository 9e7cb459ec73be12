"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getOwnPropSymbols = Object.getOwnPropertySymbols;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __propIsEnum = Object.prototype.propertyIsEnumerable;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __spreadValues = (a, b) => {
  for (var prop in b || (b = {}))
    if (__hasOwnProp.call(b, prop))
      __defNormalProp(a, prop, b[prop]);
  if (__getOwnPropSymbols)
    for (var prop of __getOwnPropSymbols(b)) {
      if (__propIsEnum.call(b, prop))
        __defNormalProp(a, prop, b[prop]);
    }
  return a;
};
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/core/syntax/v8-flags.ts
function restoreV8() {
  for (const { undo } of tunings()) (0, import_node_v8.setFlagsFromString)(undo);
}
var import_node_v8, tunings;
var init_v8_flags = __esm({
  "src/core/syntax/v8-flags.ts"() {
    "use strict";
    import_node_v8 = require("node:v8");
    tunings = () => [
      // In a run of a second or two, thorough optimisation costs more than it gains. Exit would even wait seconds
      // for a grammar's huge lexer to be optimised.
      { set: "--liftoff-only", undo: "--no-liftoff-only --wasm-tier-up --wasm-dynamic-tiering" },
      { set: "--no-turbo-inlining", undo: "--turbo-inlining" },
      // Node 20 spends a fifth of a run optimising code that is barely warm. Later versions do not know this flag.
      ...process.version.startsWith("v20.") ? [{ set: "--interrupt-budget=500000", undo: "--interrupt-budget=67584" }] : [],
      // The young generation starts tiny, and a short run would collect it a dozen times on its way to full size.
      .../^v2[02]\./.test(process.version) ? [{ set: "--semi-space-growth-factor=16", undo: "--semi-space-growth-factor=2" }] : [],
      // Nearly all that a short run keeps stays alive, so a full collection finds nothing.
      { set: "--heap-growing-percent=300", undo: "--heap-growing-percent=0" }
    ];
  }
});

// src/launch/code-cache.ts
var code_cache_exports = {};
__export(code_cache_exports, {
  compileWithCache: () => compileWithCache
});
function compileWithCache(folder) {
  const filename = (0, import_node_path.join)(folder, "extlint.js");
  const path = cachePath();
  const saved = path === void 0 ? void 0 : attempt(() => unpack((0, import_node_fs.readFileSync)(path)));
  const source = `(function (module, require, __filename, __dirname) {${(0, import_node_fs.readFileSync)(filename, "latin1")}
})`;
  const script = new import_node_vm.Script(source, __spreadValues({ filename }, saved && { cachedData: saved.code }));
  const module2 = { exports: {} };
  script.runInThisContext()(module2, require, filename, folder);
  process.once("exit", () => {
    const known = saved && !script.cachedDataRejected ? saved.grammars : 0;
    const grammars = known | module2.exports.grammarsUsed();
    if (path && grammars !== known) attempt(() => save(path, grammars, script));
  });
  return module2.exports;
}
function cachePath() {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const inHome = HOME && (0, import_node_path.join)(HOME, process.platform === "darwin" ? "Library/Caches" : ".cache");
  const folder = [XDG_CACHE_HOME, LOCALAPPDATA, inHome].find((choice) => choice && (0, import_node_path.isAbsolute)(choice));
  return folder && (0, import_node_path.join)(folder, "extlint", `${"4c1d8e75c349425c"}-${process.version}-${process.arch}`);
}
function unpack(bytes) {
  var _a2;
  const [first, second] = [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)];
  return first.equals(second) ? { grammars: (_a2 = first.at(-1)) != null ? _a2 : 0, code: first.subarray(0, -1) } : void 0;
}
function save(path, grammars, script) {
  restoreV8();
  const half = [script.createCachedData(), Buffer.of(grammars)];
  const folder = (0, import_node_path.dirname)(path);
  for (const level of [(0, import_node_path.dirname)(folder), folder]) attempt(() => (0, import_node_fs.mkdirSync)(level, 448));
  const draft = `${path}.${process.pid}`;
  (0, import_node_fs.writeFileSync)(draft, Buffer.concat([...half, ...half]), { mode: 384 });
  (0, import_node_fs.renameSync)(draft, path);
  for (const other of (0, import_node_fs.readdirSync)(folder).map((name) => (0, import_node_path.join)(folder, name))) {
    if (Date.now() - (0, import_node_fs.statSync)(other).mtimeMs > KEPT_DAYS * 864e5) (0, import_node_fs.rmSync)(other);
  }
}
function attempt(action) {
  try {
    return action();
  } catch (e) {
    return void 0;
  }
}
var import_node_fs, import_node_path, import_node_vm, KEPT_DAYS;
var init_code_cache = __esm({
  "src/launch/code-cache.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    import_node_vm = require("node:vm");
    init_v8_flags();
    KEPT_DAYS = 30;
  }
});

// src/launch/load.ts
function isSupported(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || major === 22 && minor >= 13 || major === 20 && minor >= 19;
}
function loadBundle() {
  const { node } = process.versions;
  if (isSupported(node))
    return (init_code_cache(), __toCommonJS(code_cache_exports)).compileWithCache(__dirname);
  process.stderr.write(`extlint: Node ${node} is too old; install Node 22.13 or later (20.19 also works)
`);
  process.exitCode = 2;
  return void 0;
}

// src/launch/worker.ts
var _a;
(_a = loadBundle()) == null ? void 0 : _a.work();
