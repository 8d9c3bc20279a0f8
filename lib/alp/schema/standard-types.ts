import { LIST, oneOf, optional, ref, required, STRING } from './builders';
import { objectType } from './object-type';

const CONSTRAINT_TYPE = oneOf('technical', 'business', 'security', 'performance', 'legal', 'accessibility');

const SEVERITY = oneOf('mandatory', 'recommended', 'optional');

const RULE_TYPE = oneOf(
  'coding',
  'architecture',
  'security',
  'naming',
  'testing',
  'documentation',
  'performance',
  'custom',
);

const ENFORCEMENT = oneOf('error', 'warning', 'info');

export const STANDARD_TYPES = [
  objectType('constraint', {
    homes: ['constraints.alp'],
    fields: {
      name: required(STRING),
      type: required(CONSTRAINT_TYPE),
      description: required(STRING),
      severity: required(SEVERITY),
      enforced_by: optional(ref()),
      scope: optional(ref()),
    },
  }),
  objectType('rule', {
    homes: ['rules.alp'],
    fields: {
      name: required(STRING),
      type: required(RULE_TYPE),
      description: required(STRING),
      enforcement: required(ENFORCEMENT),
      pattern: optional(STRING),
      scope: optional(ref()),
      examples: optional(LIST),
    },
  }),
];
