import { PREC } from "./shared.js";

export const expressions = {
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
          // The reader puts a form feed after a `>` that is sure to compare.
          field("operator", choice(alias(token(prec(2, ">=")), ">="), alias(token(prec(2, ">\f")), ">"))),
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
          // `o.get<0>(t)` could also be two comparisons, as nobody writes them.
          prec.dynamic(1, $.template_method),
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
