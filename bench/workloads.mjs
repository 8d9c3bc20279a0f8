const PRIORITIES = ['critical', 'high', 'medium', 'low'];

const ROOT_FILES = {
  '.alp/project.alp': '@project\n  id: bench\n  name: Bench\n  version: 1.0.0\n  state: development\n',
  '.alp/agents.alp':
    '@agent\n  id: agent-builder\n  name: Builder\n  role: backend\n  responsibilities: [Build]\n  permissions: [read, write]\n',
};

/** Eleven lines and a blank one, about 250 bytes. */
function task(index, needs) {
  return `@task
  id: task-${index}
  name: "Build part ${index}"
  description: "Design, write, test and document all that part ${index} needs"
  status: ${index < 2000 ? '[x]' : '[ ]'}
  priority: ${PRIORITIES[index % PRIORITIES.length]}
  estimated_time: 4h
  owner: -> agent-builder
  depends_on:
${needs.map((id) => `    - -> ${id}\n`).join('')}
`;
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
// Through a buffer, so that each file is one flat string, as text read from disk is.
const flat = (parts) => Buffer.from(parts.join('')).toString();
const earlier = (index) =>
  index === 0 ? [] : [index >> 1, (index * 7919) % index || index - 1].map((other) => `task-${other}`);

/** Each gives the text of that many tasks, one string a task. */
export const SHAPES = {
  'tasks with dependencies': (size) => times(size, (index) => task(index, earlier(index))),
  'one long chain': (size) => times(size, (index) => task(index, index === 0 ? [] : [`task-${index - 1}`])),
  'one huge list': (size) => [
    task(0, []),
    task(
      1,
      times(size * 11, () => 'task-0'),
    ),
  ],
  'every line wrong': (size) =>
    times(size, (index) =>
      task(index, earlier(index)).replace(/: /g, ':').replace(/- ->/g, '-->').replace('@task', '@Task'),
    ),
  'every reference dangling': (size) =>
    times(size, (index) => task(index, earlier(index)).replace(/-> (\w+)-/g, '-> $1s-')),
};

export function tasks(size) {
  return SHAPES['tasks with dependencies'](size);
}

/** A project with the tasks spread evenly over that many feature files. */
export function treeOf(texts, fileCount) {
  const each = Math.ceil(texts.length / fileCount);
  const files = times(fileCount, (index) => [
    `.alp/features/part-${index}.alp`,
    flat(texts.slice(index * each, (index + 1) * each)),
  ]);
  return { ...ROOT_FILES, ...Object.fromEntries(files) };
}

const AGENT = ROOT_FILES['.alp/agents.alp'];
const count = (number) => number.toLocaleString('en-US');
const openTasks = (size) => tasks(size).map((text) => text.replace('[x]', '[ ]'));

/** ALP's official parser rejects the marker of each of these tasks, and misreads two of its fields. */
const unportableFile = (size) =>
  flat([
    AGENT,
    ...openTasks(size).map((text) =>
      text.replace('\n  id:', '').replace('4h', '4h // Or so\n  tags: [a, b]'),
    ),
  ]);

/** Each `make` gives the files and arguments of a run, and words that it must print. `size` is the smaller of two. */
export const COMMANDS = {
  'check --profile portable': {
    size: 3000,
    make: (size) => ({
      files: { 'a.alp': unportableFile(size) },
      args: ['check', 'a.alp', '--profile', 'portable'],
      prints: 'ALP’s official tools reject this file',
    }),
  },
  'check --profile portable --fix': {
    size: 1000,
    make: (size) => ({
      files: { 'a.alp': unportableFile(size) },
      args: ['check', 'a.alp', '--profile', 'portable', '--fix'],
      prints: 'no problems.\nALP’s official tools accept this file',
    }),
  },
  // One page, whose examples stand in lists, refer to each other, and have one mistake each.
  'check-docs': {
    size: 800,
    make: (size) => {
      const toStep = (text) => `1. Write:\n\n${`\`\`\`alp\n${text}\`\`\``.replace(/^/gm, '   ')}\n\n`;
      const sections = openTasks(size).map(
        (text) => `## A task\n\n${toStep(text.replace('priority: ', '$&x'))}`,
      );
      return {
        files: { 'a.md': flat(sections) },
        args: ['check-docs', 'a.md'],
        prints: `${count(size)} examples in 1 file: ${count(size)} errors`,
      };
    },
  },
  // A project whose one agent takes eight tasks at a time. The larger run is near the limit of events.
  simulate: {
    size: 4000,
    make: (size) => ({
      files: { 'a.alp': flat([AGENT, '  limits:\n    max_concurrent_tasks: 8\n', ...openTasks(size)]) },
      args: ['simulate', 'a.alp', '--fail', 'task-1=2'],
      prints: `Tasks: ${size} succeeded`,
    }),
  },
  // The other parser gives the objects backwards and misreads one in a hundred, so that all must be compared.
  diff: {
    size: 4000,
    make: (size) => {
      const objects = times(size, (index) => ({
        _type: 'task',
        id: `task-${index}`,
        name: `Build part ${index}`,
        status: '[ ]',
        priority: 'low',
        tags: ['a', 'b'],
      }));
      const toAlp = ({ id, name }) =>
        `@task ${id}\n  name: ${name}\n  status: [ ]\n  priority: low\n  tags: [a, b]\n`;
      const misread = objects.map((object, index) => (index % 100 ? object : { ...object, tags: '[a, b]' }));
      return {
        files: {
          'a.alp': flat(objects.map(toAlp)),
          'output.json': flat([JSON.stringify(misread.reverse())]),
          'parser.cjs':
            "require('node:fs').createReadStream(`${__dirname}/output.json`).pipe(process.stdout);",
        },
        args: ['diff', 'a.alp', '--executable', 'node parser.cjs', '--max-output', '100000000'],
        prints: `${size / 100 + 1} differences`,
      };
    },
  },
};
