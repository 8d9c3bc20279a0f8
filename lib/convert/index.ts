// Converts an Aegis tree to ALP.

export type { Loss } from './conversion';
export { type ConvertRequest, convertToAlp } from './convert';
