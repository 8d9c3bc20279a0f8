import type { Category, Severity } from '../severity';

/** A code's severity in each profile; null where that profile says nothing. */
export interface Level {
  default: Severity | null;
  strict: Severity | null;
  /** When absent, as in the default profile. */
  portable?: Severity;
}

export interface CatalogueEntry {
  category: Category;
  level: Level;
}

export const ERROR: Level = { default: 'error', strict: 'error' };
export const STRICT_ERROR: Level = { default: 'warning', strict: 'error' };
export const WARNING: Level = { default: 'warning', strict: 'warning' };
export const STRICT_WARNING: Level = { default: 'info', strict: 'warning' };
export const STRICT_ONLY: Level = { default: null, strict: 'warning' };
export const INFO: Level = { default: 'info', strict: 'info' };
export const REJECTED: Level = { default: null, strict: null, portable: 'error' };
export const MISREAD: Level = { default: null, strict: null, portable: 'warning' };

function createEntryBuilder(category: Category): (level: Level) => CatalogueEntry {
  return (level) => ({ category, level });
}

export const syntax = createEntryBuilder('SyntaxError');
export const indentation = createEntryBuilder('IndentationError');
export const validation = createEntryBuilder('ValidationError');
export const directive = createEntryBuilder('DirectiveError');
export const encoding = createEntryBuilder('EncodingError');
export const limit = createEntryBuilder('LimitError');
