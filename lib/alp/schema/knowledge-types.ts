import { DATE_TIME, DURATION, LIST, oneOf, optional, ref, refs, required, STRING } from './builders';
import { objectType } from './object-type';

const MEMORY_TYPE = oneOf(
  'project',
  'architecture',
  'feature',
  'task',
  'decision',
  'error',
  'agent',
  'knowledge',
  'conversation',
  'context',
);

const IMPORTANCE = oneOf('critical', 'high', 'medium', 'low');

const DECISION_STATUS = oneOf('proposed', 'accepted', 'rejected', 'superseded');

const EVENT_TYPE = oneOf(
  'state_change',
  'task_complete',
  'error',
  'decision',
  'checkpoint',
  'deployment',
  'milestone',
  'verification',
);

const RESOURCE_TYPE = oneOf('file', 'api', 'database', 'service', 'config', 'secret', 'cdn', 'storage');

const ENVIRONMENT = oneOf('development', 'staging', 'production', 'all');

export const KNOWLEDGE_TYPES = [
  objectType('memory', {
    homes: ['memory.alp', 'architecture.alp'],
    fields: {
      type: required(MEMORY_TYPE),
      key: required(STRING),
      value: required(STRING),
      scope: optional(ref()),
      ttl: optional(DURATION),
      importance: optional(IMPORTANCE),
      source: optional(STRING),
    },
  }),
  objectType('decision', {
    homes: ['decisions.alp', 'architecture.alp'],
    fields: {
      title: required(STRING),
      reason: required(STRING),
      alternatives: optional(LIST),
      tradeoffs: optional(LIST),
      outcome: optional(STRING),
      decided_by: optional(ref('agent')),
      scope: optional(ref()),
      status: optional({ ...DECISION_STATUS, tolerates: 'status-marker' }),
    },
  }),
  objectType('context', {
    homes: ['features/', 'contexts/'],
    fields: {
      task: required(ref('task')),
      relevant_files: optional(LIST),
      architecture: optional(STRING),
      dependencies: optional(refs()),
      rules: optional(refs('rule')),
      business_logic: optional(LIST),
      decisions: optional(refs('decision')),
      knowledge: optional(refs('memory')),
    },
  }),
  objectType('event', {
    homes: ['events.alp'],
    fields: {
      type: required(EVENT_TYPE),
      timestamp: required(DATE_TIME),
      payload: optional(STRING),
      source: optional(ref()),
      related_to: optional(ref()),
    },
  }),
  objectType('resource', {
    homes: ['resources.alp'],
    fields: {
      type: required(RESOURCE_TYPE),
      name: required(STRING),
      path: optional(STRING),
      environment: optional(ENVIRONMENT),
    },
  }),
];
