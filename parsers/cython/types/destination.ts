import { withParentheses } from "../../../src/core/index.ts";
import { positionalArguments } from "../expressions.ts";
import { functionAround, signaturesAmong } from "../functions/signature.ts";
import type { Variable } from "../names/declarations.ts";
import { calleeName, resolve } from "../names/resolve.ts";
import { assignmentTo } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { type CType, DOUBLE } from "./c-type.ts";
import { heldType, typeNamed } from "./declared.ts";
import { calleeOf, referentsOf, typeOf, typeOfVariable } from "./type-of.ts";

/** The parameter that receives an argument, if the callee is declared in the project. */
export function parameterFor(argument: CythonNode): Variable | undefined {
  const keyword = argument.parent?.is("keyword_argument") ? argument.parent : undefined;
  const call = (keyword ?? argument).parent?.is("argument_list") ? argument.closest("call") : undefined;
  if (!call) return undefined;
  const callee = calleeOf(call);
  const signatures = signaturesAmong(referentsOf(callee));
  const signature = signatures.find(({ hasBody }) => hasBody) ?? signatures[0]?.definition ?? signatures[0];
  if (!signature) return undefined;
  if (keyword) return signature.parameters.find(({ name }) => name === keyword.field("name")?.text);
  const object = callee.field("object");
  const isBound = signature.class && !signature.isStatic && object && !typeNamed(resolve(object));
  return signature.parameterAt(positionalArguments(call).indexOf(argument) + Number(Boolean(isBound)));
}

/** The type to which the value of an expression is converted by what uses it: an assignment, `return`, cast or call. */
export function destinationType(expression: CythonNode): CType | undefined {
  const node = withParentheses(expression);
  const user = node.parent;
  if (user?.is("cast")) return typeOf(user);
  if (user?.is("return_statement")) return functionAround(user)?.returns;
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
  return name?.startsWith("libc.math.") && !/(?:ldexp|scalbl?n|[jy]n)[fl]?$/.test(name) ? DOUBLE : undefined;
}
