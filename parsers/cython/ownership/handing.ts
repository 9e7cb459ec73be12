import { oncePerName, type Project, remember } from "../../../src/core/index.ts";
import { summarize } from "../../../src/flow/index.ts";
import { positionalArguments, withoutCasts } from "../expressions.ts";
import { withOverrides } from "../functions/overrides.ts";
import type { Variable } from "../names/declarations.ts";
import { usesOf } from "../names/resolve.ts";
import { scopeAround } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { isKind } from "../types/c-type.ts";
import { parameterFor } from "../types/destination.ts";
import { typeOf, typeOfVariable } from "../types/type-of.ts";
import { calledBy, externCallsLike } from "./callees.ts";
import { isOnEarlyExit, mayRelease, releaserNamedBy } from "./releases.ts";
import { isStored, isText, ownVariable, type Use, useOfValue, usesFrom } from "./uses.ts";

/**
 * What becomes of a resource that is handed to something, from the least to the most that it may do.
 * - `lent`: C code that cannot be read gets it, and nothing suggests that it keeps it.
 * - `offered`: the same, but the callee is unknown, or its name or a `void *` suggests that it keeps it.
 */
const FATES = ["borrowed", "lent", "offered", "kept", "released"] as const;
export type Fate = (typeof FATES)[number];

const BORROWING_LIBRARIES = /^(?:libc|posix|cython|libcpp\.(?:string|algorithm))\.|(?:^|\.)cython_(?:blas|lapack)\./;
const BORROWING_FUNCTIONS =
  /^(?:Py(?:Bytes|ByteArray|String|Unicode|Long|Int|Float)_(?:From(?!VoidPtr)|Decode|InternFrom)\w*|PyBuffer_\w+|PyErr_\w+|mem(?:set|cpy|move|cmp|chr)|str(?:n?(?:len|cpy|cmp|cat|dup)|r?chr|str)|\w*printf|f(?:read|write|gets|puts|seek|tell|flush)|qsort|cblas_\w+|LAPACKE_\w+)$/;
const TAKING_FUNCTIONS =
  /^(?:PyCapsule_New|PyCObject_From\w+|\w+_ptr|reset|putenv|setv?buf|pthread_\w+|tsearch|PyArray_\w*New\w*|PyMemoryView_From\w+)$/;
const TAKING_WORDS =
  /set|add|store|append|prepend|push|insert|attach|regist|adopt|take|own|give|put|link|replace|assign|new|create|init|wrap|start|submit|queue|async/i;

const READING_WORDS = /get_|Get[A-Z]|size$|len(?:gth)?$|count$/;

/** What a function that works on an object may still do to end its life. */
const CONSUMING_WORDS =
  /regist|commit|abort|cancel|put|exit|quit|shut|disconnect|unload|stop|kill|discard|return|remove|erase|detach|move|swap|steal|merge|join|run|send|post|own/i;
const USING_WORDS = /find|search|match|compare|save|write|print|dump|draw|render|copy|convert|compute|solve|eval/i;

/** Whether C code that cannot be read gets an array of numbers, or the object that it is named for or only looks at. */
export function isOnlyWorkedOn(argument: CythonNode, call: CythonNode): boolean {
  const { kind, name } = calledBy(call);
  if (kind !== "extern" || CONSUMING_WORDS.test(name)) return false;
  const type = typeOf(argument);
  if (type.kind === "pointer" && isKind(type.target, "integer", "float", "complex")) return !isText(argument);
  // A result that is a pointer or an object may be what the argument has gone into.
  const isPlain = isKind(typeOf(call), "void", "integer", "float", "enum");
  return isPlain && (positionalArguments(call)[0] === argument || USING_WORDS.test(name));
}

/** Whether C code gets an array with its length, and gives back at most a status. Libraries copy what they keep of that. */
export function isReadWithCount(argument: CythonNode, call: CythonNode): boolean {
  const { kind, name } = calledBy(call);
  const isCount = (other: CythonNode | undefined) => other !== undefined && isKind(typeOf(other), "integer");
  const isPlain = isKind(typeOf(call), "void", "integer", "float", "enum");
  return (
    kind === "extern" && isPlain && !CONSUMING_WORDS.test(name) && [argument.previous, argument.next].some(isCount)
  );
}

/** Whether C code gets bytes or numbers, and neither its name nor its result suggests that it keeps them. */
export function mayOnlyFill(argument: CythonNode, call: CythonNode): boolean {
  const { kind, name } = calledBy(call);
  const type = typeOf(withoutCasts(argument));
  const isData = type.kind === "pointer" && isKind(type.target, "integer", "float", "complex", "void");
  const mayKeep = TAKING_WORDS.test(name) || CONSUMING_WORDS.test(name);
  return isData && kind !== "unknown" && !mayKeep && isKind(typeOf(call), "void", "integer", "float", "enum");
}

/** Whether C code gets the address of a pointer to report something in it, and so does not release what it held. */
export function onlyReportsThrough(call: CythonNode): boolean {
  const { kind, name } = calledBy(call);
  return kind === "extern" && /[Gg]et[_A-Z]/.test(name) && !CONSUMING_WORDS.test(name);
}

/** The ways to make an array free its data, or keep alive something that does. */
const OWNING_WORDS = /OWNDATA|ENABLEFLAGS|SetBaseObject|set_array_base|^base$|^flags$|Capsule/i;

/** Whether a call makes a NumPy array over memory, and its function never tells the array to free that. */
export function makesUnowningArray(call: CythonNode): boolean {
  if (calledBy(call).name !== "PyArray_SimpleNewFromData") return false;
  const isOwning = (part: CythonNode) => part.is("identifier") && OWNING_WORDS.test(part.text);
  const goesToProject = (use: Use) => isStored(use) || (use.kind === "pass" && calledBy(use.call).kind !== "python");
  return (
    !scopeAround(call).statements.some(({ node }) => node?.find(isOwning)) && !usesFrom([call]).some(goesToProject)
  );
}

function worstOf(fates: readonly Fate[]): Fate {
  return FATES.findLast((fate) => fates.includes(fate)) ?? "borrowed";
}

function fateInExtern(argument: CythonNode, call: CythonNode): Fate {
  const { name, path = "", kind } = calledBy(call);
  if (BORROWING_LIBRARIES.test(path) || BORROWING_FUNCTIONS.test(name)) return "borrowed";
  const parameter = parameterFor(argument);
  const position = positionalArguments(call).indexOf(argument);
  const declared = parameter?.syntax ?? calledBy(call).signature?.syntax.field("parameters")?.children[position];
  // A registry or a constructor may keep what it promises not to change.
  if (/^const/.test(declared?.text ?? "")) return /regist|new/i.test(name) ? "lent" : "borrowed";
  const type = parameter && typeOfVariable(parameter);
  // A library's handle may be declared as `void *`, but is no anonymous block.
  if (type?.kind === "pointer" && type.target.kind === "void" && declared?.field("type")?.text.includes("void"))
    return "offered";
  // The first argument of `list_append(list, item)` is what is worked on, but `reader_new(file)` may take its file.
  const isSubject = position === 0 && kind === "extern" && !/new|create|wrap|start|submit|open/i.test(name);
  if (position === 0 && READING_WORDS.test(name) && positionalArguments(call).length === 1) return "borrowed";
  return TAKING_WORDS.test(name) && !isSubject ? "offered" : "lent";
}

function fateInProject(argument: CythonNode, call: CythonNode): Fate {
  const { signature } = calledBy(call);
  const parameter = parameterFor(argument);
  if (!parameter || !signature) return "kept";
  const position = signature.parameters.indexOf(parameter);
  const bodies = signature.class ? withOverrides(signature).filter(({ hasBody }) => hasBody) : [signature];
  return worstOf(
    bodies.map(({ parameters }) => (parameters[position] ? fateOfParameter(parameters[position]) : "kept")),
  );
}

/** What one use may do. A copy in a local counts as borrowed: its own uses say more. */
export function fateBy(use: Use): Fate {
  if (mayRelease(use)) return "released";
  if (use.kind === "assign") return isStored(use) ? "kept" : "borrowed";
  if (use.kind !== "pass")
    return use.kind === "return" || use.kind === "escape" || use.kind === "address" ? "kept" : "borrowed";
  const { kind, name } = calledBy(use.call);
  if (kind === "project") {
    const fate = fateInProject(use.at, use.call);
    return use.isInside && fate === "released" ? "lent" : fate;
  }
  if (TAKING_FUNCTIONS.test(name)) return "kept";
  // Only a string or a number can be made into an object, and a string is copied.
  if (kind === "python") return isKind(typeOf(use.at), "pointer") ? "borrowed" : "kept";
  if (/^(?:en|de)code$/.test(name) && kind === "unknown" && isText(use.at)) return "borrowed";
  return kind === "unknown" ? "offered" : fateInExtern(use.at, use.call);
}

/** The most that a function may do with a parameter, on any path. */
const fateOfParameter: (parameter: Variable) => Fate = summarize<Variable, Fate>({
  assumed: "borrowed",
  unknown: "kept",
  compute: (parameter) => worstOf(usesFrom(usesOf(parameter)).map(fateBy)),
});

const lendersOf = oncePerName((_: Project, _name: string) => new Map<number, boolean>());

/** Whether some function of the project goes on to release what it has passed to this extern function, in this place. */
export function isLentElsewhere(argument: CythonNode, call: CythonNode): boolean {
  const { kind, name } = calledBy(call);
  const position = positionalArguments(call).indexOf(argument);
  const isReleasedAfter = (other: CythonNode) => {
    const lent = positionalArguments(other)[position];
    const variable = lent && ownVariable(withoutCasts(lent));
    const later = variable ? usesOf(variable).filter(({ start }) => start > other.end) : [];
    return later.some((use) => releaserNamedBy(useOfValue(use)) && !isOnEarlyExit(use));
  };
  return (
    kind === "extern" &&
    remember(lendersOf(call.model.project, name), position, () => externCallsLike(call).some(isReleasedAfter))
  );
}
