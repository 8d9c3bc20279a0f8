import { BOOLEAN, COMMAND, DURATION, mapOf, optional, ref, required, STATUS, STRING } from './builders';
import { CHECK_TYPE } from './enums';
import { objectType } from './object-type';
import type { MapType } from './types';

const CHECK_FIELDS = {
  type: optional(CHECK_TYPE),
  command: optional(COMMAND),
  check: optional(STRING),
  required: optional(BOOLEAN),
  timeout: optional(DURATION),
};

export const VERIFY_ITEM: MapType = {
  ...mapOf(CHECK_FIELDS),
  orText: COMMAND,
  openedBy: ['type', 'command', 'check'],
};

export const CHECK_TYPES = [
  objectType('accept', {
    idRule: 'optional',
    nestedOnly: true,
    items: STATUS,
  }),
  objectType('verify', {
    idRule: 'optional',
    nestedOnly: true,
    items: VERIFY_ITEM,
  }),
  objectType('verification', {
    idRule: 'optional-when-nested',
    needsOneOf: ['command', 'check'],
    fields: {
      ...CHECK_FIELDS,
      type: required(CHECK_TYPE),
      required: required(BOOLEAN),
      cwd: optional(STRING),
      expected_result: optional(STRING),
      scope: optional(ref()),
    },
  }),
];
