import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { decoratorOf } from "../directives.ts";
import type { CythonModel } from "../model.ts";
import { type Declaration, declarationsIn } from "../names/declarations.ts";
import { filesThatMayUse, isInterface, moduleFiles, visibleFiles } from "../names/modules.ts";
import { resolve } from "../names/resolve.ts";
import { ownerOf, scopeInside, topScope } from "../names/scopes.ts";
import type { Statement } from "../outline/statement.ts";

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

  /** The first base, if it is declared in the project. */
  get base(): CythonClass | undefined {
    const node = this.first.node?.field("superclasses")?.children[0];
    const base = node && resolve(node).find((entity) => entity.kind === "type" && entity.statement.role === "class");
    return base?.kind === "type" ? classAt(base.statement) : undefined;
  }

  /** The class and its bases, nearest first. */
  get lineage(): readonly CythonClass[] {
    return lineageOf(this);
  }

  /** The name of the furthest base, if its declaration was not found. */
  get unseenBase(): string | undefined {
    const name = this.lineage.at(-1)?.first.node?.field("superclasses")?.children[0]?.text.split(".").at(-1);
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
    for (const owner of this.lineage) {
      const members = owner.ownMembers(name);
      if (members.length > 0) return members;
    }
    return [];
  }

  /** The members with this name in the project's subclasses, at any depth. */
  overrides(name: string): readonly Declaration[] {
    return overridesOf(this, name);
  }
}

const lineageOf = oncePer((first: CythonClass) => {
  const lineage = new Set([first]);
  for (const { base } of lineage) if (base) lineage.add(base);
  return [...lineage];
});

const overridesOf = oncePerName((owner: CythonClass, name: string) => {
  if (owner.hasDecorator("final")) return [];
  const subclasses = filesThatMayUse([owner.first.model], name)
    .flatMap((file) => classesIn(file).filter((line) => file.outline.occurrences(name, line.extent).length > 0))
    .map(classAt)
    .filter((other) => other !== owner && (other.lineage.includes(owner) || other.unseenBase === owner.name));
  return [...new Set(subclasses)].flatMap((subclass) => subclass.ownMembers(name));
});

export const classesIn = oncePer((file: CythonModel) =>
  topScope(file).statements.filter(({ role }) => role === "class"),
);

const classStartingAt = oncePer((first: Statement) => new CythonClass(first));

/** The one class that a `class` line is a part of. */
export const classAt = oncePer((statement: Statement): CythonClass => {
  const halves = ownerOf(statement) ? [] : classesNamed(nameOf(statement), visibleFiles(statement.model));
  // A forward declaration has no colon.
  return classStartingAt(halves.find(({ node }) => node?.token(":")) ?? statement);
});
