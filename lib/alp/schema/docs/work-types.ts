import { CHECK_FIELDS } from './check-types';
import { PRIORITY, QUALIFIERS } from './enums';
import { LIFECYCLE_STAGES } from './states';
import type { TypeDocs } from './types';

const DIFFICULTY = {
  trivial: 'A mechanical change that takes no thought.',
  easy: 'A small change along a known path.',
  medium: 'Takes some design, with few surprises.',
  hard: 'Takes real design, or touches delicate code.',
  complex: 'Has many parts or unknowns, and may be worth splitting.',
};

const ARTIFACT_TYPE = {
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
};

const ARTIFACT_STATUS = {
  draft: 'Still changing.',
  final: 'Finished, and safe to build on.',
  deprecated: 'On its way out: build nothing new on it.',
};

export const WORK_DOCS: TypeDocs = {
  feature: {
    doc: 'Something the product does for its users, built by tasks and moved through ten stages.',
    fields: {
      name: 'What users get, in a few words.',
      lifecycle_stage: ['How far it has come, from `discover` to `complete`.', LIFECYCLE_STAGES],
      priority: ['How soon it should be built, next to the other features.', PRIORITY],
      status: 'Where it stands, as a marker such as `[~]`.',
      tasks: 'The tasks that build it; all must be done before it is `complete`.',
      depends_on: 'What must be finished before work on it starts.',
      acceptance_criteria: 'What must be true for it to count as finished.',
      goals: 'The goals that it serves.',
      constraints: 'The limits that its work must respect.',
      progress: 'How much is done, from 0 to 100.',
    },
  },
  task: {
    doc: 'One piece of work, small enough for one agent to finish and verify.',
    fields: {
      name: 'What is to be done, in a few words.',
      status: 'Where it stands, as a marker; `[!]` and `[?]` need a reason after them.',
      priority: ['Decides which task goes first among those that are ready.', PRIORITY],
      difficulty: ['How hard it is expected to be.', DIFFICULTY],
      estimated_time: 'How long it should take, such as `4h`.',
      actual_time: 'How long it took.',
      feature: 'The feature that it helps to build.',
      owner: 'The agent that does it, and whose policies govern it.',
      depends_on: 'What must be done first; a qualifier such as `| requires` asks for less.',
      blocks: 'What must wait for this task: `depends_on` seen from the other end.',
      artifacts: 'The files that it produces.',
      verify: ['Commands that prove it is done; a `@verify` block adds to this list.', CHECK_FIELDS],
    },
  },
  lifecycle: {
    doc: "A feature's record of its moves between stages; the specification gives it no fields.",
  },
  artifact: {
    doc: 'A file that a task produces.',
    fields: {
      type: ['What kind of file it is.', ARTIFACT_TYPE],
      path: "Where it is, from the project's root; policies are checked against this.",
      task: 'The task that produces it.',
      checksum: 'The SHA-256 of its contents, to notice a later change.',
      status: ['Whether others can rely on it.', ARTIFACT_STATUS],
    },
  },
  dependency: {
    doc: 'An edge of the graph as an object of its own, with room to say why it exists.',
    fields: {
      from: 'The object that needs the other.',
      to: 'The object that is needed.',
      type: ['How `from` needs `to`; only `blocks` and `requires` order work.', QUALIFIERS],
    },
  },
};
