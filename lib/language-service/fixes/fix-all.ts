import type { AnalyzeInput } from '../../alp/input';
import { type Analysis, type Models, reanalyze } from '../../analysis';
import { cached, type Diagnostic, type Edit, getOwn, setOwn } from '../../core';
import { findAutomaticFix } from './choices';
import { Revision } from './revision';

export interface FixAllResult {
  /** The edits are relative to the original tree, so they are applied and undone as one step. */
  edits: Edit[];
  /** The number of fixes that the edits contain. */
  fixed: number;
}

/** Keeps a long chain of fixes that each wait for the last from holding up the editor. */
const MAX_ROUNDS = 50;
/** Bounds the memory of a round, since a file may have a million problems. */
const MAX_PROBLEMS_PER_FILE = 200_000;

/**
 * Applies the safe fixes until none is left. Of two that overlap, the second waits for the next round,
 * where a duplicate is gone. Files given as bytes are left alone, and with `only` so are all but that one.
 * `analysis` is that of `input`.
 */
export function fixAll(input: AnalyzeInput, analysis: Analysis & Models, only?: string): FixAllResult {
  const files = { ...input.files };
  const revisions = new Map<string, Revision>();
  const getRevision = (file: string): Revision =>
    cached(revisions, file, () => new Revision(file, String(getOwn(files, file))));
  const mayChange = ({ file }: Edit): boolean =>
    file === (only ?? file) && typeof getOwn(files, file) === 'string';
  // A byte order mark moves no position, so it can go last.
  const filesWithBom = new Set<string>();
  let fixed = 0;
  let current = analysis;

  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (round > 0) current = reanalyze(current, { ...input, files });
    const fixedBefore = fixed;
    for (const diagnostic of listProblems(current, { ...input, files })) {
      const edits = findAutomaticFix(diagnostic)?.edits;
      if (!edits?.every(mayChange)) continue;
      const replacements = edits.filter((edit) => edit.kind === 'replace');
      if (!replacements.every((edit) => getRevision(edit.file).hasRoomFor(edit))) continue;
      for (const edit of replacements) getRevision(edit.file).add(edit);
      for (const { kind, file } of edits) if (kind === 'remove-bom') filesWithBom.add(file);
      if (replacements.length > 0) fixed++;
    }
    if (fixed === fixedBefore) break;
    for (const revision of revisions.values()) setOwn(files, revision.file, revision.endRound());
  }

  const textEdits = [...revisions.values()].flatMap((revision) => revision.edits());
  const bomEdits = [...filesWithBom].map((file): Edit => ({ kind: 'remove-bom', file }));
  return { edits: [...textEdits, ...bomEdits], fixed: fixed + filesWithBom.size };
}

/** Includes the problems that a file has too many to show, which would otherwise cost an analysis for each thousand. */
function listProblems(analysis: Analysis & Models, input: AnalyzeInput): Diagnostic[] {
  if (!analysis.diagnostics.some(({ code }) => code === 'too-many-diagnostics')) return analysis.diagnostics;
  const options = { ...analysis.options, maxDiagnostics: MAX_PROBLEMS_PER_FILE };
  const { diagnostics } = reanalyze({ ...analysis, options }, input);
  // The further problems may take a tree past the limit of parts.
  return diagnostics[0]?.code === 'tree-too-large' ? analysis.diagnostics : diagnostics;
}
