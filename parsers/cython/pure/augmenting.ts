import type { Span } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { type Declaration, declarationsIn, innermost } from "../names/declarations.ts";
import { ownerOf, scopeInside, topScope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { addition, type Piece } from "./pieces.ts";

/** The `.pxd` that augments a `.py`. Beside a `.pyx`, it belongs to that. */
export function augmentingFileOf(model: CythonModel): CythonModel | undefined {
  const { project, file, isPython } = model;
  const [pxd, pyx] = [file.path.replace(/py$/, "pxd"), `${file.path}x`];
  return isPython && project.hasFile(pxd) && !project.hasFile(pyx) ? model.other(pxd) : undefined;
}

/** What the `.pxd` declares for a `def` or `class` line. */
export function augmentationOf(line: Statement): Declaration | undefined {
  const pxd = augmentingFileOf(line.model);
  const name = pxd && declarationsIn(line)[0]?.name;
  if (!pxd || name === undefined) return undefined;
  const owner = ownerOf(line);
  const outer = owner?.role === "class" ? augmentationOf(owner) : undefined;
  if (owner && !outer) return undefined;
  // The last is no forward declaration.
  return (outer ? scopeInside(outer.statement) : topScope(pxd))
    .declared(name)
    .findLast(({ kind, statement }) => (line.role === "class" ? statement.role === "class" : kind === "function"));
}

export function borrowed(source: Span, text: string): Piece {
  return { ...addition(source, text), meaning: { kind: "borrowed" } };
}

/** What stands before and after the name in a prototype's parameter; nothing if it has no type. */
export function textAroundName(parameter: CythonNode, name: string): [string, string] | undefined {
  const { file, start } = parameter;
  const declarator = parameter.child("declarator");
  const written = declarator && innermost(declarator).field("name");
  const { end } = declarator ?? parameter.field("type") ?? parameter;
  if (written) return [file.slice({ start, end: written.start }), file.slice({ start: written.end, end })];
  const type = file.slice({ start, end });
  return type === name ? undefined : [`${type} `, ""];
}
