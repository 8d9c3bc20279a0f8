import { finding, quote, quoteAll } from '../../core';
import { createIdGenerator } from '../file-names';
import { frontMatterText } from '../syntax/write';
import type { TreeRule } from './rule';

/** Builds each core file with the least content that is valid. */
function buildCoreFiles(stateId: string, timestamp: string | undefined): [name: string, text: string][] {
  const dates = timestamp ? { created: timestamp, updated: timestamp } : {};
  const state = { id: stateId, title: 'Current state', ...dates, memory_types: '[working]' };
  return [
    ['AI_INSTRUCTIONS.md', '# Instructions for the assistant\n'],
    ['current_state.md', frontMatterText(Object.entries(state))],
    ['roadmap.md', '# Roadmap\n'],
  ];
}

/** Directory Structure: the three files that an assistant reads first are there. */
export const coreFiles: TreeRule = (tree, report, timestamp) => {
  const { folder, files, edition } = tree;
  const all = buildCoreFiles(createIdGenerator(tree, 'STATE')(), timestamp);
  const missing = new Map(all.filter(([name]) => !files.has(folder + name)));
  if (missing.size === 0) return;
  // A folder has no line to point at, so the finding goes on a file in it, a checked one if possible.
  const inside = [...files.values()].filter(({ path }) => path.startsWith(folder));
  const host = inside.find(({ role }) => role.format !== 'other') ?? inside[0];
  const names = quoteAll([...missing.keys()], 'and');
  const advice =
    edition === 'later'
      ? 'This tree follows the later edition of Aegis, which can do without.'
      : 'An assistant starts from these core files, so add what is missing.';
  // The current state needs dates, so without a clock it is not created.
  const created = [...missing].filter(([name]) => timestamp !== undefined || name !== 'current_state.md');
  const edits = created.map(([name, text]) => ({ kind: 'create' as const, file: folder + name, text }));
  const code = edition === 'later' ? 'aegis-missing-core-file-later' : 'aegis-missing-core-file';
  const title = `Create ${quoteAll(
    created.map(([name]) => name),
    'and',
  )}`;
  const fix = edits.length > 0 ? { title, safe: false, edits } : undefined;
  if (host)
    report(host.path, finding(code, { start: 0, end: 0 }, `${quote(folder)} lacks ${names}. ${advice}`, fix));
};
