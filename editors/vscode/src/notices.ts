// VS Code's notices show `[text](command:…)` as a link that runs the command, and the server's messages quote file names.

import { window } from 'vscode';
import { MessageType, type Middleware, type ShowMessageParams } from 'vscode-languageclient';

const breakLinks = (message: string): string => message.replaceAll('](', '] (');

export function showNotice({ type, message }: ShowMessageParams): void {
  const text = breakLinks(message);
  if (type === MessageType.Error) void window.showErrorMessage(text);
  else if (type === MessageType.Warning) void window.showWarningMessage(text);
  else void window.showInformationMessage(text);
}

/** A refusal, such as that of a rename, ends up in a notice too. */
export const breakLinksInErrors: Middleware['sendRequest'] = (type, params, token, next) =>
  next(type, params, token).catch((error: unknown) => {
    if (error instanceof Error) error.message = breakLinks(error.message);
    throw error;
  });
