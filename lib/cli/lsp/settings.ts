import {
  DidChangeConfigurationNotification,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { isJsonObject, type Json, PROFILES, tryParseUrl } from '../../core';
import { addressAt, DEFAULT_PORT } from '../address';
import type { Context, Service } from './context';

const SECTION = 'alp';

/** Gives the workspace its settings: the initialization options, and over them the editor's section `alp`. */
export function followSettings(context: Context, options: Json | undefined): Service {
  const { connection, client, workspace, logError } = context;
  const warned = new Set<string>();
  let isStarted = false;

  function warn(name: string, value: Json, expected: string): void {
    // The VS Code extension can keep a quoted value from becoming a link only once `initialize` is answered.
    if (!isStarted) return;
    const message = `The setting ${SECTION}.${name} is ignored: expected ${expected}, found ${JSON.stringify(value)}.`;
    if (!warned.has(message))
      connection
        .sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message })
        .catch(logError);
    warned.add(message);
  }

  function apply(section: Json | undefined): void {
    const given = { ...(isJsonObject(options) ? options : {}), ...(isJsonObject(section) ? section : {}) };
    const profile = PROFILES.find((name) => name === given.profile);
    if (given.profile && !profile) warn('profile', given.profile, PROFILES.join(', '));
    const url = typeof given.site === 'string' ? tryParseUrl(given.site) : undefined;
    const site = url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname : undefined;
    if (given.site && !site) warn('site', given.site, 'an address such as https://example.org/playground/');
    workspace.changeSettings({ profile, site: (site ?? addressAt(DEFAULT_PORT)).replace(/\/$/, '') });
  }

  const pull = () => connection.workspace.getConfiguration(SECTION).then(apply).catch(logError);
  apply(undefined);
  connection.onDidChangeConfiguration(({ settings }) => {
    if (isJsonObject(settings) && settings[SECTION]) apply(settings[SECTION]);
    else if (client.workspace?.configuration) void pull();
  });

  return {
    start() {
      isStarted = true;
      apply(undefined);
      if (client.workspace?.didChangeConfiguration?.dynamicRegistration)
        connection.client
          .register(DidChangeConfigurationNotification.type, { section: SECTION })
          .catch(logError);
      if (client.workspace?.configuration) void pull();
    },
  };
}
