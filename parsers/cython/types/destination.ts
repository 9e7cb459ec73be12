import { withParentheses } from "../../../src/core/index.ts";
import { callTaking, operationOf, positionalArguments } from "../expressions.ts";
import { returnTypeOf } from "../functions/results.ts";
import { functionAround, type Signature, signatureOf, signaturesAmong } from "../functions/signature.ts";
import { declarationsIn, type Variable } from "../names/declarations.ts";
import { calleeName, resolve, usesOf, variableOf } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { type CType, DOUBLE, isKind } from "./c-type.ts";
import { heldType, typeNamed } from "./declared.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "./type-of.ts";

/** The declared function that takes an argument, and the position of its parameter unless it is passed by name. */
function placeOf(argument: CythonNode): { signature: Signature; position: number } | undefined {
  const keyword = argument.parent?.is("keyword_argument") ? argument.parent : undefined;
  const call = (keyword ?? argument).parent?.is("argument_list") ? argument.closest("call") : undefined;
  if (!call) return undefined;
  const callee = calleeOf(call);
  const signatures = signaturesAmong(referentsOf(callee));
  // Of C++ overloads, the one that takes this many arguments.
  const fits = ({ isExtern, syntax }: Signature) =>
    isExtern && syntax.field("parameters")?.children.length === positionalArguments(call).length;
  const declared = signatures.find(fits) ?? signatures[0];
  const signature = signatures.find(({ hasBody }) => hasBody) ?? declared?.definition ?? declared;
  if (!signature) return undefined;
  const object = callee.field("object");
  const isBound = signature.class && !signature.isStatic && object && !typeNamed(resolve(object));
  return { signature, position: positionalArguments(call).indexOf(argument) + Number(Boolean(isBound)) };
}

/** The parameter that receives an argument, if the callee is declared in the project. */
export function parameterFor(argument: CythonNode): Variable | undefined {
  const place = placeOf(argument);
  if (!argument.parent?.is("keyword_argument")) return place?.signature.parameterAt(place.position);
  return place?.signature.parameters.find(({ name }) => name === argument.parent?.field("name")?.text);
}

/** The declaration of the parameter that receives a positional argument of an extern function. */
export function externParameterFor(argument: CythonNode): CythonNode | undefined {
  const place = argument.parent?.is("argument_list") ? placeOf(argument) : undefined;
  return place?.signature.isExtern ? place.signature.syntax.field("parameters")?.children[place.position] : undefined;
}

/** An extern declaration may give a parameter only a type, as in `void on_error(handler_t, void*)`. */
function unnamedParameterType(argument: CythonNode): CType | undefined {
  const parameter = externParameterFor(argument);
  return parameter?.is("c_parameter") ? heldType(parameter) : undefined;
}

/** The local variable or parameter that receives a value, where its uses can be read. */
export function receiverOf(value: CythonNode): Variable | undefined {
  const user = value.parent;
  if (user?.is("assignment") && value.fieldName === "right") return variableOf(user.field("left"));
  if (user?.is("init_declarator")) {
    return declarationsIn(statementOf(user)).find(
      (declared): declared is Variable => declared.kind === "variable" && declared.value === value,
    );
  }
  const parameter = parameterFor(value);
  const owner = parameter?.at.closest("signature", "function_definition");
  return owner && signatureOf(owner).hasBody ? parameter : undefined;
}

/** The whole arithmetic expression of which a node is an operand. */
export function arithmeticAround(node: CythonNode): CythonNode {
  const user = node.parent;
  const isChoice = user?.is("conditional_expression") && user.children[1] !== node;
  return user && (isChoice || user.is("binary_operator", "unary_operator", "parenthesized_expression"))
    ? arithmeticAround(user)
    : node;
}

/** Whether Cython would refuse a C real in place of this value, here or where an undeclared variable takes it. */
export function mustBeInteger(value: CythonNode, followed = new Set<Variable>()): boolean {
  const node = arithmeticAround(value);
  const user = node.parent;
  const isBitwise = (part: CythonNode) => /^(?:[&|^]|<<|>>)$/.test(operationOf(part)?.operator ?? "");
  if (node.fieldName === "subscript" || user?.is("slice") || node.find(isBitwise)) return true;
  const call = callTaking(node);
  if (call && /^builtins\.(?:min|max|abs)$/.test(calleeName(call) ?? "")) return mustBeInteger(call, followed);
  if (/range$/.test(calleeName(call) ?? "")) return true;
  const target =
    user?.is("assignment", "augmented_assignment") && node.fieldName === "right" ? user.field("left") : undefined;
  const variable = variableOf(target);
  if (variable?.origin !== "assigned")
    return !user?.is("cast") && isKind((target ? typeOf(target) : destinationType(node)) ?? DOUBLE, "integer", "enum");
  if (followed.has(variable)) return false;
  followed.add(variable);
  return usesOf(variable).some((use) => mustBeInteger(use, followed));
}

/** The type to which the value of an expression is converted by what uses it: an assignment, `return`, cast or call. */
export function destinationType(expression: CythonNode): CType | undefined {
  const node = withParentheses(expression);
  const user = node.parent;
  if (user?.is("cast")) return typeOf(user);
  if (user?.is("return_statement")) {
    const owner = functionAround(user);
    return owner && returnTypeOf(owner);
  }
  if (user?.is("init_declarator") && node.fieldName === "value") return heldType(user);
  if (user?.is("assignment") && node.fieldName === "right") {
    const target = user.field("left");
    const [variable] = target && assignmentTo(target) ? resolve(target) : [];
    // An undeclared variable takes its type from the value, not the other way round.
    return variable?.kind === "variable" && variable.origin === "assigned" ? undefined : target && typeOf(target);
  }
  const parameter = parameterFor(node);
  if (parameter) return typeOfVariable(parameter);
  const name = user?.is("argument_list") ? calleeName(user.parent) : undefined;
  const takesReal = name?.startsWith("libc.math.") && !/(?:ldexp|scalbl?n|[jy]n)[fl]?$/.test(name);
  return takesReal ? DOUBLE : unnamedParameterType(node);
}
