import { basename } from "node:path";
import {
  mayMention,
  oncePer,
  oncePerName,
  type Project,
  projectFact,
  type Span,
  sieve,
} from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import {
  type CppModel,
  cpp,
  declarationsIn,
  isKeyword,
  namesMatching,
  someFileReached,
  tokenize,
} from "../../cpp/index.ts";
import { functionAt, type Signature, signatureOf } from "../functions/signature.ts";
import { projectFiles } from "../names/modules.ts";
import { topScope } from "../names/scopes.ts";
import type { Statement } from "../outline/statement.ts";
import { isPlainC } from "../types/library.ts";
import {
  C_SOURCES,
  cModelAt,
  cNameOf,
  cSourcesOf,
  externBlockOf,
  headerNameOf,
  headersBehind,
  verbatimCodeOf,
} from "./externs.ts";

/** Whether C code can leave a Python error set, which only a caller that always checks will see. */

const STANDARD_HEADER =
  /^<[a-z_]+>$|^<?(?:math|stdlib|stdio|string|stdint|float|limits|complex|ctype|fenv|time|omp|unistd|pthread|numpy\/npy_math)\.h>?$|^c(?:math|stdlib|string)$/;
const PYTHON_HEADER = /^<?(?:Python\.h|py(?:thread|state|errors)\.h|datetime\.h|numpy\/)/;
/** Python's and NumPy's C API and the binding libraries, without the types and the calls that cannot fail. */
const PYTHON_API =
  /Py(?<![a-zA-Z\d]Py)(?!(?:Mem|GILState|Thread|Init|ThreadState)_|Array_(?:DATA|BYTES|DIMS?|STRIDES?|NDIM|SIZE)\b|Eval_(?:Save|Restore)|Object_HEAD)(?:[A-Z][A-Za-z]*_[A-Z]|_(?:Build|Enter|Repr))|pybind11|nanobind/;

/** A function or macro. */
interface Definition {
  readonly model: CppModel;
  readonly body: Span;
}

const usesPython = oncePer(
  (model: CppModel) =>
    mayMention(model, undefined, PYTHON_API) && namesMatching(model, new RegExp(PYTHON_API, "g")).length > 0,
);

const definitionsIn = oncePerName((model: CppModel, name: string): Definition[] => [
  ...declarationsIn(model, name).flatMap(({ item }) =>
    item.kind === "function" && item.body ? { model, body: item.body } : [],
  ),
  ...model.outline.macros().flatMap((macro) => (macro.name === name ? { model, body: macro.body } : [])),
]);

const filesDefining = sieve<CppModel>(
  (project, name) => project.filesMentioning(C_SOURCES, name),
  (model, name) => !cpp.isGenerated?.(model.file) && definitionsIn(model, name).length > 0,
);

const definitionsNamed = oncePerName((project: Project, name: string): Definition[] =>
  filesDefining(project, cpp, name).flatMap((model) => definitionsIn(model, name)),
);

/** The Cython functions that C may call by name, and that let an exception out. */
const raisingExports = projectFact((project: Project): Set<string> => {
  const lines = projectFiles(project)
    .filter((file) => mayMention(file, undefined, /public|api/))
    .flatMap((file) => topScope(file).statements)
    .filter((line) => line.role === "function" && mayMention(line.model, line, /public|api/));
  const exported = lines.flatMap((line) => functionAt(line) ?? []).filter(({ isForC }) => isForC);
  return new Set(exported.flatMap(({ clause, name }) => (clause?.kind === "noexcept" ? [] : (name?.text ?? []))));
});

const anyCodeUsesPython = projectFact(
  (project: Project) =>
    raisingExports(project).size > 0 ||
    cSourcesOf(project).some((path) => {
      const model = cModelAt(project, path);
      return model && usesPython(model);
    }),
);

/** The names that a body calls. A method is looked for in the same file only, since its name says too little. */
const namesCalledBy = oncePer(({ model, body }: Definition) =>
  tokenize(model.outline.code(), body).flatMap(({ text, isWord }, index, tokens) => {
    const isCalled = isWord && tokens[index + 1]?.text === "(" && !isKeyword(text);
    const isStandard = tokens[index - 1]?.text === "::" && tokens[index - 2]?.text === "std";
    return isCalled && !isStandard ? { name: text, isMethod: /^(?:\.|->)$/.test(tokens[index - 1]?.text ?? "") } : [];
  }),
);

/** The file through which a definition reaches Python. Any function of such a file may, as through a table. */
const wayToPython = searchCalls({
  own(definition: Definition) {
    const { model } = definition;
    const callsCython = namesCalledBy(definition).some(({ name }) => raisingExports(model.project).has(name));
    return usesPython(model) || callsCython ? model.file : undefined;
  },
  *next(definition: Definition) {
    const { model } = definition;
    for (const { name, isMethod } of namesCalledBy(definition)) {
      const own = definitionsIn(model, name);
      yield* own.length > 0 || isMethod ? own : definitionsNamed(model.project, name);
    }
  },
});

/** Whether a library is given callbacks that may raise, which any of its functions may then call. */
export const takesRaisingCallbacks = oncePer((block: Statement): boolean =>
  topScope(block.model)
    .statements.filter((other) => other.role === "extern" && headerNameOf(other) === headerNameOf(block))
    .flatMap(({ descendants }) => descendants)
    .filter((line) => mayMention(line.model, line, /except/))
    .flatMap(({ node }) => node?.findAll("signature").map(signatureOf) ?? [])
    .some(({ form, clause }) => form !== "function" && clause && !/^(?:noexcept|cpp)$/.test(clause.kind)),
);

/** Whether a block's C code knows of Python, and so may set an error. */
export function isWrittenForPython(block: Statement): boolean {
  const code = [...headersBehind(block), ...[verbatimCodeOf(block) ?? []].flat()];
  return code.some((model) => someFileReached(model, usesPython));
}

/** What Cython itself has generated does not count. */
const anySourceSetsError = projectFact((project: Project) =>
  project
    .filesMentioning(C_SOURCES, "PyErr_SetString")
    .flatMap((path) => cModelAt(project, path) ?? [])
    .some((model) => !model.file.text.includes("__pyx_") && usesPython(model)),
);

/** Whether a block's header is out of sight, in a project whose own C code reports failures as Python errors. */
export function mayBeAdaptedToPython(block: Statement): boolean {
  return !verbatimCodeOf(block) && headersBehind(block).length === 0 && anySourceSetsError(block.model.project);
}

export function isPlainExtern(signature: Signature): boolean {
  const name = cNameOf(signature);
  const header = headerNameOf(externBlockOf(signature));
  return STANDARD_HEADER.test(header) || isPlainC(`numpy.${name}`) || isPlainC(`cpython.${name}`);
}

/** Why an extern function might set a Python error without Cython's knowing, as a clause. */
export const whyExternMaySetError = oncePer((signature: Signature): string | undefined => {
  const [block, name] = [externBlockOf(signature), cNameOf(signature)];
  if (PYTHON_HEADER.test(headerNameOf(block)) || /^_?Py[A-Z_]/.test(name)) return "is from Python's or NumPy's C API";
  if (block && takesRaisingCallbacks(block)) return "is from a library whose callbacks may raise";

  const { project } = signature.statement.model;
  const blocks = topScope(signature.statement.model).statements.filter(({ role }) => role === "extern");
  const verbatim = blocks.flatMap((other) => verbatimCodeOf(other) ?? []);
  const isVerbatim = headerNameOf(block) === "" || verbatim.some((code) => definitionsIn(code, name).length > 0);
  if (isVerbatim && verbatim.some(usesPython)) return "comes with C code that uses Python";
  const header = block && headersBehind(block).find(usesPython);
  if (header) return `comes from ${basename(header.file.path)}, which can set a Python error`;
  if (!anyCodeUsesPython(project)) return undefined;
  const definitions = [...verbatim.flatMap((code) => definitionsIn(code, name)), ...definitionsNamed(project, name)];
  const reaching = definitions.find((definition) => wayToPython(definition));
  return reaching && `comes from ${basename(reaching.model.file.path)}, which can set a Python error`;
});
