import { createRequire } from "node:module";

const Python = createRequire(import.meta.url)("tree-sitter-python/grammar.js");
export default grammar(Python, { name: "cython", rules: {} });
