import { compileGlob, normalizePath, PARTS, spend } from '../../../core';
import { escapeRouteNames, getOutsidePrefix, isRooted, readGlob, readPath } from './paths';
import { splitShellCommands } from './shell';

export type ActionKind = 'path' | 'command';

/** Something that an agent does, taken apart for matching. */
export interface Action {
  kind: ActionKind;
  /** The commands of a chain, or the one path. A policy must allow every part. */
  parts: string[];
  /** For a path in a workspace's member, the same path relative to the workspace. */
  alias?: string | undefined;
}

/** One entry of a policy's list. */
export interface Pattern {
  /** The normalized text, which is equal for entries that mean the same. */
  key: string;
  /** Counts the parts that the entry matches from `at` on, or 0. An entry may itself be a chain of commands. */
  match(action: Action, at: number): number;
}

/** `root` is the folder of the path's project, relative to its workspace's folder. */
export function readAction(kind: ActionKind, text: string, root = ''): Action {
  if (kind === 'command') return { kind, parts: splitShellCommands(text) };
  const path = readPath(text);
  const alias = root === '' || isRooted(path) ? undefined : normalizePath(root + path);
  return { kind, parts: [path], alias };
}

/** An entry that `allows` matches a path outside the project only if both have the same root and leading `..`s. */
export function readPattern(kind: ActionKind, text: string, allows = false): Pattern {
  return kind === 'command' ? commandPattern(text) : pathPattern(text, allows);
}

function commandPattern(text: string): Pattern {
  spend(PARTS.pattern);
  const prefixes = splitShellCommands(text);
  return {
    key: prefixes.join('\n'),
    match: ({ parts }, at) =>
      prefixes.every((prefix, offset) => startsWithWords(parts[at + offset] ?? '', prefix))
        ? prefixes.length
        : 0,
  };
}

// A prefix must end at a word's end, unless it ends in a separator, as `./scripts/` and `npm run test:` do.
function startsWithWords(command: string, prefix: string): boolean {
  if (!command.startsWith(prefix)) return false;
  return (
    command.length === prefix.length || command[prefix.length] === ' ' || '/:='.includes(prefix.slice(-1))
  );
}

function pathPattern(text: string, allows: boolean): Pattern {
  const glob = readGlob(text);
  const matches = compileGlob(allows ? escapeRouteNames(glob) : glob, 'policy');
  const exit = getOutsidePrefix(glob);
  const accepts = (path: string | undefined): boolean =>
    path !== undefined && (!allows || getOutsidePrefix(path) === exit) && (path === glob || matches(path));
  return { key: glob, match: ({ parts, alias }) => (accepts(parts[0]) || accepts(alias) ? 1 : 0) };
}
