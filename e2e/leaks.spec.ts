import { fileRow, manyTasks, PROJECT } from './support/panes';
import { editorText, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const PATHS = ['a', 'b', 'c', 'd'].map((name) => `.alp/${name}.alp`);
// About 12 kB each, so that keeping a text or a tree for each edit would be many megabytes.
const textOf = (path) => `// \n${manyTasks(200).replaceAll('@task t', `@task ${path[5]}`)}`;
// The undo history and newly compiled code do grow.
const SLACK = 2_000_000;

/** Monaco's text models that something still holds. */
async function countModels(session) {
  const { result } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup: 'all',
  });
  const counted = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.filter((one) => Object.hasOwn(one, '_associatedResource')).length }",
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup: 'all' });
  return counted.result.value;
}

/** The bytes in use by the page and by its workers, after a collection. */
async function heaps(session) {
  await session.send('HeapProfiler.collectGarbage');
  const page = (await session.send('Runtime.getHeapUsage')).usedSize;
  let workers = 0;
  for (const { type, targetId } of (await session.send('Target.getTargets')).targetInfos) {
    if (type !== 'worker') continue;
    const { sessionId } = await session.send('Target.attachToTarget', { targetId });
    const ask = (id, method) =>
      new Promise((resolve) => {
        session.on('Target.receivedMessageFromTarget', (event) => {
          const reply = JSON.parse(event.message);
          if (event.sessionId === sessionId && reply.id === id) resolve(reply.result);
        });
        session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
      });
    await ask(1, 'HeapProfiler.collectGarbage');
    workers += (await ask(2, 'Runtime.getHeapUsage')).usedSize;
    await session.send('Target.detachFromTarget', { sessionId });
  }
  return { page, workers };
}

test('500 edits and 100 file switches leave no growth in editor models or heap @isolated', async ({
  page,
  context,
}) => {
  test.setTimeout(300_000);
  const files = {
    '.alp/project.alp': PROJECT,
    ...Object.fromEntries(PATHS.map((path) => [path, textOf(path)])),
  };
  await openPlayground(page, { files });
  const session = await context.newCDPSession(page);

  async function work(switches) {
    for (let turn = 0; turn < switches; turn++) {
      await fileRow(page, PATHS[turn % PATHS.length]).click();
      await editorText(page).click({ position: { x: 200, y: 8 } });
      await page.keyboard.type('1234');
      await page.keyboard.press('Backspace');
      await expect(part(page, 'Inspector')).toContainText('123'.repeat(Math.min(2, 1 + (turn >> 2))));
    }
    return { models: await countModels(session), ...(await heaps(session)) };
  }

  const before = await work(40);
  const after = await work(100);
  expect(before.models).toBeGreaterThanOrEqual(PATHS.length);
  expect(before.workers).toBeGreaterThan(0);
  expect(after.models).toBe(before.models);
  expect(after.page - before.page).toBeLessThan(SLACK);
  expect(after.workers - before.workers).toBeLessThan(SLACK);
});
