import { objectType } from './object-type';

/** The reference implementation accepts these, and the specification does not describe them. */
const NAMES = [
  'arch_decomposer',
  'asset_context',
  'code_index',
  'code_transform',
  'consensus_vote',
  'cost_budget',
  'crdt_sync',
  'did_identity',
  'edge_model',
  'eval_suite',
  'event_mesh',
  'formal_proof',
  'prompt_optimizer',
  'sandbox_env',
  'self_heal',
  'settings',
  'snippet',
  'tenant_mesh',
  'trace',
  'vector_store',
  'zk_proof',
];

export const UNCHECKED_TYPES = NAMES.map((name) => objectType(name, { origin: 'unchecked' }));
