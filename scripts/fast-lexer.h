// Compiled in before each generated parser. V8 does not optimise the lexers, so clang must have done it.
#include "tree_sitter/parser.h"

// Unrolled, the search of a table of characters becomes a switch.
#undef ADVANCE_MAP
#define ADVANCE_MAP(...)                                                               \
  {                                                                                    \
    static const uint16_t map[] = {__VA_ARGS__};                                       \
    uint16_t found = 0;                                                                \
    _Pragma("clang loop unroll(full)") for (uint32_t i = 0; i < sizeof(map) / 2; i += 2) { \
      if (map[i] == lookahead) {                                                       \
        found = map[i + 1] + 1;                                                        \
        break;                                                                         \
      }                                                                                \
    }                                                                                  \
    if (found) ADVANCE(found - 1)                                                      \
  }

// The letters of all alphabets make hundreds of ranges, of which ASCII needs only the first few.
__attribute__((noinline)) static bool sorted_set_contains(const TSCharacterRange *ranges, uint32_t count, int32_t c) {
  if (c >= 128) return set_contains(ranges, count, c);
  for (uint32_t i = 0; i < count && ranges[i].start <= c; i++) {
    if (c <= ranges[i].end) return true;
  }
  return false;
}
#define set_contains sorted_set_contains

// In `lexer->eof(lexer)`, this spares a call into the runtime for each character. At the end, the next one is 0.
#define eof(lexer) lookahead == 0 && (lexer->eof)(lexer)
