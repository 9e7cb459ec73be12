ruleDirs: [rules]
# Left alone, ast-grep passes over these, even when they are named.
languageGlobs:
  cpp: ["*.cuh", "*.h", "*.hxx"]
