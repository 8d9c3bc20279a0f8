import type { AlpObject, Model, Project } from '../../alp/model';
import { chooseTarget, findReferencedProject, findTargetCandidates, IdMap } from '../../alp/objects/lookup';
import { findById } from '../../alp/project/queries';
import { buildBlockObjects } from '../../analysis';
import { cached, memoized } from '../../core';
import { findMentions, LINKED_WORKSPACE, MEMBER, type Mention } from './mentions';

/** What an id refers to. Blocks that `!if` chooses between share a symbol, and a duplicate object has its own. */
export interface IdSymbol {
  project: Project;
  type: string;
  id: string;
  duplicate?: AlpObject;
}

type Use = Extract<Mention, { parts: unknown }>;

export function isSameSymbol(a: IdSymbol | undefined, b: IdSymbol): boolean {
  return a?.project === b.project && a.type === b.type && a.id === b.id && a.duplicate === b.duplicate;
}

export function findSymbolMentions(model: Model, symbol: IdSymbol): Mention[] {
  return getMentionsById(model, symbol.id).filter((mention) =>
    isSameSymbol(resolveSymbol(model, mention), symbol),
  );
}

/** Returns undefined for an unresolved reference. */
export function resolveSymbol(model: Model, mention: Mention): IdSymbol | undefined {
  if (mention.role === 'id') {
    const target = resolveMention(model, mention);
    return target && { project: target.project, type: target.type, id: mention.id };
  }
  if (mention.role !== 'declaration') return scopeNamedBy(model, mention);
  const { source, type, id } = mention;
  const symbol = { project: source.project, type, id };
  const first = findById(model, source.project, id).find((object) => object.type === type);
  if (!first || isWrittenAt(first, mention)) return symbol;
  const duplicate = getDuplicateObjects(model).get(`${source.path}:${mention.block.start}`);
  return duplicate?.id === id && duplicate.type === type ? { ...symbol, duplicate } : symbol;
}

/** Finds a reference's target, or else a stand-in object for a block that `!if` or a macro left without one. */
export function resolveMention(model: Model, use: Use): AlpObject | undefined {
  const candidates = listMentionCandidates(model, use);
  const written = candidates.find((object) => isWrittenAt(object, use));
  return chooseTarget(candidates, use.expects, written ?? { type: use.block.type });
}

export function isAmbiguous(model: Model, mention: Mention): boolean {
  return (
    mention.role === 'id' && mention.expects === undefined && listMentionCandidates(model, mention).length > 1
  );
}

function listMentionCandidates(model: Model, { source, parts, expects }: Use): readonly AlpObject[] {
  const project = findReferencedProject(source.project, parts);
  if (typeof project === 'string') return [];
  const live = findTargetCandidates(project, parts, expects, model.ids);
  if (live.some(({ type }) => expects === undefined || type === expects)) return live;
  return findTargetCandidates(project, parts, expects, getWrittenIndex(model, parts.id));
}

function isWrittenAt({ file, node }: AlpObject, { source, block }: Mention): boolean {
  return file === source.path && node.start === block.start;
}

/** A qualifier is the id of a workspace's entry, of a `@repo`, or of the `@project` that a glob found. */
function scopeNamedBy(model: Model, { source, role, parts, id }: Use): IdSymbol | undefined {
  const near = [source.project, source.project.workspace];
  const lister = near.find((project) => project?.workspaces.has(parts.workspace ?? ''));
  if (role === 'workspace') return lister && { project: lister, type: LINKED_WORKSPACE, id };
  const owners = parts.workspace === undefined ? near : [lister?.workspaces.get(parts.workspace)];
  const owner = owners.find((project) => project?.members.has(id));
  const member = findReferencedProject(source.project, parts);
  const declared = (project: Project | string | undefined, type: string): IdSymbol | undefined =>
    typeof project === 'object' &&
    getDeclarationsById(model, id).some(
      (mention) => mention.source.project === project && mention.type === type,
    )
      ? { project, type, id }
      : undefined;
  return declared(owner, MEMBER) ?? declared(owner, 'repo') ?? declared(member, 'project');
}

/** Remembers an answer for each id, for as long as the model lives. */
function memoizedById<Answer extends object>(find: (model: Model, id: string) => Answer) {
  const answers = memoized<Model, Map<string, Answer>>(() => new Map());
  return (model: Model, id: string): Answer => cached(answers(model), id, () => find(model, id));
}

export const getMentionsById = memoizedById(findMentions);

export const getDeclarationsById = memoizedById((model, id) =>
  getMentionsById(model, id).filter((mention) => mention.role === 'declaration'),
);

const getWrittenIndex = memoizedById((model, id) => {
  const index = new IdMap();
  for (const { source, block, type } of getDeclarationsById(model, id)) {
    const [standIn] = buildBlockObjects(source, block);
    if (standIn?.type === type) index.add(id, standIn);
  }
  return index;
});

/** The objects whose id an earlier object has taken, keyed by file and offset. */
const getDuplicateObjects = memoized((model: Model) => {
  const duplicates = model.objects.filter(
    (object) => object.id !== undefined && !findById(model, object.project, object.id).includes(object),
  );
  return new Map(duplicates.map((object) => [`${object.file}:${object.node.start}`, object]));
});
