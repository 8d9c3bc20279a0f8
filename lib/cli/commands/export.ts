import type { Command } from 'commander';
import type { ScalarTag } from 'yaml';
import { findContextFolder } from '../../aegis/context-folder';
import { escapeHighControls, printJson } from '../../core';
import { analyzeTarget, reportErrors } from '../analyze-target';
import { discoverTarget } from '../disk/target';
import { reportSkipped, reportUnreadable } from '../left-out';
import { addEngineOptions, type EngineOptions, formatOption, toEngineSettings } from '../options';

export function addExport(program: Command): void {
  addEngineOptions(program.command('export'))
    .description('print the objects of a file or project')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(formatOption('json', 'yaml'))
    .action(exportObjects);
}

async function exportObjects(path: string, options: EngineOptions & { format: string }): Promise<void> {
  const target = await discoverTarget(path);
  reportSkipped(target);
  const unreadable = target.unreadable.filter(({ path }) => !isAegisFile(path));
  const isIncomplete = reportUnreadable({ ...target, unreadable }) > 0;
  const analysis = analyzeTarget(target, toEngineSettings(options));
  const diagnostics = analysis.diagnostics.filter(
    ({ file, code }) => code === 'tree-too-large' || !isAegisFile(file),
  );
  if (reportErrors({ ...analysis, diagnostics }, target) || isIncomplete) return;
  process.stdout.write(await (options.format === 'yaml' ? printYaml : printJson)(analysis.objects));
}

/** Such a file gives no objects, so nothing that is wrong with it can change them. */
function isAegisFile(path: string): boolean {
  return findContextFolder(path) !== undefined && !path.endsWith('.alp');
}

/** Writes `1e-7` as `1.0e-7`, because YAML 1.1 reads the first as text. */
const EXPONENT: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => typeof value === 'number' && /^-?\de/.test(String(value)),
  test: /^-?\d\.0e[-+]\d+$/,
  resolve: Number,
  stringify: ({ value }) => String(value).replace('e', '.0e'),
};

async function printYaml(value: unknown): Promise<string> {
  const { stringify } = await import('yaml');
  // Many readers still follow YAML 1.1, where an unquoted `no` or `2025-07-14` is not text.
  return escapeHighControls(
    stringify(value, {
      compat: 'yaml-1.1',
      aliasDuplicateObjects: false,
      lineWidth: 0,
      customTags: (tags) => [EXPONENT, ...tags],
    }),
  );
}
