import { type Location, type Project, projectFact, quote } from "../../../src/core/index.ts";
import { positionalArguments } from "../expressions.ts";
import { cNameOf } from "../externs/externs.ts";
import { whyOpenToUnseenSubclasses } from "../functions/overrides.ts";
import { returnTypeOf } from "../functions/results.ts";
import { type Signature, signatureOf, signaturesAmong } from "../functions/signature.ts";
import type { Declaration } from "../names/declarations.ts";
import { projectFiles } from "../names/modules.ts";
import { type Entity, type External, resolve, resolveGlobal } from "../names/resolve.ts";
import { ownerOf } from "../names/scopes.ts";
import type { CythonNode } from "../node.ts";
import { statementOf } from "../outline/statement.ts";
import { type CType, isKind, isPythonObject } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { typeNamed } from "../types/declared.ts";
import { isCleanMember, isThrowingFunction, isThrowingMember } from "../types/libcpp.ts";
import { isPlainC, libraryType } from "../types/library.ts";
import { isConjugate, membersOf } from "../types/members.ts";
import { calleeOf, referentsOf, typeOf } from "../types/type-of.ts";

/**
 * - "sets-error": calls `PyErr_*`, so only a caller that always checks sees the exception.
 * - "unseen-call": calls something that might do so.
 * - "raises": has `raise`, `assert`, Python code, or a callee that is declared to raise.
 * - "implicit": has a check that Cython inserts.
 * - "unknown": has something that is not understood.
 */
export type RiskKind = "sets-error" | "unseen-call" | "raises" | "implicit" | "unknown";

/** A way in which a function may leave with an exception. */
export interface Risk {
  readonly kind: RiskKind;
  readonly at?: Location;
  /** What the line does: "can raise IndexError". */
  readonly what: string;
}

/** A function that may run: by a direct call, by a call that an override may take, or since it is handed on. */
export interface Callee {
  readonly signature: Signature;
  readonly use: "call" | "dispatch" | "value";
}

const HARMLESS_CYTHON =
  /^(?:builtins\.)?cython\.(?:parallel\.(?:prange|parallel|threadid)|operator\.(?:dereference|address|(?:pre|post)(?:in|de)crement)|address|sizeof|cdiv|cmod|(?:un)?likely)$/;
/** These apply an operator to their arguments, which a C++ class may overload. */
const COMPARING = /^builtins\.(?:min|max|abs)$/;
const CPP_OPERATORS = new Map([
  ["cython.operator.dereference", "operator*"],
  ["cython.operator.preincrement", "operator++"],
  ["cython.operator.postincrement", "operator++"],
  ["cython.operator.predecrement", "operator--"],
  ["cython.operator.postdecrement", "operator--"],
]);

const someCythonSetsErrors = projectFact((project: Project) =>
  projectFiles(project).some(({ code }) => code.includes("PyErr_")),
);

export const isCNumber = (type: CType) =>
  isKind(type, "integer", "float", "complex", "enum", "scalar", "pointer", "array");

/** NumPy is often both imported and cimported. Only its C API then comes from the cimport. */
function isPythonImport(referent: Entity | Declaration): boolean {
  return referent.kind === "external" && !referent.isCimport && /^numpy\.(?!Py|npy_|import_)/.test(referent.path);
}

/** Whether a call to a built-in or library function cannot raise. */
function isHarmless(path: string, call: CythonNode): boolean {
  const [first, , step] = positionalArguments(call);
  if (isPlainC(path) || /^builtins\.(?:min|max|abs|reversed)$/.test(path)) return true;
  if (/^builtins\.x?range$/.test(path)) return !step || Boolean(constantValue(step));
  if (path === "builtins.len")
    return first !== undefined && isKind(typeOf(first), "view", "pointer", "array", "ctuple");
  return HARMLESS_CYTHON.test(path);
}

/** The part of `BodyReader` that judges what a body calls. */
export class CallReader {
  readonly risks: Risk[] = [];
  readonly callees: Callee[] = [];
  readonly externs: { signature: Signature; at: Location }[] = [];
  /** Whether the code being read holds the GIL. */
  protected hasGil = false;

  protected add(kind: RiskKind, at: Location, what: string): void {
    this.risks.push({ kind, at, what });
  }

  protected addUnknown(at: CythonNode): void {
    if (this.hasGil) this.add("raises", at, "runs Python code");
    else this.add("unknown", at, `has ${quote(at.text)}, which extlint cannot show to be free of exceptions`);
  }

  protected call(call: CythonNode): void {
    const callee = calleeOf(call);
    const referents = referentsOf(callee);
    const object = callee.field("object");
    const constructed = typeNamed(resolve(callee));
    if (/(?:^|\.)PyErr_\w+$/.test(callee.text)) this.add("sets-error", call, `calls ${quote(callee.text)}`);
    else if (constructed && !isPythonObject(constructed)) this.construct(constructed, call);
    else if (this.hasGil && referents.some(isPythonImport)) this.addUnknown(call);
    else if (referents.length > 0 && referents.every(({ kind }) => kind !== "variable")) {
      const isVirtual = object !== undefined && !typeNamed(resolve(object));
      for (const referent of referents) this.callReferent(referent, call, isVirtual);
    } else if (object && referents.length === 0)
      this.callMember(typeOf(object), callee.field("attribute")?.text ?? "", call);
    else this.callValue(typeOf(callee), call);
  }

  /** A method or operator of a C++ class. */
  protected callMember(through: CType, name: string, at: CythonNode): void {
    const type = through.kind === "pointer" ? through.target : through;
    const members = membersOf(type, name);
    const library = type.kind === "cppclass" ? (type.name ?? "") : "";
    if (members.length > 0) for (const member of members) this.callReferent(member, at, true);
    else if (isThrowingMember(library, name)) this.add("raises", at, `calls ${quote(name)}, which is \`except +\``);
    else if (!isConjugate(type, name) && !isCleanMember(library, name)) this.addUnknown(at);
  }

  /** An operator with a C++ operand: a member of the first, or a function of its own. */
  protected callOperator(first: CType, name: string, at: CythonNode): void {
    const free = resolveGlobal(statementOf(at).model, name).filter(({ kind }) => kind === "function");
    if (first.kind === "cppclass" && (free.length === 0 || membersOf(first, name).length > 0))
      this.callMember(first, name, at);
    else if (free.length === 0) this.addUnknown(at);
    else for (const operator of free) this.callReferent(operator, at, false);
  }

  /** The truth of a C++ object, or its conversion by a cast. */
  protected test(type: CType, at: CythonNode): void {
    const operators = ["operatorbool", "operator!"].flatMap((name) => membersOf(type, name));
    for (const operator of operators) this.callReferent(operator, at, true);
    if (operators.length === 0) this.addUnknown(at);
  }

  /** A `for` loop over a C++ container. */
  protected iterate(container: CType, at: CythonNode): void {
    for (const name of ["begin", "end"]) this.callMember(container, name, at);
    for (const begin of signaturesAmong(membersOf(container, "begin"))) {
      const iterator = returnTypeOf(begin);
      if (iterator.kind === "pointer") continue;
      for (const name of ["operator*", "operator++", "operator!="]) this.callMember(iterator, name, at);
    }
  }

  protected construct(type: CType, at: CythonNode): void {
    if (isKind(type, "struct")) return;
    const name = type.kind === "cppclass" ? type.definition?.node?.field("name")?.text : undefined;
    if (name !== undefined) {
      for (const member of [...membersOf(type, name), ...membersOf(type, "__init__")])
        this.callReferent(member, at, false);
    } else if (
      type.kind === "cppclass" &&
      /^libcpp\.(?:vector|pair|string|deque|list|(?:unordered_)?(?:map|set))\./.test(type.name ?? "")
    ) {
      this.add("raises", at, "calls a constructor that is `except +`");
    } else this.addUnknown(at);
  }

  /** A function that is passed on or stored, and so may run. */
  protected mention(signature: Signature, at: CythonNode): void {
    if (signature.isExtern) this.externs.push({ signature, at });
    else this.follow(signature, at, "value");
  }

  /** A function pointer that is called or handed on. Its targets are not traced, so any in the project may be one. */
  protected usePointer({ clause, isExtern }: Signature, at: CythonNode, isCalled: boolean): void {
    const canRaise = clause ? clause.kind !== "noexcept" : !isExtern;
    if ((isCalled && canRaise) || someCythonSetsErrors(statementOf(at).model.project)) {
      this.add("unseen-call", at, "uses a function pointer, whose targets are not known");
    }
  }

  private follow(signature: Signature, at: CythonNode, use: Callee["use"]): void {
    if (signature.definition) this.callees.push({ signature: signature.definition, use });
    else this.add("unseen-call", at, `uses ${quote(signature.name?.text ?? "")}, whose body is not in the project`);
  }

  private callReferent(referent: Entity | Declaration, at: CythonNode, isVirtual: boolean): void {
    const signature = referent.kind === "function" ? signatureOf(referent.syntax) : undefined;
    if (referent.kind === "external") this.callExternal(referent, at);
    else if (!signature?.isC) this.addUnknown(at);
    else if (signature.isExtern && !signature.hasBody) this.callExtern(signature, at);
    else this.callFunction(signature, at, isVirtual);
  }

  private callExtern(signature: Signature, at: CythonNode): void {
    const { clause } = signature;
    const name = quote(signature.name?.text ?? "");
    if (clause && clause.kind !== "noexcept")
      this.add("raises", at, `calls ${name}, which is ${quote(clause.syntax.text)}`);
    if (cNameOf(signature).startsWith("PyErr_")) this.add("sets-error", at, `calls ${name}`);
    this.externs.push({ signature, at });
  }

  private callFunction(signature: Signature, at: CythonNode, isVirtual: boolean): void {
    const name = quote(signature.name?.text ?? "");
    const { clause, class: owner } = signature;
    if (clause?.kind === "cpp" || clause?.kind === "value") {
      this.add(
        clause.kind === "cpp" ? "raises" : "implicit",
        at,
        `calls ${name}, which is ${quote(clause.syntax.text)}`,
      );
    }
    this.follow(signature, at, isVirtual ? "dispatch" : "call");
    if (!isVirtual || clause?.kind === "noexcept" || signature.isFinal) return;
    const isOpen = owner
      ? signature.isCallableFromPython || whyOpenToUnseenSubclasses(signature)
      : ownerOf(signature.statement);
    if (isOpen) this.add("implicit", at, `calls ${name}, which an unseen subclass may override`);
  }

  private callExternal({ path, isCimport }: External, call: CythonNode): void {
    const operator = CPP_OPERATORS.get(path.replace(/^builtins\./, ""));
    const operand = operator && positionalArguments(call).map(typeOf)[0];
    if (/\.PyErr_\w+$/.test(path)) this.add("sets-error", call, `calls ${quote(path)}`);
    else if (operand && operand.kind === "cppclass") this.callMember(operand, operator, call);
    else if (COMPARING.test(path) && !positionalArguments(call).every((argument) => isCNumber(typeOf(argument))))
      this.addUnknown(call);
    else if (isThrowingFunction(path)) this.add("raises", call, `calls ${quote(path)}, which is \`except +\``);
    else if (isHarmless(path, call)) return;
    else if (path.startsWith("builtins.") && !this.hasGil)
      this.add("implicit", call, `calls ${quote(path.slice(9))}, which can raise`);
    else if (!isCimport || libraryType(path) || HARMLESS_CYTHON.test(path)) this.addUnknown(call);
    else this.add("unseen-call", call, `calls ${quote(path)}, whose body is not in the project`);
  }

  /** A call through a pointer, or of a Python object. */
  private callValue(type: CType, call: CythonNode): void {
    const target = type.kind === "pointer" ? type.target : type;
    if (target.kind === "cppclass") this.callMember(target, "operator()", call);
    else if (target.kind === "function") this.usePointer(target.signature, call, true);
    else if (this.hasGil) this.addUnknown(call);
    else this.add("unseen-call", call, `calls ${quote(calleeOf(call).text)}, whose declaration was not found`);
  }
}
