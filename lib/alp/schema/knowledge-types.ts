import { DATE_TIME, DURATION, LIST, oneOf, optional, ref, refs, required, STRING } from './builders';
import { objectType } from './object-type';

const MEMORY_TYPE = oneOf({
  project: 'A fact about the project as a whole.',
  architecture: 'How the system is put together.',
  feature: 'A fact about one feature.',
  task: 'A note from the work on one task.',
  decision: 'Why a choice went the way it did.',
  error: 'A trap, and the way round it.',
  agent: 'A habit or preference of one agent.',
  knowledge: 'A technical fact that holds outside this project too.',
  conversation: 'Something worth keeping from an exchange with a person or an agent.',
  context: 'Background that a task needs.',
});

const IMPORTANCE = oneOf({
  critical: 'In the context of every task, whatever its scope.',
  high: 'Among the first to load, and the last to prune.',
  medium: 'Ordinary; an entry with no importance counts as this.',
  low: 'The first to go when memory is pruned.',
});

const DECISION_STATUS = oneOf({
  proposed: 'Put forward, and not yet agreed.',
  accepted: 'Agreed, and in force.',
  rejected: 'Turned down; kept so that it is not proposed again.',
  superseded: 'Replaced by a later decision.',
});

const EVENT_TYPE = oneOf({
  state_change: 'The project or a feature moved to another state.',
  task_complete: 'A task was finished.',
  error: 'Something went wrong.',
  decision: 'A choice was made.',
  checkpoint: 'A point to resume from was saved.',
  deployment: 'Something was released to an environment.',
  milestone: 'A notable point in the plan was reached.',
  verification: 'Checks were run.',
});

const RESOURCE_TYPE = oneOf({
  file: 'A file or a folder.',
  api: 'An interface that the code calls.',
  database: 'A store that the code queries.',
  service: 'A running system that the project relies on.',
  config: 'A set of settings.',
  secret: 'A key or a password: say where it is kept, never what it is.',
  cdn: 'A network that serves static files.',
  storage: 'A place for uploads and other large data.',
});

const ENVIRONMENT = oneOf({
  development: 'Where the code is written.',
  staging: 'Where releases are rehearsed.',
  production: 'Where real users are.',
  all: 'Every environment.',
});

export const KNOWLEDGE_TYPES = [
  objectType('memory', {
    doc: 'One thing that an agent learned, kept for the agents that come after.',
    homes: ['memory.alp', 'architecture.alp'],
    fields: {
      type: required(MEMORY_TYPE, 'What kind of knowledge it is.'),
      key: required(STRING, 'What it is looked up by; of entries with one key, the narrowest scope wins.'),
      value: required(STRING, 'The knowledge itself.'),
      scope: optional(ref(), 'The task or feature that it is about; without one it holds everywhere.'),
      ttl: optional(
        DURATION,
        'How long after `created` it stays true, such as `30d`; without one it never expires.',
      ),
      importance: optional(IMPORTANCE, 'How much it matters that an agent sees it.'),
      source: optional(STRING, 'Who or what found it out.'),
    },
  }),
  objectType('decision', {
    doc: 'A choice with its reasons, so that nobody has to make it twice.',
    homes: ['decisions.alp', 'architecture.alp'],
    fields: {
      title: required(STRING, 'The choice, in one line.'),
      reason: required(STRING, 'Why it went this way.'),
      alternatives: optional(LIST, 'The options that lost.'),
      tradeoffs: optional(LIST, 'What the choice costs.'),
      outcome: optional(STRING, 'How it turned out.'),
      decided_by: optional(ref('agent'), 'The agent that chose.'),
      scope: optional(ref(), 'The feature or task that it bears on.'),
      status: optional({ ...DECISION_STATUS, tolerates: 'status-marker' }, 'Whether it is in force.'),
    },
  }),
  objectType('context', {
    doc: 'The briefing for one task: what an agent should read before it starts.',
    homes: ['features/', 'contexts/'],
    fields: {
      task: required(ref('task'), 'The task that it prepares for.'),
      relevant_files: optional(LIST, 'The files and folders to read first.'),
      architecture: optional(STRING, 'How the task fits into the system.'),
      dependencies: optional(refs(), 'Related objects to know about; these add no edge to the graph.'),
      rules: optional(refs('rule'), 'The rules that matter most here.'),
      business_logic: optional(LIST, 'Facts of the domain that the code must honour.'),
      decisions: optional(refs('decision'), 'Earlier choices that the task must respect.'),
      knowledge: optional(refs('memory'), 'The memory entries to load.'),
    },
  }),
  objectType('event', {
    doc: "One entry in the project's log; entries are added and never rewritten.",
    homes: ['events.alp'],
    fields: {
      type: required(EVENT_TYPE, 'What kind of thing happened.'),
      timestamp: required(DATE_TIME, 'When it happened.'),
      payload: optional(STRING, 'The details, in any form.'),
      source: optional(ref(), 'The agent or object that caused it.'),
      related_to: optional(ref(), 'The object that it happened to.'),
    },
  }),
  objectType('resource', {
    doc: 'Something outside the code that the project relies on, such as a database or an API.',
    homes: ['resources.alp'],
    fields: {
      type: required(RESOURCE_TYPE, 'What kind of thing it is.'),
      name: required(STRING, 'What people call it.'),
      path: optional(STRING, 'How to reach it: a path, a URL or a connection string.'),
      environment: optional(ENVIRONMENT, 'Where it is used.'),
    },
  }),
];
