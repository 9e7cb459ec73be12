id: namespace-std
language: cpp
rule:
  kind: namespace_definition
  has: { field: name, regex: ^std$ }
---
id: noinline
language: cpp
rule:
  any: [{ kind: identifier }, { kind: type_identifier }]
  regex: ^__noinline__$
---
id: thrust-name
language: cpp
rule:
  kind: qualified_identifier
  regex: ^thrust::(pair|tuple|get|make_pair|make_tuple|plus|minimum|maximum|distance|complex|optional)\b
