export { type AttackResult, attackKind, lookUpAttack } from "./attack.js";
export { type CriticalResult, criticalKind, lookUpCritical } from "./critical.js";
export { nearestRollAt } from "./house-criticals.js";
export {
  CRITICAL_TABLES,
  type CriticalTable,
  LOCATIONS,
  type Location,
  SEVERITIES,
  type Severity,
  TOP_TOTAL,
} from "./names.js";
