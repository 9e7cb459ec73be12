import {
  type CythonModel,
  classConstructedBy,
  cppFunctionsIn,
  cppThrowBehind,
  cython,
  externBlockOf,
  functionTypeIn,
  isCalledByProject,
  isCppBlock,
  isCppNoexcept,
  isKind,
  isPythonObject,
  isWrittenForPython,
  mayBeAdaptedToPython,
  parameterTypesOf,
  returnTypeOf,
  type Signature,
  type Statement,
  takesRaisingCallbacks,
  topScope,
  uncaughtFunctionsIn,
} from "../../parsers/cython/index.ts";
import { defineRule, type Location, once, type Report, type RuleContext } from "../../src/core/index.ts";
import { clauseFix } from "./shared/clause-fix.ts";
import { cppClauseFor, lineName, nameOfFunction } from "./shared/clauses.ts";

const ABORTS = "aborts the interpreter";
const FEWEST_MARKED = 3;
const SHARE_MARKED = 0.75;

const isMarked = ({ clause }: Signature) => clause?.kind === "cpp";

/** Such a function may set a Python error, which is what `except *` looks for. */
function dealsWithPython(signature: Signature): boolean {
  const types = [...(classConstructedBy(signature) ? [] : [returnTypeOf(signature)]), ...parameterTypesOf(signature)];
  const namesPythonType = signature.statement.node?.find(
    (node) => node.is("identifier") && /^Py\w*Object$/.test(node.text),
  );
  const block = externBlockOf(signature);
  return (
    namesPythonType !== undefined ||
    (block !== undefined && isWrittenForPython(block)) ||
    types.some((type) => isPythonObject(type) || functionTypeIn(type))
  );
}

/** A function of no arguments named so is usually a wrapper of `import_array`, which does set a Python error. */
const setsUpModule = (signature: Signature) =>
  /init|import/i.test(signature.name?.text ?? "") && parameterTypesOf(signature).length === 0;

function mayNeedStar(signature: Signature): boolean {
  const block = externBlockOf(signature);
  return (
    setsUpModule(signature) || (block !== undefined && (mayBeAdaptedToPython(block) || takesRaisingCallbacks(block)))
  );
}

/** Accessors and destructors, which are left without a clause on purpose. */
function seldomThrows(signature: Signature): boolean {
  const { syntax, statement, name } = signature;
  if (syntax.token("const") || /no_?throw|^__dealloc__$/i.test(name?.text ?? "")) return true;
  const isMember = statement.container?.role === "record";
  return isMember && parameterTypesOf(signature).length === 0 && !isKind(returnTypeOf(signature), "void");
}

function marksNearlyAll(functions: readonly Signature[]): boolean {
  // One that is known to need the clause says nothing against the habit.
  const counted = functions.filter(
    (signature) =>
      !seldomThrows(signature) &&
      (signature.clause ? signature.clause.kind !== "noexcept" : !cppThrowBehind(signature)),
  );
  const marked = counted.filter(isMarked).length;
  return marked >= FEWEST_MARKED && marked >= SHARE_MARKED * counted.length;
}

function evidenceAgainst(
  signature: Signature,
  isOddOneOut: () => boolean,
): Pick<Report, "message" | "related" | "severity"> | undefined {
  const name = nameOfFunction(signature);
  const thrown = cppThrowBehind(signature);
  if (thrown) {
    const message = `${name} can throw on ${lineName(thrown.at, signature.statement.file)}, which ${ABORTS} without \`except +\`.`;
    return {
      message,
      related: [{ at: thrown.at, label: "thrown here" }],
      severity: thrown.isPrecaution ? "info" : undefined,
    };
  }
  if (signature.clause?.kind === "star" && !dealsWithPython(signature))
    return {
      message: `\`except *\` catches no C++ exception, so one from ${name} ${ABORTS}.`,
      severity: mayNeedStar(signature) ? "info" : undefined,
    };
  if (signature.clause || seldomThrows(signature) || !isOddOneOut()) return undefined;
  return {
    severity: "info",
    message: `Unlike the others of its block, ${name} has no \`except +\`, so a C++ exception from it ${ABORTS}.`,
  };
}

/** The name, if it stands on the declaration's first line; or else that line. */
function placeOf({ statement: { file, start }, name }: Signature): Location {
  const { end } = file.lineAround(start);
  return name && name.end <= end ? name : file.at(start, end);
}

function checkBlock(block: Statement, { report }: RuleContext<CythonModel>): void {
  const isOddOneOut = once(() => marksNearlyAll(cppFunctionsIn(block)));
  for (const signature of uncaughtFunctionsIn(block)) {
    const evidence = evidenceAgainst(signature, isOddOneOut);
    if (!evidence || !isCalledByProject(signature) || isCppNoexcept(signature)) continue;
    const clause = cppClauseFor(signature);
    report({
      at: placeOf(signature),
      ...evidence,
      advice: `Declare it \`${clause}\`.`,
      fix: clauseFix([signature], clause, "a `noexcept` caller would then print the error and carry on"),
    });
  }
}

export default defineRule({
  id: "cython/missing-except-plus",
  language: cython,
  severity: "error",
  fixes: "unsafe",
  docs: {
    summary: "A C++ function that can throw, declared without `except +`.",
    why: "Cython turns a C++ exception into a Python one only for a function declared `except +`. Otherwise the exception unwinds into the interpreter, which aborts. `except *` does not help, since it looks only for a Python error.\n\nA function that the project calls is reported if its C++ definition in the repository has a `throw` outside any `try`, itself or through a macro; if it is declared `except *`; or if at least three of the functions in its extern block, and three quarters of them, have `except +`. The last is `info`, since nothing shows that the function throws.",
    exempt: [
      "Functions that are `noexcept` in Cython or in C++, and blocks with no sign of C++ (a namespace, a `cppclass` or a C++ header).",
      "`except *` where a parameter or the result is a Python object or a callback, or the header uses Python's C API.",
      "In the comparison with the block: `const` methods, constructors and getters without parameters, and names with `nothrow`.",
      "A `throw` in what the C++ function calls.",
      "In a repository of more than 300 C and C++ files, a definition that is neither in the header nor in the files and folders named like it.",
    ],
    info: [
      "A `throw` that is all that a virtual function does, or that only rejects a null pointer which the function follows.",
      "`except *` on a function that sets a module up, or whose library takes callbacks that may raise.",
      "`except *` on a function whose header is not in the repository, if the repository's own C or C++ code calls `PyErr_SetString`.",
    ],
    fix: "Unsafe: adds `except +`, or makes `except *` into `except +*`. A `noexcept` caller then prints the error and carries on.",
    bad: {
      "loom.pyx": 'cdef extern from "loom.hpp" namespace "loom":\n    void weave(int rows) except *\n\nweave(3)\n',
    },
    good: {
      "loom.pyx": 'cdef extern from "loom.hpp" namespace "loom":\n    void weave(int rows) except +\n\nweave(3)\n',
    },
  },
  triggers: /namespace|cppclass|\.(?:hpp|hh|hxx|cuh)/,
  checkFile(context) {
    const blocks = topScope(context.model).statements.filter(({ role }) => role === "extern");
    for (const block of blocks.filter(isCppBlock)) checkBlock(block, context);
  },
});
