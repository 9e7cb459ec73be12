// Writes a `.pyx` in pure Python mode. It shares only the parser with the code that reads that mode.
import { cython } from "../../parsers/cython/index.ts";
import { CythonModel } from "../../parsers/cython/model.ts";
import { SourceFile } from "../../src/core/index.ts";

/** Its message names what pure Python mode cannot say. */
export class OnlyInPyx extends Error {}

function refuse(construct) {
  throw new OnlyInPyx(construct);
}

const BUILT_IN = /^(?:bint|s?size_t|ptrdiff_t|Py_ssize_t|Py_hash_t|Py_UCS4|complex)$/;

function primitive(text) {
  const words = text.replace(/(?<=short|long)\s+int\b/, "").replace(/^(un)?signed$/, "$& int");
  return `cython.${words.replace("unsigned", "u").replace("signed", "s").replace(/\s/g, "")}`;
}

function baseType(node) {
  const [first, ...rest] = node.children;
  let type = first.is("primitive_type") || BUILT_IN.test(first.text) ? primitive(first.text) : first.text;
  if (first.is("tuple_type"))
    type = first.token(",") ? `tuple[${first.children.map(heldType).join(", ")}]` : heldType(first.children[0]);
  const qualify = () => (type = node.token("const") && !type.includes("const[") ? `cython.const[${type}]` : type);
  for (const part of rest) {
    if (part.is("identifier")) type += `.${part.text}`;
    else if (part.child("type_option") || /array$/.test(type)) refuse("a buffer type");
    else
      type = `${qualify()}[${part.children.map((item) => (item.is("type_expression") ? heldType(item) : code(item))).join(", ")}]`;
  }
  return qualify();
}

/** The type of a parameter, a declarator or a cast. Of a function, its result. */
function heldType(holder) {
  const base = (holder.is("init_declarator") ? holder.parent : holder).field("type");
  const declarator = holder.child("declarator");
  if (holder.child("signature") || declarator?.field("inner")) refuse("a function pointer");
  if (declarator?.token("&")) refuse("a C++ reference");
  if (declarator?.field("c_name")) refuse("a C name");
  const stars = /^[\s*]*/.exec(declarator?.text ?? "")[0].replace(/\s/g, "");
  const type = [...stars].reduce((inner) => `cython.pointer[${inner}]`, base ? baseType(base) : "object");
  const sizes = declarator?.children.filter((child) => child.is("dimensions")) ?? [];
  if (sizes.some(({ children }) => children.length === 0)) refuse("an array without a size");
  return type + sizes.map(({ text }) => text).join("");
}

const isValue = (type) => type.text === type.field("type")?.text && !type.find((part) => part.is("primitive_type"));

/** Any code without declarations. */
function code(node) {
  if (node.is("new_expression")) refuse("`new`");
  if (node.is("char")) refuse("a character literal");
  if (node.is("for_from_statement")) refuse("`for ... from`");
  if (node.is("print_statement", "exec_statement")) refuse("a statement of Python 2");
  if (node.is("integer") && /[ul]$/i.test(node.text)) refuse("a literal with a suffix");
  if (node.is("address_of")) return `cython.address(${code(node.field("argument"))})`;
  if (node.is("cast")) {
    const check = node.token("?") ? ", typecheck=True" : "";
    return `cython.cast(${heldType(node.field("type"))}, ${code(node.field("value"))}${check})`;
  }
  if (node.is("size_of")) {
    const [inner] = node.children;
    const isType = inner.is("type_expression") && (!isValue(inner) || BUILT_IN.test(inner.text));
    return `cython.sizeof(${isType ? heldType(inner) : inner.text})`;
  }
  if (node.is("identifier") && node.fieldName !== "attribute" && node.fieldName !== "name") {
    const isGilBlock = /^(?:no)?gil$/.test(node.text) && node.closest("with_item");
    return node.text === "NULL" || isGilBlock ? `cython.${node.text}` : node.text;
  }
  const between = (start, end) => node.file.slice({ start, end });
  const inner = node.children.map(
    (child, index) => between(node.children[index - 1]?.end ?? node.start, child.start) + code(child),
  );
  return inner.join("") + between(node.children.at(-1)?.end ?? node.start, node.end);
}

const nameIn = (holder) => holder.child("declarator")?.field("name")?.text ?? refuse("a function pointer");

/** The decorators, and the `def` line from the parameters on. An annotation would reject None, so `locals` stands in. */
function header(node, parameters, isC) {
  const locals = [];
  const written = parameters.children.map((parameter) => {
    if (!parameter.child("declarator")) return code(parameter);
    if (parameter.find((part) => part.is("signature"))) refuse("a function pointer");
    const [name, type, value] = [nameIn(parameter), heldType(parameter), parameter.field("value")];
    const nullness = parameter.field("nullness")?.text ?? "";
    const isAnnotated = isC || nullness || /^cython\.\w+$/.test(type);
    if (!isAnnotated) locals.push(`${name}=${type}`);
    const annotation = isAnnotated ? `: ${type}${nullness.startsWith("or") ? " | None" : ""}` : "";
    return `${name}${annotation}${value ? ` = ${code(value)}` : ""}`;
  });
  const body = node.field("body");
  return {
    decorators: locals.length > 0 ? [`@cython.locals(${locals.join(", ")})`] : [],
    parameters: `(${written.join(", ")})`,
    ending: body ? `: ${code(body)}` : ":",
  };
}

function exceptval(clause) {
  if (clause.token("+")) refuse("`except +`");
  const value = clause.field("value");
  if (value?.text === "NULL") refuse("`except NULL`");
  if (!value) return `check=${clause.token("noexcept") ? "False" : "True"}`;
  return `${code(value)}${clause.token("?") ? ", check=True" : ""}`;
}

function cFunction(node, holder, signature) {
  if (!node.token(":")) refuse("a prototype");
  const { decorators, parameters, ending } = header(node, signature.field("parameters"), true);
  const clause = signature.child("exception_clause");
  const marks = [
    node.token("cpdef") ? "ccall" : "cfunc",
    node.children.some(({ text }) => text === "inline") && "inline",
    signature.token("nogil") && "nogil",
    signature.child("with_gil") && "with_gil",
    clause && `exceptval(${exceptval(clause)})`,
  ].filter(Boolean);
  const result = heldType(holder);
  const line = `def ${nameIn(holder)}${parameters}${result === "object" ? "" : ` -> ${result}`}${ending}`;
  return [...marks.map((mark) => `@cython.${mark}`), ...decorators, line];
}

function cDeclaration(line, node) {
  if (node.token("cpdef") && !node.find((part) => part.is("signature"))) refuse("a `cpdef` variable");
  const holders = node.children.filter((child) => child.is("init_declarator"));
  const signature = holders[0].child("declarator").child("signature");
  const modifiers = node.children.filter((child) => child.is("modifier")).map(({ text }) => text);
  const owner = line.ancestors.find(({ role }) => role === "function" || role === "class");
  const isField = owner?.role === "class" && !signature;
  if (!isField && modifiers.some((word) => word !== "inline")) refuse("`public` or `api`");
  if (signature && !node.token("ctypedef")) return cFunction(node, holders[0], signature);
  if (signature) refuse("a function pointer");
  if (node.token(";")) refuse("a declaration beside a statement");
  if (node.token("ctypedef")) return [`${nameIn(holders[0])} = cython.typedef(${heldType(holders[0])})`];
  if (!node.field("type") && owner?.role === "function") refuse("a `cdef` line without a type");
  return holders.map((holder) => {
    const [name, type, value] = [nameIn(holder), heldType(holder), holder.field("value")];
    if (modifiers.length > 0) return `${name} = cython.declare(${type}, visibility="${modifiers[0]}")`;
    if (!owner) return `${name} = cython.declare(${type}${value ? `, ${code(value)}` : ""})`;
    return `${name}: ${type}${value ? ` = ${code(value)}` : ""}`;
  });
}

function cimport(node) {
  const module = node.field("module_name");
  if (module?.text.startsWith(".")) refuse("a relative cimport");
  if (node.child("wildcard_import")) refuse("`cimport *`");
  const pathOf = (text) => (/^cython\b/.test(text) ? text : `cython.cimports.${text}`);
  if (module) return [node.text.replace(module.text, pathOf(module.text)).replace(/\bcimport\b/, "import")];
  return node.fields("name").map(({ text }) => {
    if (/^cython\.\w+$/.test(text)) refuse("a cimport of a member of `cython`");
    if (/^cython\b|\sas\s/.test(text)) return `import ${pathOf(text)}`;
    return text.includes(".") ? refuse("a dotted cimport without an alias") : `from cython.cimports import ${text}`;
  });
}

function typeDefinition(line, node) {
  const members = line.descendants.flatMap(({ node: member }) => {
    if (node.is("fused_definition")) return heldType(member);
    const holders = member.children.filter((child) => child.is("init_declarator"));
    return holders.map(
      (holder) =>
        `${nameIn(holder)}=${holder.find((part) => part.is("signature")) ? refuse("a function pointer") : heldType(holder)}`,
    );
  });
  const maker = node.is("fused_definition") ? "fused_type" : node.field("kind").text;
  if (members.length === 0 || maker === "cppclass") refuse("a C++ class or a forward declaration");
  return [`${node.field("name").text} = cython.${maker}(${members.join(", ")})`];
}

/** The lines that say what a statement says. */
function statement(line) {
  const { node } = line;
  if (!node) refuse("a syntax error");
  if (/^(?:IF|DEF|include)$/.test(line.keyword)) refuse("`IF`, `DEF` or `include`");
  if (node.token("cimport")) return cimport(node);
  if (node.is("c_declaration")) return cDeclaration(line, node);
  if (node.is("record_definition", "fused_definition")) return typeDefinition(line, node);
  if (node.is("property_definition")) refuse("a `property` block");
  if (node.is("c_block"))
    return node.token("nogil") || node.child("modifier") || !line.opensBlock
      ? refuse("a `cdef` block with options")
      : [];
  if (node.is("class_definition") && line.keyword !== "class") {
    return node.token(":") && !node.child("modifier")
      ? ["@cython.cclass", line.text.replace(/^cdef\s+/, "")]
      : refuse("a C++ class or a forward declaration");
  }
  if (!node.is("function_definition")) return [code(line.tree.root)];
  const { decorators, parameters, ending } = header(node, node.field("parameters"), false);
  const result = node.field("return_type");
  const opening = line.text.slice(0, node.field("name").end - line.start);
  return [...decorators, `${opening}${parameters}${result ? ` -> ${result.text}` : ""}${ending}`];
}

/** What only a `.pxd` can declare for a module in pure Python mode. */
const needsInterface = ({ role, parent, keyword, text }) =>
  !parent && (role === "extern" || role === "enum" || (keyword === "ctypedef" && text.includes("(")));

function namesDeclaredBy(line) {
  const own = [line, ...line.descendants].filter((inner) => !inner.ancestors.some(({ role }) => role === "record"));
  const names = own.flatMap(({ node }) => [
    node?.field("name"),
    ...(node?.findAll("init_declarator") ?? []).map((holder) =>
      holder.children[0].find((part) => part.fieldName === "name"),
    ),
  ]);
  return [...new Set(names.filter(Boolean).map(({ text }) => text))];
}

/**
 * The module's `.py`, and the `.pxd` named `side` that takes its extern blocks, if it has any. Each is a list of
 * `{ text, from }`, where `from` is the number of the line that the text stands for.
 */
export function toPureMode(source, side) {
  const file = new SourceFile("/module.pyx", source);
  const model = new CythonModel(file, { usesShortcuts: true }, cython);
  if (model.unread().length > 0) refuse("a syntax error");
  const [python, pxd] = [[], []];
  const add = (lines, text, from, step) =>
    lines.push(...text.split("\n").map((part, index) => ({ text: part, from: from + step * index })));
  const keep = (lines, first, end) => {
    for (let number = first; number < end; number++) add(lines, file.slice(file.line(number)), number, 1);
  };
  let next = 1;
  let isImported = false;
  for (const line of model.regions()) {
    const number = file.lineOf(line.start);
    if (number < next) continue;
    keep(python, next, number);
    if (!isImported && !/^(?:\w?["']|from __future__)/.test(line.text)) {
      add(python, "import cython", number, 0);
      isImported = true;
    }
    const isWhole = needsInterface(line) || line.role === "record" || line.role === "fused";
    next = file.lineOf((isWhole ? line.last : line).end) + 1;
    if (needsInterface(line) || (!line.parent && line.node?.token("cimport"))) keep(pxd, number, next);
    const names = needsInterface(line) ? namesDeclaredBy(line) : undefined;
    const lines = names ? [`from cython.cimports.${side} import ${names.join(", ")}`] : statement(line);
    if (names?.length === 0) refuse("an extern block without names");
    const indent = file.indentAt((line.parent?.role === "block" ? line.parent : line).start);
    const comment = file.slice({ start: line.end, end: file.lineAround(line.end).end });
    for (const text of lines) add(python, `${indent}${text}${text === lines.at(-1) ? comment : ""}`, number, 1);
  }
  keep(python, next, file.lineOf(file.text.length) + 1);
  // An import that nothing uses does not make a file Cython.
  if (isImported) add(python, "IS_COMPILED = cython.compiled", next, 0);
  return { python, pxd: model.regions().some(needsInterface) ? pxd : undefined };
}

/** A project with each `.pyx` in pure Python mode, and for a line of it, the place that it stands for. */
export function pureTwinOf(files) {
  const twin = {};
  const origins = {};
  for (const [name, source] of Object.entries(files)) {
    if (/\.(?:pxi|p\w+\.(?:in|tp)|templ\.pyx)$/.test(name)) refuse("an included file or a template");
    if (!name.endsWith(".pyx")) {
      twin[name] = /\.pxd$/.test(name) ? source : source.replaceAll(".pyx", ".py");
      continue;
    }
    const stem = name.slice(0, -".pyx".length);
    if (`${stem}.py` in files) refuse("a `.py` of the same name");
    const { python, pxd } = toPureMode(source, `${stem.split("/").at(-1)}_c`);
    for (const [path, lines] of [[`${stem}.py`, python], ...(pxd ? [[`${stem}_c.pxd`, pxd]] : [])]) {
      twin[path] = `${lines
        .map(({ text }) => text)
        .join("\n")
        .trimEnd()}\n`;
      origins[path] = lines.map(({ from }) => `${name}:${from}`);
    }
  }
  if (Object.keys(origins).length === 0) refuse("no `.pyx`");
  return { files: twin, originOf: (name, line) => origins[name]?.[line - 1] ?? `${name}:${line}` };
}
