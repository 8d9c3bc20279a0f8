import type { TypeDocs } from './types';

const BUDGETS = {
  max_iterations: 'The most rounds that an agent may spend.',
  max_tokens: 'The most model tokens that an agent may spend.',
  max_seconds: 'The most seconds that an agent may spend.',
  max_cost_usd: 'The most US dollars that an agent may spend.',
};

const ENFORCEMENT = {
  strict: 'A forbidden action is stopped; a policy that does not say means this.',
  warn: 'A forbidden action is reported, and goes ahead.',
};

const WINDOW = {
  days: 'The days of the week that it is open, such as `["monday", "friday"]`.',
  start: 'When it opens, as `"09:00"` in UTC.',
  end: 'When it closes, as `"17:00"` in UTC; that minute is outside it.',
};

const APPROVAL = {
  kind: 'What to match: `path` or `command`.',
  value: 'The glob or the start of a command.',
};

const PROPOSALS = {
  id: 'What this proposal is called.',
  action: 'What is proposed.',
  agent: 'The agent that would do it.',
  signed_by: 'Who vouches for it.',
  signature: 'The proof that they did.',
};

const BOUNDARY = {
  api: 'Calls to an interface; a contract that does not say means this.',
  data: 'Reading and writing data.',
  tool: 'Use of a tool.',
  repo: 'Reaching into another repository.',
};

const ON_VIOLATION = {
  deny: 'The operation is stopped; a contract that does not say means this.',
  warn: 'The operation goes ahead with a warning.',
  log: 'The operation goes ahead and is recorded.',
};

export const GOVERNANCE_DOCS: TypeDocs = {
  policy: {
    doc: 'Says which paths agents may change and which commands they may run; a denial beats a permission.',
    fields: {
      applies_to: 'The agent or agents that it governs; `"*"`, or no such field, means all.',
      allow_paths: 'Globs for what may be changed; once there is one, all else is denied.',
      deny_paths: 'Globs for what may never be changed, even where allowed.',
      allow_commands: 'How permitted commands begin; once there is one, all others are denied.',
      deny_commands: 'How forbidden commands begin, even where allowed.',
      budgets: ['Caps on what an agent may spend.', BUDGETS],
      enforcement: ['Whether a forbidden action is stopped or only reported.', ENFORCEMENT],
      allow_during: ['Windows of time; outside all of them, every action is denied.', WINDOW],
      require_approval: ['Actions that are flagged for a person to approve.', APPROVAL],
      proposal: ['Signed requests to take an action.', PROPOSALS],
      proposals: ['Another spelling of `proposal`.', PROPOSALS],
    },
  },
  contract: {
    doc: 'Says which operations may cross from one agent, task or repository to another.',
    fields: {
      from: 'The side that asks.',
      to: 'The side that is asked.',
      type: ['What kind of boundary lies between them.', BOUNDARY],
      requires: 'Conditions that must all hold before any operation passes.',
      allows: 'The operations that pass, with `*` as a wildcard; when empty, all do.',
      denies: 'The operations that never pass, even where allowed.',
      on_violation: ['What happens to an operation that does not pass.', ON_VIOLATION],
    },
  },
  vault: {
    doc: 'Says who can open the encrypted store of secrets; the secrets themselves are never in the file.',
    fields: {
      recipients: 'The fingerprints of the public keys that can open it.',
      rotation_days: 'After how many days a secret is due to be replaced.',
    },
  },
};
