import { groupBy, oncePer, oncePerName, spanAt } from "../../../src/core/index.ts";
import { decoratorOf } from "../directives.ts";
import type { CythonModel } from "../model.ts";
import { type Declaration, declarationsIn } from "../names/declarations.ts";
import { isInterface, moduleFiles, visibleFiles } from "../names/modules.ts";
import { resolve, resolveIn, resolveMember } from "../names/resolve.ts";
import { ownerOf, scopeInside, scopeOf, topScope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { chainEnds, chainSearch } from "./chains.ts";
import { filesSeeing, type Home, homeOfNames } from "./reach.ts";

function classesNamed(name: string, files: readonly CythonModel[]): Statement[] {
  return files
    .flatMap((file) => topScope(file).declared(name))
    .flatMap(({ kind, statement }) => (kind === "type" && statement.role === "class" ? statement : []));
}

const nameOf = (statement: Statement) => declarationsIn(statement)[0]?.name ?? "";

/** A class, with its halves in the `.pxd` and the `.pyx` taken together. */
export class CythonClass {
  readonly name: string;
  #parts: readonly Statement[] | undefined;

  /** `first` is the half in the `.pxd`, if there is one. */
  constructor(readonly first: Statement) {
    this.name = nameOf(first);
  }

  get parts(): readonly Statement[] {
    const { first, name } = this;
    this.#parts ??= [...new Set([first, ...(ownerOf(first) ? [] : classesNamed(name, moduleFiles(first.model)))])];
    return this.#parts;
  }

  /** Whether it is a `cdef class`. */
  get isExtension(): boolean {
    return this.first.keyword !== "class" || decoratorOf(this.first, "cclass") !== undefined;
  }

  /** Whether a `.pxd` declares it, so that other modules can derive from it. */
  get isExported(): boolean {
    return isInterface(this.first.model);
  }

  /** Where code that uses the class can stand. */
  get home(): Home {
    return homeOfNames([this.first.model]);
  }

  /** The first base, if it is declared in the project. */
  get base(): CythonClass | undefined {
    return baseOf(this);
  }

  /** The class and its bases, nearest first. */
  get lineage(): readonly CythonClass[] {
    return lineageOf(this);
  }

  /** The name of the furthest base, if its declaration was not found. */
  get unseenBase(): string | undefined {
    const name = rootOf(this).first.node?.field("superclasses")?.children[0]?.text.split(".").at(-1);
    return name === "object" ? undefined : name;
  }

  hasDecorator(name: string): boolean {
    return this.parts.some((part) => decoratorOf(part, name));
  }

  ownMembers(name: string): readonly Declaration[] {
    const declared = scopeInside(this.first).declared(name);
    // Fields are declared once, so the other half need not be read.
    return declared[0]?.kind === "variable" ? declared : this.parts.flatMap((part) => scopeInside(part).declared(name));
  }

  /** From the nearest class that has the name. */
  members(name: string): readonly Declaration[] {
    return this.declarerOf(name)?.ownMembers(name) ?? [];
  }

  /** The nearest of the class and its bases that declares the name. */
  declarerOf(name: string): CythonClass | undefined {
    return nearestDeclarer(this, name);
  }

  /** The project's subclasses that declare the name again, with no class in between that does. */
  nearestOverriders(name: string): readonly CythonClass[] {
    if (this.hasDecorator("final")) return [];
    const overriders = overridersIn(this.home, name);
    return [...(overriders.get(this) ?? []), ...(overriders.get(this.name) ?? [])];
  }

  /** The members with this name in the project's subclasses, at any depth. */
  overrides(name: string): readonly Declaration[] {
    const subclasses = new Set(this.nearestOverriders(name));
    for (const subclass of subclasses) for (const next of subclass.nearestOverriders(name)) subclasses.add(next);
    return [...subclasses].flatMap((subclass) => subclass.ownMembers(name));
  }
}

/** The class that a name stands for, through any `ctypedef`. */
export function classNamedBy(name: CythonNode): CythonClass | undefined {
  const entities = new Set(resolve(name));
  for (const entity of entities) {
    if (entity.kind !== "type") continue;
    if (entity.statement.role === "class") return classAt(entity.statement);
    const [first, ...rest] = entity.syntax.parent?.field("type")?.children ?? [];
    const outer = first?.is("identifier") ? resolveIn(scopeOf(entity.statement), first.text, true) : [];
    for (const aliased of rest.reduce((owners, part) => resolveMember(owners, part.text), outer)) entities.add(aliased);
  }
  return undefined;
}

const baseOf = oncePer(({ first }: CythonClass): CythonClass | undefined => {
  const name = first.node?.field("superclasses")?.children[0];
  return name && classNamedBy(name);
});

const rootOf = chainEnds(baseOf);

/** Real hierarchies are no deeper. Their bases are read only as far as a search goes. */
const BASES_ASKED_IN_TURN = 12;

const likelyDeclarers = chainSearch(baseOf, ({ parts }) =>
  parts.flatMap((part) => [...scopeInside(part).namesThatMayBeDeclared()]),
);

/** The nearest of a class and its bases that declares the name. */
function nearestDeclarer(first: CythonClass | undefined, name: string): CythonClass | undefined {
  let owner = first;
  for (let asked = 0; owner && asked < BASES_ASKED_IN_TURN; asked++, owner = owner.base) {
    if (owner.ownMembers(name).length > 0) return owner;
  }
  for (const far of owner ? likelyDeclarers(owner, name) : []) if (far.ownMembers(name).length > 0) return far;
  return undefined;
}

const lineageOf = oncePer((first: CythonClass) => {
  const lineage = new Set([first]);
  for (const { base } of lineage) if (base) lineage.add(base);
  return [...lineage];
});

/** The classes that declare a name, by the base whose declaration they replace; by its name if it was not found. */
const overridersIn = oncePerName((home: Home, name: string) => {
  const classes = filesSeeing(home, name)
    .flatMap((file) => file.outline.occurrences(name).flatMap((offset) => spanAt(classExtentsIn(file), offset) ?? []))
    .map(({ line }) => classAt(line));
  const declarers = [...new Set(classes)].filter((owner) => owner.ownMembers(name).length > 0);
  return groupBy(declarers, (owner) => nearestDeclarer(owner.base, name) ?? owner.unseenBase);
});

export const classesIn = oncePer((file: CythonModel) =>
  topScope(file).statements.filter(({ role }) => role === "class"),
);

const classExtentsIn = oncePer((file: CythonModel) => classesIn(file).map((line) => ({ ...line.extent, line })));

const classStartingAt = oncePer((first: Statement) => new CythonClass(first));

/** The one class that a `class` line is a part of. */
export const classAt = oncePer((statement: Statement): CythonClass => {
  const halves = ownerOf(statement) ? [] : classesNamed(nameOf(statement), visibleFiles(statement.model));
  // A forward declaration has no colon.
  return classStartingAt(halves.find(({ node }) => node?.token(":")) ?? statement);
});
