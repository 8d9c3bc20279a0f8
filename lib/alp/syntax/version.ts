import { memoized } from '../../core';
import type { Document } from './tree';

/** The version of ALP that this engine reads. */
export const ALP_VERSION = '80.0.0';
export const ALP_MAJOR = 80;
const ALP_MINOR = 0;

export const SEMVER = /^(\d+)\.(\d+)\.(\d+)(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;

// The result is memoized, because every block may ask and a file without the directive is searched to its end.
const readVersionDirective = memoized((tree: Document) => {
  const directive = tree.children.find((child) => child.kind === 'Directive' && child.name === 'alp-version');
  const typed = directive?.kind === 'Directive' ? directive.value?.value : undefined;
  // A file that declares no version is read as the current one.
  const [version, major = ALP_MAJOR, minor = ALP_MINOR] = SEMVER.exec(typed ?? '') ?? [];
  return { version, major: Number(major), minor: Number(minor) };
});

/** The file's `!alp-version`, when it is well formed. */
export function declaredVersion(tree: Document): string | undefined {
  return readVersionDirective(tree).version;
}

/** A later major or minor version may add block types; a patch adds none. */
export function declaresNewerVersion(tree: Document): boolean {
  const { major, minor } = readVersionDirective(tree);
  return major > ALP_MAJOR || (major === ALP_MAJOR && minor > ALP_MINOR);
}

/** Version 9 made status reasons required, and removed `@type_definition`. */
export function predatesVersion9(tree: Document): boolean {
  return readVersionDirective(tree).major < 9;
}
