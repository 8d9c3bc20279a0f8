import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from './link';
import { selectOutgoing } from './outgoing';

const TREE = {
  files: {
    '.gitignore': 'local.alp\n.env\n',
    '.alp/project.alp': '@project shop\n  name: "${env.STAGE}"\n@task pay-up\n',
    '.alp/local.alp': '@task merger\n  owner: bob\n',
  },
  env: { STAGE: 'live', TOKEN: 'k9', OTHER: 'unused' },
};
const pick = (file, id) => [JSON.stringify([file, id])];

test.each([
  ['text of its own', "size(name) > 1 && env.STAGE == 'live'"],
  ['a choice from a shared file', pick('.alp/project.alp', 'pay-up')],
  ['the choice of nothing', ['']],
])('an input is shared: %s', async (_, value) => {
  const { tree, withheldInputs } = await selectOutgoing({ ...TREE, inputs: { 'try.a': value } }, []);
  expect([decodeLink(encodeLink(tree)).inputs, withheldInputs]).toEqual([{ 'try.a': value }, []]);
});

test.each([
  ['a choice from a withheld file', pick('.alp/local.alp', 'merger')],
  ['a short name from a withheld file', ['pay-up', 'bob']],
  ['a choice from a file that has been deleted', pick('.alp/gone.alp', 'pay-up')],
  ['text with a word of a withheld file', "id == 'merger'"],
  ['text with a withheld path', 'cat .alp/local.alp'],
  ['text with a withheld value', '{ "token": "k9" }'],
])('an input stays behind: %s', async (_, value) => {
  const inputs = { 'try.a': value, 'try.tool': 'policy' };
  const { tree, withheldInputs } = await selectOutgoing({ ...TREE, inputs }, []);
  expect([tree.inputs, withheldInputs]).toEqual([{ 'try.tool': 'policy' }, ['try.a']]);
});

test('an input follows its file once that is included', async () => {
  const inputs = { 'try.task': pick('.alp/local.alp', 'merger') };
  expect((await selectOutgoing({ ...TREE, inputs }, ['.alp/local.alp'])).tree.inputs).toEqual(inputs);
});

test('a variable that only an input reads is shared on request, while the input mentions it', async () => {
  const tree = { ...TREE, inputs: { 'try.expression': 'env.TOKEN' } };
  const unasked = await selectOutgoing(tree, 'all');
  expect([unasked.tree.env, unasked.optionalEnv]).toEqual([{ STAGE: 'live' }, ['TOKEN']]);
  const asked = await selectOutgoing(tree, 'all', undefined, { includedEnv: ['TOKEN', 'OTHER'] });
  expect([asked.tree.env, asked.withheld.env]).toEqual([{ STAGE: 'live', TOKEN: 'k9' }, ['OTHER']]);
});

test.each([
  ['pay-up=37', []],
  ['merger=37', ['run.fail']],
  ['pay-up=4711', ['run.fail']],
])("a failure's count is shared, unless a withheld file has it or the name: %s", async (entry, withheld) => {
  const files = { ...TREE.files, '.alp/local.alp': '@task merger\n  verify: ["pay-up=4711"]\n' };
  const { withheldInputs } = await selectOutgoing({ ...TREE, files, inputs: { 'run.fail': [entry] } }, []);
  expect(withheldInputs).toEqual(withheld);
});
