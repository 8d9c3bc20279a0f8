// Predicts what ALP's official parser does with valid ALP. The page downloads this folder after its first results.

export { checkPortable } from './check';
export { OFFICIAL_DIRECTIVES } from './directives';
export { type Demand, OFFICIAL_SCHEMAS, OFFICIAL_VERSION } from './schemas';
export { describePortability, judgePortability, type Portability, sumPortability } from './verdict';
