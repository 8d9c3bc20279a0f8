import type { Locator, Page } from '@playwright/test';
import type { Files } from '../../lib/core/paths';
import { NOW } from '../../lib/testing/aegis';
import { openPlayground, part } from './playground';
import { expect } from './test';

const COLUMNS = ['Planned', 'Active', 'Hold', 'Completed'] as const;
type ColumnName = (typeof COLUMNS)[number];

export function column(page: Page, name: ColumnName): Locator {
  return page.getByRole('listbox', { name, exact: true });
}

export function card(page: Page, text: string): Locator {
  return part(page, 'Inspector').getByRole('option', { name: text });
}

export function dialog(page: Page): Locator {
  return page.getByRole('dialog');
}

export async function openBoard(page: Page, files: Files): Promise<void> {
  await openPlayground(page, { files, pane: 'board', now: NOW });
  await expect(column(page, 'Planned')).toBeVisible();
}

/** The titles in each column; one that is left out is empty. */
export async function expectColumns(
  page: Page,
  titles: Partial<Record<ColumnName, string[]>>,
): Promise<void> {
  for (const name of COLUMNS) {
    const expected = (titles[name] ?? []).map((title) => new RegExp(`^${title}`));
    await expect(column(page, name).getByRole('option')).toHaveText(expected);
  }
}
