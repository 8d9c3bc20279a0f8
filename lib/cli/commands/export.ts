import type { Command } from 'commander';
import type { ScalarTag } from 'yaml';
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
  const isIncomplete = reportUnreadable(target) > 0;
  const analysis = analyzeTarget(target, toEngineSettings(options));
  if (reportErrors(analysis, target) || isIncomplete) return;
  process.stdout.write(await (options.format === 'yaml' ? printYaml : printJson)(analysis.objects));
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
