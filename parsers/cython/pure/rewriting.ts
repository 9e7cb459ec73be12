import { remember } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { isAnnotated } from "../names/declarations.ts";
import { ownerOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import {
  cimportRewrites,
  type Declarer,
  declarationByAnnotation,
  declarationByCall,
  hoistedLines,
  readsAnnotations,
} from "./declarations.ts";
import { rewritesIn } from "./expressions.ts";
import { functionRewrites, isExtensionClass } from "./functions.ts";
import { type Piece, pointAt, rewrite } from "./pieces.ts";
import { cythonNameOf, mayUseCython } from "./vocabulary.ts";

/** Whether a block at the top level runs only uncompiled. What it imports or defines would hide what Cython sees. */
function isNeverCompiled(line: Statement): boolean {
  const test = line.keyword === "else" ? line.previous : line;
  if (!line.opensBlock || test?.keyword !== "if" || !mayUseCython(test) || ownerOf(line)) return false;
  const condition = test.node?.field("condition");
  const negated = condition?.is("not_operator") ? condition.field("argument") : undefined;
  return cythonNameOf(test === line ? negated : condition) === "compiled";
}

type Declarers = Map<Statement, Declarer>;

const declarerOf = (owner: Statement, declarers: Declarers) =>
  remember(declarers, owner, () => ({ owner, names: new Set<string>(), hoisted: [] }));

/** Nothing where Cython ignores annotations: at the top level, and in a Python class. */
function declarerAround(line: Statement, declarers: Declarers): Declarer | undefined {
  const owner = ownerOf(line);
  const isRead = owner && (owner.role === "function" || isExtensionClass(owner)) && readsAnnotations(line);
  return isRead ? declarerOf(owner, declarers) : undefined;
}

function nodeRewrites(line: Statement, node: CythonNode, declarers: Declarers): Piece[] {
  if (node.is("import_statement", "import_from_statement")) return cimportRewrites(node);
  if (node.is("function_definition")) return functionRewrites(line, node, declarerOf(line, declarers));
  if (node.is("class_definition") && line.keyword === "class") {
    return isExtensionClass(line) ? [rewrite(pointAt(line.start), "cdef ")] : [];
  }
  const expression = node.is("expression_statement") && node.start === line.start ? node.children[0] : undefined;
  const byCall = expression && declarationByCall(line, expression);
  if (byCall) return [byCall];
  if (expression?.field("type")) return declarationByAnnotation(expression, declarerAround(line, declarers));
  return node.is("decorator") ? [] : rewritesIn(node);
}

/** What it takes to spell a file's pure Python mode as a `.pyx` would. Decorators stay as they are. */
export function rewritesOf(model: CythonModel): Piece[] {
  const declarers: Declarers = new Map();
  const pieces: Piece[] = [];
  let skipped = -1;
  for (const line of model.outline.statements) {
    if (line.index <= skipped) continue;
    const [first] = isNeverCompiled(line) ? line.descendants : [];
    const isDefinition = line.keyword === "class" || /^(?:def|async)$/.test(line.keyword);
    if (first) {
      pieces.push(rewrite({ start: first.start, end: line.last.end }, "pass"));
      skipped = line.last.index;
    } else if ((isDefinition || isAnnotated(line) || mayUseCython(line)) && line.node) {
      pieces.push(...line.tree.root.children.flatMap((node) => nodeRewrites(line, node, declarers)));
    }
  }
  return [...pieces, ...[...declarers.values()].flatMap(hoistedLines)];
}
