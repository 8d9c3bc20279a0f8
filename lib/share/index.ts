// Links, embed snippets, bug reports, and shrinking a tree to its problem.

export { ENCODED_FRAGMENT, restoreFragment } from './encoded-fragment';
export { decodeLink, encodeLink } from './link';
export { LinkError, type LinkFault } from './link-error';
export {
  type Inputs,
  type LinkState,
  MAX_OBSERVED,
  type Observed,
  readLinkState,
  tooLarge,
} from './link-state';
export { type Included, MAX_OUTPUT_LENGTH, type Outgoing, selectOutgoing, type Withheld } from './outgoing';
export { formatParserName, isSameFiles, listFreshOutput, looksAccepted, type Recording } from './recordings';
export { issueAddress, MAX_REPORT_LINK_LENGTH, writeReport } from './report';
export { createDiagnosticShrinker } from './shrink/diagnostic';
export {
  type Candidate,
  describeSize,
  type ShrinkProgress,
  TreeShrinker,
  type TreeSize,
  toCandidate,
} from './shrink/shrinker';
export { htmlSnippet, iframeSnippet, markdownSnippet, mdxSnippet, scriptTag } from './snippets';
export { getTreeName } from './tree-name';
