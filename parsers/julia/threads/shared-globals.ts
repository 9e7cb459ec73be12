/** Global collections that a function changes, while a parallel body calls that function. */

import { groupBy, oncePer, uniqueBy } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import { callersOf } from "../calls/call-graph.ts";
import { calleesOf } from "../calls/methods.ts";
import { type JuliaModel, nodesIn } from "../model.ts";
import { writeAt } from "../names/scopes.ts";
import { usesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { type Program, programOf } from "../packages/program.ts";
import { isUnusedAt } from "../packages/unused-code.ts";
import { type Definition, functionsAround } from "../syntax/functions.ts";
import { kindBuiltBy } from "../types/containers.ts";
import { isUnderLock } from "./locks.ts";
import { canRace, parallelBodiesAround, parallelBodiesIn } from "./parallel.ts";
import { type ContainerRace, growthOf, usesElements } from "./shared-containers.ts";
import { overwrittenAndRead } from "./shared-workspaces.ts";

/** `call` is where the parallel body starts on its way to the change. */
type GlobalRace = ContainerRace & { readonly call: JuliaNode };

const BUILDS_COLLECTION = /(?:Dict|Set|Vector|Matrix|Array|zeros|ones|fill)\b|\[/;

function globalCollectionsIn(model: JuliaModel): JuliaNode[] {
  const regions = model.regionsOfKind("assignment").filter((region) => region.mayMention(BUILDS_COLLECTION));
  return nodesIn(regions, "assignment").flatMap((node) => {
    const name = node.field("left");
    const isGlobal = name?.is("identifier") && functionsAround(node).length === 0;
    return isGlobal && name && kindBuiltBy(writeAt(name)?.value) ? name : [];
  });
}

/** The calls that can reach only this method, and take no lock on the way. */
function unlockedCallsTo(method: Definition): JuliaNode[] {
  return callersOf(method)
    .map(({ node }) => node)
    .filter((call) => !isUnusedAt(call) || isUnusedAt(method.node))
    .filter((call) => calleesOf(call).length === 1 && !isUnderLock(call, call.root));
}

const parallelCallTo = searchCalls<Definition, JuliaNode>({
  own: (method) =>
    unlockedCallsTo(method).find((call) =>
      parallelBodiesAround(call).some((parallel) => parallel.kind !== "async" && canRace(call, parallel)),
    ),
  next: (method) => unlockedCallsTo(method).flatMap((call) => functionsAround(call).slice(-1)),
});

/** The first change that one function's mentions of a global make to it. */
function changeAmong(mentions: readonly JuliaNode[], method: Definition): ContainerRace | undefined {
  const uses = mentions.filter(usesElements);
  for (const container of uses) {
    const read = overwrittenAndRead(container, uses)?.read;
    const race = read ? ({ kind: "scratch", at: container, container, read } as const) : growthOf(container);
    if (race && parallelBodiesAround(container).length === 0 && !isUnderLock(container, method.node)) return race;
  }
  return undefined;
}

const racesByFile = oncePer(({ files }: Program) => {
  const models = [...files.keys()];
  const isThreaded = models.some((model) => parallelBodiesIn(model).some(({ kind }) => kind !== "async"));
  const found = (isThreaded ? models : []).flatMap(globalCollectionsIn).flatMap((name) =>
    [...groupBy(usesOf(name), (use) => functionsAround(use).at(-1))].flatMap(([method, mentions]) => {
      const race = method && changeAmong(mentions, method);
      const call = race && parallelCallTo(method)?.found;
      return race && call ? { ...race, call } : [];
    }),
  );
  return groupBy(
    uniqueBy(found, ({ at }) => at),
    ({ at }) => at.model,
  );
});

export function globalRacesIn(model: JuliaModel): readonly GlobalRace[] {
  return racesByFile(programOf(model)).get(model) ?? [];
}
