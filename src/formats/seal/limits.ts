/** The most that a PDF may have to be sealed. Its sealed copy holds it twice: as pages, and as an attachment. */
export const sealLimits = { megabytes: 25, pages: 1000 };
