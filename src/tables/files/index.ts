export { exportTable } from "./export.js";
export { type Imported, importTable, type TableFile } from "./import.js";
