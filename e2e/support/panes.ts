import type { Locator, Page } from '@playwright/test';

export function tree(page: Page, name: 'Files' | 'Syntax tree' | 'Problems'): Locator {
  return page.getByRole('tree', { name, exact: true });
}

export function fileRow(page: Page, path: string): Locator {
  return tree(page, 'Files')
    .getByRole('treeitem')
    .and(page.getByTitle(path, { exact: true }));
}

export function activeRow(list: Locator): Locator {
  return list.locator('[aria-selected="true"]');
}

export function clipboardJson(page: Page): Promise<unknown> {
  return page.evaluate(async () => JSON.parse(await navigator.clipboard.readText()));
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export const PROJECT = '@project shop\n  name: "Shop"\n  version: 1.0.0\n  state: planning\n';

export function task(id: string, extra = ''): string {
  return `@task ${id}\n  name: "Task"\n  status: [ ]\n  priority: low\n${extra}`;
}

export function manyTasks(amount: number): string {
  return Array.from({ length: amount }, (_, index) => task(`t${index}`)).join('');
}
