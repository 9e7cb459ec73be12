import { type Edit, insertLineAbove, type Span } from "../../../src/core/index.ts";
import type { CythonModel } from "../model.ts";
import { PRIMITIVES } from "./types.ts";
import { cythonImportsIn } from "./vocabulary.ts";

/** An expression as the rules see it, and as it is written. */
export interface Synonym {
  readonly shown: string;
  readonly written: string;
}

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*)/;
const ONLY_IN_PYX = /\b(?:cp?def|ctypedef|cimport)\b|\bnew \w|<[\w. *]+>|(?:^|[(,=]) *&\w|(?<!\bis )\bnot None/;
const CLAUSE = /^(?:noexcept|except ?(\?)? ?([^+]+))$/;

/** Puts back what the file says where a text quotes the rewritten code. `other` is given the rest. */
export function asWritten(text: string, synonyms: readonly Synonym[], other = (rest: string) => rest): string {
  for (const [index, { shown, written }] of synonyms.entries()) {
    if (!text.includes(shown)) continue;
    const around = text.split(new RegExp(`(?<![\\w.])${shown.replace(/\W/g, "\\$&")}(?![\\w.([])`));
    if (around.length > 1) return around.map((rest) => asWritten(rest, synonyms.slice(index + 1), other)).join(written);
  }
  return other(text);
}

/** Writes the code of one fix in pure Python mode, and keeps track of what that takes. */
export class Speller {
  /** The import that the new code needs. */
  readonly imports: Edit[] = [];
  unsafeBecause: string | undefined;
  noFixBecause: string | undefined;

  /** `written` is the model of the file as it was saved. */
  constructor(
    readonly written: CythonModel,
    private readonly synonyms: readonly Synonym[],
  ) {}

  /** How the code at a place can name a member of `cython`. */
  member(name: string, { start }: Span): string {
    const all = cythonImportsIn(this.written).filter(({ at, path }) => at.start < start && !path.includes(".cimports"));
    const sure = all.filter(({ statement }) => !statement.parent);
    const usable = sure.length > 0 ? sure : all;
    if (sure.length === 0) this.unsafeBecause ??= `\`cython\` may be a stand-in here, which lacks \`${name}\``;
    const member = usable.find(({ path }) => path === `cython.${name}`);
    const module = usable.find(({ path }) => path === "cython");
    if (member) return member.name;
    if (module) return `${module.name}.${name}`;
    if (sure[0]) this.imports.push(insertLineAbove(sure[0].statement, "import cython"));
    else this.noFixBecause ??= "the file does not import `cython`, and may have to run without it";
    return `cython.${name}`;
  }

  type(spelling: string, at: Span): string {
    const [name] = [...PRIMITIVES].find(([, inC]) => inC === spelling) ?? [];
    if (!name && !/^[\w.]+$/.test(spelling)) this.noFixBecause ??= `pure Python mode has no name for \`${spelling}\``;
    return name ? this.member(name, at) : spelling;
  }

  /** The decorator's expression for an exception clause, if there is one. */
  exceptval(clause: string, at: Span): string | undefined {
    const [whole, isChecked, value] = CLAUSE.exec(clause) ?? [];
    if (!whole) return undefined;
    const call = (values: string) => `${this.member("exceptval", at)}(${values})`;
    if (value === undefined || value === "*") return call(value ? "check=True" : "check=False");
    if (/\bNULL\b/.test(value)) {
      this.noFixBecause ??= "`cython.exceptval` does not take `NULL`";
      return undefined;
    }
    return call(`${this.code(value, at)}${isChecked ? ", check=True" : ""}`);
  }

  /** Any statements or expressions. A `.pyx` reads both spellings. */
  code(text: string, at: Span): string {
    if (!this.written.isPython) return text;
    const outsideStrings = (rest: string) =>
      rest
        .split(STRING_OR_COMMENT)
        .map((part, index) => (index % 2 === 0 ? this.plainCode(part, at) : part))
        .join("");
    return asWritten(text, this.synonyms, outsideStrings);
  }

  /** Only libc.math has a stand-in for uncompiled code, and that is Python's `math`. */
  noteCimport(): void {
    const needsCompiling = cythonImportsIn(this.written).some(
      ({ path, statement }) => !statement.parent && /^cython\.cimports\.(?!libc\.math\b)/.test(path),
    );
    if (!needsCompiling) this.unsafeBecause ??= "with the cimport, the file may no longer run uncompiled";
  }

  private plainCode(text: string, at: Span): string {
    const spelled = text
      .replace(/^cimport cython$/gm, "import cython")
      .replace(/(?<![\w.])(?:cython\.(\w+)|NULL\b|sizeof(?=\())/g, (word, name) => this.member(name ?? word, at))
      .replace(/\bcdef ([\w. ]+) (\w+)$/gm, (_, type, name) => this.annotation(name, type, at))
      .replace(/\bfrom (\w[\w.]*) cimport\b/g, (_, module) => {
        this.noteCimport();
        return `from cython.cimports.${module} import`;
      });
    if (ONLY_IN_PYX.test(spelled)) this.noFixBecause ??= `pure Python mode cannot say \`${text.trim()}\``;
    return spelled;
  }

  private annotation(name: string, type: string, at: Span): string {
    if (this.written.code.includes("annotation_typing")) this.noFixBecause ??= "the file may ignore annotations";
    return `${name}: ${this.type(type, at)}`;
  }
}
