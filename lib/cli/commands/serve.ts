import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { addressAt, DEFAULT_PORT, LOOPBACK } from '../address';
import { describeSystemError, isSystemError, UsageError } from '../main';
import { wholeNumber } from '../options';
import { siteServer } from '../site-server';

/** The built site, relative to the bundle in dist/. */
const SITE = '../out/';

export function addServe(program: Command): void {
  const port = new Option('-p, --port <number>', 'the port; 0 takes any free one')
    .env('PORT')
    .argParser(wholeNumber(0, 65_535))
    .default(DEFAULT_PORT);
  program.command('serve').description('serve the playground on this machine').addOption(port).action(serve);
}

async function serve({ port }: { port: number }): Promise<void> {
  const site = fileURLToPath(new URL(SITE, import.meta.url));
  if (!existsSync(join(site, 'index.html')))
    throw new UsageError('The site is not built. Run `npm run build`.');
  const { server, basePath } = siteServer(site);

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UsageError(
      `Cannot serve on port ${port}: ${describeSystemError(error)}. Choose another with --port.`,
    );
  }
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  process.stdout.write(`ALP Playground is at ${addressAt(bound, basePath)}\n`);
}
