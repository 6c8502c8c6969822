import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.spec.ts', 'test/**'];
const RUNTIME_ZONES = "The runtime's zone rules may be out of date. Use libs/time-zones.";

export default defineConfig(
  { ignores: ['dist', '.data'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['apps/admin/**/*.{ts,tsx}'],
    // The plugin's other rules are for the React Compiler, which the dashboard does not use.
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{apps,libs,projections}/**/*.{ts,tsx}'],
    ignores: [...tests, 'libs/time-zones/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(moment|temporal-polyfill)', message: RUNTIME_ZONES }] },
      ],
      'no-restricted-syntax': [
        'error',
        ...[
          `:matches(NewExpression, CallExpression)[callee.property.name=/^(DateTimeFormat|toLocale(Date|Time)String)$/]:not(:has(Property[key.name='timeZone'][value.value='UTC']))`,
          `CallExpression[callee.property.name='toLocaleString'] Property[key.name='timeZone'][value.value!='UTC']`,
          `CallExpression[callee.property.name='supportedValuesOf'] > Literal[value='timeZone']`,
          `Identifier[name=/^(Temporal|getTimezoneOffset)$/]`,
          `TemplateElement[value.raw=/at time zone/i]`,
        ].map((selector) => ({ selector, message: RUNTIME_ZONES })),
      ],
    },
  },
  { files: tests, languageOptions: { globals: globals.jest } },
);
