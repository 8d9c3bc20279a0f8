import { contextText, tryContext } from './context';
import { tryContract } from './contract';
import { tryExpression } from './expression';
import { tryPolicy } from './policy';
import { tryTimeline } from './timeline';

/** What the Try pane asks. No list in an answer grows with the tree, but for text to copy. */
export const TRY_VIEWS = { tryExpression, tryPolicy, tryContract, tryTimeline, tryContext, contextText };
