// Monaco colours every line of a file in the background, which for a long file costs more than all the rest of opening it.
// Here it colours a long file only down to the view. Its public API has no way to ask for that.

import type { editor } from 'monaco-editor/editor';
// @ts-expect-error: Monaco has no types for its internals.
import { TokenizationRegistry } from 'monaco-editor/editor/common/languages';
import { partitionPoint } from '../../../../lib/core';
import { MAX_LINES } from '../long-text';
import { onViewChange } from './view-changes';

interface TokenizedModel extends editor.ITextModel {
  tokenization: {
    hasAccurateTokensForLine(line: number): boolean;
    forceTokenization(lastLine: number): void;
  };
}

const IDLE_TOKENIZER = { requestTokens() {}, dispose() {} };

export function stopBackgroundTokens(language: string): void {
  TokenizationRegistry.get(language).createBackgroundTokenizer = (model: editor.ITextModel) =>
    model.getLineCount() > MAX_LINES ? IDLE_TOKENIZER : undefined;
}

/** Works down to the view in short tasks. Until it is there, Monaco guesses the colours and closes no brackets. */
export function tokenizeDownToView(view: editor.IStandaloneCodeEditor): void {
  let isWaiting = false;
  function step(): void {
    isWaiting = false;
    const tokens = (view.getModel() as TokenizedModel | null)?.tokenization;
    const last = view.getVisibleRanges().at(-1)?.endLineNumber;
    if (!tokens || !last || tokens.hasAccurateTokensForLine(last)) return;
    const done = partitionPoint(last, (index) => tokens.hasAccurateTokensForLine(index + 1));
    tokens.forceTokenization(Math.min(last, done + MAX_LINES));
    stepSoon();
  }
  function stepSoon(): void {
    if (!isWaiting) setTimeout(step);
    isWaiting = true;
  }
  onViewChange(view, stepSoon);
}
