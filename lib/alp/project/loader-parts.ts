// What the loader needs only for a tree with imports, plugins, a workspace or a repo.

export { Importer } from './imports';
export { readMembers, uncachedMessage } from './members';
