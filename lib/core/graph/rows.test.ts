import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Rows } from './rows';

function toRows(lists) {
  const rows = new Rows(lists.length);
  for (const list of lists) {
    for (const value of list) rows.push(value);
    rows.endRow();
  }
  return rows;
}

it('gives by patching what writing every row afresh gives', () => {
  const fate = fc.constantFrom('kept', 'kept', 'kept', 'changed', 'dropped', 'added');
  const links = fc.array(fc.nat(), { maxLength: 3 });
  const property = fc.property(fc.array(fc.record({ fate, was: links, is: links })), (items) => {
    const before = items.filter((item) => item.fate !== 'added');
    const after = items.filter((item) => item.fate !== 'dropped');
    const staying = before.filter((item) => after.includes(item));
    const number = (list, picks) =>
      picks.flatMap((pick) => (staying.length > 0 ? list.indexOf(staying[pick % staying.length]) : []));
    const expected = after.map((item) => number(after, item.fate === 'kept' ? item.was : item.is));
    const numbers = after.flatMap((item, index) => (item.fate === 'kept' ? [] : index));
    const renumbering = {
      wasAt: Int32Array.from(after, (item) => before.indexOf(item)),
      isAt: Int32Array.from(before, (item) => after.indexOf(item)),
      keepsNumbers: staying.length === items.length,
    };
    const patched = toRows(before.map((item) => number(before, item.was))).patch(
      renumbering,
      numbers,
      toRows(numbers.map((index) => expected[index])),
    );
    expect(after.map((_, index) => [...patched.row(index)])).toEqual(expected);
    expect([...patched.values]).toEqual(expected.flat());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
