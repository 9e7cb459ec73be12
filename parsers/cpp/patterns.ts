import { blankOut, type PatternDialect } from "../../src/core/index.ts";
import { executionSpaceOf, runsOnDevice } from "./functions/execution-space.ts";
import { cpp } from "./language.ts";
import type { CppModel } from "./model.ts";
import type { CppNode, CppSyntax } from "./node.ts";
import { byStart } from "./outline/mask.ts";
import { grammar } from "./regions/region.ts";
import { standIns } from "./regions/stand-ins.ts";

export const cppPatterns: PatternDialect<CppSyntax> = {
  id: "cpp",
  language: cpp,
  frames: [
    ["void f() { return (", "); }"],
    ["void f() { ", " }"],
    ["", ""],
    ["void f() { ", "; }"],
    ["using T = ", " ;"],
  ],
  terminator: ";",
  prepare(text) {
    const whole = { start: 0, end: text.length };
    return blankOut(text, whole, standIns(text, whole).sort(byStart));
  },
  contexts: {
    device: (node) => runsOnDevice(executionSpaceOf(node.model, node)),
    host: (node) => /^host/.test(executionSpaceOf(node.model, node) ?? ""),
    loop: (node) => [node, ...node.ancestors()].some(isRepeatedByParent),
  },
  looseTreesAt: namespaceHeadsAt,
  plainOf: (node) => (node.is("qualified_identifier") && !node.field("scope") && node.field("name")) || node,
};

function isRepeatedByParent({ parent, fieldName }: CppNode): boolean {
  const isLoop = parent?.is("for_statement", "for_range_loop", "while_statement", "do_statement") === true;
  return isLoop && fieldName !== "initializer" && fieldName !== "right";
}

/** A namespace is no region, so its head is parsed here, with an empty body. */
function namespaceHeadsAt(model: CppModel, offset: number): CppNode[] {
  return model.outline.allItems().flatMap((item) => {
    const { kind, body, source, start } = item;
    if (kind !== "namespace" || !body || offset < start || offset > body.start) return [];
    const { root, errors } = grammar.parse(
      model,
      blankOut(source.code, item, [{ start: body.start + 1, end: body.end - 1 }]),
      start,
    );
    return errors.length === 0 ? root : [];
  });
}
