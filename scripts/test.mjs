// `npm test`, and with --full the tests that it leaves out.
import { obtainBrowser } from './browser.mjs';
import { install } from './install.mjs';
import { npm, runInParallel } from './run.mjs';

install();
await obtainBrowser('headless-shell');
// A build leaves a core idle for much of its time, so the unit tests run beside it.
if (process.argv.includes('--full')) {
  await obtainBrowser('firefox');
  await runInParallel(['prepare', 'build:sub-path'], ['unit:full']);
  npm(['run', 'e2e:full']);
} else {
  npm(['run', 'lint']);
  // The type checker reads .next/types, which the build replaces.
  await runInParallel(['typecheck', 'prepare'], ['unit']);
  npm(['run', 'e2e']);
}
