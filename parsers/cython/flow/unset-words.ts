import { spanContains } from "../../../src/core/index.ts";
import { namesThatMayBeDeclared } from "../names/declarations.ts";
import type { Scope } from "../names/scopes.ts";
import { calledWordsIn, definitionsNamed } from "../names/vocabulary.ts";
import type { Statement } from "../outline/statement.ts";
import { isReleaserWord } from "../ownership/words.ts";

/** Rules out, by the first words of lines, the locals that are plainly set before anything else names them. */

const WORDS = /[\w\x80-\uffff]+/g;
/** The names that a line starts by assigning. */
const LEADING_TARGETS = /^for [\w, ]+?(?= (?:in|from) )|^[\w, ]+(?==[^=])/;
/** A whole argument that is the address of a name. */
const ADDRESS = /(?<=[(,>]\s*)&(\w+)(?=\s*[,)])/g;
/** In a declaration, a name that is given a value or is an array. */
const NEVER_UNSET = /\b\w+(?= ?=[^=]|\[\w+\] ?(?:,|$))/g;
const LATER_CLAUSE = /^(?:elif|else|except|finally|ELIF|ELSE|case)$/;
const JUMP = /^(?:return|raise|break|continue)$/;

/** Whether an assignment reaches a later line, and from a place that gives no cause for doubt. */
function plainlyReaches(assignment: Statement, reader: Statement): boolean {
  let [outer, isConditional] = [assignment, false];
  for (; outer.parent && !spanContains(outer.parent.extent, reader.start); outer = outer.parent) {
    const { keyword, last } = outer.parent;
    const isLoop = keyword === "for" || keyword === "while";
    if (JUMP.test(last.keyword) || (isLoop && isConditional)) return false;
    isConditional ||= !isLoop && keyword !== "with";
  }
  const beside = [reader, ...reader.ancestors].find(({ parent }) => parent === outer.parent);
  return outer === assignment || !LATER_CLAUSE.test(beside?.keyword ?? "");
}

/** The names whose address a line gives to a library, which is taken to set them unless it releases them. */
function namesFilledBy({ text, model }: Statement): string[] {
  const names = text.includes("&") ? Array.from(text.matchAll(ADDRESS), ([, name = ""]) => name) : [];
  const mayRead = (callee: string) => isReleaserWord(model, callee) || definitionsNamed(model, callee).length > 0;
  return names.length > 0 && calledWordsIn(text).some(mayRead) ? [] : names;
}

/** At least the names of a function's C locals that may be read while unset. */
export function namesThatMayBeUnset(scope: Scope): Set<string> {
  const assignments = new Map<string, Statement[]>();
  const doubtful = new Set<string>();
  for (const line of scope.statements) {
    const isDeclaration = line.role === "declaration" || line.role === "block";
    if (!isDeclaration && assignments.size === 0) continue;
    const { text } = line;
    const targets = (!isDeclaration && LEADING_TARGETS.exec(text)?.[0]) || "";
    const filled = namesFilledBy(line);
    for (const word of filled) assignments.get(word)?.unshift(line);
    for (const word of text.slice(targets.length).match(WORDS) ?? []) {
      const earlier = assignments.get(word);
      if (earlier && !earlier.some((assignment) => plainlyReaches(assignment, line))) doubtful.add(word);
    }
    for (const word of targets.match(WORDS) ?? []) assignments.get(word)?.unshift(line);
    if (!isDeclaration || (text.includes("=") && !text.includes(","))) continue;
    const settled: readonly string[] = text.replace(/\(.*\)|\[[^\]]*=.*\]|#.*/gs, "").match(NEVER_UNSET) ?? [];
    for (const name of namesThatMayBeDeclared(line)) if (!settled.includes(name)) assignments.set(name, []);
  }
  return doubtful;
}
