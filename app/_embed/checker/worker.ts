import type { CheckerMessage, CheckRequest } from '../protocol';
import { checkPage } from './check-page';

const reply = (message: CheckerMessage): void => postMessage(message);

addEventListener('message', async ({ data: { id, examples } }: MessageEvent<CheckRequest>) => {
  reply({ type: 'alp-playground:checked', id, results: await checkPage(examples) });
});
reply({ type: 'alp-playground:ready' });
