import { createHash } from 'node:crypto';

/** In the form that both a policy and `integrity` take. */
export function digestOf(content) {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
