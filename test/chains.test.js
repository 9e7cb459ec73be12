import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chainSearch } from "../parsers/cython/functions/chains.ts";

test("a search along a chain finds the items with a name, nearest first, in whatever order it is asked", () => {
  const spec = fc.record({ back: fc.integer({ min: 1, max: 3 }), name: fc.integer({ min: 0, max: 30 }).map(String) });
  const agrees = (specs, starts) => {
    const items = specs.map(({ back, name }, index) => ({ name, next: index - back }));
    const search = chainSearch(
      ({ next }) => items[next],
      ({ name }) => [name],
    );
    for (const start of starts) {
      const name = String(start % 31);
      const first = items[start % items.length];
      const chain = [];
      for (let item = first; item; item = items[item.next]) chain.push(item);
      const having = (found) => found.filter((item) => item.name === name);
      assert.deepEqual(having([...search(first, name)]), having(chain));
    }
  };
  const specs = fc.array(spec, { minLength: 1, maxLength: 200, size: "max" });
  fc.assert(fc.property(specs, fc.array(fc.nat(), { minLength: 20 }), agrees), { seed: 1, numRuns: 50 });
});

test("a search passes over a long chain in few steps, and ends in a cycle", () => {
  const items = Array.from({ length: 4000 }, (_, index) => ({ index }));
  const search = chainSearch(
    ({ index }) => items.at(index - 1),
    ({ index }) => [`m${index}`],
  );
  const yielded = [...search(items.at(-1), "m0")];
  assert.equal(yielded.at(-1), items[0]);
  assert.ok(yielded.length < 30, `${yielded.length} items`);
});
