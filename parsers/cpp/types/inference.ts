import { withoutParentheses } from "../../../src/core/index.ts";
import { type Declared, hasSpecifier, initialValue, isClassBody } from "../names/declarations.ts";
import {
  basesOf,
  classesAround,
  type Entity,
  membersOf,
  resolve,
  templateParametersOf,
  valueOfMacro,
} from "../names/resolve.ts";
import type { CppNode } from "../node.ts";
import type { FieldName } from "../node-types.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { bodyOf, type Definition, macrosNamed } from "../preprocessor/macros.ts";
import {
  type Call,
  COMPARISONS,
  callOf,
  INTEGER_ARITHMETIC,
  type NamePart,
  operandsOf,
  operatorOf,
  partsOf,
} from "../syntax/expressions.ts";
import {
  agreed,
  type Bindings,
  builtInName,
  commonType,
  declaredPointerTo,
  elementOf,
  isStandardName,
  named,
  pointerTo,
  type Type,
} from "./cpp-type.ts";
import {
  accessorElementOf,
  elementAccessOf,
  isIteratorFunction,
  libraryMemberOf,
  libraryMethodOf,
  literalType,
} from "./library.ts";
import { mathResult } from "./math.ts";

/** Each question may take this many steps, which ends cycles without a cache that the order of questions could change. */
const MOST_STEPS = 400;
const NO_BINDINGS: Bindings = new Map();
const THREAD_COORDINATE = /^(?:threadIdx|blockIdx|blockDim|gridDim)$/;

/** Works out types under one meaning of the template parameters. */
export class Inference {
  constructor(
    private readonly bindings = NO_BINDINGS,
    private readonly budget = { steps: MOST_STEPS },
  ) {}

  ofSpelling(node: CppNode): Type | undefined {
    if (this.budget.steps-- <= 0) return undefined;
    if (node.is("type_descriptor", "parameter_declaration", "optional_parameter_declaration")) {
      const [base, declarator] = [node.field("type"), node.field("declarator")];
      if (!base || declarator?.find((part) => part.is("abstract_function_declarator"))) return undefined;
      const levels = declarator?.findAll("abstract_pointer_declarator", "abstract_array_declarator").length ?? 0;
      const type = declaredPointerTo(this.ofSpelling(base), levels);
      return type && node.children.some(({ text }) => text === "volatile") ? { ...type, isVolatile: true } : type;
    }
    if (node.is("decltype")) return node.children[0] && this.ofExpression(node.children[0]);
    if (node.is("sized_type_specifier", "primitive_type")) return { ...named(builtInName(node.text)), written: node };
    const type = this.ofName(node, partsOf(node.type.endsWith("_specifier") ? node.field("name") : node));
    // `Pointer p` spells the pointer, not what it leads to.
    return type && { ...type, written: type.depth === 0 ? node : undefined };
  }

  ofName(use: CppNode, parts: readonly NamePart[]): Type | undefined {
    const last = parts.at(-1);
    if (!last) return undefined;
    const path = parts.map(({ text }) => text);
    const name = path.join("::");
    if (this.bindings.has(name)) return this.bindings.get(name)?.();
    const written = parts.findLast((part) => part.arguments.length > 0)?.arguments ?? [];
    const args = written.map((node) => ({ node, type: () => this.ofSpelling(node) }));
    const isMemberOfTemplate = last.arguments.length === 0 && args.length > 0;
    if (isStandardName(name) && !isMemberOfTemplate) return { ...named(name), arguments: args };
    const entities = isMemberOfTemplate ? [] : resolve(use, path, true);
    if (entities.length > 0) {
      const type = agreed(entities.map((entity) => this.ofTypeEntity(use, entity, args)));
      const isSpecialized = entities.length > 1 && entities.every(({ declared }) => declared.kind === "class");
      return type && isSpecialized ? { ...type, variants: entities } : type;
    }
    if (parts.length === 1) return looksLikeMacro(name) ? this.ofMacro(use, name) : { ...named(name), arguments: args };
    const owner = this.ofName(use, parts.slice(0, -1));
    if (owner?.definition) return this.ofMember(owner, last.text);
    if (last.text === "value_type") return elementOf(owner);
    if (owner && /iterator$/.test(last.text)) return pointerTo(elementOf(owner));
    return (
      owner && { ...named(`${owner.name}::${last.text}`), arguments: args.length > 0 ? args : (owner.arguments ?? []) }
    );
  }

  private ofMacro(use: CppNode, name: string): Type | undefined {
    if (use.model.outline.macroAt(use.start)?.parameters?.includes(name)) return undefined;
    const bodies = macrosNamed(use.model, name).map((macro) => builtInName(bodyOf(macro).trim()));
    return agreed(bodies.map((body) => (isStandardName(body) ? named(body) : undefined)));
  }

  private ofTypeEntity(use: CppNode, entity: Entity, args: NonNullable<Type["arguments"]>): Type | undefined {
    const { kind, name } = entity.declared;
    if (kind !== "class" && kind !== "alias") return undefined;
    const bindings = new Map(entity.model === use.model ? this.bindings : NO_BINDINGS);
    templateParametersOf(entity).forEach((parameter, index) => {
      if (parameter) bindings.set(parameter, () => args[index]?.type());
    });
    if (kind === "alias") return this.ofEntity(entity, bindings);
    return { ...named(name), arguments: args, definition: entity, bindings };
  }

  ofEntity(entity: Entity, bindings = this.bindings): Type | undefined {
    const { declared } = entity;
    if (declared.kind === "opaque" || this.budget.steps-- <= 0) return undefined;
    const there = new Inference(bindings, this.budget);
    const spelling = declared.type;
    if (!spelling || spelling.is("placeholder_type_specifier")) return there.deduced(declared);
    const base = isClassBody(spelling)
      ? { ...named(spelling.field("name")?.text ?? ""), definition: entity, bindings }
      : there.ofSpelling(spelling);
    const type = declaredPointerTo(base, declared.depth);
    return type && hasSpecifier(declared, "volatile") ? { ...type, isVolatile: true } : type;
  }

  private deduced(declared: Declared): Type | undefined {
    const range = declared.declaration.is("for_range_loop") ? declared.declaration.field("right") : undefined;
    if (range) return elementOf(this.ofExpression(range));
    const value = initialValue(declared);
    return value && this.ofExpression(value);
  }

  private ofMember(owner: Type | undefined, name: string): Type | undefined {
    if (owner?.depth !== 0 || this.budget.steps-- <= 0) return undefined;
    const { definition, bindings = NO_BINDINGS } = owner;
    if (!definition) return libraryMemberOf(owner, name);
    const members = membersOf(definition, name);
    if (members.length > 0) return agreed(members.map((member) => this.ofEntity(member, bindings)));
    const there = new Inference(bindings, this.budget);
    return basesOf(definition).reduce<Type | undefined>(
      (found, base) => found ?? this.ofMember(there.ofSpelling(base), name),
      undefined,
    );
  }

  ofExpression(expression: CppNode): Type | undefined {
    if (this.budget.steps-- <= 0) return undefined;
    const node = withoutParentheses(expression);
    const of = (field: FieldName) => {
      const child = node.field(field);
      return child && this.ofExpression(child);
    };
    const call = callOf(node);
    if (call) return this.ofCall(call);
    switch (node.type) {
      case "number_literal":
        return literalType(node);
      case "sizeof_expression":
        return named("size_t");
      case "this":
        return pointerTo(this.ofClassAround(node));
      case "new_expression": {
        const made = node.field("declarator")?.token("*") ? undefined : node.field("type");
        return pointerTo(made && this.ofSpelling(made));
      }
      case "cast_expression":
        return node.children[0] && this.ofSpelling(node.children[0]);
      case "binary_expression":
        return this.ofBinary(node);
      case "unary_expression":
      case "update_expression":
        return operatorOf(node) === "!" ? named("bool") : of("argument");
      case "assignment_expression":
        return of("left");
      case "conditional_expression": {
        const arms = [of("consequence"), of("alternative")] as const;
        return commonType(...arms) ?? agreed(arms);
      }
      case "pointer_expression":
        return operatorOf(node) === "&" ? pointerTo(of("argument")) : elementOf(of("argument"));
      case "subscript_expression": {
        const array = of("argument");
        return elementOf(array) ?? this.ofMember(array, "operator[]") ?? accessorElementOf(array);
      }
      case "field_expression":
        if (THREAD_COORDINATE.test(node.field("argument")?.text ?? "")) return named("unsigned int");
        return this.ofMember(this.objectOf(node), partsOf(node.field("field")).at(-1)?.text ?? "");
      default:
        return this.ofValueName(node, /variable|parameter/);
    }
  }

  /** What stands before the `.`, or is pointed to before the `->`. */
  objectOf(access: CppNode): Type | undefined {
    const object = access.children[0] && this.ofExpression(access.children[0]);
    return operatorOf(access) === "->" ? elementOf(object) : object;
  }

  private ofValueName(node: CppNode, kinds: RegExp): Type | undefined {
    const path = partsOf(node).map(({ text }) => text);
    const [name] = path;
    if (!name) return undefined;
    const entities = resolve(node, path, false);
    const [parameter] = entities.filter(({ declared }) => declared.kind === "opaque");
    const valueType = parameter?.declared.declaration.parent?.is("template_parameter_list")
      ? parameter.declared.declaration.field("type")
      : undefined;
    if (valueType) return this.ofSpelling(valueType);
    if (entities.length > 0)
      return agreed(entities.map((entity) => (kinds.test(entity.declared.kind) ? this.ofEntity(entity) : undefined)));
    if (name === "warpSize") return named("int");
    const macros = looksLikeMacro(name) ? macrosNamed(node.model, name) : [];
    if (macros.length > 0) return agreed(macros.map((macro) => this.ofMacroValue(macro)));
    return path.length === 1 ? this.ofOwnMember(node, name) : undefined;
  }

  private ofMacroValue(macro: Definition): Type | undefined {
    const value = valueOfMacro(macro);
    return value && this.ofExpression(value);
  }

  ofClassAround(use: CppNode): Type | undefined {
    return agreed(classesAround(use).map((owner) => this.ofEntity(owner)));
  }

  ofOwnMember(use: CppNode, name: string): Type | undefined {
    return agreed(classesAround(use).map((owner) => this.ofMember(this.ofEntity(owner), name)));
  }

  private ofBinary(node: CppNode): Type | undefined {
    if (operandsOf(node, [...COMPARISONS, "&&", "||"])) return named("bool");
    const [left, right] = operandsOf(node, INTEGER_ARITHMETIC) ?? [];
    const first = left && this.ofExpression(left);
    if (!first || !right) return undefined;
    if (operatorOf(node) === "<<" || operatorOf(node) === ">>") return commonType(first, first);
    const second = this.ofExpression(right);
    const isOffset = /^[-+]$/.test(operatorOf(node)) && !second?.depth && !elementOf(second);
    return isOffset && (first.depth > 0 || first.name.endsWith("_ptr")) ? first : commonType(first, second);
  }

  private ofCall(call: Call): Type | undefined {
    const { callee, name, scope, receiver } = call;
    const [target] = partsOf(receiver ? callee.field("field") : callee).at(-1)?.arguments ?? [];
    const explicit = () => target && this.ofSpelling(target);
    if (receiver) {
      const object = this.objectOf(callee);
      return elementAccessOf(object, name) ?? this.ofMember(object, name) ?? libraryMethodOf(object, call, explicit);
    }
    if (/^(?:static|reinterpret|const|dynamic)_cast$/.test(name)) return explicit();
    if (target && /^make_(?:unique|shared)$/.test(name))
      return { ...named("std::unique_ptr"), arguments: [{ node: target, type: explicit }] };
    if (callee.fieldName === "type" || !callee.is("identifier", "qualified_identifier", "template_function"))
      return this.ofSpelling(callee);
    const argumentTypes = () => call.arguments.map((argument) => this.ofExpression(argument));
    if (isIteratorFunction(name) && name !== "get" && isStandardName(`${scope || "std"}::`))
      return pointerTo(elementOf(argumentTypes()[0]));
    const math = mathResult(call, argumentTypes);
    if (math) return math;
    const entities = resolve(
      callee,
      partsOf(callee).map(({ text }) => text),
      false,
    );
    if (entities.some(({ declared }) => /variable|parameter/.test(declared.kind)))
      return this.ofMember(this.ofExpression(callee), "operator()");
    if (entities.some(({ declared }) => !/class|alias/.test(declared.kind)))
      return this.ofValueName(callee, /function/);
    const made = this.ofSpelling(callee);
    // An unknown name before `(` is more likely a function than a type.
    const isType =
      entities.length > 0 ||
      (made && (made.definition || elementOf(made) || !made.name.endsWith(name) || /_t$|^Block[A-Z]/.test(name)));
    return isType ? made : undefined;
  }
}
