import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayeredMap } from './layered-map';

test('every version reads as a full copy would, whichever earlier one it starts from', () => {
  const keys = Array.from({ length: 600 }, (_, key) => key);
  // Runs of up to 400 keys fall on both sides of the size at which the layers merge.
  const run = fc.tuple(fc.nat(200), fc.nat(400), fc.boolean());
  const version = fc.tuple(fc.nat(2), fc.array(run, { maxLength: 2 }));
  const property = fc.property(fc.array(version, { minLength: 8 }), (steps) => {
    const versions = [[new LayeredMap(), new Map()]];
    for (const [back, runs] of steps) {
      const [layered, plain] = versions.at(-1 - back) ?? versions[0];
      const copies = [new LayeredMap(layered), new Map(plain)];
      for (const [start, length, deletes] of runs)
        for (const key of keys.slice(start, start + length))
          for (const copy of copies) deletes ? copy.delete(key) : copy.set(key, [key, versions.length]);
      versions.push(copies);
    }
    const read = (map) => JSON.stringify(keys.map((key) => map.get(key)));
    for (const [layered, plain] of versions) expect(read(layered)).toBe(read(plain));
  });
  fc.assert(property, { seed: 80, numRuns: 40 });
});
