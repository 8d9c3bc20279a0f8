import { type Command, Option } from 'commander';
import { parseFailures } from '../../alp/simulation/failures';
import { findRunProblems } from '../../alp/simulation/problems';
import { listRunnables } from '../../alp/simulation/runnables';
import { prepareRun, type RunChoice, toSimulation } from '../../alp/simulation/simulate';
import { count } from '../../core';
import { toGantt } from '../../diagrams';
import { analyzeTarget } from '../analyze-target';
import { paintFor } from '../colour';
import { textReport } from '../diagnostic-report';
import { discoverTarget } from '../disk/target';
import { reportSkipped, reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, fail, note } from '../main';
import { addEngineOptions, type EngineOptions, formatOption, repeated, toEngineSettings } from '../options';
import { printSimulationJson, printSimulationText, suggestWorkflows } from '../simulation-report';

interface SimulateOptions extends EngineOptions, RunChoice {
  fail?: string[];
  format: 'text' | 'json' | 'mermaid';
}

export function addSimulate(program: Command): void {
  const failHelp = 'make a step, task or check fail: always, or the first N times (repeatable)';
  addEngineOptions(program.command('simulate'))
    .description('play a workflow, a task or a project on a virtual clock; nothing is executed')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(new Option('--workflow <id>', 'run this workflow').conflicts('task'))
    .option('--task <id>', "run this task's loop and checks")
    .addOption(new Option('--fail <NAME[=N]>', failHelp).argParser<string[]>(repeated))
    .addOption(formatOption('text', 'json', 'mermaid'))
    .action(simulate);
}

async function simulate(path: string, options: SimulateOptions): Promise<void> {
  const { workflow, task, format } = options;
  const target = await discoverTarget(path);
  reportSkipped(target);
  if (reportUnreadable(target) > 0) return;
  const settings = toEngineSettings(options);
  // A run reads owners and dependencies from the whole tree, so an error outside the path can spoil it too.
  const analysis = analyzeTarget({ ...target, covers: () => true }, settings);
  const { errors, caveats } = findRunProblems(analysis.model, analysis.diagnostics);
  const problems = errors.length > 0 ? errors : caveats.filter(({ file }) => target.covers(file));
  if (problems.length > 0) process.stderr.write(textReport(problems, target, paintFor(process.stderr)));
  if (errors.length > 0) {
    note(`Nothing was run, because of ${count(errors.length, 'error')} in the files.`);
    return fail(EXIT_FINDINGS);
  }

  const prepared = prepareRun(analysis, { ...settings, workflow, task, covers: target.covers });
  const run = prepared.play(options.fail && parseFailures(options.fail, prepared.listFailables()));
  const title = workflow ? `Workflow ${workflow}` : task ? `Task ${task}` : 'The project';
  const others = run.project && run.events.length === 0 ? listRunnables(analysis.model) : [];
  const advice = suggestWorkflows(
    others.filter(({ kind, place }) => kind === 'workflow' && target.covers(place.file)).map(({ id }) => id),
  );
  const print = {
    text: () => printSimulationText(run, title, target.show, paintFor(process.stdout), advice),
    json: () => printSimulationJson(toSimulation(run), target.show),
    mermaid: () => toGantt(run, title),
  };
  process.stdout.write(print[format]());
  if (advice && format !== 'text') note(advice);
  if (run.status !== 'succeeded') fail(EXIT_FINDINGS);
}
