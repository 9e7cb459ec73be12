import { groupBy, oncePer, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import type { CppNode } from "../node.ts";
import { operatorOf, partsOf, valueAssignedAt } from "../syntax/expressions.ts";

/** One name that a declaration introduces. */
export interface Declared {
  /** `opaque` is a template parameter or a structured binding: it hides other names, and says nothing itself. */
  readonly kind: "variable" | "parameter" | "function" | "alias" | "class" | "opaque";
  readonly name: string;
  readonly nameNode: CppNode;
  /** It holds the specifiers. */
  readonly declaration: CppNode;
  /** The type before the declarator. A function's is what it returns. */
  readonly type: CppNode | undefined;
  /** How many `*` and `[]` the declarator has. */
  readonly depth: number;
  readonly isArray: boolean;
  readonly isReference: boolean;
  /** What follows `=`, or the arguments in `(...)` or `{...}`. */
  readonly initializers: readonly CppNode[];
}

const DECLARATIONS = [
  "declaration",
  "field_declaration",
  "function_definition",
  "type_definition",
  "for_range_loop",
] as const;
const PARAMETERS = [
  "parameter_declaration",
  "optional_parameter_declaration",
  "variadic_parameter_declaration",
] as const;
const CLASSES = ["class_specifier", "struct_specifier", "union_specifier"] as const;

export function isClassBody(node: CppNode | undefined): boolean {
  return node?.is(...CLASSES) === true && node.field("body") !== undefined;
}

/** What one statement, member, parameter or capture declares. */
export const declaredBy = oncePer((node: CppNode): readonly Declared[] => {
  if (node.is("template_declaration", "init_statement")) return node.children.slice(-1).flatMap(declaredBy);
  if (node.is("alias_declaration")) return plain("alias", node, node.field("name"), { type: node.field("type") });
  if (node.is("lambda_capture_initializer"))
    return plain("variable", node, node.field("left"), { initializers: initializersIn(node.field("right")) });
  if (node.parent?.is("template_parameter_list"))
    return plain("opaque", node, node.field("name") ?? node.field("declarator") ?? node.child("type_identifier"));
  if (isClassBody(node)) return plain("class", node, partsOf(node.field("name")).at(-1)?.node, { type: node });
  if (!node.is(...DECLARATIONS, ...PARAMETERS)) return [];
  const type = node.field("type");
  const declarators = node.fields("declarator").flatMap((declarator) => readDeclarator(node, declarator));
  if (!type || !isClassBody(type)) return declarators;
  const isAnonymous = declarators.length === 0 && !type.field("name");
  return [...(isAnonymous ? (type.field("body")?.children ?? []) : [type]).flatMap(declaredBy), ...declarators];
});

function plain(
  kind: Declared["kind"],
  declaration: CppNode,
  nameNode: CppNode | undefined,
  details: Partial<Declared> = {},
): Declared[] {
  const shape = { type: undefined, depth: 0, isArray: false, isReference: false, initializers: [] };
  return nameNode
    ? [{ kind, name: nameNode.text.replace(/\s/g, ""), nameNode, declaration, ...shape, ...details }]
    : [];
}

function initializersIn(value: CppNode | undefined): readonly CppNode[] {
  if (!value) return [];
  return value.is("argument_list", "initializer_list") ? value.children : [value];
}

function readDeclarator(declaration: CppNode, declarator: CppNode): Declared[] {
  const after = declarator.next;
  const value = declarator.field("value") ?? (/value$/.test(after?.fieldName ?? "") ? after : undefined);
  const isParameter = declaration.is(...PARAMETERS);
  let kind: Declared["kind"] = isParameter ? "parameter" : declaration.is("type_definition") ? "alias" : "variable";
  let type = declaration.field("type");
  let initializers = isParameter ? [] : initializersIn(value);
  const shape = { depth: 0, isArray: false, isReference: false };
  let node: CppNode | undefined = declarator;
  for (; node?.type.endsWith("_declarator"); node = node.field("declarator") ?? node.children.at(-1)) {
    if (node.is("structured_binding_declarator"))
      return node.children.flatMap((name) => plain("opaque", declaration, name));
    if (node.is("pointer_declarator", "array_declarator")) shape.depth++;
    shape.isArray ||= node.is("array_declarator");
    shape.isReference ||= node.is("reference_declarator");
    if (!node.is("function_declarator")) continue;
    const names = argumentsReadAsParameters(declaration, node);
    if (names) initializers = names;
    else if (kind !== "variable" || node.field("declarator")?.is("parenthesized_declarator")) kind = "opaque";
    else [kind, type] = ["function", node.child("trailing_return_type")?.children[0] ?? type];
  }
  return plain(kind, declaration, node?.is("operator_name") ? node : partsOf(node).at(-1)?.node, {
    type,
    initializers,
    ...shape,
  });
}

/** In a function, `T x(a, b);` and `T x(f(a));` make a variable, though the grammar reads them as prototypes. */
function argumentsReadAsParameters(declaration: CppNode, declarator: CppNode): CppNode[] | undefined {
  const parameters = declarator.field("parameters")?.children ?? [];
  const values = parameters.flatMap((parameter) => {
    const [name, rest, more] = parameter.children;
    if (!name || more || name.is("primitive_type", "sized_type_specifier") || rest?.is("identifier")) return [];
    return rest ? parameter : name;
  });
  const isLocal = declaration.is("declaration") && declaration.closest("compound_statement") !== undefined;
  return isLocal && values.length > 0 && values.length === parameters.length ? values : undefined;
}

/** The value of a variable that is initialised with just one. */
export function initialValue({ initializers, isArray }: Declared): CppNode | undefined {
  return initializers.length === 1 && initializers[0] && !isArray ? withoutParentheses(initializers[0]) : undefined;
}

/** The variable whose one initial value is `value`. */
export function variableInitializedBy(value: CppNode): Declared | undefined {
  const declaration = value.closest("declaration", "field_declaration");
  return (
    declaration && declaredBy(declaration).find((declared) => initialValue(declared) === withoutParentheses(value))
  );
}

/** Whether `volatile`, `__shared__` or the like stands before the declarators. */
export function hasSpecifier({ declaration }: Declared, ...words: string[]): boolean {
  return declaration.children.some((child) => child.fieldName === null && words.includes(child.text));
}

/** The parameters of a function or a lambda. */
export function parametersOf(owner: CppNode): readonly CppNode[] {
  const holder = owner.field("declarator")?.find((node) => node.is("function_declarator")) ?? owner;
  return holder.field("parameters")?.children ?? [];
}

const statementsOf = ({ children }: CppNode) =>
  children.flatMap((child) => (child.is("case_statement", "labeled_statement") ? child.children : child));
const conditionOf = (statement: CppNode) => statement.field("condition")?.children ?? [];

/** For each type of node that is a scope, the parts that may declare a name in it. */
const DECLARING_PARTS = new Map<CppNode["type"], (scope: CppNode) => readonly CppNode[]>([
  ["compound_statement", statementsOf],
  ["translation_unit", statementsOf],
  ["field_declaration_list", statementsOf],
  ["for_statement", (loop) => loop.fields("initializer")],
  ["for_range_loop", (loop) => [...loop.fields("initializer"), loop]],
  ["if_statement", conditionOf],
  ["while_statement", conditionOf],
  ["switch_statement", conditionOf],
  [
    "lambda_expression",
    (lambda) => [
      ...(["captures", "template_parameters"] as const).flatMap((field) => lambda.field(field)?.children ?? []),
      ...parametersOf(lambda),
    ],
  ],
  ["function_definition", parametersOf],
  ["catch_clause", parametersOf],
  ["template_declaration", parametersOf],
]);

const NO_NAMES: ReadonlyMap<string, readonly Declared[]> = new Map();

/** By name, what is declared directly in a block, a loop's head, a parameter list or a class. */
export function namesHeldBy(node: CppNode): ReadonlyMap<string, readonly Declared[]> {
  return DECLARING_PARTS.has(node.type) ? namesOfScope(node) : NO_NAMES;
}

const namesOfScope = oncePer((scope: CppNode): ReadonlyMap<string, readonly Declared[]> => {
  const parts = DECLARING_PARTS.get(scope.type)?.(scope) ?? [];
  const declared = parts.filter((node) => node === scope || !node.is("for_range_loop")).flatMap(declaredBy);
  return declared.length > 0 ? groupBy(declared, ({ name }) => name) : NO_NAMES;
});

function isVisibleAt({ nameNode, declaration, kind }: Declared, use: CppNode, scope: CppNode): boolean {
  // A function or a class at the root may have overloads or specializations in other trees.
  if (!scope.parent && kind !== "variable" && kind !== "alias") return false;
  if (use === nameNode || scope.is("field_declaration_list")) return true;
  if (kind === "alias" || declaration.is("lambda_capture_initializer")) return declaration.end <= use.start;
  return (declaration.is("for_range_loop") ? (declaration.field("right") ?? nameNode) : nameNode).end <= use.start;
}

/** What `name` means at `use`, if the same tree declares it. */
export function localNamed(use: CppNode, name: string): Declared | undefined {
  for (let scope = use.parent; scope; scope = scope.parent) {
    const holder = scope;
    const found = namesHeldBy(holder)
      .get(name)
      ?.findLast((declared) => isVisibleAt(declared, use, holder));
    if (found) return found;
  }
  return undefined;
}

/** The local variable or parameter that an expression names. */
export function localOf(expression: CppNode): Declared | undefined {
  const name = withoutParentheses(expression);
  return name.is("identifier", "type_identifier") ? localSpelledBy(name) : undefined;
}

const localSpelledBy = oncePer((name: CppNode) => localNamed(name, name.text));

/** The local variables and parameters in scope at a node, innermost first. */
export function localsAt(node: CppNode): Declared[] {
  const names = new Set(node.ancestors().flatMap((scope) => [...namesHeldBy(scope).keys()]));
  return [...names]
    .flatMap((name) => localNamed(node, name) ?? [])
    .filter(({ kind, declaration }) => /variable|parameter/.test(kind) && !declaration.is("field_declaration"));
}

const identifiersIn = oncePer((root: CppNode) =>
  groupBy(root.findAll("identifier", "type_identifier"), ({ text }) => text),
);

const usesByLocal = oncePer((identifiers: readonly CppNode[]) => groupBy(identifiers, localOf));

/** Where a local is named after its declaration, in order. */
export const usesOf = oncePer((declared: Declared): readonly CppNode[] => {
  const identifiers = identifiersIn(declared.declaration.root).get(declared.name) ?? [];
  return (
    usesByLocal(identifiers)
      .get(declared)
      ?.filter((use) => use !== declared.nameNode) ?? []
  );
});

/** Whether this use assigns to the variable, steps it or takes its address. */
export function isWrite(use: CppNode): boolean {
  const { parent, fieldName } = withParentheses(use);
  if (parent?.is("assignment_expression")) return fieldName === "left";
  return (
    parent !== undefined &&
    (parent.is("update_expression") || (parent.is("pointer_expression") && operatorOf(parent) === "&"))
  );
}

const onlyValueOf = oncePer((local: Declared): CppNode | undefined => {
  const [write, another] = usesOf(local).filter(isWrite);
  if (!write) return initialValue(local);
  const isFirstValue = !another && local.kind === "variable" && local.initializers.length === 0;
  return isFirstValue ? valueAssignedAt(write) : undefined;
});

/** The value of the local that an expression names, if it is given one just once. */
export function fixedValueOf(expression: CppNode): CppNode | undefined {
  const local = localOf(expression);
  const value = local && onlyValueOf(local);
  return value && value.end <= expression.start ? value : undefined;
}
