import type { BaseLanguageClient, StaticFeature } from 'vscode-languageclient';
import { ALP_DOCUMENTS } from './documents';

/**
 * Keeps the server's formatters and outline to ALP. VS Code has its own for Markdown and JSON: given two formatters it
 * runs neither, and given two outlines it shows both.
 */
export function limitToAlp(client: BaseLanguageClient): StaticFeature {
  const features = [
    client.getFeature('textDocument/formatting'),
    client.getFeature('textDocument/onTypeFormatting'),
    client.getFeature('textDocument/documentSymbol'),
  ];
  return {
    initialize(capabilities) {
      for (const feature of features) {
        feature.clear();
        feature.initialize(capabilities, ALP_DOCUMENTS);
      }
    },
    fillClientCapabilities() {},
    getState: () => ({ kind: 'static' }),
    clear() {},
  };
}
