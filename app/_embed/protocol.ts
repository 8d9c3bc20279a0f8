import type { Theme } from '../_ui/theme';

// What embed.js and the frame say to each other. A browser may hold either from an earlier release, so only add.

export const OPTION_NAMES = ['pane', 'file', 'profile', 'readonly', 'theme', 'height', 'link'] as const;

/** As the author wrote them, in attributes or in the frame's query. */
export type WrittenOptions = { [name in (typeof OPTION_NAMES)[number]]?: string };

export interface WrittenExample {
  files: { path: string | undefined; text: string }[];
  options: WrittenOptions;
}

/** Sent when the frame is ready, and whenever a part changes. A plain iframe has its example in its address. */
export interface HostMessage {
  type: 'alp-playground:host';
  theme: Theme;
  example?: WrittenExample;
}

export type FrameMessage =
  | { type: 'alp-playground:ready' }
  | { type: 'alp-playground:height'; height: number }
  | { type: 'alp-playground:refused'; reason: string };

export function writtenOptions(read: (name: string) => string | null | undefined): WrittenOptions {
  const options: WrittenOptions = {};
  for (const name of OPTION_NAMES) {
    const value = read(name);
    if (value != null) options[name] = value;
  }
  return options;
}
