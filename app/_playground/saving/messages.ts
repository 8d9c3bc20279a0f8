import { count, quote } from '../../../lib/core';
import type { Notice } from '../../_ui/toast';
import { downloadZip } from '../files/downloads';
import type { PlaygroundStore } from '../store/state';

type Topic = 'save' | 'incoming' | 'moved' | 'conflicts' | 'folder' | 'unreadable' | 'added';

const MAX_NAMES_SHOWN = 3;

/** The notices about one tree's folder. Each replaces the last on its topic, and `false` only takes that one away. */
export class Messages {
  readonly #latest = new Map<Topic, string>();

  constructor(
    private readonly store: PlaygroundStore,
    private readonly isOnScreen: () => boolean,
  ) {}

  say(topic: Topic, notice: Notice | false): void {
    if (!this.isOnScreen()) return;
    const { notices, notify, dismiss } = this.store.getState();
    for (const { id, message } of notices) if (message === this.#latest.get(topic)) dismiss(id);
    this.#latest.delete(topic);
    if (!notice) return;
    this.#latest.set(topic, notice.message);
    notify(notice);
  }

  /** Warns once, however often the same thing is found. */
  warn(topic: Topic, message: string | false): void {
    if (message !== (this.#latest.get(topic) ?? false))
      this.say(topic, message !== false && { tone: 'warning', message });
  }

  /** A failed save is reported even if another tree has been opened since. */
  fail(message: string): void {
    const action = { label: 'Download a zip', run: () => void downloadZip(this.store) };
    if (this.isOnScreen()) this.say('save', { tone: 'error', message, action });
    else this.store.getState().notify({ tone: 'error', message });
  }
}

export function listNames(paths: readonly string[]): string {
  const more = paths.length > MAX_NAMES_SHOWN ? ` and ${count(paths.length - MAX_NAMES_SHOWN, 'other')}` : '';
  return paths.slice(0, MAX_NAMES_SHOWN).map(quote).join(', ') + more;
}
