import type { Orderer } from './engines/order/order';
import { TreeEvaluation } from './evaluation/evaluate-tree';
import { Evaluator, type Inputs } from './evaluation/evaluator';
import type { AlpObject, Model, Project, SourceFile } from './model';
import type { BuiltFile } from './objects/build-file';
import type { TypeTables } from './project/custom-types';
import { Findings } from './project/findings';
import type { Linker } from './project/link';
import type { Loader } from './project/loader';
import { RULES } from './rules/all-rules';

/** What carries over from one analysis to the next. */
export interface Caches {
  tables: TypeTables;
  linker: Linker;
  orderer: Orderer;
}

export interface BuiltModel {
  model: Model;
  /** In the order of the model's files. */
  built: BuiltFile[];
}

/** Takes loaded files to a linked and checked model. */
export function buildModel(
  loader: Loader,
  { tables, linker, orderer }: Caches,
  inputs: Inputs,
  findings: Findings,
): BuiltModel {
  const projects = [...loader.projects.values()];
  const files = new Map<string, SourceFile>();
  const declared: [Project, AlpObject][] = [];
  for (const { source, project } of loader.files) {
    const { path, lines, parsed, header } = source;
    files.set(path, { path, tree: parsed.tree, lines, isUnread: parsed.isUnread === true, project });
    for (const object of header.declarations) if (object.type === 'type') declared.push([project, object]);
  }

  const evaluate = () => {
    const built = loader.files.map(({ source, project, typesMayBeMissing }) =>
      source.built(project, typesMayBeMissing),
    );
    const found = new Findings();
    return { built, found, ...new TreeEvaluation(built, new Evaluator(files, inputs), found.report).run() };
  };
  assignTypes(projects, declared, tables);
  let result = evaluate();
  // A `@type` may itself be removed, generated or interpolated; the blocks are then read again with what came of it.
  const evaluated = result.objects.filter(({ type, parent }) => type === 'type' && !parent);
  if (
    assignTypes(
      projects,
      evaluated.map((object) => [object.project, object]),
      tables,
    )
  )
    result = evaluate();
  findings.addAll(result.found);

  const { objects, removed } = result;
  const moves = linker.link({ files, projects, objects, removed }, findings.report);
  const model: Model = { files, projects, objects, removed, order: orderer.orderOf(objects, moves) };
  for (const rule of RULES) rule(model, findings.report);
  return { model, built: result.built };
}

/** A project knows its own types and its workspace's. True when that changed any project's table. */
function assignTypes(
  projects: readonly Project[],
  declarations: readonly [Project, AlpObject][],
  tables: TypeTables,
): boolean {
  const own = new Map<Project | undefined, AlpObject[]>(projects.map((project) => [project, []]));
  for (const [project, object] of declarations) own.get(project)?.push(object);
  let hasChanged = false;
  for (const project of projects) {
    const types = tables.tableFor([...(own.get(project) ?? []), ...(own.get(project.workspace) ?? [])]);
    hasChanged ||= types !== project.types;
    project.types = types;
  }
  return hasChanged;
}
