import { oneLine } from '#libs/notifications/format.js';
import { documentOf, html } from '#libs/notifications/html.js';

interface Facts {
  readonly name: string;
  readonly business: string;
  readonly link: string;
  readonly isInvitation: boolean;
}

/** The mail that invites someone, or lets them choose a new password. */
export function linkLetter({ link, isInvitation, ...names }: Facts) {
  const [name, business] = [oneLine(names.name), oneLine(names.business)];
  const [subject, opening, closing] = isInvitation
    ? [
        `Your staff account at ${business}`,
        `You have been given a staff account at ${business}. Choose a password to begin.`,
        'The link works once, for 7 days. If you did not expect it, ignore this mail.',
      ]
    : [
        `A new password for ${business}`,
        `Someone asked for a new password for your staff account at ${business}.`,
        'The link works once, for an hour. If you do not use it, your password stays as it is.',
      ];
  const body = html`<body style="font:16px/1.5 system-ui,Segoe UI,Arial,sans-serif">
    <p>Hello ${name},</p>
    <p>${opening}</p>
    <p><a href="${link}">Choose a password</a></p>
    <p>${closing}</p>
  </body>`;
  return {
    subject,
    text: `Hello ${name},\n\n${opening}\n\n${link}\n\n${closing}\n`,
    html: documentOf(subject, body),
  };
}
