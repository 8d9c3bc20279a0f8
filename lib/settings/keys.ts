import { CATALOGUE, isAdjustable, isCode, type Profile, type Severity } from '../core';

// What `alp-playground.json` may hold. The reader, the JSON schema and the editor's help all follow these tables.

export const SETTINGS_KEYS = {
  profile:
    'The severities to start from. A profile that is given to a command, or chosen in the page, outranks it.',
  rules: 'A severity for each code that should differ from the profile.',
  $schema: 'Where editors find the schema of this file.',
};

export const PROFILE_DOCS: Record<Profile, string> = {
  default: 'Check files against the specification.',
  strict: 'Hold files to the letter of the specification.',
  portable: 'Also report what ALP’s official tools reject or misread.',
};

export const RULE_LEVELS: Record<Severity | 'off', string> = {
  off: 'Do not report it.',
  info: 'Report it as a remark.',
  warning: 'Report it, and let the check pass.',
  error: 'Report it, and fail the check.',
};

export function listAdjustableCodes() {
  return Object.keys(CATALOGUE).filter(isCode).filter(isAdjustable);
}
