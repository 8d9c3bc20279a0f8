import type { FrameLocator, Page } from '@playwright/test';

export const card = (within: Page | FrameLocator, name: string) => within.getByRole('article', { name });

export const differences = (within: Page | FrameLocator) =>
  within.getByRole('listbox', { name: 'Differences' }).getByRole('option');

export const dialogButton = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name });

export const fromToolbar = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('button', { name }).click();
