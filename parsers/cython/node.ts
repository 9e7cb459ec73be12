import type { SyntaxNode } from "../../src/core/index.ts";
import type { CythonModel } from "./model.ts";
import type { FieldName, NodeType } from "./node-types.ts";

export interface CythonSyntax {
  readonly type: NodeType;
  readonly field: FieldName;
  readonly model: CythonModel;
}

export type CythonNode = SyntaxNode<CythonSyntax>;
