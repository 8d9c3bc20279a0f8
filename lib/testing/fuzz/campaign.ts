import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';

const BATCH = 100;
const HANG_MS = 60_000;
const context = createContext();

/** The kind of a failure: its first line, without the words and numbers that come from the input. */
function findFailure(invariant, files) {
  context.job = () => invariant(files);
  try {
    // A `vm` timeout is the only way to interrupt an endless loop without another thread.
    runInContext('job()', context, { timeout: HANG_MS });
    return undefined;
  } catch (error) {
    return String(error.message)
      .split('\n')[0]
      .replace(/`[^`]*`|\d+/g, '…');
  }
}

/** Drops files, then lines, then characters, as long as the failure stays. */
function reduce(files, fails) {
  let smallest = files;
  const attempt = (candidate) => {
    if (fails(candidate)) smallest = candidate;
    return smallest === candidate;
  };
  for (const path of Object.keys(files)) {
    const { [path]: _, ...rest } = smallest;
    if (Object.keys(rest).length > 0) attempt(rest);
  }
  for (const unit of [/(?<=\n)/, /(?<=\n)/, '']) {
    for (const path of Object.keys(smallest)) {
      let parts = smallest[path].split(unit);
      for (let index = parts.length - 1; index >= 0; index--) {
        const fewer = parts.toSpliced(index, 1);
        if (attempt({ ...smallest, [path]: fewer.join('') })) parts = fewer;
      }
    }
  }
  return smallest;
}

/** Tries inputs until `isOver`, reports each kind of failure once, and gives the number of inputs. */
export function campaign({ inputs, invariants, seed, isOver, report }) {
  const seen = new Set();
  let tried = 0;
  while (!isOver(tried)) {
    for (const files of fc.sample(inputs, { seed: seed + tried, numRuns: BATCH })) {
      for (const [name, invariant] of Object.entries(invariants)) {
        const failure = findFailure(invariant, files);
        if (failure === undefined || seen.has(name + failure)) continue;
        seen.add(name + failure);
        const fails = (candidate) => findFailure(invariant, candidate) === failure;
        const hangs = failure.includes('timed out');
        report({ invariant: name, failure, files: hangs ? files : reduce(files, fails) });
        // An interrupted job skips its clean-up, so nothing after it can be trusted.
        if (hangs) return tried;
      }
    }
    tried += BATCH;
  }
  return tried;
}
