import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { layers } from './build/layers.ts';

export default defineConfig(
  {
    ignores: [
      'dist',
      'src/api/schema.d.ts',
      'src/shared/i18n/messages.d.ts',
      'src/shared/wasm/pkg',
      'test-results',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript knows the browser's names; ESLint does not.
    rules: { 'no-undef': 'off' },
  },
  layers,
  { rules: { eqeqeq: 'error', 'max-lines': ['error', 400] } },
);
