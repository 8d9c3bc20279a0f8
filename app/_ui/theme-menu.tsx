'use client';

import { Monitor, Moon, Sun } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { Menu } from './menu';
import { chooseTheme, chosenTheme, watchTheme } from './theme';

const THEMES = [
  { choice: 'system', label: 'System', icon: Monitor },
  { choice: 'light', label: 'Light', icon: Sun },
  { choice: 'dark', label: 'Dark', icon: Moon },
] as const;

export function ThemeMenu() {
  const chosen = useSyncExternalStore(watchTheme, chosenTheme, () => 'system');
  const items = THEMES.map(({ choice, label, icon }) => ({
    label,
    icon,
    checked: choice === chosen,
    onSelect: () => chooseTheme(choice),
  }));
  return <Menu label="Theme" icon={items.find(({ checked }) => checked)?.icon} items={items} />;
}
