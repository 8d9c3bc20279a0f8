import { expect, test, vi } from 'vitest';
import { copyText } from './clipboard';

/** A clipboard whose `write` waits for the promised text, as a browser's does. */
function stubClipboard({ takesPromises }: { takesPromises: boolean }) {
  const texts: string[] = [];
  const clipboard = {
    write: vi.fn(async ([item]) => void texts.push(await item.types['text/plain'])),
    writeText: async (text: string) => void texts.push(text),
  };
  class Item {
    types: unknown;
    constructor(types: unknown) {
      this.types = types;
    }
  }
  vi.stubGlobal('navigator', { clipboard });
  vi.stubGlobal('ClipboardItem', takesPromises ? Item : undefined);
  return { clipboard, texts };
}

test('the copy of a promised text starts at once', async () => {
  const { clipboard, texts } = stubClipboard({ takesPromises: true });
  const copied = copyText(Promise.resolve('late'));
  expect(clipboard.write).toHaveBeenCalledOnce();
  expect([await copied, texts]).toEqual([true, ['late']]);
});

test('a browser that takes no promise gets the text when it is ready', async () => {
  const { texts } = stubClipboard({ takesPromises: false });
  expect([await copyText(Promise.resolve('late')), texts]).toEqual([true, ['late']]);
});

test.each([true, false])('a text that never comes copies nothing (promises: %s)', async (takesPromises) => {
  const { texts } = stubClipboard({ takesPromises });
  expect([await copyText(Promise.reject(new Error('No text'))), texts]).toEqual([false, []]);
});
