import {
  cTypeOf,
  FOREIGN_CALL,
  type ForeignCall,
  foreignCallOf,
  isSameType,
  type JuliaModel,
  type JuliaNode,
  julia,
  mayHavePrototype,
  prototypeFor,
} from "../../parsers/julia/index.ts";
import { defineRule, type Edit, insertAfter, quote, type RuleContext, replace } from "../../src/core/index.ts";
import { whyRewriteIsUnsafe } from "./shared/fixes.ts";

export default defineRule({
  id: "julia/ccall-variadic",
  language: julia,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "The extra arguments of a variadic C function are declared as fixed.",
    why: `Variadic arguments have their own calling convention. Declared as fixed ones, floating-point values reach \`printf\` as
zeros on x86-64, and on Apple Silicon every extra argument is garbage. In \`@ccall\`, put \`;\` before the extra arguments;
in \`ccall\`, end the types with \`T...\`.

The rule knows the \`printf\` and \`scanf\` families, \`open\`, \`openat\`, \`fcntl\`, \`ioctl\` and a few more of the C library, and every
function that a header of the repository declares with \`...\`. It also knows the common variadic functions of libcurl,
SQLite, GLib, libtiff, GMP, MPFR, Python and R.`,
    exempt: [
      "Calls with no extra arguments, and a function of another library that has the name of one in the C library.",
    ],
    fix: `Puts \`;\` after the last fixed argument of \`@ccall\`, or replaces the extra types of \`ccall\` by one \`T...\` if they are all the
same. It is safe, except in quoted code or inside a macro that extlint does not know. There is none for mixed types in \`ccall\`, for \`@threadcall\`, or if an extra is a \`Cfloat\`, is narrower
than \`Cint\` or cannot be resolved: C promotes such arguments, and Julia does not.`,
    bad: { "show.jl": 'show_ratio(x) = @ccall printf("%.3f\\n"::Cstring, x::Cdouble)::Cint\n' },
    good: { "show.jl": 'show_ratio(x) = @ccall printf("%.3f\\n"::Cstring; x::Cdouble)::Cint\n' },
  },
  triggers: FOREIGN_CALL,
  worthParsing: (model, { index }) => mayHavePrototype(model, index, true),
  visit: { call_expression: check, macrocall_expression: check },
});

function check(node: JuliaNode, { report }: RuleContext<JuliaModel>): void {
  const call = foreignCallOf(node);
  const prototype = call && prototypeFor(call);
  const fixed = prototype?.parameters.length ?? 0;
  if (!call || !prototype?.isVariadic || fixed === 0 || call.fixedCount <= fixed) return;
  const obstacle = whyNotFixable(call, fixed);
  const isAnnotated = call.form === "@ccall";
  report({
    at: call.nameNode,
    anchor: node.start,
    message: `\`${call.name}\` is variadic, but its extra arguments are declared as fixed, so it can read garbage in their place.`,
    advice: `${isAnnotated ? "Put" : "Use `@ccall` and put"} \`;\` after argument ${fixed}, and pass nothing narrower than \`Cint\` or \`Cdouble\` behind it.`,
    noFixBecause: obstacle,
    fix: obstacle
      ? undefined
      : {
          title: "Declare the extra arguments as variadic",
          edits: isAnnotated ? moveSemicolon(call, fixed) : splatType(call, fixed),
          unsafeBecause: whyRewriteIsUnsafe(node),
        },
  });
}

function whyNotFixable({ form, args, list }: ForeignCall, fixed: number): string | undefined {
  if (form === "@threadcall") return "`@threadcall` cannot call a variadic function";
  const extras = args.slice(fixed).map(({ type }) => type);
  for (const extra of extras) {
    const type = cTypeOf(extra);
    if (type.kind === "pointer") continue;
    if (!("bits" in type)) return `it is not known whether C promotes ${quote(extra.text)}`;
    if (type.bits < (type.kind === "float" ? 64 : 32)) return `C expects ${quote(extra.text)} promoted to a wider type`;
  }
  if (form === "@ccall") return undefined;
  if (extras.some((extra) => !isSameType(extra, extras[0]))) return "`ccall` takes variadic arguments of only one type";
  const dropped = list.file.text.slice(extras[0]?.end, extras.at(-1)?.end);
  return dropped.includes("#") ? "a comment stands between the types" : undefined;
}

function moveSemicolon({ list }: ForeignCall, fixed: number): Edit[] {
  const comma = list.allChildren.filter(({ type }) => type === ",")[fixed - 1];
  const late = list.token(";");
  const isAfterComma = late && list.allChildren[list.allChildren.indexOf(late) - 1]?.type === ",";
  return [...(comma ? [replace(comma, ";")] : []), ...(late ? [replace(late, isAfterComma ? "" : ",")] : [])];
}

function splatType({ list }: ForeignCall, fixed: number): Edit[] {
  const [first, last] = [list.children[fixed], list.children.at(-1)];
  if (!first || !last) return [];
  return [first === last ? insertAfter(first, "...") : replace(list.file.at(first.end, last.end), "...")];
}
