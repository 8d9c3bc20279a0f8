import * as advanced from './advanced';
import { type AlpResult, checkAlpWith } from './check';
import type { AnalyzeInput } from './input';

/** Checks the `.alp` files of a tree from scratch, with every part of the checker at hand. */
export function checkAlp(input: AnalyzeInput): AlpResult {
  return checkAlpWith(() => advanced, input);
}
