import { expose } from "comlink";
import { DocumentService } from "../core/service/document-service.ts";

expose(new DocumentService());

// No event tells a page that its worker was killed, but this lock is released then. Plain http pages have no locks.
navigator.locks?.request(self.name, () => {
  postMessage("locked");
  return new Promise(() => {});
});
