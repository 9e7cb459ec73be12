// The cimports that Cython 0.29 accepted and today's Cython does not.
import {
  type CythonModel,
  type CythonNode,
  declarationsIn,
  findModule,
  isForSomeReleases,
  isImplicitlyRelative,
  losesRelativeCimports,
  statementOf,
} from "../../../parsers/cython/index.ts";
import { insertBefore, quote, type Report, type RuleContext, replace } from "../../../src/core/index.ts";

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

/** Reports a name whose declaration is gone, and says whether it did. */
export function checkRemoved(path: string, at: CythonNode, { model, report }: Context): boolean {
  const [, instead] = REMOVED.find(([names]) => names.test(path)) ?? [];
  const [parts, statement] = [path.split("."), statementOf(at)];
  const isOwn = parts.some((_, last) => findModule(model, parts.slice(0, last + 1).join(".")));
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

/** `from shapes cimport Circle` for the `shapes.pxd` beside the file. An unset level has a rule of its own. */
function checkSibling(line: CythonNode, { model, report }: Context): void {
  const isWhole = line.is("import_statement");
  const items = line.fields(isWhole ? "name" : "module_name");
  const module = items.map((item) => item.field("name") ?? item).find(isImplicitlyRelative);
  if (!module || !losesRelativeCimports(model)) return;
  const edit = isWhole ? insertBefore(line, "from . ") : insertBefore(module, ".");
  const unsafeBecause = "the module must then be built under its package's name";
  report({
    at: module,
    message: `Cython 3 does not look for ${quote(module.text)} beside this file, so this line does not compile.`,
    advice: "Write the package's name or a dot before it.",
    ...(model.isPython || (isWhole && (items.length > 1 || module.children.length > 1))
      ? { noFixBecause: "this form of cimport takes no dot" }
      : { fix: { title: "Make it relative", edits: [edit], unsafeBecause } }),
  });
}

export function checkImport(line: CythonNode, context: Context): void {
  if (!line.token("cimport")) return;
  checkCythonModule(line, context);
  checkKinds(line, context);
  checkSibling(line, context);
  const imports = declarationsIn(statementOf(line)).filter((item) => item.kind === "import");
  imports.filter(({ at }) => line.contains(at)).some(({ path, at }) => checkRemoved(path, at, context));
}
