import { onDemand } from '../../../lib/core/on-demand';

export const loadZip = onDemand(() => import('./zip'));
export const loadOpening = onDemand(() => import('./opening'));
