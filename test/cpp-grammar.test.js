import assert from "node:assert/strict";
import { test } from "node:test";
import { cpp } from "../parsers/cpp/language.ts";
import { allErrors } from "../src/engine/unread.ts";
import { modelOf } from "./support/project.js";

const open = (text) => modelOf(cpp, { "a.cu": text });
const errorsIn = (text) => {
  const model = open(text);
  return allErrors(model, model.regions()).map((error) => model.file.slice(error));
};
const nodesIn = (text, type) =>
  open(text)
    .regions()
    .flatMap(({ tree }) => tree.root.findAll(type));

const DECLARATIONS = [
  "__global__ void __launch_bounds__(256, 2) k(const __grid_constant__ P p, float* __restrict__ out);",
  "struct __align__(16) V { int a : 3 = 0; int : 0; __device__ operator bool() const = delete; };",
  "static const char* __device__ name();",
  "void f(S s = {}, T* = nullptr, int (C::*member)(int) const = 0) = delete;",
  "template <class T = int*, enable_if_t<N >= 2>* = nullptr, class... A> void f(A*... a);",
  "template <> int F::operator()<int>(int a) const { return operator()(a); }",
  "extern template class Box<int>;",
  "void f(void* p) { delete[] (char*)p; delete[] (p); auto g = [](int) {}; }",
  "template <class T> explicit Box(T) -> Box<T>;",
  "struct D : decltype(b), A... { using A::operator()...; using typename B::type; inline friend void f(D) {} };",
  "enum class [[nodiscard]] E : int { a [[deprecated]] = 1 }; enum : short { b };",
  "[[using gnu: cold, noinline]] void f();",
  "using L = Layout<Shape<Int<A>, Int<B>, Int<C>>, Stride<_1, Int<A * B>, Int<A * B * C>, Int<B * C>, Int<D>>>;",
];

const STATEMENTS = [
  "k<T, N><<<grid, n > 0 ? Size<T>::value : 1, 0, s>>>(a);",
  "auto f = [=] __device__ (int i) mutable noexcept -> int { return i; };",
  "auto g = [&, v{1}] mutable { return typename T::type{} + decltype(v)(1) + unsigned(v); };",
  "extern __shared__ float tile[];",
  "bool& flag(a ? b : c); auto p = new const char*[n];",
  "x = (j = 1, r) ? typeid(int*) : throw E(p->*m, o.template get(1), o.operator View());",
  'asm volatile("bar.sync %0;" :: "r"(id) : "memory");',
  "switch (c) { case '0' ... '7': break; }",
  "S s{.count{1, 2}};",
];

const MACROS = [
  "LIB_API inline T* LIB_CALL f(T* LIB_RESTRICT p) LIB_NOEXCEPT { return p; }",
  "class LIB_API Box { LIB_FN Box(int a) : a(a) {} LIB_FN explicit operator bool() const; LIB_DECLARE(Box) };",
  "LIB_DEPRECATED(2, 0) [[nodiscard]] std::size_t f(_In_ int a);",
  'TEST_CASE("a name", "[tag]") { EXPECT_THROW(auto x = f(), std::out_of_range); CHECK_TYPE(unsigned int, T*); }',
  "void f() {\n LIB_UNROLL\n for (;;) {}\n FOR_EACH(i, n) { g(i); }\n CHECK(g())\n LIB_TRY { g(va_arg(list, int)); }\n}",
  'void f() { printf("%" PRId64 "\\n", n); DISPATCH(type, g<T>(); h();); }',
  "int f() { try { g(); } LIB_CATCH; LIB_TRY { g(); } catch (...) {} try { g(); } catch_all(1) }",
  "EMIT_fill(0, float)\nEMIT_scale(1, unsigned int)\ninstantiate(char*)\ninstantiate(long)\n",
  "void f() {\n CALL_fill(0, a)\n CALL_scale(1, b)\n return;\n}",
  "void f() { EVAL(n, each, (int i) { int a = g(i), b = 1; if (a) h(b); }); }",
  "#define on_gpu __device__\non_gpu inline int f();",
];

for (const text of [...DECLARATIONS, ...STATEMENTS.map((statement) => `void f() { ${statement} }`), ...MACROS]) {
  test(`reads ${text.replaceAll("\n", " ")}`, () => assert.deepEqual(errorsIn(text), []));
}

const MISTAKES = [
  "int f() { return 1 }",
  "int f() { int a = ; }",
  "void f() { k<<<1, 2>>(a); }",
  "void f() { g(a,, b); }",
  "struct A { int a int b; };",
  "LIB_API int f() { if (x) else y(); }",
  "#define SIZE 4\nvoid f() { a = SIZE b = 2; }",
  "#if A\nint a;\n#else\nint b = (1 + ;\n#endif",
];

for (const text of MISTAKES)
  test(`reports ${text.replaceAll("\n", " ")}`, () => assert.notDeepEqual(errorsIn(text), []));

test("a launch has a kernel, a configuration and arguments", () => {
  const [launch] = nodesIn("void f() { a::k<B<int>><<<g, dim3(1, 2), size<B<int>>()>>>(x); }", "launch_expression");
  assert.equal(launch.field("function").text, "a::k<B<int>>");
  assert.deepEqual(
    launch.field("configuration").children.map(({ text }) => text),
    ["g", "dim3(1, 2)", "size<B<int>>()"],
  );
  assert.equal(launch.field("arguments").text, "(x)");
});

test("hiding a macro leaves the type and the name", () => {
  const [definition] = nodesIn("LIB_FN REAL* f(REAL x) { return x * MAX_N * y; }", "function_definition");
  assert.equal(definition.spelling, "REAL * f ( REAL x ) { return x * MAX_N * y ; }");
});

test("a macro's body is parsed as statements, members or a value, and a fragment is no error", () => {
  const text = `#define RUN(k) do { k##_impl<<<1, 1>>>(#k); } while (0)
#define GETTER(n) public: int n() const { return n##_; }
#define PAIR {1, 2}, f(3)
#define OPEN namespace lib {
`;
  const types = open(text)
    .regions()
    .map(({ tree }) => tree.root.children.map(({ type }) => type).join());
  assert.deepEqual(types, [
    "do_statement",
    "access_specifier,function_definition",
    "initializer_list,call_expression",
    "",
  ]);
  assert.deepEqual(errorsIn(text), []);
});

test("in a block, a product in parentheses initializes a variable", () => {
  const text =
    "void outer(Item* p); void f() { std::vector<float> v(rows * cols); dim3 g(a * b, c & d); void h(int* p); at(i) = 1; }";
  assert.deepEqual(
    nodesIn(text, "init_declarator").map((node) => node.text),
    ["v(rows * cols)", "g(a * b, c & d)"],
  );
});

test("a number in angle brackets after a member is a template argument", () => {
  const text =
    "void f() { x = o.get<0>(t) + Adder(s).Sum<2>(pair); if (a.x < n && b > (c) || i < 0 || i > (n - 1)) g(); }";
  assert.deepEqual(
    ["template_method", "template_function"].flatMap((type) => nodesIn(text, type)).map((node) => node.text),
    ["get<0>", "Sum<2>"],
  );
});

test("assignments and calls are no declarations", () => {
  const text =
    "void f() { s[i] = 0; s[i][j] = x; s[i](x); a::b = 1; a::b(x); g(x)(y); g(*p)[i] = 1; T<N>::g(x); auto [k, v] = m; }";
  assert.deepEqual(
    nodesIn(text, "declaration").map((node) => node.text),
    ["auto [k, v] = m;"],
  );
});
