import { isDeepStrictEqual } from 'node:util';
import {
  CATALOGUE,
  CODE_GROUPS,
  CODE_TITLES,
  type Code,
  errorRoute,
  type Files,
  getCodeSeverity,
  PROFILES,
  type Profile,
} from '../../../lib/core';
import { ERRORS_ROUTE, type Example, type Page, type Part } from '../../_reference/page';
import { listPageSections } from '../../_reference/sections';
import { readDiagnosticExamples } from '../diagnostic-examples';
import { makePortable } from './prediction';
import { code, linkTo, passage, table } from './writing';

const PROFILE_TITLES: Record<Profile, string> = {
  default: 'Default',
  strict: 'Strict',
  portable: 'Portable',
};

export function buildErrorIndex(): Part[] {
  return Object.entries(CODE_GROUPS).map(([group, codes]) => {
    const names = Object.keys(codes) as Code[];
    // The portable profile differs from the default one only in its own codes, which no other profile reports.
    const profiles: Profile[] = names.every((name) => findProfile(name) === 'portable')
      ? ['portable']
      : ['default', 'strict'];
    const rows = names.map((name) => [linkTo(name), CODE_TITLES[name], ...severities(name, profiles)]);
    const header = ['Code', 'Finding', ...profiles.map((profile) => PROFILE_TITLES[profile])];
    return passage(`## ${group}`, table(header, rows));
  });
}

/** Builds a page for each code, with links to the sections of `guides` that mention it. */
export function buildErrorPages(guides: readonly Page[]): Page[] {
  const sections = guides.filter(({ route }) => route !== ERRORS_ROUTE).flatMap(listPageSections);
  return (Object.keys(CATALOGUE) as Code[]).map((name) => {
    const entry = CATALOGUE[name];
    const route = errorRoute(name);
    const { explanation, failing, summary, fixed } = readDiagnosticExamples(name);
    const profile = findProfile(name);
    const mentions = sections
      .filter(({ links }) => links.includes(route))
      .map(({ page, heading, route }) => `- [${page}${heading ? `: ${heading}` : ''}](${route})`);
    const changed = Object.keys(fixed).find((path) => fixed[path] !== failing[path]);
    const facts = [code(entry.category), ...severities(name, PROFILES)];
    const header = ['Category', ...PROFILES.map((profile) => `${PROFILE_TITLES[profile]} profile`)];
    return {
      route,
      title: name,
      summary: `${CODE_TITLES[name]}.`,
      parent: ERRORS_ROUTE,
      parts: [
        passage(table(header, [facts])),
        passage('## Why', explanation),
        passage(
          '## Failing example',
          profile !== 'default' && `This is checked under the ${profile} profile.`,
        ),
        {
          kind: 'example',
          files: failing,
          profile,
          description: summary,
          problems: [`${getCodeSeverity(name, profile)} ${name}`],
        },
        profile === 'portable'
          ? introducePortableExample(failing as Files, fixed)
          : passage('## Fixed example', !summary && describeChangedFiles(failing, fixed)),
        { kind: 'example', files: fixed, profile, active: changed, problems: [] },
        ...(mentions.length > 0 ? [passage('## See also', mentions.join('\n'))] : []),
      ],
    };
  });
}

/** Only a safe fix is known to keep the meaning, so any other change is called a workaround. */
function introducePortableExample(failing: Files, fixed: Files): Part {
  return isDeepStrictEqual(makePortable(failing), fixed)
    ? passage('## Fixed example', 'Fix all writes this, and it means the same.')
    : passage(
        '## Workaround',
        '**No portable form means the same as the failing example.** The official tools read this one correctly, but it says something else, so no fix writes it.',
      );
}

/** Lists the files that the fix changes, because a file that only moves looks the same in both examples. */
function describeChangedFiles(failing: Example['files'], fixed: Files): string {
  const paths = Object.keys({ ...failing, ...fixed });
  if (paths.length === 1) return '';
  const changes = Object.entries({
    Removed: paths.filter((path) => !(path in fixed)),
    Added: paths.filter((path) => !(path in failing)),
    Changed: paths.filter((path) => path in fixed && path in failing && fixed[path] !== failing[path]),
  });
  return changes
    .flatMap(([verb, paths]) => (paths.length > 0 ? `${verb}: ${paths.map(code).join(', ')}.` : []))
    .join(' ');
}

/** Finds the first profile that reports a code. */
function findProfile(name: Code): Profile {
  return PROFILES.find((profile) => getCodeSeverity(name, profile) !== null) ?? 'default';
}

function severities(name: Code, profiles: readonly Profile[]): string[] {
  return profiles.map((profile) => getCodeSeverity(name, profile) ?? 'not reported');
}
