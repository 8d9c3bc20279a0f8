import { didYouMean, nearest, PROFILES, type Profile, quote, quoteAll } from '../core';

export interface PluginOptions {
  /** Where the playground is hosted, as a string or a `URL`. */
  playground: string | { readonly href: string };
  /** The least severe problem that fails the build. By default none does. */
  failOn?: 'error' | 'warning' | 'never';
  /** The profile of the examples that name none. */
  profile?: Profile;
  /** Also takes the fences with no language that look like ALP. */
  untagged?: boolean;
  /** Checks every example as a whole file, with nothing hidden. */
  complete?: boolean;
}

export interface Settings extends PluginOptions {
  /** With its final `/`. */
  playground: string;
}

const CHOICES: Record<string, readonly unknown[]> = {
  failOn: ['error', 'warning', 'never'],
  profile: PROFILES,
  untagged: [true, false],
  complete: [true, false],
};
const NAMES = ['playground', ...Object.keys(CHOICES)];

/** Throws for a wrong option, since most configuration files are not type-checked. */
export function readSettings(options: PluginOptions | undefined): Settings {
  const playground = readAddress(options?.playground);
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!NAMES.includes(name)) {
      const advice = didYouMean(nearest(name, NAMES), `Use ${quoteAll(NAMES, 'or')}.`);
      refuse(`Expected an option of the plugin, found ${quote(name)}. ${advice}`);
    }
    const choices = CHOICES[name];
    if (choices && value !== undefined && !choices.includes(value))
      refuse(`Expected ${quoteAll(choices.map(String), 'or')} for ${quote(name)}, found ${describe(value)}.`);
  }
  return { ...options, playground };
}

function readAddress(written: PluginOptions['playground'] | undefined): string {
  const text = typeof written === 'string' ? written : (written?.href ?? '');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    refuse(
      `Expected an http or https address for \`playground\`, found ${describe(written)}. ` +
        "Say where the playground is hosted, as in `{ playground: 'https://example.org/playground/' }`.",
    );
  }
  return url.origin + url.pathname.replace(/(?:\/|\/index\.html)?$/, '/');
}

function describe(value: unknown): string {
  return value === undefined ? 'nothing' : quote(JSON.stringify(value) ?? typeof value);
}

function refuse(message: string): never {
  throw new TypeError(`alp-playground: ${message}`);
}
