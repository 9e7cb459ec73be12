import { dirname, join } from "node:path";
import { remember } from "../core/collections.ts";
import type { FileModel, Language } from "../core/language.ts";
import { foldersUpFrom, relativePath } from "../core/paths.ts";
import type { Project as ProjectQuestions } from "../core/project.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Settings } from "../settings/settings.ts";
import { leadsToFile, UnreadableError } from "./file-tree.ts";
import type { OwnFiles } from "./own-files.ts";
import { whyNotText } from "./text-check.ts";
import type { Texts } from "./texts.ts";
import type { Workspace } from "./workspace.ts";

/** The workspace's view of one repository. */
export class Project implements ProjectQuestions {
  readonly usesShortcuts: boolean;
  private readonly units = new Map<string, ReturnType<ProjectQuestions["modelsIn"]>>();
  private readonly models = new Map<Language, Map<string, FileModel | undefined>>();
  private readonly own: OwnFiles;
  private twin: Project | undefined;
  /** As a clause, the first question that could not be answered in full: a file was unreadable or not checked out. */
  gap: string | undefined;
  /** The length of the files that have a model. */
  modelledCharacters = 0;

  constructor(
    readonly root: string,
    readonly workspace: Workspace,
    readonly texts: Texts,
    private readonly isStrict = false,
  ) {
    this.usesShortcuts = workspace.options.usesShortcuts ?? true;
    this.own = workspace.ownFilesAt(root);
  }

  /** The same project with models of its own, which has met no gap yet and throws at the first. */
  strictTwin(): Project {
    if (!this.twin || this.twin.gap !== undefined) this.twin = new Project(this.root, this.workspace, this.texts, true);
    return this.twin;
  }

  read(path: string): SourceFile | undefined {
    return this.exists(path) ? this.checked(path, this.texts.load(path)) : undefined;
  }

  glance(path: string): SourceFile | undefined {
    return this.exists(path) ? this.checked(path, this.texts.glance(path)) : undefined;
  }

  peek<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined {
    if (!this.texts.isLarge || this.models.get(language)?.has(path)) return this.model(language, path);
    const file = this.glance(path);
    return file && (openAs(this, language, file) as Model);
  }

  recall<T>(question: object, word: string, answer: () => T): T {
    const answers = this.texts.answersTo(question);
    const known = answers.get(word);
    // The gap may have been met before the answer was sought, so a strict project must see for itself.
    if (known && !(this.isStrict && known.gap !== undefined)) {
      this.gap ??= known.gap;
      return known.value as T;
    }
    const value = answer();
    answers.set(word, { value, gap: this.gap });
    return value;
  }

  readOrFail(path: string): SourceFile {
    const file = this.texts.load(path);
    if (file instanceof UnreadableError) throw file;
    return file;
  }

  model<Model extends FileModel>(language: Language<Model>, path: string): Model | undefined {
    const models = remember(this.models, language, () => new Map());
    return remember(models, path, () => {
      if (!language.files.test(path) && this.workspace.registry.hostsOf(path).length > 0) {
        return this.unitsIn(path).find((unit) => unit.language === language)?.model;
      }
      const file = this.read(path);
      this.modelledCharacters += file?.text.length ?? 0;
      return file && openAs(this, language, file);
    }) as Model | undefined;
  }

  modelsIn(path: string): ReturnType<ProjectQuestions["modelsIn"]> {
    const language = this.workspace.registry.languageOf(path);
    const model = language && this.model(language, path);
    return [...(model ? [{ language, model }] : []), ...this.unitsIn(path)];
  }

  private unitsIn(path: string): ReturnType<ProjectQuestions["modelsIn"]> {
    return remember(this.units, path, () => {
      const file = this.read(path);
      return file ? openUnits(this, file) : [];
    });
  }

  filesMentioning(pattern: RegExp, word: string): readonly string[] {
    const search = () => this.texts.searchOf(this.files(pattern), (path) => this.glance(path));
    return this.recall(pattern, "", search).holdersOf(word);
  }

  hasFile(path: string): boolean {
    if (this.workspace.tree.hasFile(path)) return true;
    if (this.own.checkout.absentFiles().has(path)) this.meetAbsent(path);
    this.meetIfUnlisted(dirname(path));
    return false;
  }

  hasFolder(path: string): boolean {
    if (this.workspace.tree.kindOf(path) === "folder") return true;
    if (this.own.checkout.incompleteFolders().has(path)) this.meetAbsent(path);
    return false;
  }

  filesIn(folder: string): string[] {
    const entries = [...this.workspace.tree.entries(folder)];
    this.meetIfUnlisted(folder);
    this.meetAnyAbsent((path) => dirname(path) === folder);
    return entries.flatMap(([name, kind]) => (kind === "folder" ? [] : [join(folder, name)])).sort();
  }

  files(pattern: RegExp): readonly string[] {
    for (const folder of this.own.all().unlisted) this.meetIfUnlisted(folder);
    this.meetAnyAbsent((path) => pattern.test(path));
    return this.own.matching(pattern);
  }

  foldersUpFrom(folder: string): string[] {
    return foldersUpFrom(folder, this.root);
  }

  settingsIn(folder: string): Settings {
    return this.workspace.settingsIn(folder);
  }

  private exists(path: string): boolean {
    return this.texts.has(path) || this.hasFile(path);
  }

  private checked(path: string, file: SourceFile | UnreadableError): SourceFile | undefined {
    if (file instanceof UnreadableError) {
      if (this.workspace.tree.kindOf(path) !== "link" || leadsToFile(path)) this.meetUnreadable(path, file.why);
      return undefined;
    }
    const problem = whyNotText(file);
    if (problem) this.meetUnreadable(path, problem.reason);
    return file;
  }

  private meetIfUnlisted(folder: string): void {
    const cause = this.workspace.tree.unlisted.get(folder);
    if (cause) this.meetUnreadable(folder, cause);
  }

  private meetAnyAbsent(matches: (path: string) => boolean): void {
    const absent = this.gap === undefined ? [...this.own.checkout.absentFiles()].find(matches) : undefined;
    if (absent) this.meetAbsent(absent);
  }

  private meetAbsent(path: string): void {
    this.meet(path, "this sparse checkout lacks");
  }

  private meetUnreadable(path: string, cause: string): void {
    this.meet(path, `cannot be read (${cause})`);
  }

  private meet(path: string, fault: string): void {
    this.gap ??= `it may depend on ${relativePath(this.root, path)}, which ${fault}`;
    if (this.isStrict) throw new Error(this.gap);
  }
}

/** A new model of a file whose name shows its language. */
export function openAs(project: Project, language: Language, file: SourceFile): FileModel {
  const [template] = project.workspace.registry.hosts.flatMap(
    (host) => host.inPlaceOf?.(file, language, project) ?? [],
  );
  return language.open(template ?? file, project);
}

/** New models of the units in a file. */
export function openUnits(project: Project, file: SourceFile): { language: Language; model: FileModel }[] {
  const units = project.workspace.registry.hostsOf(file.path).flatMap((host) => host.unitsIn(file, project));
  return units.map((unit) => ({ language: unit.language, model: unit.language.open(unit, project) }));
}
