import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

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

/** Runs the npm that started this script, which on Windows is no program that could be found by name. */
export function npm(args, env) {
  const entry = process.env.npm_execpath;
  const passed = entry ? succeeds(process.execPath, [entry, ...args], env) : succeeds('npm', args, env);
  if (!passed) fail(`Failed: npm ${args.join(' ')}`);
}
