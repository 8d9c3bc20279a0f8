import type { Page } from '@playwright/test';
import { complete, expectSuggested, expectText, openFile } from './support/language';
import { fileRow, press } from './support/panes';
import { clickEditor, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const PROJECT = {
  '.alp/project.alp': `@project // The only one
  id: shed
  name: "Shed"
  description: |
    Tools to share.
  version: 0.1.0
  state: planning
`,
  '.alp/agents.alp': `@agent ann
  permissions:
    - read
  name: Ann
  role: qa
  responsibilities: ["Test"]
`,
  '.alp/features/loans.alp': `@task a
  name: A
  status: [x]
  priority: low
  @accept
    - [x] Done

---

@task b
  depends_on:
    - -> a
  name: B
  status: [ ]
  priority: high

@task c
  name: C
  status: [~]
  priority: low
`,
};

const OTHER_FILES = {
  'n.yaml': 'a:\n  b: 1\n  c:\n    - x\nd: 1',
  'n.json': '{\n  "a": 1\n}',
  'n.md': '---\ntags:\n  - a\nowner: me\n---\n- a\n  - b\n- c',
};

const UNDO = 'ControlOrMeta+z';

/** The light editor downloads its formatter when it gets the focus. A person's first lines take longer than that. */
async function startTyping(page: Page): Promise<void> {
  await clickEditor(page);
  await page.waitForLoadState('networkidle');
}

for (const tag of ['', ' @no-monaco']) {
  test(`a project typed key by key has no problem${tag}`, async ({ page }) => {
    await openPlayground(page, { files: Object.fromEntries(Object.keys(PROJECT).map((path) => [path, ''])) });
    for (const [path, text] of Object.entries(PROJECT)) {
      await fileRow(page, path).click();
      await expect(openFile(page)).toHaveText(path);
      await startTyping(page);
      // One file has its indentation typed too. In the others, two keys are left for Enter to complete.
      const keys = path.includes('agents')
        ? text
        : text.replace(/^ +/gm, '').replace('depends_on:\n- -> ', 'dep\n');
      await page.keyboard.type(keys.replace('priority: high', 'prio\nhi').trimEnd());
    }
    const { files } = await sharedState(page);
    expect(files).toEqual(
      Object.fromEntries(Object.entries(PROJECT).map(([path, text]) => [path, text.trimEnd()])),
    );
    await expect(part(page, 'Problems')).toContainText('No problems');
  });

  test(`other notations keep typed indentation, and a moved line is undone by words${tag}`, async ({
    page,
  }) => {
    const start = '@task a\n  tags:\n    - x';
    await openPlayground(page, { files: { 'a.alp': start, 'n.yaml': '', 'n.json': '', 'n.md': '' } });
    for (const [path, text] of Object.entries(OTHER_FILES)) {
      await fileRow(page, path).click();
      await expect(openFile(page)).toHaveText(path);
      await startTyping(page);
      await page.keyboard.type(text);
    }
    await fileRow(page, 'a.alp').click();
    await expect(openFile(page)).toHaveText('a.alp');
    await startTyping(page);
    await press(page, 'ControlOrMeta+End');
    await page.keyboard.type('\n\n@task');
    await press(page, UNDO);
    await expectText(page).toBe(`${start}\n\n    `);
    await page.keyboard.type('status: [\n\n');
    await press(page, 'Backspace');
    await page.keyboard.type('@task');
    const { files } = await sharedState(page);
    expect(files).toEqual({ ...OTHER_FILES, 'a.alp': `${start}\n\n  status: [ ]\n\n@task` });
  });
}

test("Enter goes through a snippet's fields, which take what people type into them", async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '' } });
  await clickEditor(page);
  await complete(page, '@tas', '@task');
  // Undo and Redo go to the field that they change, and the snippet goes on from there.
  await page.keyboard.type('pya\nPya');
  await press(page, UNDO, UNDO, 'Control+y', 'Backspace', 'Backspace', 'Backspace');
  await page.keyboard.type('a\n"A"\n[x]\nhi');
  await expectSuggested(page, 'high');
  await page.keyboard.type('\ndep');
  await expectSuggested(page, 'depends_on');
  await page.keyboard.type('\n-> b\n\n');
  await complete(page, '@tas', '@task');
  await page.keyboard.type('b\nname: "B\nstatus: [ ]\npriority: low\nown');
  // Dictation types several words at once, while the list is open.
  await expectSuggested(page, 'owner');
  await page.keyboard.insertText('er: -> ann');
  await expectText(page).toBe(
    '@task\n  id: a\n  name: "A"\n  status: [x]\n  priority: high\n  depends_on:\n    - -> b\n\n' +
      '@task\n  id: b\n  name: "B"\n  status: [ ]\n  priority: low\n  owner: -> ann',
  );
});

test("a soft keyboard's Enter indents, although its keydown names no key @no-monaco", async ({
  page,
  context,
}) => {
  await openPlayground(page, { files: { 'a.alp': '@task // a' } });
  await clickEditor(page);
  const keyboard = await context.newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Unidentified',
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'char', text: '\r' });
  await page.keyboard.insertText('id: a');
  await expectText(page).toBe('@task // a\n  id: a');
});
