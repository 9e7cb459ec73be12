import { oncePer, remember } from "../../../src/core/index.ts";
import { ownerOf } from "../flow/function-flow.ts";
import { headOf } from "../functions/execution-space.ts";
import { type Declared, localNamed, localOf } from "../names/declarations.ts";
import type { CppNode } from "../node.ts";
import { callOf } from "../syntax/expressions.ts";
import type { Value } from "./polynomial.ts";

/** Calls are followed no deeper than this. */
const MOST_CALLS = 4;

/** A piece of code in one frame. */
export interface Site {
  readonly node: CppNode;
  readonly frame: Frame;
}

/** A function, a lambda or a macro's body as one call runs it, or on its own. */
export class Frame {
  /** What has been worked out, by expression or by a variable's set of definitions. */
  readonly values = new Map<CppNode | string, Value>();
  /** Tells the atoms of this call from those of another. */
  readonly id: string;
  private readonly depth: number;
  private readonly callees = new Map<CppNode, Frame | undefined>();

  constructor(
    readonly owner: CppNode,
    readonly caller?: Site,
    /** Its parameters are taken for what their types and names suggest, so that no caller is looked for. */
    readonly isSupposed = false,
  ) {
    this.id = caller ? `${caller.frame.id}/${caller.node.start}` : "";
    this.depth = caller ? caller.frame.depth + 1 : 0;
  }

  get isMacro(): boolean {
    return this.owner.is("translation_unit");
  }

  /** Nothing if the call lies too deep, or is recursive. */
  enter(call: CppNode, callee: CppNode): Frame | undefined {
    return remember(this.callees, call, () => {
      const isTooDeep =
        this.depth >= MOST_CALLS ||
        callChainOf({ node: call, frame: this }).some(({ frame }) => frame.owner === callee);
      return isTooDeep ? undefined : new Frame(callee, { node: call, frame: this });
    });
  }

  /** What the call passed. */
  argumentAt(position: number): Site | undefined {
    const node = this.caller && callOf(this.caller.node)?.arguments[position];
    return node && this.caller && { node, frame: this.caller.frame };
  }
}

/** A function on its own. A lambda counts as run where it is written, so that its captures are known. */
export const frameOf: (owner: CppNode) => Frame = oncePer(
  (owner) =>
    new Frame(owner, owner.is("lambda_expression") ? { node: owner, frame: frameOf(ownerOf(owner)) } : undefined),
);

/** Like `frameOf`, for a first look. It is not kept. A kernel's parameters leave nothing to suppose. */
export function supposedFrameOf(owner: CppNode): Frame {
  if (owner.is("function_definition") && headOf(owner.model, owner).space === "global") return frameOf(owner);
  const around = owner.is("lambda_expression") ? { node: owner, frame: supposedFrameOf(ownerOf(owner)) } : undefined;
  return new Frame(owner, around, true);
}

export function siteOf(node: CppNode): Site {
  return { node, frame: frameOf(ownerOf(node)) };
}

/** A site, and then each call that led to it. */
export function callChainOf(site: Site): Site[] {
  const chain = [];
  for (let at: Site | undefined = site; at; at = at.frame.caller) chain.push(at);
  return chain;
}

/** A name's variable, with the place in that variable's own frame where it is read; or a macro's argument. */
export interface Meaning extends Site {
  readonly variable?: Declared;
}

/** Looks out of lambdas and macros. Nothing for a name that no function on the way declares. */
export function meaningOf(name: CppNode, start: Frame): Meaning | undefined {
  let variable = localOf(name);
  for (const { node, frame } of callChainOf({ node: name, frame: start })) {
    const { owner } = frame;
    variable ??= localNamed(node, name.text);
    const isOwn = variable?.nameNode.root === owner.root && owner.contains(variable.nameNode);
    if (variable && (isOwn || owner.is("function_definition"))) return { node, frame, variable };
    if (owner.is("function_definition")) break;
    const parameters = frame.isMacro ? node.model.outline.macroAt(node.start)?.parameters : undefined;
    const argument = !variable && parameters && frame.argumentAt(parameters.indexOf(name.text));
    if (argument) return argument;
  }
  return undefined;
}
