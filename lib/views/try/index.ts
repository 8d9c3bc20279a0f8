export { contextText, tryContext } from './context';
export { tryContract } from './contract';
export { tryExpression } from './expression';
export { tryPolicy } from './policy';
export { tryTimeline } from './timeline';
