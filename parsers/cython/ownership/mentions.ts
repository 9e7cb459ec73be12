import { oncePer, oncePerName } from "../../../src/core/index.ts";
import { dottedName, withoutCasts } from "../expressions.ts";
import { filesSeeing, homeOfNames } from "../functions/reach.ts";
import type { CythonModel } from "../model.ts";
import type { Variable } from "../names/declarations.ts";
import { isLocal } from "../names/resolve.ts";
import { ownerOf, type Scope } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { isKind } from "../types/c-type.ts";
import { referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { possiblyReleasedIn } from "./words.ts";

/** Where a field or a global is named. To find every place parses many lines, so ask for the fewest that will do. */

/** The field or global that an expression names. */
export function sharedVariableOf(expression: CythonNode): Variable | undefined {
  const node = withoutCasts(expression);
  const [first] = node.is("identifier", "attribute") ? referentsOf(node) : [];
  return first?.kind === "variable" && !isLocal(first) ? first : undefined;
}

const referentsAt = oncePer((node: CythonNode) => referentsOf(node));

/** An attribute of an object whose type is not known may be any field of that name. */
function mayName(variable: Variable, node: CythonNode): boolean {
  const referents = node === variable.at ? undefined : referentsAt(node);
  if (!referents || referents.length > 0) return referents?.includes(variable) === true;
  const object = node.field("object");
  // Python cannot reach a pointer field, so `table.keys()` and `array.data` name none.
  const isOutOfReach = (owner: CythonNode) =>
    isKind(typeOfVariable(variable), "pointer") && isKind(typeOf(owner), "object", "buffer", "view");
  return node.is("attribute") && !(object && isOutOfReach(object));
}

const expressionsNaming = (names: readonly CythonNode[]) =>
  names.filter((name) => name.is("identifier") && name.fieldName !== "name").map(dottedName);

type Shortcut = (line: Statement, offset: number) => boolean;

/** Many classes have a field of one name, so each file is searched once for all of them. */
const expressionsWhere = (isWorthParsing: Shortcut) =>
  oncePerName((model: CythonModel, name: string) =>
    expressionsNaming(
      model.outline.occurrences(name).flatMap((offset) => {
        const line = model.outline.codeAt(offset);
        return (line && (!model.project.usesShortcuts || isWorthParsing(line, offset)) && model.nodeAt(offset)) || [];
      }),
    ),
  );

const mayFollowDot: Shortcut = ({ model }, offset) =>
  !/[\w(,=>[] ?$/.test(model.code.slice(Math.max(0, offset - 2), offset));

/** At least those mentions in the project that pass a shortcut. */
function mentionsWhere(isWorthParsing: Shortcut): (variable: Variable) => CythonNode[] {
  const anywhere = expressionsWhere(isWorthParsing);
  const afterDots = expressionsWhere((line, offset) => mayFollowDot(line, offset) && isWorthParsing(line, offset));
  return oncePer((variable: Variable) => {
    // Outside a C++ class, a field is named only after a dot.
    const expressionsIn = ownerOf(variable.statement)?.text.includes("cppclass") === false ? afterDots : anywhere;
    return filesSeeing(homeOfNames([variable.statement.model]), variable.name, "likely").flatMap((model) =>
      expressionsIn(model, variable.name).filter((node) => mayName(variable, node)),
    );
  });
}

export const mentionsOfShared = mentionsWhere(() => true);

/** At least those that are assigned, or have their address taken. */
export const possibleWritesOf = mentionsWhere(
  ({ model: { code }, start, end, keyword }, offset) =>
    /^(?:for|with)$/.test(keyword) ||
    code.slice(start, offset).includes("&") ||
    /[^=!]=(?!=)/.test(code.slice(offset, end)),
);

/** At least those in the value of an assignment to an attribute. */
export const possibleCopiesOf = mentionsWhere(({ model: { code }, start }, offset) =>
  /\.[^=]*=/.test(code.slice(start, offset)),
);

export function mentionsInside({ model, extent }: Scope, variable: Variable): CythonNode[] {
  return expressionsNaming(model.identifiers(variable.name, extent)).filter((node) => mayName(variable, node));
}

/** At least those of one file that go straight to a releaser. */
export function possibleReleasesOf(variable: Variable, model: CythonModel): CythonNode[] {
  const isNamed = (node: CythonNode) => (node.field("attribute") ?? node).text === variable.name;
  return possiblyReleasedIn(model)
    .map(withoutCasts)
    .filter((node) => isNamed(node) && mayName(variable, node));
}
