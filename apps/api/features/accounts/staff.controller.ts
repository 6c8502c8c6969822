import { Body, Controller, Delete, Get, Post, Put, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery, PathId } from '../../platform/http/schemas.js';
import { sessionTokenOf } from '../../platform/http/session-cookie.js';
import {
  Invitation,
  LinkRequest,
  MemberView,
  MemberWithLink,
  SessionList,
  StaffDetails,
  StaffPolicy,
  StaffRole,
} from './accounts.schemas.js';
import { ListSessions } from './own-account.handlers.js';
import {
  ChangeDetails,
  ChangeRole,
  ChangeStaffPolicy,
  GetStaffPolicy,
  InviteMember,
  ListStaff,
  RemoveMember,
  ReplaceLink,
  ResetAuthenticator,
  SignOutMember,
} from './staff.handlers.js';

const MANAGES = { allow: 'business.manage', answers: MemberView } as const;

@ApiTags('Staff')
@Controller('v1')
export class StaffController extends BusController {
  @Post('staff')
  @Endpoint('Invite someone to the staff', { ...MANAGES, status: 201, answers: MemberWithLink })
  inviteStaff(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Invitation }) invitation: Invitation,
  ) {
    return this.send(InviteMember, { request, invitation });
  }

  @Get('staff')
  @Endpoint('List the staff, past and present', { allow: 'business.read', answers: listOf(MemberView) })
  listStaff(@Query({ schema: PageQuery }) page: PageQuery) {
    return this.send(ListStaff, { page });
  }

  @Put('staff/:id/details')
  @Endpoint("Change someone's name or address", MANAGES)
  changeStaffDetails(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: StaffDetails }) wanted: StaffDetails,
  ) {
    return this.send(ChangeDetails, { request, id, wanted });
  }

  @Put('staff/:id/role')
  @Endpoint("Change someone's role", MANAGES)
  changeStaffRole(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: StaffRole }) role: StaffRole,
  ) {
    return this.send(ChangeRole, { request, id, role });
  }

  @Post('staff/:id/link')
  @Endpoint('Give someone a new link to set a password, and end their earlier links', {
    ...MANAGES,
    answers: MemberWithLink,
  })
  replaceStaffLink(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: LinkRequest }) wanted: LinkRequest,
  ) {
    return this.send(ReplaceLink, { request, id, wanted });
  }

  @Delete('staff/:id/authenticator')
  @Endpoint('Remove an authenticator that someone has lost', MANAGES)
  resetStaffAuthenticator(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ResetAuthenticator, { request, id });
  }

  @Get('staff/:id/sessions')
  @Endpoint('List where someone is signed in', { allow: 'business.read', answers: SessionList })
  listStaffSessions(@Req() http: FastifyRequest, @PathId() id: string) {
    return this.send(ListSessions, { id, token: sessionTokenOf(http) });
  }

  @Delete('staff/:id/sessions')
  @Endpoint('Sign someone out everywhere', { allow: 'business.manage', status: 204 })
  signOutStaff(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(SignOutMember, { request, id });
  }

  @Delete('staff/:id')
  @Endpoint('Remove someone from the staff. History goes on naming them', MANAGES)
  removeStaff(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(RemoveMember, { request, id, erase: false });
  }

  @Post('staff/:id/erase')
  @Endpoint('Remove someone from the staff, and erase their name and address', MANAGES)
  eraseStaff(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(RemoveMember, { request, id, erase: true });
  }

  @Get('staff-policy')
  @Endpoint('Whether staff must use an authenticator', { allow: 'business.read', answers: StaffPolicy })
  getStaffPolicy() {
    return this.send(GetStaffPolicy, {});
  }

  @Put('staff-policy')
  @Endpoint('Say whether staff must use an authenticator', { ...MANAGES, answers: StaffPolicy })
  changeStaffPolicy(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: StaffPolicy }) policy: StaffPolicy,
  ) {
    return this.send(ChangeStaffPolicy, { request, policy });
  }
}
