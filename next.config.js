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
    cssChunking: { type: 'graph', requestCost: 20_000, weightDistribution: 0 },
    // By default, the page's and the worker's code come in many small files, which compress worse than fewer, larger ones.
    turbopackChunking: { minChunkSize: 250_000, maxMergeChunkSize: 500_000 },
    // Minifying whole chunks gives smaller files than minifying each module. The sizes above are then before minifying.
    turbopackMinifyBeforeChunking: false,
    // Guessing which route an address belongs to gains nothing on a static site.
    optimisticRouting: false,
    agentUpgrade: false,
    globalNotFound: true,
  },
  agentRules: false,
  devIndicators: false,
  // `npm test` runs the type checker once, over more than the site.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    // Next sends browsers its CommonJS build, whose unused exports cannot be dropped.
    rules: {
      '*.js': {
        condition: {
          all: ['browser', 'production', { path: /node_modules\/next\/dist\/(client|shared|lib)\// }],
        },
        loaders: [require.resolve('./scripts/site/next-as-esm.cjs')],
      },
    },
  },
};
