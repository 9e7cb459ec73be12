import type { Language } from "../src/language.ts";
import { cpp } from "./cpp/language.ts";
import { cython } from "./cython/language.ts";
import { julia } from "./julia/language.ts";

export const languages: readonly Language[] = [cython, cpp, julia];

export function languageOf(path: string): Language | undefined {
  return languages.find((language) => language.files.test(path));
}
