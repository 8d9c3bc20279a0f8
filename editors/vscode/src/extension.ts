import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const settings = workspace.getConfiguration('alp');
  client = new LanguageClient(
    'alpPlayground',
    'ALP Playground',
    { module: context.asAbsolutePath('server.mjs'), transport: TransportKind.stdio },
    {
      documentSelector: [
        { scheme: 'file', language: 'alp' },
        { scheme: 'file', pattern: '**/.context/**' },
        { scheme: 'file', pattern: '**/{alp-playground.json,planning_document.md,.alpignore}' },
      ],
      initializationOptions: { profile: settings.get('profile') ?? undefined, site: settings.get('site') },
      synchronize: { configurationSection: 'alp' },
    },
  );
  context.subscriptions.push(
    commands.registerCommand('alp.openProjectInPlayground', () =>
      commands.executeCommand('alp.openInPlayground', window.activeTextEditor?.document.uri.toString()),
    ),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
