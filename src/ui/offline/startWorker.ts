/**
 * A worker that is started from its own URL obeys only the headers of that file, which a static host may not let us set.
 * One that is started from a blob inherits the page's Content-Security-Policy.
 * Firefox sends a blob's static imports past the service worker, so they fail offline. A dynamic import does not hold
 * back the messages that arrive meanwhile, so the script does.
 */
export function startWorker(scriptUrl: string, name?: string): Worker {
  const script = `
    const early = [];
    function hold(event) {
      event.stopImmediatePropagation();
      early.push(event.data);
    }
    addEventListener("message", hold);
    import(${JSON.stringify(new URL(scriptUrl, location.href))}).then(() => {
      removeEventListener("message", hold);
      for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
    }, reportError);`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module", name });
}
