import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSource } from '../scripts/bundle.mjs';
import { cpuTimeOf } from './measure.mjs';

const { createProgram, ...commands } = await loadSource(`
  export { createProgram } from './lib/cli/main';
  export { addCheck } from './lib/cli/commands/check';
  export { addCheckDocs } from './lib/cli/commands/check-docs';
  export { addDiff } from './lib/cli/commands/diff';
  export { addSimulate } from './lib/cli/commands/simulate';`);

/**
 * Runs a workload of `COMMANDS` in this process, so that the start of Node does not count, and gives its CPU time.
 * `onReport` is called as the command starts to print its report.
 */
export async function runCommand({ files, args, prints }, onReport) {
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'alp-bench-'))];
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  const program = createProgram('alp-playground', '');
  for (const add of Object.values(commands)) add(program);

  const output = { stdout: [], stderr: [] };
  process.stderr.write = (text) => output.stderr.push(text);
  process.stdout.write = (text) => {
    if (output.stdout.push(text) === 1) onReport?.();
  };
  process.chdir(folder);
  try {
    const time = await cpuTimeOf(() => program.parseAsync(args, { from: 'user' }));
    const text = [...output.stdout, ...output.stderr].join('');
    assert(
      text.includes(prints),
      `Expected "${prints}" from ${args[0]}, which ends with:\n${text.slice(-500)}`,
    );
    return time;
  } finally {
    delete process.stdout.write;
    delete process.stderr.write;
    process.exitCode = 0;
    process.chdir(home);
    rmSync(folder, { recursive: true });
  }
}
