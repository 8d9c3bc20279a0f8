// VS Code reads these facts from JSON, so they are written there a second time.

import { expect, test } from 'vitest';
import { OPENS_LEVEL } from '../../../app/_playground/editor/appearance';
import { addressAt, DEFAULT_PORT } from '../../../lib/cli/address';
import { PROFILES } from '../../../lib/core';
import language from '../language-configuration.json';
import { contributes } from '../package.json';

const settings = contributes.configuration.properties;

test('offers every profile, and leaves the choice to the project', () => {
  expect(settings['alp.profile']).toMatchObject({ enum: [null, ...PROFILES], default: null });
});

test("opens links at serve's address", () => {
  expect(settings['alp.site'].default).toBe(addressAt(DEFAULT_PORT));
});

test('indents after the same lines as the playground', () => {
  expect(language.onEnterRules[0]?.beforeText).toBe(OPENS_LEVEL.source);
});
