import { oncePerName } from "../../../src/core/index.ts";
import { searchCalls } from "../../../src/flow/index.ts";
import type { CppModel } from "../model.ts";
import { argumentsOf, tokenize } from "../outline/tokens.ts";
import { looksLikeMacro } from "../outline/words.ts";
import { bodyOf, type Definition, macrosNamed } from "./macros.ts";

/** One position in the calls of a name, as one file sees it. */
interface Slot {
  readonly model: CppModel;
  readonly name: string;
  readonly position: number;
}

const slotAt = oncePerName((model: CppModel, key: string): Slot => {
  const [name = "", position] = key.split(" ");
  return { model, name, position: Number(position) };
});

const LONGEST_CALL = 4000;

/** The arguments that hold `offset`, innermost first. */
function* slotsAround(model: CppModel, offset: number): Generator<Slot> {
  const { outline } = model;
  const code = outline.code();
  const owner = outline.macroAt(offset)?.body ?? outline.itemsAt(offset)[0];
  let position = 0;
  let depth = 0;
  for (let at = offset - 1; at >= Math.max(offset - LONGEST_CALL, owner?.start ?? 0); at--) {
    const character = code[at];
    if (character === ")") depth++;
    else if (character === "," && depth === 0) position++;
    else if (character === "(" && depth > 0) depth--;
    else if (character === "(") {
      const name = /\b\w+$/.exec(code.slice(Math.max(0, at - 100), at).trimEnd())?.[0];
      if (name) yield slotAt(model, `${name} ${position}`);
      position = 0;
    }
  }
}

function parametersAt({ model, name, position }: Slot): { macro: Definition; parameter: string }[] {
  return macrosNamed(model, name).flatMap((macro) => {
    const parameter = macro.parameters?.[position] ?? macro.parameters?.at(-1);
    return parameter ? { macro, parameter } : [];
  });
}

/** Where a macro passes its argument on. */
function slotsAfter(slot: Slot): Slot[] {
  return parametersAt(slot).flatMap(({ macro, parameter }) => {
    const tokens = tokenize(bodyOf(macro), { start: 0, end: Number.POSITIVE_INFINITY });
    return tokens.flatMap(({ text, isWord }, index) =>
      (isWord && tokens[index + 1]?.text === "(" ? argumentsOf(tokens, index + 1) : []).flatMap((list, position) =>
        list.some((token) => token.text === parameter) ? slotAt(slot.model, `${text} ${position}`) : [],
      ),
    );
  });
}

/** A search for the macro around an offset whose argument comes to a definition that `does` something with it. */
function macroThat(does: (macro: Definition, parameter: string) => boolean) {
  const search = searchCalls({
    own: (slot: Slot) => parametersAt(slot).find(({ macro, parameter }) => does(macro, parameter)),
    next: slotsAfter,
  });
  return (model: CppModel, offset: number): string | undefined => {
    for (const slot of slotsAround(model, offset)) if (search(slot)) return slot.name;
    return undefined;
  };
}

/** The project's macro that applies `#` or `##` to the argument around `offset`, where a change of spelling shows. */
export const macroSpelling = macroThat(({ file, body }, parameter) =>
  // `, ##__VA_ARGS__` only drops a comma.
  new RegExp(`#\\s*${parameter}\\b|\\b${parameter}\\s*##`).test(file.slice(body).replace(/,\s*##/g, ",")),
);

/** The project's macro that in some build leaves out the argument around `offset`. */
export const macroDropping = macroThat((macro, parameter) => !new RegExp(`\\b${parameter}\\b`).test(bodyOf(macro)));

/** Whether `offset` is in an argument of what seems to be another library's macro, which may do anything with it. */
export function isInUnknownMacro(model: CppModel, offset: number): boolean {
  return [...slotsAround(model, offset)].some(
    ({ name }) => looksLikeMacro(name) && macrosNamed(model, name).length === 0,
  );
}
