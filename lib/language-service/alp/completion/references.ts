import type { AlpObject, Model, Project } from '../../../alp/model';
import { isId } from '../../../alp/objects/identity';
import { findWithType } from '../../../alp/objects/same-id';
import { findById, getObjects } from '../../../alp/project/queries';
import { getMeanings } from '../../../alp/schema/docs/lookup';
import { QUALIFIERS } from '../../../alp/schema/qualifiers';
import type { RefType } from '../../../alp/schema/types';
import { getObjectTitle, subjectsAt } from '../../../analysis';
import { excerpt } from '../../destinations';
import {
  type Cursor,
  getMatchLength,
  type SuggestionList,
  suggestBestMatches,
  wordItem,
} from '../../suggestions';
import type { CompletionItem } from '../../types';
import { documentObject } from '../descriptions';

interface Candidate {
  label: string;
  object: AlpObject;
}

export function suggestReferences(cursor: Cursor, type: RefType, typed: string): SuggestionList | undefined {
  const forward = getMatchLength(/^[\w:-]*/, cursor.after);
  const qualifier = /^["']?-> +[\w:-]+ +\| +(\w*)$/.exec(typed)?.[1];
  if (qualifier !== undefined) {
    const items = [...getMeanings(QUALIFIERS)].map(([name, doc]) => wordItem(name, doc));
    return { items, back: qualifier.length, forward };
  }
  const [, arrow = '', name] = /^["']?(-> *|-$)?([\w:-]*)$/.exec(typed) ?? [];
  if (name === undefined) return undefined;
  // A complete arrow is kept. A missing or half-typed one is inserted with the id.
  const replaced = arrow.endsWith(' ') ? '' : arrow;
  const lead = arrow.endsWith(' ') ? '' : '-> ';
  const describe = ({ label, object }: Candidate): CompletionItem => ({
    label,
    kind: 'Reference',
    detail: excerpt([`@${object.type}`, getObjectTitle(object)].join(' ')),
    documentation: documentObject(object),
    filterText: replaced + label,
    insertText: lead + label,
  });
  const found = suggestBestMatches(name, listCandidates(cursor, type.target), describe, (candidate) =>
    isReachable(cursor, candidate, type.target),
  );
  if (type.wildcard !== undefined && typed === '')
    found.items.push(wordItem(`"${type.wildcard}"`, 'All of them.'));
  return { ...found, back: replaced.length + name.length, forward };
}

/** Lists targets nearest first, qualified as needed. If any type is allowed, the referring object's type is first. */
function listCandidates(
  { snapshot, source, offset, before }: Cursor,
  expects: string | undefined,
): Candidate[] {
  const { model } = snapshot.analysis;
  const selves = subjectsAt(source, offset - before.trimStart().length);
  const self = selves.length === 1 ? selves[0] : undefined;
  const [alike, others]: [Candidate[], Candidate[]] = [[], []];
  for (const [prefix, project] of listScopes(source.project)) {
    for (const object of getObjects(model, project)) {
      const { id = '', type } = object;
      if (object !== self && (expects ?? type) === type)
        (type === self?.type ? alike : others).push({ label: prefix + id, object });
    }
  }
  return alike.concat(others);
}

/** Whether a reference with the candidate's label would mean that object, and not another with its id. */
function isReachable(
  { snapshot, source }: Cursor,
  { label, object }: Candidate,
  expects: string | undefined,
): boolean {
  const { model } = snapshot.analysis;
  const { id = '', type, project } = object;
  if (!isId(id) || findWithType(findById(model, project, id), type) !== object) return false;
  return label !== id || project === source.project || !declaresId(model, source.project, id, expects);
}

function declaresId(model: Model, project: Project, id: string, expects: string | undefined): boolean {
  return findById(model, project, id).some(({ type }) => (expects ?? type) === type);
}

function listScopes(own: Project): [prefix: string, project: Project][] {
  const near = own.workspace ? [own, own.workspace] : [own];
  const listMemberScopes = (owner: Project | undefined, prefix: string): [string, Project][] =>
    [...(owner?.members ?? [])].flatMap(([id, member]) =>
      member && member !== own ? [[`${prefix}${id}::`, member]] : [],
    );
  return [
    ...near.map((project): [string, Project] => ['', project]),
    ...near.flatMap((owner) => listMemberScopes(owner, '')),
    ...near.flatMap(({ workspaces }) =>
      [...workspaces].flatMap(([id, linked]) => listMemberScopes(linked, `${id}::`)),
    ),
  ];
}
