export type Profile = 'default' | 'strict';
export type Severity = 'error' | 'warning' | 'info';
/** Most severe first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];
export type Category =
  'SyntaxError' | 'IndentationError' | 'ValidationError' | 'DirectiveError' | 'EncodingError' | 'LimitError';
