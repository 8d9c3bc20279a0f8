import { commands, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { limitToAlp } from './alp-only';
import { chooseDocument, DOCUMENTS } from './documents';
import { breakLinksInErrors, showNotice } from './notices';
import { openLink } from './open-link';

export async function activate(context: ExtensionContext): Promise<void> {
  const client = new LanguageClient(
    'alpPlayground',
    'ALP Playground',
    { module: context.asAbsolutePath('server.mjs'), transport: TransportKind.stdio },
    {
      documentSelector: DOCUMENTS,
      initializationOptions: () => workspace.getConfiguration().get('alp'),
      middleware: { sendRequest: breakLinksInErrors, window: { showDocument: ({ uri }) => openLink(uri) } },
    },
  );
  client.registerFeature(limitToAlp(client));
  client.onNotification('window/showMessage', showNotice);

  async function openProject(): Promise<void> {
    const uri = await chooseDocument();
    if (uri)
      await client.sendRequest('workspace/executeCommand', {
        command: 'alp.openInPlayground',
        arguments: [uri.toString()],
      });
  }

  context.subscriptions.push(client, commands.registerCommand('alp.openProjectInPlayground', openProject));
  await client.start();
}
