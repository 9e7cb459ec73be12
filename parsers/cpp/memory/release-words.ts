// Shortcuts: which functions could leak, or release memory of another family. They go by the names in each statement.

import { once, oncePer } from "../../../src/core/index.ts";
import type { CppModel } from "../model.ts";

export const RELEASE_WORD = /free|delete|destroy|release|dealloc/i;

/** The names of the project's functions and macros that are looked at as wrappers. */
export const ALLOCATOR_NAME = /(?<![dDrR]e)(?:[aA]lloc|ALLOC)(?!ator|ation|ated)/;
/** Only these are taken to give a plain pointer to an `auto`. */
export const MALLOC_NAME = /[mcMC]alloc|[MC]ALLOC/;
/** The type of a local that a wrapper may fill with a handle. */
export const HANDLE_TYPE = /\bcu[a-z]+[A-Z]\w*(?:_t|andle)\b/;
/** A copy on the device is as new as a clone. */
const UPLOAD = "[uU]pload|(?:To|_to_|2)(?:GPU|[gG]pu|[dD]evice|[cC]uda)";
export const MAKER_NAME = new RegExp(`[cC]reate|[cC]lone|^make|^new[A-Z_]|_new\\b|${UPLOAD}`);
export const HANDLE_MAKER_NAME = /[cC]reate|[a-z_]Texture\b|_texture/;
const ALLOCATOR_CALL = /(?:[aA]lloc|ALLOC)(?!ator|ation|ated)\w*\s*[(<]/;
const MAKER_CALL = new RegExp(`(?:[cC]reate|[cC]lone|\\bmake|\\bnew[A-Z_]|_new|${UPLOAD})\\w*\\s*[(<]`);
const WRAPPER_CALL = new RegExp(
  `=[^;]*\\b(?!(?:[mc]|re)alloc\\b|cuda(?:Malloc|HostAlloc))\\w*(?:${ALLOCATOR_CALL.source}|${MAKER_CALL.source})`,
);
/** A word of every call that may acquire memory. */
export const ACQUIRING_WORD = new RegExp(
  `lloc|LLOC|new|[cC]reate|[cC]lone|\\bmake|(?:${UPLOAD})(?<!HostToDevice|DeviceToDevice)`,
);

/** For each family, the words of its allocations and of its releases. */
const FAMILIES = [
  [/\b(?:[mc]alloc|realloc)\b/, /\bfree\b/],
  [/\bnew\b[^;]*\[/, /\bdelete\s*\[/],
  [/\bnew\b(?![\w\s:<>,*]*\[)/, /\bdelete\b(?!\s*\[)/],
  [/cudaMalloc(?!Host)/, /cudaFree(?:Async)?\b/],
  [/cudaMallocHost|cudaHostAlloc/, /cudaFreeHost/],
] as const;

/** The words of those statements that have `word`, outside their subscripts. */
function wordsBeside(code: string, word: RegExp): string[][] {
  const statements = word.test(code) ? code.split(";").filter((statement) => word.test(statement)) : [];
  return statements.map((statement) => statement.replace(/\[[^\]]*\]/g, " ").match(/\w+/g) ?? []);
}

/** For each family, the words of the file's statements that allocate from it. */
const allocatingWordsIn = oncePer(({ outline }: CppModel) =>
  FAMILIES.map(([allocates]) => new Set(wordsBeside(outline.code(), allocates).flat())),
);

/** Whether a released name is allocated from another family, or is not allocated itself while another family is. */
export function mayMixFamilies(code: string, model: CppModel): boolean {
  return FAMILIES.some(([, releases], family) =>
    wordsBeside(code, releases).some((words) => {
      // The stream follows the pointer.
      const names = words.includes("cudaFreeAsync") ? words : words.slice(-1);
      if (wordsBeside(code, WRAPPER_CALL).some((filled) => names.some((name) => filled.includes(name)))) return true;
      const isAllocated = allocatingWordsIn(model).map((known) => names.some((name) => known.has(name)));
      return FAMILIES.some(
        ([allocates], other) =>
          other !== family && (isAllocated[other] || (!isAllocated[family] && allocates.test(code))),
      );
    }),
  );
}

/** The ways in which a statement can fill a name, which is the first group of each. */
const ADDRESSED = /&[\s(]*(?:\w+\s*(?:->|\.)\s*)*(\w+)[\s)]*[,)]/g;
const FIRST_ARGUMENT =
  /(?:[aA]lloc|ALLOC)\w*\s*(?:<[^;()]*>\s*)?\((?:[\s(&]|\([\w\s*]*\*\s*\)|\w+_cast\s*<[^;()]*>)*(?:\w+\s*(?:->|\.)\s*)*(\w+)[\s)]*[,)]/g;
const ASSIGNED = /(\w+)\s*=(?!=)/g;
const INITIALIZED = /(?:[:,*]|\bauto|\bconst)\s*(\w+)\s*[({]\s*(?=new\b|\(|[\w:]*(?:_cast|[aA]lloc))/g;

const POINTERS_DECLARED = /\*(?<=[\w>]\s*\*)(?<!\breturn\s*\*)(?:[\s*,]|\w+\b|=[^,;(){}]*)+/g;
/** A name that is declared, though as no pointer. */
const DECLARED_AS_VALUE = /(?<=(?<!\belse)\w\s|[^-]>|&)\s*\b(\w+)(?=\s*[=;,)])/g;

const namesIn = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name = ""]) => name);

function namesFilledBy(
  statement: string,
  isPointer: (name: string) => boolean,
  isValue: (name: string) => boolean,
): string[] {
  const results = () => [...namesIn(statement, ASSIGNED), ...namesIn(statement, INITIALIZED)];
  if (/\bnew\b/.test(statement)) return results();
  if (!ALLOCATOR_CALL.test(statement)) return MAKER_CALL.test(statement) ? results().filter(isPointer) : [];
  const mayHold = (name: string) => !/^\d|^sizeof$/.test(name) && (isPointer(name) || !isValue(name));
  const isMalloc = MALLOC_NAME.test(statement) || statement.includes("cudaHostAlloc");
  const filled = [...results(), ...namesIn(statement, ADDRESSED)];
  return [...(isMalloc ? filled : filled.filter(mayHold)), ...namesIn(statement, FIRST_ARGUMENT).filter(mayHold)];
}

/** Masked comments are long runs of spaces, over which the patterns here would be slow. */
const squeezed = (code: string) => code.replace(/\s+/g, " ");

function hasUnreleased(code: string, filledBy: (statement: string) => string[]): boolean {
  // An element gets a name of its own.
  const statements = code
    .replace(/ ?\[(?<=\w ?\[)(?<!delete ?\[)[^;[\]]*(?:\[[^;[\]]*\][^;[\]]*)*\]/g, "_element")
    .split(";");
  const released = once(
    () => new Set(statements.flatMap((one, index) => (mayFailAfter(statements, index) ? [] : releasedIn(one)))),
  );
  const filled = statements.map(filledBy);
  return filled.flat().some((name) => !released().has(name)) || mayRefill(statements, filled);
}

/** Whether a name is filled twice, or in the block of a `for`, with no release before the second time or the block's end. */
function mayRefill(statements: readonly string[], filled: readonly (readonly string[])[]): boolean {
  if (filled.every(({ length }) => length === 0)) return false;
  const held = new Set<string | undefined>();
  /** For each open block of a loop, the names that were filled in it. */
  const blocks: (string[] | undefined)[] = [];
  for (const [index, statement] of statements.entries()) {
    const mayOpenLoop = statement.includes("{") && /\bfor\b/.test(`${statements[index - 2]};${statement}`);
    for (const brace of statement.match(/[{}]/g) ?? []) {
      if (brace === "{") blocks.push(mayOpenLoop ? [] : undefined);
      else if (blocks.pop()?.some((name) => held.has(name))) return true;
    }
    for (const name of releasedIn(statement)) held.delete(name);
    for (const name of new Set(filled[index]?.filter((one) => !one.endsWith("_element")))) {
      if (held.has(name)) return true;
      held.add(name);
      blocks.findLast(Boolean)?.push(name);
    }
  }
  return false;
}

/** Whether a statement may put memory in a name that no statement of the function hands to a release. */
export function mayLeakMemory(masked: string): boolean {
  const code = squeezed(masked);
  const pointers = once(() => new Set(code.match(POINTERS_DECLARED)?.join().split(/\W+/)));
  if (!/\bnew\b/.test(code) && !ALLOCATOR_CALL.test(code) && pointers().size === 0) return false;
  const values = once(() => new Set(namesIn(code, DECLARED_AS_VALUE)));
  return hasUnreleased(code, (statement) =>
    namesFilledBy(
      statement,
      (name) => pointers().has(name),
      (name) => values().has(name),
    ),
  );
}

/** The same for what a call gives. */
export function mayLeakDeviceMemory(code: string): boolean {
  return mayLeakMemory(code.replace(/\bnew\b|\b[mc]alloc\s*\((?<![.>:]\s*[mc]alloc\s*\()/g, " "));
}

const HANDLE_LOCALS = new RegExp(`${HANDLE_TYPE.source}\\s+(\\w+(?:\\s*(?:=\\s*\\w+\\s*)?,\\s*\\w+)*)`, "g");

/** The same for a handle, which one of CUDA's functions is given the address of, or a wrapper fills. */
export function mayLeakHandle(masked: string): boolean {
  const code = squeezed(masked);
  const locals = Array.from(code.slice(code.indexOf("{") + 1).matchAll(HANDLE_LOCALS), ([, list = ""]) =>
    list.split(/\W+/),
  ).flat();
  return hasUnreleased(code, (statement) => {
    if (/(?:\bcu|nvrtc)\w*(?:[cC]reate|Plan|Instantiate|Array|EndCapture)/.test(statement))
      return namesIn(statement, ADDRESSED);
    return HANDLE_MAKER_NAME.test(statement) ? statement.split(/\W+/).filter((word) => locals.includes(word)) : [];
  });
}

/** Whether the block of a statement goes on to throw or to return what may be a failure. */
function mayFailAfter(statements: readonly string[], index: number): boolean {
  if (!RELEASE_WORD.test(statements[index] ?? "")) return false;
  let depth = 0;
  for (let at = index + 1; at < statements.length; at++) {
    const statement = statements[at] ?? "";
    for (const brace of statement.match(/[{}]/g) ?? []) {
      depth += brace === "{" ? 1 : -1;
      if (depth < 0) return false;
    }
    if (/\bthrow\b|\breturn\b[\s\w:]*(?:false|NULL|nullptr|-|ERR|Err|FAIL|Fail)/.test(statement) && depth === 0)
      return true;
  }
  return false;
}

/** The name with which a statement that releases or returns ends. */
function releasedIn(statement: string): (string | undefined)[] {
  const isEnd = RELEASE_WORD.test(statement) || /\breturn\s+\w+\s*$/.test(statement);
  return isEnd ? [/(?<![\w*])(\w+)[\s)]*$/.exec(statement)?.[1]] : [];
}

const ACQUIRING_CALL = new RegExp(`${ACQUIRING_WORD.source}|cufftPlan|cudaGraphInstantiate|EndCapture`);

/** Whether a function has an allocation, then a `return`, and then a release. */
export function mayReturnBeforeRelease(code: string): boolean {
  const allocation = code.search(ACQUIRING_CALL);
  const exit = allocation < 0 ? -1 : code.indexOf("return", allocation);
  return exit >= 0 && RELEASE_WORD.test(code.slice(exit));
}

const RELEASE_OF_NAME = /(?:\bdelete\b|\bfree\s*\(|\bcudaFree\w*\s*\()[^;]*/g;

/** Whether a statement that releases has a name which comes again, other than to be assigned, or stands in a loop. */
export function mayUseAfterRelease(code: string): boolean {
  return Array.from(code.matchAll(RELEASE_OF_NAME)).some(({ 0: statement, index }) => {
    const pointer = statement.includes("cudaFreeAsync") ? statement.slice(0, statement.lastIndexOf(",")) : statement;
    const name = /(\w+)[\s)]*$/.exec(pointer)?.[1];
    if (!name) return !/\][\s)]*$/.test(pointer);
    const mention = new RegExp(`\\b${name}\\b(?!\\s*=[^=])`);
    return mention.test(code.slice(index + statement.length)) || mayBeInLoop(code.slice(0, index), name);
  });
}

/** Whether this code leaves a loop open that has not assigned the name, or only from itself. */
function mayBeInLoop(before: string, name: string): boolean {
  const start = Array.from(before.matchAll(/\b(?:for|while|do)\b/g)).findLast(({ index }) => {
    let depth = 0;
    for (const [brace] of before.slice(index).matchAll(/[{}]/g)) {
      depth += brace === "{" ? 1 : -1;
      if (depth <= 0) return false;
    }
    return true;
  });
  if (!start) return false;
  const loop = before.slice(start.index);
  return (
    !new RegExp(`\\b${name}\\s*(?:=[^=]|:[^:])`).test(loop) || new RegExp(`\\bfor\\b[^{]*=\\s*${name}\\b`).test(loop)
  );
}
