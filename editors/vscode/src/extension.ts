import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    'alpPlayground',
    'ALP Playground',
    { module: context.asAbsolutePath('server.mjs'), transport: TransportKind.stdio },
    {
      documentSelector: [
        { scheme: 'file', language: 'alp' },
        { scheme: 'untitled', language: 'alp' },
        { scheme: 'file', pattern: '**/.context/**' },
        { scheme: 'file', pattern: '**/{alp-playground.json,planning_document.md,.alpignore}' },
      ],
      initializationOptions: () => workspace.getConfiguration().get('alp'),
    },
  );
  context.subscriptions.push(commands.registerCommand('alp.openProjectInPlayground', openProject));
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}

async function openProject(): Promise<void> {
  await commands.executeCommand('alp.openInPlayground', window.activeTextEditor?.document.uri.toString());
}
