const fail = (name: string) => Promise.reject(new DOMException(`${name}.`, name));

/** A folder in memory, behind the handles of the File System Access API. A folder's path ends in `/`. */
export class MemoryFolder {
  readonly entries = new Map<string, { path: string; bytes: Buffer; time: number }>();
  /** What the page has done through the handles, such as `write a.alp`. */
  readonly log: string[] = [];
  /** Runs before each of those, and may throw. */
  onAccess = (_action: string): void => {};
  permission = { read: 'granted', readwrite: 'granted' };
  #clock = 0;

  constructor(
    files: Record<string, string | Uint8Array>,
    readonly ignoresCase = false,
  ) {
    this.set('');
    for (const [path, content] of Object.entries(files)) this.set(path, content);
  }

  get(path: string) {
    return this.entries.get(this.#key(path));
  }

  /** Does nothing where a file and a folder would share a name. An entry keeps the spelling that it was made with. */
  set(path: string, content: string | Uint8Array = ''): void {
    const [, parent = '', name = ''] = /^(.*\/)?([^/]+\/?)$/.exec(path) ?? [];
    if (path !== '' && !this.get(parent)) this.set(parent);
    const holder = path === '' ? '' : this.get(parent)?.path;
    if (
      holder === undefined ||
      (path !== '' && this.get(path.endsWith('/') ? path.slice(0, -1) : `${path}/`))
    )
      return;
    const entry = {
      path: this.get(path)?.path ?? holder + name,
      bytes: Buffer.from(content),
      time: ++this.#clock,
    };
    this.entries.set(this.#key(path), entry);
  }

  delete(path: string): void {
    const key = this.#key(path);
    for (const other of [...this.entries.keys()])
      if (other === key || (/(^|\/)$/.test(key) && other.startsWith(key))) this.entries.delete(other);
  }

  /** The files' texts. */
  get files(): Record<string, string> {
    const files = [...this.entries.values()].filter(({ path }) => !/(^|\/)$/.test(path));
    return Object.fromEntries(files.map(({ path, bytes }) => [path, String(bytes)]));
  }

  getHandle(name = 'shop', path = '') {
    const children = async () => {
      await this.#access('list', path);
      const own = this.get(path)?.path ?? '';
      const inner = [...this.entries.values()].filter((entry) => entry.path.startsWith(own));
      return inner.map((entry) => entry.path.slice(own.length)).filter((rest) => /^[^/]+\/?$/.test(rest));
    };
    const open = (rest: string) =>
      rest.endsWith('/')
        ? this.getHandle(rest.slice(0, -1), path + rest)
        : this.#getFileHandle(rest, path + rest);
    const find = async (rest: string, rival: string, create = false) => {
      if (this.get(path + rival)) return fail('TypeMismatchError');
      if (create && !this.get(path + rest)) {
        await this.#access('create', path + rest, path);
        this.set(path + rest);
      }
      return this.get(path + rest) ? open(rest) : fail('NotFoundError');
    };
    return {
      kind: 'directory',
      name,
      requestPermission: async ({ mode }) => this.permission[mode],
      keys: () => ({ next: children }),
      async *values() {
        yield* (await children()).map(open);
      },
      getFileHandle: (child, options) => find(child, `${child}/`, options?.create),
      getDirectoryHandle: (child, options) => find(`${child}/`, child, options?.create),
      removeEntry: async (child: string) => {
        const target = this.get(path + child) ? path + child : `${path}${child}/`;
        const inside = [...this.entries.keys()].filter((key) => key.startsWith(this.#key(target)));
        if (target.endsWith('/') && inside.length > 1) return fail('InvalidModificationError');
        await this.#access('remove', target);
        this.delete(target);
      },
    };
  }

  #getFileHandle(name: string, path: string) {
    return {
      kind: 'file',
      name,
      getFile: async () => {
        await this.#access('stat', path);
        const { bytes, time } = this.get(path);
        const arrayBuffer = () => this.#access('read', path).then(() => new Uint8Array(bytes).buffer);
        return { size: bytes.length, lastModified: time, arrayBuffer };
      },
      createWritable: async () => {
        let text = '';
        return {
          write: async (more: string) => {
            text += more;
          },
          close: () => this.#access('write', path).then(() => this.set(path, text)),
        };
      },
    };
  }

  async #access(action: string, path: string, needed = path): Promise<void> {
    this.onAccess(`${action} ${path}`);
    if (this.permission.read !== 'granted') return fail('NotAllowedError');
    if (!this.get(needed)) return fail('NotFoundError');
    this.log.push(`${action} ${path}`);
  }

  #key(path: string): string {
    return this.ignoresCase ? path.toLowerCase() : path;
  }
}
