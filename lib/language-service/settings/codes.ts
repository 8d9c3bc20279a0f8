import {
  CODE_TITLES,
  type Code,
  errorRoute,
  getCodeSeverity,
  isCode,
  PROFILES,
  type Range,
} from '../../core';
import { code, paragraphs, prose, readMore } from '../markdown';
import { wordItem } from '../suggestions';
import type { CompletionItem, Hover } from '../types';

export function codeItem(name: Code): CompletionItem {
  return wordItem(name, `${CODE_TITLES[name]}.`);
}

export function hoverCode(name: string, range: Range, site: string): Hover | undefined {
  if (!isCode(name)) return undefined;
  const levels = PROFILES.map((profile) => `${profile}: ${getCodeSeverity(name, profile) ?? 'off'}`);
  const title = `${code(name)}: ${prose(`${CODE_TITLES[name]}.`)}`;
  return { contents: paragraphs(title, prose(levels.join(' · ')), readMore(site, errorRoute(name))), range };
}
