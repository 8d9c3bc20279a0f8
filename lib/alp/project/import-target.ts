import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import validRange from 'semver/ranges/valid.js';
import { quote, tryParseUrl } from '../../core';
import { inAlpFolder, resolvePath } from './project';

export type ImportTarget =
  | { kind: 'local'; path: string }
  | { kind: 'remote'; path: string; url: string }
  | { kind: 'registry'; name: string; range: string }
  | { kind: 'invalid'; message: string };

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** What an `!import` names. `base` is the URL of the importing file, when that is itself a remote one. */
export function importTarget(text: string, root: string, base?: string): ImportTarget {
  if (text.startsWith('@')) return registryTarget(text);
  const hasScheme = /^[a-z][a-z\d+.-]+:/i.test(text);
  if (hasScheme || base !== undefined) return remoteTarget(text, root, hasScheme ? undefined : base);

  const path = resolvePath(inAlpFolder(root, ''), text);
  if (path === undefined || !path.startsWith(root)) {
    return invalid(
      `Expected a path inside the project, found ${quote(text)}. Copy the file into \`.alp/\`, and name it from there.`,
    );
  }
  return path.endsWith('.alp')
    ? { kind: 'local', path }
    : invalid(
        `Expected the path of an \`.alp\` file, found ${quote(text)}. Name the file from \`.alp/\`, as in \`plugins/scrum.alp\`.`,
      );
}

function remoteTarget(text: string, root: string, base: string | undefined): ImportTarget {
  const parsed = tryParseUrl(text, base);
  if (!parsed) return invalid(`Expected a URL, found ${quote(text)}. Write it in full, from \`https://\`.`);
  const { protocol, pathname, href } = parsed;
  if (protocol !== 'https:')
    return invalid(
      `Expected an \`https\` URL, found ${quote(protocol)}. Other schemes can be tampered with on the way: use \`https://\`.`,
    );
  if (!pathname.endsWith('.alp'))
    return invalid(`Expected a URL that ends in \`.alp\`, found ${quote(text)}. Link to the raw file.`);
  const url = base === undefined ? text : href;
  return { kind: 'remote', url, path: inAlpFolder(root, `.cache/remote/${sha256Hex(url)}/plugin.alp`) };
}

function registryTarget(text: string): ImportTarget {
  const [, name, written = 'latest'] = /^(@[^@]+)(?:@(.+))?$/.exec(text) ?? [];
  const range = versionRange(written);
  if (name !== undefined && isPluginName(name) && range !== undefined)
    return { kind: 'registry', name, range };
  return invalid(
    `Expected \`@namespace/name@range\`, found ${quote(text)}. Write it as in \`@acme/scrum@^1.0.0\`.`,
  );
}

/** `@namespace/name`. The two parts name folders of the cache, so neither may be `.` or `..`. */
export function isPluginName(text: string): boolean {
  return /^@(?!\.+\/)[\w.-]+\/(?!\.+$)[\w.-]+$/.test(text);
}

/** Where the copy of a registry plugin belongs. */
export function registryPath(root: string, name: string): string {
  return inAlpFolder(root, `.cache/registry/${name.slice(1)}/plugin.alp`);
}

/** Returns a valid semver range as written, `*` for `latest`, and otherwise undefined. */
export function versionRange(text: string): string | undefined {
  if (text === 'latest') return '*';
  return text.length <= 256 && validRange(text) !== null ? text : undefined;
}

function invalid(message: string): ImportTarget {
  return { kind: 'invalid', message };
}
