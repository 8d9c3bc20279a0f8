import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildFailure, build } from 'esbuild';
import type { LiveParser } from '../_playground/store/state';

export interface ParserSource extends LiveParser {
  /** The module's absolute path. */
  path: string;
}

/** A name is also the name of the worker's script. */
const ENTRY = /^(\w[\w.-]{0,39})\s*=\s*(.+)$/;
const DEFAULT_TIMEOUT_SECONDS = 5;
const MAX_TIMEOUT_SECONDS = 600;
const MAX_ERRORS_SHOWN = 5;

/** The parsers that Compare runs in the browser, from `ALP_PARSERS` and `ALP_PARSER_TIMEOUT`. */
export function readLiveParsers(
  setting = process.env.ALP_PARSERS ?? '',
  limit = process.env.ALP_PARSER_TIMEOUT,
): ParserSource[] {
  const timeout = limit ? Number(limit) : DEFAULT_TIMEOUT_SECONDS;
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS)) {
    throw new Error(
      `ALP_PARSER_TIMEOUT must be seconds, more than 0 and at most ${MAX_TIMEOUT_SECONDS}, and is ${limit}.`,
    );
  }
  const names = new Set<string>();
  const entries = setting.split(',').map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry) => {
    const [, name, file] = ENTRY.exec(entry) ?? [];
    if (name === undefined || file === undefined) {
      throw new Error(
        `ALP_PARSERS must list name=path, where a name is up to 40 letters, digits, "_", "." and "-", and holds ${entry}.`,
      );
    }
    // Some file systems ignore case.
    if (names.has(name.toLowerCase())) throw new Error(`ALP_PARSERS names ${name} twice.`);
    names.add(name.toLowerCase());
    const path = resolve(/* turbopackIgnore: true */ file);
    if (!statSync(/* turbopackIgnore: true */ path, { throwIfNoEntry: false })?.isFile())
      throw new Error(`ALP_PARSERS gives ${name} the module ${path}, which is not a file.`);
    return { name, timeout, path };
  });
}

/** Bundles a parser module, with all that it imports, as the script of a worker. */
export async function bundleLiveParser({ name, path }: ParserSource): Promise<string> {
  const contents = `import parse from ${JSON.stringify(path)};
    import { serveParser } from './app/_playground/compare/parser-host';
    serveParser(parse);`;
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: process.cwd() },
      bundle: true,
      minify: true,
      // An error's category is often the name of its class.
      keepNames: true,
      format: 'esm',
      target: 'es2022',
      write: false,
      logLevel: 'silent',
    });
    return outputFiles.map(({ text }) => text).join('');
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const lines = errors.slice(0, MAX_ERRORS_SHOWN).map(({ text, location }) => {
      const place = location && location.file !== '<stdin>' ? `${location.file}:${location.line}: ` : '';
      return `  ${place}${text}`;
    });
    const advice =
      "A live parser needs a default export, and cannot import Node's own modules: see docs/live-parsers.md.";
    throw new Error(
      [`ALP_PARSERS: ${name} (${path}) cannot be bundled for a browser.`, ...lines, advice].join('\n'),
    );
  }
}
