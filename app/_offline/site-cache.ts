export interface Release {
  /** Next's build id, which every page of the release holds. */
  id: string;
  /** The pages to store at once, besides the start page. */
  pages: readonly string[];
  /** The integrity hash of each script, style and data file, by its path in the site. */
  files: Readonly<Record<string, string>>;
}

const START_PAGE = '';

/** An immutable path contains a hash of its content, so any release's copy of it will do. */
export function isImmutable(path: string): boolean {
  return path.startsWith('_next/static/');
}

/** One release of the site in the browser's cache storage. Paths are relative to `root`. */
export class SiteCache {
  readonly #root: string;
  readonly #release: Release;
  /** Other sites, and other copies of this one, may share the origin. */
  readonly #prefix: string;
  readonly #name: string;

  constructor(root: string, release: Release) {
    this.#root = root;
    this.#release = release;
    this.#prefix = `alp-playground ${root} `;
    this.#name = this.#prefix + release.id;
  }

  /** Stores the whole release or none of it: files of two releases would not work together. */
  async download(): Promise<void> {
    const cache = await caches.open(this.#name);
    try {
      const files = Object.entries(this.#release.files).map(async ([path, integrity]) => {
        const kept = isImmutable(path) ? await this.read(path) : undefined;
        await cache.put(this.#root + path, kept ?? (await this.#fetch(path, integrity)));
      });
      await Promise.all([...files, ...this.#release.pages.map((path) => this.#downloadPage(cache, path))]);
      await this.#downloadPage(cache, START_PAGE);
    } catch (error) {
      await caches.delete(this.#name);
      throw error;
    }
  }

  /** Stores a page if it is of this release. */
  async keepPage(path: string, page: Response): Promise<void> {
    if ((await this.#isOwn(page)) && (await caches.has(this.#name)))
      await (await caches.open(this.#name)).put(this.#root + path, page);
  }

  async read(path: string): Promise<Response | undefined> {
    const kept = await caches.match(this.#root + path, isImmutable(path) ? {} : { cacheName: this.#name });
    // The copy drops the stored URL, which would replace a worker's own, whose fragment lists the scripts to load.
    return kept && new Response(kept.body, kept);
  }

  /** Deletes older releases but the last complete one, whose scripts an open tab may still request. */
  async dropOlder(): Promise<void> {
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(this.#prefix) && name !== this.#name,
    );
    let hasSpare = false;
    for (const cacheName of others.reverse()) {
      // The start page is stored last, so a download that was cut off lacks it.
      if (!hasSpare && (await caches.match(this.#root + START_PAGE, { cacheName }))) hasSpare = true;
      else await caches.delete(cacheName);
    }
  }

  /** It takes the open cache, since opening it again would bring back one that a failed download has deleted. */
  async #downloadPage(cache: Cache, path: string): Promise<void> {
    const page = await this.#fetch(path);
    if (!(await this.#isOwn(page)))
      throw new Error(`${this.#root + path} is missing, or from another release.`);
    await cache.put(this.#root + path, page);
  }

  async #isOwn(page: Response): Promise<boolean> {
    const isPage = page.ok && page.headers.get('Content-Type')?.startsWith('text/html') === true;
    return isPage && (await page.clone().text()).includes(this.#release.id);
  }

  #fetch(path: string, integrity?: string): Promise<Response> {
    const cache = isImmutable(path) ? 'default' : 'no-cache';
    return fetch(this.#root + path, { integrity, cache, priority: 'low' });
  }
}
