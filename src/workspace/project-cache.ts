import { nodesMade } from "../core/syntax/grammar.ts";
import { limitHeapGrowth } from "../core/syntax/v8-flags.ts";
import { Project } from "./project.ts";
import { Texts } from "./texts.ts";
import type { Workspace } from "./workspace.ts";

/** A project is dropped, with all that hangs on it, once that and the index of its words take about this many bytes. */
const CACHE_BUDGET = 240e6;
/** Up to this many bytes, the heap may grow freely. */
const SMALL_PROJECT = 60e6;
/** With the outlines, graphs and answers that are built on them. */
const BYTES_A_CHARACTER = 5;
const BYTES_A_NODE = 300;

/** Keeps one project at a time, within a memory budget. */
export class ProjectCache {
  private project: Project | undefined;
  /** What `bytesSpent` was when the project began and at the last call, and the most between two calls. */
  private usage = { first: 0, latest: 0, most: 0 };

  constructor(private readonly workspace: Workspace) {}

  at(root: string): Project {
    const { project, usage } = this;
    if (project?.root !== root) return this.begin(root);
    const spent = bytesSpent(project);
    const taken = spent - usage.first;
    if (taken + project.texts.characters > SMALL_PROJECT) limitHeapGrowth(project.texts.isLarge ? 25 : 50);
    usage.most = Math.max(usage.most, spent - usage.latest);
    usage.latest = spent;
    // What a single file needs is kept however large it is, or else each file would read it all again.
    const room = Math.max(CACHE_BUDGET - project.texts.indexBytes, CACHE_BUDGET / 2);
    if (taken <= room + usage.most) return project;
    project.texts.trim();
    return this.begin(root, project.texts);
  }

  private begin(root: string, texts = new Texts(this.workspace.tree)): Project {
    this.project = new Project(root, this.workspace, texts);
    const spent = bytesSpent(this.project);
    this.usage = { first: spent, latest: spent, most: 0 };
    return this.project;
  }
}

function bytesSpent({ modelledCharacters }: Project): number {
  return modelledCharacters * BYTES_A_CHARACTER + nodesMade() * BYTES_A_NODE;
}
