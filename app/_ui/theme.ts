export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const STORAGE_KEY = 'alp-playground:theme';
const DARK = '(prefers-color-scheme: dark)';

/** Runs before the first paint, so that a chosen theme never flashes the other one. */
export const RESTORE_THEME = `try{document.documentElement.dataset.theme=localStorage.getItem('${STORAGE_KEY}')||'system'}catch{}`;

export function chosenTheme(): ThemeChoice {
  const { theme } = document.documentElement.dataset;
  return theme === 'light' || theme === 'dark' ? theme : 'system';
}

export function shownTheme(): Theme {
  const choice = chosenTheme();
  if (choice !== 'system') return choice;
  return matchMedia(DARK).matches ? 'dark' : 'light';
}

export function chooseTheme(choice: ThemeChoice): void {
  document.documentElement.dataset.theme = choice;
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

/** Returns a function that stops watching. */
export function watchTheme(onChange: () => void): () => void {
  const system = matchMedia(DARK);
  const observer = new MutationObserver(onChange);
  system.addEventListener('change', onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', onChange);
    observer.disconnect();
  };
}
