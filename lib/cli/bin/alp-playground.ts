#!/usr/bin/env node
import { addCheck } from '../commands/check';
import { addCheckDocs } from '../commands/check-docs';
import { addConvert } from '../commands/convert';
import { addDiff } from '../commands/diff';
import { addExport } from '../commands/export';
import { addFmt } from '../commands/fmt';
import { addGraph } from '../commands/graph';
import { addHunt } from '../commands/hunt';
import { addLink } from '../commands/link';
import { addLsp } from '../commands/lsp';
import { addServe } from '../commands/serve';
import { addShrink } from '../commands/shrink';
import { addSimulate } from '../commands/simulate';
import { addUnpack } from '../commands/unpack';
import { createProgram, main } from '../main';

const program = createProgram('alp-playground', 'Check, format, export and share ALP projects.');
for (const add of [
  addCheck,
  addCheckDocs,
  addFmt,
  addExport,
  addGraph,
  addSimulate,
  addConvert,
  addLink,
  addUnpack,
  addDiff,
  addShrink,
  addHunt,
  addLsp,
  addServe,
])
  add(program);
await main(program);
