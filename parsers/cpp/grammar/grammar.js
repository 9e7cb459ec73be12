// tree-sitter-cpp with CUDA, and with the standard C++ that it lacks. Directives never reach it: they are blanked.
import conflicts from "./conflicts.js";
import { declarations } from "./declarations.js";
import { expressions } from "./expressions.js";
import { Cpp, commaSep, commaSep1, PREC } from "./shared.js";

const cuda = {
  cuda_specifier: ($) =>
    choice(
      "__device__",
      "__host__",
      "__global__",
      "__forceinline__",
      "__noinline__",
      "__shared__",
      "__constant__",
      "__managed__",
      "__grid_constant__",
      seq(choice("__launch_bounds__", "__cluster_dims__", "__maxnreg__"), "(", commaSep1($.expression), ")"),
    ),

  alignas_qualifier: ($) =>
    seq(choice("alignas", "_Alignas", "__align__"), "(", choice($.expression, $.type_descriptor), ")"),

  // After `delete`, `[]` starts no lambda, even in `delete[] (char*)p`.
  delete_expression: ($) => seq(optional("::"), "delete", optional($._array_brackets), $.expression),
  _array_brackets: (_) => prec(PREC.LAMBDA + 1, seq("[", "]")),

  launch_expression: ($) =>
    prec(
      PREC.CALL,
      seq(
        field("function", $.expression),
        field("configuration", $.launch_configuration),
        field("arguments", $.argument_list),
      ),
    ),

  launch_configuration: ($) =>
    seq(
      alias(token(/<\s*<\s*</), "<<<"),
      commaSep1(choice($.expression, $.initializer_list)),
      // The reader marks the closing chevrons, which no lexer can tell from the end of nested template arguments.
      alias("\u0003>>", ">>>"),
    ),
};

export default grammar(Cpp, {
  name: "cpp",
  conflicts: ($, original) => [
    ...original.filter((rules) => !rules.some(({ name }) => name.startsWith("_top_level"))),
    ...conflicts.map((names) => names.map((name) => $[name])),
  ],
  rules: {
    // A control character in front says that the text is the inside of a class, or a list of values.
    translation_unit: ($) =>
      choice(
        repeat($._block_item),
        seq("\u0001", repeat($._field_declaration_list_item)),
        seq("\u0002", commaSep(choice($.expression, $.initializer_list)), optional(",")),
      ),
    ...cuda,
    ...declarations,
    ...expressions,
  },
});
