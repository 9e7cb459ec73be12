#include "tree-sitter-cpp/src/scanner.c"
