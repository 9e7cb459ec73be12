import { directiveAt, isSurely } from "../directives.ts";
import { operationOf } from "../expressions.ts";
import type { Signature } from "../functions/signature.ts";
import type { CythonNode } from "../node.ts";
import { alternativesOf, type CType, isKind, isPythonObject, UNKNOWN } from "../types/c-type.ts";
import { constantValue } from "../types/constants.ts";
import { membersOf } from "../types/members.ts";
import { mayBeComplexPower } from "../types/power.ts";
import { typeOf } from "../types/type-of.ts";
import { CallReader, isCNumber } from "./call-reader.ts";

const isSlice = (index: CythonNode) => index.is("slice", "ellipsis", "none");

/** The part of `BodyReader` that judges operators, subscripts, stores and iteration. */
export class OperationReader extends CallReader {
  constructor(protected readonly definition: Signature) {
    super();
  }

  protected iteration(loop: CythonNode): void {
    const iterable = loop.field("right") ?? loop;
    const type = typeOf(iterable);
    if (type.kind === "view") this.add("implicit", iterable, "iterates over a memoryview, which has an error path");
    else if (type.kind === "cppclass") this.iterate(type, iterable);
    else if (!isKind(type, "array", "pointer")) this.addUnknown(iterable);
  }

  protected cppLocal(type: CType, at: CythonNode): void {
    if (type.kind === "cppclass" && directiveAt(at, "cpp_locals").has(true)) {
      this.add("implicit", at, "has a C++ object that may be unbound under `cpp_locals`");
    }
  }

  protected store(type: CType, at: CythonNode, value: CythonNode): void {
    if (isKind(type, "view")) {
      const isAlias =
        at.is("identifier") && value.is("identifier", "attribute", "subscript") && isKind(typeOf(value), "view");
      const isFill = at.is("subscript") && isKind(typeOf(value), "integer", "float");
      if (!isAlias && !isFill) this.add("implicit", at, "copies a memoryview, which has an error path");
    } else if (isPythonObject(type) || type.kind === "unknown") this.addUnknown(at);
    else if (type.kind === "cppclass" && !/^libcpp\.(?:vector|pair)\./.test(type.name ?? "")) {
      if (!type.definition || membersOf(type, "operator=").length > 0) this.callMember(type, "operator=", at);
    }
  }

  protected operation(node: CythonNode): void {
    const types = node.children.map(typeOf);
    const [first = UNKNOWN] = types;
    const symbol = node.allChildren.find((child) => !child.isNamed)?.type ?? "";
    const isSwitch = /\bin$/.test(symbol) && node.children[1]?.is("tuple", "list", "string") && isCNumber(first);
    if (/^is\b/.test(symbol) || isSwitch) return;
    const isNumber = (type: CType, index: number) => isCNumber(type) || node.children[index]?.is("string");
    const { operator = "", right } = operationOf(node) ?? {};
    const hasClass = types.some((type) => alternativesOf(type).some(({ kind }) => kind === "cppclass"));
    if (hasClass && types.length <= 2) this.callOperator(first, `operator${symbol}`, node);
    else if (!types.every(isNumber)) this.addUnknown(node);
    else if (right && /^(?:\/\/?|%)$/.test(operator)) {
      // For `/=` Cython goes by the function's setting, whatever a `with` block says.
      const places = node.is("augmented_assignment") ? [node, this.definition.statement] : [node];
      if (!constantValue(right) && !places.every((place) => isSurely(place, "cdivision", true)))
        this.add("implicit", node, "can raise ZeroDivisionError");
      if (directiveAt(node, "cdivision_warnings").has(true))
        this.add("implicit", node, "can warn under `cdivision_warnings`");
    } else if (mayBeComplexPower(node))
      this.add("implicit", node, "can raise TypeError if `**` gives a complex number");
  }

  protected subscript(node: CythonNode): void {
    const base = typeOf(node.field("value") ?? node);
    const isSliced = node.fields("subscript").some(isSlice);
    if (isKind(base, "view", "buffer")) {
      const indices = node.fields("subscript").filter((index) => index.spelling !== ":");
      const isPlain = base.kind === "view" && !/indirect|generic|full/.test(base.syntax.text) && !indices.some(isSlice);
      if (!isPlain && (isSliced || isKind(typeOf(node), "view")))
        this.add("implicit", node, "slices a memoryview, which has an error path");
      else if (indices.length > 0 && !isSurely(node, "boundscheck", false))
        this.add("implicit", node, "can raise IndexError");
    } else if (base.kind === "cppclass") this.callMember(base, "operator[]", node);
    else if (base.kind === "object" && !this.hasGil) this.add("implicit", node, "can raise IndexError");
    else if (!isKind(base, "pointer", "array", "ctuple", "scalar")) this.addUnknown(node);
    else if (isSliced && !(node.fieldName === "right" && node.parent?.is("for_statement")))
      this.add("implicit", node, "slices a C array, which can raise ValueError");
  }
}
