export const MAIL_SCHEMA = 'select';
