import { localOf } from "../names/scopes.ts";
import { follow, writesOf } from "../names/variables.ts";
import type { JuliaNode } from "../node.ts";
import { callOf } from "../syntax/calls.ts";
import { bare, type MaybeNode, nameOf, subscriptsOf, words } from "../syntax/expressions.ts";
import { fieldsNamed, structName } from "./fields.ts";

interface NamedType {
  readonly name: string;
  readonly parameters: readonly JuliaNode[];
}

export const ABSTRACT_ARRAYS = words("AbstractArray AbstractVector AbstractMatrix AbstractVecOrMat");

/** Base's types whose bytes the garbage collector owns. */
export const MANAGED_TYPES = [
  ...ABSTRACT_ARRAYS,
  ...words(`Any Array Vector Matrix VecOrMat DenseArray DenseVector DenseMatrix DenseVecOrMat StridedArray StridedVector
    StridedMatrix StridedVecOrMat SubArray ReshapedArray ReinterpretArray Memory GenericMemory String SubString
    AbstractString CodeUnits RefValue IOBuffer BitArray BitVector`),
];

/** Not worth a search for an alias. */
const WELL_KNOWN = new Set([
  ...MANAGED_TYPES,
  ...words(
    `Nothing Missing Union Tuple NTuple Val Int Integer Real Number Dict Set Symbol Bool Ptr Ref RawFD ReentrantLock SpinLock
    Type Task Function IO AbstractRange AbstractUnitRange UnitRange StepRange StepRangeLen LinRange`,
  ),
]);

/** The types that an annotation admits, through unions, `where` bounds and aliases. Empty if that is not known. */
export function typesOf(annotation: MaybeNode, seen = new Set<JuliaNode>()): NamedType[] {
  const node = bare(annotation);
  if (!node || seen.has(node)) return [];
  seen.add(node);
  if (node.is("where_expression")) return typesOf(node.field("left"), seen);
  const name = nameOf(node);
  if (!name) return [];
  const isApplied = node.is("parametrized_type_expression");
  const parameters = isApplied ? subscriptsOf(node) : [];
  if (name === "Union") return parameters.flatMap((member) => typesOf(member, seen));
  const head = isApplied ? node.field("value") : node;
  const variable = localOf(head)?.writes[0];
  if (variable?.kind === "type parameter")
    return variable.type ? typesOf(variable.type, seen) : [{ name: "Any", parameters }];
  const meanings = meaningsOf(head);
  return meanings.length > 0 ? meanings.flatMap((meaning) => typesOf(meaning, seen)) : [{ name, parameters }];
}

/** What `const Name = T` or `const Name{P} = T{P}` makes a name stand for, unless it is defined in several ways. */
export function aliasOf(name: MaybeNode): MaybeNode {
  const [first, ...others] = meaningsOf(name);
  return others.every((value) => value.spelling === first?.spelling) ? first : undefined;
}

function meaningsOf(name: MaybeNode): JuliaNode[] {
  const last = nameOf(name);
  if (!name || !last || WELL_KNOWN.has(last) || /^(?:U?Int|Float)\d+$/.test(last)) return [];
  const values = writesOf(name?.is("field_expression") ? name.field("name") : name).map(({ kind, value }) =>
    kind === "assignment" ? value : undefined,
  );
  return values.every((value) => value !== undefined) ? values : [];
}

/** The annotation that a variable is declared with. */
export function annotationOf(name: MaybeNode): MaybeNode {
  return writesOf(bare(name)).find(({ type, kind }) => type && kind !== "type parameter")?.type;
}

/** The name of an expression's type, where a declaration or a constructor says it. */
export function typeNameOf(expression: MaybeNode, depth = 0): string | undefined {
  const declared = annotationOf(expression);
  if (declared) return onlyName([declared]);
  const node = follow(expression, { globals: true });
  if (node?.is("field_expression") && depth < 4) return onlyName(annotationsOfField(node, depth + 1));
  if (node?.is("typed_expression")) return onlyName([node.field("type")]);
  const { name, args = [] } = callOf(node) ?? {};
  if (name === "new") return structName(node?.closest("struct_definition"));
  if (name === "convert") return onlyName([args[0]]);
  return name && /^[A-Z]/.test(name) ? name : undefined;
}

/** The declared types of the fields that `x.name` may be. */
export function annotationsOfField(access: JuliaNode, depth = 0): MaybeNode[] {
  return fieldsNamed(nameOf(access) ?? "", typeNameOf(access.field("value"), depth), access).map(({ type }) => type);
}

function onlyName(annotations: readonly MaybeNode[]): string | undefined {
  const names = new Set(
    annotations.map((annotation) =>
      typesOf(annotation)
        .map((type) => type.name)
        .join("|"),
    ),
  );
  const [name] = names;
  return names.size === 1 && name && name !== "Any" ? name : undefined;
}
