import type { Theme } from '../../_ui/theme';
import { readColour } from './colour';

/** Judged by the colours around an element, since every site has its own way to switch them. */
export function themeAround(element: Element): Theme {
  const parent = element.parentElement ?? element;
  for (let at: Element | null = parent; at; at = at.parentElement) {
    const { lightness, alpha } = readColour(getComputedStyle(at).backgroundColor);
    if (alpha > 0.5) return lightness < 0.5 ? 'dark' : 'light';
  }
  return readColour(getComputedStyle(parent).color).lightness > 0.5 ? 'dark' : 'light';
}
