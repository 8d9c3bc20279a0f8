import type { Page } from '@playwright/test';
import { editorText, part, sharedState } from './playground';
import { expect } from './test';

export function suggestionList(page: Page) {
  return page.locator('.suggest-widget.visible');
}

/** Waits until the list has this suggestion in focus, as a person would. */
export async function expectSuggested(page: Page, label: string): Promise<void> {
  await expect(suggestionList(page).locator('.focused .label-name')).toHaveText(label);
}

/** Types, and accepts the suggestion with Tab. */
export async function complete(page: Page, typed: string, label: string): Promise<void> {
  await page.keyboard.type(typed);
  await expectSuggested(page, label);
  await page.keyboard.press('Tab');
}

/** Opens the editor's list of fixes by its key, and takes the first, which must be this one. */
export async function quickFix(page: Page, title: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget .focused')).toContainText(title);
  await page.keyboard.press('Enter');
}

export function openFile(page: Page) {
  return part(page, 'Editor').getByRole('heading');
}

/** Rests the pointer on the last letters of some text in the editor. */
export async function pointAt(page: Page, text: string): Promise<void> {
  // Monaco draws a line again whenever its colours or marks arrive.
  await expect(async () => {
    const box = await editorText(page).getByText(text).first().boundingBox();
    if (!box) throw new Error(`${text} is not on screen.`);
    await page.mouse.move(box.x + box.width - 12, box.y + box.height / 2, { steps: 3 });
  }).toPass();
}

/** The open file's true text, once the worker's answers are in. */
export function expectText(page: Page) {
  return expect.poll(async () => {
    const { files, active = '' } = await sharedState(page);
    return files[active];
  });
}
