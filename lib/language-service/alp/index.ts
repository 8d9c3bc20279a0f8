import { tryFormat } from '../../alp/format/format';
import { getOwn } from '../../core';
import type { Language } from '../language';
import { completion } from './completion';
import { definition } from './definition';
import { folding } from './folding';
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
  formatting({ files }, file) {
    const { edits, errors } = tryFormat(getOwn(files, file) ?? '', file);
    return { edits, errors };
  },
};
