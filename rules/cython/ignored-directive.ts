import { basename } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import {
  bodyOf,
  type CType,
  type CythonModel,
  type CythonNode,
  cython,
  DIRECTIVE_NAMES,
  type DirectiveComment,
  type DirectiveItem,
  decoratorOf,
  directiveComments,
  headerValue,
  isAlways,
  isKind,
  isLoop,
  isPythonObject,
  LOST_IN_PXD,
  moduleDirective,
  operationOf,
  positionalArguments,
  rootsOf,
  type Statement,
  statementOf,
  topScope,
  typeOf,
} from "../../parsers/cython/index.ts";
import {
  defineRule,
  type Edit,
  oncePer,
  oncePerName,
  quote,
  type Report,
  type RuleContext,
  remove,
  replace,
} from "../../src/core/index.ts";
import { addHeaderLine } from "./shared/directive-edits.ts";

type Context = RuleContext<CythonModel>;

const FOR_TOOLS = /^(?:embedsignature|profile|linetrace|binding|warn|autotestdict|emit_code_comments)\b/;
const WEIGHTY = /^(?:boundscheck|wraparound)$/;
const CHECKS = /^(?:boundscheck|wraparound|initializedcheck|cdivision)$/;
const TAKES_EFFECT = "the directive then takes effect";

/** The known name that an item is meant to have. */
function intendedName({ name }: DirectiveItem): string | undefined {
  if (DIRECTIVE_NAMES.includes(name)) return name;
  const plain = name.toLowerCase().replaceAll("-", "_");
  const nearest = closest(plain, DIRECTIVE_NAMES);
  return distance(plain, nearest) <= Math.min(3, plain.length / 3) ? nearest : undefined;
}

const respelledValue = ({ value }: DirectiveItem) => value.replace(/^true$/i, "True").replace(/^false$/i, "False");

/** Whether a module is compiled with that value anyway. */
function holdsIn(root: CythonModel, name: string, value: string): boolean {
  if (value === "True" || value === "False") return isAlways(moduleDirective(root, name), name, value === "True");
  return headerValue(root, name) === value;
}

/** Whether a module would run differently with the item, and not only show more to profilers and `help`. */
function wouldChangeCode(root: CythonModel, item: DirectiveItem): boolean {
  const name = intendedName(item);
  // Cython 3 reads Python 3 by default.
  if (name === "language_level" && item.value.startsWith("3")) return false;
  return name !== undefined && !FOR_TOOLS.test(name) && !holdsIn(root, name, respelledValue(item));
}

const mayRunOften = (line: Statement) =>
  [line, ...line.ancestors].some((block) => isLoop(block) || (block.role === "function" && block.keyword !== "def"));

/** Whether a file's loops or C functions have any of the operations that a directive is about, or it has no functions yet. */
const hasWorkFor = oncePerName((model: CythonModel, name: string): boolean => {
  const isAffected = (node: CythonNode) =>
    name === "cdivision"
      ? /^(?:\/\/?|%)$/.test(operationOf(node)?.operator ?? "") &&
        !node.children.some((side) => isPythonObject(typeOf(side)))
      : node.is("subscript") && isKind(typeOf(node.field("value") ?? node), "view", "buffer");
  const { statements } = model.outline;
  const isUnwritten = !statements.some(({ role }) => role === "function");
  return (
    !CHECKS.test(name) || isUnwritten || statements.filter(mayRunOften).some(({ tree }) => tree.root.find(isAffected))
  );
});

/** Whether a misplaced item would change what its own file does. */
const wouldMatter = (model: CythonModel, root: CythonModel, item: DirectiveItem) =>
  wouldChangeCode(root, item) && hasWorkFor(model, intendedName(item) ?? "");

/** Puts the items where they count, and takes the comment away unless `keep` is set. */
function moveFix(
  comment: DirectiveComment,
  roots: readonly CythonModel[],
  keep: boolean,
): Pick<Report, "fix" | "noFixBecause"> {
  const settings = comment.items.map((item) => ({ name: intendedName(item), value: respelledValue(item) }));
  if (settings.some(({ name }) => !name)) return { noFixBecause: "it names a directive that Cython does not have" };
  const isContradicted = roots.some((root) =>
    settings.some(({ name = "", value }) => (headerValue(root, name) ?? value) !== value),
  );
  const edits = roots.flatMap((root) => {
    const missing = settings.filter(({ name = "" }) => headerValue(root, name) === undefined);
    if (missing.length === 0) return [];
    const text = missing.map(({ name, value }) => `${name}=${value}`).join(", ");
    return comment.place !== "late" && root.file === comment.file
      ? replace(comment.file.at(comment.file.lineAround(comment.start).start, comment.end), `# cython: ${text}`)
      : addHeaderLine(root, text);
  });
  const isReplaced = edits.some(({ file, end }) => file === comment.file && end === comment.end);
  const isKept = isReplaced || (keep && !isContradicted);
  const action = isReplaced ? "Respell the comment" : "Move the directive to the header";
  const title = edits.length === 0 ? "Remove the comment" : action;
  const unsafeBecause =
    edits.length === 0 ? "the header says otherwise, and may be the one that is wrong" : TAKES_EFFECT;
  return { fix: { title, edits: isKept ? edits : [...edits, removeComment(comment)], unsafeBecause } };
}

function removeComment(comment: DirectiveComment): Edit {
  const before = comment.file.textBefore(comment.start);
  return before.trim()
    ? remove(comment.file.at(comment.start - before.length + before.trimEnd().length, comment.end))
    : remove(comment);
}

function checkNames(comment: DirectiveComment, { model, report }: Context): void {
  for (const item of comment.items.filter(({ name }) => !DIRECTIVE_NAMES.includes(name))) {
    const name = intendedName(item);
    const value = respelledValue(item);
    const isContradicted = name !== undefined && (headerValue(model, name) ?? value) !== value;
    const edits = [replace(model.file.at(item.at.start, item.end), `${name}=${value}`)];
    report({
      at: item.at,
      message: `Cython has no directive ${quote(item.name)}, and ignores it without a warning.`,
      advice: name
        ? `Write \`${name}\`.`
        : "Remove it, or put it where it belongs, such as in a `# distutils:` comment.",
      severity: wouldChangeCode(model, item) ? undefined : "info",
      fix: name && !isContradicted ? { title: `Write \`${name}\``, edits, unsafeBecause: TAKES_EFFECT } : undefined,
      noFixBecause: name ? `the header gives \`${name}\` another value` : "no directive has a similar name",
    });
  }
}

/** Of the comments that stand too late, the one that matters most. Whoever moves it will move the others. */
const chiefLateComment = oncePer((model: CythonModel): DirectiveComment | undefined => {
  const changes = ({ items }: DirectiveComment) => items.filter((item) => wouldMatter(model, model, item));
  const late = directiveComments(model).filter((comment) => comment.place === "late" && changes(comment).length > 0);
  return late.find((comment) => changes(comment).some(({ name }) => WEIGHTY.test(name))) ?? late[0];
});

function checkComment(comment: DirectiveComment, context: Context): void {
  const { model, report } = context;
  const roots = rootsOf(model);
  const isIncluded = !roots.includes(model);
  const isInPlace = comment.place === "header" && comment.isWellFormed;
  // An included `.pyx` may be compiled on its own too.
  if (isIncluded ? model.kind === "pyx" : model.kind === "pxi") return;
  // A file that does not start as Cython is a template, and rendering may bring the comment to the top.
  if (comment.place === "late" && !model.regions()[0]?.node) return;
  if (isInPlace && !isIncluded) {
    checkNames(comment, context);
    return;
  }
  const isLost = (root: CythonModel, item: DirectiveItem) => {
    const [name = item.name, value] = [intendedName(item), respelledValue(item)];
    // The build can set a level or an encoding in more ways than are read here.
    if (isIncluded && !/^(?:True|False)$/.test(value) && headerValue(root, name) === undefined) return false;
    // A comment that only repeats the default still misleads whoever changes it.
    return !holdsIn(root, name, value) || (!isIncluded && moduleDirective(root, name).has(undefined));
  };
  const differing = roots.filter((root) => comment.items.some((item) => isLost(root, item)));
  if (!differing[0]) return;
  const fault = comment.isWellFormed ? "if it is indented" : "unless it is spelled `# cython: name=value`";
  const place = comment.place === "late" ? "after a docstring or code" : fault;
  const changesCode = differing.some((root) => comment.items.some((item) => wouldMatter(model, root, item)));
  const isLesser = !isIncluded && comment.place === "late" && chiefLateComment(model)?.start !== comment.start;
  const includer = basename(differing[0].file.path);
  report({
    at: comment,
    message: isIncluded
      ? `An included file is compiled with the directives of its includer, and those of ${includer} differ from these.`
      : `Cython ignores a directive comment ${place}, so this one has no effect.`,
    advice: isIncluded
      ? `Set them in the header of ${includer}, or by decorators.`
      : "Write it as `# cython: name=value`, unindented, at the very top of the file.",
    severity: changesCode && !isLesser ? undefined : "info",
    ...moveFix(comment, differing, isIncluded && isInPlace),
  });
}

/** The types of what a function indexes, of those that the directives apply to. */
function checkedTypesIn(definition: Statement): CType[] {
  const subscripts = bodyOf(definition).flatMap((line) => line.findAll("subscript"));
  return subscripts
    .map((node) => typeOf(node.field("value") ?? node))
    .filter((type) => isKind(type, "view", "buffer", "object"));
}

function checkDecorators({ model, report }: Context): void {
  for (const line of topScope(model).statements.filter(({ decorators }) => decorators.length > 0)) {
    for (const name of line.role === "function" || line.role === "declaration" ? LOST_IN_PXD : []) {
      const decorator = decoratorOf(line, name);
      const value = decorator && positionalArguments(decorator)[0]?.text;
      if (!decorator || !value || !/^(?:True|False)$/.test(value) || holdsIn(model, name, value)) continue;
      const indexed = checkedTypesIn(line);
      if (indexed.length === 0) continue;
      const edits = [addHeaderLine(model, `${name}=${value}`), remove(statementOf(decorator))];
      const fix = {
        title: "Move the directive to the header",
        edits,
        unsafeBecause: "it then applies to every function in the file",
      };
      report({
        at: decorator,
        message: `In a \`.pxd\`, Cython ignores \`${name}\` as a decorator, so the function is compiled without it.`,
        advice: `Put \`# cython: ${name}=${value}\` at the top of the \`.pxd\`.`,
        // Beside the cost of indexing a Python object, that of the check is lost.
        severity: indexed.some((type) => isKind(type, "view", "buffer")) ? undefined : "info",
        fix: headerValue(model, name) === undefined ? fix : undefined,
        noFixBecause: `the header gives \`${name}\` another value`,
      });
    }
  }
}

export default defineRule({
  id: "cython/ignored-directive",
  language: cython,
  severity: "warning",
  fixes: "unsafe",
  docs: {
    summary: "A compiler directive that Cython ignores without a warning.",
    why: "Cython reads `# cython: name=value` only above all code, the docstring included, unindented and in exactly that spelling, and passes over names that it does not know. An included file gets its includer's directives. In a `.pxd`, `@cython.boundscheck` and `@cython.wraparound` do nothing. The checks that were meant to be off stay on.",
    exempt: [
      "`##cython:`, strings and prose, late comments in a file that starts with something other than Cython, such as a Mako tag, misplaced directives that the header or the build repeats, and decorators on functions that index only pointers.",
    ],
    info: [
      "A name that resembles no directive, and a value that holds anyway.",
      "A misplaced directive about checks, in a file whose loops and C functions index no memoryview or typed buffer, or divide no C numbers.",
      "A decorator on a function that indexes only Python objects.",
      "Directives that serve only tools, such as `profile` and `embedsignature`.",
      "All but one of the comments that stand too late in one file. The warning is on `boundscheck` or `wraparound` by preference.",
    ],
    fix: "Unsafe: moves or respells the directive, so that it takes effect on code that has never run with it.",
    bad: { "fast.pyx": '"""Fast loops."""\n# cython: boundscheck=False\n' },
    good: { "fast.pyx": '# cython: boundscheck=False\n"""Fast loops."""\n' },
  },
  triggers: /#[ \t]*cython\b|boundscheck|wraparound/i,
  checkFile(context) {
    for (const comment of directiveComments(context.model)) checkComment(comment, context);
    if (context.model.kind === "pxd") checkDecorators(context);
  },
});
