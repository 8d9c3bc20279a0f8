import { loadSource } from './bundle.mjs';

await loadSource("import './lib/testing/fuzz/main';");
