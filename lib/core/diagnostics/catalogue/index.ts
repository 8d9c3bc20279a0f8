import type { Profile, Severity } from '../severity';
import { AEGIS_CODES } from './aegis-records';
import type { CatalogueEntry } from './entry';
import { EVALUATION_CODES } from './evaluation';
import { LIMIT_CODES } from './limits';
import { OBJECT_CODES } from './objects';
import { PORTABLE_CODES } from './portable';
import { PROJECT_CODES } from './project';
import { SETTINGS_CODES } from './settings';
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
  ...SETTINGS_CODES,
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
  Settings: SETTINGS_CODES,
  Limits: LIMIT_CODES,
  Aegis: AEGIS_CODES,
};

export type Code = keyof typeof CATALOGUE;

/** What decides each code's severity: a profile, with the changes that a project's settings make to it. */
export interface Grading {
  profile: Profile;
  /** Null turns a code off. */
  rules: Readonly<Partial<Record<Code, Severity | null>>>;
  /** How many diagnostics a file may have, in place of `LIMITS.diagnosticsPerFile`. */
  maxDiagnostics?: number;
}

export function isCode(text: string): text is Code {
  return Object.hasOwn(CATALOGUE, text);
}

export function isError(code: Code, grading: Profile | Grading): boolean {
  return getCodeSeverity(code, grading) === 'error';
}

/** Whether settings and comments may change the code's severity. The others say that some text was not understood. */
export function isAdjustable(code: Code): boolean {
  return !isParseError(code) && CATALOGUE[code].category !== 'LimitError' && code !== 'invalid-settings';
}

/** Whether the code is an error in reading the text, after which the syntax tree is only a guess. */
export function isParseError(code: Code): boolean {
  const { category } = CATALOGUE[code];
  return isError(code, 'default') && category !== 'ValidationError' && category !== 'DirectiveError';
}

export function isPortableCode(code: string): boolean {
  return code.startsWith('portable-');
}

export function getCodeSeverity(code: Code, grading: Profile | Grading): Severity | null {
  if (typeof grading !== 'string') {
    const rule = grading.rules[code];
    return rule === undefined ? getCodeSeverity(code, grading.profile) : rule;
  }
  const { level } = CATALOGUE[code];
  return grading === 'portable' ? (level.portable ?? level.default) : level[grading];
}
