import { findJsonError, type JsonToken, tokenAfter } from '../aegis/syntax/json';
import {
  BOM,
  CATALOGUE,
  type Code,
  changeFix,
  detectBinaryFile,
  detectOversizedFile,
  didYouMean,
  type Finding,
  finding,
  isAdjustable,
  isCode,
  nearest,
  PROFILES,
  quote,
  quoteAll,
  rankChoices,
  SEVERITIES,
  type Severity,
  TextFile,
  tryParseJson,
  wrongEncodingFinding,
} from '../core';
import type { ProjectSettings } from './gradings';
import { RULE_LEVELS, SETTINGS_KEYS } from './keys';

interface Entry {
  name: string;
  key: JsonToken;
  /** The first token of the value. */
  value: JsonToken;
}

/** ESLint's and Biome's words for the levels. */
const OTHER_LEVELS = new Map(
  Object.entries({ warn: 'warning', 0: 'off', 1: 'warning', 2: 'error', false: 'off' }),
);

/** One version of an `alp-playground.json`. An entry with a mistake is left out, and the others hold. */
export class SettingsFile extends TextFile {
  readonly settings: ProjectSettings = {};
  readonly findings: Finding[] = [];

  constructor(path: string, content: string | Uint8Array) {
    super(path, content);
    const { text } = this;
    const unreadable =
      detectBinaryFile(text) ??
      detectOversizedFile(text) ??
      (this.isUtf8 ? findJsonError(text, 'invalid-settings') : wrongEncodingFinding(text));
    if (unreadable) this.findings.push(unreadable);
    else this.#readTop(tokenAfter(text, text.startsWith(BOM) ? 1 : 0));
  }

  #readTop(opening: JsonToken): void {
    for (const { name, key, value } of this.#listEntries(opening, '`{ "profile": "strict" }`')) {
      if (name === 'profile') this.settings.profile = this.#choose(value, 'a profile', PROFILES);
      else if (name === 'rules') this.settings.rules = this.#readRules(value);
      else if (name !== '$schema') {
        const advice = isCode(name) ? 'Put it inside `"rules": { }`.' : 'Remove it.';
        this.#reportName(key, name, '`profile` or `rules`', Object.keys(SETTINGS_KEYS), advice);
      } else if (!value.text.startsWith('"'))
        this.#report(value, `Expected the address of a schema in quotes, found ${quote(value.text)}.`);
    }
  }

  #readRules(opening: JsonToken): ProjectSettings['rules'] {
    const rules: Partial<Record<Code, Severity | null>> = {};
    for (const { name, key, value } of this.#listEntries(opening, '`{ "dangling-reference": "error" }`')) {
      if (!isCode(name)) {
        const advice = 'Each problem shows its code, and the reference lists them all.';
        this.#reportName(key, name, 'the code of a problem', Object.keys(CATALOGUE), advice);
        continue;
      }
      const level = this.#choose(value, 'a level', Object.keys(RULE_LEVELS));
      if (level === undefined) continue;
      if (isAdjustable(name) || level === 'error')
        rules[name] = SEVERITIES.find((severity) => severity === level) ?? null;
      else
        this.#report(
          value,
          `${quote(name)} cannot be turned off or lowered, since it means that some text was not read. Remove this rule.`,
        );
    }
    return rules;
  }

  /** Lists the entries of the object that opens at a token. The text is known to be valid JSON. */
  *#listEntries(opening: JsonToken, example: string): Generator<Entry> {
    if (opening.text !== '{') {
      this.#report(opening, `Expected an object such as ${example}, found ${quote(opening.text)}.`);
      return;
    }
    const seen = new Set<string>();
    const after = ({ end }: JsonToken): JsonToken => tokenAfter(this.text, end);
    for (let key = after(opening); key.text.startsWith('"'); ) {
      const name = String(tryParseJson(key.text));
      const value = after(after(key));
      if (seen.has(name))
        this.#report(key, `${quote(name)} is given twice, and the first holds. Keep one of them.`);
      else yield { name, key, value };
      seen.add(name);

      let token = value;
      for (let depth = 0; depth > 0 || !',}'.includes(token.text); token = after(token))
        depth += '[{'.includes(token.text) ? 1 : ']}'.includes(token.text) ? -1 : 0;
      if (token.text === '}') return;
      key = after(token);
    }
  }

  #choose<Choice extends string>(
    value: JsonToken,
    what: string,
    choices: readonly Choice[],
  ): Choice | undefined {
    const text = String(tryParseJson(value.text) ?? value.text);
    const chosen = choices.find((choice) => choice === text);
    if (chosen) return chosen;
    const { meant, ranked } = rankChoices(OTHER_LEVELS.get(text) ?? text, choices);
    const message = `Expected ${what} of ${quoteAll(choices, 'or')}, found ${quote(text)}. ${didYouMean(meant, 'Choose one of them.')}`;
    this.#report(value, message, '[{'.includes(value.text) ? [] : meant ? [meant] : ranked);
    return undefined;
  }

  #reportName(
    key: JsonToken,
    name: string,
    expected: string,
    names: readonly string[],
    advice: string,
  ): void {
    const found = finding('invalid-settings', key, '');
    found.complete = (shown) => {
      const meant = nearest(name, names);
      const message = `Expected ${expected}, found ${quote(name)}. ${didYouMean(meant, advice)}`;
      return { ...shown, message, fixes: meant ? [changeFix(key, meant, `"${meant}"`)] : [] };
    };
    this.findings.push(found);
  }

  #report(at: JsonToken, message: string, replacements: readonly string[] = []): void {
    const fixes = replacements.map((name) => changeFix(at, name, `"${name}"`));
    this.findings.push(finding('invalid-settings', at, message, ...fixes));
  }
}
