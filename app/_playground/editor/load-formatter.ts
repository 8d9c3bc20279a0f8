import { onDemand } from '../../../lib/core';

const load = onDemand(() => import('./formatter'));

/** The formatter holds the whole schema, so the first screen does without it. If it fails to arrive, Enter still indents. */
export const loadFormatter = () => load().catch(() => undefined);
