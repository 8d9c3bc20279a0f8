import { isDeepStrictEqual } from 'node:util';
import { loadSource } from '../scripts/bundle.mjs';
import { ms, printRow, race } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const { analyze, createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");
const texts = tasks(10_000);
const extraTask = tasks(10_001).at(-1);

/** Each changes one task's text, given the number of the key. Every key changes the text's length. */
const EDITS = {
  'in a name': (task, key) => task.replace('Build', `Build${'s'.repeat(key % 10)}`),
  'that opens or closes a string': (task, key) => (key % 2 ? task : task.replace('"\n', '\n')),
  'in a reference, which then dangles': (task, key) =>
    task.replace('-> task-', `-> task-${'x'.repeat(1 + (key % 10))}`),
  'in a reference, to another task': (task, key) =>
    task.replace(/-> task-\d+/, `-> task-${key % 2 ? 1 : 12}`),
  'in an id': (task, key) => task.replace('id: task-', `id: task-${'x'.repeat(1 + (key % 10))}`),
  'that adds or removes a task': (task, key) => (key % 2 ? task : task + extraTask),
};

/** The same tasks with what real files also hold: an import, comments, separators, a policy, features and some problems. */
function createUntidyTree() {
  const untidy = texts.map((task, index) => {
    const part = Math.floor(index / 100);
    const stage = part < 20 ? 'complete' : 'implement';
    const feature = `// Part ${part}\n@feature part-${part}\n  name: Part\n  description: A part\n  priority: low\n  lifecycle_stage: ${stage}\n\n`;
    const extra = index % 100 === 50 ? '  colour: red\n  reviewer: -> nobody\n' : '';
    const own = task.replace('  owner:', `${extra}  feature: -> part-${part}\n  owner:`);
    return `${index % 100 === 0 ? feature : ''}${own}---\n\n`;
  });
  return {
    ...treeOf(['!alp-version: 80.0.0\n!import: "../agents.alp"\n\n', ...untidy], 1),
    '.alp/governance.alp': '@policy safe\n  applies_to: "*"\n  deny_commands:\n    - rm\n',
  };
}

function measure(title, tree, taskId, target, edits) {
  const marker = `@task\n  id: ${taskId}\n`;
  const [path, text] = Object.entries(tree).find(([, content]) => content.includes(marker));
  const start = text.indexOf(marker);
  const end = text.indexOf('\n@', start) + 1;
  const analyzer = createAnalyzer();
  const files = { ...tree };
  let key = 0;
  const jobs = Object.entries(edits).map(([name, change]) => {
    const edit = () => {
      files[path] = text.slice(0, start) + change(text.slice(start, end), ++key) + text.slice(end);
      return analyzer.analyze({ files });
    };
    const { diagnostics, objects } = edit();
    const cold = analyze({ files });
    if (!isDeepStrictEqual([diagnostics, objects], [cold.diagnostics, cold.objects]))
      throw new Error(`An edit ${name} gives another result than a cold analysis.`);
    // Keys come in bursts, with no other work between them.
    return [name, Object.assign(edit, { repeats: 10 })];
  });
  const { cold, ...times } = race({ cold: () => analyze({ files: tree }), ...Object.fromEntries(jobs) }, 11);
  console.log(`\nOne edit ${title}, against a cold analyze (${ms(cold)})`);
  for (const [name, time] of Object.entries(times)) printRow(name, time / cold, target, ms(time));
}

// An edit near the top of a file shifts the most blocks.
measure('near the top of one file of 10,000 tasks', treeOf(texts, 1), 'task-20', 0.1, EDITS);
measure('in that file with features, a policy and problems', createUntidyTree(), 'task-20', 0.1, {
  'in a name': EDITS['in a name'],
});
measure('among 1,000 files', treeOf(texts, 1000), 'task-5000', 0.03, EDITS);
