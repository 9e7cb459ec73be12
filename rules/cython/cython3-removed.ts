import {
  type CythonModel,
  type CythonNode,
  cython,
  languageLevelOf,
  losesRelativeCimports,
  resolve,
  signatureOf,
  statementOf,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext, replace } from "../../src/core/index.ts";
import { clauseFix } from "./shared/clause-fix.ts";
import { checkImport, checkRemoved } from "./shared/removed-cimports.ts";
import { checkCall, checkConstant } from "./shared/stricter-types.ts";

type Context = RuleContext<CythonModel>;

const REMOVED_FUNCTION = /^Py(?:Int|String|CObject)_/;

/** A name that `from cpython cimport *` used to bring. One that is cimported by name is reported there. */
function checkWildcardName(name: CythonNode, context: Context): void {
  if (!REMOVED_FUNCTION.test(name.text) || name.fieldName !== "function") return;
  const isCimported = name.model.identifiers(name.text).some((other) => statementOf(other).keyword === "from");
  const path = `cpython.${name.text}`;
  if (!isCimported && resolve(name).some((entity) => entity.kind === "external" && entity.path === path))
    checkRemoved(path, name, context);
}

function checkVariable(declaration: CythonNode, { report }: Context): void {
  const keyword = declaration.token("cpdef");
  const declarators = declaration.children.filter((child) => child.is("init_declarator"));
  if (!keyword || declarators.length === 0 || declaration.find((part) => part.is("signature"))) return;
  report({
    at: keyword,
    message: "Cython 3 does not compile a variable that is declared with `cpdef`.",
    advice: "Write `cdef`, which is how Cython 0.29 read it.",
    fix: { title: "Write `cdef`", edits: [replace(keyword, "cdef")] },
  });
}

function checkLong(name: CythonNode, { model, report }: Context): void {
  const user = name.parent;
  const isCalled = name.fieldName === "function";
  const test = (user?.is("tuple") ? user : name).parent?.parent?.field("function");
  const comparison = (user?.is("tuple") ? user : name).parent;
  const isCompared =
    comparison?.is("comparison_operator") && comparison.children[0]?.field("function")?.text === "type";
  if (name.text !== "long" || !(isCalled || isCompared || /^is(?:instance|subclass)$/.test(test?.text ?? ""))) return;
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
    summary: "A cimport, declaration, builtin or clause that Cython 0.29 accepted and today's Cython does not.",
    why: 'Cython 3 rejects `cimport cython.floating` and the like, which name no module, `class`, `struct` or `union` before a cimported name, a variable that is declared with `cpdef`, a cimport of a `.pxd` beside the file without a dot, `except +MemoryError` on a function that is not extern, `postincrement` of a C++ class that declares only the prefix operator, an extern `const` that is given the value of a variable, and the result of `"...".format()` as a `char*` argument. Cython 3.1 dropped Python 2, and with it the builtin `long`, the declarations of `PyInt_*`, `PyString_*`, `PyCObject_*` and the old buffer protocol, and the old module names such as `python_ref` and `stdlib`.',
    exempt: [
      "Modules of these names in the project, cimports behind a compile-time test of a version, and `long` where the language level may be 2.",
      "A cimport without a dot is reported only where the build is `setup.py` alone, gives no include path, does not ask for level 2 and allows Cython 0.29.",
      "A build that requires an older Cython is not exempt, since this is what holds it there.",
    ],
    fix: "Safe: `cimport cython` in place of `cimport cython.name`, and `cdef` in place of `cpdef`. Unsafe: `int` in place of `long`, a cimported name alone, a relative cimport, and a plain `except +`. None for the rest.",
    bad: { "real.pyx": "cimport cython.floating\n" },
    good: { "real.pyx": "cimport cython\n" },
  },
  triggers: /cimport|long|except|cpdef|post(?:in|de)crement|const\b|format\b|Py(?:Int|String|CObject)_/,
  worthParsing(model, { index, 0: word }) {
    const line = model.outline.codeAt(index);
    if (word === "except") return line?.keyword.endsWith("def") === true && line.text.includes("+");
    if (word === "cpdef") return line !== undefined && !/^cpdef [\w .,*[\]:]*\w\(\w/.test(line.text);
    if (word.startsWith("Py") || word.startsWith("post")) return true;
    if (word === "const")
      return line?.text.includes("=") === true && line.ancestors.some(({ role }) => role === "extern");
    if (word === "format")
      return line?.keyword !== "raise" && line?.text.slice(0, index - line.start).includes("(") === true;
    if (word === "cimport" && losesRelativeCimports(model)) return true;
    if (word === "long")
      return line?.role === "plain" && /^long[ \t]*(?:[(,):#\\]|$)/m.test(model.code.slice(index, index + 40));
    return /cython[\s\\]*\.|python_|PyInt|PyString|PyCObject|\b(?:int|string|cobject|oldbuffer|python|class|struct|union)\b|(?<!libc\.)std(?:io|lib)/.test(
      line?.text ?? "",
    );
  },
  visit: {
    import_statement: checkImport,
    import_from_statement: checkImport,
    identifier(name, context) {
      checkLong(name, context);
      checkWildcardName(name, context);
    },
    call: checkCall,
    init_declarator: checkConstant,
    c_declaration: checkVariable,
    signature: checkClause,
  },
});
