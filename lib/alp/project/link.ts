import { finding } from '../../core/diagnostics';
import { baseName } from '../../core/paths';
import { quote } from '../../core/wording';
import type { AlpObject, Model, Project, Reference } from '../model';
import { locate } from '../objects/locate';
import type { Report } from '../rules/rule';
import { addToIndex, candidatesFor, choose, type IdIndex, projectOf } from './lookup';
import { IdSuggester } from './suggestions';
import { UnresolvedReporter } from './unresolved';

const FINAL_INDEX: IdIndex = (project) => project.byId;

/**
 * Numbers the objects, indexes them by id, and points every reference at its target.
 * Most edits leave every id where it was; the last analysis's index and targets then only need patching.
 */
export class Linker {
  #objects: readonly AlpObject[] = [];
  #structure: unknown[] = [];
  #indexes = new Map<Project, Project['byId']>();
  /** As pairs of places among the objects: the repeat, and the first. */
  #duplicates: [number, number][] = [];
  /** References that have a target but have to be reported again. */
  #ambiguous = new Set<Reference>();
  #suggester = new IdSuggester();

  link(model: Model, report: Report): void {
    const { objects, projects } = model;
    const structure = structureOf(projects);
    const earlier =
      isSameSequence(structure, this.#structure) && hasSameIds(objects, this.#objects)
        ? this.#objects
        : undefined;
    this.#objects = objects;
    this.#structure = structure;
    if (earlier) this.#patchIndexes(model, earlier);
    else this.#buildIndexes(model);
    for (const [repeat, first] of this.#duplicates)
      reportDuplicate(model, objects[repeat], objects[first], report);

    this.#suggester.startAnalysis();
    const unresolved = new UnresolvedReporter(model, this.#suggester, report);
    const wasAmbiguous = this.#ambiguous;
    this.#ambiguous = new Set();
    for (const object of objects) {
      const isUnchanged = earlier?.[object.index] === object;
      for (const reference of object.references) {
        const { target } = reference;
        if (!isUnchanged || !target || (wasAmbiguous.size > 0 && wasAmbiguous.has(reference)))
          this.#resolve(object, reference, unresolved);
        else if (objects[target.index] !== target) reference.target = objects[target.index];
      }
    }
  }

  #buildIndexes({ objects, projects }: Model): void {
    this.#indexes = new Map(projects.map((project) => [project, project.byId]));
    this.#duplicates = [];
    this.#suggester = new IdSuggester();
    let index = 0;
    for (const object of objects) {
      const { project, id } = object;
      object.index = index++;
      project.objects.push(object);
      const first = id === undefined ? undefined : addToIndex(project.byId, id, object);
      if (first) this.#duplicates.push([object.index, first.index]);
    }
  }

  #patchIndexes({ objects, projects }: Model, earlier: readonly AlpObject[]): void {
    for (const project of projects) project.byId = this.#indexes.get(project) ?? project.byId;
    let index = 0;
    for (const object of objects) {
      const replaced = earlier[index];
      object.index = index++;
      object.project.objects.push(object);
      if (!replaced || replaced === object || object.id === undefined) continue;
      const namesakes = object.project.byId.get(object.id) ?? [];
      if (namesakes.includes(replaced)) namesakes[namesakes.indexOf(replaced)] = object;
    }
  }

  #resolve(object: AlpObject, reference: Reference, unresolved: UnresolvedReporter): void {
    const project = projectOf(object.project, reference);
    if (typeof project === 'string') {
      reference.target = undefined;
      unresolved.noProject(object, reference, project);
      return;
    }
    const candidates = candidatesFor(project, reference, reference.expects, FINAL_INDEX);
    reference.target = choose(candidates, reference.expects, object);
    if (candidates.length === 0) unresolved.dangling(object, reference, project);
    else if (!reference.target) unresolved.wrongType(object, reference, candidates);
    else if (candidates.length > 1 && reference.expects === undefined) {
      this.#ambiguous.add(reference);
      unresolved.ambiguous(object, reference, candidates);
    }
  }
}

/** All that decides in which project a reference is looked up. */
function structureOf(projects: readonly Project[]): unknown[] {
  return projects.flatMap((project) => [
    project,
    project.kind,
    project.id,
    project.workspace,
    ...[...project.members].flat(),
    null,
    ...[...project.workspaces].flat(),
  ]);
}

function isSameSequence(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

function hasSameIds(objects: readonly AlpObject[], earlier: readonly AlpObject[]): boolean {
  return (
    objects.length === earlier.length &&
    objects.every((object, index) => {
      const other = earlier[index];
      // An object that has been linked before, in another place, would be taken for its own replacement.
      return (
        object === other ||
        (object.index === -1 &&
          object.id === other?.id &&
          object.type === other?.type &&
          object.project === other.project)
      );
    })
  );
}

function reportDuplicate(
  model: Model,
  object: AlpObject | undefined,
  first: AlpObject | undefined,
  report: Report,
): void {
  // A second root object is a mistake whatever its id, and has a rule of its own.
  if (!object || !first || isRootType(object.type, object.project)) return;
  const place = locate(first, 'id');
  const line = model.files.get(first.file)?.lines.position(place.start).line;
  const where = first.file === object.file ? `line ${line}` : `${quote(baseName(first.file))}, line ${line}`;
  const message = `Expected each ${quote(`@${object.type}`)} to have an id of its own, found ${quote(object.id ?? '')} again, after ${where}. Rename one of the two.`;
  const related = [
    { file: first.file, start: place.start, end: place.end, message: 'the id is first used here' },
  ];
  report(object, { ...finding('duplicate-id', locate(object, 'id'), message), related });
}

function isRootType(type: string, project: Project): boolean {
  return project.kind !== 'lone' && (type === 'project' || type === 'workspace');
}
