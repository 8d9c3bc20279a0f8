import type SemVer from 'semver/classes/semver.js';
import parse from 'semver/functions/parse.js';

// A suffix needs a dot before it, or the date `2030-01-20` would be a pre-release of version 2030.
const VERSION = /^v?(\d{1,15})(?:\.(\d{1,15})(?:\.(\d{1,15}))?([-+][A-Za-z\d.+-]{1,200})?)?$/;

/** A version of one to three numbers, of which the absent ones are 0. Undefined for any other text. */
export function parseVersion(text: string): SemVer | undefined {
  const [, major, minor = '0', patch = '0', suffix = ''] = VERSION.exec(text) ?? [];
  if (major === undefined) return undefined;
  return parse(`${major}.${minor}.${patch}${suffix}`, { loose: true }) ?? undefined;
}
