// What the loader needs only for a tree with imports, plugins, a workspace, a repo or ignore files.

export { buildIgnoreMatcher } from '../../core';
export { Importer } from './imports';
export { readMembers, uncachedMessage } from './members';
