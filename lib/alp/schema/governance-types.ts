import { LIST, listOf, mapOf, NUMBER, oneOf, optional, ref, required, STRING } from './builders';
import { objectType } from './object-type';

const BUDGETS = mapOf({
  max_iterations: optional(NUMBER),
  max_tokens: optional(NUMBER),
  max_seconds: optional(NUMBER),
  max_cost_usd: optional(NUMBER),
});

const ENFORCEMENT = oneOf('strict', 'warn');

const WINDOW = mapOf({
  days: optional(LIST),
  start: optional(STRING),
  end: optional(STRING),
});

const APPROVAL = mapOf({
  kind: optional(STRING),
  value: optional(STRING),
});

const PROPOSALS = listOf(
  mapOf({
    id: optional(STRING),
    action: optional(STRING),
    agent: optional(STRING),
    signed_by: optional(STRING),
    signature: optional(STRING),
  }),
);

const BOUNDARY = oneOf('api', 'data', 'tool', 'repo');

const ON_VIOLATION = oneOf('deny', 'warn', 'log');

export const GOVERNANCE_TYPES = [
  objectType('policy', {
    fields: {
      applies_to: optional({ ...listOf({ ...ref('agent'), wildcard: '*', bare: true }), single: true }),
      allow_paths: optional(LIST),
      deny_paths: optional(LIST),
      allow_commands: optional(LIST),
      deny_commands: optional(LIST),
      budgets: optional(BUDGETS),
      enforcement: optional(ENFORCEMENT),
      allow_during: optional(listOf(WINDOW)),
      require_approval: optional(listOf(APPROVAL)),
      proposal: optional(PROPOSALS),
      proposals: optional(PROPOSALS),
    },
  }),
  objectType('contract', {
    fields: {
      from: required(ref()),
      to: required(ref()),
      type: optional(BOUNDARY),
      requires: optional(LIST),
      allows: optional(LIST),
      denies: optional(LIST),
      on_violation: optional(ON_VIOLATION),
    },
  }),
  objectType('vault', {
    idRule: 'optional',
    defaultId: 'default',
    fields: {
      recipients: required(LIST),
      rotation_days: optional(NUMBER),
    },
  }),
];
