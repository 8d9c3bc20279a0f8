import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Names the sources of the last build. Every `next build` empties .next/, so one run by hand voids it too. */
export const STAMP = join(ROOT, '.next/sources.sha256');

/** Runs a program in the repository, in view of the user, and tells whether it succeeded. */
export function succeeds(program, args, env = {}) {
  // Standard output stays free for npm, which prints a tarball's name or JSON there.
  const options = { cwd: ROOT, stdio: ['inherit', 2, 2], env: { ...process.env, ...env } };
  return spawnSync(program, args, options).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The npm that started this script, which on Windows is no program that could be found by name. */
function npmCommand(args) {
  const entry = process.env.npm_execpath;
  return entry ? [process.execPath, [entry, ...args]] : ['npm', args];
}

export function npm(args, env) {
  if (!succeeds(...npmCommand(args), env)) fail(`Failed: npm ${args.join(' ')}`);
}

/** Runs a script of package.json, and prints its output in one piece when it ends. */
async function runBuffered(script) {
  const child = spawn(...npmCommand(['run', script]), { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  await new Promise((written) => process.stderr.write(Buffer.concat(output), written));
  return status === 0;
}

/** Runs lists of scripts side by side, each list in order. After a failure, no further script starts. */
export async function runInParallel(...lists) {
  const failed = [];
  console.error(`Running ${lists.map((scripts) => scripts.join(', ')).join(' beside ')}`);
  await Promise.all(
    lists.map(async (scripts) => {
      for (const script of scripts) {
        if (failed.length === 0 && !(await runBuffered(script))) failed.push(script);
      }
    }),
  );
  if (failed.length > 0) fail(failed.map((script) => `Failed: npm run ${script}`).join('\n'));
}
