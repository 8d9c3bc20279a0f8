import fc from 'fast-check';
import { generateSamples } from '../../hunt';

/** Lone files with several odd spellings each, so that rules and fixes meet each other. Most have no error. */
export function samplePortabilityFiles(seed, count) {
  const samples = generateSamples(seed, {
    maxFeatures: 6,
    mistakes: false,
    env: true,
    requiredFields: false,
  });
  return Array.from({ length: count }, () => samples.next().value);
}

/** The same files for a property test, without the few large ones, which are slow to fix. */
export const portabilityFileArbitrary = fc.noBias(
  fc.constantFrom(...samplePortabilityFiles(1, 2_000).filter((text) => text.length < 1_000)),
);
