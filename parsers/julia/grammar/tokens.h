// The tokens that scanner.c makes, and how to read the words and operators among them.
#include "tree_sitter/parser.h"

// In the order of EXTERNALS in grammar.js.
typedef enum Token {
  COMMENT, IDENTIFIER, FLOAT, SYMBOL, OPERATOR, MACRO_NAME, IMPORT_PATH, RAW_STRING,
  STRING_REST, TRIPLE_STRING_REST, INTERPOLATION_START, TERMINATOR, GAP, ROW_SPACE, MACRO_START, MACRO_SPACE,
  JUXTAPOSED, LIST_COMMA, NAME_COMMA, TUPLE_COMMA, TRAILING_COMMA, CALL_PAREN, INDEX_BRACKET, TYPE_BRACE, ADJOINT,
  DOT, COLON, QUOTE, DOLLAR, PREFIX, PREFIX_DECLARATION, FOR_IN_LIST, FOR_IN_PARENTHESES, IN, WHERE, OUTER, PUBLIC,
  END, ASSIGN, UPDATE, PAIR, QUESTION, ARROW, OR, AND, COMPARISON, PIPE, SPLAT, RANGE, ELLIPSIS, PLUS, TIMES, SHIFT,
  POWER, LAMBDA, DECLARATION, ERROR_RECOVERY, NONE
} Token;

enum {
  UNARY = 1,     // Can stand before an operand.
  SIGN = 2,      // In `[a -b]` and `@m a -b` it starts a new item.
  UPDATES = 4,   // Makes an assignment with `=`.
  SYNTAX = 8,    // Not a function, so not a value.
  MARKED = 16,   // The lexer has read past it, and its end is already marked.
  MEMBERSHIP = 32,
};

typedef struct { Token token; unsigned flags; } Operator;

static const struct { char text[4]; Operator op; } ASCII_OPERATORS[] = {
  {"=", {ASSIGN, SYNTAX}}, {"==", {COMPARISON}}, {"===", {COMPARISON}}, {"=>", {PAIR}},
  {":", {RANGE, SIGN}}, {"::", {DECLARATION, SYNTAX}}, {":=", {UPDATE, SYNTAX}},
  {"+", {PLUS, UNARY | SIGN | UPDATES}}, {"++", {PLUS}},
  {"-", {PLUS, UNARY | SIGN | UPDATES}}, {"->", {LAMBDA, SYNTAX}}, {"--", {NONE}}, {"-->", {ARROW}},
  {"*", {TIMES, UPDATES}}, {"/", {TIMES, UPDATES}}, {"//", {SHIFT, UPDATES}},
  {"&", {TIMES, UNARY | SIGN | UPDATES}}, {"&&", {AND, SYNTAX}},
  {"|", {PLUS, UPDATES}}, {"||", {OR, SYNTAX}}, {"|>", {PIPE}},
  {"!", {PREFIX, UNARY}}, {"!=", {COMPARISON}}, {"!==", {COMPARISON}},
  {"<", {COMPARISON}}, {"<=", {COMPARISON}}, {"<:", {COMPARISON, UNARY}}, {"<<", {SHIFT, UPDATES}}, {"<|", {PIPE}},
  {">", {COMPARISON}}, {">=", {COMPARISON}}, {">:", {COMPARISON, UNARY}},
  {">>", {SHIFT, UPDATES}}, {">>>", {SHIFT, UPDATES}},
  {"?", {QUESTION, SYNTAX}}, {"^", {POWER, UPDATES}}, {"%", {TIMES, UPDATES}}, {"\\", {TIMES, UPDATES}},
  {"~", {PAIR, UNARY | SIGN}}, {"$", {DOLLAR, SIGN | UPDATES}},
};

static bool among(int32_t c, const char *set) {
  for (; *set; set++) if (*set == c) return true;
  return false;
}

static bool among_wide(int32_t c, const uint_least32_t *set) {
  for (; *set; set++) if (*set == (uint32_t)c) return true;
  return false;
}

static bool within(int32_t c, int32_t low, int32_t high) { return low <= c && c <= high; }

static Operator unicode_operator(int32_t c) {
  if (within(c, 0x388, 0x2025) || within(c, 0xF8, 0x386)) return (Operator){NONE};
  if (among_wide(c, U"∈")) return (Operator){COMPARISON, MEMBERSHIP};
  if (among_wide(c, U"¬√∛∜")) return (Operator){PREFIX, UNARY};
  if (among_wide(c, U"−±∓")) return (Operator){PLUS, UNARY | SIGN | UPDATES};
  if (among_wide(c, U"⋆")) return (Operator){TIMES, UNARY | SIGN};
  if (among_wide(c, U"⊻")) return (Operator){PLUS, UPDATES};
  if (among_wide(c, U"÷")) return (Operator){TIMES, UPDATES};
  if (among_wide(c, U"≔⩴≕")) return (Operator){PAIR};
  if (among_wide(c, U"…⁝⋮⋱⋰⋯")) return (Operator){ELLIPSIS};
  if (among_wide(c, U"¦⊕⊖⊞⊟∪∨⊔∔∸≏⊎⊽⋎⋓⟇⧺⧻⨈⨢⨣⨤⨥⨦⨧⨨⨩⨪⨫⨬⨭⨮⨹⨺⩁⩂⩅⩊⩌⩏⩐⩒⩔⩖⩗⩛⩝⩡⩢⩣")) return (Operator){PLUS};
  if (c == 0x387 || among_wide(c, U"⌿·⋅∘×∩∧⊗⊘⊙⊚⊛⊠⊡⊓∗∙∤⅋≀⊼⋄⋇⋉⋊⋋⋌⋏⋒⟑⦸⦼⦾⦿⧶⧷⨇⨰⨱⨲⨳⨴⨵⨶⨷⨸⨻⨼⨽⩀⩃⩄⩋⩍⩎⩑⩓⩕⩘⩚⩜⩞⩟⩠⫛⊍▷⨝⟕⟖⟗⨟"))
    return (Operator){TIMES};
  if (among_wide(c, U"↑↓⇵⟰⟱⤈⤉⤊⤋⤒⤓⥉⥌⥍⥏⥑⥔⥕⥘⥙⥜⥝⥠⥡⥣⥥⥮⥯￪￬")) return (Operator){POWER};
  if (within(c, 0x2190, 0x21FF) || within(c, 0x27F5, 0x27FF) || within(c, 0x2900, 0x297F) ||
      within(c, 0x2B30, 0x2B4C) || among_wide(c, U"⧴￩￫"))
    return (Operator){ARROW};
  if (among_wide(c, U"∎∏∐∑∞∟∠∡∢∫∬∭∮∯∰∱∲∳∿⊤⊥⊾⊿⋀⋁⋂⋃")) return (Operator){NONE};
  if (within(c, 0x2208, 0x22FF) || within(c, 0x2A66, 0x2AFA) || among_wide(c, U"⟂⟈⟉⟒⦷⧀⧁⧡⧣⧤⧥"))
    return (Operator){COMPARISON};
  return (Operator){NONE};
}

static bool is_space(int32_t c) {
  return c == ' ' || within(c, '\t', '\r') || c == 0x85 || c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F ||
         c == 0x3000 || c == 0xFEFF;
}

static bool is_digit(int32_t c) { return within(c, '0', '9'); }

static bool starts_word(int32_t c) {
  if (c < 0x80) return within(c | 0x20, 'a', 'z') || c == '_';
  return !is_space(c) && unicode_operator(c).token == NONE;
}

static bool starts_operator(int32_t c) {
  return c < 0x80 ? among(c, "=:.+-*/&|!<>?^%\\~$") : unicode_operator(c).token != NONE;
}

// Primes, combining marks, subscripts and superscripts.
static bool is_operator_suffix(int32_t c) {
  return c > 0x80 && (among_wide(c, U"²³¹⁗ⱼⱽ") || within(c, 0x2B0, 0x36F) || within(c, 0x1D2C, 0x1DBF) ||
                      within(c, 0x2032, 0x2037) || within(c, 0x2070, 0x209C) || within(c, 0x20D0, 0x20FF));
}

static void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static bool accept(TSLexer *lexer, int32_t c) {
  if (lexer->lookahead != c) return false;
  advance(lexer);
  return true;
}

static Operator read_ascii_operator(TSLexer *lexer) {
  Operator op = {NONE};
  char text[4] = {0};
  for (unsigned length = 0; length < 3 && starts_operator(lexer->lookahead) && lexer->lookahead < 0x80; length++) {
    text[length] = (char)lexer->lookahead;
    // `a<-1` is a comparison, which shows only after the minus.
    if (length == 1 && text[0] == '<' && text[1] == '-') {
      lexer->mark_end(lexer);
      advance(lexer);
      if (!accept(lexer, '-')) return (Operator){COMPARISON, MARKED};
      accept(lexer, '>');
      return (Operator){ARROW};
    }
    unsigned index = 0, count = sizeof ASCII_OPERATORS / sizeof *ASCII_OPERATORS;
    for (; index < count; index++) {
      const char *known = ASCII_OPERATORS[index].text;
      if (known[0] == text[0] && known[1] == text[1] && known[2] == text[2]) break;
    }
    if (index == count) break;
    op = ASCII_OPERATORS[index].op;
    advance(lexer);
  }
  return op;
}

// Reads the operator that the lexer stands at. A dot before a digit is given as FLOAT.
static Operator read_operator(TSLexer *lexer) {
  bool is_dotted = accept(lexer, '.');
  if (is_dotted) {
    if (accept(lexer, '.')) return accept(lexer, '.') ? (Operator){SPLAT, SYNTAX} : (Operator){ELLIPSIS};
    if (is_digit(lexer->lookahead)) return (Operator){FLOAT};
    if (among(lexer->lookahead, ":$?") || !starts_operator(lexer->lookahead)) return (Operator){DOT, SYNTAX};
  }
  Operator op;
  if (lexer->lookahead < 0x80) op = read_ascii_operator(lexer);
  else op = unicode_operator(lexer->lookahead), advance(lexer);
  if (op.flags & MARKED) return op;
  if ((is_dotted && op.token == ASSIGN) || (op.flags & UPDATES && accept(lexer, '='))) return (Operator){UPDATE, SYNTAX};
  if (op.token != RANGE && op.token != DOLLAR && !(op.flags & SYNTAX))
    while (is_operator_suffix(lexer->lookahead)) advance(lexer), op.flags = 0;
  return op;
}

// Enough of a word to tell whether it is a keyword.
typedef struct { char text[12]; } Word;

// Reads a word. With `mark` its end is marked, which leaves out the `!` of `a!=b`.
static Word read_word(TSLexer *lexer, bool mark) {
  Word word = {0};
  for (unsigned length = 0;; length++) {
    int32_t c = lexer->lookahead;
    if (c != '!' && !is_digit(c) && !starts_word(c)) break;
    if (c == '!' && mark) lexer->mark_end(lexer);
    advance(lexer);
    if (c == '!' && lexer->lookahead == '=') return word;
    if (length < sizeof word.text - 1) word.text[length] = c < 0x80 ? (char)c : '?';
  }
  if (mark) lexer->mark_end(lexer);
  return word;
}

// Whether the word is in a list in which each is followed by a space.
static bool is_one_of(const Word *word, const char *list) {
  while (*list) {
    const char *text = word->text;
    while (*text == *list) text++, list++;
    if (!*text && *list == ' ') return true;
    while (*list++ != ' ') {}
  }
  return false;
}
