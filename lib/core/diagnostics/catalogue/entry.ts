import type { Category, Severity } from '../severity';

/** A code's severity in each profile; null where that profile says nothing. */
export interface Level {
  default: Severity | null;
  strict: Severity;
}

export interface CatalogueEntry {
  category: Category;
  level: Level;
  title: string;
}

export const ERROR: Level = { default: 'error', strict: 'error' };
export const STRICT_ERROR: Level = { default: 'warning', strict: 'error' };
export const WARNING: Level = { default: 'warning', strict: 'warning' };
export const STRICT_WARNING: Level = { default: 'info', strict: 'warning' };
export const STRICT_ONLY: Level = { default: null, strict: 'warning' };
export const INFO: Level = { default: 'info', strict: 'info' };

function entriesOf(category: Category): (level: Level, title: string) => CatalogueEntry {
  return (level, title) => ({ category, level, title });
}

export const syntax = entriesOf('SyntaxError');
export const indentation = entriesOf('IndentationError');
export const validation = entriesOf('ValidationError');
export const directive = entriesOf('DirectiveError');
export const encoding = entriesOf('EncodingError');
export const limit = entriesOf('LimitError');
