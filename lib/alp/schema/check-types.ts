import { BOOLEAN, COMMAND, DURATION, mapOf, optional, ref, required, STATUS, STRING } from './builders';
import { CHECK_TYPE } from './enums';
import { objectType } from './object-type';
import type { MapType } from './types';

const CHECK_FIELDS = {
  type: optional(CHECK_TYPE, 'What kind of check it is.'),
  command: optional(COMMAND, 'The shell command to run; it passes when it exits with 0.'),
  check: optional(STRING, 'What to confirm by inspection, where no command can.'),
  required: optional(BOOLEAN, 'Whether a failure keeps the work from being done.'),
  timeout: optional(DURATION, 'How long it may run before it counts as failed.'),
};

export const VERIFY_ITEM: MapType = {
  ...mapOf(CHECK_FIELDS),
  orText: COMMAND,
  openedBy: ['type', 'command', 'check'],
};

export const CHECK_TYPES = [
  objectType('accept', {
    doc: "A task's checklist: each item is a status marker and something that must become true.",
    idRule: 'optional',
    nestedOnly: true,
    items: STATUS,
  }),
  objectType('verify', {
    doc: 'The checks that prove a task is done: each item is a command, or a map that describes one check.',
    idRule: 'optional',
    nestedOnly: true,
    items: VERIFY_ITEM,
  }),
  objectType('verification', {
    doc: 'One check as an object of its own, with a `command` to run or a `check` to confirm.',
    idRule: 'optional-when-nested',
    needsOneOf: ['command', 'check'],
    fields: {
      ...CHECK_FIELDS,
      type: required(CHECK_TYPE, CHECK_FIELDS.type.doc),
      required: required(BOOLEAN, CHECK_FIELDS.required.doc),
      cwd: optional(STRING, "The folder or workspace member to run in, when not the project's root."),
      expected_result: optional(STRING, 'What a pass looks like.'),
      scope: optional(ref(), 'The object that it checks.'),
    },
  }),
];
