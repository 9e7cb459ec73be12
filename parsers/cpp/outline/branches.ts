import { countLeading, type Span, type Unread } from "../../../src/core/index.ts";
import type { Directive } from "./lexical.ts";

/** The text that one `#if`, `#elif` or `#else` controls, from the end of that directive to the start of the next. */
export interface Branch extends Span {
  readonly directive: Directive;
  /** The directive's condition, without comments, as an `#if` would spell it. Empty for `#else`. */
  readonly test: string;
  readonly parent: Branch | undefined;
  /** All the branches from `#if` to `#endif`, this one among them. */
  readonly alternatives: readonly Branch[];
  /** Its index among them. */
  readonly position: number;
  /** Under `#if 0`, or after `#if 1`. */
  readonly isDead: boolean;
}

type OpenBranch = Branch & { end: number; alternatives: Branch[] };

const MAX_NESTING = 200;
const MOST_BRANCHES_BEFORE = 32;

/** The conditional branches of one file. */
export class Branches {
  /** By their start. */
  readonly all: Branch[] = [];
  readonly faults: Unread[] = [];

  constructor(directives: readonly Directive[], length: number, operandOf: (directive: Directive) => string) {
    const open: OpenBranch[] = [];
    const settled: boolean[] = [];
    let ignored = 0;
    for (const directive of directives) {
      const { keyword } = directive;
      const opens = keyword.startsWith("if");
      if (!opens && !keyword.startsWith("el") && keyword !== "endif") continue;
      if (ignored > 0 || (opens && open.length === MAX_NESTING)) {
        if (ignored === 0) this.fault(directive, `conditions are nested more than ${MAX_NESTING} levels deep`);
        ignored += Number(opens) - Number(keyword === "endif");
        continue;
      }
      const previous = opens ? undefined : open.pop();
      if (previous) previous.end = directive.start;
      else if (!opens) {
        this.fault(directive, `this \`#${keyword}\` has no \`#if\``);
        continue;
      }
      const isSettled = previous !== undefined && settled.pop() === true;
      if (keyword === "endif") continue;
      const test = testOf(keyword, operandOf(directive));
      const parent = open.at(-1);
      const alternatives = previous?.alternatives ?? [];
      const isDead = isSettled || parent?.isDead === true || /^[(\s]*(?:0|false)[)\s]*(?:$|&&[^|]*$)/.test(test);
      const branch = {
        start: directive.end,
        end: length,
        directive,
        test,
        parent,
        alternatives,
        position: alternatives.length,
        isDead,
      };
      alternatives.push(branch);
      open.push(branch);
      settled.push(isSettled || /^[(\s]*(?:1|true)[)\s]*$/.test(test));
      this.all.push(branch);
    }
    for (const { directive, isDead } of open) {
      const lost = { start: directive.start, end: isDead ? length : directive.end };
      this.fault(lost, `this \`#${directive.keyword}\` has no \`#endif\``);
    }
  }

  /** The innermost branch that holds `offset`. */
  at(offset: number): Branch | undefined {
    let branch = this.all[countLeading(this.all, ({ start }) => start <= offset) - 1];
    while (branch && offset >= branch.end) branch = branch.parent;
    return branch;
  }

  startedBy(directive: Directive): Branch | undefined {
    const branch = this.all[countLeading(this.all, ({ start }) => start < directive.end)];
    return branch?.directive === directive ? branch : undefined;
  }

  /** From the innermost outwards. */
  around(offset: number): Branch[] {
    return withParents(this.at(offset));
  }

  private fault({ start, end }: Span, reason: string): void {
    this.faults.push({ start, end, reason });
  }
}

export function withParents(innermost: Branch | undefined): Branch[] {
  const branches = [];
  for (let branch = innermost; branch; branch = branch.parent) branches.push(branch);
  return branches;
}

/** The branches that must all be passed over for this one to be taken; in an absurdly long chain, the nearest. */
export function branchesBefore({ alternatives, position }: Branch): readonly Branch[] {
  return alternatives.slice(Math.max(0, position - MOST_BRANCHES_BEFORE), position);
}

function testOf(keyword: string, operand: string): string {
  if (keyword === "else") return "";
  if (!keyword.endsWith("def")) return operand.trim();
  return `${keyword.endsWith("ndef") ? "!" : ""}defined(${operand.trim()})`;
}
