// Writes the OpenAPI document and the client's types from the built service's routes. With --check it
// writes nothing, and fails if either is stale.
import 'reflect-metadata';
import { readFile, writeFile } from 'node:fs/promises';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTS, { astToString } from 'openapi-typescript';
import { AppModule } from '#apps/api/startup/app.module.js';
import { readConfig } from '#apps/api/platform/installation/config.js';
import { describeApi } from '#apps/api/platform/http/openapi.js';

// A preview has routes and no providers, so it needs no database.
const app = await NestFactory.create(
  AppModule.with(readConfig({}, { sandbox: true }), {}, {}),
  new FastifyAdapter(),
  {
    preview: true,
    logger: false,
  },
);
const document = describeApi(app);
const types = astToString(await openapiTS(structuredClone(document), { defaultNonNullable: false }));

const files = {
  'libs/client/openapi.json': `${JSON.stringify(document, null, 1)}\n`,
  'libs/client/schema.generated.ts': `// Made by \`npm run client\`. Do not edit.\n${types}`,
};
for (const [file, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) await writeFile(file, content);
  else if ((await readFile(file, 'utf8')) !== content) {
    console.error(`${file} is stale. Run \`npm run client\`.`);
    process.exitCode = 1;
  }
}
