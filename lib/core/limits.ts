const MIB = 1024 * 1024;

/** Sizes are in UTF-8 bytes. */
export const LIMITS = {
  fileSize: 16 * MIB,
  treeSize: 64 * MIB,
  treeFiles: 10_000,
  linkText: 8 * MIB,
  nesting: 64,
  expressionSteps: 100_000,
  expressionResult: MIB,
  generatedObjects: 100_000,
  // These two bound a whole tree, since many expressions or macros could each stay within their own limit.
  treeExpressionSteps: 10_000_000,
  generatedText: 16 * MIB,
  // Keeps an analysis within a heap of 1 GB.
  parts: 20_000_000,
  yamlSize: MIB,
  yamlAliasValues: 10_000,
  diagnosticsPerFile: 1_000,
  runEvents: 100_000,
  // Up to here, a simulated time is exact to the millisecond.
  runSeconds: 1_000_000_000_000,
} as const;

export function inMebibytes(bytes: number): string {
  return `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;
}
