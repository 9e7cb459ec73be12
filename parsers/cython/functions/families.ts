import { basename } from "node:path";
import { oncePer, withParentheses } from "../../../src/core/index.ts";
import { shipsInterfaces } from "../build/scripts.ts";
import { dottedName, isCalled } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import { filesThatMayUse, isInterface, moduleFiles, projectFiles, stemOf } from "../names/modules.ts";
import { resolveGlobal } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { CType } from "../types/c-type.ts";
import { heldType } from "../types/declared.ts";
import { referentsOf, typeOfVariable } from "../types/type-of.ts";
import { type Signature, signatureOf, signaturesAmong } from "./signature.ts";

/** Which signatures have to agree with each other. */

/** The declarations of a method in its class's bases, nearest first. */
export const inheritedSignatures = oncePer((method: Signature): Signature[][] => {
  const bases = method.class?.lineage.slice(1) ?? [];
  return bases
    .map((base) => signaturesAmong(base.ownMembers(method.name?.text ?? "")))
    .filter((halves) => halves.length > 0);
});

/** A method's halves, and those of its overrides in the project. */
export const withOverrides = oncePer((method: Signature): Signature[] => {
  const overrides = signaturesAmong(method.class?.overrides(method.name?.text ?? "") ?? []);
  return [...method.halves, ...overrides.filter(({ isC }) => isC)];
});

/** Why code that extlint cannot see may override a method, as a clause. */
export function whyOpenToUnseenSubclasses(method: Signature): string | undefined {
  const owner = method.class;
  if (!owner || owner.hasDecorator("final")) return undefined;
  const { model } = owner.first;
  if (owner.isExported && shipsInterfaces(model)) return `the build ships the \`.pxd\` that declares \`${owner.name}\``;
  const files = owner.isExported ? projectFiles(model.project) : moduleFiles(model);
  const template = files.find(
    ({ isTemplate, file }) => isTemplate && new RegExp(`\\b${owner.name}\\b`).test(file.text),
  );
  return template && `the template ${basename(template.file.path)} names \`${owner.name}\``;
}

function isUsedAsValue(name: CythonNode): boolean {
  const isDeclared =
    name.closest("import_from_statement", "c_type") ||
    (name.fieldName === "name" && !name.parent?.is("named_expression"));
  const specialised = name.fieldName === "value" && name.parent?.is("subscript") ? name.parent : name;
  return !isDeclared && !isCalled(specialised) && !assignmentTo(name);
}

/** Where a function is used other than by calling it: passed, stored or chosen between. */
export const valueUsesOf = oncePer((signature: Signature): CythonNode[] => {
  const name = signature.name?.text ?? "";
  const { halves } = signature;
  return filesThatMayUse(
    halves.map(({ statement }) => statement.model),
    name,
  ).flatMap((file) => {
    const aliases = [...file.code.matchAll(new RegExp(`\\b${name.replace(/\W/g, ".")}\\s+as\\s+(\\w+)`, "g"))].map(
      (match) => match[1] ?? "",
    );
    return [name, ...aliases]
      .flatMap((word) => file.outline.occurrences(word).filter((offset) => file.code[offset + word.length] !== "("))
      .flatMap((offset) => file.nodeAt(offset) ?? [])
      .map(dottedName)
      .filter((use) => isUsedAsValue(use) && signaturesAmong(referentsOf(use)).some((other) => halves.includes(other)));
  });
});

/** The other arms of the conditional expression of which a value is one; nothing if it is in none. */
export function otherArms(use: CythonNode): CythonNode[] | undefined {
  let whole = withParentheses(use.parent?.is("address_of") || use.parent?.is("subscript") ? use.parent : use);
  if (!whole.parent?.is("conditional_expression")) return undefined;
  while (whole.parent?.is("conditional_expression")) whole = withParentheses(whole.parent);
  const arms = (node: CythonNode): CythonNode[] => {
    if (node.is("parenthesized_expression", "address_of")) return node.children.flatMap(arms);
    return node.is("conditional_expression") ? node.children.filter((_, index) => index !== 1).flatMap(arms) : [node];
  };
  return arms(whole).filter((arm) => arm !== use);
}

function describeType(type: CType): string {
  if (type.kind === "pointer" || type.kind === "array") return `${type.target.kind}*`;
  return type.kind === "unknown" || type.kind === "fused" ? "?" : type.kind;
}

const shapeOf = oncePer((signature: Signature): string[] => {
  const count = signature.syntax.field("parameters")?.children.length ?? 0;
  const parameters = Array.from({ length: count }, (_, position) => signature.parameterAt(position));
  const syntaxes = signature.syntax.field("parameters")?.children ?? [];
  const types = parameters.map((parameter, position) =>
    parameter ? typeOfVariable(parameter) : heldType(syntaxes[position] ?? signature.syntax),
  );
  return [signature.returns, ...types].map(describeType);
});

/** Whether one might be assigned to the other, going by the kinds of their parameters and results. */
function isAlike(a: Signature, b: Signature): boolean {
  const [left, right] = [shapeOf(a), shapeOf(b)];
  const isOpen = (kind: string | undefined) => /^(?:\?|unknown\*|fused\*)$/.test(kind ?? "");
  return (
    left.length === right.length &&
    left.every((kind, place) => kind === right[place] || isOpen(kind) || isOpen(right[place]))
  );
}

/** The function pointer types that a file spells. */
const pointerTypesIn = oncePer((file: CythonModel): Signature[] => {
  const lines = new Set(
    [...file.code.matchAll(/\)\s*\(|\bnogil\s*[,)]|\bctypedef\b.*\(/g)].flatMap(({ index }) => file.regionsAt(index)),
  );
  const signatures = [...lines].flatMap(({ node }) => node?.findAll("signature") ?? []).map(signatureOf);
  return signatures.filter(({ form, isExtern }) => form !== "function" && !isExtern);
});

/** The C functions that a file uses as values. */
const functionValuesIn = oncePer((file: CythonModel): Signature[] => {
  const names = new Set(file.code.match(/(?<=(?:[=,(&>[{:]|\breturn|\belse)\s{0,80})[a-zA-Z_][\w.]*\b(?![(.])/g));
  const isFunction = (name: string) =>
    resolveGlobal(file, name.split(".")[0] ?? "").some(({ kind }) => kind !== "variable");
  return [...names]
    .filter((name) => isFunction(name))
    .flatMap((name) => file.identifiers(name.split(".").at(-1) ?? ""))
    .map(dottedName)
    .filter(isUsedAsValue)
    .flatMap((use) => signaturesAmong(referentsOf(use)))
    .filter(({ isC }) => isC);
});

/**
 * A function pointer type, with the functions that may be assigned to it and the pointer types that it may be
 * mixed with: those of the same shape in the files that can see it.
 */
export const pointerFamily = oncePer((pointer: Signature): Signature[] => {
  const family = new Set([pointer]);
  const files = new Set<CythonModel>();
  for (const member of family) {
    if (member.form === "function") continue;
    const { model } = member.statement;
    const users = isInterface(model) ? filesThatMayUse([model], basename(stemOf(model))) : [];
    for (const file of [model, ...users].flatMap(moduleFiles)) {
      if (files.has(file)) continue;
      files.add(file);
      for (const other of [...pointerTypesIn(file), ...functionValuesIn(file)]) {
        if (other.isNogil && isAlike(pointer, other)) for (const half of other.halves) family.add(half);
      }
    }
  }
  return [...family];
});
