import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each part may import, besides its own folder. */
const MAY_IMPORT = {
  core: [],
  input: ['core'],
  platform: ['core'],
  data: ['core', 'platform', 'games/catalog'],
  play: ['core', 'platform', 'data', 'games/catalog'],
  ui: ['core', 'input', 'platform', 'data', 'play', 'games/catalog'],
};
const PARTS = [...Object.keys(MAY_IMPORT), 'games'];

/** Refuses static and dynamic imports whose path matches. Selectors cannot hold a slash. */
function refuseImports(regex, message) {
  const selector = `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`;
  return {
    'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
    'no-restricted-syntax': ['error', { selector, message }],
  };
}

const layerRules = Object.entries(MAY_IMPORT).map(([part, allowed]) => ({
  files: [`src/${part}/**`],
  rules: refuseImports(
    `^(\\.\\./)+(?!(${[part, ...allowed].join('|')})(/|$))(${PARTS.join('|')})/`,
    `${part} may import only from: ${allowed.join(', ')}.`,
  ),
}));

const RULES_AND_BOTS = [
  'src/games/catalog.ts',
  'src/games/*/{rules,info}.ts',
  'src/games/*/{rules,bots,solver}/**',
];

/** For files whose imports leave the rules or bots once they go so many folders up. */
const keepPure = (depth) =>
  refuseImports(
    `^[^.]|^(\\.\\./){${depth},}(?!core/|rules|solver/|info|\\w+/(rules|bots|info)|\\.)`,
    'Rules and bots are pure.',
  );

export default defineConfig(
  { ignores: ['bin', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // This also forbids `import()` within a type, which the check for circles would not follow.
      '@typescript-eslint/consistent-type-imports': 'error',
      // Lit calls an element's template listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  layerRules,
  { files: RULES_AND_BOTS, rules: keepPure(1) },
  { files: ['src/games/*/rules/*/**'], rules: keepPure(2) },
  {
    files: ['src/core/**', ...RULES_AND_BOTS],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules know no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance comes from the seed.' },
      ],
    },
  },
);
