// What the browser tests serve: on E2E_PORT and the two ports after it.
const port = Number(process.env.E2E_PORT ?? 4173);

function site(folder, port, basePath) {
  return { folder, port, basePath, address: `http://127.0.0.1:${port}${basePath}/` };
}

export const AT_ROOT = site('out', port, '');
/** On a port of its own, so that an address that forgets the base path finds nothing. */
export const SUB_PATH = site('out-sub-path', port + 1, '/docs/playground');
/** For a page that embeds the site. */
export const HOST_PORT = port + 2;
