/** The release of ALP's TypeScript parser and JSON schemas that this folder predicts. */
export const OFFICIAL_VERSION = '80.0.0';

/** What the official schemas demand of a field. An array lists the allowed words. */
export type Demand = DemandName | readonly string[];

export type DemandName =
  | 'text'
  | 'id'
  | 'status'
  | 'time'
  | 'url'
  | 'reference'
  | 'numeral'
  | 'notNumeral'
  | 'number'
  | 'boolean'
  | 'list'
  | 'textOrList'
  | 'references'
  | 'urls'
  | 'maps'
  | 'metrics'
  | 'map'
  | 'budgets'
  | 'textMap';

export interface OfficialSchema {
  /** A field that is not listed may hold anything. */
  fields: ReadonlyMap<string, Demand>;
  /** The required fields besides `id`, which every block needs. */
  required: readonly string[];
}

/** Field names, separated by spaces, under their demand. A `*` marks a required field. */
type FieldsByDemand = Partial<Record<DemandName, string>> & { words?: Record<string, string> };

function schema(...groups: FieldsByDemand[]): OfficialSchema {
  const listed = groups.flatMap(({ words = {}, ...named }): [string, Demand][] => [
    ...Object.entries(named).flatMap(([demand, names]) =>
      names.split(' ').map((name): [string, Demand] => [name, demand as DemandName]),
    ),
    ...Object.entries(words).map(([name, allowed]): [string, Demand] => [name, allowed.split(' ')]),
  ]);
  return {
    fields: new Map(listed.map(([name, demand]) => [name.replace('*', ''), demand])),
    required: listed.flatMap(([name]) => (name.endsWith('*') ? name.slice(0, -1) : [])),
  };
}

const COMMON: FieldsByDemand = {
  id: 'id',
  text: 'name version description',
  time: 'created updated',
  list: 'tags',
};
const BARE: FieldsByDemand = { text: 'id description' };

/** The block types that the official parser accepts. It rejects every other, custom types too. */
export const OFFICIAL_SCHEMAS: ReadonlyMap<string, OfficialSchema> = new Map(
  Object.entries({
    agent: schema(COMMON, {
      text: 'role',
      list: 'permissions tools responsibilities workspace_access',
      map: 'limits',
    }),
    artifact: schema(COMMON, { text: 'type path url hash', reference: 'generator' }),
    constraint: schema(COMMON, { text: 'type condition severity message' }),
    context: schema(COMMON, { text: 'scope content format' }),
    decision: schema(COMMON, {
      status: 'status',
      text: 'context selected rationale',
      list: 'options',
      reference: 'author',
    }),
    dependency: schema(COMMON, { reference: 'source target', text: 'type condition' }),
    event: schema(COMMON, { text: 'type', reference: 'source', map: 'payload' }),
    feature: schema(COMMON, {
      status: 'status',
      reference: 'owner',
      references: 'tasks decisions dependencies constraints goals context artifacts',
    }),
    goal: schema(COMMON, { status: 'status', text: 'target deadline priority' }),
    macro: schema(COMMON, { text: 'iterate_over as', map: 'template' }),
    memory: schema(COMMON, { text: 'type content expires', references: 'related', reference: 'agent' }),
    package: schema(COMMON, { text: 'namespace entry', textMap: 'dependencies' }),
    plugin: schema(COMMON, { text: 'author', references: 'types', list: 'dependencies' }),
    policy: schema(COMMON, {
      textOrList: 'applies_to',
      list: 'allow_paths deny_paths allow_commands deny_commands',
      budgets: 'budgets',
      words: { enforcement: 'strict warn' },
    }),
    project: schema(COMMON, { text: 'status', references: 'features workflows' }),
    repo: schema(COMMON, { text: 'src commit branch' }),
    resource: schema(COMMON, { text: 'type path url', reference: 'credentials' }),
    rule: schema(COMMON, { text: 'type condition action severity' }),
    state: schema(COMMON, {
      text: 'phase last_checkpoint',
      reference: 'active_workflow',
      references: 'active_tasks',
      map: 'agent_states global_milestones',
    }),
    swarm: schema(COMMON, {
      url: 'coordinator',
      text: 'token node_id heartbeat_seconds pull_state',
      urls: 'peers',
    }),
    task: schema(COMMON, {
      status: 'status',
      reference: 'feature owner',
      text: 'priority blocked_by',
      references: 'dependencies artifacts',
    }),
    type: schema(COMMON, { text: 'type_name', list: 'properties allowed_nested' }),
    verification: schema(COMMON, {
      status: 'status',
      text: 'type command timeout cwd',
      reference: 'target',
      boolean: 'required',
    }),
    workflow: schema(COMMON, { status: 'status', text: 'type trigger', list: 'steps' }),
    workspace: schema(COMMON, {
      list: 'projects workspaces',
      references: 'shared_agents shared_rules shared_constraints shared_context',
    }),

    contract: schema(BARE, { text: 'from to', list: 'allows denies' }),
    swarm_marketplace: schema(BARE, {
      text: 'provider_agent* skill_name* category*',
      number: 'cost_per_call rating total_invocations',
    }),
    timeline: schema(BARE, { text: 'cron at status', boolean: 'enabled' }),
    vault: schema(BARE, { list: 'recipients' }),

    arch_decomposer: schema(BARE, {
      text: 'monolith_target*',
      list: 'proposed_microservices*',
      number: 'coupling_score',
    }),
    asset_context: schema(BARE, { text: 'asset_type* mime_type* digest*', number: 'size_bytes' }),
    code_index: schema(BARE, {
      text: 'language* source_path* embedding_model',
      maps: 'symbols',
      words: { chunk_strategy: 'function class file block' },
    }),
    code_transform: schema(BARE, {
      text: 'target_file* target_symbol new_symbol diff_preview',
      words: {
        'transform_type*': 'rename_symbol extract_function inline_variable add_log_guard migration_rewrite',
        status: 'pending applied reverted',
      },
    }),
    consensus_vote: schema(BARE, {
      text: 'proposal* outcome',
      number: 'quorum',
      maps: 'votes',
      boolean: 'passed',
      words: { 'voting_strategy*': 'majority weighted unanimous borda_count' },
    }),
    cost_budget: schema(BARE, { text: 'task_id* provider model_tier', number: 'max_tokens* max_cost_usd*' }),
    crdt_sync: schema(BARE, { text: 'doc_id* peer_id* state_vector', number: 'clock* peers_count' }),
    did_identity: schema(BARE, { text: 'did_uri* public_key* chain_id* anchor_block_hash created_at' }),
    edge_model: schema(BARE, {
      text: 'model_name* gguf_path* quantization',
      number: 'context_window threads',
    }),
    eval_suite: schema(BARE, {
      text: 'target_agent*',
      metrics: 'metrics',
      maps: 'test_cases*',
      number: 'passing_threshold',
    }),
    event_mesh: schema(BARE, {
      text: 'topic* sender_agent* payload* timestamp',
      words: { event_type: 'state_change task_update agent_broadcast alert' },
    }),
    formal_proof: schema(BARE, {
      text: 'target_spec* tla_spec_hash',
      boolean: 'deadlock_free*',
      number: 'invariants_satisfied',
    }),
    prompt_optimizer: schema(BARE, {
      text: 'target_agent* base_prompt* optimized_prompt',
      number: 'score_improvement iteration',
      words: { optimization_strategy: 'few_shot chain_of_thought role_spec constraint_hardening auto_dpo' },
    }),
    sandbox_env: schema(BARE, {
      text: 'engine_type*',
      number: 'memory_mb*',
      boolean: 'read_only_fs',
      list: 'allowed_commands',
    }),
    self_heal: schema(BARE, { text: 'target_file* diagnosis* patch', boolean: 'applied' }),
    tenant_mesh: schema(BARE, {
      text: 'tenant_id* org_name* sso_provider',
      number: 'max_workspaces',
      map: 'rbac_roles',
    }),
    trace: schema(BARE, {
      text: 'trace_id span_id parent_span_id agent action status',
      number: 'duration_ms',
      map: 'attributes',
    }),
    vector_store: schema(BARE, { text: 'similarity', number: 'dimension entries_count' }),
    zk_proof: schema(BARE, { text: 'statement* commitment* proof_hash* created_at', boolean: 'verified' }),
  }),
);
