import { remember } from "../core/collections.ts";
import type { Location } from "../core/source-file.ts";
import type { Syntax, SyntaxNode } from "../core/syntax/node.ts";
import { DraftGraph, type Jump } from "./draft.ts";
import { FlowNode } from "./graph.ts";

type Lower = () => void;

/** How a piece of syntax steers control. */
export type Shape<S extends Syntax> =
  | { readonly kind: "and" | "or"; readonly left: SyntaxNode<S>; readonly right: SyntaxNode<S> }
  | { readonly kind: "not" | "group"; readonly operand: SyntaxNode<S> }
  | {
      readonly kind: "choice";
      readonly test: SyntaxNode<S>;
      readonly whenTrue: SyntaxNode<S>;
      readonly whenFalse: SyntaxNode<S>;
    }
  | { readonly kind: "constant"; readonly value: boolean }
  /** Its insides do not run here: a closure, or the operand of `sizeof`. */
  | { readonly kind: "opaque" }
  /** A statement that stands inside an expression. `lower` must not evaluate the whole of it again. */
  | { readonly kind: "control"; readonly lower: Lower };

/** What a language tells the builder about its expressions. */
export interface Dialect<S extends Syntax> {
  shapeOf(syntax: SyntaxNode<S>): Shape<S> | undefined;
  /** Whether a node gets a `may-raise` edge. Say yes in doubt: each analysis chooses which of them it follows. */
  mayRaise?(syntax: SyntaxNode<S>, role: string | undefined): boolean;
}

/** An expression, or code that sends control to one of two labels. */
export type Condition<S extends Syntax> = SyntaxNode<S> | ((whenTrue: FlowNode<S>, whenFalse: FlowNode<S>) => void);

export interface Arm<S extends Syntax> {
  /** None for `else`, or for a handler that takes every exception. */
  readonly test?: Condition<S> | undefined;
  readonly body: Lower;
}

export interface LoopParts<S extends Syntax> extends Arm<S> {
  readonly syntax: SyntaxNode<S>;
  readonly testsLast?: boolean;
  /** Runs after each round, also after `continue`. */
  readonly update?: Lower | undefined;
  /** Runs when the test fails, but not after `break`. */
  readonly otherwise?: Lower | undefined;
}

export interface TryParts<S extends Syntax> {
  readonly body: Lower;
  readonly handlers?: readonly Arm<S>[];
  /** Runs after a body that raised nothing. */
  readonly otherwise?: Lower | undefined;
  /** `finally`. It is lowered once for each way out, so that paths through it do not mix. */
  readonly cleanup?: Lower | undefined;
}

/** The constructs that languages share. A lowering walks a function's statements and names the construct of each. */
export class GraphBuilder<S extends Syntax> extends DraftGraph<S> {
  constructor(
    owner: Location,
    private readonly dialect: Dialect<S>,
  ) {
    super(owner);
  }

  /** Runs an expression or a simple statement: first its parts that branch, then all the rest as one step. */
  evaluate(syntax: SyntaxNode<S>, role?: string): FlowNode<S> {
    syntax.walk((part) => this.lowerIfBranching(part));
    return this.run(new FlowNode("step", syntax, role));
  }

  /** A condition that is no expression, such as whether a loop has more items or a `case` matches. */
  unknown(syntax: SyntaxNode<S> | undefined, role: string): Condition<S> {
    return (whenTrue, whenFalse) => this.decide(new FlowNode("test", syntax, role), whenTrue, whenFalse);
  }

  /** Sends control one way or the other. Each operand of `&&` and `||` is a test of its own, and `!` swaps the ways. */
  test(condition: Condition<S>, whenTrue: FlowNode<S>, whenFalse: FlowNode<S>): void {
    if (typeof condition === "function") {
      condition(whenTrue, whenFalse);
      return;
    }
    const shape = this.dialect.shapeOf(condition);
    switch (shape?.kind) {
      case "and":
      case "or": {
        const undecided = this.label();
        this.place(new FlowNode("step", this.hidden(condition)));
        this.test(
          shape.left,
          shape.kind === "and" ? undecided : whenTrue,
          shape.kind === "and" ? whenFalse : undecided,
        );
        this.place(undecided);
        this.test(shape.right, whenTrue, whenFalse);
        break;
      }
      case "not":
      case "group":
        this.place(new FlowNode("step", this.hidden(condition)));
        if (shape.kind === "not") this.test(shape.operand, whenFalse, whenTrue);
        else this.test(shape.operand, whenTrue, whenFalse);
        break;
      case "constant":
        this.place(new FlowNode("step", condition));
        this.jumpTo(shape.value ? whenTrue : whenFalse);
        break;
      default:
        condition.walk((part) => this.lowerIfBranching(part));
        this.decide(new FlowNode("test", condition), whenTrue, whenFalse);
    }
  }

  /** `if`, any number of `else if`, and perhaps `else`. */
  branch(arms: readonly Arm<S>[]): void {
    const done = this.label();
    this.firstThatHolds(arms, done);
    this.place(done);
  }

  loop({ syntax, test, testsLast, body, update, otherwise }: LoopParts<S>): void {
    const [head, round, next, failed, done] = [this.label(), this.label(), this.label(), this.label(), this.label()];
    const outer = this.currentLoop;
    this.currentLoop = { syntax, head, outer };
    this.place(head);
    if (test && !testsLast) this.test(test, round, failed);
    this.place(round);
    const targets: Partial<Record<Jump, FlowNode<S>>> = { break: done, continue: next };
    this.within((jump) => targets[jump], body);
    this.place(next);
    update?.();
    if (test && testsLast) this.test(test, head, failed);
    this.jumpTo(head);
    this.currentLoop = outer;
    this.place(failed);
    otherwise?.();
    this.place(done);
  }

  /** `try`. A `with` block is one with only a cleanup. */
  attempt({ cleanup, ...parts }: TryParts<S>): void {
    if (!cleanup) {
      this.handle(parts);
      return;
    }
    const waysOut = new Map<Jump, FlowNode<S>>();
    const done = this.label();
    this.within(
      (jump) => remember(waysOut, jump, () => this.label()),
      () => this.handle(parts),
    );
    cleanup();
    this.jumpTo(done);
    for (const [jump, label] of waysOut) {
      this.place(label);
      cleanup();
      this.jumpTo(this.targetOf(jump));
    }
    this.place(done);
  }

  private handle({ body, handlers = [], otherwise }: TryParts<S>): void {
    const [caught, done] = [this.label(), this.label()];
    this.within((jump) => (jump === "raise" && handlers.length > 0 ? caught : undefined), body);
    otherwise?.();
    if (handlers.length === 0) return;
    this.jumpTo(done);
    this.place(caught);
    this.firstThatHolds(handlers, done);
    this.jumpTo(this.targetOf("raise"));
    this.place(done);
  }

  /** Leaves control where no arm was taken. */
  private firstThatHolds(arms: readonly Arm<S>[], done: FlowNode<S>): void {
    for (const { test, body } of arms) {
      const [taken, skipped] = [this.label(), this.label()];
      if (test) this.test(test, taken, skipped);
      this.place(taken);
      body();
      this.jumpTo(done);
      this.place(skipped);
    }
  }

  /** False if the insides of `syntax` are now dealt with. */
  private lowerIfBranching(syntax: SyntaxNode<S>): boolean {
    const shape = this.dialect.shapeOf(syntax);
    const running = (part: SyntaxNode<S>) => () => this.evaluate(part);
    switch (shape?.kind) {
      case "and":
        this.branch([{ test: shape.left, body: running(shape.right) }]);
        break;
      case "or":
        this.branch([{ test: shape.left, body: () => {} }, { body: running(shape.right) }]);
        break;
      case "choice":
        this.branch([{ test: shape.test, body: running(shape.whenTrue) }, { body: running(shape.whenFalse) }]);
        break;
      case "control":
        shape.lower();
        break;
      case "opaque":
        break;
      default:
        return true;
    }
    this.hidden(syntax);
    return false;
  }

  private hidden(syntax: SyntaxNode<S>): SyntaxNode<S> {
    this.opaque.add(syntax);
    return syntax;
  }

  private decide(test: FlowNode<S>, whenTrue: FlowNode<S>, whenFalse: FlowNode<S>): void {
    this.run(test);
    this.forkTo(whenTrue, "true");
    this.jumpTo(whenFalse, "false");
  }

  private run(node: FlowNode<S>): FlowNode<S> {
    this.place(node);
    if (node.syntax && this.dialect.mayRaise?.(node.syntax, node.role))
      this.forkTo(this.targetOf("raise"), "may-raise");
    return node;
  }
}
