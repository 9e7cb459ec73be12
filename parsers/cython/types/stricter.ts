// Code that Cython 0.29 let through, and whose types today's Cython rejects.

import { buildScriptsOf } from "../build/scripts.ts";
import { positionalArguments } from "../expressions.ts";
import { signaturesAmong } from "../functions/signature.ts";
import { headerValue } from "../header.ts";
import { rootsOf } from "../names/modules.ts";
import { calleeName, resolve } from "../names/resolve.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { externParameterFor } from "./destination.ts";
import { membersOf } from "./members.ts";
import { typeOf } from "./type-of.ts";

const POSTFIX_OPERATORS: Readonly<Record<string, string>> = {
  "cython.operator.postincrement": "operator++",
  "cython.operator.postdecrement": "operator--",
};

/** The operator that a `postincrement` or `postdecrement` needs, if the class declares only its prefix form. */
export function missingPostfixOf(call: CythonNode): string | undefined {
  const operator = POSTFIX_OPERATORS[calleeName(call) ?? ""];
  const [operand] = positionalArguments(call);
  if (!operator || !operand) return undefined;
  const type = typeOf(operand);
  if (type.kind !== "cppclass") return undefined;
  const forms = signaturesAmong(membersOf(type, operator));
  const isPrefix = forms.every(({ syntax }) => syntax.field("parameters")?.children.length === 0);
  return forms.length > 0 && isPrefix ? operator : undefined;
}

/** Whether a declarator in an extern block gives a `const` number the value of another name. */
export function assignsToConstant(declarator: CythonNode): boolean {
  const declaration = declarator.parent;
  const isConstant = declaration?.field("type")?.token("const") && !declarator.find((part) => part.token("*"));
  const isExtern = statementOf(declarator).ancestors.some(({ role }) => role === "extern");
  const isVariable = (name: CythonNode) => name.is("identifier") && resolvesToVariable(name);
  return Boolean(isConstant && isExtern && declarator.field("value")?.find(isVariable));
}

function resolvesToVariable(name: CythonNode): boolean {
  return resolve(name).some(
    (entity) => entity.kind === "external" || (entity.kind === "variable" && typeOf(name).kind !== "enum"),
  );
}

/** Whether the result of `"...".format()` is given to a `char*` that is not `const`, with no encoding set. */
export function passesFormattedText(call: CythonNode): boolean {
  const callee = call.field("function");
  const literal = callee?.field("attribute")?.text === "format" ? callee.field("object") : undefined;
  const parameter = literal?.is("string") && !/^r?b/i.test(literal.text) ? externParameterFor(call) : undefined;
  if (!parameter || !/^char \*(?: \w+)?$/.test(parameter.spelling)) return false;
  return rootsOf(call.model).every(
    (root) =>
      headerValue(root, "c_string_encoding") === undefined &&
      buildScriptsOf(root).every((script) => script.mentions("c_string_encoding").length === 0),
  );
}
