import { basename } from "node:path";
import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { shipsInterfaces } from "../build/shipping.ts";
import { chainEnds } from "./chains.ts";
import type { CythonClass } from "./classes.ts";
import { filesSeeing, type Home, homeOfNames } from "./reach.ts";
import { type Signature, signaturesAmong } from "./signature.ts";

const nameOf = (method: Signature) => method.name?.text ?? "";

/** The halves of the nearest method of a base class that this one overrides. */
export const overriddenBy = oncePer((method: Signature): Signature[] =>
  signaturesAmong(method.class?.base?.members(nameOf(method)) ?? []),
);

/** The furthest method that this one overrides, as long as each base on the way passes a test. */
export function furthestOverridden(
  agrees: (halves: readonly Signature[]) => boolean,
): (method: Signature) => Signature {
  return chainEnds((method) => (agrees(overriddenBy(method)) ? overriddenBy(method)[0] : undefined));
}

/** The C methods that override this one with no other in between. */
export function directOverrides(method: Signature): Signature[] {
  const name = nameOf(method);
  const subclasses = method.class?.nearestOverriders(name) ?? [];
  return subclasses.flatMap((subclass) => signaturesAmong(subclass.ownMembers(name)).find(({ isC }) => isC) ?? []);
}

/** A method's halves, and those of its overrides in the project. */
export const withOverrides = oncePer((method: Signature): Signature[] => {
  const methods = new Set([method]);
  for (const member of methods) for (const override of directOverrides(member)) methods.add(override);
  return [...new Set([...methods].flatMap(({ halves }) => halves))];
});

const partlyReadFileWith = oncePerName((home: Home, word: string) =>
  filesSeeing(home, word).find((file) =>
    file.unread().length > 0
      ? file.file.text.includes(word)
      : file.outline.occurrences(word).some((offset) => !file.nodeAt(offset)),
  ),
);

/** Why a declaration or use of a function may have gone unseen, as a clause. */
export function whyPartlyRead(signature: Signature): string | undefined {
  const home = homeOfNames(signature.halves.map(({ statement }) => statement.model));
  const owner = signature.class;
  const file = partlyReadFileWith(home, nameOf(signature)) ?? (owner && partlyReadFileWith(owner.home, owner.name));
  return file && `part of ${basename(file.file.path)} could not be read`;
}

const templateWith = oncePerName((home: Home, word: string) =>
  filesSeeing(home, word).find(({ isTemplate, file }) => isTemplate && file.text.split(/\W+/).includes(word)),
);

function whyOpen(owner: CythonClass): string | undefined {
  const { model } = owner.first;
  if (owner.isExported && shipsInterfaces(model)) return `the build ships the \`.pxd\` that declares \`${owner.name}\``;
  const template = templateWith(owner.home, owner.name);
  return template && `the template ${basename(template.file.path)} names \`${owner.name}\``;
}

/** Why code that extlint cannot see may override a method, as a clause. */
export function whyOpenToUnseenSubclasses(method: Signature): string | undefined {
  const owner = method.class;
  return owner && !method.isFinal ? whyOpen(owner) : undefined;
}
