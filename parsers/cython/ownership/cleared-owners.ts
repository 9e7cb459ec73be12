import { factsAt } from "../flow/body.ts";
import { comparisonOf } from "../flow/claims.ts";
import { canBeCleared, membersUsedBy } from "../functions/cleared-attributes.ts";
import type { Signature } from "../functions/signature.ts";
import type { CythonNode } from "../node.ts";
import { releaserNamedBy } from "./releases.ts";
import { useOfValue } from "./uses.ts";

/** The attribute whose being None makes a method release a field, as in `if self.owner is None: free(self.data)`. */
export function ownerTestIn(method: Signature): { attribute: CythonNode; release: CythonNode } | undefined {
  const members = membersUsedBy(method);
  for (const release of members.filter((member) => releaserNamedBy(useOfValue(member)))) {
    for (const { test, holds } of factsAt(release)) {
      const { left, relation, right } = comparisonOf(test, holds);
      const isNone = relation === "==" && right?.is("none") === true && members.includes(left);
      if (isNone && method.class && canBeCleared(method.class, left.field("attribute")?.text ?? ""))
        return { attribute: left, release };
    }
  }
  return undefined;
}
