import { baseName, count, type Edit, type Location, positionAfter, quote } from '../../../lib/core';
import type { FixChoice } from '../../../lib/language-service';
import { askAboutOpenFile } from '../engine/ask-about-open-file';
import type { Playground } from '../engine/client';
import type { PlaygroundStore } from '../store/state';

/** Applies a fix as one step, and shows what it changed. From the editor, the focus stays there. */
export async function applyFix(
  { store, engine }: Playground,
  choice: FixChoice,
  from: 'editor' | 'problems',
): Promise<void> {
  const answer = await askAboutOpenFile(store, async () => ({
    fix: await engine.ask('resolveQuickFix', choice).catch((error: Error) => error),
  }));
  const { applyEdits, reveal, mark, notify } = store.getState();
  if (!answer?.fix) return notify({ message: 'The text has changed since that fix was offered.' });
  if (answer.fix instanceof Error) return notify({ message: `Nothing was changed. ${answer.fix.message}` });
  const { title, edits, shows } = answer.fix;
  const isInSight =
    from === 'editor' && edits.every(({ kind, file }) => kind === 'replace' && file === choice.file);
  if (!applyEdits(edits, { label: `Fixed: ${title}`, announce: !isInSight })) return;
  reveal(caretAt(shows.file, shows.endLine, shows.endColumn), { focus: from === 'editor' });
  if (!isInSight) mark(shows);
}

export async function fixAll({ store, engine }: Playground): Promise<void> {
  const answer = await askAboutOpenFile(store, () => engine.ask('fixAll'));
  if (!answer) return;
  const { edits, fixed } = answer;
  if (edits.length === 0) {
    const message = 'Nothing to fix. Fix all makes only changes that cannot alter what a file means.';
    return store.getState().notify({ message });
  }
  const files = new Set(edits.map(({ file }) => file));
  applyInPlace(store, edits, `Fixed ${count(fixed, 'problem')} in ${count(files.size, 'file')}`);
}

export async function formatFile({ store, engine }: Playground): Promise<void> {
  const answer = await askAboutOpenFile(store, async (file) => ({
    file,
    ...(await engine.ask('format', file)),
  }));
  if (!answer) return;
  const { notify, reveal } = store.getState();
  const { file, edits, errors } = answer;
  const name = quote(baseName(file));
  const [first] = errors;
  if (first) {
    notify({
      message: `${name} was left alone: with ${count(errors.length, 'syntax error')}, formatting could change what it means. Line ${first.line}: ${first.message}`,
      action: { label: 'Show', run: () => reveal(first) },
    });
  } else if (edits.length === 0) notify({ tone: 'success', message: `${name} is already formatted.` });
  else applyInPlace(store, edits, `Formatted ${name}`);
}

/** Applies edits and restores the cursor, which editors would move because they apply a step as one replacement. */
function applyInPlace(store: PlaygroundStore, edits: readonly Edit[], label: string): void {
  const { files, active, cursor, applyEdits, reveal } = store.getState();
  if (!applyEdits(edits, { label, announce: true })) return;
  if (active === undefined || !edits.some(({ file }) => file === active)) return;
  const { line, column } = positionAfter(files, edits, active, cursor);
  reveal(caretAt(active, line, column), { focus: false });
}

function caretAt(file: string, line: number, column: number): Location {
  return { file, line, column, endLine: line, endColumn: column };
}
