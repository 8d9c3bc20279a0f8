import type { Rule } from './rule';

/** The checks of order, lifecycle, policy and timelines. They need references resolved. */
export const WORK_RULES: readonly Rule[] = [];
