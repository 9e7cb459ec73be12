import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { positionalArguments } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import type { CythonNode } from "../node.ts";
import { isBuiltin, isLibraryType } from "../types/library.ts";
import { type Declaration, type Import, joinPath, type Variable } from "./declarations.ts";
import { filesHolding, findModule, visibleFiles } from "./modules.ts";
import { homeOf, type Scope, scopeAround, scopeOf, topScope } from "./scopes.ts";

/** A module, or something whose declaration is not in the project: "libc.math.sqrt", "builtins.len". */
export interface External {
  readonly kind: "external";
  readonly path: string;
  readonly isCimport: boolean;
  /** The file that imports it. */
  readonly from: CythonModel;
}

export type Entity = Exclude<Declaration, Import> | External;

const MAX_IMPORT_CHAIN = 12;
const COMPREHENSIONS = ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];

/** `trail` holds the imports being followed, which may form a cycle. */
function follow(declarations: readonly Declaration[], trail: Set<Import>): Entity[] {
  return declarations.flatMap((declaration) => {
    if (declaration.kind !== "import") return declaration;
    if (trail.has(declaration) || trail.size > MAX_IMPORT_CHAIN ** 2) return [];
    trail.add(declaration);
    const { path, isCimport, statement } = declaration;
    const external: External = { kind: "external", path, isCimport, from: statement.model };
    const [, module, name] = /^(\.+|.*[^.](?=\.))\.?(\w+)$/.exec(path) ?? [];
    return module && name ? memberOf({ ...external, path: module }, name, trail) : external;
  });
}

function memberOf(module: External, name: string, trail = new Set<Import>()): Entity[] {
  const file = module.isCimport ? findModule(module.from, module.path) : undefined;
  const found = file ? globals(file, name, trail) : [];
  return found.length > 0 ? found : [{ ...module, path: joinPath(module.path, name) }];
}

function globals(model: CythonModel, name: string, trail: Set<Import>, searched = new Set<CythonModel>()): Entity[] {
  if (searched.has(model)) return [];
  searched.add(model);
  const scopes = filesHolding(visibleFiles(model), name).map(topScope);
  const mentioning = scopes.filter((scope) => scope.mayDeclare(name));
  const declared = mentioning.flatMap((scope) => scope.declared(name));
  if (declared.length > 0) return follow(declared, trail);
  return wildcards(visibleFiles(model)).flatMap(({ from, path, isCimport }) => {
    const file = isCimport ? findModule(from, path) : undefined;
    if (file) return globals(file, name, trail, searched);
    const external: External = { kind: "external", path: joinPath(path, name), isCimport, from };
    return isLibraryType(external.path) ? external : [];
  });
}

const wildcards = oncePer((files: readonly CythonModel[]): External[] =>
  files
    .filter(({ code }) => /import\s*\*/.test(code))
    .flatMap((file) => topScope(file).declared("*"))
    .flatMap((star) =>
      star.kind === "import" ? { ...star, kind: "external" as const, from: star.statement.model } : [],
    ),
);

/** A module is often both imported and cimported. Its C declarations then win. */
function withoutShadowedImports(entities: Entity[]): Entity[] {
  const isDeclared = entities.some(({ kind }) => kind !== "external");
  return isDeclared ? entities.filter((entity) => entity.kind !== "external" || entity.isCimport) : entities;
}

/** What a name means at the top level of a file. */
export const resolveGlobal = oncePerName((model: CythonModel, name: string): readonly Entity[] => {
  const declared = globals(model, name, new Set());
  if (declared.length > 0) return withoutShadowedImports(declared);
  const assigned = filesHolding(visibleFiles(model), name).flatMap((file) => topScope(file).undeclared(name));
  if (assigned.length > 0) return assigned;
  if (isBuiltin(name)) return [{ kind: "external", path: `builtins.${name}`, isCimport: false, from: model }];
  const unseen = wildcards(visibleFiles(model)).filter(
    ({ from, path, isCimport }) => isCimport && !findModule(from, path),
  );
  return unseen.map((module) => ({ ...module, path: joinPath(module.path, name) }));
});

/** What a name means in a scope. Overloads, both halves of a function and conditional branches give several. */
export function resolveIn(start: Scope, name: string, isType = false): readonly Entity[] {
  for (let scope = start; scope.owner; scope = scopeOf(scope.owner)) {
    // Methods do not see the names of their class, but a C++ class has types of its own.
    const isSeen = scope.isFunction || scope === start || scope.owner.role === "record";
    const declared = isSeen ? scope.declared(name).filter(({ kind }) => !isType || kind === "type") : [];
    if (declared.length > 0) return follow(declared, new Set());
    const assigned = scope.isFunction && !isType ? scope.undeclared(name) : [];
    if (assigned.length > 0) return assigned;
  }
  return resolveGlobal(start.model, name);
}

/** `name` in a module or an enum, or nested in a C++ class. */
export function resolveMember(owners: readonly Entity[], name: string): Entity[] {
  const members = owners.flatMap((owner) => {
    if (owner.kind === "external") return memberOf(owner, name);
    const isEnum = owner.kind === "type" && owner.statement.role === "enum";
    return isEnum ? follow(scopeOf(owner.statement).declared(name), new Set()) : [];
  });
  return withoutShadowedImports(members);
}

function isBoundByExpression(node: CythonNode): boolean {
  return node.ancestors().some((ancestor) => {
    if (ancestor.type !== "lambda" && !COMPREHENSIONS.includes(ancestor.type)) return false;
    const targets = ancestor.children.flatMap((child) =>
      child.is("lambda_parameters") ? child : (child.field("left") ?? []),
    );
    return targets.some((target) => target.find((inner) => inner.is("identifier") && inner.text === node.text));
  });
}

/** What a name, or a dotted name through modules, refers to. Empty if unknown. For members see `membersOf`. */
export const resolve: (node: CythonNode) => readonly Entity[] = oncePer((node: CythonNode) => {
  if (node.type === "identifier") {
    const isLabel =
      node.fieldName === "attribute" || (node.fieldName === "name" && node.parent?.is("keyword_argument"));
    return isLabel || isBoundByExpression(node) ? [] : resolveIn(scopeAround(node), node.text);
  }
  const object = node.type === "attribute" ? node.field("object") : undefined;
  return object ? resolveMember(resolve(object), node.field("attribute")?.text ?? "") : [];
});

/** The full name of something outside the project, however it was imported: "numpy.zeros". */
export function externalName(node: CythonNode | undefined): string | undefined {
  const entities = node ? resolve(node) : [];
  const [first] = entities;
  if (first?.kind !== "external") return undefined;
  const isUnanimous = entities.every((entity) => entity.kind === "external" && entity.path === first.path);
  return isUnanimous ? first.path.replace(/^(?:builtins\.(?=cython)|cython\.cimports\.)/, "") : undefined;
}

/** The `externalName` of what a call calls. */
export function calleeName(node: CythonNode | undefined): string | undefined {
  return node?.type === "call" ? externalName(node.field("function")) : undefined;
}

/** The `range` or `prange` call that a `for` statement runs over, perhaps reversed. */
export function rangeOf(loop: CythonNode): CythonNode | undefined {
  const iterable = loop.is("for_statement") ? loop.field("right") : undefined;
  const call = iterable && calleeName(iterable) === "builtins.reversed" ? positionalArguments(iterable)[0] : iterable;
  return /^(?:builtins\.x?range|cython\.parallel\.prange)$/.test(calleeName(call) ?? "") ? call : undefined;
}

export function variableOf(node: CythonNode | undefined): Variable | undefined {
  const [entity] = node?.type === "identifier" ? resolve(node) : [];
  return entity?.kind === "variable" ? entity : undefined;
}

export function isLocal(variable: Variable): boolean {
  return homeOf(variable).isFunction;
}

/** Where a local variable is read or assigned, apart from its C declaration. */
export function usesOf(variable: Variable): CythonNode[] {
  const { model, extent } = homeOf(variable);
  return model
    .identifiers(variable.name, extent)
    .filter((node) => node !== variable.at && variableOf(node) === variable);
}

/** Whether the name `cython` is the module of that name, by an import in the file itself. */
export function importsCython(model: CythonModel): boolean {
  return topScope(model)
    .declared("cython")
    .some((declaration) => declaration.kind === "import" && declaration.path === "cython");
}
