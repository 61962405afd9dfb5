// A script of its own, because only a lecturer who marks needs it.
export { unzipSync } from "fflate";
