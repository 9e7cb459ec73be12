import { quote, withoutParentheses, withParentheses } from "../../../src/core/index.ts";
import { contextsOf, directiveAt, gilBlockAround, gilChangeBy, isSurely } from "../directives.ts";
import { argumentOf, callTaking, isCalled, positionalArguments, withCasts } from "../expressions.ts";
import { isSurelySet } from "../flow/body.ts";
import { signaturesAmong } from "../functions/signature.ts";
import { declarationsIn } from "../names/declarations.ts";
import { calleeName, isLocal, rangeOf, resolve, variableOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { bodyOf, type Statement, statementOf } from "../outline/statement.ts";
import { isKind, isPythonObject } from "../types/c-type.ts";
import { baseType, typeNamed } from "../types/declared.ts";
import { destinationType } from "../types/destination.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "../types/type-of.ts";
import { isCNumber } from "./call-reader.ts";
import { OperationReader } from "./operation-reader.ts";

/** Nodes that add nothing to what their children do. */
const TRANSPARENT = new Set(
  `module block expression_statement return_statement pass_statement break_statement continue_statement if_statement
  elif_clause else_clause while_statement for_from_statement try_statement finally_clause c_block argument_list slice
  parenthesized_expression conditional_expression boolean_operator not_operator address_of integer float true false
  none char pair`.split(/\s+/),
);
const CHECKING_DIRECTIVES = ["overflowcheck", "nonecheck", "profile", "linetrace"];

type Parts = readonly (CythonNode | undefined)[];

/** `T is double`, which Cython decides when it makes the copies of a fused function. */
function choosesSpecialisation(test: CythonNode | undefined): boolean {
  return (
    test?.is("comparison_operator") === true && test.children.some((side) => typeNamed(resolve(side))?.kind === "fused")
  );
}

/** A placeholder that only completes a name, or chooses a specialisation, adds no code. */
function dependsOnTemplate(line: Statement): boolean {
  if (line.model.placeholdersIn(line).length === 0) return false;
  if (line.opensBlock && choosesSpecialisation(line.node?.field("condition"))) return false;
  return line.model.placeholdersIn(line).some(({ start, end }) => {
    const name = line.model.nodeAt(start);
    return !name?.is("identifier") || name.text.length <= end - start;
  });
}

/** Finds what in one function can raise. It works from a list of what cannot: anything else is a risk. */
export class BodyReader extends OperationReader {
  read(): this {
    const { statement, syntax, isNogil, isWithGil } = this.definition;
    for (const name of CHECKING_DIRECTIVES) {
      if (directiveAt(statement, name).has(true))
        this.add("implicit", syntax, `is compiled with \`${name}\`, which adds checks`);
    }
    if (!isNogil || isWithGil) this.add("implicit", syntax, "starts a function that holds the GIL");
    const [fault] = statement.model.unread();
    if (fault) this.add("unseen-call", statement.file.at(fault.start), "could not be read");
    const mayBlock = statement.model.code.slice(statement.start, statement.last.end).includes("gil");
    for (const root of bodyOf(statement)) {
      const line = statementOf(root);
      const first = root.is("block") ? root.children[0] : line.node;
      const gil = mayBlock && first ? gilBlockAround(first) : undefined;
      this.hasGil = gil ? gil === "gil" : !isNogil || isWithGil;
      if (!line.node && line.tree.errors.length > 0) this.add("unseen-call", root, "could not be read");
      else if (dependsOnTemplate(line)) this.add("unseen-call", root, "depends on the template");
      this.visitAll([root]);
    }
    return this;
  }

  private visitAll(nodes: Parts): void {
    for (const node of nodes) if (node) this.visitAll(TRANSPARENT.has(node.type) ? node.children : this.judge(node));
  }

  /** Notes the risks of the node itself, and returns the parts of it that are still to be judged. */
  private judge(node: CythonNode): Parts {
    switch (node.type) {
      case "global_statement":
      case "size_of":
        return [];
      case "raise_statement":
      case "assert_statement":
        this.add("raises", node, node.is("raise_statement") ? "raises an exception" : "has an `assert`");
        return this.withGil(true, node.children);
      case "with_statement":
        return this.withStatement(node);
      case "for_statement":
        if (!rangeOf(node)) this.iteration(node);
        return node.children;
      case "c_declaration":
        return this.declaration(node);
      case "assignment":
        return this.assignment(node);
      case "delete_statement":
        return node.children.every((item) => isKind(typeOf(item), "pointer")) ? node.children : this.other(node);
      case "keyword_argument":
        return [node.field("value")];
      case "string":
      case "concatenated_string": {
        const isObject = this.hasGil && !node.parent?.is("expression_statement");
        return isObject || node.findAll("interpolation").length > 0 ? this.other(node) : [];
      }
      case "tuple":
      case "expression_list":
      case "list":
      case "dictionary":
        // Without the GIL these compile only as C arrays, structs and tuples.
        return this.hasGil ? this.other(node) : node.children;
      case "cast":
        if (node.token("?")) this.add("raises", node, "has a checked cast");
        this.value(node);
        return [node.field("value")];
      case "new_expression":
        this.construct(baseType(node.field("type") ?? node), node);
        return [node.field("arguments")];
      case "comparison_operator":
        if (choosesSpecialisation(node)) return [];
        this.operation(node);
        return node.children;
      case "unary_operator":
      case "binary_operator":
      case "augmented_assignment":
        this.operation(node);
        return node.children;
      case "subscript":
        this.subscript(node);
        this.value(node);
        return node.children;
      case "call": {
        const [callee, name = ""] = [calleeOf(node), calleeName(node)];
        const [, converted] = name === "cython.cast" && !argumentOf(node, "typecheck") ? positionalArguments(node) : [];
        if (converted && [node, converted].every((side) => isCNumber(typeOf(side)))) return [converted];
        this.call(node);
        if (isKind(typeOf(node), "view")) this.add("implicit", node, "gets a memoryview, which may not be initialised");
        if (!/\.(?:x?range|prange|parallel|reversed)$/.test(name)) this.value(node);
        return [
          resolve(callee).length > 0 ? undefined : callee,
          name === "cython.sizeof" ? undefined : node.field("arguments"),
        ];
      }
      case "identifier":
      case "attribute":
        this.reference(node);
        return [];
      default:
        return this.other(node);
    }
  }

  /** Something that is not on the list. What it calls still counts. */
  private other(node: CythonNode): Parts {
    this.addUnknown(node);
    for (const call of node.findAll("call")) this.call(call);
    return [];
  }

  private withGil(hasGil: boolean, nodes: Parts): Parts {
    const before = this.hasGil;
    this.hasGil = hasGil;
    this.visitAll(nodes);
    this.hasGil = before;
    return [];
  }

  private withStatement(node: CythonNode): Parts {
    let { hasGil } = this;
    for (const context of contextsOf(statementOf(node))) {
      const gil = gilChangeBy(context);
      const name = calleeName(context) ?? "";
      if (gil) hasGil = gil === "gil";
      if (gil === "gil") this.add("implicit", context, "takes the GIL to run code that may raise");
      else if (name === "cython.parallel.parallel") this.visitAll([context]);
      else if (!gil && !/^cython\.(?:boundscheck|wraparound|initializedcheck|cdivision|cpow)$/.test(name))
        this.other(context);
    }
    return this.withGil(hasGil, [node.field("body")]);
  }

  private declaration(node: CythonNode): Parts {
    for (const declaration of declarationsIn(statementOf(node))) {
      if (declaration.kind !== "variable") this.addUnknown(node);
      else {
        this.cppLocal(typeOfVariable(declaration), declaration.at);
        if (declaration.value) this.store(typeOfVariable(declaration), declaration.at, declaration.value);
        this.visitAll([declaration.value]);
      }
    }
    // Statements may follow a `;`.
    return node.children.filter(({ type }) => type.endsWith("_statement"));
  }

  private assignment(node: CythonNode): Parts {
    const [left, right] = [node.field("left"), node.field("right")];
    for (const target of left?.is("expression_list", "tuple", "list") ? left.children : [left]) {
      if (target && right) this.store(typeOf(target), target, right);
    }
    return [left, right];
  }

  private reference(node: CythonNode): void {
    // A type is named in a test of which specialisation this is.
    if (
      node.parent?.is("comparison_operator") &&
      (typeNamed(resolve(node)) || /^(?:float|double|int|long|short|char)$/.test(node.text))
    )
      return;
    const referents = referentsOf(node);
    const object = resolve(node).length === 0 ? node.field("object") : undefined;
    if (object && !typeNamed(resolve(object))) this.visitAll([object]);
    if (isCalled(node) && !isKind(typeOf(node), "pointer")) return;
    for (const signature of signaturesAmong(referents)) {
      // Reading a C property runs its body.
      if (signature.statement.decorators.some(({ text }) => text.includes("property"))) this.addUnknown(node);
      else this.mention(signature, node);
    }
    const type = typeOf(node);
    if (type.kind === "pointer" && type.target.kind === "function" && callTaking(withCasts(node)))
      this.usePointer(type.target.signature, node, false);
    const variable = variableOf(node);
    const isOwn = variable && isLocal(variable);
    if (isKind(type, "view") && !isOwn && !isSurely(node, "initializedcheck", false)) {
      this.add("implicit", node, `can raise if the memoryview ${quote(node.text)} is not initialised`);
    }
    if (isOwn && isKind(type, "view") && !assignmentTo(node) && !isSurelySet(node))
      this.add("implicit", node, "has a local memoryview, which may be unbound");
    if (variable?.origin !== "parameter") this.cppLocal(type, node);
    this.value(node);
  }

  /** Checks that what uses a value needs no conversion or check. */
  private value(node: CythonNode): void {
    const type = typeOf(node);
    const whole = withParentheses(node);
    const user = whole.parent;
    if (type.kind === "unknown") {
      // Without the GIL these uses compile only for C values, and take no check whatever the type.
      const isHandedOn =
        node.is("call") && user?.is("return_statement", "assignment", "init_declarator", "argument_list");
      if (this.hasGil || !(isHandedOn || user?.is("expression_statement", "address_of", "cast"))) this.addUnknown(node);
    } else if (type.kind === "cppclass") {
      const isTested =
        user?.is("not_operator", "boolean_operator", "conditional_expression", "cast") ||
        whole.fieldName === "condition";
      if (isTested) this.test(type, node);
    } else if (isPythonObject(type) && (this.hasGil || !this.isOnlyPassed(withoutParentheses(node), whole)))
      this.addUnknown(node);
  }

  /** Without the GIL an object may be compared by identity, handed on, or have its C fields read. */
  private isOnlyPassed(node: CythonNode, whole: CythonNode): boolean {
    const user = whole.parent;
    if (user?.is("attribute", "subscript") || user?.token("is") || user?.token("is not")) return true;
    const destination = callTaking(whole) || user?.is("cast") ? destinationType(node) : undefined;
    if (destination?.kind === "pointer")
      return user?.is("cast") === true && isKind(destination.target, "void", "unknown", "struct");
    return destination !== undefined && isPythonObject(destination);
  }
}
