import { completeFields } from './complete-fields';
import { coreFiles } from './core-files';
import { filledPlaceholders } from './filled-placeholders';
import { listedValues } from './listed-values';
import { orderedDependencies } from './ordered-dependencies';
import { portableNames } from './portable-names';
import { readableDates } from './readable-dates';
import { resolvedReferences } from './resolved-references';
import type { RecordRule, TreeRule } from './rule';
import { statusMatchesFolder } from './status-matches-folder';
import { typedIds } from './typed-ids';
import { uniqueIds } from './unique-ids';
import { validMemoryTypes } from './valid-memory-types';
import { wholeTexts } from './whole-texts';

export const RECORD_RULES: readonly RecordRule[] = [
  completeFields,
  listedValues,
  validMemoryTypes,
  readableDates,
  filledPlaceholders,
  wholeTexts,
];

export const TREE_RULES: readonly TreeRule[] = [
  coreFiles,
  portableNames,
  uniqueIds,
  typedIds,
  statusMatchesFolder,
  resolvedReferences,
  orderedDependencies,
];
