const { readdirSync } = require('node:fs');
const featureLayers = require('./src/app/feature-layers.json');

const unlisted = readdirSync(`${__dirname}/src/features`).filter((name) => !featureLayers.flat().includes(name));
if (unlisted.length > 0) throw new Error(`Give ${unlisted.join(', ')} a line in src/app/feature-layers.json`);

const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: '\\.test\\.tsx?$', ...from }, to });
const layers = ['rules', 'formats', 'platform', 'features', 'app'];

const oneWay = layers
  .slice(0, -1)
  .map((layer, at) =>
    forbid(
      `${layer}-imports-only-downwards`,
      { path: `^src/${layer}/` },
      { path: `^src/(${layers.slice(at + 1).join('|')})/` },
    ),
  );

const lowerFeaturesOnly = featureLayers.map((line, at) =>
  forbid(
    'a-feature-imports-only-lower-lines',
    { path: `^src/features/(${line.join('|')})/` },
    { path: `^src/features/(${featureLayers.slice(at).flat().join('|')})/`, pathNot: '^src/features/$1/' },
  ),
);

const serverCode = '^src/.*/server(/|\\.ts$)';

module.exports = {
  forbidden: [
    ...oneWay,
    ...lowerFeaturesOnly,
    forbid(
      'another-feature-only-through-its-index-or-tables',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/[^/]+/server/', pathNot: ['^src/features/$1/', '/server/(index|tables)\\.ts$'] },
    ),
    forbid(
      'the-browser-imports-no-server-code',
      { path: '^src/(.*/(web|shared)/|features/[^/]+/schemas(\\.ts|/))' },
      { path: serverCode },
    ),
    forbid(
      'the-server-imports-no-browser-code',
      { path: '^src/', pathNot: ['/web/', '/locales/(pt-BR|en-US|es)\\.ts$', '\\.test\\.ts$'] },
      { path: '^src/.*/web/' },
    ),
    forbid('rules-do-no-input-or-output', { path: '^src/rules/' }, { dependencyTypes: ['core'] }),
    forbid('the-product-imports-no-test-code', { path: '^src/' }, { path: '^(test|e2e|bench)/' }),
    forbid('no-cycles', { path: '^src/' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.gen\\.ts$|^node_modules' },
  },
};
