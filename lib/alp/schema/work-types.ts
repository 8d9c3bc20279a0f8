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

const DIFFICULTY = oneOf('trivial', 'easy', 'medium', 'hard', 'complex');

const ARTIFACT_TYPE = oneOf(
  'component',
  'api',
  'migration',
  'schema',
  'test',
  'documentation',
  'diagram',
  'configuration',
  'script',
  'stylesheet',
  'asset',
  'other',
);

const ARTIFACT_STATUS = oneOf('draft', 'final', 'deprecated');

export const WORK_TYPES = [
  objectType('feature', {
    homes: ['features/'],
    nests: ['task', 'constraint', 'goal', 'lifecycle'],
    fields: {
      name: required(STRING),
      lifecycle_stage: required(LIFECYCLE_STAGES),
      priority: required(PRIORITY),
      status: optional(STATUS),
      tasks: optional(refs('task')),
      depends_on: optional(refs()),
      acceptance_criteria: optional(LIST),
      goals: optional(refs('goal')),
      constraints: optional(refs('constraint')),
      progress: optional(PERCENT),
    },
  }),
  objectType('task', {
    homes: ['features/'],
    nests: ['accept', 'verify', 'verification', 'artifact', 'loop'],
    fields: {
      name: required(STRING),
      status: required(STATUS),
      priority: required(PRIORITY),
      difficulty: optional(DIFFICULTY),
      estimated_time: optional(DURATION),
      actual_time: optional(DURATION),
      feature: optional(ref('feature')),
      owner: optional(ref('agent')),
      depends_on: optional(refs()),
      blocks: optional(refs()),
      artifacts: optional(refs('artifact')),
      verify: optional(listOf(VERIFY_ITEM)),
    },
  }),
  objectType('lifecycle', {
    idRule: 'optional',
    origin: 'unchecked',
  }),
  objectType('artifact', {
    fields: {
      type: required(ARTIFACT_TYPE),
      path: required(STRING),
      task: optional(ref('task')),
      checksum: optional(STRING),
      status: optional(ARTIFACT_STATUS),
    },
  }),
  objectType('dependency', {
    fields: {
      from: required(ref()),
      to: required(ref()),
      type: required({ kind: 'Enum', values: QUALIFIERS }),
    },
  }),
];
