export const WEBHOOK_SCHEMA = 'select';
