import { obtainBrowser } from './browser.mjs';
import { install } from './install.mjs';
import { npm } from './run.mjs';

install();
await obtainBrowser('chromium');
await obtainBrowser('firefox');
npm(['run', 'lint']);
npm(['run', 'typecheck']);
npm(['run', 'unit']);
npm(['run', 'build:sub-path']);
npm(['run', 'prepare']);
npm(['run', 'e2e']);
