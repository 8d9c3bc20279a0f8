import {
  baseName,
  cached,
  type FileSpan,
  getParentFolder,
  memoized,
  normalizePath,
  type TextEdit,
} from '../core';
import { getArea, isSharedArea, qualifyId } from './areas';
import { getContextRoot } from './context-folder';
import { replaceText } from './field-edits';
import { getMarkdownStem } from './layout';
import type { AegisRecord, AegisTree, Link } from './model';
import { isDummyId } from './placeholders';
import { getFileNameId } from './record';

/** macOS and other systems encode accented letters differently, so names are compared in NFC. */
export function toNfc(text: string): string {
  return text.normalize('NFC');
}

type Records = Pick<AegisTree, 'folder' | 'files' | 'records'>;

/** Resolves each record's references. */
export function linkRecords(tree: Records, hasFile: (path: string) => boolean): Map<AegisRecord, Link[]> {
  const resolve = createResolver(tree, hasFile);
  const linkRecord = (from: AegisRecord): Link[] => {
    const declared = new Set(
      from.references.flatMap(({ field, text, isInBody }) =>
        field === 'dependencies' && !isInBody ? text : [],
      ),
    );
    return from.references
      .map((reference) => ({ from, reference, ...resolve(from, reference.text) }))
      .filter((link) => !link.reference.isInBody || isListedTask(tree, link, declared));
  };
  return new Map(tree.records.map((from) => [from, linkRecord(from)]));
}

/** Whether a name in a `## Dependencies` section stands for another task. A fault is left to the field that also has it. */
function isListedTask(
  { files }: Records,
  { from, reference: { text }, targets }: Link,
  declared: ReadonlySet<string>,
): boolean {
  if (targets.length !== 1 && declared.has(text)) return false;
  if (targets.length === 0) return /(^|-)TASK-\d+$/.test(text) && !isDummyId(text);
  return targets[0] !== from.path && files.get(targets[0] ?? '')?.record?.kind === 'task';
}

/** Returns a function that resolves a reference: by id, then by path, then by file name or the id that leads it. */
export function createResolver(
  { folder, files }: Records,
  hasFile: (path: string) => boolean,
): (from: Pick<AegisRecord, 'path' | 'area'>, text: string) => Pick<Link, 'targets' | 'via'> {
  const [byId, byQualifiedId, byPath] = [new NameIndex(), new NameIndex(), new NameIndex()];
  const [byName, byLeadingId] = [new NameIndex(), new NameIndex()];
  for (const { path, record } of files.values()) {
    const area = getArea(path.slice(folder.length));
    byPath.add(path, path, area);
    for (const name of new Set([baseName(path), getMarkdownStem(path)])) byName.add(name, path, area);
    if (!record) continue;
    byId.add(record.id, path, area);
    byQualifiedId.add(record.id && qualifyId(area, record.id), path, area);
    for (const id of new Set([getFileNameId(path), getMarkdownStem(path).split(/[_ ]/, 1)[0]]))
      byLeadingId.add(id, path, area);
  }

  return ({ path: from, area }, text) => {
    const link = (via: Link['via'], targets: readonly string[] | undefined) => targets && { targets, via };
    const { path: written } = splitFragment(toNfc(text));
    const atPath = (base: string): readonly string[] | undefined => {
      const path = normalizePath(base + written.replace(/^\//, ''));
      if (!path) return undefined;
      const found = byPath.find(path, area) ?? byPath.find(`${path}.md`, area);
      return found ?? (hasFile(path) ? [path] : undefined);
    };
    return (
      link('id', byId.find(text, area) ?? byQualifiedId.find(text, area)) ??
      link('root', atPath(getContextRoot(folder))) ??
      link('area', area ? atPath(folder + area) : undefined) ??
      link('context', atPath(folder)) ??
      link('file', atPath(getParentFolder(from))) ??
      link('name', byName.find(written, area) ?? byLeadingId.find(written, area)) ?? {
        targets: [],
        via: undefined,
      }
    );
  };
}

/** Paths by a name. Each feature may number its records from 1, so the nearest area that has the name wins. */
class NameIndex {
  readonly #inArea = new Map<string, string[]>();
  readonly #shared = new Map<string, string[]>();
  readonly #anywhere = new Map<string, string[]>();

  add(name: string | undefined, path: string, area: string): void {
    if (name === undefined) return;
    const key = toNfc(name);
    cached(this.#inArea, `${area}\0${key}`, () => []).push(path);
    if (isSharedArea(area)) cached(this.#shared, key, () => []).push(path);
    cached(this.#anywhere, key, () => []).push(path);
  }

  find(name: string, area: string): readonly string[] | undefined {
    const key = toNfc(name);
    return this.#inArea.get(`${area}\0${key}`) ?? this.#shared.get(key) ?? this.#anywhere.get(key);
  }
}

/** Gives the link's target, or undefined if the link is dangling or ambiguous. */
export function getLinkTarget({ targets }: Link): string | undefined {
  return targets.length === 1 ? targets[0] : undefined;
}

const linksByTarget = memoized((tree: AegisTree) => {
  const links = new Map<string | undefined, Link[]>();
  for (const link of [...tree.links.values()].flat()) cached(links, getLinkTarget(link), () => []).push(link);
  return links;
});

export function listLinksTo(tree: AegisTree, path: string): readonly Link[] {
  return linksByTarget(tree).get(path) ?? [];
}

/** Builds the edits that update references when a file moves: those to its path, and its own relative ones. */
export function updateMovedReferences(tree: AegisTree, from: string, to: string): TextEdit<FileSpan>[] {
  const moved = tree.files.get(from)?.record;
  const own = (moved && tree.links.get(moved)) ?? [];
  const after = (path: string): string => (path === from ? to : path);
  return [...new Set([...listLinksTo(tree, from), ...own])].flatMap((link) => {
    const { reference, via } = link;
    const target = getLinkTarget(link);
    if (target === undefined || via === undefined || via === 'id' || reference.isAlias) return [];
    const { path: written, fragment } = splitFragment(reference.text);
    const keepsExtension = toNfc(written).endsWith(toNfc(baseName(target)));
    const spell = (path: string): TextEdit<FileSpan>[] => {
      const text = (keepsExtension ? path : getParentFolder(path) + getMarkdownStem(path)) + fragment;
      return text === reference.text ? [] : [replaceText(link.from, reference, text)];
    };
    if (via === 'name') {
      const isWholeName = keepsExtension || toNfc(written) === toNfc(getMarkdownStem(target));
      return isWholeName && baseName(after(target)) !== baseName(target)
        ? spell(baseName(after(target)))
        : [];
    }
    const { folder } = tree;
    const file = getParentFolder(after(link.from.path));
    const base = { root: getContextRoot(folder), area: folder + link.from.area, context: folder, file }[via];
    const stillHolds =
      via !== 'file' || normalizePath(base + written) === normalizePath(getParentFolder(from) + written);
    if (target !== from && stillHolds) return [];
    const path = relativePath(base, after(target));
    return spell((path.startsWith('../') ? '' : (/^\.?\//.exec(written)?.[0] ?? '')) + path);
  });
}

function splitFragment(text: string): { path: string; fragment: string } {
  const at = text.search(/(?<=\.\w{1,8})#/);
  return at === -1 ? { path: text, fragment: '' } : { path: text.slice(0, at), fragment: text.slice(at) };
}

function relativePath(folder: string, path: string): string {
  let common = folder;
  let up = '';
  for (; !path.startsWith(common); up += '../') common = getParentFolder(common.slice(0, -1));
  return up + path.slice(common.length);
}
