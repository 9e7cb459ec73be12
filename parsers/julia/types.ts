import type { SyntaxNode } from "../syntax/node.ts";
import { bare, callOf, type MaybeNode, macroOf, nameOf, operationOf, subscriptsOf } from "./expressions.ts";
import { definitionOf } from "./functions.ts";
import { modelOf } from "./model.ts";
import { filesWith } from "./program.ts";
import { localOf } from "./scopes.ts";
import { follow, writesOf } from "./variables.ts";

export interface NamedType {
  readonly name: string;
  readonly parameters: readonly SyntaxNode[];
}

const words = (list: string) => list.split(/\s+/);

export const ABSTRACT_ARRAYS = words("AbstractArray AbstractVector AbstractMatrix AbstractVecOrMat");

/** Base's types whose bytes the garbage collector owns. */
export const MANAGED_TYPES = [
  ...ABSTRACT_ARRAYS,
  ...words(`Any Array Vector Matrix VecOrMat DenseArray DenseVector DenseMatrix DenseVecOrMat StridedArray StridedVector
    StridedMatrix StridedVecOrMat SubArray ReshapedArray ReinterpretArray Memory GenericMemory String SubString
    AbstractString CodeUnits`),
];

/** Not worth a search for an alias. */
const WELL_KNOWN = new Set([
  ...MANAGED_TYPES,
  ...words("Nothing Missing Union Tuple NTuple Val Int Integer Real Number Dict Set Ptr Ref ReentrantLock SpinLock"),
]);

/** The types that an annotation admits, through unions, `where` bounds and aliases. Empty if that is not known. */
export function typesOf(annotation: MaybeNode, seen = new Set<SyntaxNode>()): NamedType[] {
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
  const alias = WELL_KNOWN.has(name) ? undefined : aliasOf(head);
  return alias ? typesOf(alias, seen) : [{ name, parameters }];
}

/** What `const Name = T` or `const Name{P} = T{P}` makes a name stand for, unless it is defined in several ways. */
export function aliasOf(name: MaybeNode): MaybeNode {
  const [write, ...others] = writesOf(name?.is("field_expression") ? name.field("name") : name);
  const isAgreed = others.every(({ value }) => value?.spelling === write?.value?.spelling);
  return write?.kind === "assignment" && isAgreed ? write.value : undefined;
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
  if (node?.is("field_expression") && depth < 4) {
    return onlyName(fieldTypes(nameOf(node) ?? "", typeNameOf(node.field("value"), depth + 1), node));
  }
  const name = callOf(node)?.name;
  if (name === "new") return structName(node?.closest("struct_definition"));
  return name && /^[A-Z]/.test(name) ? name : undefined;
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

function structName(struct: MaybeNode): string | undefined {
  const head = struct?.field("name");
  return nameOf(operationOf(head, "<:")?.left ?? head);
}

const TYPED_OR_ALONE = /\s*::|[ \t]*(?:#|$)/my;

/** The declared types of the field `name`: in the struct `owner`, or in every struct if that is not known. */
function fieldTypes(name: string, owner: string | undefined, near: SyntaxNode): MaybeNode[] {
  return [...filesWith(modelOf(near))].flatMap((file) =>
    [...file.mentions(name, TYPED_OR_ALONE)].flatMap((field) => {
      const typed = field.fieldName === "value" && field.parent?.is("typed_expression") ? field.parent : undefined;
      let member = typed ?? field;
      const wraps = (outer: MaybeNode) =>
        outer?.is("const_statement", "macro_argument_list") ||
        macroOf(outer) ||
        (member.fieldName === "left" && outer && !definitionOf(outer));
      while (member.parent && wraps(member.parent)) member = member.parent;
      const struct = member.parent?.parent;
      const isField = struct?.is("struct_definition") && (!owner || structName(struct) === owner);
      return isField ? [typed?.field("type")] : [];
    }),
  );
}
