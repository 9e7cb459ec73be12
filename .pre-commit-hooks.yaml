# Templates such as .pyx.tp have no language tag, so files are chosen by name.
# The hooks run serially: extlint has its own threads, and one fix can edit several files.
# They are verbose, or else pre-commit would hide what a passing run could not read.
- id: extlint
  name: extlint
  description: Find hazards in Cython, CUDA/C++ and Julia
  entry: extlint --force-exclude --quiet
  language: node
  files: (?i)\.((pyx|pxd|pxi)(\.in|\.tp)?|py|jl)$|\.(cu|cuh|h|hh|hpp|hxx|cpp|cc|cxx|inl|ipp|tpp|tcc|cuh?\.in|jinja2?|j2)$
  require_serial: true
  verbose: true

- id: extlint-fix
  name: extlint --fix
  description: Find hazards in Cython, CUDA/C++ and Julia, and apply the safe fixes
  entry: extlint --force-exclude --fix
  language: node
  files: (?i)\.((pyx|pxd|pxi)(\.in|\.tp)?|py|jl)$|\.(cu|cuh|h|hh|hpp|hxx|cpp|cc|cxx|inl|ipp|tpp|tcc|cuh?\.in|jinja2?|j2)$
  require_serial: true
  verbose: true
