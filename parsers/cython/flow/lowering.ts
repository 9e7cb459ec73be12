import { type Arm, type Condition, type FlowGraph, GraphBuilder } from "../../../src/flow/index.ts";
import { calleeName } from "../names/resolve.ts";
import type { Scope } from "../names/scopes.ts";
import type { CythonNode, CythonSyntax } from "../node.ts";
import type { Statement } from "../outline/statement.ts";
import { dialect, type Role } from "./dialect.ts";

const ENDS_PROCESS = /^(?:libc\.stdlib\.(?:abort|exit|_Exit)|posix\.unistd\._exit|cpython\.[\w.]*Py_FatalError)$/;
/** Context managers that exist to swallow an exception. Any other is taken to pass it on. */
const SWALLOWS = /^(?:suppress|raises|assertRaises\w*)$/;
const CATCHES_ALL = /^(?:Base)?Exception$/;

/** The graph of a function's body, or of a module's or class's own statements. Every line must have been read. */
export function lower(scope: Scope): FlowGraph<CythonSyntax> {
  const { model, owner, extent } = scope;
  const builder = new GraphBuilder<CythonSyntax>(model.file.at(extent.start, owner?.end), dialect);
  const lowering = new Lowering(builder);
  if (owner) lowering.blockOf(owner);
  else lowering.lines(model.outline.statements[0]);
  return builder.finish();
}

/** The variable of `for i from 0 <= i < n`, where it stands between the bounds. */
export function counterOf(loop: CythonNode): CythonNode | undefined {
  return loop.is("for_from_statement") ? loop.field("right")?.children[1] : undefined;
}

/** The `elif`, `else`, `except` and `finally` lines that continue a statement. */
export function clausesAfter(first: Statement): Statement[] {
  const clauses = [];
  for (let line = first.next; line?.node?.type.endsWith("_clause"); line = line.next) clauses.push(line);
  return clauses;
}

class Lowering {
  constructor(private readonly builder: GraphBuilder<CythonSyntax>) {}

  /** A line and the siblings after it. */
  lines(first: Statement | undefined): void {
    for (let line = first; line; line = line.next) {
      if (line.node && !line.node.type.endsWith("_clause")) this.line(line, line.node);
    }
  }

  blockOf(header: Statement): void {
    for (const statement of header.node?.field("body")?.children ?? []) this.simple(statement);
    if (header.last !== header) this.lines(header.model.outline.statements[header.index + 1]);
  }

  private bodyOf(header: Statement | undefined): (() => void) | undefined {
    return header && (() => this.blockOf(header));
  }

  private line(line: Statement, node: CythonNode): void {
    switch (node.type) {
      case "if_statement":
        this.builder.branch([line, ...clausesAfter(line)].map((arm) => this.arm(arm, arm.node?.field("condition"))));
        break;
      case "while_statement":
      case "for_statement":
      case "for_from_statement":
        this.loop(line, node);
        break;
      case "try_statement":
        this.attempt(line);
        break;
      case "with_statement":
        this.with(line, node);
        break;
      case "match_statement":
        this.match(line, node);
        break;
      case "c_block":
        for (const declaration of node.children) this.simple(declaration);
        this.blockOf(line);
        break;
      default:
        if (line.role !== "plain" && (line.role !== "declaration" || node.field("body")))
          this.step(node.allChildren[0], "definition");
        else for (const statement of line.tree.root.children) this.simple(statement);
    }
  }

  private simple(statement: CythonNode): void {
    const { builder } = this;
    if (statement.is("c_declaration")) {
      for (const part of statement.children) {
        if (part.is("init_declarator") ? part.field("value") : part.type.endsWith("_statement")) this.simple(part);
      }
    } else if (statement.is("assert_statement")) this.assertion(statement);
    else if (!statement.is("modifier")) {
      builder.evaluate(statement);
      if (statement.is("return_statement")) builder.leave("return");
      else if (statement.is("raise_statement")) builder.leave("raise");
      else if (statement.is("break_statement")) builder.leave("break");
      else if (statement.is("continue_statement")) builder.leave("continue");
      else if (statement.is("expression_statement")) this.leaveIfFatal(statement.child("call"));
    }
  }

  private leaveIfFatal(call: CythonNode | undefined): void {
    const name = /(?:abort|exit|FatalError)$/i.test(call?.field("function")?.text ?? "") ? calleeName(call) : undefined;
    if (name === "sys.exit") this.builder.leave("raise");
    else if (ENDS_PROCESS.test(name ?? "")) this.builder.stop();
  }

  private assertion(statement: CythonNode): void {
    const [test, message] = statement.children;
    const fail = () => {
      this.step(message);
      this.step(statement.token("assert"), "failed-assertion");
      this.builder.leave("raise");
    };
    this.builder.branch([{ test, body: () => {} }, { body: fail }]);
  }

  private loop(line: Statement, syntax: CythonNode): void {
    this.step(syntax.field("right"));
    this.step(syntax.field("step"));
    this.builder.loop({
      syntax,
      test: syntax.field("condition") ?? this.unknown(syntax.token("for"), "next-item"),
      body: () => {
        this.step(syntax.field("left") ?? counterOf(syntax), "loop-target");
        this.blockOf(line);
      },
      otherwise: this.bodyOf(clausesAfter(line)[0]),
    });
  }

  private attempt(line: Statement): void {
    const clauses = clausesAfter(line);
    const clause = (keyword: string) => this.bodyOf(clauses.find((other) => other.keyword === keyword));
    this.builder.attempt({
      body: () => this.blockOf(line),
      handlers: clauses.filter(({ keyword }) => keyword === "except").map((handler) => this.handler(handler)),
      otherwise: clause("else"),
      cleanup: clause("finally"),
    });
  }

  private handler(line: Statement): Arm<CythonSyntax> {
    const value = line.node?.field("value");
    const caught = value?.is("as_pattern") ? value.children[0] : value;
    return {
      test: caught && !CATCHES_ALL.test(caught.text) ? this.unknown(caught, "handler") : undefined,
      body: () => {
        this.step(value?.field("alias"));
        this.blockOf(line);
      },
    };
  }

  private with(line: Statement, node: CythonNode): void {
    const items = node.child("with_clause")?.children ?? [];
    for (const item of items) this.step(item);
    const swallows = items.some((item) => item.find((part) => part.is("identifier") && SWALLOWS.test(part.text)));
    this.builder.attempt({
      body: () => this.blockOf(line),
      handlers: swallows ? [{ test: this.unknown(node.token("with"), "handler"), body: () => {} }] : [],
    });
  }

  private match(line: Statement, node: CythonNode): void {
    const { builder } = this;
    for (const subject of node.fields("subject")) this.step(subject);
    const cases = line.descendants.filter(({ parent }) => parent === line);
    builder.branch(
      cases.map((arm) => {
        const [pattern, guard] = [arm.node?.child("case_pattern"), arm.node?.field("guard")?.children[0]];
        return this.arm(arm, (taken, skipped) => {
          const matched = guard ? builder.label() : taken;
          if (pattern?.text === "_") builder.jumpTo(matched);
          else builder.test(this.unknown(pattern, "case"), matched, skipped);
          if (!guard) return;
          builder.place(matched);
          builder.test(guard, taken, skipped);
        });
      }),
    );
  }

  private arm(line: Statement, test: Condition<CythonSyntax> | undefined): Arm<CythonSyntax> {
    return { test, body: () => this.blockOf(line) };
  }

  private step(syntax: CythonNode | undefined, role?: Role): void {
    if (syntax) this.builder.evaluate(syntax, role);
  }

  private unknown(syntax: CythonNode | undefined, role: Role): Condition<CythonSyntax> {
    return this.builder.unknown(syntax, role);
  }
}
