import { spawn } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** What VS Code can do. A client that declares nothing is pushed diagnostics, and gets complete actions. */
export const MODERN = {
  textDocument: { diagnostic: {}, codeAction: { dataSupport: true, resolveSupport: { properties: ["edit"] } } },
  workspace: { diagnostics: { refreshSupport: true }, didChangeWatchedFiles: { dynamicRegistration: true } },
};

/** A client of the built `extlint server`. Files are given by absolute path. */
export class Editor {
  buffers = new Map();
  waiting = [];

  static async start(capabilities = MODERN) {
    const editor = new Editor();
    editor.process = spawn(process.execPath, [CLI, "server"], { stdio: ["pipe", "pipe", "inherit"] });
    editor.connection = createMessageConnection(editor.process.stdout, editor.process.stdin);
    const receive = (method, params) => {
      const served = editor.waiting.filter(({ wanted, test }) => method === wanted && test(params));
      editor.waiting = editor.waiting.filter((waiter) => !served.includes(waiter));
      for (const { resolve } of served) resolve(params);
      return null;
    };
    editor.connection.onNotification(receive);
    editor.connection.onRequest(receive);
    editor.connection.listen();
    await editor.connection.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities });
    await editor.connection.sendNotification("initialized", {});
    return editor;
  }

  async stop() {
    await this.connection.sendRequest("shutdown");
    await this.connection.sendNotification("exit");
    this.connection.dispose();
  }

  /** The parameters of the next such message from the server. */
  next(wanted, test = () => true) {
    return new Promise((resolve) => this.waiting.push({ wanted, test, resolve }));
  }

  pushed(file, test = () => true) {
    return this.next(
      "textDocument/publishDiagnostics",
      ({ uri, diagnostics }) => uri === uriOf(file) && test(diagnostics),
    );
  }

  /** Opens the file with this text, or changes its buffer. */
  type(file, text = fs.readFileSync(file, "utf8")) {
    const version = (this.buffers.get(file)?.version ?? 0) + 1;
    this.buffers.set(file, { version, text });
    const textDocument = { uri: uriOf(file), version };
    return version === 1
      ? this.connection.sendNotification("textDocument/didOpen", {
          textDocument: { ...textDocument, languageId: "", text },
        })
      : this.connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
  }

  close(file) {
    this.buffers.delete(file);
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(file) } });
  }

  /** Changes a file on disk, as another program would. */
  write(file, text) {
    fs.writeFileSync(file, text);
    return this.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: [{ uri: uriOf(file), type: 2 }],
    });
  }

  ask(method, file, params) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...params });
  }

  async diagnostics(file) {
    return (await this.ask("diagnostic", file)).items;
  }

  actions(file, line, only) {
    const position = { line, character: 0 };
    return this.ask("codeAction", file, {
      range: { start: position, end: position },
      context: { diagnostics: [], only },
    });
  }

  /** The text of each file after the action, by path. */
  async apply(action) {
    const { edit } = action.edit ? action : await this.connection.sendRequest("codeAction/resolve", action);
    const applied = Object.entries(edit.changes).map(([uri, edits]) => {
      const file = fileURLToPath(uri);
      const text = this.buffers.get(file)?.text ?? fs.readFileSync(file, "utf8");
      return [file, TextDocument.applyEdits(TextDocument.create(uri, "", 0, text), edits)];
    });
    return Object.fromEntries(applied);
  }
}

const uriOf = (file) => pathToFileURL(file).href;
