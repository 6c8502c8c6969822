#!/usr/bin/env node
import 'reflect-metadata';
import { program } from 'commander';
import { StartupError } from '#libs/database/startup-error.js';
import { readConfig } from './boot/config.js';
import { serve } from './boot/serve.js';

program.name('holdfast').description('An event-sourced booking backend. Settings come from the environment.');

program
  .command('serve')
  .description('serve the API, starting a private PostgreSQL unless DATABASE_URL is set')
  .option('--sandbox', 'add a Stripe stand-in and a test clock', false)
  .action((flags: { sandbox: boolean }) => serve(readConfig(process.env, flags)));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? `holdfast: ${error.message}` : error);
  process.exit(1);
}
