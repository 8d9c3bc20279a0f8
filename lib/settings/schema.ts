import {
  CATALOGUE,
  CODE_TITLES,
  isAdjustable,
  isCode,
  type JsonObject,
  plainMessage,
  SETTINGS_FILE,
} from '../core';
import { RULE_LEVELS, SETTINGS_KEYS } from './keys';
import { PROFILE_DOCS } from './profile-docs';

/** The JSON schema of `alp-playground.json`. It accepts exactly the files that the reader does, repeated keys aside. */
export function buildSettingsSchema(): JsonObject {
  const oneOf = (docs: Record<string, string>) => ({
    enum: Object.keys(docs),
    enumDescriptions: Object.values(docs),
  });
  const rules = Object.keys(CATALOGUE)
    .filter(isCode)
    .map((code) => [
      code,
      {
        description: `${plainMessage(CODE_TITLES[code])}.`,
        ...(isAdjustable(code) ? { allOf: [{ $ref: '#/definitions/level' }] } : { const: 'error' }),
      },
    ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: SETTINGS_FILE,
    description: 'How ALP Playground checks the .alp/ and .context/ folders beside this file.',
    type: 'object',
    additionalProperties: false,
    properties: {
      $schema: { description: SETTINGS_KEYS.$schema, type: 'string' },
      profile: { description: SETTINGS_KEYS.profile, ...oneOf(PROFILE_DOCS) },
      rules: {
        description: SETTINGS_KEYS.rules,
        type: 'object',
        additionalProperties: false,
        properties: Object.fromEntries(rules),
      },
    },
    definitions: { level: oneOf(RULE_LEVELS) },
  };
}
