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
  // Through a buffer, so that each file is one flat string, as text read from disk is.
  const flat = (parts) => Buffer.from(parts.join('')).toString();
  const files = times(fileCount, (index) => [
    `.alp/features/part-${index}.alp`,
    flat(texts.slice(index * each, (index + 1) * each)),
  ]);
  return { ...ROOT_FILES, ...Object.fromEntries(files) };
}
