import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze, createAnalyzer } from '../analysis/analyze';
import { damagedProjectArbitrary, projectArbitrary, troublesomeText } from '../testing/generated-projects';
import { parse } from './syntax/parse';
import { print } from './syntax/print';
import { getChildNodes } from './syntax/walk';

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 80, numRuns });
const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const anyProject = fc.oneof(projectArbitrary, damagedProjectArbitrary);

/** The first node that lies outside its parent or before its elder sibling. */
function misplacedNode(node) {
  let done = node.start;
  for (const child of getChildNodes(node)) {
    if (child.start < done || child.end < child.start || child.end > node.end) return child;
    done = child.end;
    const inner = misplacedNode(child);
    if (inner) return inner;
  }
}

function expectSoundTree(text) {
  const { tree } = parse(text);
  expect(print(tree)).toBe(text);
  expect(misplacedNode(tree)).toBeUndefined();
}

describe('any text', () => {
  it('parses to nested ranges and reprints exactly', () => {
    check(2000, troublesomeText, (text) => expectSoundTree(`@task a\n  ${text}`));
    check(1000, fc.oneof(troublesomeText, fc.string({ unit: 'binary' })), expectSoundTree);
    check(300, damagedProjectArbitrary, (files) => Object.values(files).forEach(expectSoundTree));
  });

  it('does so for every short string of troublesome characters', () => {
    const alphabet = ['\n', ' ', '-', 'a', ':', '"', '|', '{'];
    let texts = [''];
    for (let length = 0; length < 4; length++)
      texts = texts.flatMap((text) => alphabet.map((next) => text + next));
    const broken = texts.map((text) => `@t\n  k:${text}`).filter((text) => print(parse(text).tree) !== text);
    expect(broken).toEqual([]);
  });

  it('is analysed to diagnostics that lie within it', () => {
    check(1000, troublesomeText, (text) => {
      const source = `@task a\n  ${text}`;
      const lineCount = source.split(/\r\n?|\n/).length;
      for (const { line, endLine } of analyze({ files: { 'a.alp': source }, profile: 'strict' })
        .diagnostics) {
        expect(line).toBeLessThanOrEqual(endLine);
        expect(endLine).toBeLessThanOrEqual(lineCount);
      }
    });
  });
});

it('reprinting shows a token that the tree has lost', () => {
  const { tree } = parse('@task a // note\n  name: x\n');
  expect(print({ ...tree, trivia: [] })).toBe('@task a  \n  name: x\n');
});

describe('any project', () => {
  it('has no error as generated', () => {
    check(100, projectArbitrary, (files) => {
      expect(analyze({ files }).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    });
  });

  it('gives the same with LF and CRLF', () => {
    check(200, anyProject, (files) => {
      fc.pre(Object.values(files).every((text) => !text.includes('\r')));
      expect(analyze({ files: mapTexts(files, (text) => text.replaceAll('\n', '\r\n')) })).toEqual(
        analyze({ files }),
      );
    });
  });

  it('gives the same whatever the order of its files', () => {
    const shuffled = anyProject.chain((files) => {
      const entries = Object.entries(files);
      return fc.tuple(fc.constant(files), fc.shuffledSubarray(entries, { minLength: entries.length }));
    });
    check(100, shuffled, ([files, entries]) => {
      expect(analyze({ files: Object.fromEntries(entries) })).toEqual(analyze({ files }));
    });
  });

  it('means the same when its files load in another order', () => {
    const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
    const meaning = ({ objects, diagnostics }) => [
      sorted(objects),
      sorted(diagnostics.map(({ code, line }) => [code, line])),
    ];
    check(100, projectArbitrary, (files) => {
      const renamed = Object.entries(files).map(([path, text]) => [path.replace('alpha', 'omega'), text]);
      expect(meaning(analyze({ files: Object.fromEntries(renamed) }))).toEqual(meaning(analyze({ files })));
    });
  });

  it('gives the same after edits as when read afresh', () => {
    const edit = fc.tuple(anyProject, fc.nat(), fc.constantFrom('default', 'strict'), fc.boolean());
    check(60, projectArbitrary, fc.array(edit, { minLength: 1, maxLength: 5 }), (start, edits) => {
      const analyzer = createAnalyzer();
      const files = { ...start };
      analyzer.analyze({ files });
      for (const [donor, pick, profile, deletes] of edits) {
        const path = Object.keys(donor)[pick % Object.keys(donor).length];
        // Half of the edits leave every id in place, as most keystrokes do.
        if (pick % 2 === 0 && path in files)
          files[path] = `\n${files[path].replace(/-> task-\d/, `-> task-${pick % 14}`)}`;
        else if (deletes && path in files) delete files[path];
        else files[path] = donor[path];
        const { diagnostics, objects, files: infos, aegis } = analyzer.analyze({ files, profile });
        expect({ diagnostics, objects, files: infos, aegis }).toEqual(analyze({ files, profile }));
      }
    });
  });
});
