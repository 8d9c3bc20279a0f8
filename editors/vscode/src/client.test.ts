import { beforeEach, expect, test, vi } from 'vitest';
import { breakLinksInErrors, showNotice } from './notices';
import { openLink } from './open-link';

const { env, window } = vi.hoisted(() => ({
  env: { asExternalUri: vi.fn(), openExternal: vi.fn(), clipboard: { writeText: vi.fn() } },
  window: { showInformationMessage: vi.fn() },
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

test("a file's name is no link in a notice or a refusal", async () => {
  const [name, shown] = ['[a](command:b).alp', '[a] (command:b).alp'];
  showNotice({ type: 3, message: name });
  expect(window.showInformationMessage).toHaveBeenCalledWith(shown);
  const refuse = () => Promise.reject(new Error(name));
  await expect(breakLinksInErrors('textDocument/rename', {}, undefined, refuse)).rejects.toThrow(shown);
});
