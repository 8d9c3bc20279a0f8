import { NONE, read } from '../../core/graph/digraph';
import { Rows } from '../../core/graph/rows';
import type { AlpObject, Project, Reference, Report, UnlinkedModel } from '../model';
import { candidatesFor, choose, type IdIndex, projectOf } from '../objects/lookup';
import { IdIndexes } from './id-indexes';
import { changeBetween, keepsIds, type Moves } from './object-change';
import { IdSuggester } from './suggestions';
import { UnresolvedReporter } from './unresolved';

const FINAL_INDEX: IdIndex = (project) => project.byId;

/** Numbers the objects, indexes them by id, and points every reference at its target. */
export class Linker {
  #objects: readonly AlpObject[] = [];
  #structure: unknown[] = [];
  #indexes = new IdIndexes();
  /**
   * A row for each object, with the `index` of each reference's target, or `NONE` where there is something to report.
   * Finding here what an edit affects spares a visit to every reference, which is mostly waiting for memory.
   */
  #targets = new Rows();
  #suggester = new IdSuggester();

  /** Returns the moves of the objects whose references all find what they found. */
  link(model: UnlinkedModel, report: Report): Moves {
    const { objects, projects } = model;
    const structure = structureOf(projects);
    if (!isSameSequence(structure, this.#structure)) {
      this.#objects = [];
      this.#indexes = new IdIndexes();
    }
    this.#structure = structure;
    const change = changeBetween(this.#objects, objects);
    this.#objects = objects;
    const isStale = this.#indexes.update(model, change, report);
    if (keepsIds(change)) this.#suggester.startAnalysis();
    else this.#suggester = new IdSuggester();

    const unresolved = new UnresolvedReporter(model, this.#suggester, report);
    const earlier = this.#targets;
    const { values } = earlier;
    const targets = new Rows(objects.length);
    const { wasAt, isAt } = change;
    objects.forEach((object, index) => {
      const row = read(wasAt, index);
      if (row === NONE)
        for (const reference of object.references) targets.push(resolve(object, reference, unresolved));
      else {
        const start = earlier.start(row);
        for (let at = start, end = earlier.start(row + 1); at < end; at++) {
          const target = read(values, at);
          const reference = target === NONE || isStale[target] ? object.references[at - start] : undefined;
          if (reference) wasAt[index] = NONE;
          targets.push(reference ? resolve(object, reference, unresolved) : read(isAt, target));
        }
      }
      targets.endRow();
    });
    this.#targets = targets;
    return { wasAt, isAt };
  }
}

/** The `index` of the target, or `NONE` when there was something to report. */
function resolve(object: AlpObject, reference: Reference, unresolved: UnresolvedReporter): number {
  const project = projectOf(object.project, reference);
  if (typeof project === 'string') {
    reference.target = undefined;
    unresolved.noProject(object, reference, project);
    return NONE;
  }
  const candidates = candidatesFor(project, reference, reference.expects, FINAL_INDEX);
  reference.target = choose(candidates, reference.expects, object);
  if (candidates.length === 0) unresolved.dangling(object, reference, project);
  else if (!reference.target) unresolved.wrongType(object, reference, candidates);
  else if (candidates.length > 1 && reference.expects === undefined)
    unresolved.ambiguous(object, reference, candidates);
  else return reference.target.index;
  return NONE;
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
