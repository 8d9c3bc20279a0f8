import type { AnalyzeInput } from '../../lib/alp';
import { analyze } from '../../lib/analysis/analyze';
import type { Code } from '../../lib/core';
import { isPortableCode } from '../../lib/core';

/** Lists each distinct `portable-` code that an example gives, whichever profile it is shown under. */
export function listPortableCodes(example: AnalyzeInput): Code[] {
  const { diagnostics } = analyze({ ...example, profile: 'portable' });
  return [...new Set(diagnostics.map(({ code }) => code).filter(isPortableCode))];
}
