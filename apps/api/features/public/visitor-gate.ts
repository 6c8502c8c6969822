import { hash, randomBytes } from 'node:crypto';
import {
  applyDecorators,
  type CanActivate,
  Controller,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  UseFilters,
  UseGuards,
} from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { invalid, Refusal } from '#libs/domain/refusal.js';
import type { Visitor } from '#libs/domain/visitors/visitor.js';
import { SignIns } from '#libs/visitors/sign-ins.js';
import { visitorAt } from '../../platform/auth/failed-auth-limiter.js';
import { Clock } from '../../platform/core/clock.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { bearerOf, requestContextOf } from '../../platform/http/request.js';
import { PublicProblems } from './public-problems.js';
import { type ProvenAddress, SiteCustomers } from './site-customers.js';

export interface SiteVisitor extends Visitor {
  readonly request: RequestContext;
  /** Their address or, with IPv6, the /48 that one subscriber can have. It is never stored as it is. */
  readonly origin: string;
  readonly cartToken?: string;
  readonly proven?: ProvenAddress & { readonly token: string };
}

/** The fields of a message that is sent on behalf of a visitor. */
export type WithVisitor<Fields = unknown> = Readonly<{ visitor: SiteVisitor } & Fields>;

type VisitorRequest = FastifyRequest & { visitor: SiteVisitor };

export const hashOfSecret = (secret: string) => hash('sha256', secret, 'base64url');

/** A token is the cart's id, a dot and a secret. Anything else names no cart, and is refused when it is used. */
function cartNamedBy(token: string) {
  const [, id = 'none', secret = ''] = /^([\dA-Z]{12})\.([\w-]{43})$/.exec(token) ?? [];
  return { id, tokenHash: hashOfSecret(secret) };
}

/**
 * The secret of a new cart. A repeat must give the same one, and none is stored, so it is made from the
 * Idempotency-Key. That key is then as good as the token, and must be as hard to guess.
 */
export function newCartSecret(idempotencyKey?: string) {
  if (idempotencyKey === undefined) return randomBytes(32).toString('base64url');
  if (idempotencyKey.length < 32 || new Set(idempotencyKey).size < 8)
    throw invalid(
      'Idempotency-Key',
      'It opens the cart, so use 32 or more random characters, such as a UUID',
    );
  return hashOfSecret(`cart secret ${idempotencyKey}`);
}

export const needsCustomerToken = () =>
  new Refusal('unauthorized', 'Send a valid Customer-Token. POST /v1/public/sign-ins gives one.', {
    reason: 'customer_token',
  });

/** Works out who a visitor is. The cart's token is checked later, by the decision that reads the cart. */
@Injectable()
export class VisitorGate implements CanActivate {
  constructor(
    private readonly signIns: SignIns,
    private readonly customers: SiteCustomers,
    private readonly clock: Clock,
  ) {}

  async canActivate(context: ExecutionContext) {
    const http = context.switchToHttp().getRequest<VisitorRequest>();
    const [cartToken, origin] = [bearerOf(http), visitorAt(http.ip, 48)];
    const token = http.headers['customer-token'] as string | undefined;
    // A visitor's key cannot ask for a position in the log, or be taken for that of another sign-in.
    const sent = requestContextOf(http, { caller: CUSTOMER, actor: 'visitor' }, `${cartToken} ${token}`);
    const request = { ...sent, minPosition: undefined };
    const proven = token === undefined ? undefined : await this.provenBy(request, token);
    http.visitor = {
      request,
      origin,
      network: hash('sha256', origin).slice(0, 4),
      cartToken,
      cart: cartToken === undefined ? undefined : cartNamedBy(cartToken),
      proven,
      customerId: proven?.customers[0]?.id,
    };
    return true;
  }

  private async provenBy(request: RequestContext, token: string) {
    const email = await this.signIns.addressOf(token, this.clock.now());
    if (!email) throw needsCustomerToken();
    return { token, email, customers: await this.customers.withAddress(request, email) };
  }
}

export const TheVisitor = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<VisitorRequest>().visitor,
);

export const PublicController = (path = '') =>
  applyDecorators(
    Controller(`v1/public/${path}`),
    ApiTags('Booking site'),
    ApiHeader({ name: 'Customer-Token', description: 'From `POST /v1/public/sign-ins`.' }),
    UseGuards(VisitorGate),
    UseFilters(PublicProblems),
  );
