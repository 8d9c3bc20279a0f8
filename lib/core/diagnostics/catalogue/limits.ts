import { ERROR, INFO, limit } from './entry';

export const LIMIT_CODES = {
  'file-too-large': limit(ERROR),
  'tree-too-large': limit(ERROR),
  'nesting-too-deep': limit(ERROR),
  'expression-too-costly': limit(ERROR),
  'too-many-generated-objects': limit(ERROR),
  'too-many-diagnostics': limit(INFO),
};
