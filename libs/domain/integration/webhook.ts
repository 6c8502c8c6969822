export const WEBHOOK_EVENTS = {};
