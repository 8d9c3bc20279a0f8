import { getStatedLimits } from '../engines/agents';
import { createObjectFilter } from '../project/object-tables';

export const ALLOWED = 'allowed_directories';
export const DIRECTORY_FIELDS = ['blocked_directories', 'restricted_directories', ALLOWED];

/** Lists the agents and overrides whose limits name directories. */
export const findConfinedAgents = createObjectFilter(
  (object) =>
    object.type.startsWith('agent') && DIRECTORY_FIELDS.some((field) => getStatedLimits(object)[field]),
);
