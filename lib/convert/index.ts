// Converts an Aegis tree to ALP.

export { type ConvertRequest, convertToAlp, getAlpFolder } from './convert';
export type { ReportSection } from './report';
