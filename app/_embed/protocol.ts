import type { Theme } from '../_ui/theme';

// The messages between embed.js and the frame. Either may be cached from an earlier release, so only add to them.

export const OPTION_NAMES = ['pane', 'file', 'profile', 'readonly', 'theme', 'height', 'link'] as const;

/** The options as the author wrote them, in attributes or in the frame's query string. */
export type WrittenOptions = { [name in (typeof OPTION_NAMES)[number]]?: string };

export interface WrittenExample {
  files: { path: string | undefined; text: string }[];
  options: WrittenOptions;
}

/** embed.js sends this when the frame is ready, and after each change. A plain iframe gets no `example`. */
export interface HostMessage {
  type: 'alp-playground:host';
  theme: Theme;
  example?: WrittenExample;
}

export type FrameMessage =
  | { type: 'alp-playground:ready' }
  | { type: 'alp-playground:height'; height: number }
  | { type: 'alp-playground:refused'; reason: string };

export function readWrittenOptions(read: (name: string) => string | null | undefined): WrittenOptions {
  const options: WrittenOptions = {};
  for (const name of OPTION_NAMES) {
    const value = read(name);
    if (value != null) options[name] = value;
  }
  return options;
}
