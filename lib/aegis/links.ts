import {
  baseName,
  cached,
  type FileSpan,
  getParentFolder,
  memoized,
  normalizePath,
  type TextEdit,
} from '../core';
import { getContextRoot } from './context-folder';
import { replaceText } from './field-edits';
import { getMarkdownStem } from './layout';
import type { AegisRecord, AegisTree, Link, Reference } from './model';
import { getFileNameId } from './record';

/** macOS and other systems encode accented letters differently, so names are compared in NFC. */
export function toNfc(text: string): string {
  return text.normalize('NFC');
}

/** Resolves each reference: by id, then by path, then by file name or the id that leads it. */
export function linkRecords(
  { folder, files, records }: Pick<AegisTree, 'folder' | 'files' | 'records'>,
  hasFile: (path: string) => boolean,
): Map<AegisRecord, Link[]> {
  const byId = new Map<string, string[]>();
  const byPath = new Map<string, string[]>();
  const byName = new Map<string, string[]>();
  const byLeadingId = new Map<string, string[]>();
  const add = (index: Map<string, string[]>, key: string | undefined, path: string): void => {
    if (key !== undefined) cached(index, toNfc(key), () => []).push(path);
  };
  for (const { path, record } of files.values()) {
    add(byId, record?.id, path);
    add(byPath, path, path);
    for (const name of new Set([baseName(path), getMarkdownStem(path)])) add(byName, name, path);
    if (!record) continue;
    for (const id of new Set([getFileNameId(path), getMarkdownStem(path).split(/[_ ]/, 1)[0]]))
      add(byLeadingId, id, path);
  }

  const resolve = (from: AegisRecord, reference: Reference): Link => {
    const link = (via: Link['via'], targets: readonly string[] | undefined): Link | undefined =>
      targets && { from, reference, targets, via };
    const id = toNfc(reference.text);
    const { path: written } = splitFragment(id);
    const atPath = (base: string): readonly string[] | undefined => {
      const path = normalizePath(base + written.replace(/^\//, ''));
      if (!path) return undefined;
      const found = byPath.get(toNfc(path)) ?? byPath.get(toNfc(`${path}.md`));
      return found ?? (hasFile(path) ? [path] : undefined);
    };
    const dangling: Link = { from, reference, targets: [], via: undefined };
    return (
      link('id', byId.get(id)) ??
      link('root', atPath(getContextRoot(folder))) ??
      link('context', atPath(folder)) ??
      link('file', atPath(getParentFolder(from.path))) ??
      link('name', byName.get(written) ?? byLeadingId.get(written)) ??
      dangling
    );
  };
  return new Map(records.map((from) => [from, from.references.map((one) => resolve(from, one))]));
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

/** Builds the edits that update references when a file moves: those to its path, and its own relative ones. */
export function updateMovedReferences(tree: AegisTree, from: string, to: string): TextEdit<FileSpan>[] {
  const moved = tree.files.get(from)?.record;
  const own = (moved && tree.links.get(moved)) ?? [];
  const after = (path: string): string => (path === from ? to : path);
  return [...new Set([...(linksByTarget(tree).get(from) ?? []), ...own])].flatMap((link) => {
    const { reference, via } = link;
    const target = getLinkTarget(link);
    if (target === undefined || via === 'id' || reference.isAlias) return [];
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
    const base =
      via === 'root'
        ? getContextRoot(tree.folder)
        : via === 'context'
          ? tree.folder
          : getParentFolder(after(link.from.path));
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
