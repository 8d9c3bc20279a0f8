import { type Command, InvalidArgumentError, Option } from 'commander';
import type { AnalyzeInput } from '../alp/input';
import { formatInstant, PROFILES, type Profile, parseInstant } from '../core';
import { UsageError } from './main';

export interface EngineOptions {
  profile?: Profile;
  strict?: boolean;
  env?: Record<string, string>;
  now?: string;
}

export type Settings = Pick<AnalyzeInput, 'profile' | 'ignoreSettings' | 'env' | 'now'>;

const PROFILE_HELP =
  "strict holds files to the letter of the specification; portable reports what ALP's official tools reject or misread";

export function addEngineOptions(command: Command): Command {
  return command
    .addOption(new Option('--profile <profile>', PROFILE_HELP).choices(PROFILES))
    .option('--strict', 'short for --profile strict')
    .option('--env <NAME=VALUE>', 'set env.NAME in expressions (repeatable)', addVariable)
    .option('--now <time>', 'the time that expressions see, in ISO 8601', readTime);
}

/** The profile that the flags ask for, if any. */
export function readProfile({ profile, strict }: EngineOptions): Profile | undefined {
  if (strict && profile && profile !== 'strict')
    throw new UsageError(`--strict contradicts --profile ${profile}. Give one of them.`);
  return strict ? 'strict' : profile;
}

export function toEngineSettings(options: EngineOptions): Settings {
  const { env, now = new Date().toISOString() } = options;
  return { profile: readProfile(options), env, now };
}

/** The first choice is the default. */
export function formatOption(...choices: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(choices).default(choices[0]);
}

export function includeOption(): Option {
  const help = 'add a file that would stay out of the link (repeatable)';
  return new Option('--include <path>', help).argParser<string[]>(repeated);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function addVariable(text: string, env: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Expected NAME=VALUE.');
  return { ...env, [text.slice(0, equals)]: text.slice(equals + 1) };
}

function readTime(text: string): string {
  const instant = parseInstant(text);
  const time = instant === undefined ? undefined : formatInstant(instant);
  if (time === undefined) throw new InvalidArgumentError('Expected a time such as 2026-03-01T09:00:00Z.');
  return time;
}
