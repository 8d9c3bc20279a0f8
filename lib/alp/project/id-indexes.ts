import { finding } from '../../core/diagnostics/diagnostic';
import { NONE } from '../../core/graph/digraph';
import { cached } from '../../core/memo';
import { baseName } from '../../core/paths';
import { quote } from '../../core/text/wording';
import type { AlpObject, Project, Report, UnlinkedModel } from '../model';
import { locate } from '../objects/locate';
import { addToIndex } from '../objects/lookup';
import type { ObjectChange } from './object-change';

/** Keeps each object's `index`, and each project's `objects` and `byId`, from one analysis to the next. */
export class IdIndexes {
  readonly #indexes = new Map<Project, Project['byId']>();
  /** The objects that are in no index, because an earlier one has their type and id. */
  #repeats: AlpObject[] = [];

  /** Returns, for each earlier object, 1 if a reference that found it might now find something else. */
  update(model: UnlinkedModel, { isAt, added, dropped }: ObjectChange, report: Report): Uint8Array {
    for (const project of model.projects) project.byId = cached(this.#indexes, project, () => project.byId);
    const isStale = new Uint8Array(isAt.length);
    const isKept = ({ index }: AlpObject): boolean => isAt[index] !== NONE;
    const kept = this.#repeats.filter(isKept);
    const takeOut = (project: Project | undefined, id: string): void => {
      for (const namesake of project?.byId.get(id) ?? []) {
        isStale[namesake.index] = 1;
        if (isKept(namesake)) kept.push(namesake);
      }
      project?.byId.delete(id);
    };
    for (const { id, project } of isAt.length === 0 ? [] : [...dropped, ...added]) {
      if (id === undefined) continue;
      takeOut(project, id);
      // A project's object hides its workspace's.
      takeOut(project.workspace, id);
    }

    model.objects.forEach((object, index) => {
      object.index = index;
      object.project.objects.push(object);
    });

    this.#repeats = [];
    for (const object of kept.length === 0 ? added : [...kept, ...added].sort((a, b) => a.index - b.index)) {
      const first = object.id === undefined ? undefined : addToIndex(object.project.byId, object.id, object);
      if (!first) continue;
      this.#repeats.push(object);
      reportDuplicate(model, object, first, report);
    }
    return isStale;
  }
}

function reportDuplicate(model: UnlinkedModel, object: AlpObject, first: AlpObject, report: Report): void {
  // A second root object is a mistake whatever its id, and has a rule of its own.
  if (isRootType(object.type, object.project)) return;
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
