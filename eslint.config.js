import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.spec.ts', 'test/**'];
const RUNTIME_ZONES = "The runtime's zone rules may be out of date. Use libs/time-zones.";
const ZONE_IMPORTS = { regex: '^(moment|temporal-polyfill)', message: RUNTIME_ZONES };
const ZONE_SYNTAX = [
  `:matches(NewExpression, CallExpression)[callee.property.name=/^(DateTimeFormat|toLocale(Date|Time)String)$/]:not(:has(Property[key.name='timeZone'][value.value='UTC']))`,
  `CallExpression[callee.property.name='toLocaleString'] Property[key.name='timeZone'][value.value!='UTC']`,
  `CallExpression[callee.property.name='supportedValuesOf'] > Literal[value='timeZone']`,
  `Identifier[name=/^(Temporal|getTimezoneOffset)$/]`,
  `TemplateElement[value.raw=/at time zone/i]`,
].map((selector) => ({ selector, message: RUNTIME_ZONES }));

const NO_SQL = 'SQL belongs in projections or libs. Call a function there.';
const SQL_CALL = {
  message: NO_SQL,
  selector: `CallExpression[callee.property.name=/^(query|executeQuery|selectFrom|selectNoFrom|insertInto|updateTable|deleteFrom|where)$/]`,
};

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
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_$' }],
    },
  },
  {
    // The generator writes each union as the schema has it, such as `"" | string`.
    files: ['libs/client/schema.generated.ts'],
    rules: {
      '@typescript-eslint/no-redundant-type-constituents': 'off',
      '@typescript-eslint/no-duplicate-type-constituents': 'off',
    },
  },
  {
    files: ['apps/{admin,site}/**/*.{ts,tsx}'],
    // The plugin's other rules are for the React Compiler, which is not used.
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{apps,libs,projections}/**/*.{ts,tsx}'],
    ignores: [...tests, 'libs/time-zones/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [ZONE_IMPORTS] }],
      'no-restricted-syntax': ['error', ...ZONE_SYNTAX],
    },
  },
  {
    files: ['apps/api/**/*.ts'],
    ignores: tests,
    // These replace the lists above, so they repeat them.
    rules: {
      'no-restricted-imports': ['error', { patterns: [ZONE_IMPORTS, { regex: '^kysely', message: NO_SQL }] }],
      'no-restricted-syntax': ['error', ...ZONE_SYNTAX, SQL_CALL],
    },
  },
  { files: tests, languageOptions: { globals: globals.jest } },
);
