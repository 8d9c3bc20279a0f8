import { ERROR, INFO, limit } from './entry';

export const LIMIT_CODES = {
  'file-too-large': limit(ERROR, 'A file is over 16 MiB'),
  'tree-too-large': limit(ERROR, 'A tree is over 64 MiB, 10,000 files or 20,000,000 parts'),
  'nesting-too-deep': limit(ERROR, 'Nesting is over 64 deep'),
  'expression-too-costly': limit(ERROR, 'An expression takes too many steps or gives too much'),
  'too-many-generated-objects': limit(ERROR, 'Macros generate over 100,000 objects'),
  'too-many-diagnostics': limit(INFO, 'A file has over 1,000 problems'),
};
