export const FEED_EVENTS = {};
