import { getNotation } from '../../../lib/highlight';
import {
  buildTypingTypes,
  formatMarkdownOnType,
  formatOnType,
  formatYamlOnType,
  type TypingEdit,
} from '../../../lib/language-service/typing';
import type { Playground } from '../engine/client';

export { rewriteSnippet } from '../../../lib/language-service/typing';

export type Formatter = (text: string, cursor: number, key: string) => TypingEdit | undefined;

/** Gives an editor `formatOnType` for the open file. No key waits for the worker: plugins' types are asked for ahead. */
export function createFormatter({ store, engine }: Playground): Formatter {
  let types = buildTypingTypes([], store.getState().profile);

  function refreshTypes(): void {
    const { active } = store.getState();
    if (active === undefined) return;
    engine.ask('typing', active).then(
      ({ custom, profile }) => {
        types = buildTypingTypes(custom, profile);
      },
      // The page already shows a failure of the worker.
      () => undefined,
    );
  }

  refreshTypes();
  return (text, cursor, key) => {
    const notation = getNotation(store.getState().active ?? '');
    if (notation === 'yaml') return formatYamlOnType(text, cursor, key);
    if (notation === 'markdown') return formatMarkdownOnType(text, cursor, key);
    if (notation !== 'alp') return undefined;
    if (key === '\n' || key === '@') refreshTypes();
    return formatOnType(text, cursor, key, types);
  };
}
