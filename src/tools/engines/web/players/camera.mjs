/**
 * Runs each take on an engine that draws to a canvas, and copies what it drew to the page.
 * `start(take, fire)` returns `advance(ms)`, which draws and returns the frame's boxes and points.
 */
export function record(plan, source, start) {
  const film = document.createElement("canvas");
  Object.assign(film, { width: innerWidth, height: innerHeight });
  film.style.display = "block";
  const pen = film.getContext("2d", { willReadFrequently: true });
  const told = plan.takes.map((take, row) => {
    const fired = [];
    const advance = start(take, (frame) => fired.push(...(frame.events ?? [])));
    return take.times.map((time, column) => {
      const { boxes = [], points = [] } = advance(time - (take.times[column - 1] ?? 0));
      pen.drawImage(source, column * plan.cell, row * plan.cell);
      return { events: fired.splice(0), boxes, points };
    });
  });
  document.body.replaceChildren(film);
  return told;
}
