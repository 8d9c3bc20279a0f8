import type { Command } from 'commander';
import { planOf } from '../../alp/engines/order/plan';
import { taskPlanOf } from '../../analysis/aegis-plan';
import { GRAPH_FORMATS, joinPlans, planAround } from '../../diagrams/graph-export';
import { discoverTarget } from '../disk/target';
import { examine, reportErrors } from '../examine';
import { reportSkipped, reportUnreadable } from '../left-out';
import { addEngineOptions, type EngineOptions, formatOption, settingsOf } from '../options';

export function addGraph(program: Command): void {
  addEngineOptions(program.command('graph'))
    .description('print the dependency graph of a file or project')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(formatOption(...Object.keys(GRAPH_FORMATS)))
    .action(graph);
}

async function graph(
  path: string,
  options: EngineOptions & { format: keyof typeof GRAPH_FORMATS },
): Promise<void> {
  const target = await discoverTarget(path);
  reportSkipped(target);
  reportUnreadable(target);
  const examination = examine(target, settingsOf(options));
  // The graph is printed all the same: a cycle is an error, and the best reason to look at it.
  reportErrors(examination, target);
  const plans = [planOf(examination.model), ...examination.aegisTrees.map(taskPlanOf)];
  const plan = joinPlans(plans.map((whole) => planAround(whole, ({ place }) => target.covers(place.file))));
  const nodes = plan.nodes.map((node) => ({
    ...node,
    place: { ...node.place, file: target.show(node.place.file) },
  }));
  process.stdout.write(GRAPH_FORMATS[options.format]({ ...plan, nodes }));
}
