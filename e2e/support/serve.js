// Serves the exported sites as a plain static host would.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { AT_ROOT, SUB_PATH } from './sites.js';

for (const { folder, port, basePath } of [SUB_PATH, AT_ROOT].filter(({ folder }) => existsSync(folder))) {
  const files = sirv(folder, { etag: true });
  createServer((request, response) => {
    if (!request.url.startsWith(`${basePath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(basePath.length);
    files(request, response);
  }).listen(port, '127.0.0.1');
}
