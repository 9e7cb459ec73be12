/** Which names a module binds and exports. */

import { mayMention, offsetsOf, oncePer, oncePerName, remember } from "../../../src/core/index.ts";
import { anyOf, type JuliaModel, nodesIn } from "../model.ts";
import type { JuliaNode } from "../node.ts";
import type { Glance } from "../outline/glances.ts";
import { mayDeclare } from "../outline/glances.ts";
import { moduleAround, type Program, programOf, regionsOfProgram } from "../packages/program.ts";
import { assignmentTo } from "../syntax/assignments.ts";
import { type MaybeNode, nameOf, QUOTES } from "../syntax/expressions.ts";
import { functionsAround } from "../syntax/functions.ts";
import { macroGiven, macroOf } from "../syntax/macros.ts";
import { localNamed, localOf, writeAt } from "./scopes.ts";

const mayStandAlone: Glance = ({ model }, { end }) => !isQualifier(model, end);
const isQualifier = ({ file }: JuliaModel, end: number) => /^\.[\w@]/.test(file.text.slice(end, end + 2));

/** Whether a name that Base exports would mean something else, or nothing, if it were written at `near`. */
export function isHiddenAt(name: string, near: JuliaNode): boolean {
  if (localNamed(name, near)) return true;
  return remember(hiddenNames(near.closest("module_definition") ?? near.root), name, () =>
    isHiddenInModule(name, near),
  );
}

const hiddenNames = oncePer((_: JuliaNode) => new Map<string, boolean>());

function isHiddenInModule(name: string, near: JuliaNode): boolean {
  const module = moduleAround(near);
  if (module.isBare) return true;
  return module.files.some(
    (file) =>
      isInUnreadCode(name, file) ||
      [...file.mentions(name, mayStandAlone)].some((node) => isListed(node) || (mayBind(node) && module.holds(node))) ||
      (file.file.text.includes(name) &&
        file.modules().some((header) => header.name === name && module.isParentOf(file, header))),
  );
}

/** Code that cannot be read may bind any name that it has. */
function isInUnreadCode(name: string, model: JuliaModel): boolean {
  const { text } = model.file;
  const standsAlone = (start: number) =>
    !isQualifier(model, start + name.length) && !/\w/.test(text.charAt(start - 1) + text.charAt(start + name.length));
  const isUnread = (start: number) =>
    model.unread().some((span) => span.end === text.length && span.start <= start) ||
    model.regionsAt(start).some(({ tree }) => tree.errors.length > 0);
  return offsetsOf(name, text).filter(standsAlone).some(isUnread);
}

/** Whether a mention defines or imports a global. A macro that is given the bare name may, as `@enum` does. */
function mayBind(name: JuliaNode): boolean {
  if (name.is("import_path")) {
    const statement = name.closest("using_statement", "import_statement");
    return (
      statement !== undefined &&
      (name.parent !== statement || !/^(Base|Core)\b/.test(statement.children[0]?.text ?? ""))
    );
  }
  if (localOf(name) || name.closest(...QUOTES) || name.fieldName === "module") return false;
  const item = assignmentTo(name) ?? name;
  const block = item.parent?.is("block") ? item.parent.parent : undefined;
  return Boolean(writeAt(name) ?? macroGiven(block ?? item));
}

function isListed(name: JuliaNode): boolean {
  return Boolean(name.parent?.is("export_statement", "public_statement"));
}

/** Whether the program exports a name or declares it public. */
export function isExported(name: string, model: JuliaModel): boolean {
  const word = anyOf([name]);
  const regions = exportingRegionsOf(programOf(model)).filter((region) => mayMention(region.model, region, word));
  const isExport = (node: JuliaNode) =>
    !node.is("macrocall_expression") || macroOf(node, "@public", "@export", "@compat");
  const lists = nodesIn(regions, "export_statement", "public_statement", "macrocall_expression").filter(isExport);
  return lists.some((list) => list.find((item) => item.is("import_path", "identifier") && item.text === name));
}

const exportingRegionsOf = oncePer((program: Program) =>
  regionsOfProgram(program, /(?:export|public)\b/).filter(mayDeclare),
);

/** The `using` and `import` statements of a program that have a name. */
export const importsOf = oncePerName((program: Program, name: string): JuliaNode[] => {
  const word = anyOf([name]);
  const regions = importingRegionsOf(program).filter((region) => mayMention(region.model, region, word));
  return nodesIn(regions, "using_statement", "import_statement").filter(
    (statement) =>
      functionsAround(statement).length === 0 &&
      statement.findAll("import_path").some(({ text }) => text.split(".").includes(name)),
  );
});

const IMPORT = /(?:using|import)\b/;
const importingRegionsOf = oncePer(({ files }: Program) =>
  [...files.keys()].flatMap((file) => file.regionsOfKind("other")).filter((region) => region.mayMention(IMPORT)),
);

/** Whether `M.f` is in a module that the program declares. */
export function isOwnModule(qualifier: MaybeNode): boolean {
  const name = nameOf(qualifier);
  if (!qualifier || !name || name === "Base" || localOf(qualifier)) return false;
  return moduleNames(programOf(qualifier.model)).has(name);
}

const moduleNames = oncePer(({ files }: Program) => {
  const declaring = [...files.keys()].filter((file) => mayMention(file, undefined, /module\b/));
  return new Set(declaring.flatMap((file) => file.modules().map(({ name }) => name)));
});
