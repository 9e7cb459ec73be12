import { Parser, type Tree } from "web-tree-sitter";
import { once } from "../collections.ts";
import { tuneV8 } from "./v8-flags.ts";

type CursorCall =
  `cursor_${"new" | "delete" | `goto_${"first_child" | "next_sibling" | "parent"}` | `${"start" | "end"}_index` | `current_${"node_type" | "field"}_id`}`;

/** Emscripten fills the object that it is given with the runtime's functions. */
const runtime = {} as Record<`_ts_tree_${CursorCall | "root_node"}_wasm`, (tree: number) => number>;

/** Must finish before anything is parsed. Call it late, since it tunes V8 for all threads. */
export const startParsers = once(() => {
  tuneV8();
  return Parser.init(runtime as object);
});

/**
 * A cursor that stays in the runtime's transfer buffer. The library's own copies itself in and out at every call, which
 * doubles the time of a walk. Nothing else may use the runtime until it is deleted.
 */
export class ResidentCursor {
  private readonly tree: number;

  constructor(tree: Tree) {
    this.tree = Reflect.get(tree, 0);
    runtime._ts_tree_root_node_wasm(this.tree);
    runtime._ts_tree_cursor_new_wasm(this.tree);
  }

  get typeId(): number {
    return runtime._ts_tree_cursor_current_node_type_id_wasm(this.tree);
  }

  get fieldId(): number {
    return runtime._ts_tree_cursor_current_field_id_wasm(this.tree);
  }

  get start(): number {
    return runtime._ts_tree_cursor_start_index_wasm(this.tree);
  }

  get end(): number {
    return runtime._ts_tree_cursor_end_index_wasm(this.tree);
  }

  gotoFirstChild(): boolean {
    return runtime._ts_tree_cursor_goto_first_child_wasm(this.tree) === 1;
  }

  gotoNextSibling(): boolean {
    return runtime._ts_tree_cursor_goto_next_sibling_wasm(this.tree) === 1;
  }

  gotoParent(): void {
    runtime._ts_tree_cursor_goto_parent_wasm(this.tree);
  }

  delete(): void {
    runtime._ts_tree_cursor_delete_wasm(this.tree);
  }
}
