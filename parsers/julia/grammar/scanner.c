// Makes every token whose meaning depends on white space or on its context. It keeps no state: the context is read
// from `valid`, the tokens that the parser can accept. Separators have no width, and lie where the last token ended.
#include "tokens.h"

#define BLOCK_CLOSERS "end else elseif catch finally "
#define KEYWORDS \
  "function if for return else elseif const true false while let do try catch finally struct macro quote begin " \
  "break continue global local using import export module baremodule "

typedef struct {
  TSLexer *lexer;
  const bool *valid;
  bool after_space;
  bool after_newline;
} Scan;

static bool yield(const Scan *scan, Token token) {
  scan->lexer->result_symbol = token;
  return token != NONE && scan->valid[token];
}

// Makes a token that ends where the lexer stands.
static bool finish(const Scan *scan, Token token) {
  scan->lexer->mark_end(scan->lexer);
  return yield(scan, token);
}

static bool take(const Scan *scan, Token token) {
  advance(scan->lexer);
  return finish(scan, token);
}

static bool is_closer(TSLexer *lexer) { return among(lexer->lookahead, ")]},;") || lexer->eof(lexer); }

static void pass_blanks(TSLexer *lexer) {
  while (lexer->lookahead == ' ' || lexer->lookahead == '\t') advance(lexer);
}

// After the first delimiter of three, or the only one: whether the literal ends here.
static bool closes(TSLexer *lexer, int32_t delimiter, bool is_triple) {
  return !is_triple || (accept(lexer, delimiter) && accept(lexer, delimiter));
}

// Reads on to the end of a literal, or to its next `$`.
static bool scan_text(const Scan *scan, int32_t delimiter, bool is_triple, Token token) {
  TSLexer *lexer = scan->lexer;
  while (!lexer->eof(lexer)) {
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == '\\') advance(lexer);
    else if (c == '$' && token != RAW_STRING) return finish(scan, INTERPOLATION_START);
    else if (c == delimiter && closes(lexer, delimiter, is_triple)) return finish(scan, token);
  }
  return false;
}

static bool scan_raw_string(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  int32_t delimiter = lexer->lookahead;
  advance(lexer);
  bool is_doubled = accept(lexer, delimiter);
  if (is_doubled && !accept(lexer, delimiter)) return finish(scan, RAW_STRING);
  if (!scan_text(scan, delimiter, is_doubled, RAW_STRING)) return false;
  while (is_digit(lexer->lookahead)) take(scan, RAW_STRING);
  return true;
}

static bool scan_comment(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  advance(lexer);
  if (!accept(lexer, '=')) {
    if (scan->valid[TERMINATOR] && !scan->valid[ERROR_RECOVERY]) return yield(scan, TERMINATOR);
    while (lexer->lookahead != '\n' && !lexer->eof(lexer)) advance(lexer);
    return finish(scan, COMMENT);
  }
  for (unsigned depth = 1; depth > 0;) {
    if (lexer->eof(lexer)) return false;
    int32_t c = lexer->lookahead;
    advance(lexer);
    if (c == '#' && accept(lexer, '=')) depth++;
    else if (c == '=' && accept(lexer, '#')) depth--;
  }
  return finish(scan, COMMENT);
}

static void pass_digits(TSLexer *lexer, bool is_hex) {
  for (int32_t c; c = lexer->lookahead, is_digit(c) || c == '_' || (is_hex && within(c | 0x20, 'a', 'f'));) advance(lexer);
}

// Integers are left to the grammar. `1..2` and `2e` start with one.
static bool scan_float(const Scan *scan, bool has_point) {
  TSLexer *lexer = scan->lexer;
  bool is_hex = !has_point && accept(lexer, '0') && accept(lexer, 'x');
  pass_digits(lexer, is_hex);
  if (!has_point && accept(lexer, '.')) {
    if (lexer->lookahead == '.') return false;
    has_point = true;
    pass_digits(lexer, is_hex);
  }
  finish(scan, FLOAT);
  if (!among(lexer->lookahead, is_hex ? "pP" : "eEf")) return has_point;
  advance(lexer);
  if (among_wide(lexer->lookahead, U"+-−")) advance(lexer);
  if (!is_digit(lexer->lookahead)) return has_point;
  pass_digits(lexer, false);
  return finish(scan, FLOAT);
}

static bool scan_macro_name(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  advance(lexer);
  if (accept(lexer, '.')) return accept(lexer, '.'), finish(scan, MACRO_NAME);
  if (starts_operator(lexer->lookahead)) return read_operator(lexer), finish(scan, MACRO_NAME);
  if (!starts_word(lexer->lookahead)) return false;
  Word word;
  do word = read_word(lexer, true);
  while (accept(lexer, '.') && starts_word(lexer->lookahead));
  if (is_one_of(&word, "var ") && accept(lexer, '"')) {
    while (lexer->lookahead != '"' && !lexer->eof(lexer)) advance(lexer);
    return take(scan, MACRO_NAME);
  }
  return yield(scan, MACRO_NAME);
}

// One name in an `import` or `export`: `..A.b`, `Base.:+`, `(==)`, `@m`, `$(name)`.
static bool scan_import_path(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  int32_t previous = 0;
  for (unsigned depth = 0; !lexer->eof(lexer); advance(lexer)) {
    int32_t c = lexer->lookahead;
    bool is_separator = c == ':' && previous && !among(previous, ".<>");
    if (depth == 0 && (is_space(c) || is_closer(lexer) || c == '#' || is_separator)) break;
    if (c == '"') do advance(lexer); while (lexer->lookahead != '"' && !lexer->eof(lexer));
    depth += (c == '(') - (c == ')');
    previous = c;
  }
  return previous && finish(scan, IMPORT_PATH);
}

// `a[begin]` and `a[begin + 1]`, as against a block.
static bool is_first_index(TSLexer *lexer) {
  bool is_spaced = lexer->lookahead == ' ';
  pass_blanks(lexer);
  if (among(lexer->lookahead, ")],")) return true;
  if (!starts_operator(lexer->lookahead) || among(lexer->lookahead, "$!<")) return false;
  Operator op = read_operator(lexer);
  return op.token != PREFIX && op.token != FLOAT && (!is_spaced || !(op.flags & SIGN) || lexer->lookahead == ' ');
}

static bool scan_word_as_operand(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  const bool *valid = scan->valid;
  // After `return` or `catch`, a word that closes the block must be left unread.
  if (valid[TERMINATOR] && among(lexer->lookahead, "ecf") && !valid[ERROR_RECOVERY]) {
    Word word = read_word(lexer, false);
    if (is_one_of(&word, BLOCK_CLOSERS)) return yield(scan, TERMINATOR);
    return !is_one_of(&word, KEYWORDS) && finish(scan, IDENTIFIER);
  }
  Word word = read_word(lexer, true);
  if (!valid[OPERATOR] || !within(word.text[0], 'a', 'w') || !word.text[1]) return yield(scan, IDENTIFIER);
  if (is_one_of(&word, "end ")) return yield(scan, valid[END] ? END : IDENTIFIER);
  if (is_one_of(&word, "begin ")) return is_first_index(lexer) && yield(scan, IDENTIFIER);
  if (is_one_of(&word, KEYWORDS)) return false;
  if (!is_one_of(&word, "abstract primitive mutable outer public ")) return yield(scan, IDENTIFIER);
  pass_blanks(lexer);
  bool is_name_next = among(lexer->lookahead, "@$") || starts_word(lexer->lookahead);
  Word next = read_word(lexer, false);
  if (is_one_of(&next, "type struct ")) return false;
  if (!is_name_next || is_one_of(&next, "in isa for if " BLOCK_CLOSERS)) return yield(scan, IDENTIFIER);
  if (valid[OUTER] && is_one_of(&word, "outer ")) return yield(scan, OUTER);
  return yield(scan, valid[PUBLIC] && is_one_of(&word, "public ") ? PUBLIC : IDENTIFIER);
}

static bool scan_colon_as_operand(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  if (accept(lexer, ':')) return finish(scan, among(lexer->lookahead, "),") ? OPERATOR : PREFIX_DECLARATION);
  if (starts_word(lexer->lookahead)) return read_word(lexer, true), yield(scan, SYMBOL);
  if (is_space(lexer->lookahead) || is_closer(lexer)) return finish(scan, scan->valid[COLON] ? COLON : OPERATOR);
  if (accept(lexer, '\'')) return finish(scan, SYMBOL);
  finish(scan, QUOTE);
  if (!starts_operator(lexer->lookahead)) return true;
  bool is_interpolated = read_operator(lexer).token == DOLLAR && (starts_word(lexer->lookahead) || lexer->lookahead == '(');
  return is_interpolated || finish(scan, SYMBOL);
}

static bool scan_operand(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  int32_t c = lexer->lookahead;
  if (starts_word(c)) return scan_word_as_operand(scan);
  if (is_digit(c)) return scan->valid[FLOAT] && scan_float(scan, false);
  if (c == '@') return scan_macro_name(scan);
  if (c == '(' && !scan->valid[OPERATOR]) return take(scan, CALL_PAREN);
  if (c == ',') return take(scan, LIST_COMMA);
  if (accept(lexer, ':')) return scan_colon_as_operand(scan);
  if (!starts_operator(c)) return false;
  Operator op = read_operator(lexer);
  if (op.token == FLOAT) return scan_float(scan, true);
  lexer->mark_end(lexer);
  bool is_called = lexer->lookahead == '(', is_spaced = lexer->lookahead == ' ';
  pass_blanks(lexer);
  bool is_last = is_closer(lexer) || among(lexer->lookahead, "\n#=");
  if (op.token == DOLLAR && !is_last) return yield(scan, DOLLAR);
  if (op.token == NONE || (op.flags & SYNTAX && !among(lexer->lookahead, "),"))) return false;
  if (!(op.flags & UNARY) || is_called || is_last) return yield(scan, OPERATOR);
  // `+ === f` and `- in ops` compare operators.
  if (among(lexer->lookahead, "*/|?^%>")) return yield(scan, OPERATOR);
  Word next = read_word(lexer, false);
  bool is_value = is_one_of(&next, "in isa ") ? is_space(lexer->lookahead) : is_spaced && is_one_of(&next, BLOCK_CLOSERS);
  return yield(scan, is_value ? OPERATOR : PREFIX);
}

// The separator that stands before a new item here, if any can.
static Token separator(const Scan *scan) {
  if (!scan->after_space) return NONE;
  if (scan->valid[MACRO_SPACE] && !scan->after_newline) return MACRO_SPACE;
  return scan->valid[ROW_SPACE] ? ROW_SPACE : GAP;
}

static bool starts_macro_arguments(const Scan *scan) { return scan->valid[MACRO_START] && !scan->after_newline; }

static bool scan_word_after_operand(const Scan *scan) {
  const bool *valid = scan->valid;
  Word word = read_word(scan->lexer, false);
  if (is_one_of(&word, BLOCK_CLOSERS)) return yield(scan, valid[TERMINATOR] || !valid[ROW_SPACE] ? TERMINATOR : ROW_SPACE);
  bool is_for = is_one_of(&word, "for ");
  if (is_for && valid[FOR_IN_LIST]) return finish(scan, FOR_IN_LIST);
  if (starts_macro_arguments(scan)) return yield(scan, MACRO_START);
  if (is_for && valid[FOR_IN_PARENTHESES] && separator(scan) != MACRO_SPACE) return finish(scan, FOR_IN_PARENTHESES);
  if (scan->after_newline && valid[ROW_SPACE]) return yield(scan, ROW_SPACE);
  if (is_one_of(&word, "in ") && valid[IN]) return finish(scan, IN);
  if (is_one_of(&word, "in isa ")) return finish(scan, COMPARISON);
  if (is_one_of(&word, "where ")) return finish(scan, WHERE);
  if (is_one_of(&word, "do ") || (valid[NAME_COMMA] && is_one_of(&word, "as "))) return false;
  // In brackets, `@doc` takes what it documents from the next line.
  if (scan->after_newline && valid[MACRO_SPACE] && !is_one_of(&word, "if ")) return yield(scan, MACRO_SPACE);
  if (scan->after_space) return yield(scan, separator(scan));
  return !is_one_of(&word, "if ") && yield(scan, JUXTAPOSED);
}

static bool scan_operator_after_operand(const Scan *scan) {
  TSLexer *lexer = scan->lexer;
  const bool *valid = scan->valid;
  if (scan->after_newline && valid[ROW_SPACE]) return yield(scan, ROW_SPACE);
  Operator op = read_operator(lexer);
  bool is_argument = !(op.flags & SYNTAX) || op.token == DECLARATION;
  bool is_ternary = op.token == RANGE && valid[COLON] && is_space(lexer->lookahead);
  if (starts_macro_arguments(scan) && is_argument && !is_ternary) return yield(scan, MACRO_START);
  if (op.token == PREFIX || op.token == FLOAT) return yield(scan, scan->after_space ? separator(scan) : JUXTAPOSED);
  Token between = separator(scan);
  bool is_sign = op.flags & SIGN && !is_space(lexer->lookahead);
  if (is_sign && (between == MACRO_SPACE || between == ROW_SPACE)) return yield(scan, between);
  if (op.flags & MARKED) return yield(scan, op.token);
  if (valid[IN] && (op.token == ASSIGN || op.flags & MEMBERSHIP)) return finish(scan, IN);
  if (op.token == RANGE && valid[COLON]) return finish(scan, COLON);
  if (op.token == DOT && scan->after_space) return false;
  return finish(scan, op.token == DOLLAR ? PLUS : op.token);
}

static bool scan_comma(const Scan *scan) {
  const bool *valid = scan->valid;
  take(scan, LIST_COMMA);
  if (valid[NAME_COMMA]) return yield(scan, NAME_COMMA);
  // A macro without parentheses takes the rest of the list: `f(@m a, b)` is `f(@m (a, b))`.
  bool is_in_list = valid[LIST_COMMA] && (!valid[MACRO_SPACE] || scan->after_newline);
  if (is_in_list) return true;
  while (is_space(scan->lexer->lookahead)) advance(scan->lexer);
  if (is_closer(scan->lexer)) return valid[LIST_COMMA];
  bool is_trailing = accept(scan->lexer, '=') && !among(scan->lexer->lookahead, "=>");
  return yield(scan, is_trailing ? TRAILING_COMMA : TUPLE_COMMA);
}

static bool scan_after_operand(const Scan *scan) {
  int32_t c = scan->lexer->lookahead;
  if (c == ',') return scan_comma(scan);
  if (is_closer(scan->lexer)) return false;
  if (!scan->after_space) {
    if (c == '(') return take(scan, CALL_PAREN);
    if (c == '[') return take(scan, INDEX_BRACKET);
    if (c == '{') return take(scan, TYPE_BRACE);
    if (c == '\'') return take(scan, ADJOINT);
    if ((c == '"' || c == '`') && !scan->valid[MACRO_START]) return scan_raw_string(scan);
  }
  if (starts_word(c)) return scan_word_after_operand(scan);
  if (starts_operator(c)) return scan_operator_after_operand(scan);
  if (starts_macro_arguments(scan)) return yield(scan, MACRO_START);
  return yield(scan, scan->after_space ? separator(scan) : c == '@' ? JUXTAPOSED : NONE);
}

bool tree_sitter_julia_external_scanner_scan(void *payload, TSLexer *lexer, const bool *valid) {
  Scan scan = {lexer, valid};
  bool is_recovering = valid[ERROR_RECOVERY];
  if (valid[INTERPOLATION_START] && !is_recovering)
    return scan_text(&scan, '"', valid[TRIPLE_STRING_REST], valid[STRING_REST] ? STRING_REST : TRIPLE_STRING_REST);
  bool can_end = valid[TERMINATOR] && !is_recovering;
  lexer->mark_end(lexer);
  for (; is_space(lexer->lookahead); lexer->advance(lexer, true)) {
    if (lexer->lookahead == '\n' && can_end) return yield(&scan, TERMINATOR);
    scan.after_space = true;
    scan.after_newline |= lexer->lookahead == '\n';
  }
  if (can_end && (lexer->lookahead == ';' || lexer->eof(lexer))) return yield(&scan, TERMINATOR);
  if (lexer->lookahead == '#') return scan_comment(&scan);
  if (valid[IDENTIFIER]) return scan_operand(&scan);
  if (valid[IMPORT_PATH]) return scan_import_path(&scan);
  if (valid[PLUS]) return scan_after_operand(&scan);
  if (!valid[END]) return false;
  Word word = read_word(lexer, true);
  return is_one_of(&word, "end ") && yield(&scan, END);
}

void *tree_sitter_julia_external_scanner_create(void) { return NULL; }
void tree_sitter_julia_external_scanner_destroy(void *payload) {}
unsigned tree_sitter_julia_external_scanner_serialize(void *payload, char *buffer) { return 0; }
void tree_sitter_julia_external_scanner_deserialize(void *payload, const char *buffer, unsigned length) {}
