/**
 * A worker that is started from its own URL obeys only the headers of that file, which a static host may not let us set.
 * One that is started from a blob inherits the page's Content-Security-Policy.
 */
export function startWorker(scriptUrl: string, name?: string): Worker {
  const script = `import ${JSON.stringify(new URL(scriptUrl, location.href))};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module", name });
}
