#!/usr/bin/env node
import { toProtocolOutput } from '../../compliance';
import { analyzeTarget } from '../analyze-target';
import { isolatedTarget } from '../disk/target';
import { reportUnreadable } from '../left-out';
import { createProgram, main } from '../main';
import { addEngineOptions, type EngineOptions, toEngineSettings } from '../options';

const program = createProgram('alp-parse', 'Print objects as JSON on stdout, or errors on stderr.');
addEngineOptions(program)
  .argument('<path>', 'a file read by itself, a folder read as its own root, or - for standard input')
  .action(async (path: string, options: EngineOptions) => {
    const target = await isolatedTarget(path);
    if (reportUnreadable(target) > 0) return;
    const analysis = analyzeTarget(target, toEngineSettings(options));
    const { exitCode, stdout, stderr } = toProtocolOutput(analysis, target.show);
    process.exitCode = exitCode;
    process.stdout.write(stdout);
    process.stderr.write(stderr);
  });
await main(program);
