import { onDemand } from '../../../lib/core';

export const loadZip = onDemand(() => import('./zip'));
export const loadOpening = onDemand(() => import('./opening'));
