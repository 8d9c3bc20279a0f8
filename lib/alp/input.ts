import type { Json, Profile } from '../core';

export interface AnalyzeInput {
  /** `/`-separated paths to text. Bytes are welcome too, and are checked for being UTF-8. */
  files: Readonly<Record<string, string | Uint8Array>>;
  /** It outranks the profile that `alp-playground.json` names. */
  profile?: Profile;
  /** Judges the language alone, without `alp-playground.json` and `// allow:` comments. */
  ignoreSettings?: boolean;
  /** What `env` holds in expressions. The host's environment is never read. */
  env?: Readonly<Record<string, string>>;
  /** What `date.now()` gives, as an ISO string. The host's clock is never read. */
  now?: string;
  /** What `import('name')` gives in expressions. */
  modules?: Readonly<Record<string, Readonly<Record<string, Json>>>>;
}

export interface FileInfo {
  path: string;
  /** What the file is for, in a few words; for one that is not loaded, why not. */
  role: string;
  /** From 1; null for a file that is not loaded. */
  loadOrder: number | null;
  mutability: Mutability[];
}

export type Mutability = 'agent-modified' | 'rarely-changed' | 'append-only';
