import type { Theme } from '../../_ui/theme';

/** Detects the theme from the colours behind an element's content, since every site switches themes in its own way. */
export function detectTheme(element: Element): Theme {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const { lightness, alpha } = readColour(getComputedStyle(at).backgroundColor);
    if (alpha > 0.5) return lightness < 0.5 ? 'dark' : 'light';
  }
  return readColour(getComputedStyle(element).color).lightness > 0.5 ? 'dark' : 'light';
}

/** Parses a colour from `getComputedStyle`. Both results run from 0 to 1. */
function readColour(colour: string): { lightness: number; alpha: number } {
  const numbers = colour.match(/(?<![\w-])-?[\d.]+(?:e-?\d+)?|none/g) ?? [];
  const [first = 0, second = 0, third = 0, alpha = 1] = numbers.map((number) => Number(number) || 0);
  if (colour.startsWith('ok')) return { lightness: first, alpha };
  if (colour.startsWith('l')) return { lightness: first / 100, alpha };
  const luma = 0.3 * first + 0.59 * second + 0.11 * third;
  return { lightness: colour.startsWith('rgb') ? luma / 255 : luma, alpha };
}
