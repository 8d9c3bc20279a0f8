import type { Command } from 'commander';
import { count, getGivenProfile, LIMITS, printable } from '../../core';
import { decodeLink, tooLarge } from '../../share';
import { readAtMost } from '../disk/read';
import { writeNewFiles } from '../disk/write';
import { note } from '../main';

export function addUnpack(program: Command): void {
  program
    .command('unpack')
    .description("write a link's files to a folder")
    .argument('<link>', 'a playground link, or - for standard input')
    .argument('<folder>', 'where to write; no existing file is replaced')
    .action(unpack);
}

async function unpack(link: string, folder: string): Promise<void> {
  const text = link === '-' ? (await readAtMost(process.stdin, LIMITS.treeSize))?.toString() : link;
  if (text === undefined) throw tooLarge('more than any link can');
  const { files, profile, env = {}, now } = decodeLink(text);
  await writeNewFiles(folder, files);
  process.stdout.write(`${printable(`Wrote ${count(Object.keys(files).length, 'file')} to ${folder}`)}\n`);

  for (const [file, content] of Object.entries(files)) {
    if (/\p{Cs}/u.test(content)) note(`${file} holds half a surrogate pair, which UTF-8 writes as U+FFFD.`);
  }
  const settings = [
    ...(getGivenProfile({ files, profile }) === undefined ? [] : [`the ${profile} profile`]),
    ...Object.entries(env).map(([name, value]) => `env.${name} = ${JSON.stringify(value)}`),
    ...(now === undefined ? [] : [`the time ${now}`]),
  ];
  if (settings.length > 0) note(`The link also sets ${settings.join(', ')}.`);
}
