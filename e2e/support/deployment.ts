import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, relative } from 'node:path';
import sirv from 'sirv';
import { filesUnder } from '../../scripts/files.mjs';
import { finishSite } from '../../scripts/site/finish.mjs';
import { serveSite } from './server';

/** A copy of the built site on a server of its own, which a test can stop, or give a new release. */
export class Deployment {
  /** The paths asked for, without the base path. */
  readonly requests: string[] = [];
  /** Answers in place of the files, while it is set. */
  override: RequestListener | undefined;
  readonly files: ReturnType<typeof sirv>;
  readonly #folder: string;
  #server: { address: string; stop(): void };

  constructor(built: string, folder: string) {
    // Without the reference's hundreds of pages, which would only make the copy slow.
    cpSync(built, folder, {
      recursive: true,
      filter: (path) => !/reference[\\/][^\\/]+[\\/]/.test(relative(built, path)),
    });
    this.#folder = folder;
    // `dev` also forbids the HTTP cache, so that only the service worker can make a page work offline.
    this.files = sirv(folder, { dev: true });
  }

  async start(basePath: string): Promise<void> {
    this.#server = await serveSite(basePath, (request, response) => {
      this.requests.push(request.url);
      (this.override ?? this.files)(request, response);
    });
  }

  get address(): string {
    return this.#server.address;
  }

  stop(): void {
    this.#server.stop();
  }

  textAt(path: string): string {
    return readFileSync(join(this.#folder, path.replace(/\/$/, '/index.html').split('?')[0]), 'utf8');
  }

  /** Replaces the site with one whose Graph pane says "Nothing to draw in `id`". Gives the new scripts' paths. */
  async release(id: string): Promise<string[]> {
    const statics = join(this.#folder, '_next/static');
    const before = readdirSync(statics).find((name) => name !== 'chunks' && name !== 'media');
    renameSync(join(statics, before), join(statics, id));

    const chunks = join(statics, 'chunks');
    const texts = readdirSync(chunks).map((name) => [name, readFileSync(join(chunks, name), 'utf8')]);
    const holding = (words: string) => texts.flatMap(([name, text]) => (text.includes(words) ? name : []));
    // A script's name is a hash of its text, so whatever names a changed script gets a new name too.
    const changed = new Set(holding('Nothing to draw'));
    for (const name of changed) for (const other of holding(name)) changed.add(other);
    const names = [...changed].map((name) => [name, `${randomUUID()}.js`]);
    for (const [name, next] of names) renameSync(join(chunks, name), join(chunks, next));

    const changes = [[before, id], [/Nothing to draw[^"]*/g, `Nothing to draw in ${id}`], ...names];
    for (const file of filesUnder(this.#folder, '').filter((file) => /\.(html|js)$/.test(file))) {
      const path = join(this.#folder, file);
      writeFileSync(
        path,
        changes.reduce((text, [from, to]) => text.replaceAll(from, to), readFileSync(path, 'utf8')),
      );
    }
    await finishSite(this.#folder, id);
    return names.map(([, name]) => `/_next/static/chunks/${name}`);
  }
}
