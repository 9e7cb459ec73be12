import type { SyntaxNode } from "../../src/core/index.ts";
import type { JuliaModel } from "./model.ts";
import type { FieldName, NodeType } from "./node-types.ts";

export interface JuliaSyntax {
  readonly type: NodeType;
  readonly field: FieldName;
  readonly model: JuliaModel;
}

export type JuliaNode = SyntaxNode<JuliaSyntax>;
