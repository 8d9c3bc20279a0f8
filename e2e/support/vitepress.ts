import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { serve } from './server';

interface SiteOptions {
  playground: string;
  /** The plugin's other options; false leaves the plugin out. */
  plugin?: object | false;
}

/** Builds fixtures/vitepress with the built package and embed.js, and serves it. Rejects with VitePress's output if that fails. */
export async function startVitePress({ playground, plugin = {} }: SiteOptions) {
  const root = mkdtempSync(join(tmpdir(), 'alp-vitepress-'));
  const remove = () => rmSync(root, { recursive: true });
  cpSync('fixtures/vitepress', root, { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  for (const path of ['package.json', 'dist'])
    cpSync(path, join(root, 'node_modules/alp-playground', path), { recursive: true });
  for (const name of ['vitepress', 'vue'])
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');

  const env = { ...process.env, ALP_SITE: JSON.stringify({ playground, plugin }) };
  const command = [resolve('node_modules/vitepress/bin/vitepress.js'), 'build'];
  await promisify(execFile)(process.execPath, command, { cwd: root, env }).catch((error) => {
    remove();
    throw error;
  });
  const { port, stop } = await serve(sirv(join(root, '.vitepress/dist')));
  return {
    origin: `http://localhost:${port}`,
    stop() {
      stop();
      remove();
    },
  };
}
