import { Module } from '@nestjs/common';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { Database } from '../../platform/installation/database.js';
import { MailModule } from '../mail/index.js';
import { SessionModule } from '../session/index.js';
import { Codes } from './codes.js';
import { GuessLimits } from './guess-limits.js';
import { OwnAccountController } from './own-account.controller.js';
import {
  BeginAuthenticator,
  ChangePassword,
  ConfirmAuthenticator,
  EndOwnSession,
  GetOwnAccount,
  ListSessions,
  OwnCredentials,
  RemoveOwnAuthenticator,
  ReplaceRecoveryCodes,
} from './own-account.handlers.js';
import { PasswordLinks } from './password-links.js';
import { SignInController } from './sign-in.controller.js';
import { CheckSignIn, GetSignInOptions, RequestReset, SetPasswordByLink } from './sign-in.handlers.js';
import { StaffAddresses } from './staff-addresses.js';
import { StaffController } from './staff.controller.js';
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
  StaffChanges,
} from './staff.handlers.js';

@Module({
  imports: [MailModule, SessionModule],
  controllers: [SignInController, OwnAccountController, StaffController],
  providers: [
    {
      provide: CredentialStore,
      inject: [Database],
      useFactory: ({ reads }: Database) => new CredentialStore(reads),
    },
    ...[Codes, GuessLimits, OwnCredentials, PasswordLinks, StaffAddresses, StaffChanges],
    ...[GetSignInOptions, CheckSignIn, RequestReset, SetPasswordByLink],
    ...[GetOwnAccount, ChangePassword, BeginAuthenticator, ConfirmAuthenticator, RemoveOwnAuthenticator],
    ...[ReplaceRecoveryCodes, ListSessions, EndOwnSession],
    ...[InviteMember, ListStaff, ChangeDetails, ChangeRole, ReplaceLink, ResetAuthenticator, SignOutMember],
    ...[RemoveMember, GetStaffPolicy, ChangeStaffPolicy],
  ],
})
export class AccountsModule {}
