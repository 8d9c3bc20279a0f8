import type { Profile } from '../core';

// The first screen shows these, so they are apart from `keys.ts`, which imports the whole catalogue.

export const PROFILE_DOCS: Record<Profile, string> = {
  default: 'Check files against the specification.',
  strict: 'Hold files to the letter of the specification.',
  portable: 'Also report what ALP’s official tools reject or misread.',
};
