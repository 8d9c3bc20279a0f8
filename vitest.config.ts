import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{app,lib,editors/*/src}/**/*.test.ts'],
    testTimeout: 60_000,
    // `npm run unit` leaves these tests to `npm run unit:full`.
    tags: [{ name: 'slow', timeout: 120_000 }],
    globalSetup: 'lib/testing/bundle-commands.ts',
    // Vitest keeps one core free by default, which on two cores leaves one worker.
    maxWorkers: '100%',
    // A worker imports the engine once for all its files, so stubs and spies must end with their test.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Node parses these certificates at every start of a command, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: '' },
  },
});
