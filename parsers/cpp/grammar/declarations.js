import { commaSep, commaSep1 } from "./shared.js";

function withoutDirectives(rule) {
  const members = rule.members.filter((member) => !(member.content ?? member).name?.startsWith("preproc_"));
  return choice(...members.map((member) => (member.type === "CHOICE" ? withoutDirectives(member) : member)));
}

export const declarations = {
  _block_item: ($, original) => choice(withoutDirectives(original), $.deduction_guide),
  _field_declaration_list_item: (_, original) => withoutDirectives(original),

  _declaration_modifiers: ($, original) => choice(original, $.cuda_specifier),
  type_qualifier: (_, original) => choice(original, "_Complex", "__complex__", "__volatile__", "__const"),

  // In a block, `T v(a * b);` is far more often a variable than a prototype.
  compound_statement: ($) =>
    prec(-1, seq("{", repeat(choice($._block_item, alias($.local_variable, $.declaration))), "}")),
  local_variable: ($) =>
    prec.dynamic(4, seq($._declaration_specifiers, field("declarator", alias($.constructed, $.init_declarator)), ";")),
  constructed: ($) => seq(field("declarator", $._declarator), field("value", $.argument_list)),
  // `s[i](x);` is a call, whatever is gained by reading it as a declaration.
  structured_binding_declarator: ($) => prec.dynamic(-20, seq("[", commaSep1($.identifier), "]")),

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
