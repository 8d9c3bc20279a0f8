import { CHECK_TYPE } from './enums';
import type { Docs, TypeDocs } from './types';

export const CHECK_FIELDS: Docs = {
  type: ['What kind of check it is.', CHECK_TYPE],
  command: 'The shell command to run; it passes when it exits with 0.',
  check: 'What to confirm by inspection, where no command can.',
  required: 'Whether a failure keeps the work from being done.',
  timeout: 'How long it may run before it counts as failed.',
};

export const CHECK_DOCS: TypeDocs = {
  accept: {
    doc: "A task's checklist: each item is a status marker and something that must become true.",
  },
  verify: {
    doc: 'The checks that prove a task is done: each item is a command, or a map that describes one check.',
  },
  verification: {
    doc: 'One check as an object of its own, with a `command` to run or a `check` to confirm.',
    fields: {
      ...CHECK_FIELDS,
      cwd: "The folder or workspace member to run in, when not the project's root.",
      expected_result: 'What a pass looks like.',
      scope: 'The object that it checks.',
    },
  },
};
