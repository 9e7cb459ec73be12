import {
  assignmentTo,
  blocksInFunction,
  type CythonModel,
  type CythonNode,
  cython,
  externalName,
  handlersFor,
  resolve,
  type Statement,
  testsAround,
} from "../../parsers/cython/index.ts";
import { defineRule, quote, type RuleContext, replace } from "../../src/core/index.ts";

const table = (pairs: string) =>
  new Map(pairs.split(/\s+/).map((pair) => pair.split(":") as [string, string | undefined]));

/** The same object, or a function that only passed its arguments on, under a name that NumPy 1 has too. */
const ALIASES = table(`NaN:nan NAN:nan Inf:inf Infinity:inf infty:inf PINF:inf float_:float64 complex_:complex128
  cfloat:complex128 singlecomplex:complex64 longfloat:longdouble longcomplex:clongdouble clongfloat:clongdouble
  string_:bytes_ unicode_:str_ bool8:bool_ int0:intp uint0:uintp object0:object_ str0:str_ bytes0:bytes_ void0:void
  product:prod cumproduct:cumprod alltrue:all sometrue:any round_:round row_stack:vstack mat:asmatrix`);

/** With the nearest replacement, if there is one. */
const OTHERS = table(`NINF:-inf PZERO:0.0 NZERO:-0.0 in1d:isin trapz:trapezoid msort:sort asfarray:asarray cast:asarray
  find_common_type:result_type issubsctype:issubdtype issubclass_:issubclass obj2sctype:dtype sctype2char:dtype
  int:int_ float:float64 complex:complex128 object:object_ str:str_ unicode:str_ recfromcsv:genfromtxt
  recfromtxt:genfromtxt seterrobj:errstate geterrobj:geterr set_string_function:set_printoptions issctype sctypes
  maximum_sctype byte_bounds compare_chararrays format_parser DataSource deprecate deprecate_with_doc safe_eval
  fastCopyAndTranspose get_array_wrap set_numeric_ops add_newdoc add_docstring lookfor who`);

/** Whether the code is there for old releases. */
function isGuarded(node: CythonNode): boolean {
  const isForOldRelease = (handler: Statement) => /^except\s*:|AttributeError|ImportError/.test(handler.text);
  const isFallback = blocksInFunction(node).some((block) => block.keyword === "except" && isForOldRelease(block));
  return (
    isFallback ||
    handlersFor(node).some(isForOldRelease) ||
    testsAround(node).some(({ text }) => /hasattr|version|(?:numpy|np)_?(?:\d|[lg][te])/i.test(text))
  );
}

function check(name: CythonNode, spell: (alias: string) => string, { report }: RuleContext<CythonModel>): void {
  const alias = ALIASES.get(name.text);
  if (isGuarded(name)) return;
  const instead = alias ?? OTHERS.get(name.text);
  report({
    at: name,
    message: `NumPy 2 has no ${quote(name.text)}, so this line compiles and then fails when it runs.`,
    advice: instead ? `Use \`${instead}\`.` : "See NumPy's migration guide for a replacement.",
    fix: alias ? { title: `Use \`${alias}\``, edits: [replace(name, spell(alias))] } : undefined,
    noFixBecause: "no other name means exactly the same",
  });
}

const isRemoved = (name: string) => ALIASES.has(name) || OTHERS.has(name);

export default defineRule({
  id: "cython/numpy2-removed",
  language: cython,
  severity: "error",
  fixes: "safe",
  docs: {
    summary: "A name that NumPy 2 no longer has, such as `np.NaN` or `np.float_`.",
    why: "Cython looks these up at run time, so the module compiles and raises AttributeError only when the line runs. Python linters do not read `.pyx` files.",
    exempt:
      "C types such as `np.float_t`, strings, and code behind a test of the version or a handler for AttributeError.",
    fix: "Safe, where the name was an exact alias of one that both NumPy 1 and 2 have.",
    bad: { "mean.pyx": "import numpy as np\n\nEMPTY = np.NaN\n" },
    good: { "mean.pyx": "import numpy as np\n\nEMPTY = np.nan\n" },
  },
  triggers: new RegExp(`\\.(?:${[...ALIASES.keys(), ...OTHERS.keys()].join("|")})\\b|from\\s+numpy\\s+import`),
  worthParsing: (model, { index }) => !/\bcython$/.test(model.code.slice(Math.max(0, index - 7), index)),
  visit: {
    attribute(node, context) {
      const [object, name] = [node.field("object"), node.field("attribute")];
      if (!object || !name || !isRemoved(name.text) || externalName(object) !== "numpy" || assignmentTo(node)) return;
      if (resolve(object).some((entity) => entity.kind === "external" && !entity.isCimport))
        check(name, (alias) => alias, context);
    },
    import_from_statement(node, context) {
      if (node.field("module_name")?.text !== "numpy" || !node.token("import")) return;
      for (const item of node.fields("name")) {
        const name = item.field("name") ?? item;
        if (isRemoved(name.text)) check(name, (alias) => (name === item ? `${alias} as ${name.text}` : alias), context);
      }
    },
  },
});
