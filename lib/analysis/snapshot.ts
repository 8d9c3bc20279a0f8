import type { AnalyzeInput } from '../alp/analysis';
import type { Files } from '../core/paths';
import type { FullAnalysis } from './joined-analyzer';

export type Settings = Pick<AnalyzeInput, 'profile' | 'env' | 'now'>;

/** What a view reads. It is one object until the tree or a setting changes, so it can key a WeakMap. */
export interface Snapshot {
  files: Files;
  settings: Settings;
  analysis: FullAnalysis;
}
