/** What other features may use of this one. */
export { GuestLinks } from './guest-links.js';
export { MailTransport } from './mail-transport.js';
export { MailModule } from './mail.module.js';
export { MessageView, messageView } from './mail.schemas.js';
export { SignInMail } from './sign-in-mail.js';
