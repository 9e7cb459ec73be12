// tree-sitter-cpp with CUDA, and with the standard C++ that it lacks. Directives never reach it: they are blanked.
import { createRequire } from "node:module";
import conflicts from "./conflicts.js";

const require = createRequire(import.meta.url);
const Cpp = require("tree-sitter-cpp/grammar.js");
const { PREC } = require("tree-sitter-c/grammar.js");

const commaSep1 = (rule) => seq(rule, repeat(seq(",", rule)));
const commaSep = (rule) => optional(commaSep1(rule));

function withoutDirectives(rule) {
  const members = rule.members.filter((member) => !(member.content ?? member).name?.startsWith("preproc_"));
  return choice(...members.map((member) => (member.type === "CHOICE" ? withoutDirectives(member) : member)));
}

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

const declarations = {
  _block_item: ($, original) => choice(withoutDirectives(original), $.deduction_guide),
  _field_declaration_list_item: (_, original) => withoutDirectives(original),

  _declaration_modifiers: ($, original) => choice(original, $.cuda_specifier),
  type_qualifier: (_, original) => choice(original, "_Complex", "__complex__", "__volatile__", "__const"),

  case_statement: ($) =>
    prec.right(
      seq(
        choice(seq("case", field("value", $.expression), optional(seq("...", $.expression))), "default"),
        ":",
        repeat(choice($._non_case_statement, $.declaration, $.type_definition)),
      ),
    ),

  enumerator_list: ($) => seq("{", repeat(seq($.enumerator, ",")), optional($.enumerator), "}"),

  function_definition: ($) =>
    seq(
      $._declaration_specifiers,
      field("declarator", $._declarator),
      choice(
        field("body", choice($.compound_statement, $.try_statement)),
        $.default_method_clause,
        $.delete_method_clause,
      ),
    ),

  operator_cast_definition: ($) =>
    seq(
      repeat($._constructor_specifiers),
      field("declarator", choice($.operator_cast, alias($.qualified_operator_cast_identifier, $.qualified_identifier))),
      choice(field("body", choice($.compound_statement, $.try_statement)), $.delete_method_clause),
    ),

  deduction_guide: ($) => seq(repeat1($._constructor_specifiers), field("declarator", $.function_declarator), ";"),

  template_instantiation: ($) =>
    seq(
      optional("extern"),
      "template",
      choice(
        seq(optional($._declaration_specifiers), field("declarator", $._declarator)),
        field("type", choice($.class_specifier, $.struct_specifier)),
      ),
      ";",
    ),

  optional_type_parameter_declaration: ($) =>
    seq(
      choice("typename", "class"),
      optional(field("name", $._type_identifier)),
      "=",
      field("default_type", $.type_descriptor),
    ),

  optional_parameter_declaration: ($) =>
    seq(
      $._declaration_specifiers,
      field("declarator", optional(choice($._declarator, $._abstract_declarator))),
      "=",
      field("default_value", choice($.expression, $.initializer_list, $.primitive_type)),
    ),

  variadic_reference_declarator: ($) =>
    seq(
      choice(
        seq(choice("&&", "&"), optional(choice("__restrict__", "__restrict"))),
        seq("*", repeat($.ms_pointer_modifier), repeat($.type_qualifier), optional("&")),
      ),
      $.variadic_declarator,
    ),

  using_declaration: ($) =>
    seq(
      "using",
      optional(choice("namespace", "enum", "typename")),
      commaSep1(seq(choice($.identifier, $.qualified_identifier), optional("..."))),
      ";",
    ),

  static_assert_declaration: ($) =>
    seq(
      "static_assert",
      "(",
      field("condition", $.expression),
      optional(seq(",", field("message", $.expression))),
      ")",
      ";",
    ),

  attribute_declaration: ($) =>
    seq("[[", optional(seq("using", field("prefix", $.identifier), ":")), commaSep1($.attribute), "]]"),

  decltype: ($) =>
    seq(choice("decltype", "__typeof__", "__typeof"), "(", choice($.expression, $.comma_expression), ")"),

  base_class_clause: ($) =>
    seq(
      ":",
      commaSep1(seq(repeat(choice($.access_specifier, "virtual")), choice($._class_name, $.decltype), optional("..."))),
    ),

  template_function: ($) =>
    seq(field("name", choice($.identifier, $.operator_name)), field("arguments", $.template_argument_list)),

  enum_specifier: ($) =>
    prec.right(
      seq(
        "enum",
        optional(choice("class", "struct")),
        repeat(choice($.attribute_declaration, $.attribute_specifier)),
        choice(
          seq(field("name", $._class_name), optional($._enum_base_clause), optional(field("body", $.enumerator_list))),
          seq(optional($._enum_base_clause), field("body", $.enumerator_list)),
        ),
        optional($.attribute_specifier),
      ),
    ),

  enumerator: ($) =>
    seq(
      field("name", $.identifier),
      repeat(choice($.attribute_declaration, $.attribute_specifier)),
      optional(seq("=", field("value", $.expression))),
    ),

  friend_declaration: ($) =>
    seq(
      repeat($._declaration_modifiers),
      "friend",
      choice(
        $.declaration,
        $.function_definition,
        seq(optional(choice("class", "struct", "union")), $._class_name, ";"),
      ),
    ),

  reference_declarator: ($) =>
    prec.dynamic(1, prec.right(seq(choice("&", "&&"), optional(choice("__restrict__", "__restrict")), $._declarator))),

  // The stock grammar takes the parentheses of `T& x(a ? b : c)` for parameters.
  init_declarator: ($, original) =>
    choice(
      original,
      prec.dynamic(
        -1,
        seq(
          field(
            "declarator",
            choice(alias($.pointer_name, $.pointer_declarator), alias($.reference_name, $.reference_declarator)),
          ),
          field("value", $.argument_list),
        ),
      ),
    ),
  pointer_name: ($) =>
    seq("*", repeat($.ms_pointer_modifier), repeat($.type_qualifier), field("declarator", $.identifier)),
  reference_name: ($) => seq(choice("&", "&&"), $.identifier),

  field_declaration: ($) =>
    seq(
      $._declaration_specifiers,
      commaSep(
        choice(
          $.bitfield_clause,
          seq(
            field("declarator", $._field_declarator),
            optional($.bitfield_clause),
            optional(
              choice(
                field("default_value", $.initializer_list),
                seq("=", field("default_value", choice($.expression, $.initializer_list))),
              ),
            ),
          ),
        ),
      ),
      optional($.attribute_specifier),
      ";",
    ),

  operator_name: (_, original) =>
    choice(original, prec(1, seq("operator", alias(token(choice(/\(\s+\)/, /\[\s+\]/)), "()")))),
};

const expressions = {
  _expression_not_binary: ($, original) =>
    choice(original, $.launch_expression, $.typeid_expression, $.throw_expression, $.operator_call),

  // The `>` that ends template arguments would otherwise be taken out of `>=`.
  binary_expression: ($, original) =>
    choice(
      original,
      prec.left(
        PREC.RELATIONAL,
        seq(
          field("left", $.expression),
          field("operator", alias(token(prec(2, ">=")), ">=")),
          field("right", $.expression),
        ),
      ),
    ),

  new_expression: ($) =>
    prec.right(
      PREC.CALL + 1,
      seq(
        optional("::"),
        "new",
        field("placement", optional($.argument_list)),
        optional("const"),
        field("type", $.type_specifier),
        field("declarator", optional($.new_declarator)),
        field("arguments", optional(choice($.argument_list, $.initializer_list))),
      ),
    ),

  typeid_expression: ($) => seq("typeid", "(", choice($.expression, $.type_descriptor), ")"),

  throw_expression: ($) => prec.right(PREC.ASSIGNMENT, seq("throw", $.expression)),
  throw_statement: ($) => prec(1, seq("throw", optional($.expression), ";")),

  operator_call: ($) => prec.dynamic(-2, seq($.operator_name, field("arguments", $.argument_list))),

  initializer_pair: ($, original) =>
    choice(original, seq(field("designator", $.field_designator), field("value", $.initializer_list))),

  concatenated_string: ($) => {
    const literal = choice($.string_literal, $.raw_string_literal);
    const part = choice(literal, $.identifier);
    return prec.right(seq(choice(seq($.identifier, literal), seq(literal, part)), repeat(part)));
  },

  // The stock grammar takes the assignment of `(a = b, c)` for the start of a fold.
  parenthesized_expression: ($, original) =>
    choice(original, seq("(", alias($.assignment_then_comma, $.comma_expression), ")")),
  assignment_then_comma: ($) =>
    seq(
      field("left", alias($._assignment_expression_lhs, $.assignment_expression)),
      ",",
      field("right", choice($.expression, $.comma_expression, "...")),
    ),

  conversion_name: ($) => prec.right(seq("operator", $._class_name)),

  call_expression: ($, original) =>
    choice(original, prec.dynamic(-1, seq(field("function", $._converted_type), field("arguments", $.argument_list)))),

  compound_literal_expression: ($, original) =>
    choice(original, prec.dynamic(-1, seq(field("type", $._converted_type), field("value", $.initializer_list)))),

  _converted_type: ($) =>
    choice(
      $.decltype,
      alias($.typename_name, $.dependent_type),
      alias(choice("signed", "unsigned", "long", "short"), $.primitive_type),
    ),
  typename_name: ($) => seq("typename", alias($.qualified_type_identifier, $.qualified_identifier)),

  field_expression: ($) =>
    seq(
      prec(PREC.FIELD, seq(field("argument", $.expression), field("operator", choice(".", ".*", "->", "->*")))),
      field(
        "field",
        choice(
          prec.dynamic(1, $._field_identifier),
          alias($.qualified_field_identifier, $.qualified_identifier),
          $.destructor_name,
          $.template_method,
          $.operator_name,
          $.conversion_name,
          seq("template", $._field_identifier),
          $.parenthesized_expression,
          alias($.dependent_field_identifier, $.dependent_name),
        ),
      ),
    ),

  new_declarator: ($) =>
    prec.right(
      choice(
        seq("[", field("length", optional($.expression)), "]", optional($.new_declarator)),
        seq("*", optional($.new_declarator)),
      ),
    ),

  lambda_expression: ($) =>
    seq(
      field("captures", $.lambda_capture_specifier),
      repeat(
        choice(
          $._lambda_specifier,
          field("template_parameters", $.template_parameter_list),
          field("parameters", $.parameter_list),
        ),
      ),
      optional($.trailing_return_type),
      optional(field("constraint", $.requires_clause)),
      field("body", $.compound_statement),
    ),
  _lambda_specifier: ($) =>
    choice(
      $.cuda_specifier,
      $.attribute_specifier,
      $.attribute_declaration,
      "mutable",
      "constexpr",
      "static",
      $.noexcept,
    ),

  lambda_capture_initializer: ($) =>
    seq(
      optional("&"),
      optional("..."),
      field("left", $.identifier),
      choice(seq("=", field("right", $.expression)), field("right", choice($.initializer_list, $.argument_list))),
    ),

  // The operands are never looked into, and `::` between empty lists is one token.
  gnu_asm_expression: ($) =>
    prec(
      PREC.CALL,
      seq(
        choice("asm", "__asm__", "__asm"),
        repeat($.gnu_asm_qualifier),
        "(",
        repeat(choice(":", ",", "[", "]", $.string_literal, $.raw_string_literal, $.identifier, $.argument_list)),
        ")",
      ),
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
