import type { Command } from 'commander';
import { tryFormat } from '../../alp/format/format';
import { isCachedCopy } from '../../alp/project/project';
import { type Code, count, type Diagnostic, printable } from '../../core';
import { analyzeTarget } from '../analyze-target';
import { paintFor } from '../colour';
import { textReport } from '../diagnostic-report';
import { discoverTargets, rewritableTexts, type Target } from '../disk/target';
import { replaceFile } from '../disk/write';
import { reportSkipped, reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, fail, note } from '../main';

const UNREADABLE: readonly Code[] = ['invalid-utf8', 'wrong-file-format', 'file-too-large'];

interface Plan {
  /** The formatted text of each file that changes. */
  changed: Map<string, string>;
  unchanged: number;
  /** The diagnostics that keep files from being formatted. */
  blockingErrors: Diagnostic[];
}

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('tidy the whitespace of files, in place')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--check', 'write nothing, and fail if a file would change')
    .action(fmt);
}

async function fmt(paths: string[], { check = false }: { check?: boolean }): Promise<void> {
  const totals = { changed: 0, unchanged: 0, refused: 0 };
  for await (const target of discoverTargets(paths)) {
    reportSkipped(target);
    totals.refused += reportUnreadable(target);
    for (const file of target.named) {
      if (Object.hasOwn(target.files, file) && !isFormattable(target, file))
        note(
          `${target.show(file)} is left as it is: only .alp files are formatted, and none that is ignored or cached.`,
        );
    }
    const { changed, unchanged, blockingErrors } = plan(target);
    const refused = new Set(blockingErrors.map(({ file }) => file));
    process.stderr.write(textReport(blockingErrors, target, paintFor(process.stderr)));
    for (const file of refused) note(`${target.show(file)} was not formatted.`);
    if (refused.size > 0 || (check && changed.size > 0)) fail(EXIT_FINDINGS);

    if (paths[0] === '-' && !check) {
      // What cannot be formatted passes through, so that a filter in an editor loses nothing.
      for (const [file, bytes] of Object.entries(target.files))
        process.stdout.write(changed.get(file) ?? bytes);
      return;
    }
    for (const [file, text] of changed) {
      if (!check) await replaceFile(target.show(file), text);
      process.stdout.write(`${printable(target.show(file))}\n`);
    }
    totals.changed += changed.size;
    totals.unchanged += unchanged;
    totals.refused += refused.size;
  }
  const refusals = totals.refused > 0 ? `, ${totals.refused} left alone` : '';
  const verb = check ? 'Would format' : 'Formatted';
  note(`${verb} ${count(totals.changed, 'file')}; ${totals.unchanged} already tidy${refusals}.`);
}

function isFormattable(target: Target, file: string): boolean {
  return file.endsWith('.alp') && target.mayRewrite(file) && !isCachedCopy(file);
}

function plan(target: Target): Plan {
  const { diagnostics, model } = analyzeTarget(target, {});
  const named = new Set(target.named);
  const isWanted = (file: string): boolean =>
    (named.has(file) || model.files.has(file)) && isFormattable(target, file);
  const blockingErrors = diagnostics.filter(
    ({ code, file }) =>
      code === 'tree-too-large' || (UNREADABLE.includes(code) && isFormattable(target, file)),
  );
  const refused = new Set(
    blockingErrors.flatMap(({ code, file }) => (UNREADABLE.includes(code) ? file : [])),
  );
  const result: Plan = { changed: new Map(), unchanged: 0, blockingErrors };
  for (const [file, text] of rewritableTexts(target)) {
    if (!isWanted(file) || refused.has(file)) continue;
    const formatted = tryFormat(text, file);
    blockingErrors.push(...formatted.errors);
    if (formatted.edits.length > 0) result.changed.set(file, formatted.text);
    else if (formatted.errors.length === 0) result.unchanged++;
  }
  return result;
}
