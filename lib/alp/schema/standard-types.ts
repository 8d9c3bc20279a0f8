import { LIST, oneOf, optional, ref, required, STRING } from './builders';
import { objectType } from './object-type';

const CONSTRAINT_TYPE = oneOf({
  technical: 'Set by a platform or a tool.',
  business: 'Set by budget, dates or customers.',
  security: 'Keeps data and systems safe.',
  performance: 'Bounds time, size or load.',
  legal: 'Set by law, a licence or a contract.',
  accessibility: 'Keeps the product usable by people with disabilities.',
});

const SEVERITY = oneOf({
  mandatory: 'Must hold.',
  recommended: 'Should hold, unless there is a good reason.',
  optional: 'Welcome where it comes cheaply.',
});

const RULE_TYPE = oneOf({
  coding: 'How code is written.',
  architecture: 'How the parts may depend on each other.',
  security: 'How secrets and untrusted input are handled.',
  naming: 'What files and symbols are called.',
  testing: 'What is tested, and how.',
  documentation: 'What is written down, and where.',
  performance: 'How code is kept fast.',
  custom: 'Any other kind of rule.',
});

const ENFORCEMENT = oneOf({
  error: 'Work that breaks the rule is not accepted.',
  warning: 'A breach is reported, and the work goes on.',
  info: 'The rule is advice.',
});

export const STANDARD_TYPES = [
  objectType('constraint', {
    doc: 'A limit that the product must stay within, such as a law, a budget or a response time.',
    homes: ['constraints.alp'],
    fields: {
      name: required(STRING, 'The limit in a few words.'),
      type: required(CONSTRAINT_TYPE, 'Where the limit comes from.'),
      description: required(STRING, 'Exactly what it demands.'),
      severity: required(SEVERITY, 'How binding it is.'),
      enforced_by: optional(ref(), 'The agent or verification that watches over it.'),
      scope: optional(ref(), 'The object that it binds; without one it binds the whole project.'),
    },
  }),
  objectType('rule', {
    doc: 'A standard for how the work is done, which agents follow as they write code.',
    homes: ['rules.alp'],
    fields: {
      name: required(STRING, 'The standard in a few words.'),
      type: required(RULE_TYPE, 'The side of the work that it covers.'),
      description: required(STRING, 'Exactly what to do, or to avoid.'),
      enforcement: required(ENFORCEMENT, 'What a breach leads to.'),
      pattern: optional(STRING, 'A regular expression or glob with which a tool can check it.'),
      scope: optional(ref(), 'The object that it covers; without one it covers the whole project.'),
      examples: optional(LIST, 'Samples to learn from, often as `{ good: "…", bad: "…" }`.'),
    },
  }),
];
