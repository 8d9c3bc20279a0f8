import {
  cached,
  type Diagnostic,
  type Finding,
  type Grading,
  getOwn,
  LineIndex,
  type Profile,
  toDiagnostics,
} from '../core';
import { toTimestamp } from './dates';
import { findTemplate, groupByFolder, planPaths } from './layout';
import { linkRecords } from './links';
import type { AegisFile, AegisTree } from './model';
import { fieldText } from './record';
import { TREE_RULES } from './rules/all-rules';
import { withTemplate } from './rules/template-hint';
import { Source } from './source';
import { type AegisSummary, summarize } from './summary';
import { buildTaskGraph } from './task-graph';

export interface CheckInput {
  files: Readonly<Record<string, string | Uint8Array>>;
  /** Gives the grading of the tree in a `.context/` folder. Without it, that is the default profile. */
  getGrading?(folder: string): Grading;
  /** An ISO string, for the fixes that add a date. */
  now?: string;
}

export interface AegisResult {
  trees: readonly AegisTree[];
  summaries: AegisSummary[];
  /** By tree, then by path, then by position. */
  diagnostics: Diagnostic[];
}

/** Checks every `.context/` folder. Unchanged files are reused from the `earlier` trees, which are not modified. */
export function checkAegis(
  { files, getGrading, now }: CheckInput,
  earlier: readonly AegisTree[] = [],
): AegisResult {
  const earlierFiles = new Map(earlier.map((tree) => [tree.folder, tree.files]));
  const trees: AegisTree[] = [];
  const diagnostics = [...groupByFolder(Object.keys(files))].flatMap(([folder, paths]) => {
    const sources = new Map<string, Source>();
    for (const path of paths) {
      const content = getOwn(files, path) ?? '';
      const known = earlierFiles.get(folder)?.get(path);
      const source =
        known instanceof Source && known.content === content ? known : new Source(folder, path, content);
      sources.set(path, source);
    }
    const tree = buildTree(folder, sources, (path) => Object.hasOwn(files, path));
    trees.push(tree);
    return diagnose(tree, sources, getGrading?.(folder) ?? 'default', toTimestamp(now));
  });
  return { trees, summaries: trees.map(summarize), diagnostics };
}

function buildTree(
  folder: string,
  files: ReadonlyMap<string, AegisFile>,
  hasFile: (path: string) => boolean,
): AegisTree {
  const paths = [...files.keys()];
  const records = [...files.values()].flatMap(({ record }) => record ?? []);
  const isLater =
    paths.some((path) => path.startsWith(`${folder}templates/`) || path.startsWith(`${folder}memory/`)) ||
    records.some((record) => fieldText(record, 'type') === 'task');
  const notes = paths.filter((path) => files.get(path)?.role.format === 'markdown');
  const links = linkRecords({ folder, files, records }, hasFile);
  return {
    folder,
    edition: isLater ? 'later' : 'documented',
    files,
    records,
    plan: planPaths(folder).find((path) => files.has(path)),
    templates: {
      task: findTemplate(notes, folder, 'task'),
      session: findTemplate(notes, folder, 'session'),
      decision: findTemplate(notes, folder, 'decision'),
      state: findTemplate(notes, folder, 'state'),
    },
    links,
    graph: buildTaskGraph({ records, links }),
  };
}

function diagnose(
  tree: AegisTree,
  sources: ReadonlyMap<string, Source>,
  grading: Profile | Grading,
  timestamp: string | undefined,
): Diagnostic[] {
  const across = new Map<string, Finding[]>();
  for (const rule of TREE_RULES)
    rule(tree, (file, found) => cached(across, file, () => []).push(found), timestamp);
  const getLines = (file: string): LineIndex => sources.get(file)?.lines ?? new LineIndex('');
  return [...sources.values()].flatMap((source) => {
    const { record } = source;
    const own = source
      .findings({ edition: tree.edition, timestamp })
      .map((found) => (record ? withTemplate(found, record, tree) : found));
    return toDiagnostics(source.path, [...(across.get(source.path) ?? []), ...own], grading, getLines);
  });
}
