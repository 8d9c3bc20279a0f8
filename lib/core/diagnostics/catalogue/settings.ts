import { ERROR, validation, WARNING } from './entry';

export const SETTINGS_CODES = {
  'invalid-settings': validation(ERROR),
  'unused-settings': validation(WARNING),
  'unused-allow': validation(WARNING),
};
