import { mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CaseFiles, Outcome } from '../../compliance';
import { UsageError } from '../main';
import { BatchParser } from './batch';
import { findMissingScript } from './missing-script';
import type { ParserOptions } from './options';
import { type Executable, readCommand, runExecutable, stopProcessesOnExit } from './process';

export interface ParserInput {
  files: CaseFiles;
  /** Whether the parser is given the only file, or the folder. */
  shape: 'file' | 'folder';
  /** That file or folder, if it is on disk already. */
  path?: string;
}

/** Another parser, however it is run. */
export interface Parser {
  name: string;
  /** Whether it is one process, which takes one input at a time. */
  isSerial: boolean;
  /** The output names the input's files by their paths in the tree, wherever they lay on disk. */
  run(input: ParserInput): Promise<Outcome>;
}

/** It lies beside the bundle in dist/. */
const MODULE_HOST = './module-host.js';

/** Starts the parser that the options name, for as long as `work` takes. */
export async function withParser<Result>(
  options: ParserOptions,
  work: (parser: Parser) => Promise<Result>,
): Promise<Result> {
  const executable = chooseExecutable(options);
  const name = options.name ?? nameParser(options.module === undefined ? executable : options.module);
  stopProcessesOnExit();
  const { module } = options;
  const batch =
    options.batch || module !== undefined ? new BatchParser(executable, options, module) : undefined;
  try {
    if (batch && module !== undefined) {
      await batch.load();
      return await work({ name, isSerial: true, run: ({ files }) => batch.ask(toRequest(files)) });
    }
    let hasAccepted = false;
    const runOnPath = async (path: string): Promise<Outcome> => {
      const outcome = await (batch ? batch.ask(path) : runExecutable(executable, path, options));
      hasAccepted ||= outcome.exitCode === 0;
      const script = hasAccepted ? undefined : findMissingScript(executable, outcome);
      if (script === undefined) return outcome;
      throw new UsageError(`Cannot run the parser: ${executable.program} does not find ${script}.`);
    };
    return await work({ name, isSerial: batch !== undefined, run: (input) => runOnDisk(input, runOnPath) });
  } finally {
    await batch?.close();
  }
}

function chooseExecutable({ executable, module, batch }: ParserOptions): Executable {
  if (module !== undefined) {
    if (!statSync(module).isFile()) throw new UsageError(`${module} is not a file.`);
    const host = fileURLToPath(new URL(MODULE_HOST, import.meta.url));
    return { program: process.execPath, args: [host, resolve(module)] };
  }
  if (executable !== undefined) return readCommand(executable);
  throw new UsageError(
    batch ? '--batch needs --executable.' : 'Name the other parser with --executable or --module.',
  );
}

/** The name goes into links, so it holds no folder, and no option, whose value could be a secret. */
function nameParser(source: Executable | string): string {
  if (typeof source === 'string') return basename(source);
  const [first = ''] = source.args;
  return [source.program, ...(/^[^-=].*\.\w+$/.test(first) ? [first] : [])]
    .map((word) => basename(word))
    .join(' ');
}

/** A module is given text. Its byte order mark is kept, since that may be what is tested. */
function toRequest(files: CaseFiles): string {
  const toText = (content: string | Uint8Array): string =>
    typeof content === 'string' ? content : Buffer.from(content).toString();
  const texts = Object.fromEntries(Object.entries(files).map(([path, content]) => [path, toText(content)]));
  // Newer versions of Node end a line at these two characters, which JSON leaves raw.
  return JSON.stringify(texts).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}

async function runOnDisk(input: ParserInput, run: (path: string) => Promise<Outcome>): Promise<Outcome> {
  const copy = input.path === undefined ? writeCopy(input.files) : undefined;
  const inCopy = input.shape === 'file' ? (Object.keys(input.files)[0] ?? '') : '';
  // The path is absolute, so that the parser cannot mistake it for an option.
  const path = resolve(input.path ?? join(copy ?? '', inCopy));
  try {
    const outcome = await run(path);
    const root = input.shape === 'file' ? dirname(path) : path;
    // Only a failure's output is changed: in objects, such a path would be the user's own text.
    const stdout = outcome.exitCode === 0 ? outcome.stdout : withoutRoot(outcome.stdout, root);
    return { ...outcome, stdout, stderr: withoutRoot(outcome.stderr, root) };
  } finally {
    if (copy) remove(copy);
  }
}

function withoutRoot(output: string, root: string): string {
  if (root === dirname(root)) return output;
  // In JSON, the backslashes of a Windows path are doubled.
  const spellings = [root + sep, JSON.stringify(root + sep).slice(1, -1)];
  return spellings.reduce((text, prefix) => text.replaceAll(prefix, ''), output).replaceAll(root, '.');
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows, a parser that is still running may hold a file open. The exit removes what is left.
  }
}

let scratch: string | undefined;

function writeCopy(files: CaseFiles): string {
  if (scratch === undefined) {
    // A parser that resolves links prints the real path.
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'alp-inputs-')));
    process.on('exit', () => remove(made));
    scratch = made;
  }
  const folder = mkdtempSync(join(scratch, 'tree-'));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}
