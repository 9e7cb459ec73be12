// Where the values of locals come from and go to, whatever the order of the statements.

import { withParentheses } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";
import { targetAssigned } from "../syntax/expressions.ts";
import { type Declared, isWrite, localOf, usesOf, variableInitializedBy } from "./declarations.ts";

/** The local that a whole expression initializes or is assigned to. */
export function localTaking(value: CppNode): Declared | undefined {
  const target = targetAssigned(value);
  return target ? localOf(target) : variableInitializedBy(value);
}

/** Whether a part of an expression, or of any value that one of its locals is given, passes a test. */
export function derivesFrom(
  expression: CppNode,
  test: (part: CppNode) => unknown,
  enters: (part: CppNode) => boolean = () => true,
): boolean {
  const values = new Set([expression]);
  const locals = new Set<Declared>();
  const follow = (local: Declared | undefined) => {
    if (!local || locals.has(local)) return;
    locals.add(local);
    const assigned = usesOf(local)
      .filter(isWrite)
      .flatMap((write) => withParentheses(write).parent?.field("right") ?? []);
    for (const value of [...local.initializers, ...assigned]) values.add(value);
  };
  let isFound = false;
  for (const value of values) {
    value.walk((part) => {
      isFound ||= Boolean(test(part));
      if (part.is("identifier", "type_identifier")) follow(localOf(part));
      return !isFound && enters(part);
    });
    if (isFound) return true;
  }
  return false;
}

/** Whether each lambda between a local's declaration and `use` captures it. */
export function isCapturedAt({ name, declaration }: Declared, use: CppNode): boolean {
  const lambdas = use.ancestors().filter((node) => node.is("lambda_expression") && !node.contains(declaration));
  return lambdas.every((lambda) =>
    lambda.field("captures")?.children.some((capture) => capture.is("lambda_default_capture") || capture.text === name),
  );
}

/** Whether each lambda around `use` can name the members of its class. */
export function isThisCapturedAt(use: CppNode): boolean {
  const lambdas = use.ancestors().filter((node) => node.is("lambda_expression"));
  return lambdas.every((lambda) =>
    lambda
      .field("captures")
      ?.children.some((capture) => capture.is("lambda_default_capture") || capture.text.endsWith("this")),
  );
}
