import type { Profile } from './diagnostics/severity';
import { baseName, type Files } from './paths';

export const SETTINGS_FILE = 'alp-playground.json';

export function isSettingsFile(path: string): boolean {
  return path.endsWith(SETTINGS_FILE) && baseName(path) === SETTINGS_FILE;
}

export function hasSettingsFile(files: Files): boolean {
  return Object.keys(files).some(isSettingsFile);
}

/** The profile that outranks a tree's settings. In a tree without any, `default` is the same as none. */
export function getGivenProfile({
  files,
  profile,
}: {
  files: Files;
  profile?: Profile;
}): Profile | undefined {
  return profile === 'default' && !hasSettingsFile(files) ? undefined : profile;
}
