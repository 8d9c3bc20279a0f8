import satisfies from 'semver/functions/satisfies.js';
import intersects from 'semver/ranges/intersects.js';
import { baseName, cached, finding, isJsonObject, parseVersion, quote, type Span } from '../../core';
import type { AlpObject, Report } from '../model';
import { locate } from '../objects/locate';
import type { Scalar } from '../syntax/tree';
import { isPluginName, versionRange } from './import-target';

/** A request for a version of a registry plugin: an `!import`, or an entry of a plugin's `dependencies`. */
export interface PluginRequest extends Span {
  file: string;
  /** `@namespace/name` */
  name: string;
  range: string;
  /** The hash that an import's `!integrity` declares. */
  integrity?: Scalar | undefined;
}

// Comparing is pairwise, and no real project asks for one plugin in more ways than this.
const MAX_RANGES_COMPARED = 32;
const CACHED_PLUGIN = /(?:^|\/)\.alp\/\.cache\/registry\/([^/]+\/[^/]+)\/plugin\.alp$/;

/**
 * What a plugin's `dependencies` ask for. They decide which files load, so they are read before any `${ }` is
 * filled in: a name that holds one asks for nothing, and a range that holds one for any version.
 */
export function readDependencies(
  plugin: AlpObject,
  reject: (at: Span, message: string) => void,
): PluginRequest[] {
  const { dependencies } = plugin.data;
  return (Array.isArray(dependencies) ? dependencies : []).flatMap((entry, index) => {
    if (!isJsonObject(entry)) return [];
    const [name, version] = [entry.plugin ?? '', entry.version ?? 'latest'];
    // The schema reports a value that is not text.
    if (typeof name !== 'string' || typeof version !== 'string' || isComputed(name)) return [];
    const at = (key: string): Span => locate(plugin, 'dependencies', index, key);
    if (!isPluginName(name)) {
      const message = `Expected \`@namespace/name\` for \`plugin\`, found ${name ? quote(name) : 'nothing'}. Write it as in \`@acme/scrum\`.`;
      reject(at('plugin'), message);
      return [];
    }
    const range = isComputed(version) ? '*' : versionRange(version);
    if (range === undefined) {
      const message = `Expected a range of versions, found ${quote(version)}. Write it as in \`^1.0.0\`.`;
      reject(at('version'), message);
    }
    // With an invalid range the plugin still loads, so that its types are not reported as unknown too.
    return [{ ...at('version'), file: plugin.file, name, range: range ?? '*' }];
  });
}

function isComputed(text: string): boolean {
  return text.includes('${');
}

/** Only one version of a plugin can load. Returns the names that no version can satisfy. */
export function checkVersionConflicts(requests: readonly PluginRequest[], report: Report): Set<string> {
  const accepted = new Map<string, PluginRequest[]>();
  const conflicting = new Set<string>();
  for (const request of requests) {
    const earlier = cached(accepted, request.name, () => []);
    if (earlier.length >= MAX_RANGES_COMPARED || earlier.some(({ range }) => range === request.range))
      continue;
    const conflict = earlier.find(({ range }) => !intersects(range, request.range));
    earlier.push(request);
    if (!conflict) continue;
    conflicting.add(request.name);
    const message = `Expected one version of ${quote(request.name)} to satisfy every request, found ${quote(request.range)} here and ${quote(conflict.range)} elsewhere. Ask for ranges that overlap.`;
    const { file, start, end, range } = conflict;
    const related = [{ file, start, end, message: `${quote(range)} is asked for here` }];
    report(request.file, { ...finding('plugin-version-conflict', request, message), related });
  }
  return conflicting;
}

/**
 * Returns a function that finds the `@plugin` for an alias. For `@acme/scrum` that is the first one in its cached
 * copy, or else one with the id `scrum` or `plugin-scrum`. If two files match, the later wins.
 */
export function createPluginFinder(declared: readonly AlpObject[]): (alias: string) => AlpObject | undefined {
  const byAlias = new Map<string, AlpObject>();
  const byId = new Map<string, AlpObject>();
  for (const plugin of declared) {
    // A cached copy matches only its own alias, since two namespaces may use one id.
    const name = CACHED_PLUGIN.exec(plugin.file)?.[1];
    if (name === undefined) byId.set(plugin.id ?? '', plugin);
    else if (byAlias.get(`@${name}`)?.file !== plugin.file) byAlias.set(`@${name}`, plugin);
  }
  return (alias) => byAlias.get(alias) ?? byId.get(baseName(alias)) ?? byId.get(`plugin-${baseName(alias)}`);
}

export function hasVersion(plugin: AlpObject, range: string): boolean {
  const text = typeof plugin.data.version === 'string' ? plugin.data.version : '';
  const version = parseVersion(text)?.version;
  return range === '*' || isComputed(text) || (version !== undefined && satisfies(version, range));
}
