import type { Page } from '@playwright/test';
import { fileRow, PROJECT } from './support/panes';
import { openPlayground } from './support/playground';
import { expect, test } from './support/test';

/** Presses Escape and Enter as an input method does: within a composition, and then in Safari's order, after it. */
async function composeAndPress(page: Page): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  for (const [key, keyCode, text] of [
    ['Escape', 27, ''],
    ['Enter', 13, '\r'],
  ] as const) {
    const press = async (windowsVirtualKeyCode: number) => {
      for (const type of ['keyDown', 'keyUp'] as const)
        await keyboard.send('Input.dispatchKeyEvent', { type, key, code: key, text, windowsVirtualKeyCode });
    };
    await keyboard.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
    await press(keyCode);
    await keyboard.send('Input.insertText', { text: '日' });
    await press(229);
  }
}

test('a Russian layout has the shortcuts, and an input method keeps its keys @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: { '.alp/project.alp': PROJECT, '.alp/日日.alp': '' } });
  const dialog = page.getByRole('dialog');
  const keyboard = await page.context().newCDPSession(page);
  const control = { type: 'rawKeyDown', modifiers: 2 } as const;
  await keyboard.send('Input.dispatchKeyEvent', {
    ...control,
    key: 'з',
    code: 'KeyP',
    windowsVirtualKeyCode: 80,
  });
  await expect(dialog.getByRole('combobox')).toBeFocused();
  await composeAndPress(page);
  await expect(dialog.getByRole('option')).toHaveText([/日日/]);
  await page.keyboard.press('Escape');

  await fileRow(page, '.alp/project.alp').click();
  await page.keyboard.press('F2');
  await expect(dialog.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('a');
  await composeAndPress(page);
  await expect(dialog.getByRole('textbox')).toHaveValue('a日日.alp');
  await page.keyboard.press('Enter');
  await expect(fileRow(page, '.alp/a日日.alp')).toBeVisible();

  // Safari's Enter ends the composition, and starts no line.
  const editor = page.getByRole('textbox', { name: 'Text of' });
  await editor.focus();
  await editor.evaluate((area) => {
    const enter = new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true });
    area.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true }));
    area.dispatchEvent(enter);
  });
  await expect(editor).toHaveValue(PROJECT);

  await page.getByRole('button', { name: 'Drafts' }).click();
  await dialog.getByRole('button', { name: /^Rename/ }).click();
  await composeAndPress(page);
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toHaveValue('日日');
});
