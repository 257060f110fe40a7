import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder may import only from the layers before its own. */
const LAYERS = [['core'], ['games'], ['bots', 'input', 'platform'], ['play'], ['ui']];

const layerRules = LAYERS.flatMap((folders, depth) =>
  folders.map((folder) => {
    const above = LAYERS.slice(depth)
      .flat()
      .filter((other) => other !== folder);
    const patterns = above.map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `${folder} must not depend on ${other}.`,
    }));
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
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
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExportNamedDeclaration > [kind=let]',
          message: 'The build passes exports between chunks by value.',
        },
      ],
      // Lit calls an element's template listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  layerRules,
  {
    files: ['src/{core,games,bots}/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules know no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'All chance comes from the seed.' },
      ],
    },
  },
);
