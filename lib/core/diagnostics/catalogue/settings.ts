import { ERROR, validation, WARNING } from './entry';

export const SETTINGS_CODES = {
  'invalid-settings': validation(ERROR, '`alp-playground.json` has a mistake'),
  'unused-settings': validation(WARNING, '`alp-playground.json` is beside no project'),
  'unused-allow': validation(WARNING, 'An `// allow:` comment silences nothing'),
};
