import { notify } from "../notices/notices.ts";

/** Installs the service worker, which holds the site's files. A new version takes over at once and shows at the next reload. */
export function workOffline(): void {
  // Plain http pages have no service worker, and the development server builds none.
  const { serviceWorker } = navigator;
  if (!serviceWorker || import.meta.env.DEV) return;

  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) offerReload();
    isControlled = true;
  });
  // Being offline, or a browser that allows no service worker, is nothing to report.
  const register = () =>
    serviceWorker
      .register("./sw.js")
      .then((registration) => registration.update())
      .catch(() => {});
  register();
  document.addEventListener("visibilitychange", () => document.hidden || register());
}

function offerReload(): void {
  const reload = () => location.reload();
  const message = "A new version of the playground is ready. Your text stays.";
  notify({ topic: "version", message, stays: true, action: { title: "Reload", run: reload } });
  // The parts that this version loads on demand are gone.
  addEventListener("vite:preloadError", reload);
}
