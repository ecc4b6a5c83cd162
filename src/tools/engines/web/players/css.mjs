/**
 * Puts the loader lines in the page. Each cell then gets a copy of the clip's element from the
 * exported page, paused at the cell's time.
 */
export async function play(plan) {
  document.body.innerHTML = plan.loader;
  const link = document.querySelector("link");
  await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  const html = await (await fetch(link.href.replace(/css$/, "html"))).text();
  const shown = new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-clip]");
  const first = document.querySelector("[data-clip]");
  const elements = [first, ...shown];
  first.remove();

  const images = new Set();
  const cells = plan.takes.flatMap((take, row) =>
    take.times.map((time, column) => {
      const sprite = elements.find((element) => element.dataset.clip === take.name).cloneNode();
      Object.assign(sprite.style, {
        position: "absolute",
        left: `${(column + 0.5) * plan.cell}px`,
        top: `${(row + 0.5) * plan.cell}px`,
        scale: take.mirrored ? "-1 1" : "",
      });
      return { sprite: document.body.appendChild(sprite), time };
    }),
  );
  for (const { sprite, time } of cells) {
    const [animation] = sprite.getAnimations({ subtree: true });
    animation.pause();
    animation.currentTime = time;
    const layers = getComputedStyle(sprite, "::before").backgroundImage;
    for (const [, address] of layers.matchAll(/url\("(.*?)"\)/g)) {
      images.add(address);
    }
  }
  await Promise.all([...images].map((src) => Object.assign(new Image(), { src }).decode()));
  return [];
}
