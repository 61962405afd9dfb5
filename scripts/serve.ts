// Serves dist/site/ to this computer only, on PORT or 8080.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const server = createServer(sirv("dist/site", { dev: true }));
server.on("error", (error) => {
  console.error(`${error.message}. Choose another port: make run PORT=8081`);
  process.exitCode = 1;
});
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  console.log(`SGD Lab is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
