/** Local variables, and the scopes that hold them while a statement is resolved. */

import { remember } from "../../../src/core/index.ts";
import type { JuliaNode } from "../node.ts";
import type { MaybeNode } from "../syntax/expressions.ts";
import { definitionOf, isGenerated } from "../syntax/functions.ts";

/** One place where a variable is declared or given a value. */
export interface Write {
  readonly kind: "parameter" | "type parameter" | "loop" | "declaration" | "assignment" | "update" | "definition";
  readonly name: JuliaNode;
  /** The assignment, loop binding or definition. */
  readonly node: JuliaNode;
  /** What is assigned; for a loop, what is iterated over. */
  readonly value?: MaybeNode;
  /** For `m, n = size(a)`: the whole, and which item of it the variable gets. */
  readonly partOf?: { readonly whole: JuliaNode; readonly index: number } | undefined;
  /** For `(; x) = s` and `@unpack x = s`: what the variable is the field of. */
  readonly fieldOf?: MaybeNode;
  /** The declared type; for a type parameter, its upper bound. */
  readonly type?: MaybeNode;
}

export interface Local {
  /** The function, loop, `let` or other construct that the variable belongs to. */
  readonly scope: JuliaNode;
  /** In source order, like `reads`. */
  readonly writes: Write[];
  readonly reads: JuliaNode[];
}

export class Scope {
  /** `undefined` for a name that is declared global. */
  readonly names = new Map<string, Local | undefined>();
  readonly mentions: JuliaNode[] = [];

  constructor(
    readonly node: JuliaNode,
    readonly parent: Scope | undefined,
    /** Quoted code sees no variable of the code that builds it, except the parameters of a generated function. */
    readonly kind: "global" | "local" | "quote" | "generated" = "local",
  ) {}

  declare(name: string): void {
    remember(this.names, name, () =>
      this.kind === "global" ? undefined : { scope: this.node, writes: [], reads: [] },
    );
  }
}

export function isInGenerator(scope: Scope | undefined): boolean {
  const definition = scope && definitionOf(scope.node);
  return definition ? isGenerated(definition) : scope !== undefined && isInGenerator(scope.parent);
}

/** Where `$x` is evaluated. */
export function outsideQuote(from: Scope): Scope {
  let scope = from;
  while (scope.kind === "local" && scope.parent) scope = scope.parent;
  return scope.parent ?? from;
}
