// `npm test`, and with --full the tests that it leaves out.
import { obtainBrowser, obtainWebKit } from './browser.mjs';
import { install } from './install.mjs';
import { fail, npm, runInParallel } from './run.mjs';

install();
await obtainBrowser('headless-shell');
// A build leaves a core idle for much of its time, so the unit tests run beside it.
if (process.argv.includes('--full')) {
  await obtainBrowser('firefox');
  await runInParallel(['prepare', 'build:sub-path'], ['unit:full']);
  npm(['run', 'e2e:full']);
  const missing = 'The WebKit tests did NOT run: they need WebKitWebDriver and Xvfb. See docs/testing.md.';
  if (obtainWebKit()) npm(['run', 'e2e:webkit']);
  // Only Linux has these programs, so elsewhere their absence is no failure.
  else if (process.platform === 'linux') fail(missing);
  else console.error(missing);
} else {
  npm(['run', 'lint']);
  // The type checker reads .next/types, which the build replaces.
  await runInParallel(['typecheck', 'prepare'], ['unit']);
  npm(['run', 'e2e']);
}
