import {
  type Code,
  compileGlob,
  finding,
  isJsonObject,
  type Json,
  quote,
  quoteAll,
  type Span,
} from '../../core';
import type { AlpObject, Report } from '../model';
import { isId } from '../objects/identity';
import { locate } from '../objects/locate';
import { inAlpFolder, resolveFolder } from './project';

/** What a workspace can see of the tree. A lone file has none, so only the form of its entries is checked. */
export interface WorkspaceContext {
  root: string;
  /** The roots that have the given file in their `.alp/`. */
  rootsWith(file: 'project.alp' | 'workspace.alp'): ReadonlySet<string>;
  idOfProject(root: string): string | undefined;
}

/** `root` is undefined for a member that is declared but not in the tree. */
export type Members = Map<string, { root: string | undefined; at: Span }>;

type Entry = Partial<Record<'path' | 'url' | 'glob' | 'id' | 'branch' | 'commit', string>>;

/** Reads a workspace's `projects` or `workspaces` into members by id, in the order declared. */
export function readMembers(
  workspace: AlpObject,
  field: 'projects' | 'workspaces',
  around: WorkspaceContext | undefined,
  report: Report,
): Members {
  const members: Members = new Map();
  const taken = new Set<string | undefined>();
  const reportProblem = (code: Code, at: Span, message: string): void =>
    report(workspace, finding(code, at, message));
  const add = (id: string, root: string | undefined, at: Span): void => {
    const first = members.get(id);
    if (first) {
      const message = `Expected each member to have an id of its own, found ${quote(id)} again. Give one of the two another id.`;
      const related = [{ ...first.at, message: `${quote(id)} is first declared here` }];
      report(workspace, { ...finding('duplicate-member', at, message), related });
    } else members.set(id, { root, at });
    taken.add(root);
  };

  const listed = workspace.data[field];
  const rootFile = field === 'projects' ? 'project.alp' : 'workspace.alp';
  for (const [index, item] of (Array.isArray(listed) ? listed : []).entries()) {
    const at = (...key: string[]): Span => locate(workspace, field, index, ...key);
    const entry = typeof item === 'string' && field === 'projects' ? fromText(item) : fromMap(item);
    if (!entry) continue;
    if (typeof item === 'string') {
      const spelled = entry.url === undefined ? `{ glob: "${item}" }` : `{ url: "…", id: ${entry.id} }`;
      const message = `Expected a map for a member, found text, which is read as a ${entry.url === undefined ? 'glob' : 'URL'}. Write ${quote(spelled)}.`;
      reportProblem('plain-text-member', at(), message);
    }
    const problem = typeof item === 'string' ? undefined : validateMemberEntry(entry, field);
    if (problem) reportProblem('invalid-member', at(), problem);
    if (!around) continue;

    const { id, path, url, glob } = entry;
    const roots = around.rootsWith(rootFile);
    if (glob !== undefined && path === undefined && url === undefined) {
      const matches = compileGlob(glob.replace(/^\.\/|\/$/g, ''));
      const found = [...roots].filter(
        (root) =>
          root !== around.root &&
          root.startsWith(around.root) &&
          !root.includes('.alp/.cache/') &&
          matches(root.slice(around.root.length, -1)),
      );
      if (found.length === 0) {
        const message = `Expected ${quote(glob)} to match a folder with \`.alp/project.alp\`, found none. Check the pattern: it is relative to the workspace's root.`;
        reportProblem('unmatched-glob', at('glob'), message);
      }
      for (const root of found) if (!taken.has(root)) add(around.idOfProject(root) ?? root, root, at('glob'));
    } else if (id !== undefined) {
      const wanted =
        path === undefined
          ? inAlpFolder(around.root, `.cache/${field}/${id}/`)
          : resolveFolder(around.root, path);
      const root = wanted !== undefined && roots.has(wanted) ? wanted : undefined;
      const isRepeat = members.has(id);
      add(id, root, at('id'));
      if (root !== undefined || problem || isRepeat) continue;
      if (path === undefined) reportProblem('uncached-project', at('url'), uncachedMessage(id, wanted ?? ''));
      else if (field === 'workspaces' && wanted === undefined) {
        const message = `Expected ${quote(id)} in this tree, found a path that leads out of it, so references into it are not checked. Open the folder that holds both workspaces.`;
        reportProblem('uncached-project', at('path'), message);
      } else {
        const message = `Expected \`.alp/${rootFile}\` in ${quote(path)}, found none. Check the path: it is relative to the workspace's root.`;
        reportProblem('missing-member', at('path'), message);
      }
    }
  }
  return members;
}

export function uncachedMessage(id: string, folder: string): string {
  return `Expected a copy of ${quote(id)} in the tree, found none, so references into it are not checked. Nothing is downloaded: clone it into \`${folder.slice(-300)}\`.`;
}

function fromText(text: string): Entry {
  if (!/^([a-z+]+:\/\/|git@)/.test(text)) return { glob: text };
  return {
    url: text,
    id: text
      .split(/[/:]/)
      .findLast(Boolean)
      ?.replace(/\.git(#.*)?$/, ''),
  };
}

/** Returns undefined when the schema has already reported the entry. */
function fromMap(item: Json): Entry | undefined {
  if (!isJsonObject(item)) return undefined;
  const entry: Entry = {};
  for (const key of ['path', 'url', 'glob', 'id', 'branch', 'commit'] as const) {
    const value = item[key] ?? undefined;
    if (typeof value === 'string') entry[key] = value;
    else if (value !== undefined) return undefined;
  }
  return entry;
}

function validateMemberEntry(entry: Entry, field: string): string | undefined {
  const allowed = field === 'projects' ? (['path', 'url', 'glob'] as const) : (['path', 'url'] as const);
  const given = allowed.filter((key) => entry[key] !== undefined);
  const [way] = given;
  if (given.length !== 1)
    return `Expected exactly one of ${quoteAll(allowed, 'and')}, found ${way ? quoteAll(given, 'and') : 'none'}. Say in one way where the member is.`;
  if (way === 'glob' && entry.id !== undefined)
    return 'Expected no `id` beside `glob`, found one. Remove it: each matched project brings its own.';
  if (way !== 'glob' && entry.id === undefined)
    return `Expected an \`id\` beside \`${way}\`, found none. Add the name that references will use, as in \`-> name::task\`.`;
  if (entry.id !== undefined && !isId(entry.id))
    return `Expected a lowercase id that starts with a letter, found ${quote(entry.id)}. Rename it, as in \`auth-service\`.`;
  const pin = (['branch', 'commit'] as const).find((key) => entry[key] !== undefined);
  return pin && way !== 'url'
    ? `Expected \`${pin}\` only beside \`url\`, found it beside \`${way}\`. Remove it.`
    : undefined;
}
