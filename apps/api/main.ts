#!/usr/bin/env node
import 'reflect-metadata';
import { program } from 'commander';
import { StartupError } from '#libs/database/startup-error.js';
import { readConfig } from './platform/installation/config.js';
import { addAdminKeyCommand } from './cli/admin-key.js';
import { addAdminLinkCommand } from './cli/admin-link.js';
import { addAuditCommands } from './cli/audit.js';
import { addBackupCommand } from './cli/backup.js';
import { addExportCommands } from './cli/export.js';
import { addKeyCommands } from './cli/keys.js';
import { addProjectionCommands } from './cli/projections.js';
import { addRestoreCommand } from './cli/restore.js';

program.name('holdfast').description('An event-sourced booking backend. Settings come from the environment.');

program
  .command('serve')
  .description('serve the API, starting a private PostgreSQL unless DATABASE_URL is set')
  .option('--sandbox', 'add a Stripe stand-in and a test clock', false)
  .option('--role <role>', 'api (requests only), worker (background work only) or all', 'all')
  .action(async (flags: { sandbox: boolean }) => {
    const config = readConfig(process.env, flags);
    // Loaded only now, so that the other commands start without Nest.
    const { serve } = await import('./startup/serve.js');
    await serve(config);
  });

addBackupCommand(program);
addRestoreCommand(program);
addAdminKeyCommand(program);
addAdminLinkCommand(program);
addAuditCommands(program);
addExportCommands(program);
addKeyCommands(program);
addProjectionCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? `holdfast: ${error.message}` : error);
  process.exit(1);
}
