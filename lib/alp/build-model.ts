import { cached, concat } from '../core';
import type * as advanced from './advanced';
import { buildOrder } from './engines/order/order';
import type { EvaluatedTree } from './evaluation/evaluate-tree';
import type { Inputs } from './evaluation/evaluator';
import type { AlpObject, Model, Predict, Project, SourceFile } from './model';
import { type BuiltFile, buildFile } from './objects/build-file';
import { TypeTables } from './project/custom-types';
import { Findings } from './project/findings';
import { type Links, link } from './project/link';
import type { LoadedFile, Loader } from './project/loader';
import { diffObjectLists } from './project/object-change';
import { createObjectFilter, inheritTables } from './project/object-tables';
import { matchProjects } from './project/project';
import { listRules } from './rules/all-rules';
import { predictProblems } from './rules/harmless-fixes';

export type Advanced = typeof advanced;

/** Called only once the tree turns out to need one of these parts. It may throw, which changes no earlier result. */
export type GetAdvanced = () => Advanced;

/** A model, with the work on it that a later analysis can use. */
export interface BuiltModel {
  model: Model;
  /** In load order. */
  built: readonly BuiltFile[];
  tables: TypeTables['used'];
  links: Links;
}

const isType = ({ type, parent }: AlpObject): boolean => type === 'type' && !parent;
const findTypes = createObjectFilter(isType);

/** Builds a linked and checked model from the loaded files. It does not change `earlier`. */
export function buildModel(
  loader: Loader,
  earlier: BuiltModel | undefined,
  inputs: Inputs,
  findings: Findings,
  getAdvanced: GetAdvanced,
): BuiltModel {
  const tables = new TypeTables(earlier?.tables);
  const loaded = [...loader.projects.values()];
  const findEarlier = createFileFinder(earlier?.built ?? []);
  let built: BuiltFile[] = [];
  const evaluate = () => {
    // Objects point at their project, so earlier objects can be reused only if the earlier projects are.
    const kept = matchProjects(loaded, earlier?.model.projects ?? []);
    built = loader.files.map((file, index) => {
      const project = kept?.get(file.project) ?? file.project;
      const first = built[index];
      return buildOnce(
        file,
        project,
        first && fits(first, file, project) ? first : findEarlier(file.source.path, index),
      );
    });
    const found = new Findings();
    const { objects, removed } =
      takeStaticTree(built) ?? getAdvanced().evaluateTree(built, inputs, found.report);
    const before = kept && earlier;
    const change = diffObjectLists(before?.model, objects);
    if (before) inheritTables(objects, before.model.objects, change);
    return { kept, before, change, found, objects, removed };
  };
  const declared: AlpObject[] = [];
  for (const { source } of loader.files)
    for (const object of source.header.declarations) if (isType(object)) declared.push(object);
  assignTypes(loader, declared, tables);
  let result = evaluate();
  // Evaluation may remove, generate or change a `@type`. The blocks are then built again with the final types.
  if (assignTypes(loader, findTypes(result), tables)) result = evaluate();
  findings.addAll(result.found);

  const { kept, before, change, objects, removed } = result;
  const files = buildSourceFiles(loader.files, built, objects);
  const projects = kept ? [...kept.values()] : loaded;
  // `predict` is called only when a finding is shown, and by then `model` is set.
  const predict: Predict = (object, proposal) => predictProblems(model, object, proposal, getAdvanced);
  const links = link({ files, projects, objects, removed }, before?.links, change, findings.report, predict);
  const model: Model = {
    ...links.model,
    order: buildOrder(links.model, links.resolved, before?.model.order, change),
  };
  for (const rule of listRules(getAdvanced)) rule(model, findings.report);
  return { model, built, tables: tables.used, links };
}

/** Gives a function that finds a file by its path. It looks at the given index first, since few edits change the order. */
function createFileFinder(
  files: readonly BuiltFile[],
): (path: string, index: number) => BuiltFile | undefined {
  let byPath: Map<string, BuiltFile> | undefined;
  return (path, index) => {
    if (files[index]?.setting.file === path) return files[index];
    byPath ??= new Map(files.map((file) => [file.setting.file, file]));
    return byPath.get(path);
  };
}

function fits({ setting }: BuiltFile, { typesMayBeMissing }: LoadedFile, project: Project): boolean {
  return (
    setting.project === project &&
    setting.types === project.types &&
    setting.typesMayBeMissing === typesMayBeMissing
  );
}

/** Builds what `known` does not already hold. */
function buildOnce(file: LoadedFile, project: Project, known: BuiltFile | undefined): BuiltFile {
  const { source, typesMayBeMissing } = file;
  const { tree } = source.parsed;
  const earlier = known && fits(known, file, project) ? known : undefined;
  if (earlier?.setting.tree === tree) return earlier;
  return buildFile({ file: source.path, tree, project, types: project.types, typesMayBeMissing }, earlier);
}

/** Gives the objects of files that have nothing to evaluate, or undefined if any has. */
function takeStaticTree(built: readonly BuiltFile[]): EvaluatedTree | undefined {
  const lists: AlpObject[][] = [];
  for (const { staticObjects } of built) {
    if (!staticObjects) return undefined;
    lists.push(staticObjects);
  }
  return { objects: concat(lists), removed: [] };
}

function buildSourceFiles(
  loaded: readonly LoadedFile[],
  built: readonly BuiltFile[],
  all: readonly AlpObject[],
): Map<string, SourceFile> {
  const files = new Map<string, SourceFile>();
  let firstIndex = 0;
  for (const { source } of loaded) {
    const { path, lines, parsed } = source;
    const file = built[files.size];
    if (!file) continue;
    const { tree, project } = file.setting;
    // A file with nothing to evaluate keeps its list from one analysis to the next.
    const objects = file.staticObjects ?? sliceFile(all, firstIndex, path);
    files.set(path, { path, tree, lines, isUnread: parsed.isUnread === true, project, objects, firstIndex });
    firstIndex += objects.length;
  }
  return files;
}

function sliceFile(objects: readonly AlpObject[], start: number, path: string): AlpObject[] {
  let end = start;
  while (objects[end]?.file === path) end++;
  return objects.slice(start, end);
}

/** Gives each project its own types and its workspace's. Returns true when that changed any table. */
function assignTypes(
  { files, projects }: Loader,
  declarations: readonly AlpObject[],
  tables: TypeTables,
): boolean {
  const byFile = new Map<string, AlpObject[]>();
  for (const object of declarations) cached(byFile, object.file, () => []).push(object);
  const own = new Map<Project | undefined, AlpObject[]>();
  for (const { source, project } of byFile.size > 0 ? files : [])
    for (const object of byFile.get(source.path) ?? []) cached(own, project, () => []).push(object);
  let hasChanged = false;
  for (const project of projects.values()) {
    const types = tables.tableFor([...(own.get(project) ?? []), ...(own.get(project.workspace) ?? [])]);
    hasChanged ||= types !== project.types;
    project.types = types;
  }
  return hasChanged;
}
