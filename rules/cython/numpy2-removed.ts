import {
  argumentOf,
  assignmentTo,
  type CythonModel,
  type CythonNode,
  calleeName,
  callTaking,
  cython,
  isForSomeReleases,
  isKind,
  isNumpyArray,
  positionalArguments,
  resolve,
  resolveIn,
  scopeAround,
  sourcesOf,
  topScope,
  typeOf,
  visibleFiles,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  mayMention,
  once,
  quote,
  type Report,
  type RuleContext,
  remove,
  replace,
} from "../../src/core/index.ts";
import { REMOVED_METHODS, type Removal, removedFromC, removedFromPython } from "./shared/numpy-names.ts";

type Context = RuleContext<CythonModel>;
type Remedy = Pick<Report, "fix" | "noFixBecause">;

const FAILS_WHEN_RUN = "compiles and then fails when it runs";
const READ_ONLY_FIELDS = new Map([
  ["base", "PyArray_SetBaseObject"],
  ["data", "PyArray_SimpleNewFromData"],
]);
const MAKES_ARRAY =
  /^numpy\.(?:PyArray_(?:ZEROS|EMPTY|Zeros|Empty|SimpleNew\w*)|(?:as(?:any|contiguous|fortran)?)?array|(?:zeros|ones|empty|full)(?:_like)?|arange|linspace|from(?:buffer|file|iter)|concatenate|[vh]?stack)$/;

/** Whether a name is NumPy's module, by a `cimport` or by an `import`. */
const isNumpy = (node: CythonNode | undefined, isCimport: boolean) =>
  node !== undefined &&
  resolve(node).some(
    (entity) => entity.kind === "external" && entity.path === "numpy" && entity.isCimport === isCimport,
  );

/** Whether Cython reads an expression as a type, where `float` would be C's. */
function standsForType(node: CythonNode): boolean {
  const isAnnotation = [node, ...node.ancestors()].some(({ fieldName }) =>
    /^(?:type|annotation|return_type)$/.test(fieldName ?? ""),
  );
  const isArgument = calleeName(callTaking(node))?.startsWith("cython.");
  return Boolean(isAnnotation || isArgument || node.fieldName === "subscript" || node.closest("size_of", "c_type"));
}

function fixByBuiltin(whole: CythonNode, builtin: string): Remedy {
  if (!whole.is("attribute")) return { noFixBecause: "the imported name must go wherever it is used" };
  if (standsForType(whole)) return { noFixBecause: `as a type, \`${builtin}\` would mean something else` };
  const meanings = resolveIn(scopeAround(whole), builtin);
  if (!meanings.every((entity) => entity.kind === "external" && entity.path === `builtins.${builtin}`))
    return { noFixBecause: `\`${builtin}\` is not the builtin here` };
  return { fix: { title: `Use \`${builtin}\``, edits: [replace(whole, builtin)] } };
}

function fixFor(name: CythonNode, { kind, instead }: Removal): Remedy {
  if (kind === "other" || !instead) return { noFixBecause: "no other name means exactly the same" };
  if (kind === "builtin") return fixByBuiltin(name.parent ?? name, instead);
  const isImported = name.closest("import_from_statement") !== undefined;
  if (isImported && instead.includes(".")) return { noFixBecause: "the name is now in another module" };
  const keepsName = isImported && !name.closest("aliased_import");
  const unsafeBecause =
    kind === "type" ? "buffers must match the arrays' dtype, and NumPy's default integer grew on Windows" : undefined;
  const edits = [replace(name, keepsName ? `${instead} as ${name.text}` : instead)];
  return { fix: { title: `Use \`${instead}\``, edits, unsafeBecause } };
}

function checkName(name: CythonNode | undefined, isC: boolean, { report }: Context): void {
  const removal = name && (isC ? removedFromC() : removedFromPython()).get(name.text);
  if (!removal || isForSomeReleases(name)) return;
  report({
    at: name,
    message: `NumPy 2 has no ${quote(name.text)}, so this line ${isC ? "does not compile" : FAILS_WHEN_RUN}.`,
    advice: removal.instead ? `Use \`${removal.instead}\`.` : "See NumPy's migration guide for a replacement.",
    ...fixFor(name, removal),
  });
}

/** Whether a bare name is NumPy's through `from numpy cimport *`. */
function comesByWildcard(name: CythonNode): boolean {
  const isDeclared = visibleFiles(name.model).some((file) => topScope(file).declared(name.text).length > 0);
  const isNumpys = resolve(name).some((entity) => entity.kind === "external" && entity.path === `numpy.${name.text}`);
  return isNumpys && !isDeclared && !name.closest("import_from_statement");
}

function isTypedArray(node: CythonNode): boolean {
  return isNumpyArray(typeOf(node));
}

function isArray(node: CythonNode): boolean {
  return isTypedArray(node) || sourcesOf(node).every((source) => MAKES_ARRAY.test(calleeName(source) ?? ""));
}

/** Only a C pointer shows that the C field is meant: an untyped array takes Python objects. */
function checkField(target: CythonNode, name: CythonNode, { report }: Context): void {
  const [instead, value] = [READ_ONLY_FIELDS.get(name.text), assignmentTo(target)?.value];
  const object = target.field("object");
  if (
    !instead ||
    !value ||
    !object ||
    !isKind(typeOf(value), "pointer") ||
    !isTypedArray(object) ||
    isForSomeReleases(name)
  )
    return;
  report({
    at: name,
    message: `An array's ${quote(name.text)} is read-only with NumPy 2, so this line does not compile.`,
    advice: `Use \`${instead}\`.`,
    noFixBecause: "the replacement owns its argument in another way",
  });
}

function checkMethod(object: CythonNode, name: CythonNode, { report }: Context): void {
  const instead = REMOVED_METHODS.get(name.text);
  if (!instead || !isArray(object) || isForSomeReleases(name)) return;
  report({
    at: name,
    message: `Arrays of NumPy 2 have no ${quote(name.text)}, so this line ${FAILS_WHEN_RUN}.`,
    advice: `Write \`${instead}\`.`,
    fix: name.text === "tostring" ? { title: "Use `tobytes`", edits: [replace(name, "tobytes")] } : undefined,
    noFixBecause: "the replacement is no method",
  });
}

/** Whether NumPy cannot make an array of a value without copying it. */
function mustBeCopied(source: CythonNode): boolean {
  const type = typeOf(source);
  if (type.kind === "object") return /^(?:list|tuple)$/.test(type.name ?? "");
  return isKind(type, "ctuple", "array", "integer", "float", "complex");
}

function checkCopy(call: CythonNode, { report }: Context): void {
  const [copy, data] = [argumentOf(call, "copy"), argumentOf(call, "object", 0)];
  const option = copy?.is("false") && calleeName(call) === "numpy.array" ? copy.parent : undefined;
  if (
    !option?.previous ||
    !data ||
    !(mustBeCopied(data) || sourcesOf(data).every(mustBeCopied)) ||
    isForSomeReleases(call)
  )
    return;
  const name = call.field("function")?.field("attribute");
  const isPlain = !argumentOf(call, "ndmin") && !argumentOf(call, "subok") && data === positionalArguments(call)[0];
  const edits = name && isPlain && [replace(name, "asarray"), remove(call.file.at(option.previous.end, option.end))];
  report({
    at: option,
    message: `In NumPy 2 \`copy=False\` forbids the copy that ${quote(data.text)} needs, so this call raises ValueError.`,
    advice: "Leave the argument out, or use `asarray`.",
    fix: edits ? { title: "Use `asarray`", edits } : undefined,
    noFixBecause: "`asarray` does not take the other arguments, or is not imported",
  });
}

const triggers = once(() => {
  const names = [...removedFromPython().keys(), ...removedFromC().keys(), ...REMOVED_METHODS.keys(), "copy"];
  // A field matters only where it is assigned.
  return new RegExp(
    `\\b(?:${names.join("|")})\\b|\\b(?:${[...READ_ONLY_FIELDS.keys()].join("|")})(?=[\\s\\\\)]*(?:=[^=]|#))`,
  );
});

/** The commonest words count only after a dot, in an import, or on a line that continues after a dot. */
function mayBeNumpys(model: CythonModel, { index, 0: word }: RegExpExecArray): boolean {
  if (word === "copy") return mayMention(model, model.outline.codeAt(index), /False/, /array/);
  if (removedFromC().has(word)) return true;
  const before = model.file.textBefore(index).trimEnd();
  if (before.endsWith(".")) return !before.endsWith("cython.");
  const line = /^$|(?:[,(]|import)$/.test(before) ? model.outline.codeAt(index) : undefined;
  if (!line || line.keyword === "from") return line !== undefined;
  return before === "" && /\.[\s\\]*(?:#.*\s*)*$/.test(model.code.slice(line.start, index));
}

export default defineRule({
  id: "cython/numpy2-removed",
  language: cython,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A name that NumPy 2 no longer has, such as `np.NaN` or `cnp.int_t`.",
    why: "Cython looks up NumPy's Python names at run time, so the module compiles and raises AttributeError only when the line runs. Python linters do not read `.pyx` files. The same goes for the array methods `ptp`, `newbyteorder`, `itemset` and `tostring`, and `np.array(x, copy=False)` raises ValueError where it has to copy.\n\nThe C types `int_t`, `uint_t`, `long_t` and `ulong_t`, flags such as `NPY_OWNDATA` and some functions are gone from `cimport numpy`, so a module that names one does not compile. Nor does one that assigns a pointer to an array's `base` or `data`.",
    exempt: [
      "The C types that remain, such as `float_t` and `longlong_t`, the project's own typedefs, and code behind a test of the version or a handler for AttributeError.",
      "Methods and `copy=False` are reported only where the value's type is known.",
    ],
    fix: "Safe, where the name was an exact alias of one that both NumPy 1 and 2 have. `np.float`, `np.int` and their kin become the builtins, unless they stand for a type or the builtin is shadowed. Unsafe for the C types: buffers must match the arrays' dtype, and NumPy's default integer grew on Windows.",
    bad: { "mean.pyx": "import numpy as np\n\nEMPTY = np.NaN\n" },
    good: { "mean.pyx": "import numpy as np\n\nEMPTY = np.nan\n" },
  },
  triggers,
  worthParsing: mayBeNumpys,
  visit: {
    attribute(node, context) {
      const [object, name] = [node.field("object"), node.field("attribute")];
      if (!object || !name) return;
      if (assignmentTo(node)) checkField(node, name, context);
      else if (removedFromC().has(name.text) && isNumpy(object, true)) checkName(name, true, context);
      else if (removedFromPython().has(name.text) && isNumpy(object, false) && !node.closest("c_type"))
        checkName(name, false, context);
      else checkMethod(object, name, context);
    },
    c_type({ children: [module, name] }, context) {
      if (removedFromC().has(name?.text ?? "") && isNumpy(module, true)) checkName(name, true, context);
    },
    identifier(node, context) {
      if (removedFromC().has(node.text) && comesByWildcard(node)) checkName(node, true, context);
    },
    import_from_statement(node, context) {
      const items = node.field("module_name")?.text === "numpy" ? node.fields("name") : [];
      for (const item of items) checkName(item.field("name") ?? item, node.token("cimport") !== undefined, context);
    },
    call: checkCopy,
  },
});
