// Code that asks whether it has a stream, and has an arm for when it has none.

import { claimOf } from "../flow/claims.ts";
import { flowAround } from "../flow/function-flow.ts";
import { isArm, pathUp, testOf } from "../flow/statements.ts";
import { isWrite, localOf, usesOf } from "../names/declarations.ts";
import { derivesFrom } from "../names/locals.ts";
import type { CppNode } from "../node.ts";
import type { Stream } from "./in-scope.ts";

/** Whether a test reads the stream, what it is made from, or the flag under which it is set. */
function asksFor({ at, locals, name }: Stream, test: CppNode): boolean {
  const tested = test.findAll("identifier").flatMap((word) => localOf(word) ?? []);
  const isTested = (part: CppNode) => tested.some((local) => local === localOf(part));
  const decidesWrite = (write: CppNode) =>
    pathUp(write).some((arm) => isArm(arm) && arm.parent && testOf(arm.parent)?.spelling === test.spelling);
  return (
    test.find((part) => part.text === name) !== undefined ||
    (/stream/i.test(test.text) &&
      (derivesFrom(at, isTested) || locals.some((local) => usesOf(local).filter(isWrite).some(decidesWrite))))
  );
}

/** Whether `node` runs only once a test has found that there is no such stream. */
export function isAbsentAt(stream: Stream, node: CppNode): boolean {
  return flowAround(node)
    .variables.factsAt(node)
    .some(({ test, holds }) => {
      const claim = claimOf(test);
      // An equality such as `stream == cudaStreamLegacy` says that it is a default one.
      const isEquality = claim?.key.includes(" == ") === true;
      return claim && !claim.key.includes(" < ") && (claim.holds === holds) === isEquality && asksFor(stream, test);
    });
}
