import { type Command, Option } from 'commander';

/** A bundle of its own, beside this one in dist/, so that no other command takes the time to load it. */
const SERVER = './language-server.js';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server for an editor')
    .option('--stdio', 'talk on standard input and output, which is also the default')
    // Some clients add this flag, which vscode-languageserver reads for itself.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(async () => {
      const server: typeof import('../lsp') = await import(new URL(SERVER, import.meta.url).href);
      server.startServer();
    });
}
