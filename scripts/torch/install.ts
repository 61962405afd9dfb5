// Makes sure that Debian's PyTorch is there.
import { execSync, spawnSync } from "node:child_process";

const install = "apt-get update -q && apt-get install -qy --no-install-recommends python3-torch python3-matplotlib";

if (spawnSync("/usr/bin/python3", ["-c", "import torch, matplotlib"]).status !== 0) {
  if (process.getuid?.() !== 0) throw new Error(`This needs PyTorch and Matplotlib. On Debian, as root: ${install}`);
  execSync(install, { stdio: "inherit" });
}
