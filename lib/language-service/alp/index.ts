import type { Language } from '../language';
import { completion } from './completion';
import { definition } from './definition';
import { folding } from './folding';
import { formatting } from './formatting';
import { hover } from './hover';
import { outline } from './outline';
import { references } from './references';
import { prepareRename, rename } from './rename';

export const ALP: Language = {
  completion,
  hover,
  definition,
  references,
  prepareRename,
  rename,
  outline,
  folding,
  formatting,
};
