import type { FileInfo } from '../alp/input';
import { getAnySyntax, getProfile, listDiagnostics, type Snapshot } from '../analysis';
import type { Range } from '../core';
import { listFixChoices } from '../language-service/fixes';
import { type AstQuery, astRows } from './ast/rows';
import { countBySeverity, countProblems, type ProblemCounts } from './problem-counts';
import { type ProblemsQuery, problemRows } from './problem-rows';

export interface FileFacts {
  info: FileInfo | undefined;
  /** How many files are loaded. */
  loaded: number;
}

/** What the first screen asks: the editor, and the Files, AST and Problems panes. Lists of rows come a screen at a time. */
export const PANE_VIEWS = {
  astRows(snapshot: Snapshot, file: string, query: AstQuery) {
    const syntax = getAnySyntax(snapshot, file);
    return syntax && astRows(syntax.tree, syntax.lines, query);
  },
  problemRows: (snapshot: Snapshot, query: ProblemsQuery) => ({
    ...problemRows(snapshot.analysis.diagnostics, query, (problem) => listFixChoices(snapshot, problem)),
    counts: countBySeverity(snapshot.analysis.diagnostics),
    /** Lets the pane keep room for the verdict line before the verdict is known. */
    hasAlpFiles: snapshot.analysis.model.files.size > 0,
  }),

  problemsByEntry({ analysis }: Snapshot, paths: readonly string[]): Map<string, ProblemCounts | undefined> {
    const counts = countProblems(analysis.diagnostics);
    return new Map(paths.map((path) => [path, counts.get(path)]));
  },
  fileFacts: ({ analysis }: Snapshot, file: string): FileFacts => ({
    info: analysis.files.find(({ path }) => path === file),
    loaded: analysis.files.filter(({ loadOrder }) => loadOrder !== null).length,
  }),
  /** The id of a task under a folder, for a new file to refer to. */
  anyTask: ({ analysis }: Snapshot, folder: string) =>
    analysis.model.objects.find(({ type, id, file }) => type === 'task' && id && file.startsWith(folder))?.id,

  /** What formatting a key depends on: the types that plugins add to the file's project, and its profile. */
  typing: (snapshot: Snapshot, file: string) => ({
    custom: [...(snapshot.analysis.model.files.get(file)?.project.types.values() ?? [])].filter(
      ({ origin }) => origin === 'custom',
    ),
    profile: getProfile(snapshot, file),
  }),
  /** The profiles that the tree's settings name, each once. */
  projectProfiles: ({ analysis }: Snapshot) => [
    ...new Set(analysis.settingsFiles.flatMap(({ settings }) => settings.profile ?? [])),
  ],

  counts: ({ analysis }: Snapshot) => countBySeverity(analysis.diagnostics),
  diagnostics: listDiagnostics,
  /** The blocks of a file that `!if` removed. A macro's template never counts, as other items still use it. */
  removedRanges({ analysis: { model } }: Snapshot, file: string): Range[] {
    const source = model.files.get(file);
    if (!source) return [];
    return model.removed.filter((block) => block.file === file).map((block) => source.lines.range(block));
  },
};
