import { remember } from "../core/collections.ts";
import { LimitError, MAX_FLOW_NODES } from "../core/limits.ts";
import type { Location } from "../core/source-file.ts";
import type { Syntax, SyntaxNode } from "../core/syntax/node.ts";
import { type EdgeKind, FlowGraph, FlowNode, type Loop } from "./graph.ts";

export type Jump = "break" | "continue" | "return" | "raise";

/** Where a construct sends a jump from inside it. Nothing if it lets the jump pass. */
export type JumpTargets<S extends Syntax> = (jump: Jump) => FlowNode<S> | undefined;

/** A graph under construction: its nodes, the place that control has reached, and where jumps go from there. */
export class DraftGraph<S extends Syntax> {
  protected readonly nodes = new Map<SyntaxNode<S>, FlowNode<S>[]>();
  protected readonly opaque = new Set<SyntaxNode<S>>();
  protected currentLoop: Loop<S> | undefined;
  private size = 0;
  private readonly entry = new FlowNode<S>("join");
  private readonly exit = new FlowNode<S>("join");
  private readonly raised = new FlowNode<S>("join");
  private readonly namedLabels = new Map<string, FlowNode<S>>();
  private readonly constructs: JumpTargets<S>[] = [];
  /** Nothing after a jump. */
  private current: FlowNode<S> | undefined = this.entry;

  /** `owner` is what is listed as unread if the function is too large. */
  constructor(private readonly owner: Location) {}

  finish(): FlowGraph<S> {
    this.jumpTo(this.exit);
    return new FlowGraph(this.entry, this.exit, this.raised, { nodes: this.nodes, opaque: this.opaque });
  }

  /** A place to jump to, to be put down with `place`. Equal names give one label, as `goto` needs. */
  label(name?: string): FlowNode<S> {
    return name === undefined ? new FlowNode("join") : remember(this.namedLabels, name, () => this.label());
  }

  /** Control falls into the node, and goes on from it. */
  place(node: FlowNode<S>): FlowNode<S> {
    if (++this.size > MAX_FLOW_NODES)
      throw new LimitError(this.owner, `the function has more than ${MAX_FLOW_NODES} steps`);
    if (node.syntax) remember(this.nodes, node.syntax, () => []).push(node);
    node.loop = this.currentLoop;
    this.jumpTo(node);
    this.current = node;
    return node;
  }

  /** Adds a way on from here, and keeps the others. */
  forkTo(to: FlowNode<S>, kind: EdgeKind = "next"): void {
    if (!this.current) return;
    const edge = { from: this.current, to, kind };
    this.current.out.push(edge);
    to.in.push(edge);
  }

  jumpTo(to: FlowNode<S>, kind: EdgeKind = "next"): void {
    this.forkTo(to, kind);
    this.stop();
  }

  /** Control ends here, as at a call of `abort`. */
  stop(): void {
    this.current = undefined;
  }

  /** Jumps out, through every `finally` on the way. */
  leave(jump: Jump): void {
    this.jumpTo(this.targetOf(jump), jump === "raise" ? "raise" : "next");
  }

  /** Lowers `body` inside a construct that takes some jumps, as a `switch` takes `break`. */
  within(targets: JumpTargets<S>, body: () => void): void {
    this.constructs.push(targets);
    body();
    this.constructs.pop();
  }

  protected targetOf(jump: Jump): FlowNode<S> {
    for (let index = this.constructs.length - 1; index >= 0; index--) {
      const target = this.constructs[index]?.(jump);
      if (target) return target;
    }
    return jump === "raise" ? this.raised : this.exit;
  }
}
