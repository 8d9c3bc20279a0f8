import { paragraphs } from '../../markdown';
import type { Suggestion } from '../../suggestions';
import type { CompletionItem } from '../../types';
import { type Caveat, documentCaveat } from '../portability';

/** Says on a suggestion what the official tools do with it. Unless `keepsRank`, it then follows the portable ones. */
export function withCaveat(item: Suggestion, caveat: Caveat | undefined, keepsRank = false): Suggestion {
  if (!caveat) return item;
  return {
    ...item,
    // A narrow list cuts off the end of a detail.
    detail: [`official tools ${caveat.verdict} it`, item.detail].filter(Boolean).join(' · '),
    documentation: paragraphs(item.documentation, documentCaveat(caveat)),
    ranksLast: !keepsRank,
  };
}

export function rankSuggestions(items: readonly Suggestion[]): CompletionItem[] {
  return items
    .toSorted((a, b) => Number(a.ranksLast ?? false) - Number(b.ranksLast ?? false))
    .map(({ ranksLast: _, ...item }) => item);
}
