import { record } from "./camera.mjs";

const AsyncFunction = (async () => {}).constructor;

/** Runs the loader lines, then plays each take on a sprite from their `spriteOf`. */
export async function play(plan) {
  const app = new PIXI.Application();
  await app.init({
    width: plan.cell,
    height: plan.cell,
    background: plan.background,
    preference: "webgl",
    autoStart: false,
  });
  const load = new AsyncFunction("app", `${plan.loader}; return { sheet, spriteOf };`);
  const { sheet, spriteOf } = await load(app);
  return record(plan, app.canvas, (take, fire) => {
    app.stage.removeChildren().forEach((child) => child.destroy());
    const { steps } = sheet.data.clips[take.name];
    const sprite = app.stage.addChild(spriteOf(take.name));
    sprite.autoUpdate = false;
    sprite.position.set(plan.cell / 2);
    sprite.scale.x = take.mirrored ? -1 : 1;
    sprite.onFrameChange = (step) => fire(steps[step] ?? {});
    fire(steps[0]);
    return (ms) => {
      sprite.update({ deltaTime: (ms * 60) / 1000 });
      app.render();
      return steps[sprite.currentFrame] ?? {};
    };
  });
}
