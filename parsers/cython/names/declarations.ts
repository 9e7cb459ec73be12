import { oncePer } from "../../../src/core/index.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";

interface Declared {
  readonly name: string;
  /** The name where it is declared. */
  readonly at: CythonNode;
  readonly statement: Statement;
}

export interface Variable extends Declared {
  readonly kind: "variable";
  /** "assigned" has no declaration; a "constant" is an enum member or a `DEF`. */
  readonly origin: "parameter" | "declared" | "assigned" | "constant";
  /** The `c_parameter`, `init_declarator` or annotated `assignment`. */
  readonly syntax?: CythonNode | undefined;
  /** The initial or default value. */
  readonly value?: CythonNode | undefined;
}

interface Routine extends Declared {
  readonly kind: "function";
  /** A `signature` or `function_definition`. */
  readonly syntax: CythonNode;
}

export interface TypeName extends Declared {
  readonly kind: "type";
  /** The definition, or the `init_declarator` of a `ctypedef`. */
  readonly syntax: CythonNode;
}

export interface Import extends Declared {
  readonly kind: "import";
  /** Dotted, with leading dots if relative. A wildcard has the name "*" and its module's path. */
  readonly path: string;
  readonly isCimport: boolean;
}

export type Declaration = Variable | Routine | TypeName | Import;

export function joinPath(path: string, name: string): string {
  return path.endsWith(".") ? path + name : `${path}.${name}`;
}

/** The declarator that holds the name, inside any parentheses. */
export function innermost(declarator: CythonNode): CythonNode {
  const inner = declarator.field("inner");
  return inner ? innermost(inner) : declarator;
}

export function starsOf(declarator: CythonNode): number {
  return declarator.allChildren.reduce(
    (stars, { type }) => stars + (type === "*" || type === "**" ? type.length : 0),
    0,
  );
}

/** The signature that a declarator gives its own name, as opposed to something that the name points to. */
export function ownSignature(declarator: CythonNode): CythonNode | undefined {
  const named = innermost(declarator);
  const isBracketedName = named !== declarator && starsOf(named) === 0 && !named.child("dimensions");
  return named.child("signature") ?? (isBracketedName ? named.parent?.child("signature") : undefined);
}

const declared = (at: CythonNode, statement: Statement) => ({ name: at.text.replaceAll(" ", ""), at, statement });

function fromDeclarators(declaration: CythonNode, statement: Statement): Declaration[] {
  const isMember = statement.container?.role === "enum" || statement.role === "enum";
  const isTypedef = declaration.token("ctypedef") !== undefined;
  return declaration.children.flatMap((syntax): Declaration | [] => {
    const declarator = syntax.type === "init_declarator" ? syntax.children[0] : undefined;
    const at = declarator && innermost(declarator).field("name");
    if (!at) return [];
    if (isTypedef) return { ...declared(at, statement), kind: "type", syntax };
    const signature = ownSignature(declarator);
    if (signature) return { ...declared(at, statement), kind: "function", syntax: signature };
    const origin = isMember ? "constant" : "declared";
    return { ...declared(at, statement), kind: "variable", origin, syntax, value: syntax.field("value") };
  });
}

function fromImport(node: CythonNode, statement: Statement): Import[] {
  const pathOf = (name: CythonNode) => name.text.replace(/[\s\\]/g, "");
  const module = node.field("module_name");
  const common = { kind: "import", isCimport: node.token("cimport") !== undefined } as const;
  const wildcard = node.child("wildcard_import");
  if (module && wildcard) return [{ ...declared(wildcard, statement), ...common, path: pathOf(module) }];
  return node.fields("name").flatMap((item) => {
    const alias = item.field("alias");
    const at = alias ?? item.children[0];
    if (!at) return [];
    const path = pathOf((alias && item.field("name")) ?? at);
    return { ...declared(at, statement), ...common, path: module ? joinPath(pathOf(module), path) : path };
  });
}

function fromNode(node: CythonNode, statement: Statement): Declaration[] {
  const at = node.field("alias") ?? node.field("name");
  switch (node.type) {
    case "import_statement":
    case "import_from_statement":
      return fromImport(node, statement);
    case "c_declaration":
      return fromDeclarators(node, statement);
    case "function_definition":
      return at ? [{ ...declared(at, statement), kind: "function", syntax: node }] : [];
    case "constant_definition":
      return at
        ? [{ ...declared(at, statement), kind: "variable", origin: "constant", value: node.field("value") }]
        : [];
    case "expression_statement": {
      const syntax = node.child("assignment");
      const target = syntax?.field("type") && syntax.field("left");
      if (!syntax || target?.type !== "identifier") return [];
      return [
        { ...declared(target, statement), kind: "variable", origin: "declared", syntax, value: syntax.field("right") },
      ];
    }
    default: {
      const inline = node.type === "record_definition" ? undefined : node.child("c_declaration");
      const members = inline ? fromDeclarators(inline, statement) : [];
      const isType = at && node.type.endsWith("_definition") && node.type !== "property_definition";
      return isType ? [{ ...declared(at, statement), kind: "type", syntax: node }, ...members] : members;
    }
  }
}

/** The names that a line declares in the scope around it. */
export const declarationsIn = oncePer((statement: Statement): Declaration[] =>
  statement.node ? statement.tree.root.children.flatMap((node) => fromNode(node, statement)) : [],
);

const NAME = /[\w\x80-\uffff]+/g;
const INTRODUCER = /^(?:c(?:p?|type)def\s+)?(?:(?:public|api|readonly|extern|inline)\s+)*/;
const BRACKETS = /\[[^[\]]*(?:\[[^[\]]*\][^[\]]*)?\]/g;
const PARAMETERS = /[\w"]\s*\((?!\s*(?:\*|__\w+|\w+\s*\)\s*\())/;
const INITIAL_VALUE = /=(?:[^,()]|\((?:[^()]|\([^()]*\)){0,500}\)){0,500}/g;

const COMMENT_OR_BREAK = /("[^"\n]*"|'[^'\n]*')|#.*|\\\n/g;
const ANNOTATED = /\w+[\s\\]*:/y;

/** Whether a line starts like `name: type`. */
export function isAnnotated({ model, start, opensBlock }: Statement): boolean {
  ANNOTATED.lastIndex = start;
  return !opensBlock && ANNOTATED.test(model.code);
}

/** At least the names of `declarationsIn`, without parsing. */
export function namesThatMayBeDeclared(statement: Statement): readonly string[] {
  const { keyword, role } = statement;
  if (!statement.model.project.usesShortcuts)
    return declarationsIn(statement).map(({ name }) => name.replace(/^operator(?=bool|\W).*/, "operator"));
  if (role === "plain") {
    if (keyword !== "from" && keyword !== "import" && keyword !== "cimport" && keyword !== "DEF") {
      return isAnnotated(statement) ? [keyword] : [];
    }
    const { text } = statement;
    return [...(text.match(NAME) ?? []), ...(text.includes("*") ? ["*"] : [])];
  }
  if (role === "block" && statement.opensBlock) return [];
  let head = statement.text.replace(COMMENT_OR_BREAK, "$1 ").replace(INTRODUCER, "");
  if (head.includes("[")) head = head.replace(BRACKETS, " ");
  const parameters = head.search(PARAMETERS);
  if (parameters >= 0 && head.lastIndexOf("=", parameters) < 0) head = head.slice(0, parameters + 1);
  else if (head.includes("=")) head = head.replace(INITIAL_VALUE, "");
  // A type comes first, and is no name of its own.
  return (
    head
      .replace(/^(?:(?:const|unsigned) +(?=\w+[ *]+[a-zA-Z_]))?(?!operator\b)[\w.]+[ *]+(?=[a-zA-Z_])/, "")
      .match(NAME) ?? []
  );
}
