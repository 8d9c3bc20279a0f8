/** The GitHub repository in which Report opens issues, from `ALP_ISSUE_REPOSITORY`. */
export function readIssueRepository(setting = process.env.ALP_ISSUE_REPOSITORY): string | undefined {
  if (!setting) return undefined;
  if (/^[\w-]+\/[\w.-]+$/.test(setting)) return setting;
  throw new Error(`ALP_ISSUE_REPOSITORY must have the form owner/name, and is ${setting}.`);
}
