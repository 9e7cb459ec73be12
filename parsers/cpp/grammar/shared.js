import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const Cpp = require("tree-sitter-cpp/grammar.js");
export const { PREC } = require("tree-sitter-c/grammar.js");

export const commaSep1 = (rule) => seq(rule, repeat(seq(",", rule)));
export const commaSep = (rule) => optional(commaSep1(rule));
