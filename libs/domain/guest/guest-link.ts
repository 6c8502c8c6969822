export const GUEST_LINK_EVENTS = {};
