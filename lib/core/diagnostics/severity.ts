export const PROFILES = ['default', 'strict', 'portable'] as const;
export type Profile = (typeof PROFILES)[number];
export type Severity = 'error' | 'warning' | 'info';
/** Most severe first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];
export type Category =
  'SyntaxError' | 'IndentationError' | 'ValidationError' | 'DirectiveError' | 'EncodingError' | 'LimitError';
