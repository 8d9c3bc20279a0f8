// The script of the hidden frame. A page cannot start a worker from another origin, so this frame does it, and relays.

import type { CheckerMessage, CheckRequest } from '../protocol';

const worker = new Worker('worker.js', { type: 'module' });
// Any page may ask, and is told only about the text that it sent.
const postToHost = (message: CheckerMessage): void => parent.postMessage(message, '*');

worker.addEventListener('message', ({ data }: MessageEvent<CheckerMessage>) => postToHost(data));
addEventListener('message', ({ source, data }: MessageEvent<CheckRequest | undefined>) => {
  if (source === parent && data?.type === 'alp-playground:check') worker.postMessage(data);
});
