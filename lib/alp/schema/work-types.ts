import {
  DURATION,
  LIST,
  listOf,
  oneOf,
  optional,
  PERCENT,
  ref,
  refs,
  required,
  STATUS,
  STRING,
} from './builders';
import { VERIFY_ITEM } from './check-types';
import { PRIORITY } from './enums';
import { objectType } from './object-type';
import { QUALIFIERS } from './qualifiers';
import { LIFECYCLE_STAGES } from './states';

const DIFFICULTY = oneOf({
  trivial: 'A mechanical change that takes no thought.',
  easy: 'A small change along a known path.',
  medium: 'Takes some design, with few surprises.',
  hard: 'Takes real design, or touches delicate code.',
  complex: 'Has many parts or unknowns, and may be worth splitting.',
});

const ARTIFACT_TYPE = oneOf({
  component: 'A piece of user interface.',
  api: 'An endpoint, or the description of one.',
  migration: 'A step that changes a database.',
  schema: 'A definition of the shape of data.',
  test: 'Code that tests other code.',
  documentation: 'Text for people to read.',
  diagram: 'A drawing of a structure or a flow.',
  configuration: 'Settings for a tool or a service.',
  script: 'A small program for a chore.',
  stylesheet: 'Rules for how pages look.',
  asset: 'An image, a font or another static file.',
  other: 'Any other kind of file.',
});

const ARTIFACT_STATUS = oneOf({
  draft: 'Still changing.',
  final: 'Finished, and safe to build on.',
  deprecated: 'On its way out: build nothing new on it.',
});

export const WORK_TYPES = [
  objectType('feature', {
    doc: 'Something the product does for its users, built by tasks and moved through ten stages.',
    homes: ['features/'],
    nests: ['task', 'constraint', 'goal', 'lifecycle'],
    fields: {
      name: required(STRING, 'What users get, in a few words.'),
      lifecycle_stage: required(LIFECYCLE_STAGES, 'How far it has come, from `discover` to `complete`.'),
      priority: required(PRIORITY, 'How soon it should be built, next to the other features.'),
      status: optional(STATUS, 'Where it stands, as a marker such as `[~]`.'),
      tasks: optional(refs('task'), 'The tasks that build it; all must be done before it is `complete`.'),
      depends_on: optional(refs(), 'What must be finished before work on it starts.'),
      acceptance_criteria: optional(LIST, 'What must be true for it to count as finished.'),
      goals: optional(refs('goal'), 'The goals that it serves.'),
      constraints: optional(refs('constraint'), 'The limits that its work must respect.'),
      progress: optional(PERCENT, 'How much is done, from 0 to 100.'),
    },
  }),
  objectType('task', {
    doc: 'One piece of work, small enough for one agent to finish and verify.',
    homes: ['features/'],
    nests: ['accept', 'verify', 'verification', 'artifact', 'loop'],
    fields: {
      name: required(STRING, 'What is to be done, in a few words.'),
      status: required(STATUS, 'Where it stands, as a marker; `[!]` and `[?]` need a reason after them.'),
      priority: required(PRIORITY, 'Decides which task goes first among those that are ready.'),
      difficulty: optional(DIFFICULTY, 'How hard it is expected to be.'),
      estimated_time: optional(DURATION, 'How long it should take, such as `4h`.'),
      actual_time: optional(DURATION, 'How long it took.'),
      feature: optional(ref('feature'), 'The feature that it helps to build.'),
      owner: optional(ref('agent'), 'The agent that does it, and whose policies govern it.'),
      depends_on: optional(
        refs(),
        'What must be done first; a qualifier such as `| requires` asks for less.',
      ),
      blocks: optional(refs(), 'What must wait for this task: `depends_on` seen from the other end.'),
      artifacts: optional(refs('artifact'), 'The files that it produces.'),
      verify: optional(
        listOf(VERIFY_ITEM),
        'Commands that prove it is done; a `@verify` block adds to this list.',
      ),
    },
  }),
  objectType('lifecycle', {
    doc: "A feature's record of its moves between stages; the specification gives it no fields.",
    idRule: 'optional',
    origin: 'unchecked',
  }),
  objectType('artifact', {
    doc: 'A file that a task produces.',
    fields: {
      type: required(ARTIFACT_TYPE, 'What kind of file it is.'),
      path: required(STRING, "Where it is, from the project's root; policies are checked against this."),
      task: optional(ref('task'), 'The task that produces it.'),
      checksum: optional(STRING, 'The SHA-256 of its contents, to notice a later change.'),
      status: optional(ARTIFACT_STATUS, 'Whether others can rely on it.'),
    },
  }),
  objectType('dependency', {
    doc: 'An edge of the graph as an object of its own, with room to say why it exists.',
    fields: {
      from: required(ref(), 'The object that needs the other.'),
      to: required(ref(), 'The object that is needed.'),
      type: required(
        { kind: 'Enum', values: QUALIFIERS },
        'How `from` needs `to`; only `blocks` and `requires` order work.',
      ),
    },
  }),
];
