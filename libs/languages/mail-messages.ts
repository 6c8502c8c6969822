/** The service's messages. They are listed so that they are bundled, and so that the compiler misses none. */
import type { Language } from './languages.js';
import de from './messages/de/mail.json' with { type: 'json' };
import en from './messages/en/mail.json' with { type: 'json' };
import es from './messages/es/mail.json' with { type: 'json' };
import fr from './messages/fr/mail.json' with { type: 'json' };
import pt from './messages/pt/mail.json' with { type: 'json' };

export type MessageId = keyof typeof en;

export const MAIL_MESSAGES: Record<Language, Record<MessageId, string>> = { en, de, es, fr, pt };
