import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const manifest = require('./package.json');

// Set BASE_PATH (such as /playground) to host the site under a sub-path. It is fixed at build time.
const basePath = (process.env.BASE_PATH ?? '').replace(/\/+$/, '');

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // Adds each page's Content-Security-Policy, and the service worker.
  adapterPath: require.resolve('./scripts/site/finish.mjs'),
  trailingSlash: true,
  basePath,
  env: { NEXT_PUBLIC_BASE_PATH: basePath, NEXT_PUBLIC_VERSION: manifest.version },
  // The route /embed.js calls it, and it starts a program of its own.
  serverExternalPackages: ['esbuild'],
  experimental: {
    // By default, the styles of panes that load on demand are merged into the first download.
    cssChunking: { type: 'graph', requestCost: 6_000 },
    // By default, the worker's code comes in many small files, which compress worse than fewer, larger ones.
    turbopackChunking: { minChunkSize: 50_000 },
    agentUpgrade: false,
    globalNotFound: true,
  },
  agentRules: false,
  devIndicators: false,
  // `npm test` runs the type checker once, over more than the site.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};
