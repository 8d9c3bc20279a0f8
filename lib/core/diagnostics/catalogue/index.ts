import type { Profile, Severity } from '../severity';
import { AEGIS_CODES } from './aegis-records';
import type { CatalogueEntry } from './entry';
import { EVALUATION_CODES } from './evaluation';
import { LIMIT_CODES } from './limits';
import { OBJECT_CODES } from './objects';
import { PORTABLE_CODES } from './portable';
import { PROJECT_CODES } from './project';
import { TEXT_CODES } from './text';
import { WORK_CODES } from './work';

/** Every diagnostic code. A profile is nothing more than a column of this table. */
export const CATALOGUE = {
  ...TEXT_CODES,
  ...OBJECT_CODES,
  ...PROJECT_CODES,
  ...EVALUATION_CODES,
  ...WORK_CODES,
  ...PORTABLE_CODES,
  ...LIMIT_CODES,
  ...AEGIS_CODES,
};

/** The same codes, under their headings in the error index. */
export const CODE_GROUPS: Record<string, Record<string, CatalogueEntry>> = {
  'Text and syntax': TEXT_CODES,
  'Objects and fields': OBJECT_CODES,
  'Projects and references': PROJECT_CODES,
  'Directives and expressions': EVALUATION_CODES,
  'Work and policy': WORK_CODES,
  'Official tools': PORTABLE_CODES,
  Limits: LIMIT_CODES,
  Aegis: AEGIS_CODES,
};

export type Code = keyof typeof CATALOGUE;

export function isError(code: Code, profile: Profile): boolean {
  return getCodeSeverity(code, profile) === 'error';
}

/** Whether the code is an error in reading the text, after which the syntax tree is only a guess. */
export function isParseError(code: Code): boolean {
  const { category } = CATALOGUE[code];
  return isError(code, 'default') && category !== 'ValidationError' && category !== 'DirectiveError';
}

export function isPortableCode(code: string): boolean {
  return code.startsWith('portable-');
}

export function getCodeSeverity(code: Code, profile: Profile): Severity | null {
  const { level } = CATALOGUE[code];
  return profile === 'portable' ? (level.portable ?? level.default) : level[profile];
}
