import { oneOf } from './builders';

/** The main path in order, then the two states that interrupt it. */
export const PROJECT_STATES = oneOf(
  'planning',
  'architecture',
  'development',
  'testing',
  'review',
  'completed',
  'archived',
  'blocked',
  'waiting',
);

/** In the order that a feature passes through them. */
export const LIFECYCLE_STAGES = oneOf(
  'discover',
  'understand',
  'plan',
  'design',
  'implement',
  'test',
  'review',
  'refactor',
  'verify',
  'complete',
);
