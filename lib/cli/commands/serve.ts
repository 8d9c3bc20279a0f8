import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import sirv from 'sirv';
import { CallError, isSystemError, reasonOf } from '../main';
import { wholeNumber } from '../options';

export const DEFAULT_PORT = 3000;
const LOOPBACK = '127.0.0.1';
/** From the bundle in dist/. */
const SITE = '../out/';

export function addressAt(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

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
    throw new CallError('The site is not built. Run `npm run build`.');
  const notFound = join(site, '404.html');
  // `dev` looks at the disk for each request, so the server outlives a rebuild.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a range that ends before it starts, and no page asks for one.
    request.headers.range = undefined;
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
      response.end(existsSync(notFound) ? readFileSync(notFound) : 'Not found');
    });
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new CallError(`Cannot serve on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  }
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  process.stdout.write(`ALP Playground is at ${addressAt(bound)}\n`);
}
