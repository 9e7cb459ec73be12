import { dirname } from "node:path";
import type { Hover, HoverParams } from "vscode-languageserver/node";
import { rulePage } from "../report/rule-page.ts";
import { pathOf, toOffset, toRange } from "./positions.ts";
import type { Snapshot } from "./snapshot.ts";

/** The page of the rule whose id is under the cursor, as in a suppression or the settings. */
export function hoverAt(snapshot: Snapshot, { textDocument, position }: HoverParams): Hover | null {
  const path = pathOf(textDocument.uri);
  if (!path || snapshot.check(textDocument.uri).failure) return null;
  const workspace = snapshot.workspace();
  const file = workspace.tree.read(path);
  const offset = toOffset(file, position);
  const line = file.lineAround(offset);
  for (const { 0: id, index } of file.slice(line).matchAll(/\w+\/[\w-]+/g)) {
    const at = file.at(line.start + index, line.start + index + id.length);
    const rule = at.start <= offset && offset <= at.end && workspace.settingsIn(dirname(path)).registry.ruleNamed(id);
    if (rule) return { contents: { kind: "markdown", value: rulePage(rule) }, range: toRange(at) };
  }
  return null;
}
