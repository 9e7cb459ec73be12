// The rules between which only later tokens decide, beside those of the stock grammar.
export default [
  ["storage_class_specifier", "template_instantiation"],
  ["sized_type_specifier", "_converted_type"],
  ["type_specifier", "_converted_type"],
  ["_declarator", "operator_call"],
  ["type_specifier", "typename_name"],
  ["field_expression", "template_method"],
  ["expression", "lambda_capture_initializer"],
  ["_class_name", "typename_name"],
  ["_declaration_specifiers", "_constructor_specifiers", "friend_declaration"],
  ["template_function", "qualified_identifier"],
  ["_declarator", "pointer_name"],
  ["_declarator", "reference_name"],
  ["expression", "_class_name"],
  ["init_declarator", "constructed"],
];
