import { PRIORITY } from './enums';
import type { Docs } from './types';

export const COMMON_DOCS: Docs = {
  id: 'What references call this object: lowercase, and unique within its type.',
  name: 'A short title for people to read.',
  description: 'What this is, in as many words as a reader needs.',
  version: 'The version of this object, such as `1.2.0`.',
  created: 'When this object was first written.',
  updated: 'When this object last changed.',
  tags: 'Labels of your own choosing, to filter by.',
  priority: ['How soon this deserves attention, next to others of its kind.', PRIORITY],
};
