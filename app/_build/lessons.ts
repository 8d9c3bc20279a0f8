import { parse } from 'yaml';
import { CATALOGUE, type Code, type Files, isPortableCode } from '../../lib/core';
import { type Goal, readGoals, readShape } from '../../lib/lessons';
import { type LinkState, readLinkState } from '../../lib/share';
import type { Lesson } from '../_learn/lesson';
import { applyOverlay } from '../_learn/overlay';
import { getFilesUnder, readFixtureFolder } from './fixtures';

/** The contents of `lesson.yaml`. */
interface Settings extends Pick<LinkState, 'pane' | 'profile' | 'env' | 'now' | 'inputs'> {
  chapter?: string;
  summary: string;
  continues?: string;
  under?: string;
  active: string;
  /** For a folder of the lesson, such as `solution`, the files that it takes away. */
  removes?: Record<string, string[]>;
  clean?: boolean;
  unportable?: Code[];
}

const SETTINGS = {
  chapter: 'text?',
  summary: 'text',
  continues: 'text?',
  under: 'text?',
  active: 'text',
  pane: 'text?',
  profile: 'text?',
  env: 'map?',
  now: 'text?',
  inputs: 'map?',
  removes: 'map?',
  clean: 'boolean?',
  unportable: 'list?',
  goals: 'list',
} as const;

/** In a lesson that sets a profile, the goal is judged under it, so that choosing another cannot meet it. */
function buildClosingGoal({ profile }: LinkState): Goal {
  return {
    text: `Finish with no errors or warnings${profile ? ` under the ${profile} profile` : ''}.`,
    last: true,
    checks: [{ kind: 'problems', ...(profile && { given: { profile } }) }],
  };
}

/** The course, in order. `library` is the contents of `fixtures/lessons`. */
export function listLessons(library: Files = readFixtureFolder('lessons')): Lesson[] {
  const folders = new Set(Object.keys(library).flatMap((path) => /^[^/]+(?=\/)/.exec(path) ?? []));
  const lessons: Lesson[] = [];
  for (const folder of [...folders].sort(new Intl.Collator('en', { numeric: true }).compare)) {
    try {
      lessons.push(readLesson(folder, getFilesUnder(library, folder), lessons));
    } catch (cause) {
      throw new Error(`fixtures/lessons/${folder}: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    }
  }
  return lessons;
}

function readLesson(folder: string, files: Files, earlier: readonly Lesson[]): Lesson {
  const slug = /^\d+-([a-z0-9-]+)$/.exec(folder)?.[1];
  if (!slug) throw new Error('Expected a folder named like `10-my-lesson`.');
  if (earlier.some((lesson) => lesson.slug === slug)) throw new Error(`Another lesson is named \`${slug}\`.`);
  const [, title, prose, hint] =
    /^\uFEFF?# ([^\r\n]+)(.+)\n## Hint\s(.+)$/s.exec(files['lesson.md'] ?? '') ?? [];
  if (!title || !prose || !hint) throw new Error('`lesson.md` needs a `# Title`, prose and a `## Hint`.');
  const data = readShape(parse(files['lesson.yaml'] ?? ''), SETTINGS);
  const {
    chapter,
    summary,
    continues,
    under = '',
    removes = {},
    clean = true,
    unportable = [],
    ...view
  } = data as unknown as Settings;
  const unknown = unportable.find((code) => !(Object.hasOwn(CATALOGUE, code) && isPortableCode(code)));
  if (unknown) throw new Error(`\`${unknown}\` is not a code of the portable profile.`);

  function applyFolder(base: Files, name: string): Files {
    const removed = removes[name] ?? [];
    const absent = removed.find((path) => !Object.hasOwn(base, path));
    if (absent) throw new Error(`\`${name}\` removes \`${absent}\`, which is not there.`);
    return applyOverlay(base, {
      ...Object.fromEntries(removed.map((path) => [path, null])),
      ...getFilesUnder(files, name),
    });
  }

  const before = earlier.find((lesson) => lesson.slug === continues);
  if (continues && !before) throw new Error(`No earlier lesson is named \`${continues}\`.`);
  const inherited = Object.entries(before?.solution ?? {}).map(([path, text]) => [under + path, text]);
  const start = readLinkState({ ...view, files: applyFolder(Object.fromEntries(inherited), 'start') });
  if (!start.active) throw new Error(`\`${view.active}\` is not among the start files.`);
  const readAttempt = (name: string) =>
    (name in removes || Object.keys(getFilesUnder(files, name)).length > 0) && applyFolder(start.files, name);

  return {
    slug,
    number: earlier.length + 1,
    chapter: chapter ?? earlier.at(-1)?.chapter ?? 'Lessons',
    title,
    summary,
    prose: prose.trim(),
    hint: hint.trim(),
    goals: [...readGoals(data.goals), ...(clean ? [buildClosingGoal(start)] : [])],
    unportable,
    start,
    solution: applyFolder(start.files, 'solution'),
    alternative: readAttempt('alternative') || undefined,
    mistake: readAttempt('mistake') || undefined,
  };
}
