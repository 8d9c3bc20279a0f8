import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  archiveSuite,
  bundleCommands,
  bundleCommonJsPlugins,
  bundleDeclarations,
  bundleLibrary,
  writeGrammar,
  writeNotices,
  writeSettingsSchema,
} from './bundle.mjs';
import { ROOT } from './run.mjs';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
writeNotices(dist, [await bundleLibrary(dist), await bundleCommands(dist)]);
await bundleCommonJsPlugins(dist);
await writeGrammar(dist);
await writeSettingsSchema(dist);
await archiveSuite(dist);
await bundleDeclarations(join(dist, 'types'));
