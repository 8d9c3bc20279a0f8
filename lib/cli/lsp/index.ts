import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

/** Serves the Language Server Protocol on standard input and output, until the client ends the process. */
export function startServer(): void {
  serve(createConnection(process.stdin, process.stdout));
}
