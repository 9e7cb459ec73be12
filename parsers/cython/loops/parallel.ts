import { oncePerName } from "../../../src/core/index.ts";
import { contextsOf } from "../directives.ts";
import { argumentOf, literalValue } from "../expressions.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { linesThatMayName } from "../names/imports.ts";
import { calleeName, rangeOf, variableOf } from "../names/resolve.ts";
import { type Assignment, assignmentsWithin } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type Statement, statementOf } from "../outline/statement.ts";
import { conditionsOf } from "../values/conditions.ts";
import { boundsOf, isLoop } from "./loops.ts";

export const isPrange = ({ node }: Statement) =>
  node !== undefined && calleeName(rangeOf(node)) === "cython.parallel.prange";

const parallelCall = (block: Statement) =>
  contextsOf(block).find((context) => calleeName(context) === "cython.parallel.parallel");

const isAddressTakenIn = oncePerName(({ model, extent }: Statement, name: string) =>
  model.identifiers(name, extent).some((use) => use.parent?.is("address_of")),
);

/** The outermost `prange` loops of a file. */
export function parallelLoops(model: CythonModel): ParallelLoop[] {
  const loops = linesThatMayName(model.outline.statements.filter(isLoop), /\bprange\b/).filter(isPrange);
  return loops
    .filter(({ ancestors }) => !ancestors.some((outer) => loops.includes(outer)))
    .map((loop) => new ParallelLoop(loop));
}

/** A `prange` loop, and what its threads share. */
export class ParallelLoop {
  /** Where assigned variables are private to a thread: the `parallel()` block, or else the loop. */
  readonly region: Statement;

  constructor(readonly loop: Statement) {
    this.region = loop.ancestors.find(parallelCall) ?? loop;
  }

  get isSingleThreaded(): boolean {
    const calls = [this.loop.node && rangeOf(this.loop.node), parallelCall(this.region)];
    return calls.some((call) => call && literalValue(argumentOf(call, "num_threads")) === 1);
  }

  assignmentsTo(variable: Variable): readonly Assignment[] {
    return assignmentsWithin(this.region.extent, variable);
  }

  /** Whether an expression is the loop's own variable, or the number of the thread. */
  isIdentity(node: CythonNode): boolean {
    const isThreadId = (value: CythonNode | undefined) =>
      /^(?:cython\.parallel\.threadid|openmp\.omp_get_thread_num)$/.test(calleeName(value) ?? "");
    const variable = variableOf(node);
    const assignments = variable ? this.assignmentsTo(variable) : [];
    return isThreadId(node) || assignments.some(({ syntax, value }) => syntax === this.loop.node || isThreadId(value));
  }

  /** Whether an expression may differ between threads. `followed` holds the variables already looked at. */
  variesByThread(expression: CythonNode, followed = new Set<Variable>()): boolean {
    const varies = (node: CythonNode | undefined) => node !== undefined && this.variesByThread(node, followed);
    const part = expression.find((node) => {
      if (node.is("new_expression")) return true;
      if (node.is("call")) return !/^builtins\.(?:len|min|max|abs)$/.test(calleeName(node) ?? "");
      const variable = variableOf(node);
      if (!variable || followed.has(variable)) return false;
      followed.add(variable);
      if (followed.size > 200 || this.isFilledByCallee(variable)) return true;
      return this.assignmentsTo(variable).some(({ syntax, target, value }) => {
        if (isPrange(statementOf(syntax)) || this.testsOf(target).some(varies)) return true;
        const bounds = boundsOf(syntax);
        // Ranges that share an end overlap.
        if (bounds)
          return [bounds.first, bounds.limit].every((bound) => bound && this.variesByThread(bound, new Set(followed)));
        return varies(value ?? syntax.field("right") ?? syntax);
      });
    });
    return part !== undefined;
  }

  /** The tests inside the region that decide whether a node runs. */
  testsOf(node: CythonNode): CythonNode[] {
    return (conditionsOf(node, this.region.end) ?? []).filter(
      (test) => test.fieldName !== "right" || !test.parent?.is("for_statement", "for_from_statement"),
    );
  }

  private isFilledByCallee(variable: Variable): boolean {
    return isAddressTakenIn(this.region, variable.name);
  }
}
