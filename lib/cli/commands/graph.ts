import type { Command } from 'commander';
import { findRunnable } from '../../alp/simulation/runnables';
import { GRAPH_FORMATS, type GraphFormat, printGraph, printWorkflow } from '../../diagrams';
import { analyzeTarget, reportErrors } from '../analyze-target';
import { discoverTarget } from '../disk/target';
import { reportSkipped, reportUnreadable } from '../left-out';
import { addEngineOptions, type EngineOptions, formatOption, toEngineSettings } from '../options';

interface GraphOptions extends EngineOptions {
  format: GraphFormat;
  workflow?: string;
}

export function addGraph(program: Command): void {
  addEngineOptions(program.command('graph'))
    .description('print the dependency graph of a file or project, or one workflow')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .option('--workflow <id>', "print this workflow's steps instead")
    .addOption(formatOption(...GRAPH_FORMATS))
    .action(graph);
}

async function graph(path: string, options: GraphOptions): Promise<void> {
  const target = await discoverTarget(path);
  reportSkipped(target);
  reportUnreadable(target);
  const analysis = analyzeTarget(target, toEngineSettings(options));
  // The graph is printed despite errors, because it helps most when the error is a cycle.
  reportErrors(analysis, target);
  const { model } = analysis;
  const { format, workflow } = options;
  process.stdout.write(
    workflow === undefined
      ? printGraph(analysis, format, target)
      : printWorkflow(model, findRunnable(model, 'workflow', workflow, target.covers), format),
  );
}
