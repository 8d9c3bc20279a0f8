import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { restoreFragment } from '../share';

/** A link whose `#` was encoded arrives whole in the request. Chromium sends at most 2 MiB of address. */
const MAX_HEADER_SIZE = 2 * 1024 * 1024 + 16 * 1024;

/** Serves an exported site under the sub-path that it was built for. */
export function siteServer(site: string): { server: Server; basePath: string } {
  const home = readFileSync(join(site, 'index.html'), 'utf8');
  const basePath = /<script src="([^"]*?)\/_next\//.exec(home)?.[1] ?? '';
  const notFound = join(site, '404.html');
  // `dev` looks at the disk for each request, so the server outlives a rebuild.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer({ maxHeaderSize: MAX_HEADER_SIZE }, (request, response) => {
    if (!request.url?.startsWith(`${basePath}/`)) {
      const link = /#.*/.exec(restoreFragment(request.url ?? ''))?.[0] ?? '';
      response.writeHead(302, { Location: `${basePath}/${link}` }).end();
      return;
    }
    request.url = request.url.slice(basePath.length);
    // sirv throws on a range that ends before it starts, and no page asks for one.
    request.headers.range = undefined;
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' });
      response.end(existsSync(notFound) ? readFileSync(notFound) : 'Not found');
    });
  });
  return { server, basePath };
}
