import { obtainBrowser } from './browser.mjs';
import { install } from './install.mjs';
import { npm } from './run.mjs';

install();
const CHROMIUM_PATH = await obtainBrowser();
npm(['run', 'lint']);
npm(['run', 'typecheck']);
npm(['run', 'unit']);
npm(['run', 'prepare']);
npm(['run', 'e2e'], { CHROMIUM_PATH });
