// What `withStudy` in ../lookups.js loads.

export { openLedger, openStatistics } from "./accounts.js";
export { openDeal, openLog } from "./deals.js";
export { beginLesson, openLessons } from "./lessons.js";
export { download, openMatches } from "./matches.js";
export { openReview } from "./review.js";
