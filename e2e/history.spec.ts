import fc from 'fast-check';
import { fileRow, PROJECT, press, task, tree } from './support/panes';
import { clickEditor, editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const [UNDO, REDO] = ['ControlOrMeta+z', 'ControlOrMeta+Shift+z'];
const filesOf = async (page) => (await sharedState(page)).files;
const UNTIDY = `${task('a').replace('low', 'lwo')}  name:    A\n`;

for (const tag of ['', ' @no-monaco']) {
  test(`random keys in two files are undone to the start and redone to the end${tag}`, async ({ page }) => {
    const files = { 'a.alp': '\uFEFF// a\r\n// b\n// c\r// d\r\n', 'b.alp': task('b') };
    const keys = [
      ...'ab ["@-:',
      'Enter',
      'Backspace',
      'Delete',
      'ArrowUp',
      'Shift+Home',
      'End',
      'Shift+Alt+f',
    ];
    const sequence = fc.sample(fc.constantFrom(...keys, UNDO, 'a.alp', 'b.alp'), { seed: 7, numRuns: 60 });
    await openPlayground(page, { files });
    await clickEditor(page);
    for (const key of sequence) {
      if (key in files)
        await fileRow(page, key)
          .click()
          .then(() => clickEditor(page));
      else await page.keyboard.press(key);
    }
    await page.keyboard.type('end');
    const end = await filesOf(page);
    expect(Object.keys(files).filter((file) => end[file] !== files[file])).toHaveLength(2);
    await press(page, ...sequence.map(() => UNDO));
    expect(await filesOf(page)).toEqual(files);
    await press(page, ...sequence.map(() => REDO));
    expect(await filesOf(page)).toEqual(end);
    await expect(editorText(page)).toContainText('end');
  });

  test(`a fix, Format, typing and a deletion share one history, wherever the focus is${tag}`, async ({
    page,
  }) => {
    const files = { '.alp/project.alp': PROJECT, '.alp/tasks.alp': UNTIDY, 'notes/n.md': 'n' };
    await openPlayground(page, { files, active: '.alp/tasks.alp' });
    await tree(page, 'Problems')
      .getByRole('treeitem', { name: /lwo/ })
      .getByRole('button', { name: /^Fix/ })
      .click();
    await page.getByRole('menuitem', { name: /Change to/ }).click();
    await expect(editorText(page)).not.toContainText('lwo');
    await press(page, UNDO);
    await expect(editorText(page)).toContainText('lwo');
    await press(page, REDO);

    await page.getByRole('button', { name: 'Format' }).click();
    await expect(part(page, 'Notices')).toContainText('Formatted');
    await press(page, UNDO);
    expect((await filesOf(page))['.alp/tasks.alp']).toBe(UNTIDY.replace('lwo', 'low'));
    await press(page, 'Control+y');

    await moveTo(page, 1);
    await page.keyboard.type('// typed\n');
    await fileRow(page, 'notes/').click();
    await press(page, 'Delete');
    const end = await filesOf(page);
    expect(Object.keys(end)).toHaveLength(2);
    await clickEditor(page);
    await press(page, UNDO);
    await expect(part(page, 'Notices')).toContainText('Undone: Deleted notes/');
    await press(page, ...Array(5).fill(UNDO));
    expect(await filesOf(page)).toEqual(files);
    await press(page, ...Array(6).fill(REDO));
    expect(await filesOf(page)).toEqual(end);
  });

  test(`a composition is one step, and a text field keeps its own Undo${tag}`, async ({ page, context }) => {
    await openPlayground(page, { files: { 'a.alp': '// ' }, pane: 'try' });
    await moveTo(page, 1, 4);
    const session = await context.newCDPSession(page);
    for (const text of ['に', 'にほん', '日本'])
      await session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await session.send('Input.insertText', { text: '日本' });
    await session.detach();

    const field = part(page, 'Inspector').getByRole('textbox').first();
    const before = await field.inputValue();
    await field.pressSequentially('1');
    await press(page, UNDO, UNDO, UNDO);
    await expect(field).toHaveValue(before);
    await expect(editorText(page)).toHaveText('// 日本');
    await clickEditor(page);
    await press(page, UNDO);
    await expect(editorText(page)).toHaveText('//');
    await expect(part(page, 'Editor')).toContainText('Ln 1, Col 4');
  });
}
