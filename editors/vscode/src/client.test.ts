import { beforeEach, expect, test, vi } from 'vitest';
import { project, startEditor, task } from '../../../lib/testing/lsp-client';
import { breakLinksInErrors, showNotice } from './notices';
import { openLink } from './open-link';

const { env, window } = vi.hoisted(() => ({
  env: { asExternalUri: vi.fn(), openExternal: vi.fn(), clipboard: { writeText: vi.fn() } },
  window: { showInformationMessage: vi.fn(), showWarningMessage: vi.fn() },
}));
vi.mock('vscode', () => ({ env, window, Uri: { parse: (link) => ({ fragment: link.split('#')[1] }) } }));
// Only the packing installs this package.
vi.mock('vscode-languageclient', () => ({ MessageType: { Error: 1, Warning: 2 } }));

const LINK = 'http://127.0.0.1:3000/#v1/a+b/c';

beforeEach(() => void vi.resetAllMocks());

test.each([
  ['keeps', 'v1/a+b/c', 1, 'The link went to your browser.'],
  ['drops', '', 0, 'The link was not opened. Copy it, and paste it into a browser.'],
])('an editor that %s the fragment offers the whole link', async (_name, fragment, opened, message) => {
  env.asExternalUri.mockResolvedValue({ fragment });
  env.openExternal.mockResolvedValue(true);
  window.showInformationMessage.mockResolvedValue('Copy Link');
  await openLink(LINK);
  expect(env.openExternal).toHaveBeenCalledTimes(opened);
  expect(window.showInformationMessage).toHaveBeenCalledWith(message, 'Copy Link');
  await vi.waitFor(() => expect(env.clipboard.writeText).toHaveBeenCalledWith(LINK));
});

test("users' text is no link in the server's notices and refusals", async () => {
  const [text, shown] = ['[a](command:b)', '[a] (command:b)'];
  const file = '.alp/features/a.alp';
  const editor = await startEditor(
    { ...project(), [`${text}.alp`]: '', [`.alp/features/${text}.alp`]: task('x') },
    { initializationOptions: { profile: text } },
  );
  await editor.open(file);
  await editor.request('workspace/executeCommand', {
    command: 'alp.openInPlayground',
    arguments: [editor.uri(file)],
  });
  for (const message of editor.list('window/showMessage')) showNotice(message);
  for (const show of [window.showInformationMessage, window.showWarningMessage])
    expect(show.mock.calls).toEqual([[expect.stringContaining(shown)]]);
  const rename = () => editor.askAt('rename', file, '@task ‸a', { newName: 'x' });
  await expect(breakLinksInErrors('textDocument/rename', {}, undefined, rename)).rejects.toThrow(shown);
});
