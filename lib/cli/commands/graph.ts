import type { Command } from 'commander';
import { GRAPH_FORMATS, type GraphFormat, printGraph } from '../../diagrams';
import { analyzeTarget, reportErrors } from '../analyze-target';
import { discoverTarget } from '../disk/target';
import { reportSkipped, reportUnreadable } from '../left-out';
import { addEngineOptions, type EngineOptions, formatOption, toEngineSettings } from '../options';

export function addGraph(program: Command): void {
  addEngineOptions(program.command('graph'))
    .description('print the dependency graph of a file or project')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(formatOption(...GRAPH_FORMATS))
    .action(graph);
}

async function graph(path: string, options: EngineOptions & { format: GraphFormat }): Promise<void> {
  const target = await discoverTarget(path);
  reportSkipped(target);
  reportUnreadable(target);
  const analysis = analyzeTarget(target, toEngineSettings(options));
  // The graph is printed despite errors, because it helps most when the error is a cycle.
  reportErrors(analysis, target);
  process.stdout.write(printGraph(analysis, options.format, target));
}
