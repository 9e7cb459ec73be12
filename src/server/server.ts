import {
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  createConnection,
  DidChangeWatchedFilesNotification,
  type InitializeResult,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { causeOf } from "../core/errors.ts";
import { version } from "../core/package-files.ts";
import type { Registry } from "../core/registry.ts";
import { startParsers } from "../core/syntax/runtime.ts";
import { limitHeapGrowth } from "../core/syntax/v8-flags.ts";
import { actionsAt, FIX_ALL, QUICK_FIX, withEdit } from "./actions.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { hoverAt } from "./hover.ts";
import { pathOf } from "./positions.ts";
import { Snapshot } from "./snapshot.ts";

/** Other open files wait for a pause in typing. */
const PAUSE_MILLISECONDS = 200;

/** Speaks the Language Server Protocol on standard input and output, until the editor ends it. */
export async function serve(registry: Registry): Promise<number> {
  const server = new Server(registry);
  await startParsers();
  limitHeapGrowth(50);
  server.listen();
  return 0;
}

class Server {
  private readonly connection = createConnection(process.stdin, process.stdout);
  private readonly documents = new TextDocuments(TextDocument);
  private client: ClientCapabilities = {};
  private current: Snapshot | undefined;
  /** The documents whose diagnostics are still to be pushed, in order. */
  private readonly due = new Set<string>();
  private pushing: NodeJS.Timeout | undefined;
  private pause: NodeJS.Timeout | undefined;

  constructor(private readonly registry: Registry) {}

  listen(): void {
    const { connection, documents } = this;
    connection.onInitialize(({ capabilities }) => this.initialize(capabilities));
    connection.onInitialized(() => this.watchFiles());
    connection.onDidChangeWatchedFiles(({ changes }) => {
      if (changes.some(({ uri }) => this.mayMatter(uri))) this.changed();
    });
    documents.onDidChangeContent(({ document }) => this.changed(document.uri));
    documents.onDidSave(() => this.changed());
    documents.onDidClose(({ document: { uri } }) => {
      this.changed();
      if (!this.isPulled) connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    connection.languages.diagnostics.on(({ textDocument }) => ({
      kind: "full",
      items: diagnosticsOf(this.snapshot, textDocument.uri),
    }));
    connection.onCodeAction((params) => this.actions(params));
    connection.onCodeActionResolve((action) =>
      withEdit(this.snapshot, action).catch((error) => new ResponseError(LSPErrorCodes.RequestFailed, causeOf(error))),
    );
    connection.onHover((params) => hoverAt(this.snapshot, params));
    documents.listen(connection);
    connection.listen();
  }

  private get snapshot(): Snapshot {
    this.current ??= new Snapshot(this.registry, this.documents.all());
    return this.current;
  }

  /** A client that cannot be told to ask again would miss what a change to another file does. */
  private get isPulled(): boolean {
    return (
      this.client.textDocument?.diagnostic !== undefined && this.client.workspace?.diagnostics?.refreshSupport === true
    );
  }

  private initialize(client: ClientCapabilities): InitializeResult {
    this.client = client;
    return {
      serverInfo: { name: "extlint", version: version() },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [QUICK_FIX, FIX_ALL], resolveProvider: true },
        hoverProvider: true,
        ...(this.isPulled && {
          diagnosticProvider: { identifier: "extlint", interFileDependencies: true, workspaceDiagnostics: false },
        }),
      },
    };
  }

  private watchFiles(): void {
    if (!this.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: "**/*" }];
    this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(this.log);
  }

  /** A build writes thousands of objects, and git its own files. */
  private mayMatter(uri: string): boolean {
    return !/[/\\]\.git[/\\]|\.(?:o|obj|d|a|so|pyc|pyd|dll|log)$/.test(pathOf(uri) ?? "");
  }

  /** Any file may bear on any other, so all that are open are linted again: the edited one at once. */
  private changed(edited?: string): void {
    this.current = undefined;
    if (edited && !this.isPulled) this.push([edited]);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      const open = this.documents.keys();
      if (open.every((uri) => uri === edited)) return;
      if (!this.isPulled) this.push(open);
      else this.connection.languages.diagnostics.refresh().catch(this.log);
    }, PAUSE_MILLISECONDS);
  }

  /** One document a turn, so that newer edits are read first. */
  private push(uris: readonly string[]): void {
    for (const uri of uris) this.due.add(uri);
    if (this.due.size === 0) return;
    this.pushing ??= setTimeout(() => {
      const [uri = ""] = this.due;
      const document = this.documents.get(uri);
      this.due.delete(uri);
      this.pushing = undefined;
      if (document)
        this.connection.sendDiagnostics({
          uri,
          version: document.version,
          diagnostics: diagnosticsOf(this.snapshot, uri),
        });
      this.push([]);
    });
  }

  private async actions(params: CodeActionParams): Promise<CodeAction[]> {
    const { snapshot } = this;
    const offered = actionsAt(snapshot, params);
    const { resolveSupport, dataSupport, disabledSupport } = this.client.textDocument?.codeAction ?? {};
    if (dataSupport && resolveSupport?.properties.includes("edit")) return offered;
    const actions: CodeAction[] = [];
    for (const action of offered) {
      await withEdit(snapshot, action).then(
        (complete) => actions.push(complete),
        (error) => disabledSupport && actions.push({ ...action, disabled: { reason: causeOf(error) } }),
      );
    }
    return actions;
  }

  private readonly log = (error: unknown) => this.connection.console.warn(causeOf(error));
}
