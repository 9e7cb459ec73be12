import { type CType, INTEGER, pointerTo, UNKNOWN } from "./c-type.ts";

/** What Cython's `libcpp` declares: the types of members, and which are `except +`. */

const SEQUENCES = /^libcpp\.(?:vector|deque|stack|queue|string)\.\w+$/;
const LOOKUPS = /^libcpp\.(?:unordered_)?(?:map|set)\.\w+$/;

/** Whether a method or operator of a library class, such as "libcpp.vector.vector", has no exception clause. */
export function isCleanMember(owner: string, member: string): boolean {
  if (!owner.startsWith("libcpp.")) return false;
  if (owner.endsWith(".iterator")) return /^operator(?:[=!]=|\*|\+\+|--)$/.test(member);
  if (owner.startsWith("libcpp.memory.")) return /^(?:get|operator\*)$/.test(member);
  if (LOOKUPS.test(owner)) return /^(?:size|empty|clear|c?begin|c?end|count|find|operator\[\])$/.test(member);
  return SEQUENCES.test(owner)
    ? /^(?:size|length|capacity|empty|clear|data|c_str|c?begin|c?end|front|back|top|pop(?:_back|_front)?|operator\[\])$/.test(
        member,
      )
    : /^(?:size|empty|clear)$/.test(member);
}

export function isThrowingMember(owner: string, member: string): boolean {
  if (LOOKUPS.test(owner)) return /^(?:at|insert|emplace\w*)$/.test(member);
  return (
    SEQUENCES.test(owner) &&
    /^(?:push_back|push_front|emplace\w*|at|resize|reserve|insert|append|shrink_to_fit)$/.test(member)
  );
}

export function isThrowingFunction(path: string): boolean {
  return /^libcpp\.(?:cmath\.|algorithm\.(?:\w*sort|nth_element|fill|copy|find|reverse|\w+_bound)$|memory\.make_|string\.(?:to_string|sto))/.test(
    path,
  );
}

/** The type of a member of a library's C++ class, or of what the method returns. */
export function libraryMemberType(owner: CType & { kind: "cppclass" }, member: string): CType {
  const [first = UNKNOWN, second = UNKNOWN] = owner.of;
  if (/^(?:size|length|capacity|empty|count)$/.test(member)) return { kind: "integer", isUnsigned: true };
  if (/^(?:clear|pop|pop_back|pop_front|swap|push|push_back|resize|reserve)$/.test(member)) return { kind: "void" };
  if (owner.name === "libcpp.pair.pair") return member === "first" ? first : second;
  if (owner.name === "libcpp.string.string") {
    if (/^(?:front|back|at|operator\[\])$/.test(member)) return INTEGER;
    return /^(?:c_str|data)$/.test(member) ? pointerTo(INTEGER) : UNKNOWN;
  }
  if (/^(?:data|get)$/.test(member)) return pointerTo(first);
  if (/^(?:c?begin|c?end|find)$/.test(member))
    return { kind: "cppclass", name: `${owner.name}.iterator`, of: owner.of };
  if (/map$/.test(owner.name ?? "")) return /^(?:at|operator\[\])$/.test(member) ? second : UNKNOWN;
  if (/map\.iterator$/.test(owner.name ?? ""))
    return member === "operator*" ? { kind: "cppclass", name: "libcpp.pair.pair", of: owner.of } : UNKNOWN;
  return /^(?:front|back|top|at|operator\[\]|operator\*)$/.test(member) ? first : UNKNOWN;
}
