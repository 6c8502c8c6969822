import { HttpCode } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiExtension, ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import { rolesWith } from '#libs/domain/access/principal.js';
import type { Permission } from '#libs/domain/access/roles.js';
import { Problem } from './problem-schema.js';

export interface RouteRules {
  /**
   * The permission that it needs, or `person` for anyone who has signed in as themselves. A route that declares
   * nothing is closed to all.
   */
  readonly allow?: Permission | 'anyone' | 'person';
  /** The body is passed on as bytes, for a signature to be checked against. */
  readonly rawBody?: boolean;
  readonly takesBody?: boolean;
  readonly takesQuery?: boolean;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    rules?: RouteRules;
  }
}

interface EndpointOptions extends Pick<RouteRules, 'rawBody'> {
  readonly allow: NonNullable<RouteRules['allow']>;
  readonly answers?: z.ZodType;
  /** The first is sent unless the handler says otherwise. */
  readonly status?: number | number[];
  /** It reads or writes something that is edited as one document, and answers with its ETag. */
  readonly etag?: boolean;
}

const WITHOUT_KEY = { anyone: 'Needs no key.', person: 'Needs the cookie of a person who has signed in.' };

const ETAG = { ETag: { description: 'Send it as If-Match with an edit.', schema: { type: 'string' } } };

const PRECONDITIONS = [
  ApiHeader({ name: 'If-Match', description: 'The ETag that you read. If it is stale, the answer is 412.' }),
  ApiHeader({ name: 'If-None-Match', description: '`*`: create, and never replace.' }),
];

/** Declares who may call a route and what it answers, once for both the gate and the OpenAPI document. */
export function Endpoint(
  summary: string,
  { allow, answers, status = 200, rawBody, etag }: EndpointOptions,
): MethodDecorator {
  return (target, name, descriptor) => {
    const parameters = Object.keys(
      (Reflect.getMetadata(ROUTE_ARGS_METADATA, target.constructor, name) as object) ?? {},
    );
    const takes = (type: RouteParamtypes) => parameters.some((key) => key.startsWith(`${type}:`));
    const rules = {
      allow,
      rawBody,
      takesBody: takes(RouteParamtypes.BODY),
      takesQuery: takes(RouteParamtypes.QUERY),
    };
    const statuses = [status].flat();

    const decorators = [
      RouteConfig({ rules }),
      HttpCode(statuses[0]!),
      ...(allow === 'anyone' || allow === 'person'
        ? [ApiOperation({ summary, description: WITHOUT_KEY[allow] }), ApiExtension('x-roles', allow)]
        : [
            ApiOperation({ summary, description: `Roles: ${rolesWith(allow).join(', ')}.` }),
            ApiExtension('x-roles', rolesWith(allow)),
            ApiBearerAuth(),
          ]),
      ...statuses.map((each) =>
        ApiResponse({ status: each, standardSchema: answers, headers: etag ? ETAG : undefined }),
      ),
      ...(etag && rules.takesBody ? PRECONDITIONS : []),
      ApiResponse({
        status: 'default',
        description: 'An RFC 9457 problem document.',
        standardSchema: Problem,
      }),
    ];
    for (const decorate of decorators) decorate(target, name, descriptor);
  };
}
