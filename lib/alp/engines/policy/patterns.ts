import { PARTS, spend } from '../../../core/budget';
import { globMatcher } from '../../../core/glob/glob';
import { normalizePath } from '../../../core/paths';
import { escapeRouteNames, findExit, isRooted, readGlob, readPath } from './paths';
import { commandsIn } from './shell';

export type ActionKind = 'path' | 'command';

/** Something that an agent does, taken apart for matching. */
export interface Action {
  kind: ActionKind;
  /** Each must pass: the commands of a chain, or the one path. */
  parts: string[];
  /** A member's path as its workspace would write it. */
  alias?: string | undefined;
}

/** One entry of a policy's list. */
export interface Pattern {
  /** Equal for entries that mean the same. */
  key: string;
  /** How many parts it matches from `at` on; 0 for no match. An entry may itself be a chain. */
  match(action: Action, at: number): number;
}

/** `root` is the folder of the path's project, from its workspace's folder. */
export function readAction(kind: ActionKind, text: string, root = ''): Action {
  if (kind === 'command') return { kind, parts: commandsIn(text) };
  const path = readPath(text);
  const alias = root === '' || isRooted(path) ? undefined : normalizePath(root + path);
  return { kind, parts: [path], alias };
}

/** A list that allows matches no path outside the project, unless the entry itself leads just as far out. */
export function readPattern(kind: ActionKind, text: string, allows = false): Pattern {
  return kind === 'command' ? commandPattern(text) : pathPattern(text, allows);
}

function commandPattern(text: string): Pattern {
  spend(PARTS.pattern);
  const prefixes = commandsIn(text);
  return {
    key: prefixes.join('\n'),
    match: ({ parts }, at) =>
      prefixes.every((prefix, offset) => startsWithWords(parts[at + offset] ?? '', prefix))
        ? prefixes.length
        : 0,
  };
}

// A prefix such as `./scripts/` or `npm run test:` ends at a boundary of its own.
function startsWithWords(command: string, prefix: string): boolean {
  if (!command.startsWith(prefix)) return false;
  return (
    command.length === prefix.length || command[prefix.length] === ' ' || '/:='.includes(prefix.slice(-1))
  );
}

function pathPattern(text: string, allows: boolean): Pattern {
  const glob = readGlob(text);
  const matches = globMatcher(allows ? escapeRouteNames(glob) : glob, 'policy');
  const exit = findExit(glob);
  const accepts = (path: string | undefined): boolean =>
    path !== undefined && (!allows || findExit(path) === exit) && (path === glob || matches(path));
  return { key: glob, match: ({ parts, alias }) => (accepts(parts[0]) || accepts(alias) ? 1 : 0) };
}
