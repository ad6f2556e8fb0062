import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { bundleHost } from "./bundle-host.js";

/**
 * Serves the host on loopback. `/` starts it with what `describeVault` returns; `/blank` waits to be started.
 * Nothing can be written through it.
 */
export async function serveHost({ port = 0, describeVault } = {}) {
  const bundle = await bundleHost();
  const page = readFileSync(path.join(import.meta.dirname, "../host/index.html"));
  const html = { "content-type": "text/html; charset=utf-8" };
  // A cached script also keeps its compiled code, which makes each test's page open sooner.
  const caching = { "cache-control": describeVault ? "no-store" : "max-age=3600" };
  // An isolated page gets a finer performance.now().
  const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "credentialless" };
  const routes = {
    "/": () => [html, page],
    "/blank": () => [html, page],
    "/blank?isolated": () => [{ ...html, ...isolation }, page],
    "/host.js": () => [{ "content-type": "text/javascript; charset=utf-8", ...caching }, bundle["host.js"]],
    "/host.css": () => [{ "content-type": "text/css; charset=utf-8", ...caching }, bundle["host.css"]],
    "/vault.json": describeVault && (() => [{ "content-type": "application/json" }, JSON.stringify(describeVault())]),
  };

  const server = createServer((request, response) => {
    const route = Object.hasOwn(routes, request.url) && routes[request.url];
    if (!route) return response.writeHead(404).end("Not found");
    try {
      const [headers, body] = route();
      response.writeHead(200, headers).end(body);
    } catch (error) {
      console.error(error.message);
      response.writeHead(500).end(error.message);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}
