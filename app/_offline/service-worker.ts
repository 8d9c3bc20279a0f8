// Bundled into sw.js after the export, by scripts/site/service-worker.mjs.
import { restoreFragment } from '../../lib/share';
import { isImmutable, type Release, SiteCache } from './site-cache';

// TypeScript's library for workers cannot be loaded beside the one for pages.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};
declare const RELEASE: Release;

/** How long to wait for the network before the cached copy is used. */
const NETWORK_TIMEOUT_MS = 4000;
const OFFLINE_PAGE = 'offline/';

const root = self.registration.scope;
const copy = new SiteCache(root, RELEASE);

// A release takes over as soon as it is stored. No page is reloaded for it, so no work is interrupted.
self.addEventListener('install', (event) =>
  event.waitUntil(
    copy
      .download()
      .then(keepOpenPages)
      .then(() => self.skipWaiting()),
  ),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(copy.dropOlder().then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(root)) return;
  const path = toPath(request.url);
  if (isImmutable(path)) event.respondWith(copy.read(path).then((kept) => kept ?? fetch(request)));
  else if (request.mode === 'navigate') event.respondWith(page(event, path));
  else if (Object.hasOwn(RELEASE.files, path)) event.respondWith(networkFirst(fetch(request), path));
});

function toPath(url: string): string {
  return url.slice(root.length).replace(/((?<=^|\/)index\.html)?([?#].*)?$/, '');
}

/** The page of a first visit was loaded before this worker could see its request. */
async function keepOpenPages(): Promise<void> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const paths = clients.filter(({ url }) => url.startsWith(root)).map(({ url }) => toPath(url));
  await Promise.allSettled(
    paths.map(async (path) => (await copy.read(path)) ?? copy.keepPage(path, await fetch(root + path))),
  );
}

async function page(event: FetchEvent, path: string): Promise<Response> {
  // A link whose `#` was encoded is repaired here, so its files are not sent to the server.
  const link = restoreFragment(event.request.url);
  if (link !== event.request.url) return Response.redirect(link);
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => copy.keepPage(path, response.clone())).catch(() => {}));
  return networkFirst(fresh, path).catch(async () => {
    // Redirects a URL that lacks its final slash, as a web server would.
    if (await copy.read(`${path}/`)) return Response.redirect(`${root}${path}/`);
    return (await copy.read(OFFLINE_PAGE)) ?? Response.error();
  });
}

/** The network comes first, so that whoever is online has the newest release, and can open its links. */
async function networkFirst(fresh: Promise<Response>, path: string): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await copy.read(path)) ?? fresh);
}
