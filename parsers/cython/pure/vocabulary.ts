import { oncePer } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { declarationsIn, type Import } from "../names/declarations.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";

/** The imports of the `cython` module and of its members, in any scope: Cython goes by their names alone. */
export const cythonImportsIn = oncePer((model: CythonModel): Import[] =>
  model.outline.statements
    .filter(({ keyword, text }) => /^(?:from|c?import)$/.test(keyword) && text.includes("cython"))
    .flatMap(declarationsIn)
    .filter((declaration) => declaration.kind === "import")
    .filter(({ path }) => /^cython(?:\.|$)/.test(path)),
);

const pathsByName = oncePer(
  (model: CythonModel) =>
    new Map([
      ...(model.isPython ? [] : [["cython", "cython"] as const]),
      ...cythonImportsIn(model).map(({ name, path }) => [name, path] as const),
    ]),
);

function pathOf(node: CythonNode | undefined): string | undefined {
  if (node?.is("identifier")) return pathsByName(node.model).get(node.text);
  const owner = node?.is("attribute") ? pathOf(node.field("object")) : undefined;
  return owner && `${owner}.${node?.field("attribute")?.text}`;
}

/** "cast" for `cython.cast`, under whatever name it was imported. */
export function cythonNameOf(node: CythonNode | undefined): string | undefined {
  return pathOf(node)?.slice("cython.".length) || undefined;
}

export function cythonCalleeOf(node: CythonNode | undefined): string | undefined {
  return node?.is("call") ? cythonNameOf(node.field("function")) : undefined;
}

/** Whether a line has a word that is bound to something of `cython`. */
export function mayUseCython({ model, text }: Statement): boolean {
  const names = pathsByName(model);
  return !model.project.usesShortcuts || text.split(/[^\w\x80-\uffff]+/).some((word) => names.has(word));
}

/** The expressions of the decorators `cython.<name>` above a line, from the top. */
export function cythonDecorators(statement: Statement, name: string): CythonNode[] {
  return statement.decorators
    .toReversed()
    .flatMap(({ node }) => node?.children[0] ?? [])
    .filter((expression) => (cythonCalleeOf(expression) ?? cythonNameOf(expression)) === name);
}

/** What a program may take from `cython` without being compiled itself. */
const FOR_ANY_PROGRAM = /^(?:__\w+__|inline|compile)$/;

/** Whether a file says anything to the compiler through the `cython` module. */
export function speaksToCython(model: CythonModel): boolean {
  return cythonImportsIn(model).some(({ name, path }) => {
    if (path !== "cython") return !FOR_ANY_PROGRAM.test(path.slice("cython.".length));
    return model.identifiers(name).some(({ fieldName, parent }) => {
      const member = fieldName === "object" ? cythonNameOf(parent) : undefined;
      return member !== undefined && !FOR_ANY_PROGRAM.test(member);
    });
  });
}
