import { basename, dirname } from "node:path";
import { mayMention, oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { isUsedByPureMode } from "../pure/pure-unit.ts";
import { type Import, isAnnotated, joinPath } from "./declarations.ts";
import { importLinesIn, importsBy } from "./imports.ts";
import {
  filesThatMayUse,
  findModule,
  hasUnseenParts,
  isInterface,
  moduleFiles,
  rootsOf,
  stemOf,
  visibleFiles,
} from "./modules.ts";
import { scopeOf } from "./scopes.ts";

/** Which imports nothing needs. */

export const importsIn = oncePer((model: CythonModel): Import[] => importLinesIn(model).flatMap(importsBy));

const isImportLine = (line: Statement) => importLinesIn(line.model).includes(line);

/** Whether an identifier refers to something, rather than labels or declares it. */
function refers({ fieldName, parent }: CythonNode): boolean {
  const isLoneParameter =
    parent?.parent?.is("c_parameter") && parent.parent.children.length === 1 && parent.closest("function_definition");
  return fieldName !== "attribute" && fieldName !== "name" && !isLoneParameter;
}

function isNamedIn(model: CythonModel, name: string, within?: Statement): boolean {
  const { code, outline, project } = model;
  if (!code.includes(name)) return false;
  return outline.occurrences(name, within?.extent).some((offset) => {
    const line = outline.codeAt(offset);
    if (!line || isImportLine(line)) return false;
    const startsOperand = offset === line.start || /[\w=(,:@[<] ?$/.test(code.slice(offset - 2, offset));
    const next = code[offset + name.length];
    const isPlainlyUsed = startsOperand && (next === "." || (next === "(" && line.role === "plain"));
    const node = project.usesShortcuts && isPlainlyUsed && !/["']/.test(line.text) ? undefined : model.nodeAt(offset);
    return !node || (node.is("identifier") && refers(node));
  });
}

/** The words in the strings of `__all__` and of annotations. */
const quotedNamesIn = oncePer((model: CythonModel): Set<string> => {
  const lines = model
    .regions()
    .filter((line) => line.keyword === "__all__" || line.role === "function" || isAnnotated(line))
    .filter(({ text }) => /["']/.test(text));
  const strings = lines.flatMap(({ node }) => node?.findAll("string") ?? []);
  const isDefault = (string: CythonNode) =>
    [string, ...string.ancestors()].some((part) => part.fieldName === "value" && part.parent?.is("c_parameter"));
  return new Set(strings.filter((string) => !isDefault(string)).flatMap(({ text }) => text.match(/\w+/g) ?? []));
});

/** The module that an import names, or takes its name from. */
export function moduleOf({ path, statement }: Import): string {
  const module = statement.node?.field("module_name");
  return module ? module.text.replace(/[\s\\]/g, "") : path;
}

/** Whether another module takes a name from this `.pxd`, or could. */
function isReExported(model: CythonModel, name: string): boolean {
  return rootsOf(model).some((pxd) => {
    const stem = basename(stemOf(pxd));
    if (stem === "__init__") return true;
    const takes = (other: Import) => {
      const from = other.statement.model;
      if (!other.isCimport) return false;
      if (findModule(from, other.path) === pxd) return other.name === "*" || from.outline.occurrences(name).length > 0;
      return other.path === joinPath(moduleOf(other), name) && findModule(from, moduleOf(other)) === pxd;
    };
    const users = filesThatMayUse([pxd], stem).filter((file) => file !== model);
    return users.some((file) =>
      importLinesIn(file).some(
        (line) => mayMention(file, line, new RegExp(stem.replace(/\W/g, "."))) && importsBy(line).some(takes),
      ),
    );
  });
}

/** Whether Python code beside a module imports a name from it, or its package takes them all. */
function isImportedByPython(model: CythonModel, name: string): boolean {
  const { project } = model;
  return rootsOf(model).some((root) => {
    const init = project.read(`${dirname(root.file.path)}/__init__.py`)?.text ?? "";
    const taken = [...init.matchAll(/^from\s+([\w.]+)\s+import\s+(\([^)]*\)|.*)/gm)];
    return taken.some(
      ([, module = "", names = ""]) =>
        module.split(".").at(-1) === basename(stemOf(root)) && names.split(/\W+/).includes(name),
    );
  });
}

export const hasExternBlock = oncePer((model: CythonModel) =>
  moduleFiles(model).some((file) => file.regions().some(({ role }) => role === "extern")),
);

/** Whether a `cimport` matters even if its name is not used: for build settings, C code, or NumPy's C API. */
function hasEffect(cimport: Import): boolean {
  const { model } = cimport.statement;
  if (cimport.path === "numpy") return hasExternBlock(model);
  const pxd = findModule(model, cimport.path) ?? findModule(model, moduleOf(cimport));
  if (!pxd || hasUsedSibling(cimport)) return false;
  const isVerbatimC = ({ role, previous, parent, text }: Statement) =>
    role === "plain" && !previous && parent?.role === "extern" && /^r?["']/.test(text);
  return (
    pxd.comments().some((comment) => /^#\s*distutils\s*:/.test(pxd.file.slice(comment))) ||
    pxd.regions().some(isVerbatimC)
  );
}

const isUsed = oncePer(({ name, statement }: Import): boolean => {
  const { model } = statement;
  const { owner, isFunction } = scopeOf(statement);
  if (owner) return !isFunction || isNamedIn(model, name, owner);
  const seeing = () => moduleFiles(model).filter((file) => visibleFiles(file).includes(model));
  return isNamedIn(model, name) || seeing().some((file) => isNamedIn(file, name) || quotedNamesIn(file).has(name));
});

/** Whether the file takes another name from the same module, and uses that. */
export function hasUsedSibling(cimport: Import): boolean {
  const { model } = cimport.statement;
  const isSubmodule = (other: Import) => findModule(model, other.path) !== undefined;
  const isSibling = (other: Import) => other.isCimport && moduleOf(other) === moduleOf(cimport) && !isSubmodule(other);
  return !isSubmodule(cimport) && importsIn(model).some((other) => isSibling(other) && isUsed(other));
}

function isNeeded(imported: Import): boolean {
  const { name, at, statement, isCimport } = imported;
  const { model } = statement;
  // `import a.b` loads a submodule, and `import a as a` marks a name as exported.
  const isMarked = at.next !== undefined || (!isCimport && at.previous?.text === name);
  if (name === "*" || isMarked || moduleOf(imported) === "__future__" || isUsed(imported)) return true;
  // Ruff sees to the imports of a `.py`, but cannot know what a `.pxd` does with its cimports.
  if ((model.isPython && !isCimport) || isUsedByPureMode(model, name)) return true;
  if (!isCimport) return isImportedByPython(model, name);
  return (isInterface(model) && isReExported(model, name)) || hasEffect(imported);
}

/** Nothing where a template or a missing file could hold a use. */
export function unusedImportsIn(model: CythonModel): Import[] {
  const unused = importsIn(model).filter((imported) => !isNeeded(imported));
  return unused.length === 0 || hasUnseenParts(model) ? [] : unused;
}
