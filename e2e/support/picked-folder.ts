import type { Page } from '@playwright/test';

// No test can answer the system's dialog, so the picker gives `shop`, a folder in the browser's private file system.

export async function pickFolder(page: Page, files: Record<string, string>): Promise<void> {
  await writeFolder(page, files);
  await page.evaluate(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('shop');
  });
  await page.getByRole('button', { name: 'Open folder' }).click();
}

export function writeFolder(page: Page, files: Record<string, string>): Promise<void> {
  return page.evaluate(async (files) => {
    for (const [path, text] of Object.entries(files)) {
      const names = ['shop', ...path.split('/')];
      let folder = await navigator.storage.getDirectory();
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const stream = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
      await stream.write(text);
      await stream.close();
    }
  }, files);
}

export function readFolder(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const files = {};
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    const folders = [['', await (await navigator.storage.getDirectory()).getDirectoryHandle('shop')]];
    for (const [path, folder] of folders) {
      for await (const [name, entry] of folder) {
        if (entry.kind === 'directory') folders.push([`${path}${name}/`, entry]);
        else files[path + name] = decoder.decode(await (await entry.getFile()).arrayBuffer());
      }
    }
    return files;
  });
}
