import satisfies from 'semver/functions/satisfies.js';
import intersects from 'semver/ranges/intersects.js';
import { finding } from '../../core/diagnostics';
import { isJsonObject } from '../../core/json';
import { baseName } from '../../core/paths';
import type { Span } from '../../core/span';
import { quote } from '../../core/wording';
import type { AlpObject } from '../model';
import { locate } from '../objects/locate';
import type { Report } from '../rules/rule';
import { versionRange } from './import-target';

/** A wish for a version of a registry plugin: an `!import`, or an entry of a plugin's `dependencies`. */
export interface PluginRequest extends Span {
  file: string;
  /** `@namespace/name` */
  name: string;
  range: string;
}

// Comparing is pairwise, and no real project asks for one plugin in more ways than this.
const MOST_RANGES_COMPARED = 32;

export function dependenciesOf(plugin: AlpObject): PluginRequest[] {
  const { dependencies } = plugin.data;
  return (Array.isArray(dependencies) ? dependencies : []).flatMap((entry, index) => {
    if (!isJsonObject(entry) || typeof entry.plugin !== 'string' || typeof entry.version !== 'string')
      return [];
    const range = versionRange(entry.version);
    return range === undefined
      ? []
      : [
          {
            ...locate(plugin, 'dependencies', index, 'version'),
            file: plugin.file,
            name: entry.plugin,
            range,
          },
        ];
  });
}

/** Only one version of a plugin can load. Returns the names that no version can satisfy. */
export function checkVersionConflicts(requests: readonly PluginRequest[], report: Report): Set<string> {
  const accepted = new Map<string, PluginRequest[]>();
  const conflicting = new Set<string>();
  for (const request of requests) {
    const earlier = accepted.get(request.name) ?? [];
    accepted.set(request.name, earlier);
    if (earlier.length >= MOST_RANGES_COMPARED || earlier.some(({ range }) => range === request.range))
      continue;
    const rival = earlier.find(({ range }) => !intersects(range, request.range));
    earlier.push(request);
    if (!rival) continue;
    conflicting.add(request.name);
    const message = `Expected one version of ${quote(request.name)} to satisfy every request, found ${quote(request.range)} here and ${quote(rival.range)} elsewhere. Ask for ranges that overlap.`;
    const related = [
      {
        file: rival.file,
        start: rival.start,
        end: rival.end,
        message: `${quote(rival.range)} is asked for here`,
      },
    ];
    report(request.file, { ...finding('plugin-version-conflict', request, message), related });
  }
  return conflicting;
}

/** The names by which a `@plugin` answers to an alias: `@acme/scrum` finds the ids `scrum` and `plugin-scrum`. */
export function pluginNamed(plugins: ReadonlyMap<string, AlpObject>, alias: string): AlpObject | undefined {
  return plugins.get(baseName(alias)) ?? plugins.get(`plugin-${baseName(alias)}`);
}

export function hasVersion(plugin: AlpObject, range: string): boolean {
  const { version } = plugin.data;
  return range === '*' || (typeof version === 'string' && satisfies(version, range));
}
