import {
  type CythonModel,
  type CythonNode,
  cython,
  declarationsIn,
  findModule,
  type Import,
  isForSomeReleases,
  languageLevelOf,
  resolve,
  signatureOf,
  statementOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type Report, type RuleContext, replace } from "../../src/core/index.ts";
import { clauseFix } from "./shared/clause-fix.ts";

type Context = RuleContext<CythonModel>;

const KIND = /^(?:class|struct|union)$/;
const CYTHON_SUBMODULES = /^cython\.(?:cimports|dataclasses|operator|parallel|view)\b/;

/** What a removed `.pxd`, or a function that came from one, gave way to. */
const REMOVED: readonly [RegExp, string][] = [
  [/^(?:cpython\.int\b|cpython\.PyInt_|python_int\b)/, "`cpython.long`"],
  [/^(?:cpython\.string\b|cpython\.PyString_|python_string\b)/, "`cpython.bytes` or `cpython.unicode`"],
  [/^(?:cpython\.cobject\b|cpython\.PyCObject_|python_cobject\b)/, "`cpython.pycapsule`"],
  [/^(?:cpython\.oldbuffer\b|python_oldbuffer\b)/, "`cpython.buffer`"],
  [
    /^python(?:_(?:bool|buffer|bytes|complex|dict|exc|float|list|long|mem|number|object|ref|sequence|set|tuple|type|unicode|version))?\b/,
    "the modules of `cpython`",
  ],
  [/^std(?:io|lib)\b/, "the modules of `libc`"],
];

function fixModuleName(name: CythonNode): Pick<Report, "fix" | "noFixBecause"> {
  if (!name.parent?.is("import_statement")) return { noFixBecause: "the names that it binds must change too" };
  return { fix: { title: "Write `cimport cython`", edits: [replace(name, "cython")] } };
}

/** `cimport cython.floating` names no module. */
function checkCythonModule(line: CythonNode, { report }: Context): void {
  const items = line.is("import_statement") ? line.fields("name") : line.fields("module_name");
  for (const name of items.map((item) => (item.is("aliased_import") ? (item.field("name") ?? item) : item))) {
    const path = name.spelling.replaceAll(" ", "");
    if (!path.startsWith("cython.") || CYTHON_SUBMODULES.test(path)) continue;
    report({
      at: name,
      message: `${quote(path)} is no module, and Cython 3 does not compile an import of it.`,
      advice: "Write `cimport cython`, and use the name through that.",
      ...fixModuleName(name),
    });
  }
}

function checkCimport({ path, at, statement }: Import, { report }: Context): boolean {
  const [, instead] = REMOVED.find(([names]) => names.test(path)) ?? [];
  const parts = path.split(".");
  const isOwn = parts.some((_, last) => findModule(statement.model, parts.slice(0, last + 1).join(".")));
  // This finds the builtin type, not the module.
  const isBuiltin = path === "cpython.int" && statement.keyword === "from";
  if (!instead || isOwn || isBuiltin || isForSomeReleases(at)) return false;
  report({
    at,
    anchor: statement.start,
    message: `Cython 3.1 no longer has ${quote(path)}, so this line does not compile.`,
    advice: `Use ${instead}.`,
    noFixBecause: "the replacement depends on what the code expects under Python 3",
  });
  return true;
}

/** `from shapes cimport class Circle`. */
function checkKinds(line: CythonNode, { report }: Context): void {
  const kinds = line.fields("kind").filter(({ text }) => KIND.test(text));
  const [first] = kinds;
  if (!first) return;
  const edits = kinds.map((kind) => replace(kind.file.at(kind.start, endOfBlanksAfter(kind)), ""));
  report({
    at: first,
    message: `Cython 3 does not compile ${quote(first.text)} before a cimported name.`,
    advice: "Give the name alone.",
    fix: {
      title: "Give the name alone",
      edits,
      unsafeBecause: "in Cython 0.29 the word lets two `.pxd` files cimport each other",
    },
  });
}

const endOfBlanksAfter = ({ file, end }: CythonNode) => end + file.text.slice(end).search(/[^ \t]|$/);

function checkImport(line: CythonNode, context: Context): void {
  if (!line.token("cimport")) return;
  checkCythonModule(line, context);
  checkKinds(line, context);
  const imports = declarationsIn(statementOf(line)).filter((item) => item.kind === "import");
  imports.filter(({ at }) => line.contains(at)).some((item) => checkCimport(item, context));
}

function checkLong(name: CythonNode, { model, report }: Context): void {
  const user = name.parent;
  const isCalled = name.fieldName === "function";
  const test = (user?.is("tuple") ? user : name).parent?.parent?.field("function");
  if (name.text !== "long" || !(isCalled || /^is(?:instance|subclass)$/.test(test?.text ?? ""))) return;
  const isBound = resolve(name).some((entity) => entity.kind !== "external" || !entity.path.startsWith("builtins."));
  if (isBound || languageLevelOf(model) === "may be 2") return;
  report({
    at: name,
    message: "Cython 3.1 no longer has Python 2's `long`, so this line does not compile.",
    advice: "Write `int`.",
    fix: { title: "Write `int`", edits: [replace(name, "int")], unsafeBecause: "under Python 2 that is another type" },
  });
}

/** `except +MemoryError` on a function that is written in Cython. */
function checkClause(node: CythonNode, { report }: Context): void {
  const signature = signatureOf(node);
  const translator = signature.clause?.kind === "cpp" ? signature.clause.syntax.child("identifier") : undefined;
  if (!translator || !signature.hasBody) return;
  report({
    at: translator,
    anchor: signature.statement.start,
    message: `Only an extern function may name its C++ exceptions' translation, so Cython 3 does not compile ${quote(translator.text)} here.`,
    advice: "Put the clause on the C++ functions that it calls.",
    fix: clauseFix(
      signature.halves,
      "except +",
      `C++ exceptions then get the usual translation, not ${quote(translator.text)}`,
    ),
  });
}

export default defineRule({
  id: "cython/cython3-removed",
  language: cython,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A cimport, builtin or clause that Cython 0.29 accepted and today's Cython does not.",
    why: "Cython 3 rejects `cimport cython.floating` and the like, which name no module, `class`, `struct` or `union` before a cimported name, and `except +MemoryError` on a function that is not extern. Cython 3.1 dropped Python 2, and with it the builtin `long`, the declarations of `PyInt_*`, `PyString_*`, `PyCObject_*` and the old buffer protocol, and the old module names such as `python_ref` and `stdlib`.",
    exempt:
      "Modules of these names in the project, cimports behind a compile-time test of a version, and `long` where the language level may be 2. A build that requires an older Cython is not exempt, since this is what holds it there.",
    fix: "Safe: `cimport cython` in place of `cimport cython.name`. Unsafe: `int` in place of `long`, a cimported name alone, and a plain `except +`. None for the removed declarations.",
    bad: { "real.pyx": "cimport cython.floating\n" },
    good: { "real.pyx": "cimport cython\n" },
  },
  triggers: /cimport|long|except/,
  worthParsing(model, { index, 0: word }) {
    const line = model.outline.codeAt(index);
    if (word === "except") return line?.keyword.endsWith("def") === true && line.text.includes("+");
    if (word === "long")
      return line?.role === "plain" && /^long[ \t]*(?:[(,)#\\]|$)/m.test(model.code.slice(index, index + 40));
    return /cython[\s\\]*\.|python_|PyInt|PyString|PyCObject|\b(?:int|string|cobject|oldbuffer|python|class|struct|union)\b|(?<!libc\.)std(?:io|lib)/.test(
      line?.text ?? "",
    );
  },
  visit: {
    import_statement: checkImport,
    import_from_statement: checkImport,
    identifier: checkLong,
    signature: checkClause,
  },
});
