// Extends tree-sitter-julia and keeps its node names, but replaces its expression core. Julia decides by white space
// and context what a newline, a comma, a colon or a sign means. Here scanner.c makes those decisions, from the tokens
// that the parser can accept, so one expression rule serves everywhere and the table is small and has no conflicts.
import { createRequire } from "node:module";

const { grammar: Julia } = createRequire(import.meta.url)("tree-sitter-julia/grammar.js");

// Some constructs bind differently on their two sides: in `a, b = c ? d : e = f, g` no single order would do.
const LEVELS = `statement assigned comma branch assignment tuple pair conditional arrow or and where comparison pipe
  splat range plus times shift prefix juxtaposition power lambda declaration postfix quote`;
const PREC = Object.fromEntries(LEVELS.split(/\s+/).map((name, index) => [name, index + 1]));

// In the order of `enum Token` in tokens.h.
const EXTERNALS = `comment identifier float_literal symbol operator macro_identifier import_path _raw_string
  _string_rest _triple_string_rest _interpolation_start _terminator _gap _row_space _macro_start _macro_space
  _juxtaposed _list_comma _name_comma _tuple_comma _trailing_comma _call_paren _index_bracket _type_brace _adjoint
  _dot _colon _quote _dollar _prefix _prefix_declaration _for_in_list _for_in_parentheses _in _where _outer _public
  _end _assign _update _pair _question _arrow _or _and _comparison _pipe _splat _range _ellipsis _plus _times _shift
  _power _lambda _declaration _error_recovery`;

const separated = (separator, rule) => seq(rule, repeat(seq(separator, rule)));
const comma = ($) => alias($._list_comma, ",");
const end = ($) => alias($._end, "end");
const body = ($) => optional(field("body", $.block));
const operand = ($, name) => field(name, $._expression);
const operator = ($, token) => field("operator", alias(token, $.operator));
/** What follows a keyword up to the start of its block. */
const header = ($, rule) => seq(rule, choice($._terminator, $._gap));
const optionalHeader = ($, rule) => choice($._terminator, header($, rule));
const infix = ($, token) => seq(operand($, "left"), operator($, token), operand($, "right"));
const lopsided = (leftLevel, rightLevel, left, right) => prec.right(rightLevel, seq(prec(leftLevel, left), right));
const keywordStatement = (keyword) => ($) => prec.right(PREC.statement, seq(keyword, $._expression));
const definition = (keyword, name) => ($) => seq(keyword, header($, operand($, name)), body($), end($));
const names = ($) => prec.right(separated(alias($._name_comma, ","), choice($.import_path, $.import_alias)));
const importing = (keyword) => ($) => prec.right(seq(keyword, $._names, optional(seq(alias($._colon, ":"), $._names))));
const generator = ($, keyword) =>
  prec.right(seq($._expression, alias(keyword, "for"), $._bindings, repeat(choice($.for_clause, $.if_clause))));

// A rule of the same name would clash with the scanner's token.
for (const name of EXTERNALS.split(/\s+/)) delete Julia.rules[name];

export default grammar(
  { grammar: Julia },
  {
    name: "julia",
    externals: ($) => EXTERNALS.split(/\s+/).map((name) => $[name]),
    extras: ($) => [/[\s\u0085\u00A0\u2000-\u200A\u202F\u3000\uFEFF]/, $.comment],
    word: ($) => $._word,
    inline: () => [],
    conflicts: () => [],
    supertypes: () => [],

    rules: {
      source_file: ($) => repeat($._line),
      block: ($) => repeat1($._line),
      _line: ($) => choice(seq(optional($._docstring), $._expression, $._terminator), /;/),
      _docstring: ($) => seq($.string_literal, $._gap),
      // Only keywords and stray words get here: the scanner reads identifiers.
      _word: () => /[a-z]+/,

      _expression: ($) =>
        choice(
          ...`identifier operator symbol boolean_literal integer_literal float_literal character_literal string_literal
          command_literal prefixed_string_literal parenthesized_expression sequence_expression tuple_expression
          vector_expression matrix_expression comprehension_expression curly_expression quote_expression
          interpolation_expression call_expression broadcast_call_expression macrocall_expression field_expression
          index_expression parametrized_type_expression adjoint_expression juxtaposition_expression unary_expression
          binary_expression range_expression splat_expression typed_expression unary_typed_expression
          where_expression ternary_expression arrow_function_expression open_tuple assignment
          compound_assignment_expression module_definition abstract_definition primitive_definition struct_definition
          function_definition macro_definition compound_statement quote_statement let_statement if_statement
          try_statement for_statement while_statement break_statement continue_statement return_statement
          const_statement global_statement local_statement export_statement public_statement import_statement
          using_statement`
            .split(/\s+/)
            .map((name) => $[name]),
        ),

      module_definition: definition(choice("module", "baremodule"), "name"),
      abstract_definition: definition(seq("abstract", "type"), "name"),
      primitive_definition: definition(seq("primitive", "type"), "name"),
      struct_definition: definition(seq(optional("mutable"), "struct"), "name"),
      function_definition: definition("function", "signature"),
      macro_definition: definition("macro", "signature"),
      while_statement: definition("while", "condition"),
      compound_statement: ($) => seq("begin", body($), end($)),
      quote_statement: ($) => seq("quote", body($), end($)),
      let_statement: ($) => seq("let", optionalHeader($, separated(comma($), operand($, "binding"))), body($), end($)),
      for_statement: ($) => seq("for", header($, $._bindings), body($), end($)),
      _bindings: ($) => prec.right(separated(comma($), $.for_binding)),
      for_binding: ($) => prec.right(seq(optional(alias($._outer, "outer")), infix($, $._in))),
      if_statement: ($) =>
        seq(
          "if",
          header($, operand($, "condition")),
          body($),
          repeat($.elseif_clause),
          optional($.else_clause),
          end($),
        ),
      elseif_clause: ($) => seq("elseif", header($, operand($, "condition")), body($)),
      else_clause: ($) => seq("else", body($)),
      try_statement: ($) =>
        seq("try", body($), repeat(choice($.catch_clause, $.else_clause, $.finally_clause)), end($)),
      catch_clause: ($) => seq("catch", optionalHeader($, operand($, "parameter")), body($)),
      finally_clause: ($) => seq("finally", body($)),
      do_clause: ($) => seq("do", optionalHeader($, separated(comma($), operand($, "parameter"))), body($), end($)),

      return_statement: ($) => prec.right(PREC.statement, seq("return", optional($._expression))),
      const_statement: keywordStatement("const"),
      global_statement: keywordStatement("global"),
      local_statement: keywordStatement("local"),
      export_statement: ($) => seq("export", $._names),
      public_statement: ($) => seq(alias($._public, "public"), $._names),
      import_statement: importing("import"),
      using_statement: importing("using"),
      import_alias: ($) => seq($.import_path, "as", $.import_path),
      _names: names,

      parenthesized_expression: ($) => seq("(", $._first_item, ")"),
      sequence_expression: ($) => seq("(", $._first_item, repeat1($._statements), ")"),
      _statements: ($) => seq(";", optional(seq(separated(comma($), $._first_item), optional(comma($))))),
      tuple_expression: ($) =>
        seq("(", optional(seq($._first_item, comma($), optional($._items))), repeat($._section), ")"),
      _first_item: ($) => choice($._expression, alias($._parenthesized_generator, $.generator)),
      _parenthesized_generator: ($) => generator($, $._for_in_parentheses),
      _section: ($) => seq(";", optional($._items)),
      _items: ($) => seq(separated(comma($), choice($._expression, $.generator)), optional(comma($))),
      _arguments: ($) => choice(seq($._items, repeat($._section)), repeat1($._section)),
      argument_list: ($) => seq(alias($._call_paren, "("), optional($._arguments), ")"),
      generator: ($) => generator($, $._for_in_list),
      for_clause: ($) => seq(alias($._for_in_list, "for"), $._bindings),
      if_clause: ($) => seq("if", $._expression),

      vector_expression: ($) => seq("[", optional($._elements), "]"),
      matrix_expression: ($) => seq("[", $._rows, "]"),
      comprehension_expression: ($) => seq("[", $.generator, "]"),
      curly_expression: ($) => seq("{", optional(choice($._elements, $._rows, $.generator)), "}"),
      _elements: ($) => seq($._expression, optional(seq(comma($), optional($._arguments)))),
      _rows: ($) => choice(repeat1(";"), seq($._expression, repeat1($._next_cell))),
      _next_cell: ($) => choice(seq($._row_space, $._expression), seq(";", optional($._expression))),
      _subscript: ($) => seq(alias($._index_bracket, "["), optional(choice($._elements, $._rows, $.generator)), "]"),
      _type_arguments: ($) => seq(alias($._type_brace, "{"), optional($._arguments), "}"),

      call_expression: ($) => prec.right(PREC.postfix, seq(operand($, "function"), $._call)),
      broadcast_call_expression: ($) => prec.right(PREC.postfix, seq(operand($, "function"), $._dot, $._call)),
      _call: ($) => prec.right(seq(field("arguments", $.argument_list), optional($.do_clause))),
      index_expression: ($) => prec(PREC.postfix, seq(operand($, "value"), $._subscript)),
      parametrized_type_expression: ($) => prec(PREC.postfix, seq(operand($, "value"), $._type_arguments)),
      adjoint_expression: ($) => prec(PREC.postfix, seq($._expression, $._adjoint)),
      prefixed_string_literal: ($) => prec(PREC.postfix, seq(operand($, "prefix"), $._raw_string)),
      field_expression: ($) => {
        const name = choice($.identifier, $.symbol, $.quote_expression, $.interpolation_expression, $.string_literal);
        return prec(PREC.postfix, seq(operand($, "value"), $._dot, field("name", name)));
      },

      macrocall_expression: ($) =>
        prec.right(
          PREC.statement,
          seq(
            optional(prec(PREC.postfix, seq(operand($, "module"), $._dot))),
            field("name", $.macro_identifier),
            optional(choice($._call, $._subscript, $._type_arguments, field("arguments", $.macro_argument_list))),
          ),
        ),
      macro_argument_list: ($) => prec.right(PREC.statement, seq($._macro_start, $._macro_arguments)),
      _macro_arguments: ($) =>
        prec.right(PREC.statement, seq(optional(seq($._macro_arguments, $._macro_space)), $._expression)),

      quote_expression: ($) => prec(PREC.quote, seq($._quote, $._expression)),
      interpolation_expression: ($) => prec(PREC.quote, seq($._dollar, $._expression)),
      unary_expression: ($) => prec.right(PREC.prefix, seq(operator($, $._prefix), operand($, "right"))),
      unary_typed_expression: ($) => prec.left(PREC.declaration, seq($._prefix_declaration, operand($, "type"))),
      typed_expression: ($) =>
        prec.left(PREC.declaration, seq(operand($, "value"), $._declaration, operand($, "type"))),
      juxtaposition_expression: ($) => prec.left(PREC.juxtaposition, seq($._expression, $._juxtaposed, $._expression)),
      splat_expression: ($) => prec(PREC.splat, seq($._expression, alias($._splat, "..."))),
      range_expression: ($) => prec.left(PREC.range, infix($, $._range)),
      where_expression: ($) => prec.left(PREC.where, infix($, $._where)),
      binary_expression: ($) =>
        choice(
          ...["pair", "arrow", "or", "and", "power"].map((level) => prec.right(PREC[level], infix($, $[`_${level}`]))),
          ...["comparison", "pipe", "plus", "times", "shift"].map((level) =>
            prec.left(PREC[level], infix($, $[`_${level}`])),
          ),
          prec.left(PREC.range, infix($, $._ellipsis)),
        ),
      ternary_expression: ($) =>
        lopsided(
          PREC.conditional,
          PREC.branch,
          seq(operand($, "condition"), $._question),
          seq(operand($, "consequence"), $._colon, operand($, "alternative")),
        ),
      arrow_function_expression: ($) =>
        lopsided(PREC.lambda, PREC.branch, seq(operand($, "signature"), $._lambda), operand($, "body")),
      assignment: ($) =>
        lopsided(PREC.assignment, PREC.assigned, seq(operand($, "left"), operator($, $._assign)), operand($, "right")),
      compound_assignment_expression: ($) =>
        lopsided(PREC.assignment, PREC.assigned, seq(operand($, "left"), operator($, $._update)), operand($, "right")),
      open_tuple: ($) =>
        choice(
          prec.right(PREC.comma, seq($._tuple_items, optional($._trailing_comma))),
          prec(PREC.comma, seq($._expression, $._trailing_comma)),
        ),
      _tuple_items: ($) =>
        lopsided(PREC.comma, PREC.tuple, seq(choice($._expression, $._tuple_items), $._tuple_comma), $._expression),

      character_literal: () => /'([^\\]|\\.[^'\n]*)'/,
      command_literal: () => /```(`?`?([^`\\]|\\(.|\n)))*```|`([^`\\]|\\(.|\n))*`/,
      string_literal: ($) =>
        choice(
          seq(/"/, repeat($._interpolated), $._string_rest),
          seq(/"""/, repeat($._interpolated), $._triple_string_rest),
        ),
      _interpolated: ($) =>
        seq($._interpolation_start, choice($.identifier, $.parenthesized_expression, $.sequence_expression)),
    },
  },
);
