import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Starts a server on a free port of 127.0.0.1. */
export async function serve(listener: RequestListener): Promise<{ port: number; stop(): void }> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, stop: () => server.close().closeAllConnections() };
}

/** Serves under a base path only, so that an address that forgets it finds nothing. */
export async function serveSite(basePath: string, listener: RequestListener) {
  const { port, stop } = await serve((request, response) => {
    if (!request.url.startsWith(`${basePath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(basePath.length);
    listener(request, response);
  });
  return { address: `http://127.0.0.1:${port}${basePath}/`, stop };
}
