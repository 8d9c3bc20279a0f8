import type { Command } from 'commander';
import { setOwn } from '../../core/json';
import { decodeUtf8 } from '../../core/text';
import { count } from '../../core/wording';
import { encodeLink } from '../../share/link';
import { tooLarge } from '../../share/link-state';
import { discoverTarget } from '../disk/target';
import { FINDINGS, note, VERSION } from '../main';
import { addEngineOptions, type EngineOptions } from '../options';
import { addressAt, DEFAULT_PORT } from './serve';

/** Tools keep their state and secrets in dot-folders of `.alp/`, and the engine needs none of it. */
const TOOL_STATE = /(^|\/)\.alp\/\.(?!cache\/)[^/]*\//;

export function addLink(program: Command): void {
  addEngineOptions(program.command('link'))
    .description('print a link that opens a file or project in the playground')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .option('--base <url>', 'where the playground is hosted', addressAt(DEFAULT_PORT))
    .action(link);
}

async function link(
  path: string,
  { base, strict, env, now }: EngineOptions & { base: string },
): Promise<void> {
  const target = await discoverTarget(path);
  if (target.excess) throw tooLarge(target.excess.found);
  const files: Record<string, string> = {};
  for (const [file, bytes] of Object.entries(target.files)) {
    if (TOOL_STATE.test(file) && !file.endsWith('.alp')) continue;
    if (target.oversized.includes(file)) throw tooLarge(`all of ${target.show(file)}`);
    const text = decodeUtf8(bytes);
    if (text !== undefined) {
      setOwn(files, file, text);
    } else {
      note(`${target.show(file)} is not UTF-8 text, so the link leaves it out.`);
      process.exitCode = FINDINGS;
    }
  }
  const profile = strict ? 'strict' : undefined;
  const fragment = encodeLink({ files, active: target.file, profile, env, now, version: VERSION });
  process.stdout.write(`${base.replace(/#.*/s, '')}${fragment}\n`);
  if (process.stderr.isTTY)
    note(`The link holds the full text of ${count(Object.keys(files).length, 'file')}.`);
}
