// The parts of the checker that most trees do without. The page downloads them when a tree first needs one, so no
// other part of the checker may import their files, except for types.

export * from './engines/policy/denial';
export { evaluateTree } from './evaluation/evaluate-tree';
export * from './project/loader-parts';
export * from './rules/advanced-rules';
