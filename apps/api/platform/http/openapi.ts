import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { type JsonSchema, patchSchemaOf } from './patch-schema.js';

const header = (name: string, description: string) => ({
  name,
  in: 'header' as const,
  description,
  schema: { type: 'string' as const },
});

const IDEMPOTENCY_KEY = header(
  'Idempotency-Key',
  'A repeat within 24 hours gets the first answer, and writes nothing.',
);
const MIN_LOG_POSITION = header('Min-Log-Position', 'The Log-Position of a write that this read must see.');

interface RequestBody {
  required?: boolean;
  content: Record<string, { schema?: JsonSchema }>;
}

function describePatch(patch: RequestBody, put: RequestBody) {
  const schema = patchSchemaOf(put.content['application/json']!.schema!);
  patch.content = { 'application/json': { schema }, 'application/merge-patch+json': { schema } };
}

export function describeApi(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Holdfast')
    .setDescription('Instants are RFC 3339 with an offset. Money is in ISO 4217 minor units.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'API key' })
    .build();
  const document = SwaggerModule.createDocument(app, outline, { operationIdFactory: (_, method) => method });
  for (const path of Object.values(document.paths)) {
    for (const operation of [path.get, path.post, path.put, path.patch, path.delete]) {
      if (!operation) continue;
      // Nest gives a problem the media type of the route's own answer.
      const problem = operation.responses.default as { content: Record<string, unknown> };
      problem.content = { 'application/problem+json': Object.values(problem.content)[0] };
      if (operation.security)
        (operation.parameters ??= []).push(operation === path.get ? MIN_LOG_POSITION : IDEMPOTENCY_KEY);
      const body = operation.requestBody as RequestBody | undefined;
      const schema = body?.content['application/json']?.schema;
      if (body && schema?.properties && !schema.required) body.required = false;
    }
    if (path.put && path.patch)
      describePatch(path.patch.requestBody as RequestBody, path.put.requestBody as RequestBody);
  }
  return document;
}

/** The document is made when it is first asked for, which keeps it out of the start-up time. */
export function serveOpenApi(app: INestApplication, fastify: FastifyInstance) {
  fastify.addHook('onRoute', (route) => {
    if (/^\/(openapi\.json$|docs(\/|$))/.test(route.url))
      route.config = { ...route.config, rules: { allow: 'anyone' } };
  });
  SwaggerModule.setup('docs', app, () => describeApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Holdfast API',
    swaggerOptions: { validatorUrl: null },
  });
}
