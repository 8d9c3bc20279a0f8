import { type Code, type Diagnostic, isParseError, isPortableCode, partitionPoint } from '../../core';
import type { Model } from '../model';

/** The types of top-level block that a run reads, or that may hold or generate what it reads. */
const READ_TYPES = new Set(
  'task workflow feature agent agent-override dependency verification macro workspace'.split(' '),
);

/** Errors that leave the meaning clear. A run shows what the first two lead to. */
const HARMLESS_ERRORS = new Set<Code>([
  'dependency-cycle',
  'invalid-expression',
  'missing-status-reason',
  'unfinished-task',
  'skipped-task',
  'policy-violation',
  'too-many-started-tasks',
  'illegal-stage-move',
  'dangling-cwd',
  'missing-deprecation-note',
]);

/** Lesser problems that make a run ignore something that is written, and use a default. */
const IGNORED_VALUES = new Set<Code>([
  'dangling-reference',
  'lone-file-reference',
  'wrong-reference-type',
  'missing-arrow',
  'misspelled-field',
  'misplaced-directive',
  'wrong-inner-value',
  'interpolation-failed',
  'unknown-group',
  'negative-retries',
  'fail-strategy-conflict',
  'empty-check',
]);

export interface RunProblems {
  /** The errors that would make a run meaningless. */
  errors: Diagnostic[];
  /** What a run goes ahead despite, though it may explain a surprising result. */
  caveats: Diagnostic[];
}

export function findRunProblems(model: Model, diagnostics: readonly Diagnostic[]): RunProblems {
  const problems: RunProblems = { errors: [], caveats: [] };
  for (const diagnostic of diagnostics) {
    const { code, severity } = diagnostic;
    if (code.startsWith('aegis-') || isPortableCode(code)) continue;
    if (severity === 'error') {
      const matters = !HARMLESS_ERRORS.has(code) && (isParseError(code) || isInReadBlock(model, diagnostic));
      // An error in a file that is not ALP, such as an Aegis record, changes nothing.
      const isAlp =
        code === 'tree-too-large' || diagnostic.file.endsWith('.alp') || model.files.has(diagnostic.file);
      if (isAlp) (matters ? problems.errors : problems.caveats).push(diagnostic);
    } else if (IGNORED_VALUES.has(code) && isInReadBlock(model, diagnostic))
      problems.caveats.push(diagnostic);
  }
  return problems;
}

/** What is outside every block, or in one of an unknown type, may also concern the run. */
function isInReadBlock(model: Model, diagnostic: Diagnostic): boolean {
  const file = model.files.get(diagnostic.file);
  if (!file || diagnostic.category === 'DirectiveError') return true;
  const { start } = file.lines.span(diagnostic);
  const { children } = file.tree;
  const node = children[partitionPoint(children.length, (at) => (children[at]?.start ?? 0) <= start) - 1];
  return node?.kind !== 'Block' || READ_TYPES.has(node.type) || !file.project.types.get(node.type);
}
