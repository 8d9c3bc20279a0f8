import type { TypeDocs } from './types';

const CONSTRAINT_TYPE = {
  technical: 'Set by a platform or a tool.',
  business: 'Set by budget, dates or customers.',
  security: 'Keeps data and systems safe.',
  performance: 'Bounds time, size or load.',
  legal: 'Set by law, a licence or a contract.',
  accessibility: 'Keeps the product usable by people with disabilities.',
};

const SEVERITY = {
  mandatory: 'Must hold.',
  recommended: 'Should hold, unless there is a good reason.',
  optional: 'Welcome where it comes cheaply.',
};

const RULE_TYPE = {
  coding: 'How code is written.',
  architecture: 'How the parts may depend on each other.',
  security: 'How secrets and untrusted input are handled.',
  naming: 'What files and symbols are called.',
  testing: 'What is tested, and how.',
  documentation: 'What is written down, and where.',
  performance: 'How code is kept fast.',
  custom: 'Any other kind of rule.',
};

const ENFORCEMENT = {
  error: 'Work that breaks the rule is not accepted.',
  warning: 'A breach is reported, and the work goes on.',
  info: 'The rule is advice.',
};

export const STANDARD_DOCS: TypeDocs = {
  constraint: {
    doc: 'A limit that the product must stay within, such as a law, a budget or a response time.',
    fields: {
      name: 'The limit in a few words.',
      type: ['Where the limit comes from.', CONSTRAINT_TYPE],
      description: 'Exactly what it demands.',
      severity: ['How binding it is.', SEVERITY],
      enforced_by: 'The agent or verification that watches over it.',
      scope: 'The object that it binds; without one it binds the whole project.',
    },
  },
  rule: {
    doc: 'A standard for how the work is done, which agents follow as they write code.',
    fields: {
      name: 'The standard in a few words.',
      type: ['The side of the work that it covers.', RULE_TYPE],
      description: 'Exactly what to do, or to avoid.',
      enforcement: ['What a breach leads to.', ENFORCEMENT],
      pattern: 'A regular expression or glob with which a tool can check it.',
      scope: 'The object that it covers; without one it covers the whole project.',
      examples: 'Samples to learn from, often as `{ good: "…", bad: "…" }`.',
    },
  },
};
