import { memoized } from '../../core/memo';
import type { Document } from './tree';

/** The version of ALP that this engine reads. */
export const ALP_VERSION = '80.0.0';
export const ALP_MAJOR = 80;

export const SEMVER = /^(\d+)\.(\d+)\.(\d+)(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;

// Any number of blocks may ask, and a file without the directive is searched to its end.
const declarationOf = memoized((tree: Document) => {
  const directive = tree.children.find((child) => child.kind === 'Directive' && child.name === 'alp-version');
  const version = directive?.kind === 'Directive' ? directive.value?.value : undefined;
  return { version: version !== undefined && SEMVER.test(version) ? version : undefined };
});

/** The file's `!alp-version`, when it is well formed. */
export function declaredVersion(tree: Document): string | undefined {
  return declarationOf(tree).version;
}

/** A file that declares no version is read as the current one. */
export function majorVersion(tree: Document): number {
  return Number.parseInt(declaredVersion(tree) ?? ALP_VERSION, 10);
}

/** Version 9 made status reasons required, and removed `@type_definition`. */
export function predatesVersion9(tree: Document): boolean {
  return majorVersion(tree) < 9;
}
