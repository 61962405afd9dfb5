// Makes sure that Firefox, WebKitGTK and a virtual display are there, on Debian or Ubuntu.
import { execSync } from "node:child_process";
import { onPath } from "../browser";
import { findFirefox } from "./drivers";

const install =
  "apt-get update -q && apt-get install -qy --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2";

if (!findFirefox() || !onPath("WebKitWebDriver") || !onPath("xvfb-run")) {
  if (process.getuid?.() !== 0 || !onPath("apt-get"))
    throw new Error(`This needs Firefox, WebKitWebDriver and xvfb-run. On Debian, as root: ${install}`);
  execSync(install, { stdio: "inherit" });
}
