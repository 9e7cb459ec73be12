/** Which names a module binds and exports. */
import { oncePer, remember } from "../../src/core/index.ts";
import { assignmentTo, macroGiven, QUOTES } from "./expressions.ts";
import type { JuliaModel } from "./model.ts";
import type { JuliaNode } from "./node.ts";
import { filesWith, moduleAround } from "./program.ts";
import { localNamed, localOf, writeAt } from "./scopes.ts";

const NOT_A_QUALIFIER = /(?!\.[\w@])/y;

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
      [...file.mentions(name, NOT_A_QUALIFIER)].some(
        (node) => isListed(node) || (mayBind(node) && module.holds(node)),
      ) ||
      (file.file.text.includes(`module ${name}`) &&
        file.modules().some((header) => header.name === name && module.isParentOf(file, header))),
  );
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
  if (localOf(name) || name.closest(...QUOTES)) return false;
  const item = assignmentTo(name) ?? name;
  const block = item.parent?.is("block") ? item.parent.parent : undefined;
  return Boolean(writeAt(name) ?? macroGiven(block ?? item));
}

function isListed(name: JuliaNode): boolean {
  return Boolean(name.parent?.is("export_statement", "public_statement"));
}

/** Whether the program exports a name or declares it public. */
export function isExported(name: string, model: JuliaModel): boolean {
  return [...filesWith(model)].some((file) => [...file.mentions(name)].some(isListed));
}
