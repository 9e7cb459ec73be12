import type { SyntaxNode } from "../../src/core/index.ts";
import type { CppModel } from "./model.ts";
import type { FieldName, NodeType } from "./node-types.ts";

export interface CppSyntax {
  readonly type: NodeType;
  readonly field: FieldName;
  readonly model: CppModel;
}

export type CppNode = SyntaxNode<CppSyntax>;
