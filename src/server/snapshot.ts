import { dirname } from "node:path";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { once, remember } from "../core/collections.ts";
import { causeOf } from "../core/errors.ts";
import type { Registry } from "../core/registry.ts";
import { lintFile } from "../engine/lint-file.ts";
import type { FileResult, Finding } from "../engine/result.ts";
import { Baselines } from "../known/baseline.ts";
import { requireValidPatterns } from "../project-rules/rules.ts";
import { discover, type Target } from "../workspace/discover.ts";
import { Workspace } from "../workspace/workspace.ts";
import { fileUri, pathOf } from "./positions.ts";

/** What there is to say about one buffer. */
export interface Checked {
  readonly result?: FileResult;
  /** Without those that the baseline hides. */
  readonly findings: readonly Finding[];
  /** Why it could not be linted, such as a bad settings file. */
  readonly failure?: string | undefined;
}

/** The disk and the open buffers at one moment. Any change makes a new one, so no result can be stale. */
export class Snapshot {
  private readonly documents: ReadonlyMap<string, TextDocument>;
  private readonly checked = new Map<string, Checked>();
  readonly workspace: () => Workspace;

  constructor(registry: Registry, documents: readonly TextDocument[]) {
    this.documents = new Map(
      documents.flatMap((document) => [pathOf(document.uri) ?? []].flat().map((path) => [path, document])),
    );
    const overlay = new Map([...this.documents].map(([path, document]) => [path, document.getText()]));
    this.workspace = once(() => new Workspace(registry, { overlay }));
  }

  /** As the editor spells it, which may be through a link. */
  uriOf(path: string): string {
    return this.documents.get(path)?.uri ?? fileUri(path);
  }

  check(uri: string): Checked {
    return remember(this.checked, uri, () => {
      try {
        const target = this.targetAt(uri);
        if (!target) return { findings: [] };
        const result = lintFile(this.workspace(), target);
        return { result, findings: this.notInBaseline([result]), failure: result.failure };
      } catch (error) {
        return { findings: [], failure: causeOf(error) };
      }
    });
  }

  notInBaseline(results: readonly FileResult[]): Finding[] {
    const targets = results.map(({ target }) => target);
    return new Baselines(this.workspace(), [], targets, undefined, false).compare(results).fresh;
  }

  /** Nothing for a file that the settings exclude. */
  private targetAt(uri: string): Target | undefined {
    const path = pathOf(uri);
    const workspace = this.workspace();
    if (!path || !workspace.registry.mayHoldCode(path)) return undefined;
    const [target] = discover(workspace, [path], true).targets;
    if (target) requireValidPatterns(workspace.settingsIn(dirname(path)).registry, workspace.projectAt(target.root));
    return target;
  }
}
