import { mayMention, oncePer, oncePerName } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { declarationsIn, type Import } from "./declarations.ts";
import { moduleFiles, visibleFiles } from "./modules.ts";
import { resolveIn } from "./resolve.ts";
import { scopeAround } from "./scopes.ts";

/** The `import` and `cimport` lines of a file, in any scope. */
export const importLinesIn = oncePer((model: CythonModel) =>
  model.outline.statements.filter(({ keyword }) => keyword === "from" || keyword === "import" || keyword === "cimport"),
);

export function importsBy(line: Statement): Import[] {
  return declarationsIn(line).filter((declaration) => declaration.kind === "import");
}

/** The full name of the library's function or constant that `name` would stand for at a node. */
export function externalPathIn(at: CythonNode, name: string): string | undefined {
  const [entity] = resolveIn(scopeAround(at), name);
  return entity?.kind === "external" ? entity.path : undefined;
}

const isNamedInModule = oncePerName((model: CythonModel, name: string) =>
  moduleFiles(model).some((file) => file.identifiers(name).some(({ fieldName }) => fieldName !== "attribute")),
);

/** Whether a new global of this name would be seen at a node, and change the meaning of no other code. */
export function isFreeName(at: CythonNode, name: string): boolean {
  const isDeclared = resolveIn(scopeAround(at), name).some(({ kind }) => kind !== "external");
  return !isDeclared && !isNamedInModule(at.model, name);
}

/** The lines that may name one of a library's functions, as `word` spells them or through an alias. */
export function linesThatMayName(lines: readonly Statement[], word: RegExp): Statement[] {
  const aliases = (lines[0] ? visibleFiles(lines[0].model) : [])
    .filter((file) => mayMention(file, undefined, word))
    .flatMap(importLinesIn)
    .filter((line) => mayMention(line.model, line, /\bas\b/, word))
    .flatMap(importsBy)
    .filter(({ path, name }) => word.test(path) && !word.test(name))
    .map(({ name }) => name);
  return lines.filter(
    (line) => mayMention(line.model, line, word) || aliases.some((alias) => line.text.includes(alias)),
  );
}
