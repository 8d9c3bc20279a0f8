// The rules that most trees give nothing to check. `all-rules.ts` says when each is needed.

export { boundedGlobs } from './bounded-globs';
export { consistentPolicies } from './consistent-policies';
export { countableRetries } from './countable-retries';
export { knownWorkingDirectories } from './known-working-directories';
export { legalStageMoves } from './legal-stage-moves';
export { legalTransitions } from './legal-transitions';
export { oneFailStrategy } from './one-fail-strategy';
export { openTimeWindows } from './open-time-windows';
export { passableContracts } from './passable-contracts';
export { permittedDirectories } from './permitted-directories';
export { satisfiableWaits } from './satisfiable-waits';
export { scheduledTimelines } from './scheduled-timelines';
export { semanticVersions } from './semantic-versions';
export { tasksObeyPolicies } from './tasks-obey-policies';
export { uniqueMemoryKeys } from './unique-memory-keys';
export { usableTypeDefinitions } from './usable-type-definitions';
