import { baseName, finding, getParentFolder, quote } from '../../core';
import { withoutAccents } from '../file-names';
import { toNfc } from '../links';
import { renameFix } from './fixes';
import type { TreeRule } from './rule';

const NOT_ON_WINDOWS = /[:*?"<>|\\]/g;

/** A tree is shared through Git, so each file can be checked out, under one name, on every system. */
export const portableNames: TreeRule = (tree, report) => {
  for (const { path, role } of tree.files.values()) {
    const name = toNfc(baseName(path));
    const portable = withoutAccents(name).replace(NOT_ON_WINDOWS, '-');
    if (role.format === 'other' || portable === name) continue;
    const [forbidden] = name.match(NOT_ON_WINDOWS) ?? [];
    const cause = forbidden
      ? `Windows allows no ${quote(forbidden)} in a name`
      : 'systems store accents in different ways, so Git may see two files';
    const message = `Expected a file name that works on every system, found ${quote(name)}: ${cause}. It is checked as usual; consider ${quote(portable)}.`;
    const fix = renameFix(tree, `Rename to ${quote(portable)}`, path, getParentFolder(path) + portable);
    report(path, finding('aegis-file-name', { start: 0, end: 0 }, message, fix));
  }
};
