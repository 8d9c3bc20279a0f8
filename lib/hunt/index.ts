// Generates ALP, and hunts in it for disagreements with another parser. Only the commands use this folder.

export { MAX_SEED } from './generate/random';
export { generateSamples } from './generate/samples';
export { buildHeadings, describeCause } from './headings';
export { Hunt, type HuntProgress } from './hunt';
export type { Finding } from './merge';
export { type Example, SAMPLE_PATH } from './reduce';
