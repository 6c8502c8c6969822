/** The first by default, which keeps CI quick, and the second with THOROUGH=1. */
export const sized = (quick, thorough) => (process.env.THOROUGH ? thorough : quick);
