import { LIST, listOf, mapOf, NUMBER, oneOf, optional, ref, required, STRING } from './builders';
import { objectType } from './object-type';

const BUDGETS = mapOf({
  max_iterations: optional(NUMBER, 'The most rounds that an agent may spend.'),
  max_tokens: optional(NUMBER, 'The most model tokens that an agent may spend.'),
  max_seconds: optional(NUMBER, 'The most seconds that an agent may spend.'),
  max_cost_usd: optional(NUMBER, 'The most US dollars that an agent may spend.'),
});

const ENFORCEMENT = oneOf({
  strict: 'A forbidden action is stopped; a policy that does not say means this.',
  warn: 'A forbidden action is reported, and goes ahead.',
});

const WINDOW = mapOf({
  days: optional(LIST, 'The days of the week that it is open, such as `["monday", "friday"]`.'),
  start: optional(STRING, 'When it opens, as `"09:00"` in UTC.'),
  end: optional(STRING, 'When it closes, as `"17:00"` in UTC; that minute is outside it.'),
});

const APPROVAL = mapOf({
  kind: optional(STRING, 'What to match: `path` or `command`.'),
  value: optional(STRING, 'The glob or the start of a command.'),
});

const PROPOSALS = listOf(
  mapOf({
    id: optional(STRING, 'What this proposal is called.'),
    action: optional(STRING, 'What is proposed.'),
    agent: optional(STRING, 'The agent that would do it.'),
    signed_by: optional(STRING, 'Who vouches for it.'),
    signature: optional(STRING, 'The proof that they did.'),
  }),
);

const BOUNDARY = oneOf({
  api: 'Calls to an interface; a contract that does not say means this.',
  data: 'Reading and writing data.',
  tool: 'Use of a tool.',
  repo: 'Reaching into another repository.',
});

const ON_VIOLATION = oneOf({
  deny: 'The operation is stopped; a contract that does not say means this.',
  warn: 'The operation goes ahead with a warning.',
  log: 'The operation goes ahead and is recorded.',
});

export const GOVERNANCE_TYPES = [
  objectType('policy', {
    doc: 'Says which paths agents may change and which commands they may run; a denial beats a permission.',
    fields: {
      applies_to: optional(
        { ...listOf({ ...ref('agent'), wildcard: '*', bare: true }), single: true },
        'The agent or agents that it governs; `"*"`, or no such field, means all.',
      ),
      allow_paths: optional(LIST, 'Globs for what may be changed; once there is one, all else is denied.'),
      deny_paths: optional(LIST, 'Globs for what may never be changed, even where allowed.'),
      allow_commands: optional(
        LIST,
        'How permitted commands begin; once there is one, all others are denied.',
      ),
      deny_commands: optional(LIST, 'How forbidden commands begin, even where allowed.'),
      budgets: optional(BUDGETS, 'Caps on what an agent may spend.'),
      enforcement: optional(ENFORCEMENT, 'Whether a forbidden action is stopped or only reported.'),
      allow_during: optional(listOf(WINDOW), 'Windows of time; outside all of them, every action is denied.'),
      require_approval: optional(listOf(APPROVAL), 'Actions that are flagged for a person to approve.'),
      proposal: optional(PROPOSALS, 'Signed requests to take an action.'),
      proposals: optional(PROPOSALS, 'Another spelling of `proposal`.'),
    },
  }),
  objectType('contract', {
    doc: 'Says which operations may cross from one agent, task or repository to another.',
    fields: {
      from: required(ref(), 'The side that asks.'),
      to: required(ref(), 'The side that is asked.'),
      type: optional(BOUNDARY, 'What kind of boundary lies between them.'),
      requires: optional(LIST, 'Conditions that must all hold before any operation passes.'),
      allows: optional(LIST, 'The operations that pass, with `*` as a wildcard; when empty, all do.'),
      denies: optional(LIST, 'The operations that never pass, even where allowed.'),
      on_violation: optional(ON_VIOLATION, 'What happens to an operation that does not pass.'),
    },
  }),
  objectType('vault', {
    doc: 'Says who can open the encrypted store of secrets; the secrets themselves are never in the file.',
    idRule: 'optional',
    defaultId: 'default',
    fields: {
      recipients: required(LIST, 'The fingerprints of the public keys that can open it.'),
      rotation_days: optional(NUMBER, 'After how many days a secret is due to be replaced.'),
    },
  }),
];
