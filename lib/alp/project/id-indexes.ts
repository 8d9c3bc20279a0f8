import { baseName, cached, finding, LayeredMap, NONE, quote } from '../../core';
import type { AlpObject, LinkedModel, Project, Report, UnlinkedModel } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { addToIndex } from '../objects/lookup';
import type { ObjectChange } from './object-change';
import { getIndex } from './queries';

interface IndexedIds {
  ids: LinkedModel['ids'];
  /** The objects that are in no index, because an earlier one has their type and id. */
  repeats: readonly AlpObject[];
  /** For each earlier object, 1 if a reference that found it might now find something else. */
  isStale: Uint8Array;
}

/** Indexes a model's objects by id. From an earlier model it keeps every id that the change does not touch. */
export function indexIds(
  model: UnlinkedModel,
  earlier: { model: LinkedModel; repeats: readonly AlpObject[] } | undefined,
  { isAt, added, dropped }: ObjectChange,
  report: Report,
): IndexedIds {
  // The earlier model must not change, so an index is copied on the first write, and a changed list is rebuilt.
  const copies = new Map<Project, LayeredMap<string, AlpObject[]>>();
  const edit = (project: Project) =>
    cached(copies, project, () => new LayeredMap(earlier?.model.ids.get(project)));

  const isStale = new Uint8Array(isAt.length);
  const kept: AlpObject[] = [];
  if (earlier) {
    const keep = (object: AlpObject): void => {
      if (isAt[getIndex(earlier.model, object)] !== NONE) kept.push(object);
    };
    earlier.repeats.forEach(keep);
    const takeOut = (project: Project, id: string): void => {
      for (const sameId of edit(project).get(id) ?? []) {
        isStale[getIndex(earlier.model, sameId)] = 1;
        keep(sameId);
      }
      edit(project).delete(id);
    };
    for (const { id, project } of [...dropped, ...added]) {
      if (id === undefined) continue;
      takeOut(project, id);
      // A project's object hides its workspace's.
      if (project.workspace) takeOut(project.workspace, id);
    }
  }

  const repeats: AlpObject[] = [];
  const inOrder = (a: AlpObject, b: AlpObject): number => getIndex(model, a) - getIndex(model, b);
  for (const object of kept.length === 0 ? added : [...kept, ...added].sort(inOrder)) {
    const first = object.id === undefined ? undefined : addToIndex(edit(object.project), object.id, object);
    if (!first) continue;
    repeats.push(object);
    reportDuplicate(model, object, first, report);
  }
  return { ids: new Map([...(earlier?.model.ids ?? []), ...copies]), repeats, isStale };
}

function reportDuplicate(model: UnlinkedModel, object: AlpObject, first: AlpObject, report: Report): void {
  // A second root object is a mistake whatever its id, and has a rule of its own.
  if (isRootType(object.type, object.project)) return;
  const place = locate(first, 'id');
  const line = model.files.get(first.file)?.lines.position(place.start).line;
  const where = first.file === object.file ? `line ${line}` : `${quote(baseName(first.file))}, line ${line}`;
  const message = `Expected each ${quote(`@${object.type}`)} to have an id of its own, found ${quote(object.id ?? '')} again, after ${where}. Rename one of the two.`;
  const related = [relatedValue(first, ['id'], 'the id is first used here')];
  report(object, { ...finding('duplicate-id', locate(object, 'id'), message), related });
}

function isRootType(type: string, project: Project): boolean {
  return project.kind !== 'lone' && (type === 'project' || type === 'workspace');
}
