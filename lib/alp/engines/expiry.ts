import { parseInstant } from '../../core';
import type { AlpObject } from '../model';
import { durationInSeconds } from './fields';

/**
 * The last instant at which a `@memory` holds, in milliseconds since 1970. Its `ttl` counts from `created`, as in
 * the reference parser, or else from `updated`. Undefined for an object that never expires.
 */
export function findExpiry({ type, data }: AlpObject): number | undefined {
  if (type !== 'memory') return undefined;
  const seconds = durationInSeconds(data.ttl);
  const since = data.created ?? data.updated;
  const start = typeof since === 'string' ? parseInstant(since) : undefined;
  return seconds === undefined || start === undefined ? undefined : start + Math.round(seconds * 1000);
}
