// Runs in the page, so that no time includes the way to the test driver and back.

function shows({ selector, has = "", lacks }) {
  return [...document.querySelectorAll(selector)].some((element) => {
    const text = element.textContent.replaceAll("\u00a0", " ");
    return text.includes(has) && !(lacks && text.includes(lacks));
  });
}

/** When the frame that first holds all the sights has been drawn. */
function whenShown(sights) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!sights.every(shows)) return;
      observer.disconnect();
      const stop = () => scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
      if (isInFrame) stop();
      else requestAnimationFrame(stop);
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

// Monaco draws in animation frames, and such a change is painted without waiting for the next.
let isInFrame = false;
const requestFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (draw) =>
  requestFrame((time) => {
    isInFrame = true;
    scheduler.postTask(() => (isInFrame = false), { priority: "user-blocking" });
    draw(time);
  });

globalThis.stopwatch = {
  /** Times each list of sights from the next event of this type, or without one from the start of navigation. */
  start(type, lists) {
    const started = new Promise((resolve) => {
      if (type) addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true });
      else resolve(0);
    });
    this.times = Promise.all(lists.map(async (sights) => (await whenShown(sights)) - (await started)));
  },
};
