import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { campaign } from './campaign';
import { INVARIANTS } from './invariants';
import { mutants } from './mutants';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    seed: { type: 'string', default: `${Date.now() % 1e9}` },
  },
});
const [seconds, seed] = [values.seconds, values.seed].map(Number);
if (!(seconds > 0) || !Number.isInteger(seed)) {
  console.error('Usage: npm run fuzz -- [--seconds NUMBER] [--seed INTEGER]');
  process.exit(2);
}

console.log(`Fuzzing for ${seconds} s with seed ${seed}.`);
const end = Date.now() + seconds * 1000;
let findings = 0;
const tried = campaign({
  inputs: mutants(),
  invariants: INVARIANTS,
  seed,
  isOver: () => Date.now() >= end,
  report({ invariant, failure, files }) {
    const path = `fixtures/fuzz/${invariant}-${seed}-${++findings}.json`;
    writeFileSync(path, `${JSON.stringify(files, null, 2)}\n`);
    console.log(`${path}: ${failure}`);
  },
});
console.log(`Trees: ${tried}. Findings: ${findings}.`);
process.exitCode = findings > 0 ? 1 : 0;
