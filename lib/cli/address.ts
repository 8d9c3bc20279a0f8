import { Option } from 'commander';

export const DEFAULT_PORT = 3000;
export const LOOPBACK = '127.0.0.1';

export function addressAt(port: number, basePath = ''): string {
  return `http://${LOOPBACK}:${port}${basePath}/`;
}

export function baseOption(): Option {
  return new Option('--base <url>', 'where the playground is hosted').default(addressAt(DEFAULT_PORT));
}

/** The address at which the playground at `base` opens a link's fragment. */
export function toAddress(base: string, fragment: string): string {
  return base.replace(/#.*/s, '') + fragment;
}
