// Answers with the site's files and one more, and only to this machine's browser.
import { createServer, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";
import { STATUS_PATH, TEXT_PATH } from "../../ui/served/protocol.ts";
import { reasonOf } from "../exit.ts";
import type { ServedFile } from "./file.ts";
import { isFromThisUser } from "./peer.ts";

/** Any other name may be a foreign site's, pointed at this machine. The port may be a forwarded one. */
const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

const HEADERS = new Map([
  ["Cache-Control", "no-cache"],
  ["Content-Security-Policy", "frame-ancestors 'self'"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

function send(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}

export function createSiteServer(siteFolder: string, file?: ServedFile): Server {
  // It lists the folder once, and never makes a path out of a URL.
  const site = sirv(siteFolder, { etag: true });
  return createServer(async (request, response) => {
    const { headers, method, url } = request;
    response.setHeaders(HEADERS);
    if (!LOOPBACK_HOST.test(headers.host ?? "")) return send(response, 403, "Only localhost is served.");
    if (method !== "GET" && method !== "HEAD") return send(response, 405, "Only GET and HEAD are served.");
    if (!file || (url !== `/${STATUS_PATH}` && url !== `/${TEXT_PATH}`)) {
      // The page asks for no ranges, and sirv throws on a reversed one.
      delete headers.range;
      return site(request, response);
    }
    if (headers["sec-fetch-site"]?.endsWith("-site")) return send(response, 403, "Only the playground may read this.");
    if (!(await isFromThisUser(request.socket)))
      return send(response, 403, "Only the user who serves this may read it.");
    try {
      if (url === `/${TEXT_PATH}`) send(response, 200, await file.text());
      else send(response, 200, JSON.stringify(await file.status()), "application/json");
    } catch (error) {
      send(response, 409, reasonOf(error) ?? "It cannot be read.");
    }
  });
}
