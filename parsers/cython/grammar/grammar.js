// One logical line of Cython. The outline nests lines by their indentation, so a compound statement is only its
// header here, with the body if that stands on the same line.
import { createRequire } from "node:module";

const Python = createRequire(import.meta.url)("tree-sitter-python/grammar.js");
const UNARY = 20;
const CALL = 22;

// The outline puts one of these before a line whose meaning comes from its block.
const IMPLIED_CDEF = "\x01";
const FUSED_MEMBER = "\x02";

const OPERATORS = "+ - * / % ++ -- ~ ! | & ^ << >> , == != >= > <= < = += -= *= /= %= |= &= ^= <<= >>= && || ->";
const RESERVED =
  "and assert break class continue def del elif else except finally for from global if import in is lambda not or pass raise return try while with yield";
const SOFT_KEYWORDS = ["match", "case", "property", "include", "new"];
const CALLING_CONVENTIONS = ["__stdcall", "__cdecl", "__fastcall"];

const commaSep1 = (rule) => seq(rule, repeat(seq(",", rule)));
const list = (rule) => seq(commaSep1(rule), optional(","));
const suite = ($) => seq(":", optional(field("body", $.block)));
const members = ($) => seq(":", optional(choice($.pass_statement, $.string, alias($._declaration, $.c_declaration))));
const named = ($) => seq(field("name", $.identifier), optional(field("c_name", $.string)));
const introducer = ($) => seq(choice("cdef", "cpdef", "ctypedef", IMPLIED_CDEF), repeat($.modifier));

export default grammar(Python, {
  name: "cython",

  conflicts: ($) => [
    [$.with_item, $._collection_elements],
    [$.named_expression, $.as_pattern],
    [$.print_statement, $.primary_expression],
    [$.match_statement, $.primary_expression],
    [$.case_clause, $.primary_expression],
    [$.primary_expression, $.c_type],
    [$.c_type, $._declared_name],
    [$._declared_name, $.operator_name],
    [$.declarator],
    [$.declarator, $.splat_parameter],
  ],

  inline: ($) => [$._simple_statement, $._compound_statement, $._expressions, $._left_hand_side, $.keyword_identifier],
  // Cython reserves fewer words than Python: `as` and `await` may be names.
  reserved: { global: (_) => RESERVED.split(" ") },
  supertypes: ($) => [$.expression, $.primary_expression],

  rules: {
    module: ($) => optional(choice($._line, $._compound_statement, seq(FUSED_MEMBER, $.type_expression))),
    _line: ($) => seq($._simple_statement, repeat(seq(";", $._simple_statement)), optional(";")),
    block: ($) => $._line,

    _simple_statement: ($) =>
      choice(
        $.import_statement,
        $.import_from_statement,
        $.print_statement,
        $.assert_statement,
        $.expression_statement,
        $.return_statement,
        $.delete_statement,
        $.raise_statement,
        $.pass_statement,
        $.break_statement,
        $.continue_statement,
        $.global_statement,
        $.nonlocal_statement,
        $.exec_statement,
        $.include_statement,
        $.constant_definition,
      ),

    _compound_statement: ($) =>
      choice(
        $.if_statement,
        $.elif_clause,
        $.else_clause,
        $.for_statement,
        $.for_from_statement,
        $.while_statement,
        $.try_statement,
        $.except_clause,
        $.finally_clause,
        $.with_statement,
        $.match_statement,
        $.case_clause,
        $.decorator,
        $.function_definition,
        $.class_definition,
        $.property_definition,
        $.c_declaration,
        $.c_block,
        $.extern_block,
        $.record_definition,
        $.enum_definition,
        $.fused_definition,
      ),

    // Python's statements

    import_statement: ($) => seq(choice("import", "cimport"), $._import_list),
    import_from_statement: ($) =>
      seq(
        "from",
        field("module_name", choice($.relative_import, $.dotted_name)),
        choice("import", "cimport"),
        choice($.wildcard_import, $._imported_names, seq("(", $._imported_names, ")")),
      ),
    // Cython 0.29 took `class`, `struct` or `union` before a name. They are no keywords, since they can be names too.
    _imported_names: ($) =>
      list(seq(optional(field("kind", $.identifier)), field("name", choice($.dotted_name, $.aliased_import)))),
    include_statement: ($) => seq("include", $.string),
    constant_definition: ($) => seq("DEF", field("name", $.identifier), "=", field("value", $._expressions)),
    exec_statement: ($) => seq("exec", choice($.string, $.identifier), optional(seq("in", commaSep1($.expression)))),
    expression_statement: ($) => choice($._expressions, $.assignment, $.augmented_assignment, $.yield),
    assignment: ($) => {
      const value = seq("=", field("right", $._right_hand_side));
      return seq(field("left", $._expressions), choice(value, seq(":", field("type", $.expression), optional(value))));
    },
    augmented_assignment: ($) =>
      seq(
        field("left", $.primary_expression),
        field("operator", choice(..."+= -= *= /= @= //= %= **= >>= <<= &= ^= |=".split(" "))),
        field("right", choice($._expressions, $.yield)),
      ),
    _left_hand_side: ($) => choice($.primary_expression, alias($._targets, $.expression_list)),
    _targets: ($) => seq($.primary_expression, ",", optional(list($.primary_expression))),
    list_splat_pattern: ($) => prec(UNARY, seq("*", $.primary_expression)),
    lambda_parameters: ($) =>
      list(
        choice(seq(optional(choice("*", "**", $.identifier)), $.identifier), $.default_parameter, $.tuple, "*", "/"),
      ),
    default_parameter: ($) => seq(field("name", $.identifier), "=", field("value", $.expression)),
    _right_hand_side: ($) => choice($._expressions, $.assignment, $.yield),
    _f_expression: ($) => choice($._expressions, $.yield),

    if_statement: ($) => seq(choice("if", "IF"), field("condition", $.expression), suite($)),
    elif_clause: ($) => seq(choice("elif", "ELIF"), field("condition", $.expression), suite($)),
    else_clause: ($) => seq(choice("else", "ELSE"), suite($)),
    while_statement: ($) => seq("while", field("condition", $.expression), suite($)),
    for_statement: ($) =>
      seq(optional("async"), "for", field("left", $._left_hand_side), "in", field("right", $._expressions), suite($)),
    for_from_statement: ($) =>
      seq(
        "for",
        optional(seq(field("left", $.identifier), "from")),
        field("right", alias($._loop_bounds, $.comparison_operator)),
        optional(seq("by", field("step", $.expression))),
        suite($),
      ),
    for_in_clause: ($, original) => choice(original, seq("for", field("left", $.identifier), "from", $._loop_bounds)),
    _loop_bounds: ($) => {
      const relation = choice("<", "<=", ">", ">=");
      return seq($.primary_expression, relation, $.primary_expression, relation, $.primary_expression);
    },
    try_statement: ($) => seq("try", suite($)),
    except_clause: ($) =>
      seq("except", optional(token(prec(1, "*"))), optional(commaSep1(field("value", $.expression))), suite($)),
    finally_clause: ($) => seq("finally", suite($)),
    with_statement: ($) => seq(optional("async"), "with", $.with_clause, suite($)),
    match_statement: ($) => seq("match", list(field("subject", $.expression)), ":"),
    case_clause: ($) =>
      prec.dynamic(1, seq("case", list($.case_pattern), optional(field("guard", $.if_clause)), suite($))),
    decorator: ($) => seq("@", $.expression),
    property_definition: ($) => seq("property", field("name", $.identifier), suite($)),

    function_definition: ($) =>
      seq(
        optional("async"),
        "def",
        field("name", $.identifier),
        optional($.dimensions),
        field("parameters", $.c_parameters),
        optional("nogil"),
        optional(seq("->", field("return_type", $.expression))),
        suite($),
      ),
    class_definition: ($) =>
      seq(
        optional(introducer($)),
        "class",
        repeat(seq($.identifier, ".")),
        field("name", $.identifier),
        optional(seq("as", field("alias", $.identifier))),
        optional(field("superclasses", $.argument_list)),
        optional(seq("[", list(repeat1($.identifier)), "]")),
        optional("nogil"),
        optional(suite($)),
      ),

    // C declarations

    modifier: (_) => choice("public", "api", "readonly", "extern", "inline", "packed", "static", "private"),
    c_block: ($) => seq(introducer($), optional("nogil"), members($)),
    extern_block: ($) =>
      seq(
        introducer($),
        "from",
        field("header", choice($.string, "*")),
        optional(seq("namespace", $.string)),
        optional("nogil"),
        members($),
      ),
    record_definition: ($) =>
      seq(
        introducer($),
        field("kind", choice("struct", "union", "cppclass")),
        named($),
        optional(field("templates", $.dimensions)),
        optional(seq("(", commaSep1(field("base", $.c_type)), ")")),
        optional("nogil"),
        optional(members($)),
      ),
    enum_definition: ($) =>
      seq(
        introducer($),
        "enum",
        optional(choice("class", "struct")),
        optional(named($)),
        optional(seq("(", $.c_type, ")")),
        optional(members($)),
      ),
    fused_definition: ($) => seq(introducer($), "fused", field("name", $.identifier), ":"),

    c_declaration: ($) =>
      seq(
        introducer($),
        $._declaration,
        optional(seq("->", field("return_type", $.expression))),
        optional(choice(suite($), seq(";", optional($._line)))),
      ),
    _declaration: ($) => seq(optional(prec.dynamic(1, field("type", $.c_type))), list($.init_declarator)),
    init_declarator: ($) => seq($.declarator, optional(seq("=", field("value", $.expression)))),

    c_type: ($) =>
      seq(
        repeat(choice("const", "volatile")),
        choice($.primitive_type, $.identifier, $.tuple_type),
        repeat(choice($.type_arguments, seq(".", $.identifier))),
      ),
    primitive_type: (_) => {
      const sizes = repeat1(choice("signed", "unsigned", "short", "long"));
      const base = choice("int", "char", "float", "double");
      return prec.right(seq(choice(seq(sizes, optional(base)), base, "void"), optional("complex")));
    },
    tuple_type: ($) => seq("(", list($.type_expression), ")"),
    type_arguments: ($) =>
      prec.dynamic(1, seq("[", optional(list(choice($._type_or_value, $.slice, $.type_option))), "]")),
    type_option: ($) => seq(field("name", $.identifier), "=", field("value", $._type_or_value)),
    _type_or_value: ($) => choice($.type_expression, $.expression),
    type_expression: ($) => prec.dynamic(2, seq(field("type", $.c_type), optional(choice($.declarator, $.signature)))),

    // As in C, what stands after the name binds before the stars. The name is missing in casts and prototypes.
    declarator: ($) => {
      const stars = repeat1(choice("*", "**", "&", "&&", seq(choice("*", "**"), $._pointer_qualifier)));
      const convention = optional(choice(...CALLING_CONVENTIONS));
      const name = seq(convention, $._declared_name, optional(field("c_name", $.string)));
      const inner = seq("(", convention, field("inner", $.declarator), ")");
      const dimensions = repeat1($.dimensions);
      const suffix = choice(dimensions, seq(optional(dimensions), $.signature));
      return choice(
        seq(optional(stars), choice(seq(name, optional(suffix)), seq(inner, suffix))),
        prec.dynamic(-3, seq(optional(stars), inner)),
        prec.dynamic(-1, seq(stars, optional(suffix))),
      );
    },
    _pointer_qualifier: (_) => repeat1(choice("const", "volatile", "restrict")),
    _declared_name: ($) => field("name", choice($.identifier, alias("operator", $.identifier), $.operator_name)),
    operator_name: ($) => seq("operator", choice(...OPERATORS.split(" "), seq("(", ")"), seq("[", "]"), $.identifier)),
    dimensions: ($) => seq("[", optional(list(seq($.expression, optional(seq("=", "*"))))), "]"),

    signature: ($) =>
      prec.right(
        seq(field("parameters", $.c_parameters), repeat(choice("nogil", "const", $.with_gil, $.exception_clause))),
      ),
    with_gil: (_) => seq("with", "gil"),
    exception_clause: ($) => {
      const [plus, star] = ["+", "*"].map((sign) => alias(token(prec(1, sign)), sign));
      const value = seq(optional("?"), field("value", $.primary_expression));
      return prec.right(
        choice("noexcept", seq("except", choice(star, seq(plus, optional(choice(star, $.identifier))), value))),
      );
    },
    c_parameters: ($) => seq("(", optional(list(choice($.c_parameter, $.splat_parameter, "...", "/"))), ")"),
    // A lone word is read as a type. Only the model knows whether it is a name.
    c_parameter: ($) =>
      seq(
        field("type", $.c_type),
        optional(choice($.declarator, prec.dynamic(-4, $.signature), "...")),
        optional(field("nullness", $.none_clause)),
        optional(seq(":", field("annotation", $.expression))),
        optional(seq("=", field("value", choice($.expression, "*", "?")))),
      ),
    splat_parameter: ($) =>
      seq(choice("*", "**"), optional(seq(field("name", $.identifier), optional(seq(":", $.expression))))),
    none_clause: (_) => seq(choice("not", "or"), "None"),

    // Expressions

    primary_expression: ($, original) => choice(original, $.cast, $.address_of, $.size_of, $.new_expression, $.char),
    cast: ($) =>
      prec(UNARY, seq("<", field("type", $.type_expression), optional("?"), ">", field("value", $.primary_expression))),
    address_of: ($) => prec(UNARY, seq("&", field("argument", $.primary_expression))),
    size_of: ($) => prec.dynamic(1, seq("sizeof", "(", $._type_or_value, ")")),
    new_expression: ($) => prec(CALL, seq("new", field("type", $.c_type), field("arguments", $.argument_list))),
    char: (_) => token(seq(/[cC]/, choice(/'([^'\\\n]|\\.)+'/, /"([^"\\\n]|\\.)+"/))),
    integer: (_) => token(seq(choice(/0[xX][\da-fA-F_]+/, /0[oObB][\d_]+/, /\d[\d_]*/), /[uU]?[lL]{0,2}[uU]?|[jJ]/)),
    // Unicode's tables would make the lexer several times larger, and slow to load.
    identifier: (_) => /[A-Za-z_\u00aa-\u{10ffff}][A-Za-z0-9_\u00aa-\u{10ffff}]*/u,
    keyword_identifier: ($) =>
      choice(
        prec(-3, alias(choice("print", "exec", "async", "await"), $.identifier)),
        alias(choice(...SOFT_KEYWORDS), $.identifier),
      ),
  },
});
